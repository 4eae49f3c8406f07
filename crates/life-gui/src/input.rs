//! What a host reports of the keyboard, the mouse and fingers.

use life_workbench::host::Time;
use life_workbench::{Button, Direction, Key, Pixel, Wheel};

/// Something that the user has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key has gone down.
    Key(Keystroke),
    /// The mouse is at this pixel of the buffer, or has left it.
    Moved(Option<Pixel>),
    /// A button has gone down.
    Pressed(Button),
    /// It has come up.
    Released,
    /// The wheel has turned by a notch.
    Turned(Wheel),
    /// A finger has landed, moved or lifted. These are all that are down, in the order they landed.
    /// The time is when that happened, by any clock: input may wait, and then come all at once.
    Touched(Vec<Pixel>, Time),
    /// The system has taken the fingers for a gesture of its own.
    TouchCancelled,
    /// What the clipboard holds, in answer to [`Request::Paste`](crate::Request::Paste).
    Pasted(Option<String>),
    /// The window no longer fills the screen, though it was asked to.
    LeftWholeScreen,
    /// The user wants to close the window.
    Close,
}

/// A key, with the modifiers that count for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Keystroke {
    /// A character, whatever the layout.
    Typed(char),
    /// A lower-case letter or a sign, with Ctrl or Cmd.
    Shortcut(char),
    Named {
        key: Named,
        shift: bool,
        ctrl: bool,
    },
}

/// The keys that type nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Named {
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    PageUp,
    PageDown,
    Home,
    End,
    Arrow(Direction),
    Function(u8),
}

impl From<Named> for Keystroke {
    fn from(key: Named) -> Keystroke {
        Keystroke::Named { key, shift: false, ctrl: false }
    }
}

impl Keystroke {
    pub(crate) fn for_workbench(self) -> Option<Key> {
        Some(match self {
            Keystroke::Typed(c) => Key::Char(c),
            Keystroke::Shortcut(c) => Key::Ctrl(c),
            Keystroke::Named { key, shift, ctrl } => match key {
                Named::Enter => Key::Enter,
                Named::Escape => Key::Escape,
                Named::Backspace => Key::Backspace,
                Named::Delete => Key::Delete,
                Named::Tab => Key::Tab,
                Named::PageUp => Key::PageUp,
                Named::PageDown => Key::PageDown,
                Named::Arrow(direction) if shift => Key::ShiftArrow(direction),
                Named::Arrow(direction) if ctrl => Key::CtrlArrow(direction),
                Named::Arrow(direction) => Key::Arrow(direction),
                Named::Home | Named::End | Named::Function(_) => return None,
            },
        })
    }

    pub(crate) fn for_egui(self) -> Vec<egui::Event> {
        let (key, shift, ctrl) = match self {
            Keystroke::Typed(c) => return vec![egui::Event::Text(c.into())],
            Keystroke::Shortcut('c') => return vec![egui::Event::Copy],
            Keystroke::Shortcut('x') => return vec![egui::Event::Cut],
            Keystroke::Shortcut(c) => (egui::Key::from_name(&c.to_string()), false, true),
            Keystroke::Named { key, shift, ctrl } => (key.for_egui(), shift, ctrl),
        };
        let modifiers = egui::Modifiers { shift, ctrl, command: ctrl, ..egui::Modifiers::NONE };
        let event =
            |key, pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        key.map_or(Vec::new(), |key| vec![event(key, true), event(key, false)])
    }
}

impl Named {
    fn for_egui(self) -> Option<egui::Key> {
        Some(match self {
            Named::Enter => egui::Key::Enter,
            Named::Escape => egui::Key::Escape,
            Named::Backspace => egui::Key::Backspace,
            Named::Delete => egui::Key::Delete,
            Named::Tab => egui::Key::Tab,
            Named::Home => egui::Key::Home,
            Named::End => egui::Key::End,
            Named::Arrow(Direction::Left) => egui::Key::ArrowLeft,
            Named::Arrow(Direction::Right) => egui::Key::ArrowRight,
            Named::Arrow(Direction::Up) => egui::Key::ArrowUp,
            Named::Arrow(Direction::Down) => egui::Key::ArrowDown,
            Named::PageUp | Named::PageDown | Named::Function(_) => return None,
        })
    }
}
