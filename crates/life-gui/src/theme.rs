//! Colours and sizes.

use life_workbench::Ink;

pub(crate) const BAR: u32 = 0x1b1e26;
pub(crate) const BUTTON: u32 = 0x303542;
pub(crate) const HOVER: u32 = 0x454c5e;
pub(crate) const ACCENT: u32 = 0x2f6fd0;
pub(crate) const TEXT: u32 = 0xeceff4;
pub(crate) const FAINT: u32 = 0xa3abbd;
pub(crate) const ERROR: u32 = 0xff8a80;

/// The height of a line of text, before scaling.
pub(crate) const LINE: i32 = 21;
/// The space between two things, before scaling.
pub(crate) const GAP: i32 = 6;

/// The colours of the cells. Light suits a projector in a bright room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    Dark,
    Light,
}

impl Theme {
    pub(crate) fn other(self) -> Theme {
        match self {
            Theme::Dark => Theme::Light,
            Theme::Light => Theme::Dark,
        }
    }

    pub(crate) fn colour(self, ink: Ink) -> u32 {
        match (self, ink) {
            (Theme::Light, Ink::Dead) => 0xffffff,
            (Theme::Light, Ink::Alive) => 0x14181f,
            (Theme::Light, Ink::Outside) => 0xc9cdd6,
            (Theme::Light, Ink::Newborn) => 0xd9b500,
            _ => ink.colour(),
        }
    }

    pub(crate) fn line(self) -> u32 {
        match self {
            Theme::Dark => 0x262a33,
            Theme::Light => 0xd8dbe2,
        }
    }
}
