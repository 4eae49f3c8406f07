//! One pass over the whole screen: where each part goes.

use egui::{Frame, Margin, Panel, Ui};
use life_workbench::Raster;

use crate::bars::{menus, status, tools, transport};
use crate::canvas::{self, Canvas};
use crate::desk::Desk;
use crate::dialogs::Dialogs;
use crate::side::Side;

const MENUS: f32 = 36.0;
const TRANSPORT: f32 = 56.0;
const STATUS: f32 = 24.0;
const TOOLS: f32 = 52.0;
const SIDE: f32 = 316.0;

/// The width and the height that the bars and the side panel take, at a scale of 1.
pub const BARS: [f32; 2] = [TOOLS + SIDE, MENUS + TRANSPORT + STATUS];

/// What the parts remember from one pass to the next.
#[derive(Default)]
pub(crate) struct Parts {
    pub(crate) side: Side,
    pub(crate) dialogs: Dialogs,
}

impl Parts {
    /// Returns the room that is left for the cells.
    pub(crate) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, cells: &Raster) -> Canvas {
        self.side.take_over_dialogs(desk);
        let has_bars = !desk.preferences.is_projecting;
        let has_side = has_bars && desk.preferences.shows_side;
        let ground = desk.palette.ground;
        let bar = |panel: Panel, size: f32, margin: Margin| {
            let frame = Frame::new().fill(ground).inner_margin(margin);
            panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
        };

        if has_bars {
            bar(Panel::top("menus"), MENUS, Margin::symmetric(6, 4))
                .show_inside(ui, |ui| menus::show(ui, desk));
            let margin = Margin { left: 14, right: 14, top: 0, bottom: 4 };
            bar(Panel::bottom("status"), STATUS, margin).show_inside(ui, |ui| status::show(ui, desk));
        }
        let margin = Margin::symmetric(8, 4);
        bar(Panel::bottom("transport"), TRANSPORT, margin).show_inside(ui, |ui| transport::show(ui, desk));
        if has_bars {
            bar(Panel::left("tools"), TOOLS, Margin::symmetric(7, 2))
                .show_inside(ui, |ui| tools::show(ui, desk));
        }
        if has_side {
            let margin = Margin { left: 12, right: 8, top: 2, bottom: 0 };
            bar(Panel::right("side"), SIDE, margin).show_inside(ui, |ui| self.side.show(ui, desk));
        }
        self.side.after_pass(desk, has_side);

        let room = Canvas::within(ui.available_rect_before_wrap(), ui.pixels_per_point());
        canvas::show(ui, desk, &room, cells);
        self.dialogs.show(ui, desk);
        room
    }
}
