//! A dialog as a front end draws it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use life_core::{Lang, Rule, StatePattern, tr};

use super::folder::{Folder, Purpose};
use crate::input::Key;

/// Whether something that is said tells of an error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tone {
    #[default]
    Plain,
    Error,
}

/// Which dialog a panel is, for a front end that draws each in a way of its own.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub enum PanelKind {
    #[default]
    Report,
    Help,
    /// The scene has it too. It does not keep the mouse from the cells.
    Explanation,
    Confirm(Loss),
    Prompt,
    /// A prompt whose lines are the rule's states, from 0.
    States,
    File(Chooser),
    /// With the name of the highlighted pattern.
    Library(Option<String>),
    Notes,
}

/// What a yes would lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Loss {
    File,
    Drawing,
    DrawingByQuitting,
}

/// A prompt for a path.
#[derive(Clone, Debug)]
pub struct Chooser {
    /// What the file is for.
    pub purpose: Purpose,
    /// Where it is.
    pub folder: Arc<Folder>,
    /// The name that is used if none is typed.
    pub offered: Option<String>,
    /// The folder of the open file.
    pub nearby: String,
}

/// A dialog as a front end draws it. Its sentences are whole: see [`Panel::wrapped`].
#[derive(Clone, Debug, Default)]
pub struct Panel {
    /// Which dialog it is.
    pub kind: PanelKind,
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
    /// A pattern to show beside the lines, and its rule.
    pub preview: Option<(StatePattern, Rule)>,
    /// Labels, and the keys that they stand for.
    pub buttons: Vec<(String, Key)>,
    /// The first line of a report that shows.
    pub scroll: usize,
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

pub(super) fn ok_button(lang: Lang) -> (String, Key) {
    (tr!(lang, "Enter: OK", "Entrée : valider"), Key::Enter)
}

pub(super) fn cancel_button(lang: Lang) -> (String, Key) {
    (tr!(lang, "Esc: cancel", "Échap : abandonner"), Key::Escape)
}
