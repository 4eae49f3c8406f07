//! A line of text being typed, with suggestions under it.

use std::path::is_separator;
use std::sync::Arc;

use life_core::{Lang, Life, printable};

use super::decision::Decision;
use super::folder::{Folder, is_rooted};
use super::panel::{Chooser, Panel, PanelKind, Tone, cancel_button, ok_button};
use super::question::Question;
use super::typing::{movement, type_into};
use crate::host::{Files, Occupant};
use crate::input::Key;
use crate::paths;
use crate::problem::Problem;

pub(super) struct Prompt {
    question: Question,
    advice: String,
    text: String,
    /// What a typed path starts from. It is empty until the user goes to a folder.
    base: String,
    /// The folder that the typed path has got to.
    folder: Option<Arc<Folder>>,
    suggestions: Vec<String>,
    selected: Option<usize>,
    /// Why the last answer was refused. It takes the place of the advice and the suggestions.
    pub(super) error: Option<String>,
}

impl Prompt {
    pub(super) fn new(question: Question, life: &Life, lang: Lang, files: &dyn Files) -> Prompt {
        let mut prompt = Prompt {
            advice: question.advice(life, lang),
            text: String::new(),
            base: String::new(),
            folder: None,
            suggestions: Vec::new(),
            selected: None,
            error: None,
            question,
        };
        prompt.retype("", lang, files);
        prompt
    }

    fn is_for_a_path(&self) -> bool {
        self.question.purpose().is_some()
    }

    /// On a folder, Enter lists it instead.
    pub(super) fn is_answered_by(&self, key: Key) -> bool {
        key == Key::Enter && !(self.is_for_a_path() && self.text.ends_with(is_separator))
    }

    pub(super) fn read(&self, life: &Life, files: &dyn Files) -> Result<Option<Decision>, Problem> {
        let typed = match (self.text.trim(), self.question.offered()) {
            ("", None) => return Ok(None),
            ("", Some(offered)) if self.base.is_empty() => offered,
            ("", Some(offered)) => paths::split(offered).1,
            (typed, _) => typed,
        };
        let path = format!("{}{typed}", self.base_of(typed, files));
        // What is to be opened and is not in the folder may be in the library.
        let is_name = matches!(self.question, Question::Open { .. })
            && life_patterns::find(typed.trim_end_matches(".rle")).is_some()
            && files.occupant(&files.expand(&path)) == Ok(Occupant::Nothing);
        self.question.read(if is_name { typed } else { &path }, life, files).map(Some)
    }

    fn base_of(&self, typed: &str, files: &dyn Files) -> &str {
        if is_rooted(typed, files) { "" } else { &self.base }
    }

    pub(super) fn press(&mut self, key: Key, lang: Lang, files: &dyn Files) {
        if let Some(lines) = movement(key) {
            let last = self.suggestions.len().saturating_sub(1);
            self.choose(self.selected.map_or(0, |line| line.saturating_add_signed(lines).min(last)));
            return;
        }
        let mut text = self.text.clone();
        if key == Key::Tab && self.is_for_a_path() {
            text = shared_start(&self.completions(files)).unwrap_or(text);
        }
        type_into(&mut text, key);
        self.retype(&text, lang, files);
    }

    pub(super) fn retype(&mut self, text: &str, lang: Lang, files: &dyn Files) {
        self.text = text.into();
        self.selected = None;
        self.error = None;
        let Some(purpose) = self.question.purpose() else {
            self.suggestions = self.question.examples(lang);
            return;
        };
        self.suggestions = self.completions(files);
        let reached = format!("{}{}", self.base_of(text, files), paths::split(text).0);
        self.folder = Some(Arc::new(Folder::list(&reached, purpose, files)));
    }

    /// The name that is being typed for a new file comes along.
    pub(super) fn go_to(&mut self, folder: &str, lang: Lang, files: &dyn Files) {
        self.base = files.absolute(folder);
        let name = self.question.offered().map_or("", |_| paths::split(&self.text).1).to_owned();
        self.retype(&name, lang, files);
    }

    fn completions(&self, files: &dyn Files) -> Vec<String> {
        let base = self.base_of(&self.text, files);
        let paths = files.completions(&format!("{base}{}", self.text));
        paths.iter().filter_map(|path| path.strip_prefix(base)).map(String::from).collect()
    }

    pub(super) fn choose(&mut self, line: usize) {
        if let (Some(suggestion), None) = (self.suggestions.get(line), &self.error) {
            self.text = suggestion.clone();
            self.selected = Some(line);
        }
    }

    fn kind(&self) -> PanelKind {
        if matches!(self.question, Question::State(_)) {
            return PanelKind::States;
        }
        let Some((purpose, folder)) = self.question.purpose().zip(self.folder.clone()) else {
            return PanelKind::Prompt;
        };
        let (home_folder, name) = paths::split(self.question.nearby());
        let offered = self.question.offered().map(|_| name.to_owned());
        PanelKind::File(Chooser { purpose, folder, offered, nearby: home_folder.into() })
    }

    pub(super) fn panel(&self, lang: Lang) -> Panel {
        let panel = Panel {
            kind: self.kind(),
            title: self.question.title(lang).into(),
            input: Some(self.text.clone()),
            selected: self.selected,
            buttons: vec![ok_button(lang), cancel_button(lang)],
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

/// As much as all the paths begin with, if there are any.
fn shared_start(paths: &[String]) -> Option<String> {
    let first = paths.first()?;
    let starts = first.char_indices().map(|(at, c)| &first[..at + c.len_utf8()]);
    let shared = starts.take_while(|start| paths.iter().all(|path| path.starts_with(start))).last();
    Some(shared.unwrap_or_default().into())
}
