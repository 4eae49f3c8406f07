//! The bottom line: the last thing said, and where the pointer is in what kind of world.

use egui::{Align, Label, Layout, RichText, Ui};
use life_workbench::rules::Named;
use life_workbench::{Edges, Tone, wording};

use crate::desk::Desk;
use crate::wording::capitalised;

pub(crate) fn show(ui: &mut Ui, desk: &Desk<'_>) {
    let scene = &desk.scene;
    let life = desk.bench.life();
    let rule = match Named::of(life.rule()) {
        Some(named) => format!("{} {}", named.name(desk.lang), life.rule()),
        None => life_core::excerpt(&life.rule().to_string()),
    };
    let grid = match Edges::of(life.topology()) {
        Some(plane @ Edges::Plane) => plane.name(desk.lang).to_lowercase(),
        _ => wording::topology(life.topology(), desk.lang),
    };
    let place = scene.measures.clone().filter(|_| scene.is_dragging).or(scene.coordinates.clone());
    let facts = [place, scene.status.scale.clone(), Some(rule), Some(grid)];
    let facts: Vec<String> = facts.into_iter().flatten().collect();

    ui.spacing_mut().interact_size.y = 0.0;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(RichText::new(facts.join("   ·   ")).small().weak());
        ui.add_space(12.0);
        // The ending has a banner of its own.
        if Some(&scene.message) != scene.status.ending.as_ref() {
            let is_error = scene.tone == Tone::Error;
            let message = if is_error { capitalised(&scene.message) } else { scene.message.clone() };
            let colour = if is_error { desk.palette.error } else { desk.palette.text };
            let message = Label::new(RichText::new(message).size(13.5).color(colour)).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(message));
        }
    });
}
