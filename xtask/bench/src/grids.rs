//! Finite grids, in cell updates a second.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use life_core::{Engine, Life, Pattern, Rect, Settings, Topology, TopologyKind, View};

use crate::bench::Bench;
use crate::measure::{alternate, finish, life, timed};
use crate::naive;
use crate::peers::Peer;
use crate::table::significant;

#[derive(Clone, Copy)]
struct Workload {
    grid: &'static str,
    rule: &'static str,
    /// `None` is the default.
    threads: Option<usize>,
}

/// Measures cell updates a second, each time that it is called.
type Rate<'a> = Box<dyn FnMut() -> Result<f64> + 'a>;

enum Against {
    Yardstick,
    Own(Workload),
    Golly,
}

const fn conway(grid: &'static str, threads: usize) -> Workload {
    Workload { grid, rule: "B3/S23", threads: Some(threads) }
}

const OWN: Workload = conway("T2048,2048", 2);
const OWN_ALONE: Workload = conway("T2048,2048", 1);
const WORKLOADS: [(Workload, Against, f64); 9] = [
    (Workload { threads: None, ..conway("T256,256", 1) }, Against::Own(OWN_ALONE), 0.9),
    (OWN_ALONE, Against::Yardstick, 1.1),
    (OWN, Against::Yardstick, 2.1),
    (conway("T16384,16384", 2), Against::Yardstick, 3.0),
    (conway("T2000,2000", 2), Against::Own(OWN), 0.75),
    (conway("P2000,2000", 2), Against::Own(OWN), 0.75),
    (Workload { rule: "B36/S23", ..OWN }, Against::Own(OWN), 0.4),
    (Workload { rule: "B3678/S34678", ..OWN }, Against::Own(OWN), 0.4),
    (Workload { rule: "B3/S2-i34q", ..OWN }, Against::Golly, 30.0),
];

impl Workload {
    fn name(&self) -> String {
        let threads = self.threads.map_or("default".into(), |threads| threads.to_string());
        format!("{}:{}, threads: {threads}", self.rule, self.grid)
    }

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

fn yardstick_rate(program: &Path, side: u32) -> Result<f64> {
    let generations = (1e10 / f64::from(side).powi(2)) as u32 * 2;
    let arguments = [side, side, generations].map(|number| number.to_string());
    Ok(finish(Command::new(program).args(arguments))?.stdout.trim().parse()?)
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
        let name = workload.name();
        if !bench.begin(&name) {
            continue;
        }
        let start = workload.soup()?;
        let mut soup = workload.soup()?;
        let (peer, target, other): (String, Option<f64>, Rate<'_>) = match (against, &bench.peers.yardstick) {
            (Against::Yardstick, Some(program)) => {
                ("yardstick".into(), Some(target), Box::new(|| yardstick_rate(program, side(&start))))
            }
            (Against::Own(own), _) => {
                let mut soup = own.soup()?;
                (format!("own {},", own.name()), Some(target), Box::new(move || rate(&mut soup)))
            }
            (Against::Golly, _) if bench.peers.has(Peer::QuickLife) => {
                ("bgolly".into(), Some(target), Box::new(|| golly_rate(bench, &start)))
            }
            _ => ("naive".into(), None, Box::new(naive_rate)),
        };
        let [ours, theirs, ratio] = alternate(bench.quick_rounds(), || rate(&mut soup), other)?;
        verify(&start, &soup)?;
        bench.table.add(
            &name,
            format!("{} G cells/s", significant(ours / 1e9)),
            format!("{peer} {} G", significant(theirs / 1e9)),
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
    bench.table.add_memory(&format!("{name}, memory"), run.megabytes, "2.5 bits a cell + 20 MB, ", allowed);
    Ok(())
}
