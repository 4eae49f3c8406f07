//! The mouse, as minifb polls it.

use life_gui::Input;
use life_workbench::{Button, Wheel};
use minifb::{MouseButton, MouseMode, Window};

/// The wheel's travel that counts as one notch. A touchpad reports much less at a time.
const NOTCH: f32 = if cfg!(windows) { 12.0 } else { 1.0 };

#[derive(Default)]
pub(crate) struct PolledMouse {
    down: Option<Button>,
    travel: f32,
}

impl PolledMouse {
    pub(crate) fn inputs(&mut self, window: &Window) -> Vec<Input> {
        let position = window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| (x as i32, y as i32));
        let buttons = [
            (MouseButton::Left, Button::Left),
            (MouseButton::Right, Button::Other),
            (MouseButton::Middle, Button::Other),
        ];
        let down = buttons.into_iter().find(|pair| window.get_mouse_down(pair.0)).map(|pair| pair.1);
        let change = (std::mem::replace(&mut self.down, down) != down)
            .then(|| down.map_or(Input::Released, Input::Pressed));
        let wheel = self.turn(window.get_scroll_wheel().map_or(0.0, |(_, up)| up));
        // minifb follows the pointer over the whole desktop.
        let (width, height) = window.get_size();
        let is_inside =
            |&(x, y): &(i32, i32)| (0..width as i32).contains(&x) && (0..height as i32).contains(&y);
        let position = position.filter(|position| down.is_some() || is_inside(position));
        [Input::Moved(position)].into_iter().chain(change).chain(wheel.map(Input::Turned)).collect()
    }

    /// At most one notch for each look, since macOS makes a fast wheel go further.
    fn turn(&mut self, up: f32) -> Option<Wheel> {
        self.travel += up;
        let is_notch = self.travel.abs() >= 0.95 * NOTCH;
        is_notch.then(|| if std::mem::take(&mut self.travel) > 0.0 { Wheel::Up } else { Wheel::Down })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_movements_of_a_touchpad_add_up_to_one_notch() {
        let mut mouse = PolledMouse::default();
        let turns = [0.4, 0.4, 0.4, 0.0, -2.0].map(|notches| mouse.turn(notches * NOTCH));
        assert_eq!(turns, [None, None, Some(Wheel::Up), None, Some(Wheel::Down)]);
    }
}
