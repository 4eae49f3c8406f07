//! `life census`: counts the objects that a world, or many soups, leave.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use clap::Command;
use life_core::analysis::{Limit, census, soup_census};
use life_core::{ErrorKind, Lang, Rule, text, tr};
use life_native::arguments::{Given, Valued};
use life_native::options::{CELLS, GENERATIONS, INSERT, PATTERN, SIZE, TOPOLOGY, WorldOptions};
use life_workbench::{Edges, Problem, Soup, World, library, values};
use serde::Serialize;

use super::arguments::{LIMIT, json_flag, limit_option};
use super::subcommand::{Outcome, Report, Subcommand};
use super::work;
use crate::console::{Console, OnStop, Progress};
use crate::ending::Ending;
use crate::signals;

const SOUPS: Valued<u64> = Valued { name: "soups", parse: values::positive };

const SOUP_SIZE: (u32, u32) = (16, 16);
const MAX_SEEDS_SHOWN: usize = 20;

pub(super) struct Census {
    limit: Limit,
    soups: Option<u64>,
    world: WorldOptions,
}

/// A number for each apgcode.
type ByObject = BTreeMap<String, u64>;

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Counts {
    World(WorldCounts),
    Soups(SoupCounts),
}

#[derive(Serialize)]
pub(super) struct WorldCounts {
    objects: ByObject,
    unidentified: u64,
    #[serde(skip)]
    rule: Rule,
}

#[derive(Serialize)]
pub(super) struct SoupCounts {
    objects: ByObject,
    /// The first soup that left each object.
    seeds: ByObject,
    soups: u64,
    seed: u64,
    unsettled: Vec<u64>,
    #[serde(skip)]
    rule: Rule,
    #[serde(skip)]
    density: f64,
}

impl Subcommand for Census {
    type Report = Counts;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let soups = t(
            "Counts over N soups of 16x16, from --seed upwards",
            "Compte sur N soupes de 16x16, à partir de --seed",
        );
        let not_for_soups =
            [PATTERN.name, CELLS.name, INSERT.name, SIZE.name, TOPOLOGY.name, GENERATIONS.name];
        command
            .about(t(
                "Counts the objects left once a pattern settles",
                "Compte les objets qui restent une fois le motif stabilisé",
            ))
            .args([json_flag(lang), limit_option(lang)])
            .arg(SOUPS.define("N", soups).conflicts_with_all(not_for_soups))
            .args(WorldOptions::arguments(lang))
    }

    fn read(given: &Given) -> Result<Census, Problem> {
        Ok(Census {
            limit: LIMIT.read(given)?.unwrap_or_default(),
            soups: SOUPS.read(given)?,
            world: WorldOptions::read(given)?,
        })
    }

    fn run(self, console: Console) -> Result<Outcome<Counts>, Problem> {
        let Some(soups) = self.soups else {
            return Ok(Outcome::success(Counts::World(self.count_world(console)?)));
        };
        let counts = self.count_soups(soups, console)?;
        // What was counted before Ctrl-C is reported.
        let ending = if signals::received() { Ending::Interrupted } else { Ending::Success };
        Ok(Outcome { report: Some(Counts::Soups(counts)), ending })
    }
}

impl Census {
    fn count_world(self, console: Console) -> Result<WorldCounts, Problem> {
        let life = work::world(&self.world, console)?.life;
        let found = work::analyse(console, |watch| census(&life, self.limit, watch));
        let found = found.map_err(|error| match error.kind() {
            ErrorKind::TooLarge => Problem::from(error).advising(text!(
                "--limit searches further, but a gun or a puffer never settles",
                "--limit cherche plus loin, mais un canon ou une locomotive ne se stabilise jamais"
            )),
            _ => error.into(),
        })?;
        Ok(WorldCounts {
            objects: found.objects,
            unidentified: found.unidentified,
            rule: life.rule().clone(),
        })
    }

    fn count_soups(self, soups: u64, console: Console) -> Result<SoupCounts, Problem> {
        let options = WorldOptions { edges: Some(Edges::Plane), ..self.world };
        let World { life, soup, .. } = options.build(SOUP_SIZE)?;
        let Soup { density, seed } = soup.unwrap_or(Soup { density: Soup::DENSITY, seed: 0 });
        let seeds = seed..seed.saturating_add(soups);
        let progress = Progress { unit: console.lang.pick("soups", "soupes"), total: Some(&soups.into()) };
        let found = console.watched(OnStop::Finish, Some(progress), |watch| {
            soup_census(&life, density, seeds, self.limit, watch)
        })?;
        Ok(SoupCounts {
            objects: found.objects.iter().map(|(code, tally)| (code.clone(), tally.count)).collect(),
            seeds: found.objects.iter().map(|(code, tally)| (code.clone(), tally.seed)).collect(),
            soups: found.soups,
            seed,
            unsettled: found.unsettled,
            rule: life.rule().clone(),
            density,
        })
    }
}

impl Report for Counts {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        console.print_lines(&match self {
            Counts::World(counts) => counts.lines(console.lang),
            Counts::Soups(counts) => counts.lines(console.lang),
        })
    }
}

impl WorldCounts {
    fn lines(&self, lang: Lang) -> Vec<String> {
        let mut lines = table(&self.objects, |_| String::new(), &self.rule, lang);
        let others = self.unidentified;
        if others > 0 {
            lines.push(tr!(
                lang,
                "{others:>10}  without an apgcode, held by the grid's edges",
                "{others:>10}  sans apgcode, à cause des bords de la grille"
            ));
        }
        let total = self.objects.values().sum::<u64>() + others;
        lines.push(tr!(lang, "{total:>10}  in all", "{total:>10}  en tout"));
        lines
    }
}

impl SoupCounts {
    fn lines(&self, lang: Lang) -> Vec<String> {
        let SoupCounts { soups, seed, density, rule, .. } = self;
        let mut lines = table(&self.objects, |code| format!("--seed {}", self.seeds[code]), rule, lang);
        let rule = if *rule == Rule::LIFE { String::new() } else { format!(" --rule {rule}") };
        let command = format!("life --random {density} --size 16x16 --topology plane{rule} --seed N");
        lines.push(tr!(
            lang,
            "\n{soups} soups from seed {seed}. To watch one: {command}",
            "\n{soups} soupes à partir de la graine {seed}. Pour en voir une : {command}"
        ));
        if !self.unsettled.is_empty() {
            let count = self.unsettled.len();
            let seeds: Vec<String> =
                self.unsettled.iter().take(MAX_SEEDS_SHOWN).map(u64::to_string).collect();
            let seeds = seeds.join(" ");
            lines.push(tr!(
                lang,
                "Soups that did not settle, and are not counted: {count}. Seeds: {seeds}",
                "Soupes non stabilisées, et non comptées : {count}. Graines : {seeds}"
            ));
        }
        lines
    }
}

/// A line for each object, commonest first. `more` adds a column.
fn table(counts: &ByObject, more: impl Fn(&str) -> String, rule: &Rule, lang: Lang) -> Vec<String> {
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let line = |(code, count): (&String, &u64)| {
        let name = library::by_apgcode(code, rule).map_or("", |entry| entry.name(lang));
        format!("{count:>10}  {name:<22} {code:<28} {}", more(code))
    };
    counts.into_iter().map(line).collect()
}
