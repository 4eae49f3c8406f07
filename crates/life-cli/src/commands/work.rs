//! The steps that subcommands share: making the world, advancing it and analysing it, with progress.

use life_core::{BigUint, Lang, Watch, text, tr};
use life_native::options::WorldOptions;
use life_workbench::{Problem, Soup, World};

use crate::console::{Console, OnStop, Progress};

/// The world that the options describe, after `--generations`.
pub(super) fn world(options: &WorldOptions, console: Console) -> Result<World, Problem> {
    let mut world = starting_world(options, console)?;
    if let Some(count) = &options.generations {
        let progress = in_generations(Some(count), console.lang);
        let outcome = console
            .watched(OnStop::Abandon, Some(progress), |watch| world.life.advance_watched(count, watch));
        outcome.map_err(|error| stopped(error, &world, console))?;
    }
    Ok(world)
}

/// Builds the world, and tells of its warnings and of a seed that was chosen for it.
pub(super) fn starting_world(options: &WorldOptions, console: Console) -> Result<World, Problem> {
    let world = options.build(Soup::SIZE)?;
    console.warn(&world.notes.warnings);
    show_seed(&world, options, console);
    Ok(world)
}

pub(super) fn show_seed(world: &World, options: &WorldOptions, console: Console) {
    if let Some(Soup { seed, .. }) = world.soup.filter(|soup| Some(soup.seed) != options.seed) {
        console.note(&tr!(
            console.lang,
            "seed {seed}: repeat this soup with --seed {seed}",
            "graine {seed} : reproduisez cette soupe avec --seed {seed}"
        ));
    }
}

/// The progress of a run of `total` generations, or of a search with no known end.
pub(super) fn in_generations(total: Option<&BigUint>, lang: Lang) -> Progress<'_> {
    Progress { unit: lang.pick("generations", "générations"), total }
}

/// Runs an analysis, which has no known end and nothing to keep after Ctrl-C.
pub(super) fn analyse<T>(console: Console, work: impl FnOnce(&Watch) -> T) -> T {
    console.watched(OnStop::Abandon, Some(in_generations(None, console.lang)), work)
}

/// Says where a run was stopped, by Ctrl-C or for lack of memory.
pub(super) fn stopped(cause: impl Into<Problem>, world: &World, console: Console) -> Problem {
    let problem: Problem = cause.into();
    let generation = world.life.generation();
    let place = text!("Stopped at generation {generation}", "Arrêt à la génération {generation}");
    if problem.is_interruption() {
        console.note(place.get(console.lang));
    }
    problem.advising(place)
}
