//! Holds the analyses against brute force that shares none of their code.

use std::collections::BTreeMap;
use std::task::{Context, Poll, Waker};

use proptest::prelude::*;

use super::shared::cells::Cell;
use super::*;
use crate::analysis::shared::blocks::{Labelled, for_each_block, live_block};
use crate::engine::conformance::{CellSet, cells_of, config, finite_topologies, naive_step, rules};
use crate::{BigInt, ErrorKind, Life, Pattern, Rule, Settings, Topology, Watch};

const PULSAR: &str = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
const GLIDER: [Cell; 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
const R_PENTOMINO: [Cell; 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];
/// The periods of common ash all divide it.
const ASH_PERIOD: usize = 60;

fn named(apgcode: &str) -> Pattern {
    Pattern::from_apgcode(apgcode).unwrap()
}

fn world(rule: &str, suffix: &str, pattern: &Pattern) -> Life {
    let mut life = Life::with_topology(suffix.parse().unwrap()).unwrap();
    life.set_rule(rule.parse().unwrap());
    life.insert(pattern, 0, 0).unwrap();
    life
}

fn soup(seed: u64) -> Life {
    let mut grid = Life::new(16, 16).unwrap();
    grid.init_random_seeded(0.5, seed).unwrap();
    Life::plane(&grid.pattern())
}

fn later(life: &Life, generations: u128) -> Life {
    let mut life = life.clone();
    life.advance(generations).unwrap();
    life
}

fn identity(life: &Life) -> Identity {
    identify(life, Limit::default(), &Watch::new()).unwrap()
}

fn counted(life: &Life) -> Census {
    census(life, Limit::default(), &Watch::new()).unwrap()
}

/// The cells and what they become alone, for `generations` more.
fn history(cells: &CellSet, generations: usize) -> Vec<CellSet> {
    let next = |cells: &CellSet| Some(naive_step(cells, &Rule::LIFE, Topology::PLANE));
    std::iter::successors(Some(cells.clone()), next).take(generations + 1).collect()
}

fn shape(cells: &CellSet) -> Vec<Cell> {
    let (left, top) = cells.first().copied().unwrap_or_default();
    cells.iter().map(|&(x, y)| (x - left, y - top)).collect()
}

fn distance(a: &CellSet, b: &CellSet) -> i64 {
    let pairs = a.iter().flat_map(|a| b.iter().map(move |b| (a.0 - b.0).abs().max((a.1 - b.1).abs())));
    pairs.min().unwrap()
}

fn islands(cells: &CellSet) -> Vec<CellSet> {
    let mut islands: Vec<CellSet> = Vec::new();
    for &cell in cells {
        let mut island = CellSet::from([cell]);
        let touching: Vec<CellSet> = islands.extract_if(.., |other| distance(other, &island) == 1).collect();
        island.extend(touching.into_iter().flatten());
        islands.push(island);
    }
    islands
}

/// Takes out, again and again, the fewest islands that repeat alone and are not missed by the rest.
fn split_by_trial(cells: &CellSet) -> Vec<CellSet> {
    let mut islands = islands(cells);
    let mut whole = history(cells, ASH_PERIOD);
    let mut objects = Vec::new();
    while let Some(first) = islands.pop() {
        islands.sort_by_key(|island| distance(island, &first));
        let mut choices: Vec<u32> = (0..1 << islands.len().min(13)).collect();
        choices.sort_by_key(|choice| (choice.count_ones(), *choice));
        let (object, rest) = choices
            .into_iter()
            .find_map(|choice| {
                let chosen = islands.iter().take(13).enumerate().filter(|(i, _)| choice >> i & 1 == 1);
                let object: CellSet = chosen.flat_map(|(_, island)| island).chain(&first).copied().collect();
                Some((object.clone(), history_without(&object, &whole)?))
            })
            .expect("the ash is made of objects");
        islands.retain(|island| !island.is_subset(&object));
        objects.push(object);
        whole = rest;
    }
    objects
}

/// What the rest of the world does, if `part` repeats and neither needs the other.
fn history_without(part: &CellSet, whole: &[CellSet]) -> Option<Vec<CellSet>> {
    let step = |cells: &CellSet| naive_step(cells, &Rule::LIFE, Topology::PLANE);
    let mut alone = part.clone();
    let mut rest = vec![&whole[0] - part];
    for world in &whole[1..] {
        alone = step(&alone);
        if alone.is_empty() || !alone.is_subset(world) {
            return None;
        }
        rest.push(world - &alone);
    }
    (shape(&alone) == shape(part) && rest.windows(2).all(|pair| step(&pair[0]) == pair[1])).then_some(rest)
}

fn census_by_trial(ash: &Life) -> BTreeMap<String, u64> {
    let mut objects = BTreeMap::new();
    for object in split_by_trial(&cells_of(&ash.pattern())) {
        let apgcode = identity(&Life::plane(&Pattern::from_cells(object))).apgcode.unwrap();
        *objects.entry(apgcode).or_default() += 1;
    }
    objects
}

/// The census is that of the ash by trial, from any generation.
fn check_census(start: &Life, looked_at: impl IntoIterator<Item = u128>) {
    let lifespan = identity(start).lifespan.unwrap_or(0).into();
    let expected = census_by_trial(&later(start, lifespan));
    for generation in looked_at.into_iter().chain([lifespan.saturating_sub(2), lifespan + 1]) {
        assert_eq!(counted(&later(start, generation)).objects, expected, "generation {generation}");
    }
}

/// Common objects thrown close together, where they may lean on each other or react.
fn huddles() -> impl Strategy<Value = Pattern> {
    let codes = vec!["xs4_33", "xs5_253", "xs6_696", "xs7_178c", "xp2_7", "xp2_7e", "xp2_318c", "xq4_153"];
    let placed = (prop::sample::select(codes), 0..14i64, 0..10i64);
    prop::collection::vec(placed, 2..5).prop_map(|objects| {
        objects.into_iter().fold(Pattern::new(), |all, (code, x, y)| all.union(&named(code).translated(x, y)))
    })
}

/// The generation after the last one that is not the final objects, run backwards by their periods.
fn lifespan_by_trial(start: &Life) -> u64 {
    const HORIZON: usize = 4 * ASH_PERIOD;
    let worlds = history(&cells_of(&start.pattern()), HORIZON);
    let mut objects = Vec::new();
    for object in split_by_trial(&worlds[HORIZON]) {
        let phases = history(&object, ASH_PERIOD);
        let from = phases[0].first().unwrap();
        let to = phases[ASH_PERIOD].first().unwrap();
        objects.push(((to.0 - from.0, to.1 - from.1), phases));
    }
    let ash_at = |time: usize| -> CellSet {
        let laps = (HORIZON - time).div_ceil(ASH_PERIOD) as i64;
        let placed = |((dx, dy), phases): &(Cell, Vec<CellSet>)| -> Vec<Cell> {
            phases[time % ASH_PERIOD].iter().map(|&(x, y)| (x - laps * dx, y - laps * dy)).collect()
        };
        objects.iter().flat_map(placed).collect()
    };
    (0..HORIZON).rfind(|&time| ash_at(time) != worlds[time]).map_or(0, |time| time as u64 + 1)
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn soups_split_as_by_trial_from_any_generation(seed in 0..1_000_000u64, looked_at in 1..400u128) {
        check_census(&soup(seed), [0, looked_at]);
    }

    #[test]
    fn huddles_split_as_by_trial_from_any_generation(huddle in huddles()) {
        check_census(&Life::plane(&huddle), 0..4);
    }

    #[test]
    fn a_grid_splits_alike_in_every_phase(kind in 0..5usize, side in 1..14u32, rule in rules(), seed: u64) {
        let suffix = [format!("T{side},9"), format!("P{side},9"), format!("K{side}*,9"), format!("C{side},9"), format!("S{side}")];
        let mut life = world(&rule.to_string(), &suffix[kind], &Pattern::new());
        life.init_random_seeded(0.35, seed).unwrap();
        let count = |generation| census(&later(&life, generation), Limit::generations(3000), &Watch::new()).ok();
        let counts: Vec<Census> = (0..6).filter_map(count).collect();
        prop_assert!(counts.windows(2).all(|pair| pair[0] == pair[1]), "{counts:?}");
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn blocks_cross_edges_as_the_rule_does(topology in finite_topologies(), rule in rules(), seed: u64) {
        let mut life = Life::with_topology(topology).unwrap();
        life.init_random_seeded(0.3, seed).unwrap();
        let cells: Vec<Labelled> = life.pattern().cells().unwrap().into_iter().map(|cell| Labelled::new(cell, 0)).collect();
        let mut next = CellSet::new();
        let visit = |place, labels| next.extend(rule.next(live_block(&labels)).then_some(place));
        crate::at_once(for_each_block(&cells, topology, &crate::Pace::default(), visit));
        prop_assert!(next == naive_step(&cells_of(&life.pattern()), &rule, topology));
    }
}

#[test]
fn objects_with_a_common_past_count_apart() {
    for seed in [6951, 6154] {
        check_census(&soup(seed), 0..16);
    }
}

#[test]
fn objects_that_need_each_other_count_as_one() {
    for apgcode in ["xs10_32qr", "xs12_8o6413z32", "xp2_318c", "xq4_27dee6", PULSAR, "xp15_4r4z4r4"] {
        let object = Life::plane(&named(apgcode));
        let apgcode = identity(&object).apgcode.unwrap();
        for generation in 0..15 {
            assert_eq!(counted(&later(&object, generation)).objects, BTreeMap::from([(apgcode.clone(), 1)]));
        }
    }
}

#[test]
fn a_lifespan_lasts_until_grazing_objects_have_recovered() {
    let edge = (0..6).map(|x| (x, 4));
    let heavyweight =
        Pattern::from_cells(edge.chain([(3, 0), (4, 0), (1, 1), (6, 1), (0, 2), (0, 3), (6, 3)]));
    let mut grazed = 0;
    for (x, y, phase) in (4..12).flat_map(|x| (0..6).map(move |i| (x, -8 - i / 3, i as u128 % 3))) {
        let pulsar = later(&Life::plane(&named(PULSAR)), phase).pattern().at_origin();
        let life = Life::plane(&pulsar.union(&heavyweight.translated(x, y)));
        let survivors = counted(&life).objects;
        if survivors.len() == 2 && survivors.contains_key(PULSAR) && survivors.contains_key("xq4_27deee6") {
            let expected = lifespan_by_trial(&life);
            assert_eq!(identity(&life).lifespan, Some(expected), "{x},{y}");
            grazed += u32::from(expected > 0);
        }
    }
    assert!(grazed > 0);
    let seeds = world("B2/S", "", &Pattern::from_cells([(0, 0), (2, 0), (0, 1), (2, 1)]));
    assert_eq!(identity(&seeds).lifespan, Some(4));
}

#[test]
fn what_needs_the_edges_has_no_apgcode() {
    for (rule, length) in [("B3/S0134", 2), ("B378/S13", 3)] {
        let ring = world(rule, "T5,1", &Pattern::from_cells((0..length).map(|x| (x, 0))));
        assert_eq!(identity(&ring).period, Some(2));
        assert_eq!(identity(&later(&ring, 10)).apgcode, None);
        assert_eq!(counted(&ring), Census { objects: BTreeMap::new(), unidentified: 1 });
    }
}

#[test]
fn an_object_is_known_across_every_kind_of_edge() {
    for suffix in ["T20,20", "T20+7,20", "K20*,20", "K20,20*+1", "C20,20", "S20"] {
        let mut life = world("B3/S23", suffix, &Pattern::new());
        for (x, y) in named("xs7_2596").cells().unwrap() {
            let (x, y) = life.topology().fold(x + 8, y - 2).unwrap();
            life.set(x, y, true).unwrap();
        }
        assert_eq!(counted(&life).objects, BTreeMap::from([("xs7_2596".into(), 1)]), "{suffix}");
        let bounds = &objects(&life, &Watch::new()).unwrap()[0].bounds;
        assert_eq!([&bounds.width, &bounds.height], [&4u32.into(); 2], "{suffix}");
    }
}

#[test]
fn ships_are_counted_however_far_they_have_gone() {
    let start = Life::plane(&Pattern::from_cells(R_PENTOMINO));
    for generations in [10u128.pow(15), 10u128.pow(18), 10u128.pow(38)] {
        let life = later(&start, generations);
        assert_eq!(counted(&life), counted(&start));
        let found = identity(&life);
        assert_eq!((found.kind, found.lifespan, found.period), (Kind::Settles, Some(0), Some(4)));
    }
}

#[test]
fn a_ship_that_will_hit_something_far_away_has_not_settled() {
    for bits in [60, 200, 2000] {
        let far = BigInt::from(1) << bits;
        let with_block_at = |x: &BigInt, y: &BigInt| {
            Life::plane(&Pattern::from_cells(GLIDER).union(&named("xs4_33").translated(x.clone(), y.clone())))
        };
        let kind = |life: Life| identify(&life, Limit::generations(200), &Watch::new()).unwrap().kind;
        assert_eq!(kind(with_block_at(&far, &far)), Kind::Unknown);
        assert_eq!(kind(with_block_at(&far, &(&far * 2))), Kind::Settles);
        assert_eq!(kind(with_block_at(&-&far, &-&far)), Kind::Settles);
    }
}

#[test]
fn far_blocks_are_a_still_life_whose_apgcode_is_too_long() {
    let pair = |x: i64| Life::plane(&named("xs4_33").union(&named("xs4_33").translated(x, 0)));
    assert_eq!(identity(&pair(45)).apgcode.as_deref(), Some("xs8_33yzy033"));
    for distance in [330_000_000, 10i64.pow(12), i64::MAX] {
        let mut life = pair(distance);
        life.set_settings(Settings::default().memory(16 << 20));
        let found = identity(&life);
        assert_eq!((found.kind, found.apgcode), (Kind::StillLife, None));
    }
}

#[test]
fn an_analysis_that_outgrows_memory_names_the_limit() {
    let blocks = (0..10_000)
        .flat_map(|i| [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (x + i % 100 * 4, y + i / 100 * 4)));
    let field = Life::plane(&Pattern::from_cells(blocks));
    assert_eq!(counted(&field).objects["xs4_33"], 10_000);
    for mut life in [field, Life::new(2000, 2000).unwrap()] {
        life.set_settings(Settings::default().memory(2 << 20));
        let watch = Watch::new();
        for error in
            [census(&life, Limit::generations(200), &watch).unwrap_err(), objects(&life, &watch).unwrap_err()]
        {
            assert_eq!(error.kind(), ErrorKind::OutOfMemory);
            assert!(error.to_string().contains("2.0 MiB"), "{error}");
        }
    }
}

#[test]
fn every_analysis_heeds_a_stopped_watch() {
    let life = soup(1);
    let watch = Watch::new();
    watch.stop();
    let errors = [
        identify(&life, Limit::default(), &watch).unwrap_err(),
        census(&life, Limit::default(), &watch).unwrap_err(),
        objects(&life, &watch).unwrap_err(),
        objects_now(&life, &watch).unwrap_err(),
        check(&life, &Pattern::new(), 0, &watch).unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.kind() == ErrorKind::Interrupted));
}

/// The outcome of some work that is given small turns, and how many it took.
fn in_turns<T>(work: impl Future<Output = T>, watch: &Watch) -> (T, u32) {
    let mut work = std::pin::pin!(work);
    let mut turns = 0;
    loop {
        turns += 1;
        watch.pace().grant(20);
        if let Poll::Ready(outcome) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return (outcome, turns);
        }
    }
}

fn worlds_of_each_kind() -> Vec<Life> {
    let on_grid = |topology: &str| {
        let mut life = Life::with_topology(topology.parse().unwrap()).unwrap();
        life.init_random_seeded(0.4, 3).unwrap();
        life
    };
    let mut on_hashlife = soup(2);
    on_hashlife.set_settings(Settings::default().engine(crate::Engine::HashLife));
    let pulsar = Life::plane(&named(PULSAR));
    let far_apart = Life::plane(&named(PULSAR).union(&named("xq4_153").translated(1i64 << 55, 0)));
    let gun = crate::engine::conformance::gun();
    vec![
        soup(1),
        on_hashlife,
        pulsar,
        far_apart,
        gun,
        on_grid("T30,20"),
        on_grid("K20*,20"),
        on_grid("P20,20"),
    ]
}

#[test]
fn identifying_in_turns_changes_neither_the_answer_nor_the_progress() {
    for life in worlds_of_each_kind() {
        let [paced, plain] = [Watch::new(), Watch::new()];
        let (found, turns) = in_turns(identify_paced(&life, Limit::quick(), &paced), &paced);
        assert_eq!(found.unwrap(), identify(&life, Limit::quick(), &plain).unwrap());
        assert_eq!(paced.progress(), plain.progress());
        assert!(turns > 10, "{turns} turns for {life:?}");
    }
}

#[test]
fn seeking_objects_in_turns_finds_the_same() {
    for life in worlds_of_each_kind() {
        let life = later(&life, 100);
        let watch = Watch::new();
        let (found, turns) = in_turns(objects_now_paced(&life, &watch), &watch);
        assert_eq!(found.unwrap(), objects_now(&life, &Watch::new()).unwrap());
        assert!(turns > 10, "{turns} turns for {life:?}");
    }
}

#[test]
fn one_generation_of_many_cells_is_swept_in_many_turns() {
    let cells: Vec<Labelled> = (0..10_000).map(|i| Labelled::new((i % 100, i / 100), 0)).collect();
    let watch = Watch::new();
    let ((), turns) = in_turns(for_each_block(&cells, Topology::PLANE, watch.pace(), |_, _| {}), &watch);
    assert!(turns > 20, "{turns} turns");
}
