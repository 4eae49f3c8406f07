//! Small cards in the canvas's corners. The mouse goes through them.

use egui::{Align2, Label, RichText, Sense, TextStyle, Ui, vec2};
use egui_phosphor::regular as icons;
use life_workbench::{Colours, Command, Ink};

use super::frame::Canvas;
use crate::chart;
use crate::desk::Desk;
use crate::theme::{colour, icon};

/// In points. What a card and its icon take of the screen's width.
const REMARK_MARGINS: f32 = 70.0;

pub(super) fn show(ui: &Ui, desk: &Desk<'_>, canvas: &Canvas) {
    let card = |name: &str, side: Align2, contents: &dyn Fn(&mut Ui)| {
        canvas.floating(name, side).interactable(false).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            desk.card(ui).show(ui, contents);
        });
    };
    let scene = &desk.scene;
    let is_blank = scene.status.is_empty && scene.carried.is_none() && scene.selection.is_none();
    if let Some(ending) = &scene.status.ending {
        card("ending", Align2::CENTER_BOTTOM, &|ui| remark(ui, desk, icons::FLAG_CHECKERED, ending));
    } else if is_blank && !desk.preferences.is_projecting {
        let advice = match desk.has_fingers() {
            true => desk.pick("Touch the grid to draw", "Touchez la grille pour dessiner"),
            false => desk.pick(
                "Click on the grid to draw, or choose a pattern",
                "Cliquez sur la grille pour dessiner, ou choisissez un motif",
            ),
        };
        card("advice", Align2::CENTER_BOTTOM, &|ui| remark(ui, desk, icons::LIGHTBULB, advice));
    }
    if scene.graph.is_some() {
        card("graph", Align2::RIGHT_BOTTOM, &|ui| chart::graph(ui, desk, 240.0));
    }
    let meanings = meanings(desk);
    if !meanings.is_empty() {
        card("legend", Align2::LEFT_BOTTOM, &|ui| legend(ui, desk, &meanings));
    }
}

fn remark(ui: &mut Ui, desk: &Desk<'_>, glyph: &str, text: &str) {
    ui.horizontal(|ui| {
        ui.label(icon(glyph, 17.0).color(desk.palette.marker));
        let widest = ui.content_rect().width() - REMARK_MARGINS;
        let font = TextStyle::Body.resolve(ui.style());
        ui.label(ui.painter().layout(text.into(), font, desk.palette.text, widest));
    });
}

/// Of the inks that are in use, other than the plain ones.
fn meanings(desk: &Desk<'_>) -> Vec<(Ink, &'static str)> {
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
    let ahead = [
        (Ink::Trail, desk.pick("where cells will pass", "passage à venir")),
        (Ink::Future, desk.pick("where they will be", "position finale")),
    ];
    let groups: [(bool, &[_]); 3] = [
        (desk.is_on(Command::Colours(Colours::Age)), &ages),
        (desk.is_on(Command::Colours(Colours::Changes)), &changes),
        (desk.scene.prospect.is_some(), &ahead),
    ];
    groups.into_iter().filter(|&(is_in_use, _)| is_in_use).flat_map(|(_, group)| group).copied().collect()
}

fn legend(ui: &mut Ui, desk: &Desk<'_>, meanings: &[(Ink, &str)]) {
    for &(ink, meaning) in meanings {
        ui.horizontal(|ui| {
            let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 14.0), Sense::hover());
            let (inset, radius) = match ink {
                Ink::Birth => (3.0, 2),
                Ink::Future => (2.0, 7),
                _ => (0.0, 2),
            };
            let theme = desk.preferences.theme;
            ui.painter().rect_filled(swatch.expand(2.0), 3, colour(theme.ink(Ink::Dead)));
            ui.painter().rect_filled(swatch.shrink(inset), radius, colour(theme.ink(ink)));
            ui.add(Label::new(RichText::new(meaning).small()).extend());
        });
    }
}
