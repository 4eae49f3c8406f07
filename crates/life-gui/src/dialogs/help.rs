//! The help: the rules of Life in pictures, then the keys.

use egui::{Align2, Frame, Label, Rect, RichText, Sense, Sides, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;
use life_core::Rule;
use life_workbench::picture::Subject;
use life_workbench::{Command, Ink, Tool};

use crate::action::Action;
use crate::bars::tools::{FRESH_STARTS, TOOLS};
use crate::desk::Desk;
use crate::theme::{colour, icon, icon_font};

const CELL: f32 = 17.0;
/// In points. A narrower dialog has half as many columns.
const WIDE: f32 = 700.0;
const KEY_COLUMN: f32 = 234.0;

/// Those whose keys are listed, in order.
#[rustfmt::skip]
const COMMANDS: [Command; 58] = {
    use Command::*;
    use life_core::Transform as Turn;
    [
        RunOrPause, Step, StepBack, Faster, Slower, GoTo, Reset, MakeStart, NextAtTheEnd,
        NewWorld, NewSoup, Library, Open, Save, SavePicture(Subject::View), SavePicture(Subject::Selection),
        EditNotes, ChangeRule, ChangeGrid, Identify, Quit,
        Choose(Tool::Draw), Choose(Tool::Erase), Choose(Tool::Select), Choose(Tool::Pan), Explain,
        ChooseState, PreviousState, NextState,
        Undo, Redo, Cut, Copy, Paste, NextPasteMode, SelectAll, Clear, Fill, FillAtRandom, Shrink,
        Transform(Turn::FlipX), Transform(Turn::FlipY), Transform(Turn::Anticlockwise), Transform(Turn::Clockwise),
        Advance, Rewind, LookAhead, Cancel,
        ZoomIn, ZoomOut, Fit, KeepFitting, History, GridLines, Labels, NextColours, Graph, Style,
    ]
};

/// One of the four things that can happen to a cell.
struct Case {
    name: &'static str,
    sentence: &'static str,
    /// The cell and its neighbours, in reading order.
    block: &'static str,
    lives: bool,
}

pub(super) fn show(ui: &mut Ui, desk: &Desk<'_>) {
    ui.label(desk.pick(
        "Each cell is alive or dead, and has eight neighbours. At each generation, all the cells change at once.",
        "Chaque cellule est vivante ou morte, et a huit voisines. À chaque génération, toutes les cellules évoluent en même temps.",
    ));
    let is_wide = ui.available_width() > WIDE;
    for row in cases(desk).chunks(if is_wide { 4 } else { 2 }) {
        ui.columns(row.len(), |columns| {
            columns.iter_mut().zip(row).for_each(|(ui, case)| card(ui, desk, case))
        });
    }
    if *desk.bench.life().rule() != Rule::LIFE {
        let remark = desk.pick(
            "This world follows another rule: see the Rule tab.",
            "Ce monde suit une autre règle : voyez l'onglet Règle.",
        );
        ui.colored_label(desk.palette.marker, remark);
    }
    if desk.has_fingers() {
        return gestures_and_icons(ui, desk);
    }
    desk.heading(ui, desk.pick("Keys", "Touches"));
    keys(ui, desk, ((ui.available_width() / KEY_COLUMN) as usize).clamp(1, 3));
}

/// A finger cannot hover to ask what a button does.
fn gestures_and_icons(ui: &mut Ui, desk: &Desk<'_>) {
    desk.heading(ui, desk.pick("Gestures", "Gestes"));
    ui.label(desk.pick(
        "One finger uses the tool. Two fingers move the view; spread or pinch them to zoom.",
        "Un doigt utilise l'outil. Deux doigts déplacent la vue ; écartez-les ou rapprochez-les pour zoomer.",
    ));
    desk.heading(ui, desk.pick("Buttons", "Boutons"));
    ui.spacing_mut().interact_size.y = 26.0;
    let running = [Command::Reset, Command::StepBack, Command::Step, Command::Fit];
    let commands = [&TOOLS[..], &FRESH_STARTS, &running, &[Command::Undo, Command::Redo]].concat();
    for action in commands.into_iter().map(Action::from).chain([Action::SidePanel]) {
        let wording = desk.wording(action);
        ui.horizontal(|ui| {
            ui.label(icon(wording.icon, 20.0));
            ui.label(wording.label);
        });
    }
}

fn cases(desk: &Desk<'_>) -> [Case; 4] {
    [
        Case {
            name: desk.pick("Birth", "Naissance"),
            sentence: desk.pick(
                "A dead cell with exactly 3 live neighbours is born.",
                "Une cellule morte qui a exactement 3 voisines vivantes naît.",
            ),
            block: "#.#....#.",
            lives: true,
        },
        Case {
            name: desk.pick("Survival", "Survie"),
            sentence: desk.pick(
                "A live cell with 2 or 3 live neighbours survives.",
                "Une cellule vivante qui a 2 ou 3 voisines vivantes survit.",
            ),
            block: "#...#..#.",
            lives: true,
        },
        Case {
            name: desk.pick("Isolation", "Isolement"),
            sentence: desk.pick(
                "A live cell with fewer than 2 live neighbours dies.",
                "Une cellule vivante qui a moins de 2 voisines vivantes meurt.",
            ),
            block: "..#.#....",
            lives: false,
        },
        Case {
            name: desk.pick("Overcrowding", "Surpopulation"),
            sentence: desk.pick(
                "A live cell with more than 3 live neighbours dies.",
                "Une cellule vivante qui a plus de 3 voisines vivantes meurt.",
            ),
            block: "#.###..#.",
            lives: false,
        },
    ]
}

fn card(ui: &mut Ui, desk: &Desk<'_>, case: &Case) {
    Frame::new().fill(desk.palette.ground).corner_radius(9).inner_margin(10).show(ui, |ui| {
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.set_min_size(vec2(ui.available_width(), 126.0));
            diagram(ui, desk, case);
            ui.label(RichText::new(case.name).size(16.0).color(desk.palette.on_chosen));
            ui.label(RichText::new(case.sentence).size(13.0));
        });
    });
}

/// The block, an arrow, and what its middle cell becomes.
fn diagram(ui: &mut Ui, desk: &Desk<'_>, case: &Case) {
    let (response, painter) = ui.allocate_painter(vec2(7.0 * CELL, 3.0 * CELL), Sense::hover());
    let place = |column: u8, row: u8| {
        Rect::from_min_size(response.rect.min + vec2(column.into(), row.into()) * CELL, Vec2::splat(CELL))
    };
    let cell = |place: Rect, is_alive: bool| {
        let fill = colour(desk.preferences.theme.ink(if is_alive { Ink::Alive } else { Ink::Dead }));
        painter.rect(place.shrink(0.5), 2, fill, Stroke::new(1.0, desk.palette.border), StrokeKind::Inside);
    };
    for (index, mark) in (0..).zip(case.block.chars()) {
        cell(place(index % 3, index / 3), mark == '#');
    }
    cell(place(5, 1), case.lives);
    let arrow = place(3, 1).union(place(4, 1)).center();
    painter.text(arrow, Align2::CENTER_CENTER, icons::ARROW_RIGHT, icon_font(17.0), desk.palette.faint);
    for middle in [place(1, 1), place(5, 1)] {
        painter.rect_stroke(middle, 2, Stroke::new(2.0, desk.palette.marker), StrokeKind::Middle);
    }
}

fn keys(ui: &mut Ui, desk: &Desk<'_>, columns: usize) {
    let listed = |action: Action| {
        let label = desk.wording(action).label.trim_end_matches('…');
        action.exists_on(desk.preferences.platform).then_some((desk.key_name(action)?, label))
    };
    let cursor = [
        (
            desk.pick("Arrows", "Flèches"),
            desk.pick("Move the selection or the view", "Déplacer la sélection ou la vue"),
        ),
        (desk.pick("Ctrl+arrows", "Ctrl+flèches"), desk.pick("Move the view", "Déplacer la vue")),
        (desk.pick("Shift+arrows", "Maj+flèches"), desk.pick("Move the cursor", "Déplacer le curseur")),
        ("Tab", desk.pick("Arrows move the cursor", "Diriger le curseur avec les flèches")),
        ("M", desk.pick("Click at the cursor", "Agir sur la case du curseur")),
    ];
    let own = [Action::Projector, Action::SidePanel, Action::LargerText, Action::SmallerText];
    let actions = COMMANDS.into_iter().map(Action::from).chain(own).filter_map(listed);
    let rows: Vec<(String, &str)> = actions.chain(cursor.map(|(key, label)| (key.into(), label))).collect();
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing = vec2(22.0, 4.0);
    ui.columns(columns, |columns| {
        let per_column = rows.len().div_ceil(columns.len());
        for (ui, rows) in columns.iter_mut().zip(rows.chunks(per_column)) {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (key, label) in rows {
                let label = Label::new(RichText::new(*label).size(13.0)).wrap();
                Sides::new().shrink_left().show(ui, |ui| ui.add(label), |ui| desk.key_cap(ui, key));
            }
        }
    });
}
