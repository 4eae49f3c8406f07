//! A dialog as a front end draws it.

use std::borrow::Cow;
use std::ops::Range;

use life_core::{Lang, Pattern, tr};

use crate::input::Key;

/// Whether something that is said tells of an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tone {
    #[default]
    Plain,
    Error,
}

/// A dialog as a front end draws it. Its sentences are whole: see [`Panel::wrapped`].
#[derive(Clone, Debug, Default)]
pub struct Panel {
    /// Its heading.
    pub title: String,
    /// What has been typed, if it takes text.
    pub input: Option<String>,
    /// Sentences to show under that.
    pub notes: Vec<String>,
    /// Their tone.
    pub tone: Tone,
    /// Lines that scroll: a report's sentences, or under an input, a list from which
    /// [`Workbench::choose`](crate::Workbench::choose) picks.
    pub lines: Vec<String>,
    /// The highlighted line.
    pub selected: Option<usize>,
    /// A pattern to show beside the lines.
    pub preview: Option<Pattern>,
    /// Labels, and the keys that they stand for.
    pub buttons: Vec<(String, Key)>,
    pub(super) scroll: usize,
}

impl Panel {
    /// The panel with each sentence cut into lines by `wrap`. Only the front end knows what fits.
    pub fn wrapped(mut self, wrap: impl Fn(&str) -> Vec<Cow<'_, str>>) -> Panel {
        let cut = |sentences: &[String]| {
            sentences.iter().flat_map(|sentence| wrap(sentence)).map(String::from).collect()
        };
        self.notes = cut(&self.notes);
        let is_list = self.input.is_some();
        if !is_list {
            self.lines = cut(&self.lines);
        }
        self
    }

    /// The lines to show if there is room for `rows`.
    pub fn visible(&self, rows: usize) -> Range<usize> {
        let page_of_selected = self.selected.map(|selected| selected / rows.max(1) * rows);
        let last_page = self.lines.len().saturating_sub(rows);
        let first = page_of_selected.unwrap_or(self.scroll).min(last_page);
        first..(first + rows).min(self.lines.len())
    }
}

pub(super) fn cancel_button(lang: Lang) -> (String, Key) {
    (tr!(lang, "Esc: cancel", "Échap : abandonner"), Key::Escape)
}
