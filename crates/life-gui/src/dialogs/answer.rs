//! The text field of a dialog. The workbench holds the answer; this edits it.

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditState;
use egui::{Id, RichText, TextEdit, Ui};
use life_workbench::{Panel, Tone};

use crate::desk::Desk;
use crate::wording::capitalised;

#[derive(Default)]
pub(super) struct Answer {
    /// It stands in the field, selected, until the user types. The workbench's answer is then empty.
    offered: Option<String>,
    /// What the field held when it was last drawn.
    shown: Option<String>,
}

impl Answer {
    pub(super) fn offering(offered: Option<String>) -> Answer {
        Answer { offered, shown: None }
    }

    pub(super) fn text<'a>(&'a self, panel: &'a Panel) -> &'a str {
        let typed = panel.input.as_deref().filter(|typed| !typed.is_empty());
        typed.or(self.offered.as_deref()).unwrap_or_default()
    }

    /// It always has the keyboard.
    pub(super) fn field(&mut self, ui: &mut Ui, desk: &mut Desk<'_>, panel: &Panel, name: &str) {
        let id = Id::new("answer");
        let mut text = self.text(panel).to_owned();
        // A field that gets the keyboard forgets what was selected in it.
        if self.shown.as_ref() != Some(&text) || !ui.memory(|memory| memory.had_focus_last_frame(id)) {
            let end = text.chars().count();
            let is_offer = panel.input.as_ref().is_some_and(String::is_empty);
            let mut state = TextEditState::default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(if is_offer { 0 } else { end }),
                CCursor::new(end),
            )));
            state.store(ui, id);
        }
        ui.memory_mut(|memory| memory.request_focus(id));
        let response = desk.field(ui, TextEdit::singleline(&mut text).id(id));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, name));
        if response.changed() {
            self.offered = None;
            desk.bench.retype(&text);
        }
        self.shown = Some(text);
    }
}

/// The advice under a field, or why its answer was refused.
pub(super) fn notes(ui: &mut Ui, desk: &Desk<'_>, panel: &Panel) {
    let colour = if panel.tone == Tone::Error { desk.palette.error } else { desk.palette.faint };
    ui.label(RichText::new(capitalised(&panel.notes.join("\n"))).size(13.0).color(colour));
}
