//! The plane against the fastest peer, on all threads and on one.

use anyhow::Result;

use self::Source::{Golly, Soup};
use crate::bench::Bench;
use crate::jump::{Jump, run_life};
use crate::measure::{Finished, alternate, finish, life, median};
use crate::peers::Peer;

#[derive(Clone, Copy)]
enum Source {
    /// Its side.
    Soup(u32),
    /// A file of Golly's collection, and its population at the end.
    Golly(&'static str, u128),
}

/// Some patterns, each with the base 2 logarithm of its generations.
struct Set {
    name: &'static str,
    patterns: &'static [(Source, u32)],
    /// The target of each, on all threads.
    least: f64,
    /// The targets of the geometric mean.
    mean: Ratios,
}

#[derive(Clone, Copy)]
struct Ratios {
    all_threads: f64,
    one_thread: f64,
}

const LONG_RUNS: Set = Set {
    name: "long runs",
    patterns: &[
        (Soup(1024), 13),
        (Golly("Life/Methuselahs/lidka-predecessor.rle", 1623), 15),
        (Golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 36_520), 16),
        (Golly("HashLife/metapixel-galaxy.mc.gz", 7_675_465), 24),
        (Golly("HashLife/unlimited-novelty.mc", 1_066_698), 18),
        (Golly("HashLife/linear-propagator-p237228340.mc.gz", 290_152), 22),
        (Golly("HashLife/metacatacryst.mc", 96_610_819_553), 32),
        (Golly("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 106_639), 20),
    ],
    least: 1.0,
    mean: Ratios { all_threads: 3.8, one_thread: 2.5 },
};

const SHORT_RUNS: Set = Set {
    name: "short runs",
    patterns: &[
        (Soup(256), 14),
        (Golly("Life/Methuselahs/rabbits-relation-17423.rle", 1_749), 20),
        (Golly("Life/Puffers/puffer-train.rle", 206_861), 16),
        (Golly("Life/Breeders/c4-diag-switch-engines.rle", 5_094_153), 18),
        (Golly("Life/Guns/Cordership-gun-p784.rle", 26_513), 12),
        (Golly("Life/Guns/2c5-spaceship-gun-p690.rle", 12_604), 11),
        (Golly("Life/Puffers/line-puffer-superstable.rle", 10_864), 12),
        (Golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 36_341), 10),
        (Golly("HashLife/metapixel-galaxy.mc.gz", 7_058_413), 12),
        (Golly("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 107_005), 12),
        (Golly("HashLife/ruler.mc", 5_060_673), 24),
        (Golly("HashLife/catacryst.mc", 1_655_339), 20),
    ],
    least: 1.5,
    mean: Ratios { all_threads: 3.0, one_thread: 2.0 },
};

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    [LONG_RUNS, SHORT_RUNS].iter().try_for_each(|set| measure_set(bench, set))
}

fn measure_set(bench: &mut Bench, set: &Set) -> Result<()> {
    let mut ratios = Vec::new();
    for &(source, power) in set.patterns {
        if let Some(jump) = prepare(bench, set, source, power)? {
            ratios.extend(measure(bench, &jump, set.least)?);
        }
    }
    if ratios.len() == set.patterns.len() {
        let mut add_mean = |name: &str, pick: fn(&Ratios) -> f64| {
            let mean = ratios.iter().map(pick).product::<f64>().powf(1.0 / ratios.len() as f64);
            bench.table.add(name, String::new(), "fastest peer".into(), Some(mean), Some(pick(&set.mean)));
        };
        add_mean(&format!("{}: geometric mean", set.name), |ratios| ratios.all_threads);
        add_mean("- one thread", |ratios| ratios.one_thread);
    }
    Ok(())
}

/// `None` if the pattern is not there, or not asked for.
fn prepare(bench: &Bench, set: &Set, source: Source, power: u32) -> Result<Option<Jump>> {
    let generations = 1 << power;
    let named =
        |pattern: &str| Some(format!("{}: {pattern}, 2^{power}", set.name)).filter(|name| bench.begin(name));
    match source {
        Soup(side) => {
            let Some(name) = named(&format!("{side}x{side} soup")) else { return Ok(None) };
            let file = bench.scratch.path().join("soup.rle");
            finish(
                life(&format!("run --random 0.5 --seed 1 --size {side}x{side} --topology plane -o"))?
                    .arg(&file),
            )?;
            let population = run_life(&file, generations, "--engine tiles")?.population()?;
            Ok(Some(Jump { name, file, generations, population }))
        }
        Golly(path, population) => Ok(bench.peers.pattern(path).and_then(|file| {
            let name = named(path.rsplit('/').next().unwrap_or(path))?;
            Some(Jump { name, file, generations, population })
        })),
    }
}

/// Tiles and QuickLife would take hours over the long jumps.
fn suits_tiles(jump: &Jump) -> bool {
    jump.generations <= 1 << 16 && jump.population < 100_000
}

/// Returns the ratios to the fastest peer, if there is one.
fn measure(bench: &mut Bench, jump: &Jump, least: f64) -> Result<Option<Ratios>> {
    let macrocell = bench.scratch.path().join("lifelib.mc");
    finish(life("convert")?.arg(&jump.file).arg(&macrocell))?;
    let run_peer =
        |peer| jump.run_peer(&bench.peers, peer, if peer == Peer::Lifelib { &macrocell } else { &jump.file });
    let peers = [Peer::QuickLife, Peer::HashLife, Peer::Lifelib].into_iter();
    let peers = peers.filter(|&peer| bench.peers.has(peer) && (peer != Peer::QuickLife || suits_tiles(jump)));
    let runs = peers.map(|peer| Ok((peer, run_peer(peer)?))).collect::<Result<Vec<(Peer, Finished)>>>()?;
    let first = jump.run("")?;
    let mut ratios = None;
    if let Some(&(peer, _)) = runs.iter().min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds)) {
        let round =
            |_| Ok([run_peer(peer)?.seconds, jump.run("")?.seconds, jump.run("--threads 1")?.seconds]);
        let count = if first.seconds < 0.2 { bench.quick_rounds() } else { bench.rounds };
        let rounds = (0..count).map(round).collect::<Result<Vec<[f64; 3]>>>()?;
        let typical = |pick: fn(&[f64; 3]) -> f64| median(rounds.iter().map(pick).collect());
        let all_threads = typical(|[theirs, all, _]| theirs / all);
        let one_thread = typical(|[theirs, _, one]| theirs / one);
        let [theirs, all, one] = [typical(|it| it[0]), typical(|it| it[1]), typical(|it| it[2])];
        let against = format!("{peer:?} {theirs:.3} s");
        bench.table.add(&jump.name, format!("{all:.3} s"), against, Some(all_threads), Some(least));
        bench.table.add("- one thread", format!("{one:.3} s"), String::new(), Some(one_thread), None);
        ratios = Some(Ratios { all_threads, one_thread });
    } else {
        bench.table.add(&jump.name, format!("{:.3} s", first.seconds), String::new(), None, None);
    }
    if let Some((_, golly)) = runs.iter().find(|run| run.0 == Peer::HashLife) {
        bench.table.add_memory("- memory", first.megabytes, "HashLife + 20 MB, ", golly.megabytes + 20.0);
    }
    if bench.engines {
        against_forced_engine(bench, jump)?;
    }
    Ok(ratios)
}

fn against_forced_engine(bench: &mut Bench, jump: &Jump) -> Result<()> {
    let seconds = |engine: &str| Ok(jump.run(&format!("--engine {engine}"))?.seconds);
    let tiles_win = suits_tiles(jump) && seconds("tiles")? < seconds("hashlife")?;
    let best = if tiles_win { "tiles" } else { "hashlife" };
    let [forced, auto, ratio] = alternate(bench.quick_rounds(), || seconds(best), || seconds("auto"))?;
    bench.table.add(
        "- auto",
        format!("{auto:.3} s"),
        format!("own {best} {forced:.3} s"),
        Some(ratio),
        Some(0.77),
    );
    Ok(())
}
