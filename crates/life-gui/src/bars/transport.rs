//! The bar that runs the world: Run, the steps, the generation, the timeline, the speed and the zoom.

use std::ops::RangeInclusive;

use egui::{Align, Align2, FontId, Id, Layout, Sense, Slider, SliderClamping, Ui, vec2};
use life_core::tr;
use life_workbench::{Command, wording};

use super::timeline;
use crate::action::Action;
use crate::desk::Desk;
use crate::wording::Wording;

const BUTTON: f32 = 36.0;
pub(crate) const RUN_WIDTH: f32 = 122.0;
/// Steps of 64 generations. The keys go further.
const FASTEST_NOTCH: u32 = 14;
const SPEED_WIDTH: f32 = 150.0;
const SMALLEST_TEXT: f32 = 10.0;
const SHORTEST_TIMELINE: f32 = 70.0;

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal_centered(|ui| {
        buttons(ui, desk);
        ui.add_space(8.0);
        counts(ui, desk, 160.0..=f32::INFINITY);
        // In a narrow window, what the menus also offer gives way.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if desk.preferences.is_projecting {
                desk.icon_button(ui, Action::Projector, BUTTON);
            } else if ui.available_width() > 3.5 * BUTTON + SPEED_WIDTH + 2.0 * SHORTEST_TIMELINE {
                for command in [Command::Fit, Command::ZoomIn, Command::ZoomOut] {
                    desk.icon_button(ui, command, BUTTON);
                }
            }
            ui.add_space(8.0);
            if ui.available_width() > SPEED_WIDTH + SHORTEST_TIMELINE {
                speed(ui, desk, SPEED_WIDTH);
                ui.add_space(14.0);
            }
            if ui.available_width() > SHORTEST_TIMELINE / 2.0 {
                timeline::show(ui, desk, ui.available_width());
            }
        });
    });
}

/// Back to the start, a step back, Run, and a step.
pub(crate) fn buttons(ui: &mut Ui, desk: &mut Desk<'_>) {
    let side = desk.target(BUTTON);
    desk.icon_button(ui, Command::Reset, side);
    desk.icon_button(ui, Command::StepBack, side);
    run_button(ui, desk);
    desk.icon_button(ui, Command::Step, side);
}

fn run_button(ui: &mut Ui, desk: &mut Desk<'_>) {
    let (command, wording) = if desk.is_on(Command::RunOrPause) {
        (Command::RunOrPause, Wording::of_pausing(desk.lang))
    } else if desk.has_fingers() && is_working(ui, desk) {
        // There is no Esc to press.
        (Command::Cancel, Wording::of_stopping(desk.lang))
    } else {
        (Command::RunOrPause, desk.wording(Command::RunOrPause))
    };
    let button = desk.main_button(wording.icon, wording.label, 18.0);
    let response = ui.add(button.corner_radius(20).min_size(vec2(RUN_WIDTH, 40.0)));
    // With no pointer for it to follow, what is carried looks as if it were already there.
    let starts = command == Command::RunOrPause && !desk.is_on(command);
    if response.clicked() && starts && desk.has_fingers() && desk.scene.carried.is_some() {
        desk.perform(Command::ClickAtCursor);
    }
    desk.offer(response, command, &wording);
}

/// The generation over the population. A click asks for another generation.
pub(crate) fn counts(ui: &mut Ui, desk: &mut Desk<'_>, widths: RangeInclusive<f32>) {
    const WIDTH_STEP: f32 = 40.0;
    let lang = desk.lang;
    let number = wording::grouped(desk.bench.life().generation(), lang);
    let generation = tr!(lang, "Generation {number}", "Génération {number}");
    let below = match is_working(ui, desk) {
        true if desk.has_fingers() => tr!(lang, "Working…", "Calcul en cours…"),
        true => tr!(lang, "Working; Esc stops", "Calcul ; Échap l'arrête"),
        false => wording::cells(&desk.scene.status.population, lang),
    };
    let (narrowest, widest) = widths.into_inner();
    let lines = [(generation, 18.0, desk.palette.text), (below, 13.0, desk.palette.faint)];
    let [upper, lower] = lines.map(|(text, size, colour)| {
        let laid_out = |size| ui.painter().layout_no_wrap(text.clone(), FontId::proportional(size), colour);
        let fitting = (size * widest / laid_out(size).size().x).floor();
        laid_out(fitting.clamp(SMALLEST_TEXT, size))
    });
    // It widens by steps, so that the timeline does not shake as the digits change.
    let width = (upper.size().x.max(lower.size().x) / WIDTH_STEP).ceil() * WIDTH_STEP;
    let size = vec2(width.max(narrowest).min(widest).max(0.0), desk.target(40.0));
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    let area = area.shrink2(vec2(0.0, (size.y - 40.0) / 2.0));
    ui.painter().galley(area.left_top(), upper, desk.palette.text);
    ui.painter().galley(area.left_top() + vec2(0.0, 23.0), lower, desk.palette.faint);
    desk.offer(response, Command::GoTo, &desk.wording(Command::GoTo));
}

/// Whether work has gone on for long enough to tell of. Every step is work for an instant.
fn is_working(ui: &Ui, desk: &Desk<'_>) -> bool {
    const PATIENCE: f64 = 0.4;
    let is_working = desk.scene.status.is_working;
    let now = ui.input(|input| input.time);
    let began = ui.data_mut(|data| {
        let began: &mut Option<f64> = data.get_temp_mut_or_default(Id::new("work began"));
        *began = is_working.then(|| began.unwrap_or(now));
        *began
    });
    let Some(left) = began.map(|began| began + PATIENCE - now) else { return false };
    if left > 0.0 {
        ui.request_repaint_after_secs(left as f32);
    }
    left <= 0.0
}

pub(crate) fn speed(ui: &mut Ui, desk: &mut Desk<'_>, width: f32) {
    let speed = &desk.scene.status.speed;
    let mut notch = speed.notch().min(FASTEST_NOTCH);
    let (area, _) = ui.allocate_exact_size(vec2(width, desk.target(42.0)), Sense::hover());
    let rate = speed.rate(desk.lang);
    ui.painter().text(
        area.center_top() + vec2(0.0, if desk.is_compact() { 0.0 } else { 3.0 }),
        Align2::CENTER_TOP,
        rate,
        FontId::proportional(13.0),
        desk.palette.faint,
    );

    let mut below =
        ui.new_child(egui::UiBuilder::new().max_rect(area.with_min_y(area.bottom() - desk.slider_height())));
    let slider = Slider::new(&mut notch, 0..=FASTEST_NOTCH).clamping(SliderClamping::Edits);
    let response = desk.slider(&mut below, slider, width);
    if desk.explain(response, Command::Speed(notch), &desk.wording(Command::Speed(notch))).changed() {
        desk.perform(Command::Speed(notch));
    }
}
