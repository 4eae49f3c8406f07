//! What a file says of its pattern, besides the cells.

use life_core::{Lang, Life};
use life_formats::Document;

use crate::library;

/// A pattern's name, author and comments. What is empty is not saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Notes {
    pub name: String,
    pub author: String,
    pub comments: Vec<String>,
}

impl Notes {
    /// Those of a built-in pattern are given in the user's language.
    pub(crate) fn of(file: &Document, lang: Lang) -> Notes {
        let name = file.name.clone().unwrap_or_default();
        let author = file.author.clone().unwrap_or_default();
        match library::by_notes(file) {
            Some(entry) => Notes {
                name: entry.name(lang).into(),
                author,
                comments: vec![entry.description(lang).into()],
            },
            None => Notes { name, author, comments: file.comments.clone() },
        }
    }

    /// The file for a world that has these notes.
    pub fn document(&self, life: &Life) -> Document {
        let mut file = Document::from(life);
        let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        file.name = given(&self.name);
        file.author = given(&self.author);
        let written =
            self.comments.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
        file.comments = self.comments[..written].to_vec();
        file
    }
}
