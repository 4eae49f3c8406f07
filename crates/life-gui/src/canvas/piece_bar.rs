//! The builder's bar, which floats over the cells while something is selected or carried.

use egui::{Align2, Button, Id, Label, RichText, Slider, Ui};
use life_workbench::{Command, Direction, PasteMode, REACHES};

use super::frame::Canvas;
use crate::bars::menus::TURNS;
use crate::desk::Desk;
use crate::swatch::Swatches;
use crate::theme::FINGER;

const NAME: &str = "piece bar";
const BUTTON: f32 = 28.0;
/// A second row would hide more cells than buttons this small would cost in misses.
const CROWDED_BUTTON: f32 = 40.0;

const NUDGES: [Command; 4] = [
    Command::Nudge(Direction::Left),
    Command::Nudge(Direction::Up),
    Command::Nudge(Direction::Down),
    Command::Nudge(Direction::Right),
];
const PHASES: [Command; 2] = [Command::Rewind, Command::Advance];

pub(super) fn show(ui: &Ui, desk: &mut Desk<'_>, canvas: &Canvas) {
    let Some(measures) = desk.scene.measures.clone().filter(|_| !desk.scene.is_dragging) else { return };
    canvas.floating(NAME, side(ui, desk, canvas)).show(ui, |ui| {
        if desk.is_compact() {
            desk.card(ui).inner_margin(4).show(ui, |ui| for_fingers(ui, desk, canvas, measures));
            return;
        }
        desk.card(ui).inner_margin(6).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(1.0, 2.0);
            ui.horizontal(|ui| {
                look_ahead(ui, desk);
                ui.separator();
                fill(ui, desk);
                ui.add_space(4.0);
                ui.add(Label::new(RichText::new(measures).size(13.0)).extend());
                if let Some(prospect) = &desk.scene.prospect {
                    ui.add(
                        Label::new(RichText::new(format!("   ·   {prospect}")).size(13.0).weak()).extend(),
                    );
                }
            });
            // Last, so that their tooltips hide no figure.
            ui.horizontal(|ui| buttons(ui, desk));
        });
    });
}

/// In one row if there is room, and otherwise in two. The paste mode is left to the menus.
fn for_fingers(ui: &mut Ui, desk: &mut Desk<'_>, canvas: &Canvas, measures: String) {
    let last = [Command::LookAhead, Command::Shrink, Command::Copy, Command::Clear, Command::Cancel];
    let commands = [&TURNS[..], &NUDGES, &PHASES, &last].concat();
    let room = canvas.area.width() - 20.0;
    let rows = if room >= commands.len() as f32 * CROWDED_BUTTON { 1 } else { 2 };
    let per_row = commands.len().div_ceil(rows);
    let side = (room / per_row as f32).floor().clamp(BUTTON, FINGER);
    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    ui.set_width(side * per_row as f32);
    let words: Vec<String> = [Some(measures), desk.scene.prospect.clone()].into_iter().flatten().collect();
    ui.vertical_centered(|ui| ui.add(Label::new(RichText::new(words.join("  ·  ")).small()).truncate()));
    for row in commands.chunks(per_row) {
        ui.horizontal(|ui| row.iter().for_each(|&command| desk.icon_button(ui, command, side)));
    }
}

/// The top, unless the selection is there and the bottom is free.
fn side(ui: &Ui, desk: &Desk<'_>, canvas: &Canvas) -> Align2 {
    let size = ui.memory(|memory| memory.area_rect(Id::new(NAME))).map(|bar| bar.size()).unwrap_or_default();
    let selection =
        desk.scene.selection.filter(|_| desk.scene.carried.is_none()).map(|outline| canvas.place(outline));
    let covers = |side: Align2| {
        let bar = side.align_size_within_rect(size, canvas.area.shrink(10.0));
        selection.is_some_and(|selection| selection.intersects(bar))
    };
    if covers(Align2::CENTER_TOP) && !covers(Align2::CENTER_BOTTOM) {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_TOP
    }
}

fn buttons(ui: &mut Ui, desk: &mut Desk<'_>) {
    let groups: [&[Command]; 6] = [
        &TURNS,
        &NUDGES,
        &PHASES,
        &PasteMode::ALL.map(Command::PasteMode),
        &[Command::Shrink, Command::Copy, Command::Clear],
        &[Command::Cancel],
    ];
    for (index, group) in groups.into_iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in group {
            match command {
                Command::PasteMode(mode) => paste_mode(ui, desk, mode),
                _ => desk.icon_button(ui, command, BUTTON),
            }
        }
    }
}

/// In a word, since the icons of the three look alike.
fn paste_mode(ui: &mut Ui, desk: &mut Desk<'_>, mode: PasteMode) {
    let word = match mode {
        PasteMode::Or => desk.pick("or", "ou"),
        PasteMode::Copy => desk.pick("copy", "remplace"),
        PasteMode::Xor => desk.pick("xor", "ou excl."),
    };
    let command = Command::PasteMode(mode);
    ui.spacing_mut().button_padding.x = 6.0;
    let response = ui.add(Button::selectable(desk.is_on(command), RichText::new(word).size(13.0)));
    desk.offer(response, command, &desk.wording(command));
}

/// In a rule of many states, the one that is chosen, and what fills with it.
fn fill(ui: &mut Ui, desk: &mut Desk<'_>) {
    let Some(pen) = desk.scene.pen.filter(|_| desk.scene.carried.is_none()) else { return };
    let (place, response) = ui.allocate_exact_size(egui::Vec2::splat(BUTTON), egui::Sense::click());
    Swatches::of(desk).paint(ui, desk, pen, place);
    desk.offer(response, Command::ChooseState, &desk.wording(Command::ChooseState));
    desk.icon_button(ui, Command::Fill, BUTTON);
    desk.icon_button(ui, Command::FillAtRandom, BUTTON);
    ui.separator();
}

fn look_ahead(ui: &mut Ui, desk: &mut Desk<'_>) {
    desk.icon_button(ui, Command::LookAhead, BUTTON);
    ui.add_space(5.0);
    let mut notch = REACHES.iter().position(|&reach| reach == desk.scene.reach).unwrap_or(0);
    let is_on = desk.is_on(Command::LookAhead);
    let slider = Slider::new(&mut notch, 0..=REACHES.len() - 1);
    let response = ui.add_enabled_ui(is_on, |ui| desk.slider(ui, slider, 80.0)).inner;
    let reach = Command::Reach(REACHES[notch]);
    if desk.explain(response, reach, &desk.wording(reach)).changed() {
        desk.perform(reach);
    }
}
