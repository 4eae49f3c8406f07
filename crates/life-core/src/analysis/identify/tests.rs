//! What grows, and what is measured of what repeats.

use proptest::prelude::*;

use super::*;
use crate::analysis::{Limit, Symmetry, census};
use crate::engine::conformance::{CellSet, cells_of, config, gun, naive_step};
use crate::{Life, Pattern, Rule, Topology, Watch};

const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const OBJECTS: [&str; 9] =
    ["xs4_33", "xs7_178c", "xp2_7", "xp2_318c", "xp2_2a54", PULSAR, "xp15_4r4z4r4", "xq4_153", "xq4_27dee6"];

fn plane(rule: &str, pattern: &Pattern) -> Life {
    let mut life = Life::plane(pattern);
    life.set_rule(rule.parse().unwrap());
    life
}

fn named(code: &str) -> Pattern {
    Pattern::from_apgcode(code).unwrap()
}

fn identity(life: &Life) -> Identity {
    identify(life, Limit::default(), &Watch::new()).unwrap()
}

fn phases(code: &str, rule: &Rule, period: u64) -> Vec<CellSet> {
    let next = |cells: &CellSet| Some(naive_step(cells, rule, Topology::PLANE));
    std::iter::successors(Some(cells_of(&named(code))), next).take(period as usize + 1).collect()
}

#[test]
fn heat_volatility_and_populations_are_those_of_a_naive_run() {
    for code in OBJECTS {
        let found = identity(&Life::plane(&named(code)));
        let (period, cycle) = (found.period.unwrap(), found.cycle.unwrap());
        let phases = phases(code, &Rule::LIFE, period);
        let sizes = || phases.iter().map(|phase| phase.len() as u64);
        assert_eq!(cycle.populations, [sizes().min().unwrap(), sizes().max().unwrap()], "{code}");
        let changes: usize = phases.windows(2).map(|pair| (&pair[0] ^ &pair[1]).len()).sum();
        assert_eq!(cycle.heat(), changes as f64 / period as f64, "{code}");
        let ever: CellSet = phases.iter().flatten().copied().collect();
        let rotor = ever.iter().filter(|cell| !phases.iter().all(|phase| phase.contains(cell))).count();
        let volatility = if found.kind == Kind::Spaceship { 1.0 } else { rotor as f64 / ever.len() as f64 };
        assert_eq!(cycle.volatility(), volatility, "{code}");
    }
}

#[test]
fn the_mod_counts_turns_and_mirrors() {
    let modulus = |life: Life| identity(&life).cycle.unwrap().modulus;
    let found = OBJECTS.map(|code| modulus(Life::plane(&named(code))).unwrap());
    assert_eq!(found, [1, 1, 1, 2, 1, 3, 15, 2, 2]);
    assert_eq!(modulus(plane("B2/S34H", &named("xp2_3"))), None);
}

proptest! {
    #![proptest_config(config(200))]

    /// Few bits are flipped, so that the rule is often one in which the object works.
    #[test]
    fn an_object_works_in_just_the_rules_between_its_extremes(
        code in prop::sample::select(&OBJECTS[..]),
        flips in prop::collection::vec((0..2usize, 0..=8u32), 0..3),
    ) {
        let mut counts = [1 << 3, 1 << 2 | 1 << 3];
        flips.into_iter().filter(|&flip| flip != (0, 0)).for_each(|(half, count)| counts[half] ^= 1 << count);
        let [birth, survival] = counts.map(|bits| String::from_iter((0..=8).filter(|n| bits >> n & 1 == 1).map(|n: u8| char::from(b'0' + n))));
        let rule: Rule = format!("B{birth}/S{survival}").parse().unwrap();

        let found = identity(&Life::plane(&named(code)));
        let (period, cycle) = (found.period.unwrap(), found.cycle.unwrap());
        let works = phases(code, &rule, period) == phases(code, &Rule::LIFE, period);
        for [least, greatest] in [cycle.rules.unwrap(), cycle.isotropic_rules.unwrap()] {
            let is_between = (0..512).all(|block| least.next(block) <= rule.next(block) && rule.next(block) <= greatest.next(block));
            prop_assert_eq!(is_between, works);
            prop_assert!(phases(code, &least, period) == phases(code, &greatest, period));
        }
    }
}

#[test]
fn what_settles_lists_what_the_census_counts() {
    let mut torus = Life::new(30, 30).unwrap();
    torus.init_random_seeded(0.4, 3).unwrap();
    for life in [torus, Life::plane(&Symmetry::C1.soup("a0"))] {
        let counted = census(&life, Limit::default(), &Watch::new()).unwrap().objects;
        assert!(!counted.is_empty());
        assert_eq!(identity(&life).objects, counted);
    }
}

#[test]
fn a_long_period_or_a_late_death_is_exact_between_samples() {
    let oscillator = plane("B3/S2-i34q", &named("xp160_3v").union(&named("xp4_69f").translated(200, 0)));
    assert_eq!(identity(&oscillator).period, Some(160));
    let bosco = plane("R5,C0,M1,S34..58,B34..45,NM", &named("xp166_gsuvvvuuoz7ffvggpc7"));
    assert_eq!((identity(&bosco).kind, identity(&bosco).period), (Kind::Oscillator, Some(166)));
    let diehard = Pattern::from_cells([(6, 0), (0, 1), (1, 1), (1, 2), (5, 2), (6, 2), (7, 2)]);
    assert_eq!(identity(&Life::plane(&diehard)).lifespan, Some(130));
}

/// One lap later the world has gained just what it is said to leave and emit.
#[test]
fn the_switch_engines_of_soups_are_puffers() {
    for (soup, period, gliders) in [("k_big343360", 288, 0), ("k_big729712", 384, 1)] {
        let mut life = Life::plane(&Symmetry::C1.soup(soup));
        let found = identity(&life);
        assert_eq!(
            (found.kind, found.period, found.growth),
            (Kind::Puffer, Some(period), Some(Growth::Linear))
        );
        assert_eq!(
            (found.speed().unwrap(), &found.emits),
            ("c/12".into(), &vec!["xq4_153".to_owned(); gliders])
        );
        life.advance(20_000).unwrap();
        let output = found.emits.iter().chain(&found.leaves).map(|code| named(code).population());
        let expected = life.population() + output.sum::<crate::BigUint>();
        life.advance(period.into()).unwrap();
        assert_eq!(life.population(), expected);
    }
}

#[test]
fn a_puffer_that_will_be_stopped_is_none() {
    let soup = Symmetry::C1.soup("k_big343360");
    let (dx, dy) = identity(&Life::plane(&soup)).displacement.unwrap();
    let blocks = (-15..=15).map(|i| named("xs4_33").translated(60 * dx + 5 * i, 60 * dy));
    let walled = Life::plane(&blocks.fold(soup, |all, block| all.union(&block)));
    let found = identity(&walled);
    assert!(found.kind == Kind::Settles && found.lifespan > Some(15_000), "{:?}", found.kind);
}

#[test]
fn growth_is_estimated_only_where_it_is_regular() {
    let cell = Pattern::from_cells([(0, 0)]);
    let mut ant = plane("Langtons-Ant", &Pattern::new());
    ant.set_state(0, 0, 2).unwrap();
    for (life, growth) in [
        (plane("B12345678/S012345678", &cell), Some(Growth::Quadratic)),
        (ant, Some(Growth::Linear)),
        // A replicator, whose population is at its peak at some round generations.
        (plane("B36/S23", &Symmetry::C1.soup("k_sym7")), None),
    ] {
        let found = identity(&life);
        assert_eq!((found.kind, found.growth), (Kind::Unknown, growth), "{}", life.rule());
        let seen = found.seen.unwrap();
        let mut later = life.clone();
        later.advance(seen.generation.into()).unwrap();
        assert_eq!(later.population(), seen.population.into());
    }
    assert_eq!(identity(&gun()).growth, Some(Growth::Linear));
}
