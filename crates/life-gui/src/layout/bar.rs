//! A strip along one edge of what is left of the screen.

use egui::{Frame, Margin, Panel};

use crate::desk::Desk;

/// In points.
pub(super) const SIDE: f32 = 316.0;
pub(super) const SIDE_MARGIN: Margin = Margin { left: 12, right: 8, top: 2, bottom: 0 };

pub(super) fn bar(desk: &Desk<'_>, edge: Panel, size: f32, margin: Margin) -> Panel {
    let frame = Frame::new().fill(desk.palette.ground).inner_margin(margin);
    edge.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
}
