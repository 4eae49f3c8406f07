//! The library, with a search and a preview.

use std::collections::HashSet;

use life_core::{Lang, excerpt, printable, tr};
use life_formats::Document;

use super::decision::{Decision, Risk};
use super::panel::{Panel, PanelKind, cancel_button};
use super::typing::{movement, type_into};
use crate::host::Files;
use crate::input::Key;
use crate::library::{self, Source};
use crate::problem::Problem;

#[derive(Default)]
pub(super) struct Browser {
    query: String,
    /// The names on the shelves, each once.
    found: Vec<String>,
    selected: usize,
    preview: Option<Document>,
}

impl Browser {
    pub(super) fn new(lang: Lang, files: &dyn Files) -> Browser {
        let mut browser = Browser::default();
        browser.search(lang, files);
        browser
    }

    pub(super) fn retype(&mut self, query: &str, lang: Lang, files: &dyn Files) {
        self.query = query.into();
        self.search(lang, files);
    }

    fn search(&mut self, lang: Lang, files: &dyn Files) {
        let shelves = library::shelves(&self.query, lang, files);
        let mut seen = HashSet::new();
        self.found = shelves.into_iter().flat_map(|shelf| shelf.names).collect();
        self.found.retain(|name| seen.insert(name.clone()));
        self.select(0, files);
    }

    pub(super) fn select(&mut self, index: usize, files: &dyn Files) {
        self.selected = index.min(self.found.len().saturating_sub(1));
        self.preview = self.source().and_then(|source| source.read(files).ok());
    }

    fn source(&self) -> Option<Source> {
        self.found.get(self.selected).cloned().map(Source::Library)
    }

    pub(super) fn press(
        &mut self,
        key: Key,
        lang: Lang,
        files: &dyn Files,
    ) -> Result<Option<Decision>, Problem> {
        match (key, self.source()) {
            (Key::Enter, Some(source)) => return Ok(Some(Decision::Ask(Risk::Open(source)))),
            (Key::Tab, Some(source)) => return Ok(Some(source.read(files)?.into())),
            _ => {}
        }
        if type_into(&mut self.query, key) {
            self.search(lang, files);
        } else if let Some(lines) = movement(key) {
            self.select(self.selected.saturating_add_signed(lines), files);
        }
        Ok(None)
    }

    pub(super) fn panel(&self, lang: Lang) -> Panel {
        let line = |name: &String| match life_patterns::find(name) {
            Some(entry) => format!("{} ({})", entry.name(lang), entry.kind(lang)),
            None => printable(name),
        };
        Panel {
            kind: PanelKind::Library(self.found.get(self.selected).cloned()),
            title: tr!(lang, "Library: type to search", "Bibliothèque : tapez pour chercher"),
            input: Some(self.query.clone()),
            notes: vec![self.about_selected(lang)],
            lines: self.found.iter().map(line).collect(),
            selected: Some(self.selected),
            preview: Some(
                self.preview.as_ref().map(|file| (file.states(), file.full_rule())).unwrap_or_default(),
            ),
            buttons: vec![
                (tr!(lang, "Enter: open", "Entrée : ouvrir"), Key::Enter),
                (tr!(lang, "Tab: place", "Tab : placer"), Key::Tab),
                cancel_button(lang),
            ],
            ..Panel::default()
        }
    }

    fn about_selected(&self, lang: Lang) -> String {
        if let Some(entry) = self.found.get(self.selected).and_then(|name| life_patterns::find(name)) {
            let credit = entry.discoverer().map_or(String::new(), |who| format!(" ({who})"));
            return format!("{}{credit}", entry.description(lang));
        }
        match &self.preview {
            Some(document) => document.comments.first().map_or(String::new(), |comment| excerpt(comment)),
            None => tr!(lang, "No pattern to show", "Aucun motif à montrer"),
        }
    }
}
