//! `life grade`: marks Python submissions, for a whole class or for one pupil.

mod example;
mod hints;
mod marks;
mod pupil;
mod saving;
mod teacher;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, Command, ValueHint};
use life_core::{BigUint, Lang, Text, text, tr};
use life_native::arguments::{Given, Valued, Verbatim};
use life_workbench::{Problem, values};
use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};

use self::marks::Marks;
use super::arguments::{DEFAULT_TIMEOUT, TIMEOUT, json_flag};
use super::subcommand::{Outcome, Subcommand};
use crate::console::{Console, OnStop, Progress};
use crate::ending::Ending;
use crate::grading::{self, Marked, Python, Submission, Syllabus};
use crate::output::Output;

const PATHS: Verbatim<PathBuf> = Verbatim::new("paths");
const CSV: Verbatim<PathBuf> = Verbatim::new("csv");
const REPORT: Verbatim<PathBuf> = Verbatim::new("report");
const PYTHON: Verbatim<OsString> = Verbatim::new("python");
const NAME: Valued<Vec<(&str, String)>> = Valued { name: "name", parse: renamings };
const WITHOUT: Valued<Vec<&str>> = Valued { name: "without", parse: roles };

pub(super) struct Grade {
    paths: Vec<PathBuf>,
    syllabus: Syllabus,
    python: Option<OsString>,
    timeout: Duration,
    csv: Option<(PathBuf, Output)>,
    reports: Option<PathBuf>,
}

impl Subcommand for Grade {
    type Report = Marks;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let paths = t(
            "A .py file, one pupil's folder, or a folder of those",
            "Un fichier .py, le dossier d'un élève, ou un dossier qui en contient",
        );
        let csv = t("Saves the marks, for a spreadsheet", "Enregistre les notes, pour un tableur");
        let report = t("Saves a report for each pupil", "Enregistre un compte rendu par élève");
        let name = t(
            "Your name for a function, as in generation_suivante=step; repeatable",
            "Votre nom pour une fonction, comme generation_suivante=etape ; répétable",
        );
        let without = t(
            "Functions that your exercise does not ask for, as in remplir,animation",
            "Les fonctions que votre sujet ne demande pas, comme remplir,animation",
        );
        let python = t("The Python to use (python3)", "Le Python à utiliser (python3)");
        let timeout = t("The most time for one call (5s)", "Le temps maximal d'un appel (5s)");
        let caution = t(
            "Submissions run with your rights: this is no sandbox.",
            "Les copies s'exécutent avec vos droits : ce n'est pas un bac à sable.",
        );
        command
            .about(t(
                "Marks Python submissions, function by function",
                "Corrige des copies en Python, fonction par fonction",
            ))
            .after_help(caution)
            .args([
                PATHS
                    .define(t("PATH", "CHEMIN"), paths)
                    .value_hint(ValueHint::AnyPath)
                    .num_args(1..)
                    .required(true),
                CSV.define_file(t("FILE", "FICHIER"), csv).long(CSV.name),
                REPORT.define(t("DIR", "DOSSIER"), report).value_hint(ValueHint::DirPath).long(REPORT.name),
                NAME.define(t("USUAL=YOURS", "USUEL=VÔTRE"), name).action(ArgAction::Append),
                WITHOUT.define(t("NAMES", "NOMS"), without).action(ArgAction::Append),
                PYTHON.define(t("PROGRAM", "PROGRAMME"), python).long(PYTHON.name),
                TIMEOUT.define(t("TIME", "DURÉE"), timeout),
                json_flag(lang),
            ])
    }

    fn read(given: &Given) -> Result<Grade, Problem> {
        let renamed = NAME.read_all(given)?.into_iter().flatten().collect();
        let syllabus = Syllabus { renamed, left_out: WITHOUT.read_all(given)?.concat() };

        let csv = CSV.read(given).map(|path| saving::checked_table(&path).map(|output| (path, output)));
        Ok(Grade {
            paths: PATHS.read_all(given),
            syllabus,
            python: PYTHON.read(given),
            timeout: TIMEOUT.read(given)?.unwrap_or(DEFAULT_TIMEOUT),
            csv: csv.transpose()?,
            reports: REPORT.read(given),
        })
    }

    fn run(self, console: Console) -> Result<Outcome<Marks>, Problem> {
        let Grade { paths, syllabus, python, timeout, csv, reports } = self;
        let outputs: Vec<&Path> =
            csv.iter().map(|(path, _)| path).chain(&reports).map(PathBuf::as_path).collect();
        let (submissions, warnings) = grading::find(&paths, &syllabus, &outputs)?;
        console.warn(&warnings);
        let python = Python::find(python, timeout)?;
        reports.as_deref().map(saving::make_folder).transpose()?;

        let marked = mark_all(&submissions, &syllabus, &python, console)?;
        console.warn(&teacher::warnings(&marked, &syllabus));
        if let Some(folder) = &reports {
            saving::save_reports(folder, &marked, &syllabus, console)?;
        }
        let ending = if marked.iter().all(Marked::is_correct) { Ending::Success } else { Ending::Difference };
        if let Some((_, output)) = &csv {
            output.copy_from(&mut &saving::table(&marked, &syllabus, console.lang)?[..], console)?;
            if output.reaches_stdout() {
                return Ok(Outcome::unreported(ending));
            }
        }
        Ok(Outcome { report: Some(Marks::new(marked, syllabus)), ending })
    }
}

fn mark_all(
    submissions: &[Submission],
    syllabus: &Syllabus,
    python: &Python,
    console: Console,
) -> Result<Vec<Marked>, Problem> {
    let total = BigUint::from(submissions.len());
    let progress = Progress { unit: console.lang.pick("submissions", "copies"), total: Some(&total) };
    // After Ctrl-C, the processes and the scratch copies are still to be removed.
    console.watched(OnStop::Finish, Some(progress), |watch| {
        let mark = |submission| {
            let marked = grading::mark(submission, syllabus, python, watch);
            watch.add_progress(&1u32.into());
            marked
        };
        submissions.par_iter().with_max_len(1).map(mark).collect()
    })
}

fn usual_name(
    typed: &str,
    mut usual: impl Iterator<Item = &'static str> + Clone,
) -> Result<&'static str, Problem> {
    let names = usual.clone().collect::<Vec<_>>().join(", ");
    let expected = || Text::new(|lang| tr!(lang, "one of: {names}", "l'un de ces choix : {names}"));
    usual.find(|name| *name == typed.trim()).ok_or_else(|| values::invalid(typed, expected()))
}

fn roles(value: &str) -> Result<Vec<&'static str>, Problem> {
    value.split(',').map(|name| usual_name(name, Syllabus::usual_role_names())).collect()
}

fn renamings(value: &str) -> Result<Vec<(&'static str, String)>, Problem> {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let renaming = |pair: &str| match pair.split_once('=') {
        Some((usual, own)) if is_name(own.trim()) => {
            Ok((usual_name(usual, Syllabus::usual_names())?, own.trim().into()))
        }
        _ => Err(values::invalid(
            pair,
            text!(
                "two names, as in generation_suivante=step",
                "une paire de noms, comme generation_suivante=etape"
            ),
        )),
    };
    value.split(',').map(renaming).collect()
}
