//! The mouse. minifb only polls it, which misses a tap on a touchpad, so on X11 a second
//! connection takes the buttons as events.

mod event;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use life_workbench::{Button, Wheel};
use minifb::{MouseButton, MouseMode, Window};

pub(crate) use self::event::MouseEvent;

pub(crate) struct Mouse {
    down: Option<Button>,
    #[cfg(all(unix, not(target_os = "macos")))]
    x11: Option<x11rb::rust_connection::RustConnection>,
}

impl Mouse {
    #[cfg_attr(not(all(unix, not(target_os = "macos"))), allow(unused_variables))]
    pub(crate) fn attach(window: &Window) -> Mouse {
        Mouse {
            down: None,
            #[cfg(all(unix, not(target_os = "macos")))]
            x11: x11::listen(window.get_window_handle() as usize as u32),
        }
    }

    pub(crate) fn events(&mut self, window: &Window) -> Vec<MouseEvent> {
        let position = MouseEvent::Moved(
            window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| (x as i32, y as i32)),
        );
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(connection) = &self.x11 {
            return x11::events(connection);
        }
        let buttons = [
            (MouseButton::Left, Button::Left),
            (MouseButton::Right, Button::Other),
            (MouseButton::Middle, Button::Other),
        ];
        let down = buttons.into_iter().find(|pair| window.get_mouse_down(pair.0)).map(|pair| pair.1);
        let change = (std::mem::replace(&mut self.down, down) != down)
            .then(|| down.map_or(MouseEvent::Released, MouseEvent::Pressed));
        // A notch is a different amount on each system, so only its sign counts.
        let wheel = window
            .get_scroll_wheel()
            .filter(|scroll| scroll.1 != 0.0)
            .map(|scroll| MouseEvent::Turned(if scroll.1 > 0.0 { Wheel::Up } else { Wheel::Down }));
        [position].into_iter().chain(change).chain(wheel).collect()
    }
}
