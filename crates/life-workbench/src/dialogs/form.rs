//! The notes as a list of lines, of which one at a time is typed in.

use life_core::{Lang, printable, tr};

use super::decision::Decision;
use super::panel::{Panel, PanelKind, cancel_button};
use super::typing::{movement, type_into};
use crate::input::Key;
use crate::notes::Notes;

pub(super) struct Form {
    /// The name, the author, each comment, and always an empty line for one more.
    lines: Vec<String>,
    selected: usize,
}

impl Form {
    pub(super) fn new(notes: &Notes) -> Form {
        let heading = [notes.name.clone(), notes.author.clone()];
        Form { lines: [&heading[..], &notes.comments, &[String::new()]].concat(), selected: 0 }
    }

    pub(super) fn select(&mut self, line: usize) {
        self.selected = line.min(self.lines.len() - 1);
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Decision> {
        let is_on_last = self.selected + 1 == self.lines.len();
        if key == Key::Ctrl('s') || (key == Key::Enter && is_on_last) {
            let [name, author, comments @ .., _] = &self.lines[..] else { return None };
            let notes = Notes { name: name.clone(), author: author.clone(), comments: comments.to_vec() };
            return Some(Decision::Annotate(notes));
        }
        if let Some(lines) = movement(key).or(matches!(key, Key::Tab | Key::Enter).then_some(1)) {
            self.select(self.selected.saturating_add_signed(lines));
        }
        type_into(&mut self.lines[self.selected], key);
        if self.lines.last().is_some_and(|last| !last.is_empty()) {
            self.lines.push(String::new());
        }
        None
    }

    pub(super) fn panel(&self, lang: Lang) -> Panel {
        let line = |(index, text): (usize, &String)| {
            let text = printable(text);
            match index {
                0 => tr!(lang, "Name: {text}", "Nom : {text}"),
                1 => tr!(lang, "Author: {text}", "Auteur : {text}"),
                _ => tr!(lang, "Comment: {text}", "Commentaire : {text}"),
            }
        };
        let advice = tr!(
            lang,
            "Enter goes to the next line, and ends on the last.",
            "Entrée passe à la ligne suivante, et valide sur la dernière."
        );
        Panel {
            kind: PanelKind::Notes,
            title: tr!(lang, "Name, author and comments", "Nom, auteur et commentaires"),
            input: Some(self.lines[self.selected].clone()),
            notes: vec![advice],
            lines: self.lines.iter().enumerate().map(line).collect(),
            selected: Some(self.selected),
            buttons: vec![(tr!(lang, "Ctrl+S: OK", "Ctrl+S : valider"), Key::Ctrl('s')), cancel_button(lang)],
            ..Panel::default()
        }
    }
}
