//! The keys that mean the same in every dialog.

use crate::input::{Direction, Key};

/// Applies a key to a line of text, and says whether it was one for that.
pub(super) fn type_into(text: &mut String, key: Key) -> bool {
    match key {
        Key::Char(c) if !c.is_control() => text.push(c),
        Key::Backspace => _ = text.pop(),
        Key::Ctrl('u') => text.clear(),
        _ => return false,
    }
    true
}

/// How far a key moves through a list.
pub(super) fn movement(key: Key) -> Option<isize> {
    match key {
        Key::Arrow(Direction::Up) => Some(-1),
        Key::Arrow(Direction::Down) => Some(1),
        Key::PageUp => Some(-10),
        Key::PageDown => Some(10),
        _ => None,
    }
}
