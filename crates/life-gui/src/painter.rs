//! What every part of the screen paints with.

use life_core::Lang;
use life_workbench::{Command, Key, Pixel};

use crate::surface::{Area, Surface};
use crate::theme::{ACCENT, BUTTON, HOVER, Theme};

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A button of the toolbar.
    Command(Command),
    /// A button of a dialog.
    Key(Key),
    /// A line of a dialog's list.
    Line(usize),
}

pub(crate) struct Painter {
    pub(crate) surface: Surface,
    pub(crate) lang: Lang,
    pub(crate) theme: Theme,
    /// Where the cells go.
    pub(crate) canvas: Area,
    /// As last painted; later ones are on top.
    pub(crate) targets: Vec<(Area, Target)>,
    pub(crate) mouse: Option<Pixel>,
}

impl Painter {
    pub(crate) fn is_hovered(&self, area: Area) -> bool {
        self.mouse.is_some_and(|mouse| area.contains(mouse))
    }

    pub(crate) fn button(&mut self, area: Area, target: Target, is_on: bool) {
        let colour = match (is_on, self.is_hovered(area)) {
            (true, _) => ACCENT,
            (false, true) => HOVER,
            (false, false) => BUTTON,
        };
        self.surface.plate(area, colour);
        self.targets.push((area, target));
    }
}
