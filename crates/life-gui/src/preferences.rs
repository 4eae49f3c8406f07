//! The user's choices that only this interface has, and what bounds them.

use crate::display::Form;
use crate::platform::Platform;
use crate::theme::Theme;

/// The sizes of text and buttons on offer.
const SCALES: [f32; 11] = [0.75, 0.875, 1.0, 1.125, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Patterns,
    World,
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    File,
    Edit,
    Pattern,
    World,
    View,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    pub(crate) platform: Platform,
    pub(crate) form: Form,
    pub(crate) theme: Theme,
    /// As asked for. A small window gets less.
    pub(crate) scale: f32,
    /// The largest that the window has room for.
    pub(crate) largest_scale: f32,
    /// Only the grid, the generation and the transport show.
    pub(crate) is_projecting: bool,
    pub(crate) shows_side: bool,
    /// What that would be in the other form. The compact one starts with the cells in view.
    shows_side_in_other_form: bool,
    pub(crate) tab: Tab,
    /// In the compact form, the menus are a sheet in the side panel's place.
    pub(crate) open_menu: Option<Menu>,
}

impl Preferences {
    pub(crate) fn new(platform: Platform, scale: f32) -> Preferences {
        Preferences {
            platform,
            form: Form::Desktop,
            theme: Theme::Dark,
            scale,
            largest_scale: scale,
            is_projecting: false,
            shows_side: true,
            shows_side_in_other_form: false,
            tab: Tab::Patterns,
            open_menu: None,
        }
    }

    pub(crate) fn set_form(&mut self, form: Form) {
        if std::mem::replace(&mut self.form, form) != form {
            std::mem::swap(&mut self.shows_side, &mut self.shows_side_in_other_form);
            self.open_menu = None;
        }
    }

    pub(crate) fn show(&mut self, tab: Tab) {
        self.is_projecting = false;
        self.shows_side = true;
        self.open_menu = None;
        self.tab = tab;
    }

    pub(crate) fn close_sheet(&mut self) {
        self.shows_side = false;
        self.open_menu = None;
    }

    pub(crate) fn larger_scale(&self) -> Option<f32> {
        SCALES.into_iter().find(|&scale| scale > self.scale && self.scale < self.largest_scale)
    }

    pub(crate) fn smaller_scale(&self) -> Option<f32> {
        SCALES.into_iter().rfind(|&scale| scale < self.scale.min(self.largest_scale))
    }
}
