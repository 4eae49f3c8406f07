//! The subcommands: each module defines its arguments and carries them out.

mod census;
mod check;
mod completions;
mod convert;
mod explain;
mod info;
mod patterns;
mod render;
mod run;
mod trial;
mod watch;

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};
use life_core::analysis::Limit;
use life_core::{BigUint, Lang, Watch, text, tr};
use life_native::arguments::{flag, option, value};
use life_native::options::{WorldOptions, path_argument};
use life_workbench::{Problem, Soup, World, values};

use crate::Outcome;
use crate::console::{Console, OnStop, Progress};
use crate::output::Output;

type Definition = fn(Command, Lang) -> Command;
type Action = fn(&ArgMatches, Console) -> Outcome;

const SUBCOMMANDS: &[(&str, Definition, Action)] = &[
    ("run", run::definition, run::run),
    ("convert", convert::definition, convert::run),
    ("info", info::definition, info::run),
    ("census", census::definition, census::run),
    ("explain", explain::definition, explain::run),
    ("check", check::definition, check::run),
    ("render", render::definition, render::run),
    ("patterns", patterns::definition, patterns::run),
    ("completions", completions::definition, completions::run),
    ("man", completions::man_definition, completions::man),
];

pub(crate) fn definition(lang: Lang) -> Command {
    watch::definition(Command::new("life").bin_name("life").version(env!("CARGO_PKG_VERSION")), lang)
        .args_conflicts_with_subcommands(true)
        .subcommands(SUBCOMMANDS.iter().map(|(name, definition, _)| definition(Command::new(*name), lang)))
}

pub(crate) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let chosen =
        SUBCOMMANDS.iter().find_map(|(name, _, action)| Some((*action, matches.subcommand_matches(name)?)));
    let (action, matches) = chosen.unwrap_or((watch::run, matches));
    action(matches, console)
}

fn json_flag(lang: Lang) -> Arg {
    flag("json", lang.pick("Prints one JSON object", "Affiche un objet JSON"))
}

fn output_option(lang: Lang, help: &'static str) -> Arg {
    path_argument("output", lang.pick("FILE", "FICHIER"), help).short('o').long("output")
}

fn output(matches: &ArgMatches, name: &str) -> Result<Option<Output>, Problem> {
    matches.get_one::<PathBuf>(name).map(|path| Output::new(path)).transpose()
}

fn limit_option(lang: Lang) -> Arg {
    option(
        "limit",
        "N",
        lang.pick(
            "The generations to search; by default up to 100000",
            "Le nombre de générations à explorer ; par défaut jusqu'à 100000",
        ),
    )
}

fn limit(matches: &ArgMatches) -> Result<Limit, Problem> {
    Ok(value(matches, "limit", values::positive)?.map(Limit::generations).unwrap_or_default())
}

/// Builds the world, and tells of its warnings and of a seed that was chosen for it.
fn starting_world(options: &WorldOptions, console: Console) -> Result<World, Problem> {
    let world = options.build(Soup::SIZE)?;
    console.warn(&world.notes.warnings);
    show_seed(&world, options, console);
    Ok(world)
}

fn show_seed(world: &World, options: &WorldOptions, console: Console) {
    if let Some(Soup { seed, .. }) = world.soup.filter(|soup| Some(soup.seed) != options.seed) {
        console.note(&tr!(
            console.lang,
            "seed {seed}: repeat this soup with --seed {seed}",
            "graine {seed} : reproduisez cette soupe avec --seed {seed}"
        ));
    }
}

/// The progress of a run of `total` generations, or of a search with no known end.
fn generations(total: Option<&BigUint>, lang: Lang) -> Option<Progress<'_>> {
    Some(Progress { unit: lang.pick("generations", "générations"), total })
}

/// Runs an analysis, which has no known end and nothing to keep after Ctrl-C.
fn analyse<T>(console: Console, work: impl FnOnce(&Watch) -> T) -> T {
    console.watched(OnStop::Abandon, generations(None, console.lang), work)
}

/// Says where a run was stopped, by Ctrl-C or for lack of memory.
fn stopped(cause: impl Into<Problem>, world: &World, console: Console) -> Problem {
    let (problem, generation): (Problem, _) = (cause.into(), world.life.generation());
    let place = text!("Stopped at generation {generation}", "Arrêt à la génération {generation}");
    if problem.interrupted {
        console.note(place.get(console.lang));
    }
    problem.advising(place)
}

/// The world that the options describe, after `--generations`.
fn world(matches: &ArgMatches, console: Console) -> Result<World, Problem> {
    let options = WorldOptions::read(matches)?;
    let mut world = starting_world(&options, console)?;
    if let Some(count) = &options.generations {
        let progress = generations(Some(count), console.lang);
        let outcome =
            console.watched(OnStop::Abandon, progress, |watch| world.life.advance_watched(count, watch));
        outcome.map_err(|error| stopped(error, &world, console))?;
    }
    Ok(world)
}

#[cfg(test)]
mod tests {
    use life_native::arguments::localized;

    use super::*;

    /// Every text of the help, by its command and argument.
    fn texts(command: &Command) -> Vec<(String, String)> {
        let own = command
            .get_arguments()
            .map(|arg| (arg.get_id().as_str(), arg.get_help()))
            .chain([("about", command.get_about())]);
        let own = own.map(|(id, help)| {
            (format!("{} {id}", command.get_name()), help.map(ToString::to_string).unwrap_or_default())
        });
        own.chain(command.get_subcommands().flat_map(texts)).collect()
    }

    #[test]
    fn all_help_is_in_both_languages() {
        let [english, french] = [Lang::En, Lang::Fr].map(|lang| localized(definition(lang), lang));
        french.clone().debug_assert();
        assert_eq!(texts(&english).len(), texts(&french).len());
        for ((place, english), (_, french)) in texts(&english).into_iter().zip(texts(&french)) {
            assert!(!english.is_empty() && !french.is_empty() && english != french, "{place}");
        }
    }
}
