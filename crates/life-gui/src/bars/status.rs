//! The bottom line: the last thing said, and where the pointer is in what kind of world.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Label, Layout, RichText, Ui};
use life_workbench::rules::Named;
use life_workbench::{Edges, Tone, states, wording};

use crate::desk::Desk;
use crate::wording::capitalised;

pub(crate) fn show(ui: &mut Ui, desk: &Desk<'_>) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(RichText::new(facts(desk)).small().weak());
        ui.add_space(12.0);
        if let Some((message, colour)) = message(desk) {
            let message = Label::new(RichText::new(message).size(13.5).color(colour)).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(message));
        }
    });
}

/// The message on so many lines, and the facts if it leaves them one.
pub(crate) fn show_briefly(ui: &mut Ui, desk: &Desk<'_>, lines: usize) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let mut lines_left = lines;
    for (text, colour) in message(desk).into_iter().chain([(facts(desk), desk.palette.faint)]) {
        if lines_left > 0 {
            let mut job = LayoutJob::simple(text, FontId::proportional(13.0), colour, ui.available_width());
            job.wrap.max_rows = lines_left;
            let galley = ui.painter().layout_job(job);
            lines_left = lines_left.saturating_sub(galley.rows.len());
            ui.label(galley);
        }
    }
}

fn message(desk: &Desk<'_>) -> Option<(String, Color32)> {
    let scene = &desk.scene;
    // The ending has a banner of its own.
    if scene.message.is_empty() || Some(&scene.message) == scene.status.ending.as_ref() {
        return None;
    }
    Some(match scene.tone {
        Tone::Error => (capitalised(&scene.message), desk.palette.error),
        Tone::Plain => (scene.message.clone(), desk.palette.text),
    })
}

fn facts(desk: &Desk<'_>) -> String {
    let scene = &desk.scene;
    let life = desk.bench.life();
    let notation = life_core::excerpt(&life.full_rule().to_string());
    let rule = match Named::of(life.full_rule()) {
        // A notation with no figure is only the name again.
        Some(named) if !notation.contains(|c: char| c.is_ascii_digit()) => named.name(desk.lang).into(),
        Some(named) => format!("{} {notation}", named.name(desk.lang)),
        None => notation,
    };
    let state = scene.pointed_state.map(|state| states::title(life.full_rule(), state, desk.lang));
    let grid = match Edges::of(life.topology()) {
        Some(plane @ Edges::Plane) => plane.name(desk.lang).to_lowercase(),
        _ => wording::topology(life.topology(), desk.lang),
    };
    let place = scene.measures.clone().filter(|_| scene.is_dragging).or(scene.coordinates.clone());
    let facts = [state, place, scene.status.scale.clone(), Some(rule), Some(grid)];
    facts.into_iter().flatten().collect::<Vec<_>>().join("   ·   ")
}
