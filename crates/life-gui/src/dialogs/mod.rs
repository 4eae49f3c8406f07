//! The workbench's dialogs, as modal windows. What they ask and decide is the workbench's.

mod answer;
mod files;
mod help;
mod states;

use egui::{Align, Align2, Button, Color32, Frame, Id, Layout, Modal, RichText, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icons;
use life_workbench::{Key, Loss, Panel, PanelKind, Purpose};

use self::answer::Answer;
use crate::action::Action;
use crate::desk::Desk;
use crate::output::PageRequest;
use crate::platform::Platform;

/// In points, for each line that the keys scroll by.
const LINE: f32 = 30.0;
/// In points. A phone on its side has less above its keyboard, and needs it for the buttons.
const LOWEST_WITH_A_TITLE: f32 = 230.0;

#[derive(Default)]
pub(crate) struct Dialogs {
    /// The title of the dialog that the last pass showed.
    shown: Option<String>,
    answer: Answer,
    scrolled: usize,
    /// The line that the keys were last on.
    selected: Option<usize>,
    /// Where the last file dialog was.
    folder: String,
}

impl Dialogs {
    pub(crate) fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    pub(crate) fn show(&mut self, ui: &Ui, desk: &mut Desk<'_>) {
        let is_drawn_elsewhere = |panel: &Panel| {
            matches!(panel.kind, PanelKind::Explanation | PanelKind::Library(_) | PanelKind::Notes)
        };
        let Some(panel) = desk.panel.clone().filter(|panel| !is_drawn_elsewhere(panel)) else {
            self.shown = None;
            return;
        };
        if is_the_browsers(&panel, desk) {
            self.shown = None;
            desk.bench.press(Key::Escape);
            return desk.perform(Action::Ask(PageRequest::PickFile));
        }
        if self.shown.as_ref() != Some(&panel.title) {
            self.begin(desk, &panel);
        }
        let screen = ui.content_rect().size();
        let width: f32 = match panel.kind {
            PanelKind::Help => 860.0,
            PanelKind::File(_) | PanelKind::States => 580.0,
            _ => 450.0,
        };
        let id = Id::new(("dialog", &panel.title));
        let area = Modal::default_area(id).fade_in(false);
        // On a phone it is at the top, clear of the keyboard.
        let (area, margin, spare) = match desk.is_compact() {
            true => (area.anchor(Align2::CENTER_TOP, vec2(0.0, 6.0)), 12, vec2(38.0, 130.0)),
            false => (area, 18, vec2(60.0, 170.0)),
        };
        let room = (screen - spare).max(vec2(100.0, 40.0));
        let modal = Modal::new(id)
            .area(area)
            .backdrop_color(Color32::from_black_alpha(120))
            .frame(Frame::window(ui.style()).inner_margin(margin));
        let response = modal.show(ui, |ui| {
            ui.set_width(width.min(room.x));
            self.contents(ui, desk, &panel, room.y);
        });
        if response.backdrop_response.clicked() && panel.input.is_none() {
            desk.bench.press(Key::Escape);
        }
    }

    fn begin(&mut self, desk: &mut Desk<'_>, panel: &Panel) {
        let folder = std::mem::take(&mut self.folder);
        *self = Dialogs { shown: Some(panel.title.clone()), folder, ..Dialogs::default() };
        if let PanelKind::File(chooser) = &panel.kind {
            self.answer = Answer::offering(chooser.offered.clone());
            // A world with no file of its own goes where the last one did.
            let has_file = desk.bench.path().is_some_and(|path| life_patterns::find(path).is_none());
            let folder = if has_file { &chooser.nearby } else { &self.folder };
            if !folder.is_empty() && desk.preferences.platform == Platform::Window {
                desk.bench.go_to_folder(folder);
            }
        }
    }

    /// `height` is the most that the part between the title and the buttons may take.
    fn contents(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, panel: &Panel, height: f32) {
        let is_help = matches!(panel.kind, PanelKind::Help);
        if ui.content_rect().height() >= LOWEST_WITH_A_TITLE {
            ui.heading(if is_help {
                desk.pick("The Game of Life", "Le jeu de la vie")
            } else {
                &panel.title
            });
            ui.add_space(4.0);
        }
        match &panel.kind {
            PanelKind::File(chooser) => {
                self.folder.clone_from(&chooser.folder.path);
                files::show(ui, desk, panel, chooser, &mut self.answer, height);
            }
            PanelKind::Prompt => prompt(ui, desk, panel, &mut self.answer, height, examples),
            PanelKind::States => {
                let has_moved = std::mem::replace(&mut self.selected, panel.selected) != panel.selected;
                let list = |ui: &mut Ui, desk: &mut Desk<'_>, panel: &Panel| {
                    states::show(ui, desk, panel, has_moved)
                };
                prompt(ui, desk, panel, &mut self.answer, height, list);
            }
            _ => {
                let lines = std::mem::replace(&mut self.scrolled, panel.scroll) as f32 - panel.scroll as f32;
                ScrollArea::vertical()
                    .max_height(height)
                    .min_scrolled_height(height)
                    .auto_shrink([false, true])
                    .show(ui, |ui| {
                        ui.scroll_with_delta(vec2(0.0, lines * LINE));
                        if is_help {
                            help::show(ui, desk);
                        } else {
                            panel
                                .notes
                                .iter()
                                .chain(&panel.lines)
                                .for_each(|line| _ = ui.label(styled(line)));
                        }
                    });
            }
        }
        ui.add_space(8.0);
        let row = vec2(ui.available_width(), desk.target(32.0));
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center).with_main_wrap(true), |ui| {
            buttons(ui, desk, &panel.kind)
        });
    }
}

/// A line that is quoted from a file has a mark under its fault, which only even letters keep in place.
fn styled(line: &str) -> RichText {
    let is_quoted = line.starts_with(' ')
        && line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|');
    if is_quoted { RichText::new(line).monospace() } else { line.into() }
}

/// A page cannot list files, so the browser's picker stands in for this dialog.
fn is_the_browsers(panel: &Panel, desk: &Desk<'_>) -> bool {
    let opens = matches!(&panel.kind, PanelKind::File(chooser) if chooser.purpose == Purpose::Open);
    opens && desk.preferences.platform == Platform::Page
}

fn prompt(
    ui: &mut Ui,
    desk: &mut Desk<'_>,
    panel: &Panel,
    answer: &mut Answer,
    height: f32,
    choices: impl FnOnce(&mut Ui, &mut Desk<'_>, &Panel),
) {
    let top = ui.cursor().top();
    // Every state is a tap away, and a phone's keyboard would cover them.
    let has_field = !(desk.has_fingers() && matches!(panel.kind, PanelKind::States));
    if has_field {
        answer.field(ui, desk, panel, &panel.title);
    }
    let left = (height - (ui.cursor().top() - top)).max(0.0);
    ScrollArea::vertical().max_height(left).min_scrolled_height(left).show(ui, |ui| {
        if has_field {
            answer::notes(ui, desk, panel);
        }
        choices(ui, desk, panel);
    });
}

fn examples(ui: &mut Ui, desk: &mut Desk<'_>, panel: &Panel) {
    ui.horizontal_wrapped(|ui| {
        for (line, example) in panel.lines.iter().enumerate() {
            let button =
                Button::new(RichText::new(example).size(13.0)).selected(panel.selected == Some(line));
            if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                desk.bench.choose(line);
            }
        }
    });
}

/// From right to left.
fn buttons(ui: &mut Ui, desk: &mut Desk<'_>, kind: &PanelKind) {
    let yes = Key::Char(if desk.lang == life_core::Lang::Fr { 'o' } else { 'y' });
    let (glyph, label, key) = match kind {
        PanelKind::File(chooser) if chooser.purpose == Purpose::Open => {
            (icons::FOLDER_OPEN, desk.pick("Open", "Ouvrir"), Key::Enter)
        }
        PanelKind::File(_) if desk.preferences.platform == Platform::Page => {
            (icons::DOWNLOAD_SIMPLE, desk.pick("Download", "Télécharger"), Key::Enter)
        }
        PanelKind::File(_) => (icons::FLOPPY_DISK, desk.pick("Save", "Enregistrer"), Key::Enter),
        PanelKind::Prompt | PanelKind::States => (icons::CHECK, desk.pick("OK", "Valider"), Key::Enter),
        PanelKind::Confirm(Loss::File) => (icons::FLOPPY_DISK, desk.pick("Replace", "Remplacer"), yes),
        PanelKind::Confirm(_) => {
            (icons::FLOPPY_DISK, desk.pick("Save first…", "Enregistrer d'abord…"), Key::Char('s'))
        }
        _ => (icons::CHECK, desk.pick("Close", "Fermer"), Key::Escape),
    };
    let mut offer = |desk: &Desk<'_>, button: Button<'_>, label: &str, key: Option<Key>| {
        let response = ui.add(button.min_size(vec2(96.0, 32.0)).wrap_mode(egui::TextWrapMode::Extend));
        desk.tip(response, label, key.map(|key| key.name(desk.lang)), "").clicked()
    };
    let plain = |label: &'static str| Button::new((egui::Atom::grow(), label, egui::Atom::grow()));
    if offer(desk, desk.main_button(glyph, label, 14.5), label, Some(key)) {
        desk.bench.press(key);
    }
    let cancel = desk.pick("Cancel", "Annuler");
    if key != Key::Escape && offer(desk, plain(cancel), cancel, Some(Key::Escape)) {
        desk.bench.press(Key::Escape);
    }
    let discard = match kind {
        PanelKind::Confirm(Loss::Drawing) => desk.pick("Discard", "Continuer"),
        PanelKind::Confirm(Loss::DrawingByQuitting) => desk.pick("Quit", "Quitter"),
        _ => return,
    };
    if offer(desk, plain(discard), discard, Some(yes)) {
        desk.bench.press(yes);
    }
}
