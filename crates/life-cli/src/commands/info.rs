//! `life info`: says what a world is.

use std::collections::BTreeMap;

use clap::Command;
use life_core::analysis::{Cycle, Growth, Identity, Kind, Limit, Seen, identify};
use life_core::{Lang, Life, Rule};
use life_native::arguments::Given;
use life_native::options::WorldOptions;
use life_workbench::{Problem, World, nature};
use serde::Serialize;

use super::arguments::{LIMIT, json_flag, limit_option};
use super::notes::Notes;
use super::subcommand::{Integer, Outcome, Report, Subcommand};
use super::work;
use crate::console::Console;

pub(super) struct Info {
    limit: Limit,
    world: WorldOptions,
}

/// A key that does not apply is left out.
#[derive(Serialize)]
pub(super) struct Description {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dx: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dy: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    speed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    apgcode: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lifespan: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    emits: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    leaves: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    objects: BTreeMap<String, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimated: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<Furthest>,
    #[serde(flatten)]
    cycle: Option<Measures>,
    population: Integer,
    searched: u64,
    #[serde(flatten)]
    notes: Notes,
    #[serde(skip)]
    life: Life,
    #[serde(skip)]
    identity: Identity,
}

#[derive(Serialize)]
struct Furthest {
    generation: u64,
    population: u64,
}

#[derive(Serialize)]
struct Measures {
    #[serde(rename = "mod", skip_serializing_if = "Option::is_none")]
    modulus: Option<u64>,
    populations: Extremes<u64>,
    heat: f64,
    volatility: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Extremes<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    isotropic_rules: Option<Extremes<String>>,
}

#[derive(Serialize)]
struct Extremes<T> {
    min: T,
    max: T,
}

impl Measures {
    fn of(cycle: &Cycle) -> Measures {
        let spelt = |[min, max]: &[Rule; 2]| Extremes { min: min.to_string(), max: max.to_string() };
        let [min, max] = cycle.populations;
        Measures {
            modulus: cycle.modulus,
            populations: Extremes { min, max },
            heat: cycle.heat(),
            volatility: cycle.volatility(),
            rules: cycle.rules.as_ref().map(spelt),
            isotropic_rules: cycle.isotropic_rules.as_ref().map(spelt),
        }
    }
}

impl Subcommand for Info {
    type Report = Description;

    fn define(command: Command, lang: Lang) -> Command {
        command
            .about(lang.pick(
                "Says what a pattern is: still life, oscillator, spaceship, gun, puffer or rake, or how it ends or grows",
                "Dit ce qu'est un motif : structure stable, oscillateur, vaisseau, canon, locomotive ou râteau, ou comment il finit ou croît",
            ))
            .args([json_flag(lang), limit_option(lang)])
            .args(WorldOptions::arguments(lang))
    }

    fn read(given: &Given) -> Result<Info, Problem> {
        Ok(Info { limit: LIMIT.read(given)?.unwrap_or_default(), world: WorldOptions::read(given)? })
    }

    fn run(self, console: Console) -> Result<Outcome<Description>, Problem> {
        let World { life, notes, .. } = work::world(&self.world, console)?;
        let identity = work::analyse(console, |watch| identify(&life, self.limit, watch))?;
        let (dx, dy) = identity.displacement.unzip();
        Ok(Outcome::success(Description {
            kind: identity.kind.name(),
            period: identity.period,
            dx,
            dy,
            speed: identity.speed(),
            apgcode: identity.apgcode.clone(),
            name: nature::name(&life, &identity, console.lang),
            lifespan: identity.lifespan,
            emits: identity.emits.clone(),
            leaves: identity.leaves.clone(),
            objects: identity.objects.clone(),
            growth: identity.growth.map(Growth::name),
            estimated: identity.growth.map(|_| identity.kind == Kind::Unknown),
            seen: identity.seen.map(|Seen { generation, population }| Furthest { generation, population }),
            cycle: identity.cycle.as_ref().map(Measures::of),
            population: Integer::of(life.population()),
            searched: identity.searched,
            notes: Notes::of(&notes, console.lang),
            life,
            identity,
        }))
    }
}

impl Report for Description {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        let mut lines = nature::report(&self.life, &self.identity, console.lang);
        lines.extend(self.notes.lines(self.name, console.lang));
        console.print_lines(&lines)
    }
}
