//! What is drawn over the cells.

mod cards;
mod explanation;
mod frame;
mod marks;
mod picker;
mod piece_bar;

use egui::Ui;
use life_workbench::Raster;

pub(crate) use self::frame::Canvas;
use crate::desk::Desk;

/// `cells` are those that were last painted.
pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>, canvas: &Canvas, cells: &Raster) {
    let painter = ui.painter_at(canvas.area);
    marks::show(&painter, desk, canvas);
    // A phone has no room for both the cards and the builder's bar.
    if !desk.is_compact() || desk.scene.measures.is_none() {
        cards::show(ui, desk, canvas);
    }
    explanation::show(ui, &painter, desk, canvas, cells);
    if !desk.preferences.is_projecting {
        piece_bar::show(ui, desk, canvas);
        // The builder's bar takes its place, and an explanation hides nothing.
        if desk.scene.measures.is_none() && desk.scene.explained.is_none() {
            picker::show(ui, desk, canvas);
        }
    }
}
