//! `life run`: advances without animation.

mod results;
mod summary;

use std::path::PathBuf;

use clap::Command;
use life_core::{BigUint, Lang, Life, Watch, text};
use life_formats::Format;
use life_native::arguments::{Given, Valued, Verbatim};
use life_native::options::WorldOptions;
use life_workbench::{Problem, World, values};

use self::results::{Results, Table};
use self::summary::Summary;
use super::arguments::{JSON, OUTPUT, TO, json_flag, output_option};
use super::subcommand::{Outcome, Subcommand};
use super::work;
use crate::console::{Console, OnStop};
use crate::ending::Ending;
use crate::output::Output;
use crate::signals;

const CSV: Verbatim<PathBuf> = Verbatim::new("csv");
const EVERY: Valued<BigUint> = Valued { name: "every", parse: values::positive };

const MAX_CSV_ROWS: u32 = 10_000_000;

pub(super) struct Run {
    world: WorldOptions,
    generations: BigUint,
    /// The generations between two rows of the table.
    every: BigUint,
    results: Results,
    /// A summary in words is not mixed in with a printed world or table.
    wants_summary: bool,
}

impl Subcommand for Run {
    type Report = Summary;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let to = t("Prints the world, or sets the format of -o", "Affiche le monde, ou fixe le format de -o");
        let output = t(
            "Saves the world, also after Ctrl-C; the extension gives the format",
            "Enregistre le monde, même après Ctrl-C ; l'extension donne le format",
        );
        let csv = t(
            "Writes the population by generation; - prints it",
            "Écrit la population par génération ; - l'affiche",
        );
        let every = t(
            "The generations between two rows of --csv",
            "Le nombre de générations entre deux lignes de --csv",
        );
        command
            .about(t(
                "Advances a world without animation, then reports, prints or saves it",
                "Fait avancer un monde sans animation, puis le résume, l'affiche ou l'enregistre",
            ))
            .args([
                json_flag(lang),
                TO.define(lang, "FORMAT", to),
                output_option(lang, output),
                CSV.define_file(t("FILE", "FICHIER"), csv).long(CSV.name),
                EVERY.define("K", every).requires(CSV.name),
            ])
            .args(WorldOptions::arguments(lang))
    }

    fn read(given: &Given) -> Result<Run, Problem> {
        let world = WorldOptions::read(given)?;
        let results = Results {
            world: world_output(given)?,
            table: CSV.read(given).map(|path| Output::new(&path)).transpose()?.map(Table::new),
        };
        let json = JSON.read(given);
        if results.outputs().filter(|output| output.is_printed()).count() + usize::from(json) > 1 {
            return Err(text!(
                "only one of --json, --to and --csv - can be printed: save the others to files",
                "un seul de --json, --to et --csv - peut être affiché : enregistrez les autres dans des fichiers"
            )
            .into());
        }
        results.check_places(world.pattern.as_deref())?;

        let generations = world.generations.clone().unwrap_or_default();
        let every = EVERY.read(given)?.unwrap_or(BigUint::from(1u32));
        if results.table.is_some() && &generations / &every > MAX_CSV_ROWS.into() {
            return Err(text!(
                "--csv would have over {MAX_CSV_ROWS} rows: thin them out with --every",
                "--csv aurait plus de {MAX_CSV_ROWS} lignes : espacez-les avec --every"
            )
            .into());
        }
        let wants_summary = json || !results.outputs().any(Output::reaches_stdout);
        Ok(Run { world, generations, every, results, wants_summary })
    }

    fn run(mut self, console: Console) -> Result<Outcome<Summary>, Problem> {
        let mut world = work::starting_world(&self.world, console)?;
        let (advanced, files_written) = signals::deferred(|| {
            let advanced = self.advance(&mut world, console);
            // Files come first, since a stream may never be read.
            let files_written = self.results.write(|output| output.file().is_some(), &world, console);
            (advanced, files_written)
        });
        signals::obey_soon();
        // What was computed before a stop is saved, but not printed as if it were the answer.
        let is_due = |output: &Output| output.file().is_none() && (advanced.is_ok() || !output.is_printed());
        let streams_written = self.results.write(is_due, &world, console);
        let all_written = files_written && streams_written;

        let ending = match advanced {
            Ok(()) if all_written => Ending::Success,
            Ok(()) => Ending::Failure,
            Err(problem) if problem.is_interruption() => Ending::Interrupted,
            Err(problem) => return Err(problem),
        };
        Ok(Outcome { report: (self.wants_summary && all_written).then(|| Summary::of(&world)), ending })
    }
}

impl Run {
    fn advance(&mut self, world: &mut World, console: Console) -> Result<(), Problem> {
        let progress = work::in_generations(Some(&self.generations), console.lang);
        let advanced =
            console.watched(OnStop::Finish, Some(progress), |watch| match &mut self.results.table {
                Some(table) => tabulate(&mut world.life, &self.generations, &self.every, table, watch),
                None => Ok(world.life.advance_watched(&self.generations, watch)?),
            });
        if self.results.world.is_some() {
            // A clone has no engine, whose memory the writer may need.
            world.life = world.life.clone();
        }
        advanced.map_err(|problem| work::stopped(problem, world, console))
    }
}

/// Where the world goes, and in what format, if `-o` or `--to` asks for it.
fn world_output(given: &Given) -> Result<Option<(Output, Format)>, Problem> {
    let output = OUTPUT.read(given).map(|path| Output::new(&path)).transpose()?;
    Ok(match (output, TO.read(given)?) {
        (output, Some(format)) => Some((output.unwrap_or(Output::Printed), format)),
        (Some(output), None) => {
            let format = output.format()?;
            Some((output, format))
        }
        (None, None) => None,
    })
}

fn tabulate(
    life: &mut Life,
    generations: &BigUint,
    every: &BigUint,
    table: &mut Table,
    watch: &Watch,
) -> Result<(), Problem> {
    let end = life.generation() + generations;
    table.add_heading()?;
    table.add_row(life)?;
    while *life.generation() < end {
        life.advance_watched(every.min(&(&end - life.generation())), watch)?;
        table.add_row(life)?;
    }
    Ok(())
}
