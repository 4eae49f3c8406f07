//! Panels that take the keyboard: reports, confirmations, prompts and the library.

use life_core::{Lang, Pattern, Text, printable, text, tr};
use life_formats::{Document, ReadOptions};

use super::prompt::Prompt;
use super::{Effect, Key, Workbench};
use crate::host::{Files, Occupant};
use crate::{Problem, library, wording};

/// A dialog as a front end draws it.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    /// Its heading.
    pub title: String,
    /// What has been typed, if it takes text.
    pub input: Option<String>,
    /// Sentences to show under that, already wrapped.
    pub notes: Vec<String>,
    /// Whether they tell of an error.
    pub is_error: bool,
    /// Lines that scroll. Those of a list are chosen with [`Workbench::choose`].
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
    /// The lines to show if there is room for `rows`.
    pub fn visible(&self, rows: usize) -> std::ops::Range<usize> {
        let first = self.selected.map_or(self.scroll, |selected| selected / rows.max(1) * rows);
        let first = first.min(self.lines.len().saturating_sub(rows));
        first..(first + rows).min(self.lines.len())
    }
}

/// Something that would lose work, and so may need a yes.
#[derive(Clone, Debug)]
pub(super) enum Loss {
    Quit,
    Reset,
    NewSoup,
    NewWorld,
    Open(String),
    OpenFromLibrary(String),
    Overwrite(String, Occupant),
}

pub(super) enum Dialog {
    Report { title: Text, lines: Vec<String>, scroll: usize },
    Confirm(Loss),
    Prompt(Prompt),
    Library(Box<Browser>),
}

impl Dialog {
    pub(super) fn takes_text(&self) -> bool {
        matches!(self, Dialog::Prompt(_) | Dialog::Library(_))
    }
}

#[derive(Default)]
pub(super) struct Browser {
    query: String,
    /// Built-in ids, then the names of downloads.
    found: Vec<String>,
    selected: usize,
    preview: Option<Document>,
}

impl Browser {
    fn search(&mut self, lang: Lang, files: &dyn Files) {
        let builtin = life_patterns::search(&self.query, lang).into_iter().map(|entry| entry.id().to_owned());
        self.found = builtin
            .chain(
                files.downloads(&self.query).into_iter().filter(|name| life_patterns::find(name).is_none()),
            )
            .collect();
        self.select(0, files);
    }

    fn select(&mut self, index: usize, files: &dyn Files) {
        self.selected = index.min(self.found.len().saturating_sub(1));
        self.preview = self.found.get(self.selected).and_then(|name| from_library(name, files).ok());
    }

    fn panel(&self, lang: Lang) -> Panel {
        let line = |name: &String| {
            life_patterns::find(name)
                .map_or(printable(name), |entry| format!("{} ({})", entry.name(lang), entry.kind(lang)))
        };
        let entry = self.found.get(self.selected).and_then(|name| life_patterns::find(name));
        let about = match (entry, &self.preview) {
            (Some(entry), _) => {
                entry.description(lang).to_owned()
                    + &entry.discoverer().map_or(String::new(), |who| format!(" ({who})"))
            }
            (_, Some(document)) => {
                document.comments.first().map_or(String::new(), |comment| life_core::excerpt(comment))
            }
            _ => tr!(lang, "No pattern to show", "Aucun motif à montrer"),
        };
        Panel {
            title: tr!(lang, "Library: type to search", "Bibliothèque : tapez pour chercher"),
            input: Some(self.query.clone()),
            notes: vec![about],
            lines: self.found.iter().map(line).collect(),
            selected: Some(self.selected),
            preview: Some(self.preview.as_ref().map(|document| document.pattern.clone()).unwrap_or_default()),
            buttons: vec![
                (tr!(lang, "Enter: open", "Entrée : ouvrir"), Key::Enter),
                (tr!(lang, "Tab: stamp", "Tab : tamponner"), Key::Tab),
                cancel(lang),
            ],
            ..Panel::default()
        }
    }
}

/// A file of the same name in the current folder does not hide a built-in pattern here.
pub(super) fn from_library(name: &str, files: &dyn Files) -> Result<Document, Problem> {
    let options = ReadOptions::default();
    life_patterns::find(name).map_or_else(|| files.open(name), |entry| library::builtin(entry, &options))
}

pub(super) fn cancel(lang: Lang) -> (String, Key) {
    (tr!(lang, "Esc: cancel", "Échap : abandonner"), Key::Escape)
}

/// Applies a key to a line of text, and says whether it was one for that.
pub(super) fn type_into(text: &mut String, key: Key) -> bool {
    match key {
        Key::Char(c) if !c.is_control() => text.push(c),
        Key::Backspace => _ = text.pop(),
        Key::Ctrl('u') => text.clear(),
        _ => return false,
    }
    true
}

/// How far a key moves through a list.
pub(super) fn movement(key: Key) -> Option<isize> {
    match key {
        Key::Arrow((0, down)) => Some(down.into()),
        Key::PageUp => Some(-10),
        Key::PageDown => Some(10),
        _ => None,
    }
}

impl Workbench {
    pub(super) fn show(&mut self, title: Text, lines: Vec<String>) {
        self.dialog = Some(Dialog::Report { title, lines, scroll: 0 });
    }

    pub(super) fn browse(&mut self) {
        let mut browser = Box::<Browser>::default();
        browser.search(self.setup.lang, &*self.host.files);
        self.dialog = Some(Dialog::Library(browser));
    }

    /// Whether quitting now would lose something that the user drew.
    pub fn has_unsaved_drawing(&self) -> bool {
        self.edits.is_unsaved()
    }

    pub(super) fn unless_drawing_is_lost(&mut self, loss: Loss) -> Result<(), Problem> {
        let harmless = matches!(loss, Loss::Reset) && !self.edits.any_after(&self.start.life);
        if self.edits.is_unsaved() && !harmless {
            self.dialog = Some(Dialog::Confirm(loss));
            return Ok(());
        }
        self.accept(loss)
    }

    fn accept(&mut self, loss: Loss) -> Result<(), Problem> {
        match loss {
            Loss::Quit => self.effects.push(Effect::Quit),
            Loss::Reset => self.reset(),
            Loss::NewSoup => self.new_soup(),
            Loss::NewWorld => self.new_world()?,
            Loss::Open(path) => self.open(move |files| files.open(&path)),
            Loss::OpenFromLibrary(name) => self.open(move |files| from_library(&name, files)),
            Loss::Overwrite(path, occupant) => self.save(path, occupant)?,
        }
        Ok(())
    }

    /// The dialog stays open only if it is put back.
    pub(super) fn press_in_dialog(&mut self, dialog: Dialog, key: Key) -> Result<(), Problem> {
        match (dialog, key) {
            (_, Key::Escape) => {}
            (dialog, Key::Ctrl('v')) if dialog.takes_text() => {
                self.dialog = Some(dialog);
                self.effects.push(Effect::Paste);
            }
            (Dialog::Report { title, lines, scroll }, _) => {
                let scroll = movement(key).map(|by| scroll.saturating_add_signed(by).min(lines.len()));
                self.dialog = scroll.map(|scroll| Dialog::Report { title, lines, scroll });
            }
            (Dialog::Confirm(loss), Key::Char('y' | 'Y' | 'o' | 'O')) => self.accept(loss)?,
            (Dialog::Confirm(_), Key::Char('n' | 'N')) => {}
            (Dialog::Confirm(loss), _) => self.dialog = Some(Dialog::Confirm(loss)),
            (Dialog::Prompt(prompt), _) => self.press_in_prompt(prompt, key)?,
            (Dialog::Library(browser), Key::Enter) if !browser.found.is_empty() => {
                self.unless_drawing_is_lost(Loss::OpenFromLibrary(browser.found[browser.selected].clone()))?;
            }
            (Dialog::Library(browser), Key::Tab) if !browser.found.is_empty() => {
                self.hold(&from_library(&browser.found[browser.selected], &*self.host.files)?)
            }
            (Dialog::Library(mut browser), _) => {
                if type_into(&mut browser.query, key) {
                    browser.search(self.setup.lang, &*self.host.files);
                } else if let Some(by) = movement(key) {
                    browser.select(browser.selected.saturating_add_signed(by), &*self.host.files);
                }
                self.dialog = Some(Dialog::Library(browser));
            }
        }
        Ok(())
    }

    /// A click on a line of the open panel.
    pub fn choose(&mut self, line: usize) {
        self.changed = true;
        match &mut self.dialog {
            Some(Dialog::Library(browser)) => browser.select(line, &*self.host.files),
            Some(Dialog::Prompt(prompt)) => prompt.choose(line),
            _ => {}
        }
    }

    /// The open dialog, with its sentences wrapped to `width` characters.
    pub fn panel(&self, width: usize) -> Option<Panel> {
        let lang = self.setup.lang;
        let wrapped =
            |lines: &[String]| lines.iter().flat_map(|line| wording::wrap(&printable(line), width)).collect();
        let panel = match self.dialog.as_ref()? {
            Dialog::Report { title, lines, scroll } => {
                let buttons = vec![(tr!(lang, "Esc: close", "Échap : fermer"), Key::Escape)];
                Panel {
                    title: title.get(lang).into(),
                    lines: wrapped(lines),
                    scroll: *scroll,
                    buttons,
                    ..Panel::default()
                }
            }
            Dialog::Confirm(loss) => {
                let question = match loss {
                    Loss::Overwrite(path, _) => {
                        text!("{path} exists. Replace it?", "{path} existe déjà. Le remplacer ?")
                    }
                    Loss::Quit => text!(
                        "Your drawing is not saved. Quit anyway?",
                        "Votre dessin n'est pas enregistré. Quitter quand même ?"
                    ),
                    _ => text!(
                        "Your drawing is not saved. Discard it?",
                        "Votre dessin n'est pas enregistré. L'abandonner ?"
                    ),
                };
                let buttons = vec![
                    (tr!(lang, "y: yes", "o : oui"), Key::Char('y')),
                    (tr!(lang, "n: no", "n : non"), Key::Char('n')),
                ];
                Panel {
                    title: tr!(lang, "Are you sure?", "Confirmation"),
                    notes: vec![question.get(lang).into()],
                    buttons,
                    ..Panel::default()
                }
            }
            Dialog::Prompt(prompt) => prompt.panel(lang),
            Dialog::Library(browser) => browser.panel(lang),
        };
        Some(Panel { notes: wrapped(&panel.notes), input: panel.input.as_deref().map(printable), ..panel })
    }
}
