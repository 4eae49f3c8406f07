//! Measures speed, checks every result, and prints one table.

mod bench;
mod chores;
mod grids;
mod interaction;
mod jump;
mod machine;
mod measure;
mod naive;
mod peers;
mod plane;
mod rules;
mod soups;
mod table;
mod vast;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Command, value_parser};

use crate::bench::Bench;
use crate::measure::Length;
use crate::peers::Peers;
use crate::table::Table;

fn main() -> Result<()> {
    if std::env::args_os().nth(1).is_some_and(|first| first == measure::RELAY) {
        return measure::relay(std::env::args_os().skip(2));
    }
    let path = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name("PATH").value_parser(value_parser!(PathBuf)).help(help)
    };
    let matches = Command::new("cargo xtask bench")
        .bin_name("cargo xtask bench")
        .args([
            path("yardstick", "Another yardstick.c than ours, or a program built from one"),
            path("bgolly", "Golly's command-line program").default_value("bgolly"),
            path("golly-patterns", "Golly's Patterns folder, which has its Rules beside it")
                .default_value("/usr/share/golly/Patterns"),
            path("python", "A Python that has python-lifelib").default_value("python3"),
            path("apgsearch", "apgluxe, built for b3s23 and C1. It is run with no network, through unshare"),
            Arg::new("long")
                .long("long")
                .action(ArgAction::SetTrue)
                .help("Also races Golly and lifelib, and searches more soups. --only, --engines and a peer's path imply it"),
            Arg::new("avx2")
                .long("avx2")
                .action(ArgAction::SetTrue)
                .help("Keeps life and the yardstick to AVX2, which is what most CPUs have"),
            Arg::new("rounds")
                .long("rounds")
                .value_name("N")
                .value_parser(value_parser!(u8).range(1..))
                .default_value("3")
                .help("Alternating pairs for each ratio"),
            Arg::new("only")
                .long("only")
                .value_name("TEXT")
                .default_value("")
                .hide_default_value(true)
                .help("Only the workloads whose name holds this"),
            Arg::new("engines")
                .long("engines")
                .action(ArgAction::SetTrue)
                .help("Also compares --engine auto with the best forced engine"),
            Arg::new("no-peers")
                .long("no-peers")
                .action(ArgAction::SetTrue)
                .help("Ignores the yardstick, Golly, lifelib and apgsearch"),
        ])
        .get_matches();
    if matches.get_flag("avx2") && !life_native::is_capped() {
        return start_again_capped();
    }
    life_native::cap_instructions();
    let is_given = |name: &str| matches.value_source(name) == Some(ValueSource::CommandLine);
    let is_long = ["long", "only", "engines", "bgolly", "golly-patterns", "python", "apgsearch"]
        .into_iter()
        .any(is_given);
    let length = if is_long { Length::Long } else { Length::Short };
    let scratch = tempfile::tempdir()?;
    let mut bench = Bench {
        peers: Peers::find(&matches, length, scratch.path())?,
        length,
        table: Table::default(),
        rounds: matches.get_one::<u8>("rounds").map_or(3, |&rounds| rounds.into()),
        engines: matches.get_flag("engines"),
        only: matches.get_one::<String>("only").cloned().unwrap_or_default(),
        scratch,
    };
    // A workload that fails does not lose the rows before it.
    let outcome = [grids::run, vast::run, plane::run, chores::run, rules::run, soups::run, interaction::run]
        .into_iter()
        .try_for_each(|run| run(&mut bench));
    print!("\n{}", bench.table);
    println!("\nMachine: {}", machine::describe());
    bench.peers.versions().iter().for_each(|peer| println!("Peer, on one core: {peer}"));
    bench.peers.missing.iter().for_each(|peer| println!("Not measured: {peer}"));
    outcome
}

/// The cap is in the environment, so that it reaches every `life` that is started too.
fn start_again_capped() -> Result<()> {
    let mut again = std::process::Command::new(std::env::current_exe()?);
    let status = again.args(std::env::args_os().skip(1)).env(life_native::CAP_VARIABLE, "1").status()?;
    ensure!(status.success(), "the benchmark failed");
    Ok(())
}
