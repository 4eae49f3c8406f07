//! Outlines on the cells: the selection, what is carried, the pointer and the labels.

use egui::{Align2, FontId, Painter, Rect, Stroke, StrokeKind, vec2};
use life_workbench::{Command, Ink, Tool};

use super::frame::Canvas;
use crate::desk::Desk;
use crate::theme::colour;

/// More could not be read, and would slow the frame.
const MAX_LABELS: usize = 300;
/// Round corners are most of what a label costs.
const MAX_ROUNDED_LABELS: usize = 60;
/// In points. A smaller outline could not be found.
const SMALLEST_MARK: f32 = 7.0;

pub(super) fn show(painter: &Painter, desk: &Desk<'_>, canvas: &Canvas) {
    let scene = &desk.scene;
    let palette = desk.palette;
    let place = |outline| at_least_visible(canvas.place(outline));
    labels(painter, desk, canvas);
    if let Some(selection) = scene.selection.map(place) {
        let border = Stroke::new(1.5, palette.on_chosen);
        painter.rect(selection, 0, palette.accent.gamma_multiply(0.16), border, StrokeKind::Outside);
    }
    if let Some(carried) = scene.carried.map(place) {
        let border = Stroke::new(1.0, colour(desk.preferences.theme.ink(Ink::Preview)));
        painter.rect_stroke(carried, 0, border, StrokeKind::Outside);
    } else if let Some(cell) = scene.pointer.map(place)
        && scene.coordinates.is_some()
        && !desk.has_fingers()
        && !desk.is_on(Command::Choose(Tool::Pan))
    {
        painter.rect_stroke(cell, 2, Stroke::new(1.5, palette.marker), StrokeKind::Middle);
    }
}

pub(super) fn at_least_visible(area: Rect) -> Rect {
    Rect::from_center_size(area.center(), area.size().max(vec2(SMALLEST_MARK, SMALLEST_MARK)))
}

/// A name that would cover another is left out.
fn labels(painter: &Painter, desk: &Desk<'_>, canvas: &Canvas) {
    let palette = desk.palette;
    let radius = if desk.scene.labels.len() > MAX_ROUNDED_LABELS { 0 } else { 4 };
    let mut taken: Vec<Rect> = Vec::new();
    for (outline, name) in desk.scene.labels.iter().take(MAX_LABELS) {
        let object = canvas.place(*outline).expand(3.0);
        painter.rect_stroke(object, radius, Stroke::new(1.0, palette.accent), StrokeKind::Outside);
        let text = painter.layout_no_wrap(name.clone(), FontId::proportional(12.5), palette.on_chosen);
        let size = text.size() + vec2(12.0, 3.0);
        let above = Align2::CENTER_BOTTOM.anchor_size(object.center_top() - vec2(0.0, 3.0), size);
        let below = Align2::CENTER_TOP.anchor_size(object.center_bottom() + vec2(0.0, 3.0), size);
        let is_free =
            |tag: &Rect| tag.top() >= canvas.area.top() && !taken.iter().any(|other| other.intersects(*tag));
        if let Some(tag) = [above, below].into_iter().find(is_free) {
            painter.rect_filled(tag, 2 * radius, palette.chosen);
            painter.galley(tag.center() - text.size() / 2.0, text, palette.on_chosen);
            taken.push(tag);
        }
    }
}
