//! Keys, by the names that browsers give them.

use life_gui::{Keystroke, Named};
use life_workbench::Direction;

/// `None` for a key that means nothing here.
pub(crate) fn keystroke(name: &str, shift: bool, ctrl: bool) -> Option<Keystroke> {
    if let Ok(letter) = name.parse::<char>() {
        return ctrl.then_some(Keystroke::Shortcut(letter));
    }
    let key = match name {
        "Enter" => Named::Enter,
        "Escape" => Named::Escape,
        "Backspace" => Named::Backspace,
        "Delete" => Named::Delete,
        "Tab" => Named::Tab,
        "PageUp" => Named::PageUp,
        "PageDown" => Named::PageDown,
        "Home" => Named::Home,
        "End" => Named::End,
        "ArrowLeft" => Named::Arrow(Direction::Left),
        "ArrowRight" => Named::Arrow(Direction::Right),
        "ArrowUp" => Named::Arrow(Direction::Up),
        "ArrowDown" => Named::Arrow(Direction::Down),
        _ => Named::Function(name.strip_prefix('F')?.parse().ok()?),
    };
    Some(Keystroke::Named { key, shift, ctrl })
}

/// A phone's keyboard gives its Enter as text.
pub(crate) fn typed(character: char) -> Keystroke {
    if character == '\n' { Named::Enter.into() } else { Keystroke::Typed(character) }
}
