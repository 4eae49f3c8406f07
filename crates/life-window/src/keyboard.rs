//! Turns minifb's key events into keystrokes.
//!
//! Polling misses a short press, so they come through its callback. A character follows the layout
//! and a `Key` may not, so letters are always taken from characters.

use std::collections::HashSet;

use life_gui::{Input, Keystroke, Named};
use life_workbench::Direction;
use minifb::Key as Physical;

const LETTERS: [Physical; 26] = {
    use Physical::*;
    [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]
};

/// The systems report the same fingers in different ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    X11,
    Windows,
    MacOs,
}

impl System {
    pub(crate) const THIS: System = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => System::Windows,
        (_, true) => System::MacOs,
        _ => System::X11,
    };
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum KeyEvent {
    Down(Physical),
    Up(Physical),
    Character(char),
    FocusLost,
}

pub(crate) struct Keyboard {
    system: System,
    /// Left and right apart, since macOS reports both sides at each change of either.
    held: HashSet<Physical>,
    /// The last key has been dealt with, and the character that goes with it says nothing more.
    expects_echo: bool,
}

impl Keyboard {
    pub(crate) fn new(system: System) -> Keyboard {
        Keyboard { system, held: HashSet::new(), expects_echo: false }
    }

    pub(crate) fn translate(&mut self, event: KeyEvent) -> Option<Input> {
        match event {
            KeyEvent::Down(key) => {
                self.held.insert(key);
                let input = self.key(key);
                self.expects_echo = input.is_some();
                return input;
            }
            KeyEvent::Character(c) if !std::mem::take(&mut self.expects_echo) => return self.character(c),
            KeyEvent::Character(_) => {}
            KeyEvent::Up(key) => {
                self.held.remove(&key);
                self.expects_echo = false;
            }
            // A modifier that is released in another window is never reported.
            KeyEvent::FocusLost => self.held.clear(),
        }
        None
    }

    fn holds(&self, left: Physical, right: Physical) -> bool {
        self.held.contains(&left) || self.held.contains(&right)
    }

    fn holds_ctrl(&self) -> bool {
        self.holds(Physical::LeftCtrl, Physical::RightCtrl)
    }

    fn holds_alt(&self) -> bool {
        self.holds(Physical::LeftAlt, Physical::RightAlt)
    }

    /// Ctrl, or Cmd on macOS. Windows reports AltGr as Ctrl with Alt.
    fn holds_command(&self) -> bool {
        let holds_cmd = self.system == System::MacOs && self.holds(Physical::LeftSuper, Physical::RightSuper);
        (self.holds_ctrl() || holds_cmd) && !self.holds_alt()
    }

    fn key(&self, key: Physical) -> Option<Input> {
        let ctrl = self.holds_command();
        let named = match key {
            // Windows leaves it to the program.
            Physical::F4 if self.holds_alt() => {
                return (self.system == System::Windows).then_some(Input::Close);
            }
            Physical::Tab if self.holds_alt() => return None,
            // Windows gives these no character with Ctrl.
            Physical::NumPadPlus if ctrl => return Some(Input::Key(Keystroke::Shortcut('+'))),
            Physical::NumPadMinus if ctrl => return Some(Input::Key(Keystroke::Shortcut('-'))),
            Physical::Equal if ctrl && self.system == System::Windows => {
                return Some(Input::Key(Keystroke::Shortcut('+')));
            }
            Physical::Minus if ctrl && self.system == System::Windows => {
                return Some(Input::Key(Keystroke::Shortcut('-')));
            }
            // On macOS, Ctrl with a letter gives no character, so there is only the key's place to go by.
            _ if self.system == System::MacOs && self.holds_ctrl() && LETTERS.contains(&key) => {
                let letter = LETTERS.iter().zip('a'..='z').find(|&(place, _)| *place == key)?.1;
                return Some(Input::Key(Keystroke::Shortcut(letter)));
            }
            Physical::Enter | Physical::NumPadEnter => Named::Enter,
            Physical::Escape => Named::Escape,
            Physical::Backspace => Named::Backspace,
            Physical::Delete => Named::Delete,
            Physical::Tab => Named::Tab,
            Physical::PageUp => Named::PageUp,
            Physical::PageDown => Named::PageDown,
            Physical::Home => Named::Home,
            Physical::End => Named::End,
            Physical::Left => Named::Arrow(Direction::Left),
            Physical::Right => Named::Arrow(Direction::Right),
            Physical::Up => Named::Arrow(Direction::Up),
            Physical::Down => Named::Arrow(Direction::Down),
            Physical::F1 => Named::Function(1),
            Physical::F5 => Named::Function(5),
            Physical::F9 => Named::Function(9),
            Physical::F11 => Named::Function(11),
            _ => return None,
        };
        let shift = self.holds(Physical::LeftShift, Physical::RightShift);
        Some(Input::Key(Keystroke::Named { key: named, shift, ctrl }))
    }

    fn character(&self, c: char) -> Option<Input> {
        let stroke = match c {
            // Backspace, Tab and Enter come as keys too, and are taken there.
            '\u{8}' | '\t' | '\n' | '\r' => return None,
            '\u{1}'..='\u{1a}' => Keystroke::Shortcut(char::from(b'a' - 1 + c as u8)),
            // macOS gives its function keys characters of this range.
            _ if c.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&c) => return None,
            _ if self.holds_command() => Keystroke::Shortcut(c.to_ascii_lowercase()),
            _ => Keystroke::Typed(c),
        };
        let is_quit = self.system == System::MacOs && stroke == Keystroke::Shortcut('q');
        Some(if is_quit { Input::Close } else { Input::Key(stroke) })
    }
}

#[cfg(test)]
mod tests {
    use KeyEvent::{Character, Down, FocusLost, Up};
    use Keystroke::{Shortcut, Typed};
    use Physical::*;

    use super::*;

    fn inputs(system: System, events: &[KeyEvent]) -> Vec<Input> {
        let mut keyboard = Keyboard::new(system);
        events.iter().filter_map(|&event| keyboard.translate(event)).collect()
    }

    fn keys(strokes: &[Keystroke]) -> Vec<Input> {
        strokes.iter().copied().map(Input::Key).collect()
    }

    /// What minifb's `flagsChanged` sends: all eight modifiers, left then right.
    fn mac_flags(held: &[Physical]) -> Vec<KeyEvent> {
        let all = [LeftCtrl, RightCtrl, LeftShift, RightShift, LeftAlt, RightAlt, LeftSuper, RightSuper];
        all.map(|key| if held.contains(&key) { Down(key) } else { Up(key) }).into()
    }

    #[test]
    fn x11_on_azerty() {
        let ctrl_z = [Down(LeftCtrl), Down(Z), Character('\u{1a}'), Up(Z), Up(LeftCtrl)];
        let three = [Down(LeftShift), Character('3'), Up(LeftShift)];
        let enter = [Down(Enter), Character('\r'), Up(Enter)];
        let keypad = [Down(LeftCtrl), Down(NumPadPlus), Character('+'), Up(NumPadPlus), Up(LeftCtrl)];
        assert_eq!(
            inputs(System::X11, &[&ctrl_z[..], &three, &enter, &[Character('[')], &keypad].concat()),
            keys(&[Shortcut('z'), Typed('3'), Named::Enter.into(), Typed('['), Shortcut('+')])
        );
    }

    #[test]
    fn ctrl_does_not_stay_down_once_the_focus_is_lost() {
        let events = [Down(LeftCtrl), FocusLost, Down(S), Character('s')];
        assert_eq!(inputs(System::X11, &events), keys(&[Typed('s')]));
    }

    #[test]
    fn a_key_with_no_character_does_not_swallow_the_next() {
        let events = [Down(Left), Up(Left), Character('é'), Down(Right), Down(A), Character('a')];
        let [left, right] = [Direction::Left, Direction::Right].map(|side| Named::Arrow(side).into());
        assert_eq!(inputs(System::X11, &events), keys(&[left, Typed('é'), right, Typed('a')]));
    }

    #[test]
    fn on_macos_the_left_modifier_outlasts_the_report_of_the_right() {
        let events = [
            mac_flags(&[LeftShift]),
            vec![Down(Left), Character('\u{f702}'), Up(Left)],
            mac_flags(&[LeftSuper]),
            // AZERTY's z, in the place of QWERTY's w.
            vec![Down(W), Character('z')],
            mac_flags(&[]),
            vec![Down(W), Character('z')],
        ];
        let shift_left = Keystroke::Named { key: Named::Arrow(Direction::Left), shift: true, ctrl: false };
        assert_eq!(inputs(System::MacOs, &events.concat()), keys(&[shift_left, Shortcut('z'), Typed('z')]));
    }

    #[test]
    fn on_macos_ctrl_with_a_letter_needs_no_character() {
        let events =
            [mac_flags(&[LeftCtrl]), vec![Down(S), Up(S)], mac_flags(&[]), vec![Down(S), Character('s')]];
        assert_eq!(inputs(System::MacOs, &events.concat()), keys(&[Shortcut('s'), Typed('s')]));
    }

    #[test]
    fn cmd_q_and_alt_f4_ask_to_close() {
        let cmd_q = [mac_flags(&[RightSuper]), vec![Down(Q), Character('q')]].concat();
        assert_eq!(inputs(System::MacOs, &cmd_q), [Input::Close]);
        assert_eq!(inputs(System::Windows, &[Down(LeftAlt), Down(F4)]), [Input::Close]);
        assert_eq!(inputs(System::Windows, &[Down(F4)]), []);
    }

    #[test]
    fn on_windows_altgr_types() {
        let events = [Down(LeftCtrl), Down(LeftAlt), Down(Minus), Character(']'), Up(LeftAlt), Up(LeftCtrl)];
        assert_eq!(inputs(System::Windows, &events), keys(&[Typed(']')]));
    }
}
