//! What a pattern's file says of it, for `life info`.

use life_core::{Lang, printable, tr};
use life_formats::Document;
use life_workbench::library;
use serde::Serialize;

/// More lines of comments would push the verdict off a small screen.
const MAX_SHOWN_COMMENTS: usize = 8;
/// In characters. A file may hold a whole article on one line.
const MAX_SHOWN_LENGTH: usize = 160;

/// Safe to print. A key that the file does not have is left out.
#[derive(Serialize)]
pub(super) struct Notes {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
}

impl Notes {
    /// Those of a built-in pattern are in `lang`.
    pub(super) fn of(file: &Document, lang: Lang) -> Notes {
        let author = unless_blank(&file.author);
        if let Some(entry) = library::by_notes(file) {
            let comments = vec![entry.description(lang).into()];
            return Notes { title: Some(entry.name(lang).into()), author, comments };
        }
        let has_comments = file.comments.iter().any(|line| !is_blank(line));
        let comments = file.comments.iter().filter(|_| has_comments).map(|line| printable(line)).collect();
        Notes { title: unless_blank(&file.name), author, comments }
    }

    /// The lines for a report that has already given the library's name, if there is one.
    pub(super) fn lines(&self, library_name: Option<&str>, lang: Lang) -> Vec<String> {
        let is_new =
            |title: &&str| library_name.is_none_or(|name| name.to_lowercase() != title.to_lowercase());
        let title = self.title.as_deref().filter(is_new).map(shortened);
        let author = self.author.as_deref().map(shortened);
        let mut lines = Vec::new();
        lines.extend(title.map(|title| tr!(lang, "Title: {title}", "Titre : {title}")));
        lines.extend(author.map(|author| tr!(lang, "Author: {author}", "Auteur : {author}")));
        lines.extend(self.comment_lines(lang));
        lines
    }

    fn comment_lines(&self, lang: Lang) -> Vec<String> {
        let comments: Vec<&String> = self.comments.iter().filter(|line| !is_blank(line)).collect();
        match comments[..] {
            [] => Vec::new(),
            [only] => vec![tr!(lang, "Comment: {}", "Commentaire : {}", shortened(only.trim()))],
            _ => {
                let total = comments.len();
                let heading = if total > MAX_SHOWN_COMMENTS {
                    tr!(
                        lang,
                        "Comments ({MAX_SHOWN_COMMENTS} lines of {total}; --json gives them all):",
                        "Commentaires ({MAX_SHOWN_COMMENTS} lignes sur {total} ; --json les donne toutes) :"
                    )
                } else {
                    tr!(lang, "Comments:", "Commentaires :")
                };
                let shown =
                    comments.iter().take(MAX_SHOWN_COMMENTS).map(|line| format!("  {}", shortened(line)));
                [heading].into_iter().chain(shown).collect()
            }
        }
    }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

fn unless_blank(text: &Option<String>) -> Option<String> {
    text.as_deref().filter(|text| !is_blank(text)).map(|text| printable(text.trim()))
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(MAX_SHOWN_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.into(),
    }
}
