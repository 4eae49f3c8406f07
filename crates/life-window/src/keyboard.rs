//! Keys, through minifb's callback: polling misses a short press, and its `Key`s ignore the layout.

use std::sync::mpsc::{Receiver, Sender, channel};

use life_workbench::{Direction, Key};
use minifb::{InputCallback, Key as Physical, Window};

enum Event {
    Typed(char),
    Changed(Physical, bool),
}

struct Forward(Sender<Event>);

/// The receiver lives as long as the window.
impl InputCallback for Forward {
    fn add_char(&mut self, code: u32) {
        let _ = char::from_u32(code).map(|c| self.0.send(Event::Typed(c)));
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        let _ = self.0.send(Event::Changed(key, down));
    }
}

pub(crate) struct Keyboard {
    events: Receiver<Event>,
    shift: bool,
    control: bool,
    alt: bool,
    focused: bool,
}

impl Keyboard {
    pub(crate) fn attach(window: &mut Window) -> Keyboard {
        let (sender, events) = channel();
        window.set_input_callback(Box::new(Forward(sender)));
        Keyboard { events, shift: false, control: false, alt: false, focused: false }
    }

    pub(crate) fn keys(&mut self, window: &mut Window) -> Vec<Key> {
        let events: Vec<Event> = self.events.try_iter().collect();
        let keys = events.into_iter().filter_map(|event| self.translate(event)).collect();
        // A modifier released in another window is never reported.
        if std::mem::replace(&mut self.focused, window.is_active()) && !self.focused {
            self.shift = false;
            self.control = false;
            self.alt = false;
        }
        keys
    }

    fn translate(&mut self, event: Event) -> Option<Key> {
        let arrow = if self.shift { Key::ShiftArrow } else { Key::Arrow };
        match event {
            // Backspace, Tab and Enter come as keys too, and are taken there.
            Event::Typed(c @ '\u{1}'..='\u{1a}') if !"\u{8}\t\n\r".contains(c) => {
                return Some(Key::Ctrl(char::from(b'a' - 1 + c as u8)));
            }
            Event::Typed(c) if c.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&c) => {}
            Event::Typed(c) if self.control && !self.alt && c.is_ascii_alphabetic() => {
                return Some(Key::Ctrl(c));
            }
            Event::Typed(c) => return Some(Key::Char(c)),
            Event::Changed(Physical::LeftShift | Physical::RightShift, down) => self.shift = down,
            Event::Changed(Physical::LeftCtrl | Physical::RightCtrl, down) => self.control = down,
            Event::Changed(Physical::LeftSuper | Physical::RightSuper, down) if cfg!(target_os = "macos") => {
                self.control = down
            }
            Event::Changed(Physical::LeftAlt | Physical::RightAlt, down) => self.alt = down,
            Event::Changed(_, false) => {}
            Event::Changed(key, true) => {
                return Some(match key {
                    Physical::Enter | Physical::NumPadEnter => Key::Enter,
                    Physical::Escape => Key::Escape,
                    Physical::Backspace => Key::Backspace,
                    Physical::Delete => Key::Delete,
                    Physical::Tab if !self.alt => Key::Tab,
                    Physical::PageUp => Key::PageUp,
                    Physical::PageDown => Key::PageDown,
                    Physical::Left => arrow(Direction::Left),
                    Physical::Right => arrow(Direction::Right),
                    Physical::Up => arrow(Direction::Up),
                    Physical::Down => arrow(Direction::Down),
                    _ => return None,
                });
            }
        }
        None
    }
}
