//! The questions that are answered with a line of text: how each is put, and how its answer is read.

use std::path::Path;

use life_core::{Lang, Life, Topology, TopologyKind, text, tr};
use life_formats::Format;

use super::decision::{Decision, Risk};
use crate::edges::Edges;
use crate::host::Files;
use crate::library::Source;
use crate::playback::Trip;
use crate::problem::Problem;
use crate::{values, wording};

/// For edges that are named on the plane, with no size.
const DEFAULT_SIZE: (u32, u32) = (100, 100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Open,
    /// With the path to use if none is typed.
    Save(String),
    Generation,
    Rule,
    Grid,
}

impl Question {
    pub(crate) fn save(last_path: Option<&str>, lang: Lang) -> Question {
        Question::Save(last_path.unwrap_or(lang.pick("pattern.rle", "motif.rle")).into())
    }

    pub(super) fn is_for_a_path(&self) -> bool {
        matches!(self, Question::Open | Question::Save(_))
    }

    pub(super) fn title(&self, lang: Lang) -> &'static str {
        match self {
            Question::Open => lang.pick("Open", "Ouvrir"),
            Question::Save(_) => lang.pick("Save", "Enregistrer"),
            Question::Generation => lang.pick("Go to generation", "Aller à la génération"),
            Question::Rule => lang.pick("Rule", "Règle"),
            Question::Grid => lang.pick("Size and edges", "Taille et bords"),
        }
    }

    pub(super) fn advice(&self, life: &Life, lang: Lang) -> String {
        match self {
            Question::Open => tr!(
                lang,
                "A file or a library name. Tab completes.",
                "Un fichier ou un nom de la bibliothèque. Tab complète."
            ),
            Question::Save(default) => tr!(
                lang,
                "A .rle, .cells or .mc file; by default {default}. Tab completes.",
                "Un fichier .rle, .cells ou .mc ; par défaut {default}. Tab complète."
            ),
            Question::Generation => {
                tr!(lang, "A number, or +N or -N from here.", "Un nombre, ou +N ou -N à partir d'ici.")
            }
            Question::Rule => tr!(
                lang,
                "A name, or counts as in B36/S23. It is now {}.",
                "Un nom, ou des nombres comme B36/S23. Actuellement : {}.",
                life.rule()
            ),
            Question::Grid => tr!(
                lang,
                "Edges, a size, or both. It is now {}.",
                "Des bords, une taille, ou les deux. Actuellement : {}.",
                wording::topology(life.topology(), lang)
            ),
        }
    }

    /// The answers to offer, once `typed` has been.
    pub(super) fn suggestions(&self, typed: &str, lang: Lang, files: &dyn Files) -> Vec<String> {
        let examples: &[&str] = match self {
            Question::Open | Question::Save(_) => return files.completions(typed),
            Question::Generation => &["0", "100", "1000", "1e6", "+10"],
            Question::Rule => {
                &["Life", "HighLife", "Seeds", "Day & Night", "Maze", "Replicator", "Life without death"]
            }
            Question::Grid => &[
                lang.pick("plane", "plan"),
                lang.pick("torus", "tore"),
                lang.pick("bounded", "bords morts"),
                lang.pick("torus 20x20", "tore 20x20"),
                lang.pick("torus 50x50", "tore 50x50"),
                lang.pick("torus 200x200", "tore 200x200"),
                lang.pick("bounded 50x50", "bords morts 50x50"),
                "K50*,50",
            ],
        };
        examples.iter().map(|&example| example.into()).collect()
    }

    /// What an answer asks for. An empty one may ask for nothing.
    pub(super) fn read(
        &self,
        answer: &str,
        life: &Life,
        files: &dyn Files,
    ) -> Result<Option<Decision>, Problem> {
        Ok(Some(match (self, answer) {
            (Question::Save(default), "") => save(default, files)?,
            (_, "") => return Ok(None),
            (Question::Save(_), _) => save(answer, files)?,
            // Standard input is the keyboard by now.
            (Question::Open, "-") => return Err(values::invalid(answer, text!("a file", "un fichier"))),
            (Question::Open, _) => Decision::Ask(Risk::Open(Source::Path(files.expand(answer)))),
            (Question::Generation, _) => Decision::Travel(trip(answer)?),
            (Question::Rule, _) => {
                let (rule, topology) = values::rule(answer)?;
                Decision::Reshape(rule, topology.unwrap_or(life.topology()))
            }
            (Question::Grid, _) => Decision::Reshape(life.rule().clone(), grid(answer, life.topology())?),
        }))
    }
}

fn save(answer: &str, files: &dyn Files) -> Result<Decision, Problem> {
    let mut path = files.expand(answer);
    if Path::new(answer).extension().is_none() {
        path += ".rle";
    }
    // A wrong extension is refused before the user is asked about replacing the file.
    Format::from_path(&path)?;
    Ok(Decision::Ask(Risk::Save(path)))
}

fn trip(answer: &str) -> Result<Trip, Problem> {
    Ok(match answer.split_at_checked(1) {
        Some(("+", count)) => Trip::Forward(values::generations(count)?),
        Some(("-", count)) => Trip::Back(values::generations(count)?),
        _ => Trip::To(values::generations(answer)?),
    })
}

/// Such as `plane`, `torus`, `80x40`, `bounded 80x40`, or one of Golly's suffixes.
fn grid(answer: &str, current: Topology) -> Result<Topology, Problem> {
    const STEMS: [(&str, Edges); 4] = [
        ("plan", Edges::Plane),
        ("tor", Edges::Torus),
        ("bounded", Edges::Bounded),
        ("bord", Edges::Bounded),
    ];
    let lower = answer.to_lowercase();
    let named = STEMS.iter().find(|(stem, _)| lower.contains(stem)).map(|&(_, edges)| edges);
    if named.is_none() && !lower.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(answer.trim_start_matches(':').parse()?);
    }
    let (width, height) = match lower.trim_matches(|c: char| !c.is_ascii_digit()) {
        "" => current.size().unwrap_or(DEFAULT_SIZE),
        size => values::size(size)?,
    };
    let kept = if current.kind() == TopologyKind::Bounded { Edges::Bounded } else { Edges::Torus };
    Ok(named.unwrap_or(kept).topology(width, height)?)
}
