//! `life check`: says whether one grid follows from another, or whether a program is right, and if not, why.

mod comparison;
mod drawing;
mod grids;
mod marks;
mod program;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Command;
use life_core::{Lang, text};
use life_native::arguments::{Choice, Given, Valued, Verbatim};
use life_native::options::{self, CELLS, INSERT, PATTERN, RANDOM, SEED, SIZE, SOUP, SYMMETRY, WorldOptions};
use life_workbench::{Problem, values};

use self::grids::Grids;
use self::marks::Marks;
use self::program::Program;
use super::arguments::{DEFAULT_TIMEOUT, TIMEOUT, json_flag};
use super::subcommand::{Outcome, Subcommand};
use crate::console::Console;
use crate::ending::Ending;
use crate::trial::{STYLES, Style};

const AFTER: Verbatim<PathBuf> = Verbatim::new("after");
const PROGRAM: Verbatim<OsString> = Verbatim::new("program");
const GENERATIONS: Valued<u64> = Valued { name: options::GENERATIONS.name, parse: values::count };
const STYLE: Choice<Style> = Choice { name: "style", choices: || STYLES.into() };

pub(super) enum Check {
    Grids(Grids),
    Program(Program),
}

impl Subcommand for Check {
    type Report = Marks;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let before = t(
            "A grid; a torus unless --topology says otherwise",
            "Une grille ; un tore sauf si --topology en décide autrement",
        );
        let program = t(
            "A program that reads a grid on standard input and prints the next generation",
            "Un programme qui lit une grille sur l'entrée standard et affiche la génération suivante",
        );
        let program = PROGRAM.define(t("PROGRAM", "PROGRAMME"), program).num_args(1..).last(true);
        let generations =
            t("The generations between the two (1)", "Le nombre de générations entre les deux (1)");
        let style = t("How grids are sent to the program", "La façon d'envoyer les grilles au programme");
        let timeout =
            t("The program's time for each grid (5s)", "Le temps accordé au programme par grille (5s)");
        let left_out = [
            PATTERN.name,
            RANDOM.name,
            SEED.name,
            SOUP.name,
            SYMMETRY.name,
            CELLS.name,
            INSERT.name,
            GENERATIONS.name,
        ];
        command
            .about(t(
                "Checks that AFTER follows from BEFORE, or tests a whole program",
                "Vérifie que APRÈS découle de AVANT, ou teste un programme entier",
            ))
            .args([
                PATTERN.define_file(t("BEFORE", "AVANT"), before),
                AFTER.define_file(t("AFTER", "APRÈS"), t("Your answer", "Votre réponse")),
                program.conflicts_with_all([PATTERN.name, SIZE.name]),
                GENERATIONS.define("N", generations).short('g'),
                STYLE.define(lang, "STYLE", style),
                TIMEOUT.define(t("TIME", "DURÉE"), timeout),
                json_flag(lang),
            ])
            .args(
                WorldOptions::arguments(lang)
                    .into_iter()
                    .filter(|arg| !left_out.contains(&arg.get_id().as_str())),
            )
    }

    fn read(given: &Given) -> Result<Check, Problem> {
        let world = WorldOptions::read(given)?;
        let generations = GENERATIONS.read(given)?.unwrap_or(1);
        let command = PROGRAM.read_all(given);
        if !command.is_empty() {
            let style = STYLE.read(given)?.unwrap_or_default();
            let timeout = TIMEOUT.read(given)?.unwrap_or(DEFAULT_TIMEOUT);
            return Ok(Check::Program(Program { command, style, timeout, generations, world }));
        }
        let files = [PATTERN.read(given), AFTER.read(given)];
        if let Some(advice) = files.iter().flatten().find_map(|file| program::advice_for_a_module(file)) {
            return Err(advice.into());
        }
        match files {
            [Some(before), Some(after)] if before.is_file() || !is_source_code(&after) => {
                Ok(Check::Grids(Grids { before, after, generations, world }))
            }
            _ => Err(text!(
                "give two grids, BEFORE and AFTER, or a program after --, as in: life check -- python3 my_life.py. For Python modules, see life grade",
                "donnez deux grilles, AVANT et APRÈS, ou un programme après --, comme : life check -- python3 ma_vie.py. Pour des modules Python, voyez life grade"
            )
            .into()),
        }
    }

    fn run(self, console: Console) -> Result<Outcome<Marks>, Problem> {
        let marks = match self {
            Check::Grids(grids) => Marks::of_grids(grids.compare(console)?),
            Check::Program(program) => Marks::of_program(program.judge(console)?),
        };
        let ending = if marks.is_correct() { Ending::Success } else { Ending::Difference };
        Ok(Outcome { report: Some(marks), ending })
    }
}

/// `life check python3 my_life.py` has lost its `--`.
fn is_source_code(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["py", "js", "java", "ml", "rb", "sh"].iter().any(|&source| extension == source)
}
