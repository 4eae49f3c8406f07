//! What a front end reports of the keyboard and the mouse.

use life_core::Lang;

/// In characters. No path or rule is longer.
const LONGEST_PASTED_LINE: usize = 1000;

/// A place on the canvas, in pixels from its top-left corner.
pub type Pixel = (i32, i32);

/// A key as a front end reports it. Letters are the characters typed, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    PageUp,
    PageDown,
    Arrow(Direction),
    ShiftArrow(Direction),
    CtrlArrow(Direction),
}

impl Key {
    /// Those that type the first line of some pasted text.
    pub(crate) fn typing(text: &str) -> impl Iterator<Item = Key> {
        let line = text.trim().lines().next().unwrap_or_default();
        line.chars().take(LONGEST_PASTED_LINE).map(Key::Char)
    }

    /// What is written on it.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Key::Char(' ') => lang.pick("Space", "Espace").into(),
            Key::Char(',') => lang.pick("Comma", "Virgule").into(),
            Key::Char('.') => lang.pick("Full stop", "Point").into(),
            Key::Char(c) => c.to_uppercase().collect(),
            Key::Ctrl(c) => format!("Ctrl+{}", c.to_uppercase()),
            Key::Enter => lang.pick("Enter", "Entrée").into(),
            Key::Escape => lang.pick("Esc", "Échap").into(),
            Key::Backspace => lang.pick("Backspace", "Retour arrière").into(),
            Key::Delete => lang.pick("Delete", "Suppr").into(),
            Key::Tab => "Tab".into(),
            Key::PageUp => lang.pick("Page Up", "Page haut").into(),
            Key::PageDown => lang.pick("Page Down", "Page bas").into(),
            Key::Arrow(direction) => direction.arrow(lang).into(),
            Key::ShiftArrow(direction) => format!("{}+{}", lang.pick("Shift", "Maj"), direction.arrow(lang)),
            Key::CtrlArrow(direction) => format!("Ctrl+{}", direction.arrow(lang)),
        }
    }
}

/// Where an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    fn arrow(self, lang: Lang) -> &'static str {
        match self {
            Direction::Left => lang.pick("Left arrow", "Flèche gauche"),
            Direction::Right => lang.pick("Right arrow", "Flèche droite"),
            Direction::Up => lang.pick("Up arrow", "Flèche haut"),
            Direction::Down => lang.pick("Down arrow", "Flèche bas"),
        }
    }

    /// How far one step goes to the right, and down.
    pub(crate) fn step(self) -> (i32, i32) {
        match self {
            Direction::Left => (-1, 0),
            Direction::Right => (1, 0),
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
        }
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Uses the tool.
    Left,
    /// The right or the middle, which pans.
    Other,
}

/// One notch of the mouse's wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wheel {
    /// Away from the user.
    Up,
    /// Towards the user.
    Down,
}

/// What the user points with, which the instructions speak of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointing {
    /// With a keyboard beside it.
    #[default]
    Mouse,
    /// With no keys to press.
    Finger,
}
