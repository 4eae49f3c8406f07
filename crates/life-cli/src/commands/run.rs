//! `life run`: advances without animation.

use std::io::{BufWriter, Seek, Write};

use clap::{ArgMatches, Command};
use life_core::{BigUint, Lang, Life, Watch, text, tr};
use life_formats::Format;
use life_native::arguments::{option, value};
use life_native::options::{WorldOptions, format, format_option, path_argument};
use life_workbench::{Problem, World, values, wording};
use serde_json::{Value, json};
use tempfile::SpooledTempFile;

use super::{json_flag, output_option};
use crate::console::{Console, OnStop, json_integer};
use crate::output::{self, Output};
use crate::{Ending, Outcome, signals};

const MAX_CSV_ROWS: u32 = 10_000_000;

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let t = |english, french| lang.pick(english, french);
    command
        .about(t(
            "Advances a world without animation, then reports, prints or saves it",
            "Fait avancer un monde sans animation, puis le résume, l'affiche ou l'enregistre",
        ))
        .arg(json_flag(lang))
        .arg(format_option(
            "to",
            t("Prints the world, or sets the format of -o", "Affiche le monde, ou fixe le format de -o"),
        ))
        .arg(output_option(
            lang,
            t(
                "Saves the world, also after Ctrl-C; the extension gives the format",
                "Enregistre le monde, même après Ctrl-C ; l'extension donne le format",
            ),
        ))
        .arg(
            path_argument(
                "csv",
                t("FILE", "FICHIER"),
                t(
                    "Writes the population by generation; - prints it",
                    "Écrit la population par génération ; - l'affiche",
                ),
            )
            .long("csv"),
        )
        .arg(
            option(
                "every",
                "K",
                t(
                    "The generations between two rows of --csv",
                    "Le nombre de générations entre deux lignes de --csv",
                ),
            )
            .requires("csv"),
        )
        .args(WorldOptions::arguments(lang))
}

/// What a run writes, besides its summary.
struct Results {
    world: Option<(Output, Format)>,
    table: Option<Output>,
}

impl Results {
    /// Fails if one of them could not be written, or would take the other's place.
    fn read(matches: &ArgMatches, options: &WorldOptions) -> Result<Results, Problem> {
        let world = match (super::output(matches, "output")?, format(matches, "to")?) {
            (output, Some(format)) => Some((output.unwrap_or(Output::Printed), format)),
            (Some(output), None) => Some(output.format().map(|format| (output, format))?),
            (None, None) => None,
        };
        let results = Results { world, table: super::output(matches, "csv")? };
        let printed = results.outputs().filter(|output| output.is_printed()).count();
        if printed + usize::from(matches.get_flag("json")) > 1 {
            return Err(text!(
                "only one of --json, --to and --csv - can be printed: save the others to files",
                "un seul de --json, --to et --csv - peut être affiché : enregistrez les autres dans des fichiers"
            )
            .into());
        }
        if let (Some((world, _)), Some(table)) = (&results.world, &results.table)
            && world.clashes_with(table)
        {
            return Err(text!(
                "the world and --csv would be written to the same file: give each its own",
                "le monde et --csv seraient écrits dans le même fichier : donnez à chacun le sien"
            )
            .into());
        }
        if results
            .table
            .as_ref()
            .zip(options.pattern.as_deref())
            .is_some_and(|(table, file)| table.replaces(file))
        {
            return Err(text!(
                "--csv would replace the pattern's own file: give the table another name",
                "--csv remplacerait le fichier du motif : donnez un autre nom au tableau"
            )
            .into());
        }
        Ok(results)
    }

    fn outputs(&self) -> impl Iterator<Item = &Output> {
        self.world.iter().map(|(output, _)| output).chain(&self.table)
    }

    /// Writes those that `is_due`. One that fails is reported, and does not cost the other.
    /// Returns whether all went well.
    fn write(
        &self,
        is_due: impl Fn(&Output) -> bool,
        world: &World,
        table: &mut Table,
        console: Console,
    ) -> bool {
        let table = self.table.as_ref().filter(|output| is_due(output)).map(|output| {
            table.rewind()?;
            output.copy_from(table.get_mut(), console)
        });
        let world = self.world.as_ref().filter(|(output, _)| is_due(output)).map(|(output, format)| {
            let document = world.document(&world.life);
            output.write(&document, *format, world.life.settings(), console).map_err(|problem| {
                match output.file().filter(|_| *format != Format::Macrocell) {
                    Some(file) => output::rescue(&document, file, problem),
                    None => problem,
                }
            })
        });
        let problems: Vec<Problem> = table.into_iter().chain(world).filter_map(Result::err).collect();
        problems.iter().for_each(|problem| console.note(&problem.report(console.lang)));
        problems.is_empty()
    }
}

type Table = BufWriter<SpooledTempFile>;

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let options = WorldOptions::read(matches)?;
    let results = Results::read(matches, &options)?;
    let generations = options.generations.clone().unwrap_or_default();
    let every = value(matches, "every", values::positive)?.unwrap_or(BigUint::from(1u32));
    if results.table.is_some() && &generations / &every > MAX_CSV_ROWS.into() {
        return Err(text!(
            "--csv would have over {MAX_CSV_ROWS} rows: thin them out with --every",
            "--csv aurait plus de {MAX_CSV_ROWS} lignes : espacez-les avec --every"
        )
        .into());
    }

    let mut world = super::starting_world(&options, console)?;
    let mut table = BufWriter::new(results.table.as_ref().unwrap_or(&Output::Printed).spool());
    let progress = super::generations(Some(&generations), console.lang);
    let (outcome, files_written) = signals::deferred(|| {
        let outcome = console.watched(OnStop::Finish, progress, |watch| match results.table {
            Some(_) => tabulate(&mut world.life, &generations, &every, &mut table, watch),
            None => Ok(world.life.advance_watched(&generations, watch)?),
        });
        let outcome = outcome.map_err(|problem| super::stopped(problem, &world, console));
        if results.world.is_some() {
            // A clone has no engine, whose memory the writer may need.
            world.life = world.life.clone();
        }
        // Files come first, since a stream may never be read.
        (outcome, results.write(|output| output.file().is_some(), &world, &mut table, console))
    });
    signals::obey_soon();
    // What was computed before a stop is saved, but not printed as if it were the answer.
    let is_due = |output: &Output| output.file().is_none() && (outcome.is_ok() || !output.is_printed());
    let streams_written = results.write(is_due, &world, &mut table, console);
    if !(files_written && streams_written) {
        return outcome.map(|()| Ending::Failure);
    }
    if matches!(outcome, Ok(()) | Err(Problem { interrupted: true, .. })) {
        if matches.get_flag("json") {
            console.print_json(&report(&world))?;
        } else if !results.outputs().any(Output::reaches_stdout) {
            console.print_lines(&summary(&world.life, console.lang))?;
        }
    }
    outcome.map(|()| Ending::Success)
}

fn tabulate(
    life: &mut Life,
    generations: &BigUint,
    every: &BigUint,
    table: &mut Table,
    watch: &Watch,
) -> Result<(), Problem> {
    let end = life.generation() + generations;
    let in_spool = |error| life_formats::Error::from(error).in_file("--csv");
    writeln!(table, "generation,population").map_err(in_spool)?;
    loop {
        writeln!(table, "{},{}", life.generation(), life.population()).map_err(in_spool)?;
        if *life.generation() == end {
            return Ok(());
        }
        life.advance_watched(every.min(&(&end - life.generation())), watch)?;
    }
}

fn report(World { life, soup, .. }: &World) -> Value {
    let topology = life.topology();
    let bounds = life.bounds().map(|live| {
        json!({"x": json_integer(live.x), "y": json_integer(live.y), "width": json_integer(live.width), "height": json_integer(live.height)})
    });
    json!({
        "generation": json_integer(life.generation()),
        "population": json_integer(life.population()),
        "bounds": bounds,
        "rule": life.rule().to_string(),
        "topology": topology.name(),
        "size": topology.width().or(topology.height()).map(|_| json!({"width": topology.width(), "height": topology.height()})),
        "engine": life.engine().name(),
        "seed": soup.map(|soup| soup.seed),
    })
}

fn summary(life: &Life, lang: Lang) -> Vec<String> {
    let (generation, population, rule) = (life.generation(), life.population(), life.rule());
    let mut lines = vec![tr!(
        lang,
        "generation {generation}, population {population}",
        "génération {generation}, population {population}"
    )];
    lines.extend(life.bounds().map(|live| {
        tr!(
            lang,
            "live cells span {}x{} from {},{}",
            "les cellules vivantes couvrent {}x{} à partir de {},{}",
            live.width,
            live.height,
            live.x,
            live.y
        )
    }));
    lines.push(tr!(lang, "rule {rule}, {}", "règle {rule}, {}", wording::topology(life.topology(), lang)));
    lines
}
