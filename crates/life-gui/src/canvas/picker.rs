//! The state picker, which floats over the cells of a rule that has more than two states.

use egui::{Align2, Button, RichText, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;
use life_core::State;
use life_workbench::{Command, states};

use super::frame::Canvas;
use crate::desk::Desk;
use crate::swatch::Swatches;
use crate::theme::icon;

/// In points, like the next two.
const SWATCH: f32 = 30.0;
const NAME: f32 = 150.0;
const MARGINS: f32 = 30.0;
/// The others are in the list that the name opens.
const MAX_SWATCHES: usize = 8;

pub(super) fn show(ui: &Ui, desk: &mut Desk<'_>, canvas: &Canvas) {
    let Some(pen) = desk.scene.pen else { return };
    let side = desk.target(SWATCH);
    let room = (((canvas.area.width() - NAME - MARGINS) / side) as usize).clamp(1, MAX_SWATCHES);
    let swatches = Swatches::of(desk);
    canvas.floating("states", Align2::LEFT_TOP).show(ui, |ui| {
        desk.card(ui).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            ui.horizontal(|ui| {
                // They go by pages, so that none moves from under the mouse.
                let first = usize::from(pen) / room * room;
                for state in states::all(desk.bench.life().full_rule()).skip(first).take(room) {
                    swatches.offer(ui, desk, state, side);
                }
                ui.add_space(4.0);
                name(ui, desk, pen, side);
            });
        });
    });
}

/// It opens the list of all the states.
fn name(ui: &mut Ui, desk: &mut Desk<'_>, pen: State, height: f32) {
    let rule = desk.bench.life().full_rule();
    let name = states::name(rule, pen, desk.lang).unwrap_or_else(|| states::title(rule, pen, desk.lang));
    let button = Button::new(RichText::new(name).size(13.5)).right_text(icon(icons::CARET_DOWN, 13.0));
    let response = ui.add_sized(vec2(NAME, height), button.truncate().frame_when_inactive(false));
    desk.offer(response, Command::ChooseState, &desk.wording(Command::ChooseState));
}
