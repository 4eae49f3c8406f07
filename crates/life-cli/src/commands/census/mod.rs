//! `life census`: counts the objects that a world, or many soups, leave.

mod arguments;
mod findings;
mod haul;
mod merge;
mod news;
mod record;
mod run;
mod saving;
mod search;
mod table;
mod telling;
mod terms;
mod world;

use clap::Command;
use life_core::Lang;
use life_native::arguments::Given;
use life_workbench::Problem;
use serde::Serialize;

use self::findings::Findings;
use self::merge::Merge;
use self::record::Record;
use self::search::Search;
use self::world::{OneWorld, WorldCounts};
use super::subcommand::{Outcome, Report, Subcommand};
use crate::console::Console;
use crate::ending::Ending;

pub(super) enum Census {
    World(Box<OneWorld>),
    Search(Box<Search>),
    Merge(Merge),
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Counts {
    World(WorldCounts),
    Soups(#[serde(serialize_with = "Record::serialize_findings")] Findings),
    /// Those of a search that was stopped before its end.
    FirstSoups(#[serde(serialize_with = "Record::serialize_findings")] Findings),
}

impl Subcommand for Census {
    type Report = Counts;

    fn define(command: Command, lang: Lang) -> Command {
        let about = lang.pick(
            "Counts the objects that a pattern leaves, or searches many soups",
            "Compte les objets que laisse un motif, ou explore de nombreuses soupes",
        );
        arguments::define(command.about(about), lang)
    }

    fn read(given: &Given) -> Result<Census, Problem> {
        if let Some(merge) = Merge::read(given)? {
            return Ok(Census::Merge(merge));
        }
        Ok(match Search::read(given)? {
            Some(search) => Census::Search(search.into()),
            None => Census::World(OneWorld::read(given)?.into()),
        })
    }

    fn run(self, console: Console) -> Result<Outcome<Counts>, Problem> {
        match self {
            Census::World(world) => Ok(Outcome::success(Counts::World(world.count(console)?))),
            Census::Merge(merge) => Ok(Outcome::success(Counts::Soups(merge.run(console)?))),
            Census::Search(search) => {
                let (findings, ending) = search.run(console)?;
                let counts = if ending == Ending::Interrupted { Counts::FirstSoups } else { Counts::Soups };
                Ok(Outcome { report: Some(counts(findings)), ending })
            }
        }
    }
}

impl Report for Counts {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        console.print_lines(&match self {
            Counts::World(counts) => counts.lines(console.lang),
            Counts::Soups(findings) => telling::lines(findings, console.lang),
            Counts::FirstSoups(findings) => {
                [telling::lines(findings, console.lang), vec![telling::stopped(findings, console.lang)]]
                    .concat()
            }
        })
    }
}
