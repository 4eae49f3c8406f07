//! The plane, as whole programs: loading plus one jump.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::bench::Bench;
use crate::measure::{Finished, alternate, finish, life, median, timed};
use crate::naive;
use crate::peers::Peer;

/// In Golly's collection: the file, the base 2 logarithm of the generations, and the population then.
const GOLLY: [(&str, u32, u128); 7] = [
    ("Life/Methuselahs/lidka-predecessor.rle", 15, 1623),
    ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 16, 36_520),
    ("HashLife/metapixel-galaxy.mc.gz", 24, 7_675_465),
    ("HashLife/unlimited-novelty.mc", 18, 1_066_698),
    ("HashLife/linear-propagator-p237228340.mc.gz", 22, 290_152),
    ("HashLife/metacatacryst.mc", 32, 96_610_819_553),
    ("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 20, 106_639),
];

struct Workload {
    name: String,
    file: PathBuf,
    generations: u128,
    population: u128,
    target: f64,
}

fn ours(file: &Path, generations: u128, engine: &str) -> Result<Finished> {
    finish(life(&format!("run --json --memory 4G --engine {engine} -g {generations}"))?.arg(file))
}

impl Workload {
    fn run(&self, engine: &str) -> Result<Finished> {
        let run = ours(&self.file, self.generations, engine)?;
        ensure!(run.population()? == self.population, "wrong population for {} with {engine}", self.name);
        Ok(run)
    }

    /// Tiles and QuickLife would take hours over the long jumps.
    fn is_short(&self) -> bool {
        self.generations <= 1 << 16
    }

    fn run_peer(&self, peer: Peer, bench: &Bench) -> Result<Finished> {
        let file =
            if peer == Peer::Lifelib { bench.scratch.path().join("lifelib.mc") } else { self.file.clone() };
        let (run, population) = bench.peers.run(peer, &file, self.generations)?;
        // lifelib may count modulo this prime.
        ensure!(
            population % 1_000_000_007 == self.population % 1_000_000_007,
            "{peer:?} disagrees on {}",
            self.name
        );
        Ok(run)
    }

    /// Returns the ratio to the fastest peer.
    fn measure(&self, bench: &mut Bench) -> Result<Option<f64>> {
        finish(life("convert")?.arg(&self.file).arg(bench.scratch.path().join("lifelib.mc")))?;
        let peers = [Peer::QuickLife, Peer::HashLife, Peer::Lifelib].into_iter();
        let peers =
            peers.filter(|&peer| bench.peers.has(peer) && (peer != Peer::QuickLife || self.is_short()));
        let runs = peers.map(|peer| Ok((peer, self.run_peer(peer, bench)?))).collect::<Result<Vec<_>>>()?;
        let first = self.run("auto")?;
        let mut ratio = None;
        match runs.iter().min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds)) {
            Some(&(peer, _)) => {
                let [theirs, ours, median] = alternate(
                    bench.rounds,
                    || Ok(self.run_peer(peer, bench)?.seconds),
                    || Ok(self.run("auto")?.seconds),
                )?;
                ratio = Some(median);
                bench.table.add(
                    &self.name,
                    format!("{ours:.3} s"),
                    format!("{peer:?} {theirs:.3} s"),
                    ratio,
                    Some(self.target),
                );
            }
            None => bench.table.add(&self.name, format!("{:.3} s", first.seconds), String::new(), None, None),
        }
        if let Some((_, golly)) = runs.iter().find(|run| run.0 == Peer::HashLife) {
            let ours = first.megabytes;
            let allowed = golly.megabytes + 20.0;
            bench.table.add(
                "- memory",
                format!("{ours:.0} MB"),
                format!("HashLife + 20 MB, {allowed:.0} MB"),
                Some(allowed / ours),
                Some(1.0),
            );
        }
        if bench.engines {
            let tiles_win = self.is_short() && self.run("tiles")?.seconds < self.run("hashlife")?.seconds;
            let best = if tiles_win { "tiles" } else { "hashlife" };
            let [forced, auto, ratio] = alternate(
                2 * bench.rounds + 1,
                || Ok(self.run(best)?.seconds),
                || Ok(self.run("auto")?.seconds),
            )?;
            bench.table.add(
                "- auto",
                format!("{auto:.3} s"),
                format!("own {best} {forced:.3} s"),
                Some(ratio),
                Some(0.77),
            );
        }
        Ok(ratio)
    }
}

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    let mut ratios = Vec::new();
    let name = "1024x1024 soup, 2^13";
    if bench.begin(name) {
        let file = bench.scratch.path().join("soup.rle");
        finish(life("run --random 0.5 --seed 1 --size 1024x1024 --topology plane -o")?.arg(&file))?;
        let population = ours(&file, 1 << 13, "dense")?.population()?;
        ratios.push(
            Workload { name: name.into(), file, generations: 1 << 13, population, target: 3.0 }
                .measure(bench)?,
        );
    }
    for (path, power, population) in GOLLY {
        let name = format!("{}, 2^{power}", path.rsplit('/').next().unwrap_or(path));
        if let Some(file) = bench.peers.pattern(path).filter(|_| bench.begin(&name)) {
            ratios.push(
                Workload { name, file, generations: 1 << power, population, target: 1.0 }.measure(bench)?,
            );
        }
    }
    if let Some(ratios) =
        ratios.into_iter().collect::<Option<Vec<f64>>>().filter(|ratios| ratios.len() > GOLLY.len())
    {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        bench.table.add(
            "The plane, geometric mean",
            String::new(),
            "fastest peer".into(),
            Some(mean),
            Some(1.5),
        );
    }
    own_workloads(bench)?;
    ["rle", "mc"].into_iter().try_for_each(|extension| reading(bench, extension))
}

fn own_workloads(bench: &mut Bench) -> Result<()> {
    if bench.begin("acorn, 5206") {
        let start: HashSet<(i64, i64)> = life_native::library::open("acorn".as_ref(), &Default::default())
            .ok()
            .context("no acorn")?
            .pattern
            .cells()?
            .into_iter()
            .collect();
        let (seconds, end) = timed(|| (0..5206).fold(start, |cells, _| naive::step_plane(&cells)));
        let acorn = Workload {
            name: "acorn, 5206".into(),
            file: "acorn".into(),
            generations: 5206,
            population: end.len() as u128,
            target: 1.0,
        };
        let ours = median((0..5).map(|_| Ok(acorn.run("auto")?.seconds)).collect::<Result<_>>()?);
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
        let run = ours(gun, generations, "auto")?;
        let early = ours(gun, 310, "dense")?;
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
            2 * bench.rounds + 1,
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
    let workload = Workload { name, file, generations: 0, population, target: 1.0 };
    let peer = if extension == "mc" { Peer::HashLife } else { Peer::QuickLife };
    let ours = || Ok(workload.run("auto")?.seconds);
    if bench.peers.has(Peer::QuickLife) {
        let [theirs, ours, ratio] =
            alternate(bench.rounds, || Ok(workload.run_peer(peer, bench)?.seconds), ours)?;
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
