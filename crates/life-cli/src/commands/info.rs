//! `life info`: says what a world is.

use clap::Command;
use life_core::analysis::{Identity, Kind, Limit, identify};
use life_core::{Lang, Life, Rule, tr};
use life_native::arguments::Given;
use life_native::options::WorldOptions;
use life_workbench::{Problem, World, wording};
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
    population: Integer,
    searched: u64,
    #[serde(flatten)]
    notes: Notes,
    #[serde(skip)]
    life: Life,
    #[serde(skip)]
    identity: Identity,
}

impl Subcommand for Info {
    type Report = Description;

    fn define(command: Command, lang: Lang) -> Command {
        command
            .about(lang.pick(
                "Says what a pattern is: still life, oscillator, spaceship, gun, or when it dies or settles",
                "Dit ce qu'est un motif : structure stable, oscillateur, vaisseau, canon, ou quand il s'éteint ou se stabilise",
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
            name: wording::entry(&life, &identity).map(|entry| entry.name(console.lang)),
            lifespan: identity.lifespan,
            emits: identity.emits.clone(),
            population: Integer::of(life.population()),
            searched: identity.searched,
            notes: Notes::of(&notes, console.lang),
            life,
            identity,
        }))
    }
}

impl Description {
    /// Left unsaid in Conway's rule, where nearly all that remains has period 1 or 2.
    fn final_period(&self) -> Option<u64> {
        self.period
            .filter(|_| self.identity.kind == Kind::Settles && self.life.full_rule().base() != Rule::LIFE)
    }
}

impl Report for Description {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        let mut lines = wording::identity(&self.life, &self.identity, console.lang);
        if let Some(period) = self.final_period() {
            lines.insert(1, tr!(console.lang, "Final period: {period}", "Période finale : {period}"));
        }
        lines.extend(self.notes.lines(self.name, console.lang));
        console.print_lines(&lines)
    }
}
