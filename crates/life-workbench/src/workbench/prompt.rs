//! Asks for a line of text: a path, a generation, a rule or a grid.

use std::path::{Path, is_separator};

use life_core::{Lang, Topology, printable, text, tr};

use super::dialog::{Dialog, Loss, Panel, cancel, movement, type_into};
use super::{Key, Workbench};
use crate::host::{Files, Occupant};
use crate::playback::{Request, Trip};
use crate::{Edges, Problem, values, wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Open,
    Save,
    Generation,
    Rule,
    Grid,
}

pub(super) struct Prompt {
    question: Question,
    text: String,
    /// The answer if nothing is typed.
    default: String,
    suggestions: Vec<String>,
    selected: Option<usize>,
    pub(super) error: Vec<String>,
}

impl Prompt {
    fn suggest(&mut self, lang: Lang, files: &dyn Files) {
        let examples: &[&str] = match self.question {
            Question::Open | Question::Save => &[],
            Question::Generation => &["0", "100", "1000", "1e6", "+10"],
            Question::Rule => {
                &["Life", "HighLife", "Seeds", "Day & Night", "Maze", "Replicator", "Life without death"]
            }
            Question::Grid => lang.pick(
                &[
                    "plane",
                    "torus",
                    "bounded",
                    "torus 20x20",
                    "torus 50x50",
                    "torus 200x200",
                    "bounded 50x50",
                    "K50*,50",
                ],
                &[
                    "plan",
                    "tore",
                    "bords morts",
                    "tore 20x20",
                    "tore 50x50",
                    "tore 200x200",
                    "bords morts 50x50",
                    "K50*,50",
                ],
            ),
        };
        self.suggestions = if examples.is_empty() {
            files.completions(&self.text)
        } else {
            examples.iter().map(|&it| it.into()).collect()
        };
        (self.selected, self.error) = (None, Vec::new());
    }

    pub(super) fn choose(&mut self, line: usize) {
        let Some(suggestion) = self.suggestions.get(line).filter(|_| self.error.is_empty()) else { return };
        (self.text, self.selected) = (suggestion.clone(), Some(line));
    }

    /// Extends a path as far as its completions agree.
    fn complete(&mut self, files: &dyn Files) {
        let matches = files.completions(&self.text);
        let Some(first) = matches.first() else { return };
        let ends = first.char_indices().map(|(at, c)| at + c.len_utf8());
        let shared =
            ends.take_while(|&end| matches.iter().all(|other| other.starts_with(&first[..end]))).last();
        self.text = first[..shared.unwrap_or(0)].into();
    }

    pub(super) fn panel(&self, lang: Lang) -> Panel {
        let default = &self.default;
        let (title, note) = match self.question {
            Question::Open => (
                tr!(lang, "Open", "Ouvrir"),
                tr!(
                    lang,
                    "A file or a library name. Tab completes.",
                    "Un fichier ou un nom de la bibliothèque. Tab complète."
                ),
            ),
            Question::Save => (
                tr!(lang, "Save", "Enregistrer"),
                tr!(
                    lang,
                    "A .rle, .cells or .mc file; by default {default}. Tab completes.",
                    "Un fichier .rle, .cells ou .mc ; par défaut {default}. Tab complète."
                ),
            ),
            Question::Generation => (
                tr!(lang, "Go to generation", "Aller à la génération"),
                tr!(lang, "A number, or +N or -N from here.", "Un nombre, ou +N ou -N à partir d'ici."),
            ),
            Question::Rule => (
                tr!(lang, "Rule", "Règle"),
                tr!(
                    lang,
                    "A name, or counts as in B36/S23. It is now {default}.",
                    "Un nom, ou des nombres comme B36/S23. Actuellement : {default}."
                ),
            ),
            Question::Grid => (
                tr!(lang, "Size and edges", "Taille et bords"),
                tr!(
                    lang,
                    "Edges, a size, or both. It is now {default}.",
                    "Des bords, une taille, ou les deux. Actuellement : {default}."
                ),
            ),
        };
        let is_error = !self.error.is_empty();
        Panel {
            title,
            input: Some(self.text.clone()),
            notes: if is_error { self.error.clone() } else { vec![note] },
            is_error,
            lines: self.suggestions.iter().filter(|_| !is_error).map(|line| printable(line)).collect(),
            selected: self.selected,
            buttons: vec![(tr!(lang, "Enter: OK", "Entrée : valider"), Key::Enter), cancel(lang)],
            ..Panel::default()
        }
    }
}

/// Such as `plane`, `torus`, `80x40`, `bounded 80x40`, or one of Golly's suffixes.
fn grid(answer: &str, current: Topology) -> Result<Topology, Problem> {
    let lower = answer.to_lowercase();
    let names = [
        ("plan", Edges::Plane),
        ("tor", Edges::Torus),
        ("bounded", Edges::Bounded),
        ("bord", Edges::Bounded),
    ];
    let edges = names.iter().find(|(name, _)| lower.contains(name)).map(|pair| pair.1);
    let size = lower.trim_matches(|c: char| !c.is_ascii_digit());
    if edges.is_none() && !lower.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(answer.trim_start_matches(':').parse()?);
    }
    let (width, height) =
        if size.is_empty() { current.size().unwrap_or((100, 100)) } else { values::size(size)? };
    let same = if current.name() == "bounded" { Edges::Bounded } else { Edges::Torus };
    Ok(edges.unwrap_or(same).topology(width, height)?)
}

impl Workbench {
    pub(super) fn ask(&mut self, question: Question) {
        let default = match question {
            Question::Save => {
                self.saved_path.clone().unwrap_or_else(|| tr!(self.setup.lang, "pattern.rle", "motif.rle"))
            }
            Question::Rule => self.life().rule().to_string(),
            Question::Grid => wording::topology(self.life().topology(), self.setup.lang),
            Question::Open | Question::Generation => String::new(),
        };
        let mut prompt = Prompt {
            question,
            text: String::new(),
            default,
            suggestions: Vec::new(),
            selected: None,
            error: Vec::new(),
        };
        prompt.suggest(self.setup.lang, &*self.host.files);
        self.dialog = Some(Dialog::Prompt(prompt));
    }

    pub(super) fn press_in_prompt(&mut self, mut prompt: Prompt, key: Key) -> Result<(), Problem> {
        let is_path = matches!(prompt.question, Question::Open | Question::Save);
        let mut outcome = Ok(());
        if key == Key::Enter && !(is_path && prompt.text.ends_with(is_separator)) {
            let answer = match prompt.text.trim() {
                "" if prompt.question == Question::Save => &prompt.default,
                "" => return Ok(()),
                text => text,
            };
            outcome = self.answer(prompt.question, answer);
            if outcome.is_ok() {
                return outcome;
            }
        } else if let Some(by) = movement(key) {
            let last = prompt.suggestions.len().saturating_sub(1);
            prompt.choose(prompt.selected.map_or(0, |line| line.saturating_add_signed(by).min(last)));
        } else {
            if !type_into(&mut prompt.text, key) && key == Key::Tab && is_path {
                prompt.complete(&*self.host.files);
            }
            prompt.suggest(self.setup.lang, &*self.host.files);
        }
        self.dialog = Some(Dialog::Prompt(prompt));
        outcome
    }

    fn answer(&mut self, question: Question, answer: &str) -> Result<(), Problem> {
        match question {
            // Standard input is the keyboard by now.
            Question::Open if answer == "-" => Err(values::invalid(answer, text!("a file", "un fichier"))),
            Question::Open => self.unless_drawing_is_lost(Loss::Open(self.host.files.expand(answer))),
            Question::Save => {
                let path = self.host.files.expand(answer)
                    + if Path::new(answer).extension().is_none() { ".rle" } else { "" };
                life_formats::Format::from_path(&path)?;
                let occupant = self.host.files.occupant(&path)?;
                if occupant == Occupant::Nothing {
                    return self.save(path, occupant);
                }
                self.dialog = Some(Dialog::Confirm(Loss::Overwrite(path, occupant)));
                Ok(())
            }
            Question::Generation => {
                let request = match answer.split_at_checked(1) {
                    Some(("+", count)) => Request::Travel(Trip::Forward(values::generations(count)?)),
                    Some(("-", count)) => Request::Travel(Trip::Back(values::generations(count)?)),
                    _ => Request::Travel(Trip::To(values::generations(answer)?)),
                };
                self.pause();
                self.simulation.queue(request);
                Ok(())
            }
            Question::Rule => {
                let (rule, topology) = values::rule(answer)?;
                self.reshape(rule, topology.unwrap_or(self.life().topology()))
            }
            Question::Grid => self.reshape(self.life().rule().clone(), grid(answer, self.life().topology())?),
        }
    }
}
