//! The other families of rules: soups on a torus, and a WireWorld computer.

use std::path::Path;

use anyhow::{Result, ensure};
use life_core::{Life, Rule};

use crate::bench::Bench;
use crate::measure::{alternate, finish, life, timed};
use crate::peers::Peer;

const SIDE: u32 = 1024;
/// Short enough that no soup here has settled, so that no cycle is skipped.
const GENERATIONS: u32 = 640;
/// Those that bgolly is timed over. The wide rule is timed over as many by both.
const FEW_GENERATIONS: u32 = 64;

/// The dense engine compares generations that are this far apart, or further.
const SHORTEST_PASS: u32 = 32;

/// Each with its target, as a part of the rate under B3/S23.
const AGAINST_LIFE: [(&str, f64); 5] =
    [("345/2/4", 0.2), ("LifeHistory", 0.2), ("B2/S34H", 0.3), ("B13/S012V", 0.3), ("B017/S1", 0.3)];

/// R7,C2,S99-199,B75-170, in the notation that every version of Golly reads.
const WIDE: &str = "R7,C0,M0,S99..199,B75..170,NM";

/// In Golly's collection.
const PRIMES: &str = "WireWorld/primes.mc";
const PRIMES_GENERATIONS: u128 = 1 << 20;

fn soup(rule: &Rule) -> Result<Life> {
    let mut soup = Life::new(SIDE, SIDE)?;
    soup.set_rule(rule.clone());
    soup.init_random_seeded(0.5, 1)?;
    Ok(soup)
}

fn updates(generations: u32) -> f64 {
    f64::from(SIDE).powi(2) * f64::from(generations)
}

/// Runs the soup again and again for a fifth of a second.
fn rate(soup: &mut Life, generations: u32) -> Result<f64> {
    let mut seconds = 0.0;
    let mut runs = 0.0;
    while seconds < 0.2 {
        soup.init_random_seeded(0.5, 1)?;
        soup.set_generation(0u32);
        let (elapsed, outcome) = timed(|| soup.advance(generations.into()));
        outcome?;
        seconds += elapsed;
        runs += 1.0;
    }
    Ok(runs * updates(generations) / seconds)
}

/// Holds the last generation, around a corner, against the rule's definition.
fn verify(end: &Life, generations: u32) -> Result<()> {
    let rule = end.full_rule();
    let mut before = soup(rule)?;
    before.advance((generations - 1).into())?;
    let mut corner = (-50..50).flat_map(|x| (-50..50).map(move |y| (x, y)));
    ensure!(corner.all(|(x, y)| before.next_state(x, y) == end.state(x, y)), "wrong result under {rule}");
    // A pass that ends as it began is not computed again.
    let mut earlier = soup(rule)?;
    earlier.advance((generations - SHORTEST_PASS).into())?;
    ensure!(earlier.states() != end.states(), "the soup settles under {rule}");
    Ok(())
}

fn gigas(rate: f64) -> String {
    format!("{:.1} G cells/s", rate / 1e9)
}

fn against_life(bench: &mut Bench, spelling: &str, target: f64) -> Result<()> {
    let name = format!("other rules: {spelling}");
    if !bench.begin(&name) {
        return Ok(());
    }
    let mut ours = soup(&Rule::parse_full(spelling)?)?;
    let mut own = soup(&Rule::LIFE)?;
    let [rate, life, ratio] =
        alternate(bench.quick_rounds(), || rate(&mut ours, GENERATIONS), || rate(&mut own, GENERATIONS))?;
    verify(&ours, GENERATIONS)?;
    bench.table.add(&name, gigas(rate), format!("own B3/S23 {:.0} G", life / 1e9), Some(ratio), Some(target));
    Ok(())
}

/// `peer` is `None` if bgolly cannot run the rule here.
fn against_golly(bench: &mut Bench, name: &str, rule: &Rule, peer: Option<Peer>) -> Result<()> {
    let name = format!("other rules: {name}");
    if !bench.begin(&name) {
        return Ok(());
    }
    let mut ours = soup(rule)?;
    let file = bench.scratch.path().join("soup.rle");
    life_formats::dump(&ours, &file)?;
    let first = rate(&mut ours, FEW_GENERATIONS)?;
    verify(&ours, FEW_GENERATIONS)?;
    let Some(peer) = peer.filter(|&peer| bench.peers.has(peer)) else {
        bench.table.add(&name, gigas(first), String::new(), None, None);
        return Ok(());
    };
    let expected = ours.population();
    let golly_rate = || {
        let loading = bench.peers.run(peer, &file, 0)?.0;
        let (run, population) = bench.peers.run(peer, &file, FEW_GENERATIONS.into())?;
        ensure!(expected == population.into(), "bgolly disagrees on {rule}");
        Ok(updates(FEW_GENERATIONS) / (run.seconds - loading.seconds))
    };
    let [rate, theirs, ratio] = alternate(bench.rounds, || rate(&mut ours, FEW_GENERATIONS), golly_rate)?;
    bench.table.add(&name, gigas(rate), format!("bgolly {:.3} G", theirs / 1e9), Some(ratio), Some(8.0));
    Ok(())
}

/// Loading plus one jump, as whole programs.
fn primes(bench: &mut Bench, file: &Path, rules: &Path) -> Result<()> {
    let name = "other rules: WireWorld primes.mc, 2^20";
    if !bench.begin(name) {
        return Ok(());
    }
    let (_, expected) = bench.peers.run(Peer::RuleLoader, file, PRIMES_GENERATIONS)?;
    let ours = || {
        let mut command = life(&format!("run --json --memory 4G -g {PRIMES_GENERATIONS} --rules"))?;
        let run = finish(command.arg(rules).arg(file))?;
        ensure!(run.population()? == expected, "bgolly disagrees on {PRIMES}");
        Ok(run.seconds)
    };
    let theirs = || Ok(bench.peers.run(Peer::RuleLoader, file, PRIMES_GENERATIONS)?.0.seconds);
    let [theirs, ours, ratio] = alternate(bench.rounds, theirs, ours)?;
    bench.table.add(name, format!("{ours:.3} s"), format!("bgolly {theirs:.3} s"), Some(ratio), Some(2.0));
    Ok(())
}

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    for (spelling, target) in AGAINST_LIFE {
        against_life(bench, spelling, target)?;
    }
    against_golly(bench, "R7,C2,S99-199,B75-170", &WIDE.parse()?, Some(Peer::LargerThanLife))?;
    let Some(rules) = bench.peers.rules() else {
        return against_golly(bench, "BriansBrain", &"BriansBrain".parse()?, None);
    };
    let brain = Rule::from_rule_file(&std::fs::read_to_string(rules.join("BriansBrain.rule"))?)?;
    against_golly(bench, "BriansBrain.rule", &brain, Some(Peer::RuleLoader))?;
    match bench.peers.pattern(PRIMES).filter(|_| bench.peers.has(Peer::RuleLoader)) {
        Some(file) => primes(bench, &file, &rules),
        None => Ok(()),
    }
}
