//! Dialogs: all that is said to the user, on the message line or in a panel that takes the keyboard.

mod browser;
mod decision;
mod folder;
mod form;
mod panel;
mod prompt;
mod question;
mod typing;

use std::sync::Arc;

use life_core::{Lang, Life, Text, printable, text, tr};

use self::browser::Browser;
pub(crate) use self::decision::{Decision, Risk};
pub use self::folder::{Folder, Purpose};
use self::form::Form;
pub use self::panel::{Chooser, Loss, Panel, PanelKind, Tone};
use self::prompt::Prompt;
pub(crate) use self::question::Question;
use self::typing::movement;
use crate::host::Files;
use crate::input::Key;
use crate::notes::Notes;
use crate::problem::{Problem, followed_by};
use crate::view::Cell;
use crate::{keys, wording};

/// In characters. A longer error would not fit on the message line of a common terminal.
const LONGEST_MESSAGE: usize = 76;

pub(crate) struct Dialogs {
    pub(crate) lang: Lang,
    files: Arc<dyn Files>,
    open: Option<Dialog>,
    /// The prompt that made the last decision, to go back to if that fails.
    answered: Option<Prompt>,
    /// What the user wants once their work is saved.
    postponed: Option<Risk>,
    message: Option<(Text, Tone)>,
}

enum Dialog {
    Report(Report),
    Explanation(Cell),
    Notes(Form),
    Confirm(Risk),
    Prompt(Prompt),
    Library(Box<Browser>),
}

struct Report {
    kind: PanelKind,
    title: Text,
    lines: Vec<String>,
    scroll: usize,
}

/// Saying things.
impl Dialogs {
    pub(crate) fn new(lang: Lang, files: Arc<dyn Files>) -> Dialogs {
        Dialogs { lang, files, open: None, answered: None, postponed: None, message: None }
    }

    pub(crate) fn say(&mut self, text: Text) {
        self.message = Some((text, Tone::Plain));
    }

    pub(crate) fn clear_message(&mut self) {
        self.message = None;
    }

    /// The message line.
    pub(crate) fn message(&self) -> (String, Tone) {
        let Some((text, tone)) = &self.message else { return Default::default() };
        (printable(text.get(self.lang).lines().next().unwrap_or_default()), *tone)
    }

    /// Shows an error in the open prompt, on the message line, or in a panel if it is long.
    pub(crate) fn complain(&mut self, problem: Problem) {
        let error = problem.message.get(self.lang);
        let is_long = error.lines().flat_map(str::chars).count() > LONGEST_MESSAGE;
        match &mut self.open {
            _ if problem.is_interruption() => {}
            Some(Dialog::Prompt(prompt)) => prompt.error = Some(error.into()),
            None if is_long => self.show(text!("Error", "Erreur"), error.lines().map(String::from).collect()),
            _ => self.message = Some((problem.message, Tone::Error)),
        }
    }

    /// Says what was done, with warnings: in a panel if they would not fit on the message line.
    pub(crate) fn warn(&mut self, done: Text, warnings: Vec<Text>) {
        let lines = warnings.iter().map(|warning| format!("{}.", warning.get(self.lang))).collect();
        let has_warnings = !warnings.is_empty();
        let whole = warnings.into_iter().fold(done.clone(), followed_by);
        if has_warnings && !self.is_open() && whole.get(self.lang).chars().count() > LONGEST_MESSAGE {
            self.show(text!("Warning", "Attention"), lines);
            self.say(done);
        } else {
            self.say(whole);
        }
    }

    pub(crate) fn show(&mut self, title: Text, lines: Vec<String>) {
        self.open = Some(Dialog::Report(Report { kind: PanelKind::Report, title, lines, scroll: 0 }));
    }

    pub(crate) fn help(&mut self) {
        let mut lines = keys::help(self.lang);
        lines.extend([String::new(), wording::rules_of_life(self.lang).into()]);
        let title = text!("Keys", "Touches");
        self.open = Some(Dialog::Report(Report { kind: PanelKind::Help, title, lines, scroll: 0 }));
    }

    pub(crate) fn explain(&mut self, cell: Cell) {
        self.open = Some(Dialog::Explanation(cell));
    }

    pub(crate) fn explained(&self) -> Option<&Cell> {
        match &self.open {
            Some(Dialog::Explanation(cell)) => Some(cell),
            _ => None,
        }
    }

    pub(crate) fn edit_notes(&mut self, notes: &Notes) {
        self.open = Some(Dialog::Notes(Form::new(notes)));
    }

    pub(crate) fn confirm(&mut self, risk: Risk) {
        self.open = Some(Dialog::Confirm(risk));
    }

    pub(crate) fn ask(&mut self, question: Question, life: &Life) {
        self.open = Some(Dialog::Prompt(Prompt::new(question, life, self.lang, &*self.files)));
    }

    pub(crate) fn browse(&mut self) {
        self.open = Some(Dialog::Library(Box::new(Browser::new(self.lang, &*self.files))));
    }

    pub(crate) fn close(&mut self) {
        self.open = None;
        self.postponed = None;
    }

    pub(crate) fn take_postponed(&mut self) -> Option<Risk> {
        self.postponed.take().filter(|_| !self.is_open())
    }

    /// `explain` gives the lines that explain a cell.
    pub(crate) fn panel(&self, explain: impl FnOnce(&Cell) -> Vec<String>) -> Option<Panel> {
        let lang = self.lang;
        let close_button = (tr!(lang, "Esc: close", "Échap : fermer"), Key::Escape);
        let save_button = (tr!(lang, "s: save first", "s : enregistrer d'abord"), Key::Char('s'));
        let mut panel = match self.open.as_ref()? {
            Dialog::Report(Report { kind, title, lines, scroll }) => Panel {
                kind: kind.clone(),
                title: title.get(lang).into(),
                lines: lines.iter().map(|line| printable(line)).collect(),
                scroll: *scroll,
                buttons: vec![close_button],
                ..Panel::default()
            },
            Dialog::Explanation(cell) => Panel {
                kind: PanelKind::Explanation,
                title: tr!(lang, "Why?", "Pourquoi ?"),
                lines: explain(cell),
                buttons: vec![close_button],
                ..Panel::default()
            },
            Dialog::Notes(form) => form.panel(lang),
            Dialog::Confirm(risk) => Panel {
                kind: PanelKind::Confirm(risk.loss()),
                title: tr!(lang, "Are you sure?", "Confirmation"),
                notes: vec![risk.question().get(lang).into()],
                buttons: [
                    (tr!(lang, "y: yes", "o : oui"), Key::Char('y')),
                    (tr!(lang, "n: no", "n : non"), Key::Char('n')),
                ]
                .into_iter()
                .chain((risk.loss() != Loss::File).then_some(save_button))
                .collect(),
                ..Panel::default()
            },
            Dialog::Prompt(prompt) => prompt.panel(lang),
            Dialog::Library(browser) => browser.panel(lang),
        };
        for text in panel.notes.iter_mut().chain(&mut panel.input) {
            *text = printable(text);
        }
        Some(panel)
    }
}

/// Listening.
impl Dialogs {
    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether it keeps the mouse from the cells.
    pub(crate) fn is_modal(&self) -> bool {
        self.is_open() && self.explained().is_none()
    }

    pub(crate) fn takes_text(&self) -> bool {
        matches!(self.open, Some(Dialog::Prompt(_) | Dialog::Library(_) | Dialog::Notes(_)))
    }

    pub(crate) fn retype(&mut self, text: &str) {
        match &mut self.open {
            Some(Dialog::Library(browser)) => browser.retype(text, self.lang, &*self.files),
            Some(Dialog::Prompt(prompt)) => prompt.retype(text, self.lang, &*self.files),
            _ => {}
        }
    }

    pub(crate) fn go_to_folder(&mut self, folder: &str) {
        if let Some(Dialog::Prompt(prompt)) = &mut self.open {
            prompt.go_to(folder, self.lang, &*self.files);
        }
    }

    /// A click on a line of the open panel.
    pub(crate) fn choose(&mut self, line: usize) {
        match &mut self.open {
            Some(Dialog::Library(browser)) => browser.select(line, &*self.files),
            Some(Dialog::Prompt(prompt)) => prompt.choose(line),
            Some(Dialog::Notes(form)) => form.select(line),
            _ => {}
        }
    }

    /// Gives a key to the open dialog. One that comes to a decision is closed.
    pub(crate) fn press(&mut self, key: Key, life: &Life) -> Result<Option<Decision>, Problem> {
        self.answered = None;
        if key == Key::Ctrl('v') && self.takes_text() {
            return Ok(Some(Decision::Paste));
        }
        if key == Key::Escape {
            self.close();
        }
        // The dialog stays open only if it is put back.
        let Some(dialog) = self.open.take() else { return Ok(None) };
        match dialog {
            Dialog::Report(report) => {
                let scroll =
                    movement(key).map(|by| report.scroll.saturating_add_signed(by).min(report.lines.len()));
                self.open = scroll.map(|scroll| Dialog::Report(Report { scroll, ..report }));
            }
            Dialog::Explanation(cell) => self.open = movement(key).map(|_| Dialog::Explanation(cell)),
            Dialog::Notes(mut form) => {
                if let Some(decision) = form.press(key) {
                    return Ok(Some(decision));
                }
                self.open = Some(Dialog::Notes(form));
            }
            Dialog::Confirm(risk) => match key {
                Key::Char('y' | 'Y' | 'o' | 'O') => return Ok(Some(Decision::Accept(risk))),
                Key::Char('n' | 'N') => self.close(),
                Key::Char('s' | 'S') if risk.loss() != Loss::File => {
                    self.postponed = Some(risk);
                    return Ok(Some(Decision::SaveFirst));
                }
                _ => self.confirm(risk),
            },
            Dialog::Prompt(mut prompt) => {
                if prompt.is_answered_by(key) {
                    let decision = prompt.read(life, &*self.files);
                    self.answered = Some(prompt);
                    return decision;
                }
                prompt.press(key, self.lang, &*self.files);
                self.open = Some(Dialog::Prompt(prompt));
            }
            Dialog::Library(mut browser) => {
                if let Some(decision) = browser.press(key, self.lang, &*self.files)? {
                    return Ok(Some(decision));
                }
                self.open = Some(Dialog::Library(browser));
            }
        }
        Ok(None)
    }

    /// What the last key asked for cannot be done. If it answered a prompt, that opens again.
    pub(crate) fn refuse(&mut self, problem: Problem) {
        if let Some(prompt) = self.answered.take() {
            self.open = Some(Dialog::Prompt(prompt));
        }
        self.complain(problem);
    }
}
