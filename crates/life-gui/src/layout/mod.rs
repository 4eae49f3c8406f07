//! One pass over the whole screen: where each part goes.

mod bar;
mod compact;
mod desktop;

use egui::Ui;
use life_workbench::Raster;

pub use self::desktop::BARS;
use crate::canvas::{self, Canvas};
use crate::desk::Desk;
use crate::dialogs::Dialogs;
use crate::display::Form;
use crate::side::Side;

/// What the parts remember from one pass to the next.
#[derive(Default)]
pub(crate) struct Parts {
    pub(crate) side: Side,
    dialogs: Dialogs,
    has_sheet_over_cells: bool,
}

impl Parts {
    /// Whether a dialog or a sheet is in the way.
    pub(crate) fn hides_cells(&self) -> bool {
        self.dialogs.is_open() || self.has_sheet_over_cells
    }

    /// Returns the room that is left for the cells, unless a sheet covers them.
    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, cells: &Raster) -> Option<Canvas> {
        self.side.take_over_dialogs(desk);
        let room = match desk.preferences.form {
            Form::Desktop => Some(desktop::show(ui, desk, &mut self.side)),
            Form::Compact => compact::show(ui, desk, &mut self.side),
        };
        self.side.after_pass(desk, desk.preferences.shows_side && !desk.preferences.is_projecting);
        self.has_sheet_over_cells = room.is_none();

        let room = room.map(|room| Canvas::within(room, ui.pixels_per_point()));
        if let Some(room) = &room {
            canvas::show(ui, desk, room, cells);
        }
        self.dialogs.show(ui, desk);
        room
    }
}
