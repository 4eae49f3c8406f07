//! What is drawn over the cells.

mod cards;
mod explanation;
mod frame;
mod marks;
mod piece_bar;

use egui::Ui;
use life_workbench::Raster;

pub(crate) use self::frame::Canvas;
use crate::desk::Desk;

/// `cells` are those that were last painted.
pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>, canvas: &Canvas, cells: &Raster) {
    let painter = ui.painter_at(canvas.area);
    marks::show(&painter, desk, canvas);
    cards::show(ui, desk, canvas);
    explanation::show(ui, &painter, desk, canvas, cells);
    if !desk.preferences.is_projecting {
        piece_bar::show(ui, desk, canvas);
    }
}
