//! One glider, once round a torus that no memory could hold.

use anyhow::{Result, ensure};

use crate::bench::Bench;
use crate::jump::{Jump, run_life};
use crate::measure::alternate;
use crate::peers::Peer;

const FILE: &str = "x = 3, y = 3, rule = B3/S23:T1000000,1000000\nbo$2bo$3o!\n";
const LAP: u128 = 4_000_000;
const MEMORY_TARGET_MB: f64 = 50.0;

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    let name = "a glider on T1000000,1000000, 4e6";
    if !bench.begin(name) {
        return Ok(());
    }
    let file = bench.scratch.path().join("vast.rle");
    std::fs::write(&file, FILE)?;
    let lap = Jump { name: name.into(), file, generations: LAP, population: 5 };
    let first = lap.run("")?;
    ensure!(
        first.json()?["bounds"] == run_life(&lap.file, 0, "")?.json()?["bounds"],
        "the glider is not back"
    );
    if bench.peers.has(Peer::QuickLife) {
        let theirs = || Ok(lap.run_peer(&bench.peers, Peer::QuickLife, &lap.file)?.seconds);
        let [theirs, ours, ratio] = alternate(bench.rounds, theirs, || Ok(lap.run("")?.seconds))?;
        bench.table.add(
            name,
            format!("{ours:.3} s"),
            format!("QuickLife {theirs:.3} s"),
            Some(ratio),
            Some(1.0),
        );
    } else {
        bench.table.add(name, format!("{:.3} s", first.seconds), String::new(), None, None);
    }
    bench.table.add_memory("- memory", first.megabytes, "", MEMORY_TARGET_MB);
    Ok(())
}
