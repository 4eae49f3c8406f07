//! "This world": its notes, what it is, its population and its objects.

use egui::text_edit::TextEditState;
use egui::{Id, Label, RichText, ScrollArea, Sides, TextEdit, Ui};
use life_core::tr;
use life_workbench::{Command, Coverage, Notes, Survey};

use crate::chart;
use crate::desk::Desk;
use crate::wording::capitalised;

/// The rarer kinds are only counted.
const MAX_KINDS: usize = 12;
/// Longer comments would slow every frame. Only their first characters show, and they are saved whole.
const MAX_EDITED_BYTES: usize = 50_000;
const EXCERPT: usize = 5000;

const NAME: &str = "name";
const AUTHOR: &str = "author";
const COMMENTS: &str = "comments";

#[derive(Default)]
pub(super) struct WorldTab {
    /// The name is to get the keyboard.
    pub(super) wants_focus: bool,
    /// As the fields last left them.
    shown: Notes,
}

impl WorldTab {
    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        let survey = desk.bench.survey();
        self.notes(ui, desk);
        desk.heading(ui, desk.pick("What it is", "Évolution"));
        nature(ui, desk, &survey);
        desk.heading(ui, "Population");
        chart::graph(ui, desk, ui.available_width());
        objects(ui, desk, &survey);
    }

    fn notes(&mut self, ui: &mut Ui, desk: &mut Desk<'_>) {
        if self.shown != *desk.bench.notes() {
            // Ctrl+Z in a field must not bring back another world's text.
            self.shown = desk.bench.notes().clone();
            [NAME, AUTHOR, COMMENTS]
                .into_iter()
                .for_each(|id| TextEditState::default().store(ui, Id::new(id)));
        }
        let notes = &mut self.shown;
        let is_editable = notes.comments.iter().map(|line| line.len() + 1).sum::<usize>() <= MAX_EDITED_BYTES;
        let mut comments = match is_editable {
            true => notes.comments.join("\n"),
            false => notes
                .comments
                .iter()
                .flat_map(|line| line.chars().chain(['\n']))
                .take(EXCERPT)
                .chain(['…'])
                .collect(),
        };
        let saved_with_it = desk.pick("It is saved in the file.", "Ce texte est enregistré dans le fichier.");
        let field = |ui: &mut Ui, field: TextEdit<'_>, id: &str, name: &'static str| {
            desk.tip(desk.field(ui, field.id(Id::new(id))), name, None, saved_with_it)
        };
        let line = |ui: &mut Ui, text: &mut String, id: &str, name: &'static str| {
            ui.horizontal(|ui| {
                let start = ui.cursor().left();
                ui.weak(name);
                ui.add_space((start + 54.0 - ui.cursor().left()).max(0.0));
                field(ui, TextEdit::singleline(text), id, name)
            })
            .inner
        };
        let name = line(ui, &mut notes.name, NAME, desk.pick("Name", "Nom"));
        let author = line(ui, &mut notes.author, AUTHOR, desk.pick("Author", "Auteur"));
        let text = ScrollArea::vertical().id_salt("comments").max_height(230.0).show(ui, |ui| {
            let name = desk.pick("Comments", "Commentaires");
            field(
                ui,
                TextEdit::multiline(&mut comments).desired_rows(2).hint_text(name).interactive(is_editable),
                COMMENTS,
                name,
            )
        });
        if std::mem::take(&mut self.wants_focus) {
            name.request_focus();
        }
        if text.inner.changed() {
            notes.comments =
                comments.split('\n').filter(|_| !comments.is_empty()).map(String::from).collect();
        }
        if name.changed() || author.changed() || text.inner.changed() {
            desk.bench.annotate(notes.clone());
        }
    }
}

fn nature(ui: &mut Ui, desk: &mut Desk<'_>, survey: &Survey) {
    match survey.nature.as_ref().and_then(|lines| lines.split_first()) {
        Some((verdict, particulars)) => {
            ui.label(verdict);
            for line in particulars {
                ui.label(RichText::new(line).small().weak());
            }
        }
        None => _ = ui.weak(desk.pick("Looking…", "Examen en cours…")),
    }
    desk.button(ui, Command::Identify);
}

fn objects(ui: &mut Ui, desk: &mut Desk<'_>, survey: &Survey) {
    let title = match survey.coverage {
        Coverage::World => desk.pick("Objects", "Objets"),
        Coverage::View | Coverage::Nothing => desk.pick("Objects in view", "Objets dans la vue"),
    };
    desk.heading(ui, title);
    if let Some(obstacle) = &survey.obstacle {
        ui.weak(format!("{}.", capitalised(obstacle.trim_end_matches('.'))));
        return;
    }
    desk.button(ui, Command::Labels);
    ui.spacing_mut().interact_size.y = 0.0;
    if survey.coverage == Coverage::Nothing {
        ui.weak(desk.pick("Too many cells: zoom in.", "Trop de cellules : zoomez."));
    } else if survey.objects.is_empty() {
        ui.weak(desk.pick("No separate object found.", "Aucun objet isolé."));
    }
    for (name, count) in survey.objects.iter().take(MAX_KINDS) {
        let name = Label::new(name).truncate();
        Sides::new().shrink_left().show(ui, |ui| ui.add(name), |ui| ui.weak(format!("× {count}")));
    }
    let others: usize = survey.objects.iter().skip(MAX_KINDS).map(|(_, count)| count).sum();
    if others > 0 {
        ui.weak(tr!(desk.lang, "and {others} more", "et {others} de plus"));
    }
}
