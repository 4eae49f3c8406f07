//! The user's choices that only this interface has.

use crate::theme::Theme;

/// The sizes of text and buttons on offer, in pixels to a point.
const SCALES: [f32; 11] = [0.75, 0.875, 1.0, 1.125, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Patterns,
    World,
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub(crate) theme: Theme,
    /// As asked for. A small window gets less.
    pub(crate) scale: f32,
    /// The largest that the window has room for.
    pub(crate) largest_scale: f32,
    /// Only the grid, the generation and the transport show.
    pub(crate) is_projecting: bool,
    pub(crate) shows_side: bool,
    pub(crate) tab: Tab,
}

impl Preferences {
    pub(crate) fn new(scale: f32) -> Preferences {
        Preferences {
            theme: Theme::Dark,
            scale,
            largest_scale: scale,
            is_projecting: false,
            shows_side: true,
            tab: Tab::Patterns,
        }
    }

    pub(crate) fn show(&mut self, tab: Tab) {
        self.is_projecting = false;
        self.shows_side = true;
        self.tab = tab;
    }

    pub(crate) fn larger_scale(&self) -> Option<f32> {
        SCALES.into_iter().find(|&scale| scale > self.scale && self.scale < self.largest_scale)
    }

    pub(crate) fn smaller_scale(&self) -> Option<f32> {
        SCALES.into_iter().rfind(|&scale| scale < self.scale.min(self.largest_scale))
    }
}
