//! Small cards in the canvas's corners. The mouse goes through them.

use egui::{Align2, Label, RichText, Sense, Ui, vec2};
use egui_phosphor::regular as icons;
use life_core::BigUint;
use life_workbench::{Colours, Command, Ink};

use super::frame::Canvas;
use crate::chart;
use crate::desk::Desk;
use crate::theme::{colour, icon};

pub(super) fn show(ui: &Ui, desk: &Desk<'_>, canvas: &Canvas) {
    let card = |name: &str, side: Align2, contents: &dyn Fn(&mut Ui)| {
        canvas.floating(name, side).interactable(false).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            desk.card(ui).show(ui, contents);
        });
    };
    let scene = &desk.scene;
    let is_blank =
        scene.status.population == BigUint::ZERO && scene.carried.is_none() && scene.selection.is_none();
    if let Some(ending) = &scene.status.ending {
        card("ending", Align2::CENTER_BOTTOM, &|ui| remark(ui, desk, icons::FLAG_CHECKERED, ending));
    } else if is_blank && !desk.preferences.is_projecting {
        let advice = desk.pick(
            "Click on the grid to draw, or choose a pattern",
            "Cliquez sur la grille pour dessiner, ou choisissez un motif",
        );
        card("advice", Align2::CENTER_BOTTOM, &|ui| remark(ui, desk, icons::LIGHTBULB, advice));
    }
    if scene.graph.is_some() {
        card("graph", Align2::RIGHT_BOTTOM, &|ui| chart::graph(ui, desk, 240.0));
    }
    if !desk.is_on(Command::Colours(Colours::Plain)) {
        card("legend", Align2::LEFT_BOTTOM, &|ui| legend(ui, desk));
    }
}

fn remark(ui: &mut Ui, desk: &Desk<'_>, glyph: &str, text: &str) {
    ui.horizontal(|ui| {
        ui.label(icon(glyph, 17.0).color(desk.palette.marker));
        ui.add(Label::new(text).extend());
    });
}

fn legend(ui: &mut Ui, desk: &Desk<'_>) {
    let ages = [
        (Ink::Newborn, desk.pick("just born", "vient de naître")),
        (Ink::Young, desk.pick("young", "jeune")),
        (Ink::Mature, desk.pick("mature", "adulte")),
        (Ink::Old, desk.pick("old", "âgée")),
    ];
    let changes = [
        (Ink::Birth, desk.pick("will be born", "va naître")),
        (Ink::Alive, desk.pick("will survive", "va survivre")),
        (Ink::Death, desk.pick("will die", "va mourir")),
    ];
    let entries: &[(Ink, &str)] = if desk.is_on(Command::Colours(Colours::Age)) { &ages } else { &changes };
    for &(ink, meaning) in entries {
        ui.horizontal(|ui| {
            let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover());
            let swatch = if ink == Ink::Birth { swatch.shrink(3.0) } else { swatch };
            ui.painter().rect_filled(swatch, 2, colour(desk.preferences.theme.ink(ink)));
            ui.add(Label::new(RichText::new(meaning).small()).extend());
        });
    }
}
