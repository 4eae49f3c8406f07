//! The questions that are answered with a line of text: how each is put, and how its answer is read.

use std::path::Path;

use life_core::{Lang, Life, Rule, Topology, excerpt, text, tr};
use life_formats::Format;

use super::decision::{Decision, Risk};
use super::folder::Purpose;
use crate::edges::Edges;
use crate::host::Files;
use crate::library::Source;
use crate::picture::{self, Subject};
use crate::playback::Trip;
use crate::problem::Problem;
use crate::rules::{NAMED, Named};
use crate::{paths, states, values, wording};

/// An offered path is the answer if none is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Open {
        current: String,
    },
    Save {
        offered: String,
    },
    Picture {
        offered: String,
        subject: Subject,
    },
    Generation,
    /// A name is sought beside the open pattern, and in the end among the known rules.
    Rule {
        pattern: Option<String>,
        known: Vec<Rule>,
    },
    Grid,
    State(Rule),
}

impl Question {
    pub(super) fn purpose(&self) -> Option<Purpose> {
        match self {
            Question::Open { .. } => Some(Purpose::Open),
            Question::Save { .. } => Some(Purpose::Save),
            Question::Picture { .. } => Some(Purpose::Picture),
            Question::Generation | Question::Rule { .. } | Question::Grid | Question::State(_) => None,
        }
    }

    pub(super) fn offered(&self) -> Option<&str> {
        match self {
            Question::Save { offered } | Question::Picture { offered, .. } => Some(offered),
            _ => None,
        }
    }

    /// A path beside which the answer is likely to be.
    pub(super) fn nearby(&self) -> &str {
        match self {
            Question::Open { current } => current,
            _ => self.offered().unwrap_or_default(),
        }
    }

    pub(super) fn title(&self, lang: Lang) -> &'static str {
        match self {
            Question::Open { .. } => lang.pick("Open", "Ouvrir"),
            Question::Save { .. } => lang.pick("Save", "Enregistrer"),
            Question::Picture { subject: Subject::View, .. } => {
                lang.pick("Save a picture of the view", "Enregistrer une image de la vue")
            }
            Question::Picture { subject: Subject::Selection, .. } => {
                lang.pick("Save a picture of the selection", "Enregistrer une image de la sélection")
            }
            Question::Generation => lang.pick("Go to generation", "Aller à la génération"),
            Question::Rule { .. } => lang.pick("Rule", "Règle"),
            Question::Grid => lang.pick("Size and edges", "Taille et bords"),
            Question::State(_) => lang.pick("State to draw", "État à dessiner"),
        }
    }

    pub(super) fn advice(&self, life: &Life, lang: Lang) -> String {
        match self {
            Question::Open { .. } => tr!(
                lang,
                "A file or a library name. Tab completes.",
                "Un fichier ou un nom de la bibliothèque. Tab complète."
            ),
            Question::Save { offered } => tr!(
                lang,
                "A .rle, .cells or .mc file; by default {offered}. Tab completes.",
                "Un fichier .rle, .cells ou .mc ; par défaut {offered}. Tab complète."
            ),
            Question::Picture { offered, .. } => tr!(
                lang,
                "A .png file, or .gif for an animation; by default {offered}.",
                "Un fichier .png, ou .gif pour une animation ; par défaut {offered}."
            ),
            Question::Generation => {
                tr!(lang, "A number, or +N or -N from here.", "Un nombre, ou +N ou -N à partir d'ici.")
            }
            Question::Rule { .. } => tr!(
                lang,
                "A name, or a notation such as B36/S23, B2/S34H, 345/2/4 or R2,C0,S6-9,B7-8. It is now {}.",
                "Un nom, ou une notation comme B36/S23, B2/S34H, 345/2/4 ou R2,C0,S6-9,B7-8. Actuellement : {}.",
                excerpt(&life.full_rule().to_string())
            ),
            Question::State(rule) => tr!(
                lang,
                "A name, or a number from 0 to {}.",
                "Un nom, ou un nombre de 0 à {}.",
                rule.state_count() - 1
            ),
            Question::Grid => tr!(
                lang,
                "Edges, a size, or both. It is now {}.",
                "Un type de bords, une taille ou les deux. Actuellement : {}.",
                wording::topology(life.topology(), lang)
            ),
        }
    }

    /// The answers to offer, where they are not files.
    pub(super) fn examples(&self, lang: Lang) -> Vec<String> {
        let examples: &[&str] = match self {
            Question::Rule { .. } => &NAMED.each_ref().map(|named| named.name(lang)),
            Question::Grid => &[
                lang.pick("plane", "plan"),
                lang.pick("torus", "tore"),
                lang.pick("bounded", "bords morts"),
                lang.pick("torus 20x20", "tore 20x20"),
                lang.pick("torus 50x50", "tore 50x50"),
                lang.pick("torus 200x200", "tore 200x200"),
                lang.pick("bounded 50x50", "bords morts 50x50"),
                lang.pick("Klein bottle 50x50", "bouteille de Klein 50x50"),
            ],
            Question::State(rule) => {
                return states::all(rule).map(|state| states::line(rule, state, lang)).collect();
            }
            Question::Generation => &["0", "100", "1000", "1e6", "+10"],
            Question::Open { .. } | Question::Save { .. } | Question::Picture { .. } => &[],
        };
        examples.iter().map(|&example| example.into()).collect()
    }

    /// What an answer asks for.
    pub(super) fn read(&self, answer: &str, life: &Life, files: &dyn Files) -> Result<Decision, Problem> {
        // A wrong extension is refused before the user is asked about replacing the file.
        let with_extension = |usual: &str| match paths::extension(answer) {
            Some(_) => files.expand(answer),
            None => files.expand(answer) + usual,
        };
        Ok(match self {
            Question::Save { .. } => {
                let path = with_extension(".rle");
                Format::from_path(&path)?;
                Decision::Ask(Risk::Save(path))
            }
            Question::Picture { subject, .. } => {
                let path = with_extension(".png");
                picture::format(Path::new(&path))?;
                Decision::Ask(Risk::SavePicture(path, *subject))
            }
            // Standard input is the keyboard by now.
            Question::Open { .. } if answer == paths::NAMELESS => {
                return Err(values::invalid(answer, text!("a file", "un fichier")));
            }
            Question::Open { .. } => Decision::Ask(Risk::Open(Source::Path(files.expand(answer)))),
            Question::Generation => Decision::Travel(trip(answer)?),
            Question::Rule { pattern, known } => {
                let (spelling, suffix) = answer.split_once(':').unzip();
                let rule = rule(spelling.unwrap_or(answer).trim(), pattern.as_deref(), known, files)?;
                Decision::Reshape(rule, suffix.map_or(Ok(life.topology()), str::parse)?)
            }
            Question::State(rule) => Decision::DrawWith(states::read(answer, rule)?),
            Question::Grid => Decision::Reshape(life.full_rule().clone(), grid(answer, life)?),
        })
    }
}

fn rule(spelling: &str, pattern: Option<&str>, known: &[Rule], files: &dyn Files) -> Result<Rule, Problem> {
    if let Some(named) = Named::called(spelling) {
        return Ok(named.rule());
    }
    let namesake = || known.iter().find(|rule| rule.to_string() == spelling).cloned();
    files.rule(spelling, pattern).or_else(|problem| namesake().ok_or(problem))
}

fn trip(answer: &str) -> Result<Trip, Problem> {
    Ok(match answer.split_at_checked(1) {
        Some(("+", count)) => Trip::Forward(values::generations(count)?),
        Some(("-", count)) => Trip::Back(values::generations(count)?),
        _ => Trip::To(values::generations(answer)?),
    })
}

/// Such as `plane`, `torus`, `80x40`, `bounded 80x40`, or one of Golly's suffixes.
fn grid(answer: &str, life: &Life) -> Result<Topology, Problem> {
    const STEMS: [(&str, Edges); 9] = [
        ("projecti", Edges::CrossSurface),
        ("cross", Edges::CrossSurface),
        ("klein", Edges::KleinBottle),
        ("sph", Edges::Sphere),
        ("plan", Edges::Plane),
        ("tor", Edges::Torus),
        ("reli", Edges::Torus),
        ("bounded", Edges::Bounded),
        ("bor", Edges::Bounded),
    ];
    let lower = answer.to_lowercase();
    let named = STEMS.iter().find(|(stem, _)| lower.contains(stem)).map(|&(_, edges)| edges);
    if named.is_none() && !lower.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(answer.trim_start_matches(':').parse()?);
    }
    let (width, height) = match lower.trim_matches(|c: char| !c.is_ascii_digit()) {
        "" => Edges::size_for(life),
        size => values::size(size)?,
    };
    let kept = Edges::of(life.topology()).filter(|&edges| edges == Edges::Bounded).unwrap_or(Edges::Torus);
    Ok(named.unwrap_or(kept).topology(width, height)?)
}
