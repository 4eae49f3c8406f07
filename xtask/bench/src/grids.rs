//! Finite grids, in cell updates a second.

use std::process::Command;

use anyhow::{Result, ensure};
use life_core::{Engine, Life, Pattern, Rect, Settings, Topology, TopologyKind, View};

use crate::bench::Bench;
use crate::measure::{alternate, finish, life, timed};
use crate::naive;
use crate::peers::Peer;

#[derive(Clone, Copy)]
struct Workload {
    grid: &'static str,
    rule: &'static str,
    /// `None` is the default.
    threads: Option<usize>,
}

enum Against {
    Yardstick,
    Own,
    Golly,
}

const fn conway(grid: &'static str, threads: usize) -> Workload {
    Workload { grid, rule: "B3/S23", threads: Some(threads) }
}

const OWN: Workload = conway("T2048,2048", 2);
const WORKLOADS: [(Workload, Against, f64); 9] = [
    (Workload { threads: None, ..conway("T256,256", 1) }, Against::Yardstick, 0.9),
    (conway("T2048,2048", 1), Against::Yardstick, 1.0),
    (OWN, Against::Yardstick, 1.7),
    (conway("T16384,16384", 2), Against::Yardstick, 2.5),
    (conway("T2000,2000", 2), Against::Own, 0.75),
    (conway("P2000,2000", 2), Against::Own, 0.75),
    (Workload { rule: "B36/S23", ..OWN }, Against::Own, 0.4),
    (Workload { rule: "B3678/S34678", ..OWN }, Against::Own, 0.4),
    (Workload { rule: "B3/S2-i34q", ..OWN }, Against::Golly, 20.0),
];

impl Workload {
    fn soup(&self) -> Result<Life> {
        let settings =
            self.threads.map_or(Ok(Settings::default()), |threads| Settings::default().threads(threads))?;
        let mut soup = Life::with_settings(self.grid.parse()?, settings)?;
        soup.set_rule(self.rule.parse()?);
        soup.init_random_seeded(0.5, 1)?;
        Ok(soup)
    }
}

fn side(life: &Life) -> u32 {
    life.topology().width().unwrap_or(1)
}

/// Short enough that a soup is still chaotic, so that no cycle is skipped.
fn generations(life: &Life) -> u32 {
    if side(life) > 4096 { 256 } else { 640 }
}

/// Runs the soup again and again for a fifth of a second.
fn rate(life: &mut Life) -> Result<f64> {
    let mut seconds = 0.0;
    let mut updates = 0.0;
    while seconds < 0.2 {
        life.init_random_seeded(0.5, 1)?;
        let (elapsed, outcome) = timed(|| life.advance(generations(life).into()));
        outcome?;
        seconds += elapsed;
        updates += f64::from(side(life)).powi(2) * f64::from(generations(life));
    }
    Ok(updates / seconds)
}

/// Compares a patch with what the tile engine makes of its light cone. On a torus, the patch is
/// at a corner, so the cone crosses all the seams.
fn verify(start: &Life, end: &Life) -> Result<()> {
    let side = i64::from(side(start));
    let reach = i64::from(generations(start));
    let corner = if start.topology().kind() == TopologyKind::Torus { 0 } else { side / 2 };
    let patch = Rect::new(corner, corner, 200, 200);
    let cone = 200 + 2 * reach as u64;
    let copies = (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x * side, y * side)));
    let part = |(x, y)| {
        start.region(&Rect::new(corner - reach - x, corner - reach - y, cone, cone)).translated(x, y)
    };
    let mut plane = Life::with_settings(Topology::PLANE, Settings::default().engine(Engine::Tiles))?;
    plane.set_rule(start.rule().clone());
    plane.insert(&copies.map(part).fold(Pattern::new(), |all, part| all.union(&part)), 0, 0)?;
    plane.advance(reach as u128)?;
    ensure!(
        plane.region(&patch) == end.region(&patch) && !end.region(&patch).is_empty(),
        "wrong result on {}",
        start.topology()
    );
    Ok(())
}

fn naive_rate() -> Result<f64> {
    let mut soup = conway("T256,256", 1).soup()?;
    let view = View::new(0, 0, 256, 256, 0);
    let (seconds, cells) =
        timed(|| (0..50).fold(soup.sample(&view), |cells, _| naive::step_torus(&cells, 256)));
    soup.advance(50)?;
    ensure!(cells == soup.sample(&view), "the naive program disagrees");
    Ok(50.0 * 256.0 * 256.0 / seconds)
}

fn golly_rate(bench: &Bench, start: &Life) -> Result<f64> {
    let file = bench.scratch.path().join("grid.rle");
    let mut later = start.clone();
    life_formats::dump(start, &file)?;
    later.advance(64)?;
    let loading = bench.peers.run(Peer::QuickLife, &file, 0)?.0;
    let (run, population) = bench.peers.run(Peer::QuickLife, &file, 64)?;
    ensure!(later.population() == population.into(), "bgolly disagrees on {}", start.rule());
    Ok(64.0 * f64::from(side(start)).powi(2) / (run.seconds - loading.seconds))
}

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    for (workload, against, target) in WORKLOADS {
        let threads = workload.threads.map_or("default".into(), |threads| threads.to_string());
        let name = format!("{}:{}, threads: {threads}", workload.rule, workload.grid);
        if !bench.begin(&name) {
            continue;
        }
        let start = workload.soup()?;
        let mut soup = workload.soup()?;
        let mut own = OWN.soup()?;
        let yardstick = |program| {
            let side = side(&start);
            let generations = (2e10 / f64::from(side).powi(2)) as u64 * 2;
            Ok(finish(
                Command::new(program)
                    .args([side.into(), side.into(), generations].map(|it: u64| it.to_string())),
            )?
            .stdout
            .trim()
            .parse()?)
        };
        let (peer, target, other): (&str, Option<f64>, &mut dyn FnMut() -> Result<f64>) =
            match (against, &bench.peers.yardstick) {
                (Against::Yardstick, Some(program)) => {
                    ("yardstick", Some(target), &mut move || yardstick(program))
                }
                (Against::Own, _) => ("own B3/S23:T2048,2048", Some(target), &mut || rate(&mut own)),
                (Against::Golly, _) if bench.peers.has(Peer::QuickLife) => {
                    ("bgolly", Some(target), &mut || golly_rate(bench, &start))
                }
                _ => ("naive", None, &mut naive_rate),
            };
        let [ours, theirs, ratio] = alternate(2 * bench.rounds + 1, || rate(&mut soup), other)?;
        verify(&start, &soup)?;
        bench.table.add(
            &name,
            format!("{:.0} G cells/s", ours / 1e9),
            format!("{peer} {:.3} G", theirs / 1e9),
            Some(ratio),
            target,
        );
    }
    large_grid_costs(bench)
}

fn large_grid_costs(bench: &mut Bench) -> Result<()> {
    let name = "T16384,16384";
    if !bench.begin(&format!("{name} fill and memory")) {
        return Ok(());
    }
    let mut filled = conway(name, 2).soup()?;
    let mut running = conway(name, 2).soup()?;
    let fill = || Ok(timed(|| filled.init_random_seeded(0.5, 2)).0);
    let [hundred, fill, ratio] = alternate(bench.rounds, || Ok(timed(|| running.advance(100)).0), fill)?;
    bench.table.add(
        &format!("{name}, fill"),
        format!("{:.0} ms", fill * 1e3),
        format!("100 generations, {:.0} ms", hundred * 1e3),
        Some(ratio),
        Some(1.0),
    );
    filled.advance(100)?;
    let expected = filled.population();
    drop((filled, running));
    let run = finish(&mut life("run --random 0.5 --seed 2 --size 16384x16384 -g 100 --json")?)?;
    ensure!(expected == run.population()?.into(), "the program and the library disagree");
    let allowed = 16384.0 * 16384.0 * 2.5 / 8e6 + 20.0;
    let against = format!("2.5 bits a cell + 20 MB, {allowed:.0} MB");
    bench.table.add(
        &format!("{name}, memory"),
        format!("{:.0} MB", run.megabytes),
        against,
        Some(allowed / run.megabytes),
        Some(1.0),
    );
    Ok(())
}
