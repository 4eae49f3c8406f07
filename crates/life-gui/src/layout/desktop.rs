//! The arrangement for a mouse and a large screen.

use egui::{Margin, Panel, Rect, Ui};

use super::bar::{SIDE, SIDE_MARGIN, bar};
use crate::bars::{menus, status, tools, transport};
use crate::desk::Desk;
use crate::side::Side;

const MENUS: f32 = 36.0;
const TRANSPORT: f32 = 56.0;
const STATUS: f32 = 24.0;
const TOOLS: f32 = 52.0;

/// The width and the height that the bars and the side panel take, at a scale of 1.
pub const BARS: [f32; 2] = [TOOLS + SIDE, MENUS + TRANSPORT + STATUS];

/// Returns the room that is left for the cells.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk<'_>, side: &mut Side) -> Rect {
    let has_bars = !desk.preferences.is_projecting;
    let has_side = has_bars && desk.preferences.shows_side;
    if has_bars {
        bar(desk, Panel::top("menus"), MENUS, Margin::symmetric(6, 4))
            .show_inside(ui, |ui| menus::show(ui, desk));
        let margin = Margin { left: 14, right: 14, top: 0, bottom: 4 };
        bar(desk, Panel::bottom("status"), STATUS, margin).show_inside(ui, |ui| status::show(ui, desk));
    }
    bar(desk, Panel::bottom("transport"), TRANSPORT, Margin::symmetric(8, 4))
        .show_inside(ui, |ui| transport::show(ui, desk));
    if has_bars {
        bar(desk, Panel::left("tools"), TOOLS, Margin::symmetric(7, 2))
            .show_inside(ui, |ui| tools::show(ui, desk));
    }
    if has_side {
        bar(desk, Panel::right("side"), SIDE, SIDE_MARGIN).show_inside(ui, |ui| side.show(ui, desk));
    }
    ui.available_rect_before_wrap()
}
