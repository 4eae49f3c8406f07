//! Everyday commands, timed as whole programs: a built-in pattern, and reading a large file.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::bench::Bench;
use crate::jump::{Jump, run_life};
use crate::measure::{alternate, finish, life, median, timed};
use crate::naive;
use crate::peers::Peer;

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    built_in_patterns(bench)?;
    ["rle", "mc"].into_iter().try_for_each(|extension| reading(bench, extension))
}

fn built_in_patterns(bench: &mut Bench) -> Result<()> {
    if bench.begin("acorn, 5206") {
        let start: HashSet<(i64, i64)> = life_native::library::open("acorn".as_ref(), &Default::default())
            .ok()
            .context("no acorn")?
            .pattern
            .cells()?
            .into_iter()
            .collect();
        let (seconds, end) = timed(|| (0..5206).fold(start, |cells, _| naive::step_plane(&cells)));
        let acorn = Jump {
            name: "acorn, 5206".into(),
            file: "acorn".into(),
            generations: 5206,
            population: end.len() as u128,
        };
        let ours = median((0..5).map(|_| Ok(acorn.run("")?.seconds)).collect::<Result<_>>()?);
        bench.table.add(
            &acorn.name,
            format!("{ours:.3} s"),
            format!("naive {seconds:.3} s"),
            Some(seconds / ours),
            None,
        );
    }
    if bench.begin("gun, 1e30") {
        // Each period of 30 adds one glider, and 1e30 is 10 past a multiple of 30.
        let generations = 10u128.pow(30);
        let gun = Path::new("gun");
        let run = run_life(gun, generations, "")?;
        let early = run_life(gun, 310, "--engine dense")?;
        ensure!(
            run.population()? == early.population()? + (generations - 310) / 30 * 5,
            "wrong population for the gun"
        );
        bench.table.add("gun, 1e30", format!("{:.3} s", run.seconds), String::new(), None, None);
    }
    let name = "gun, 1e6, a population every 1000";
    if bench.begin(name) {
        let table = |engine: &str| {
            finish(&mut life(&format!("run gun -g 1e6 --every 1000 --csv - --engine {engine}"))?)
        };
        ensure!(table("auto")?.stdout == table("hashlife")?.stdout, "the gun's table depends on the engine");
        let [forced, auto, ratio] = alternate(
            bench.quick_rounds(),
            || Ok(table("hashlife")?.seconds),
            || Ok(table("auto")?.seconds),
        )?;
        bench.table.add(
            name,
            format!("{auto:.3} s"),
            format!("own hashlife {forced:.3} s"),
            Some(ratio),
            None,
        );
    }
    Ok(())
}

fn reading(bench: &mut Bench, extension: &str) -> Result<()> {
    let name = format!("read a 6000x6000 soup, .{extension}");
    let file = bench.scratch.path().join("large").with_extension(extension);
    if !bench.begin(&name) {
        return Ok(());
    }
    let population =
        finish(life("run --random 0.5 --seed 1 --size 6000x6000 --topology plane --json -o")?.arg(&file))?
            .population()?;
    let workload = Jump { name, file, generations: 0, population };
    let peer = if extension == "mc" { Peer::HashLife } else { Peer::QuickLife };
    let ours = || Ok(workload.run("")?.seconds);
    if bench.peers.has(Peer::QuickLife) {
        let [theirs, ours, ratio] = alternate(
            bench.rounds,
            || Ok(workload.run_peer(&bench.peers, peer, &workload.file)?.seconds),
            ours,
        )?;
        bench.table.add(
            &workload.name,
            format!("{ours:.3} s"),
            format!("{peer:?} {theirs:.3} s"),
            Some(ratio),
            Some(1.0),
        );
    } else {
        bench.table.add(&workload.name, format!("{:.3} s", ours()?), String::new(), None, None);
    }
    Ok(())
}
