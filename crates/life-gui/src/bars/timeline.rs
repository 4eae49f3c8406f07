//! The run so far, as a track to drag along.

use egui::{Rect, Sense, Stroke, Ui, pos2, vec2};

use crate::chart;
use crate::desk::Desk;

const KNOB: f32 = 7.0;
/// In points. The knob is drawn to the last edit from this far, since a builder keeps going back there.
const SNAP: f32 = 5.0;

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>, width: f32) {
    let course = &desk.scene.status.course;
    let palette = desk.palette;
    let has_past = course.end > course.start;
    let (response, painter) = ui
        .add_enabled_ui(has_past, |ui| ui.allocate_painter(vec2(width, desk.target(42.0)), Sense::drag()))
        .inner;
    let track = response.rect.shrink(KNOB + 1.0);
    let plot = Rect::from_x_y_ranges(track.x_range(), response.rect.top() + 3.0..=track.bottom() - 3.0);
    let fraction = course.fraction(desk.bench.life().generation());
    let knob = pos2(track.left() + track.width() * fraction as f32, track.bottom());

    chart::curve(&painter, plot, course, 1.0, palette.hovered);
    chart::curve(&painter, plot, course, fraction, palette.accent);
    painter.hline(track.x_range(), knob.y, Stroke::new(4.0, palette.hovered));
    painter.hline(track.left()..=knob.x, knob.y, Stroke::new(4.0, palette.accent));
    let edit = track.left() + track.width() * course.fraction(&course.edited) as f32;
    if course.edited > course.start {
        painter.vline(edit, plot.top()..=knob.y + 5.0, Stroke::new(2.0, palette.marker));
    }
    painter.circle(knob, KNOB - 1.0, palette.text, Stroke::new(2.0, palette.accent));

    // Asking again with no movement would start a long way back afresh at each pass.
    let has_moved = response.drag_started() || response.drag_delta() != egui::Vec2::ZERO;
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| has_moved) {
        let is_on_edit = (pointer.x - edit).abs() < SNAP;
        let under_pointer = course.generation_at(((pointer.x - track.left()) / track.width()).into());
        desk.bench.seek(if is_on_edit { course.edited.clone() } else { under_pointer });
    }
    let detail = desk.pick(
        "Drag to go back through the run. The curve is the population, and the mark is your last change.",
        "Faites glisser pour remonter le temps. La courbe montre la population ; le trait jaune marque votre dernière modification.",
    );
    let key = desk.key_name(life_workbench::Command::StepBack);
    desk.tip(response, desk.pick("Timeline", "Chronologie"), key, detail);
}
