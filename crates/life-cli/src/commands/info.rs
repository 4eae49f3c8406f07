//! `life info`: says what a world is.

use clap::{ArgMatches, Command};
use life_core::Lang;
use life_core::analysis::identify;
use life_native::options::WorldOptions;
use life_workbench::wording;
use serde_json::{Value, json};

use crate::console::{Console, json_integer};
use crate::{Ending, Outcome};

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    command
        .about(lang.pick(
            "Says what a pattern is: still life, oscillator, spaceship, gun, or when it dies or settles",
            "Dit ce qu'est un motif : structure stable, oscillateur, vaisseau, canon, ou quand il s'éteint ou se stabilise",
        ))
        .args([super::json_flag(lang), super::limit_option(lang)])
        .args(WorldOptions::arguments(lang))
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let (limit, lang) = (super::limit(matches)?, console.lang);
    let life = super::world(matches, console)?.life;
    let identity = super::analyse(console, |watch| identify(&life, limit, watch))?;
    if !matches.get_flag("json") {
        return console.print_lines(&wording::identity(&life, &identity, lang)).map(|()| Ending::Success);
    }
    let (dx, dy) = identity.displacement.unzip();
    let mut report = json!({
        "kind": identity.kind.name(),
        "period": identity.period,
        "dx": dx,
        "dy": dy,
        "speed": identity.speed(),
        "apgcode": identity.apgcode,
        "name": wording::entry(&life, &identity).map(|entry| entry.name(lang)),
        "lifespan": identity.lifespan,
        "emits": Some(&identity.emits).filter(|ships| !ships.is_empty()),
        "population": json_integer(life.population()),
        "searched": identity.searched,
    });
    if let Value::Object(fields) = &mut report {
        fields.retain(|_, value| !value.is_null());
    }
    console.print_json(&report).map(|()| Ending::Success)
}
