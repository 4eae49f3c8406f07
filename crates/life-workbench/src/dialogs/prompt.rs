//! A line of text being typed, with suggestions under it.

use std::path::is_separator;

use life_core::{Lang, Life, printable, tr};

use super::panel::{Panel, Tone, cancel_button};
use super::question::Question;
use super::typing::{movement, type_into};
use crate::host::Files;
use crate::input::Key;

pub(super) struct Prompt {
    pub(super) question: Question,
    advice: String,
    text: String,
    suggestions: Vec<String>,
    selected: Option<usize>,
    /// Why the last answer was refused. It takes the place of the advice and the suggestions.
    pub(super) error: Option<String>,
}

impl Prompt {
    pub(super) fn new(question: Question, life: &Life, lang: Lang, files: &dyn Files) -> Prompt {
        Prompt {
            advice: question.advice(life, lang),
            text: String::new(),
            suggestions: question.suggestions("", lang, files),
            selected: None,
            error: None,
            question,
        }
    }

    /// The answer, if `key` gives one. On a folder, Enter lists it instead.
    pub(super) fn answer(&self, key: Key) -> Option<&str> {
        let is_folder = self.question.is_for_a_path() && self.text.ends_with(is_separator);
        (key == Key::Enter && !is_folder).then(|| self.text.trim())
    }

    pub(super) fn press(&mut self, key: Key, lang: Lang, files: &dyn Files) {
        if let Some(lines) = movement(key) {
            let last = self.suggestions.len().saturating_sub(1);
            self.choose(self.selected.map_or(0, |line| line.saturating_add_signed(lines).min(last)));
            return;
        }
        if key == Key::Tab && self.question.is_for_a_path() {
            self.complete(files);
        } else {
            type_into(&mut self.text, key);
        }
        self.suggestions = self.question.suggestions(&self.text, lang, files);
        self.selected = None;
        self.error = None;
    }

    pub(super) fn choose(&mut self, line: usize) {
        if let (Some(suggestion), None) = (self.suggestions.get(line), &self.error) {
            self.text = suggestion.clone();
            self.selected = Some(line);
        }
    }

    /// Extends a path as far as its completions agree.
    fn complete(&mut self, files: &dyn Files) {
        let paths = files.completions(&self.text);
        let Some(first) = paths.first() else { return };
        let starts = first.char_indices().map(|(at, c)| &first[..at + c.len_utf8()]);
        let shared = starts.take_while(|start| paths.iter().all(|path| path.starts_with(start))).last();
        self.text = shared.unwrap_or_default().into();
    }

    pub(super) fn panel(&self, lang: Lang) -> Panel {
        let panel = Panel {
            title: self.question.title(lang).into(),
            input: Some(self.text.clone()),
            selected: self.selected,
            buttons: vec![(tr!(lang, "Enter: OK", "Entrée : valider"), Key::Enter), cancel_button(lang)],
            ..Panel::default()
        };
        match &self.error {
            Some(error) => {
                Panel { notes: error.lines().map(String::from).collect(), tone: Tone::Error, ..panel }
            }
            None => {
                let lines = self.suggestions.iter().map(|line| printable(line)).collect();
                Panel { notes: vec![self.advice.clone()], lines, ..panel }
            }
        }
    }
}
