//! The search of Catagolue's soups, in Conway's rule with no symmetry.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::bench::Bench;
use crate::measure::{Finished, Length, alternate, finish, life};

const ROOT: &str = "k_bench";
const RACED_SOUPS: u32 = 50_000;
/// Long enough that what each thread learns at its start counts for little.
const SHARED_SOUPS: u32 = 100_000;
const FEW_SOUPS: u32 = 20_000;
const MANY_SOUPS: u32 = 1_000_000;
const MEMORY_TARGET_MB: f64 = 200.0;
/// apgsearch stops a few soups too soon, and follows a switch engine for longer than we do.
const TOLERANCE: f64 = 0.001;

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    if bench.length == Length::Short {
        return glance(bench);
    }
    let name = "soup search, one thread";
    if let Some(apgsearch) = bench.peers.apgsearch.clone()
        && bench.begin(name)
    {
        let beehives = beehives(&search(RACED_SOUPS, 1, bench.scratch.path())?)?;
        let [theirs, ours, ratio] = alternate(
            bench.rounds,
            || peer(&apgsearch, beehives),
            || Ok(search(RACED_SOUPS, 1, bench.scratch.path())?.seconds),
        )?;
        let against = format!("apgsearch {}", rate(RACED_SOUPS, theirs));
        bench.table.add(name, rate(RACED_SOUPS, ours), against, Some(ratio), Some(1.5));
    }

    let name = "soup search, two threads";
    if bench.begin(name) {
        let expected = search(SHARED_SOUPS, 2, bench.scratch.path())?.stdout;
        let timed = |threads| {
            let run = search(SHARED_SOUPS, threads, bench.scratch.path())?;
            ensure!(run.stdout == expected, "the census depends on the threads");
            Ok(run.seconds)
        };
        let [one, two, ratio] = alternate(bench.rounds, || timed(1), || timed(2))?;
        let against = format!("own, one thread, {}", rate(SHARED_SOUPS, one));
        bench.table.add(name, rate(SHARED_SOUPS, two), against, Some(ratio), Some(1.9));
    }

    // It takes a minute, so it goes with the race.
    let name = "soup search, memory after a million";
    if bench.peers.apgsearch.is_some() && bench.begin(name) {
        let run = search(MANY_SOUPS, 2, bench.scratch.path())?;
        ensure!(run.json()?["soups"] == MANY_SOUPS && beehives(&run)? > 0, "soups are missing");
        bench.table.add_memory(name, run.megabytes, "", MEMORY_TARGET_MB);
    }
    Ok(())
}

/// Too few soups to tell what a second thread gains.
fn glance(bench: &mut Bench) -> Result<()> {
    let name = "soup search, one thread";
    if bench.begin(name) {
        let alone = search(FEW_SOUPS, 1, bench.scratch.path())?;
        let shared = search(FEW_SOUPS, 2, bench.scratch.path())?;
        ensure!(alone.stdout == shared.stdout && beehives(&alone)? > 0, "the census depends on the threads");
        bench.table.add(name, rate(FEW_SOUPS, alone.seconds), String::new(), None, None);
    }
    Ok(())
}

fn rate(soups: u32, seconds: f64) -> String {
    format!("{:.0} soups/s", f64::from(soups) / seconds)
}

/// It saves as it goes, in `folder`.
fn search(soups: u32, threads: u32, folder: &Path) -> Result<Finished> {
    finish(
        life(&format!("census --soups {soups} --root {ROOT} --threads {threads} --json"))?
            .current_dir(folder),
    )
}

fn beehives(run: &Finished) -> Result<u64> {
    run.json()?["objects"]["xs6_696"].as_u64().context("no beehives")
}

/// The seconds that apgsearch takes. It uploads by default, so it is told not to and is given no network.
fn peer(apgsearch: &Path, our_beehives: u64) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--net"]).arg(apgsearch).current_dir(folder.path());
    let run = finish(command.args(format!("-n {RACED_SOUPS} -s {ROOT} -t 1 -v 0 -L 1").split(' ')))?;
    let log = folder.path().read_dir()?.next().context("apgsearch wrote no log")??;
    let log = std::fs::read_to_string(log.path())?;
    ensure!(log.contains("@RULE b3s23\n@SYMMETRY C1\n"), "apgsearch must be built for b3s23 and C1");
    let beehives: f64 =
        log.lines().find_map(|line| line.strip_prefix("xs6_696 ")).context("no beehives")?.parse()?;
    ensure!(
        (beehives / our_beehives as f64 - 1.0).abs() < TOLERANCE,
        "{beehives} beehives, not {our_beehives}"
    );
    Ok(run.seconds)
}
