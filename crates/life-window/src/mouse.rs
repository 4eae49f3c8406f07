//! The mouse. minifb only polls it, which misses a tap on a touchpad, so on X11 a second
//! connection takes the buttons as events.

use life_workbench::{Button, Pixel, Wheel};
use minifb::{MouseButton, MouseMode, Window};

#[derive(Clone, Copy, Debug)]
pub(crate) enum MouseEvent {
    Moved(Option<Pixel>),
    Pressed(Button),
    Released,
    Turned(Wheel),
    /// Part of the window needs drawing again.
    #[cfg_attr(not(all(unix, not(target_os = "macos"))), allow(dead_code))]
    Uncovered,
}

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

#[cfg(all(unix, not(target_os = "macos")))]
mod x11 {
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xinput::{self, ButtonPressEvent, ConnectionExt as _, XIEventMask};
    use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};
    use x11rb::rust_connection::RustConnection;

    use super::{Button, MouseEvent, Wheel};

    pub(super) fn listen(window: u32) -> Option<RustConnection> {
        let (connection, _) = x11rb::connect(None).ok()?;
        connection.xinput_xi_query_version(2, 0).ok()?.reply().ok()?;
        let exposure =
            ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE | EventMask::LEAVE_WINDOW);
        connection.change_window_attributes(window, &exposure).ok()?.check().ok()?;
        let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION];
        let selection = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
        connection.xinput_xi_select_events(window, &[selection]).ok()?.check().ok()?;
        Some(connection)
    }

    pub(super) fn events(connection: &RustConnection) -> Vec<MouseEvent> {
        let moved =
            |event: &ButtonPressEvent| MouseEvent::Moved(Some((event.event_x >> 16, event.event_y >> 16)));
        let mut events = Vec::new();
        while let Ok(Some(event)) = connection.poll_for_event() {
            match event {
                Event::XinputMotion(motion) => events.push(moved(&motion)),
                Event::XinputButtonPress(press) => events.extend(match press.detail {
                    1 => vec![moved(&press), MouseEvent::Pressed(Button::Left)],
                    2 | 3 => vec![moved(&press), MouseEvent::Pressed(Button::Other)],
                    4 => vec![moved(&press), MouseEvent::Turned(Wheel::Up)],
                    5 => vec![moved(&press), MouseEvent::Turned(Wheel::Down)],
                    _ => Vec::new(),
                }),
                Event::XinputButtonRelease(release) if release.detail <= 3 => {
                    events.extend([moved(&release), MouseEvent::Released])
                }
                Event::LeaveNotify(leave) if leave.mode == x11rb::protocol::xproto::NotifyMode::NORMAL => {
                    events.push(MouseEvent::Moved(None))
                }
                Event::Expose(_) => events.push(MouseEvent::Uncovered),
                _ => {}
            }
        }
        events
    }
}
