//! `life census`: counts the objects that a world, or many soups, leave.

use std::cmp::Reverse;

use clap::{ArgMatches, Command};
use life_core::analysis::{census, soup_census};
use life_core::{ErrorKind, Lang, Rule, text, tr};
use life_native::arguments::{option, value};
use life_native::options::WorldOptions;
use life_workbench::Edges;
use life_workbench::{Problem, Soup, World, library, values};
use serde_json::{Map, Value, json};

use crate::console::{Console, OnStop, Progress};
use crate::{Ending, Outcome, signals};

const SOUP_SIZE: (u32, u32) = (16, 16);

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let soups = option(
        "soups",
        "N",
        lang.pick(
            "Counts over N soups of 16x16, from --seed upwards",
            "Compte sur N soupes de 16x16, à partir de --seed",
        ),
    );
    command
        .about(lang.pick(
            "Counts the objects left once a pattern settles",
            "Compte les objets qui restent une fois le motif stabilisé",
        ))
        .args([super::json_flag(lang), super::limit_option(lang)])
        .arg(soups.conflicts_with_all(["pattern", "cells", "insert", "size", "topology", "generations"]))
        .args(WorldOptions::arguments(lang))
}

/// A line for each object, commonest first. `more` adds a column.
fn table<'a>(
    counts: impl Iterator<Item = (&'a String, u64)>,
    more: impl Fn(&str) -> String,
    rule: &Rule,
    lang: Lang,
) -> Vec<String> {
    let mut counts: Vec<(&String, u64)> = counts.collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let line = |(code, count): (&String, u64)| {
        let name = library::by_apgcode(code, rule).map_or("", |entry| entry.name(lang));
        format!("{count:>10}  {name:<22} {code:<28} {}", more(code))
    };
    counts.into_iter().map(line).collect()
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let (limit, lang) = (super::limit(matches)?, console.lang);
    if let Some(soups) = value(matches, "soups", values::positive)? {
        return search_soups(soups, matches, console);
    }
    let life = super::world(matches, console)?.life;
    let census = super::analyse(console, |watch| census(&life, limit, watch));
    let census = census.map_err(|error| match error.kind() {
        ErrorKind::TooLarge => Problem::from(error).advising(text!(
            "--limit searches further, but a gun or a puffer never settles",
            "--limit cherche plus loin, mais un canon ou une locomotive ne se stabilise jamais"
        )),
        _ => error.into(),
    })?;
    if matches.get_flag("json") {
        return console
            .print_json(&json!({"objects": census.objects, "unidentified": census.unidentified}))
            .map(|()| Ending::Success);
    }
    let mut lines = table(
        census.objects.iter().map(|(code, &count)| (code, count)),
        |_| String::new(),
        life.rule(),
        lang,
    );
    let (others, total) = (census.unidentified, census.objects.values().sum::<u64>() + census.unidentified);
    if others > 0 {
        lines.push(tr!(
            lang,
            "{others:>10}  without an apgcode, held by the grid's edges",
            "{others:>10}  sans apgcode, à cause des bords de la grille"
        ));
    }
    lines.push(tr!(lang, "{total:>10}  in all", "{total:>10}  en tout"));
    console.print_lines(&lines).map(|()| Ending::Success)
}

fn search_soups(soups: u64, matches: &ArgMatches, console: Console) -> Outcome {
    let options = WorldOptions { edges: Some(Edges::Plane), ..WorldOptions::read(matches)? };
    let (World { life, soup, .. }, limit, lang) =
        (options.build(SOUP_SIZE)?, super::limit(matches)?, console.lang);
    let Soup { density, seed } = soup.unwrap_or(Soup { density: Soup::DENSITY, seed: 0 });
    let seeds = seed..seed.saturating_add(soups);
    let progress = Progress { unit: lang.pick("soups", "soupes"), total: Some(&soups.into()) };
    let found = console
        .watched(OnStop::Finish, Some(progress), |watch| soup_census(&life, density, seeds, limit, watch))?;
    let ending = if signals::received() { Ending::Interrupted } else { Ending::Success };
    if matches.get_flag("json") {
        let column = |pick: fn(&life_core::analysis::Tally) -> u64| -> Map<String, Value> {
            found.objects.iter().map(|(code, tally)| (code.clone(), pick(tally).into())).collect()
        };
        let (objects, seeds) = (column(|tally| tally.count), column(|tally| tally.seed));
        let report = json!({"objects": objects, "seeds": seeds, "soups": found.soups, "seed": seed, "unsettled": found.unsettled});
        return console.print_json(&report).map(|()| ending);
    }
    let first_seed = |code: &str| format!("--seed {}", found.objects[code].seed);
    let mut lines =
        table(found.objects.iter().map(|(code, tally)| (code, tally.count)), first_seed, life.rule(), lang);
    let rule = if *life.rule() == Rule::LIFE { String::new() } else { format!(" --rule {}", life.rule()) };
    let (count, command) =
        (found.soups, format!("life --random {density} --size 16x16 --topology plane{rule} --seed N"));
    lines.push(tr!(
        lang,
        "\n{count} soups from seed {seed}. To watch one: {command}",
        "\n{count} soupes à partir de la graine {seed}. Pour en voir une : {command}"
    ));
    if !found.unsettled.is_empty() {
        let (count, seeds) = (
            found.unsettled.len(),
            found.unsettled.iter().take(20).map(u64::to_string).collect::<Vec<_>>().join(" "),
        );
        lines.push(tr!(
            lang,
            "Soups that did not settle, and are not counted: {count}. Seeds: {seeds}",
            "Soupes non stabilisées, et non comptées : {count}. Graines : {seeds}"
        ));
    }
    console.print_lines(&lines).map(|()| ending)
}
