//! `life run`: advances without animation.

use std::path::Path;

use clap::{ArgMatches, Command};
use life_core::{BigUint, Lang, Life, Watch, text, tr};
use life_formats::{Format, write_atomically};
use life_player::arguments::{option, value};
use life_player::options::{WorldOptions, format, format_option, path_argument};
use life_player::{Problem, World, values, wording};
use serde_json::{Value, json};

use super::{json_flag, output_option, output_path};
use crate::console::{Console, json_integer};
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

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let (options, wants_json, stdout) =
        (WorldOptions::read(matches)?, matches.get_flag("json"), Path::new("-"));
    let target = match (output_path(matches, "output")?, format(matches, "to")?) {
        (path, Some(format)) => Some((path.unwrap_or(stdout.into()), format)),
        (Some(path), None) => {
            Some((path.clone(), if path == stdout { Format::Rle } else { Format::from_path(path)? }))
        }
        (None, None) => None,
    };
    let (csv, generations) = (output_path(matches, "csv")?, options.generations.clone().unwrap_or_default());
    let every = value(matches, "every", values::positive)?.unwrap_or(BigUint::from(1u32));
    let printed = [target.as_ref().map(|target| &target.0), csv.as_ref()]
        .iter()
        .flatten()
        .filter(|path| **path == stdout)
        .count();
    if printed + usize::from(wants_json) > 1 {
        return Err(text!(
            "only one of --json, --to and --csv - can be printed: save the others to files",
            "un seul de --json, --to et --csv - peut être affiché : enregistrez les autres dans des fichiers"
        )
        .into());
    }
    if csv.is_some() && &generations / &every > MAX_CSV_ROWS.into() {
        return Err(text!(
            "--csv would have over {MAX_CSV_ROWS} rows: thin them out with --every",
            "--csv aurait plus de {MAX_CSV_ROWS} lignes : espacez-les avec --every"
        )
        .into());
    }

    let (mut world, mut table) = (super::starting_world(&options, console)?, String::new());
    let outcome =
        console.watched(super::generations_unit(console.lang), Some(&generations), |watch| match csv {
            Some(_) => tabulate(&mut world.life, &generations, &every, &mut table, watch),
            None => world.life.advance_watched(&generations, watch),
        });
    let outcome = outcome.map_err(|error| super::stopped(error, &world, console));
    // What was computed before a stop is saved, but not printed as if it were the answer.
    if let Some((path, format)) = target.filter(|target| outcome.is_ok() || target.0 != stdout) {
        // A clone has no engine, whose memory the writer may need.
        world.life = world.life.clone();
        console.write(&world.document(&world.life), &path, format)?;
    }
    match csv {
        Some(path) if path != stdout => signals::deferred(|| write_atomically(path, table.as_bytes()))?,
        Some(_) if outcome.is_ok() => console.print(&table)?,
        _ => {}
    }
    if outcome.as_ref().is_ok() || matches!(outcome, Err(Problem { interrupted: true, .. })) {
        match (wants_json, printed) {
            (true, _) => console.print_json(&report(&world))?,
            (_, 0) => console.print_lines(&summary(&world.life, console.lang))?,
            _ => {}
        }
    }
    outcome.map(|()| Ending::Success)
}

fn tabulate(
    life: &mut Life,
    generations: &BigUint,
    every: &BigUint,
    table: &mut String,
    watch: &Watch,
) -> Result<(), life_core::Error> {
    let end = life.generation() + generations;
    table.push_str("generation,population\n");
    loop {
        table.push_str(&format!("{},{}\n", life.generation(), life.population()));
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
