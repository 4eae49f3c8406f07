//! Holds every engine, instruction set and pattern operation against a naive set of cells.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::engine::kernel::InstructionSet;
use crate::engine::machine::Machine;
use crate::rule::{Counts, Family, Table};
use crate::*;

/// Every engine that the tests hold to the rule.
pub(super) const ENGINES: [Engine; 4] = [Engine::Auto, Engine::Dense, Engine::Tiles, Engine::HashLife];

pub(crate) type CellSet = BTreeSet<(i64, i64)>;

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1970),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// One generation, with nothing from the engines but the rule's table and the edges' definition.
pub(crate) fn naive_step(cells: &CellSet, rule: &Rule, topology: Topology) -> CellSet {
    let mut blocks: HashMap<(i64, i64), u16> = HashMap::new();
    if let Some((width, height)) = topology.size() {
        let mut alive = vec![vec![false; width as usize]; height as usize];
        cells.iter().for_each(|&(x, y)| alive[y as usize][x as usize] = true);
        let at = |x, y| topology.resolve(x, y).is_some_and(|(x, y)| alive[y as usize][x as usize]);
        let block = |x, y| (0..9).map(|i| u16::from(at(x + i % 3 - 1, y + i / 3 - 1)) << i).sum();
        let all = (0..width.into()).flat_map(|x| (0..height.into()).map(move |y| (x, y)));
        return all.filter(|&(x, y)| rule.next(block(x, y))).collect();
    }
    for (&(x, y), i) in cells.iter().flat_map(|cell| (0..9).map(move |i| (cell, i))) {
        if let Some(reader) = topology.resolve(x + 1 - i % 3, y + 1 - i / 3) {
            *blocks.entry(reader).or_default() |= 1 << i;
        }
    }
    blocks.into_iter().filter(|&(_, block)| rule.next(block)).map(|(cell, _)| cell).collect()
}

pub(crate) fn cells_of(pattern: &Pattern) -> CellSet {
    pattern.cells().unwrap().into_iter().collect()
}

pub(crate) fn rules() -> impl Strategy<Value = Rule> {
    prop_oneof![
        3 => Just(Rule::LIFE),
        2 => (0..512u16, 0..512u16).prop_map(|(birth, survival)| {
            let table = Table::totalistic(Counts { birth: birth & !1, survival }, Neighbourhood::Moore);
            Rule { family: Family::TwoState(table) }
        }),
        1 => prop::sample::select(vec!["B2-a/S12", "B3/S2-i34q", "B36/S23", "W22"]).prop_map(|s| s.parse().unwrap()),
        1 => any::<[u64; 8]>().prop_map(|bits| {
            let lives = |block: u16| block != 0 && bits[usize::from(block / 64)] >> (block % 64) & 1 == 1;
            Rule { family: Family::TwoState(Table::from_fn(Neighbourhood::Moore, lives)) }
        }),
    ]
}

pub(crate) fn finite_topologies() -> impl Strategy<Value = Topology> {
    let widths =
        prop_oneof![1..70u32, 1..600u32, prop::sample::select(vec![64, 128, 256, 488, 511, 512, 1024])];
    (widths, 1..40u32, 0..12, -3..4).prop_map(|(w, h, kind, shift)| {
        let suffix = match kind {
            0..3 => format!("T{w},{h}"),
            3..6 => format!("P{w},{h}"),
            6 => format!("T{w}{shift:+},{h}"),
            7 => format!("T{w},{h}{shift:+}"),
            8 => format!("K{w}*{shift:+},{h}"),
            9 => format!("K{w},{h}*{shift:+}"),
            10 => format!("C{w},{h}"),
            _ => format!("S{}", w % 70 + 1),
        };
        suffix.parse().unwrap()
    })
}

fn soup(topology: Topology, rule: &Rule, seed: u64, threads: usize) -> Life {
    let mut life = Life::with_settings(topology, Settings::default().threads(threads).unwrap()).unwrap();
    life.set_rule(rule.clone());
    life.init_random_seeded(0.4, seed).unwrap();
    life
}

fn check_grid(start: &Life, generations: u32) {
    let step = |cells, _| naive_step(&cells, start.rule(), start.topology());
    let expected = (0..generations).fold(cells_of(&start.pattern()), step);
    for level in InstructionSet::available() {
        let mut life = start.clone();
        life.machine = Machine::with_instructions(start.rule(), level);
        life.advance(generations.into()).unwrap();
        assert!(cells_of(&life.pattern()) == expected, "{level:?} {}:{}", start.rule(), start.topology());
        assert_eq!(life.population(), expected.len().into());
        assert_eq!(life.bounds(), life.pattern().bounds());
    }
}

#[derive(Clone, Debug)]
enum Action {
    Advance(u32),
    Set(i64, i64, bool),
    Insert(i64, i64, u64),
    Switch(Engine),
}

fn engines() -> impl Strategy<Value = Engine> {
    prop::sample::select(ENGINES.to_vec())
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        4 => prop_oneof![1..3u32, 1..70u32].prop_map(Action::Advance),
        2 => (-40..40i64, -40..40i64, any::<bool>()).prop_map(|(x, y, alive)| Action::Set(x, y, alive)),
        1 => (-90..90i64, -90..90i64, any::<u64>()).prop_map(|(x, y, seed)| Action::Insert(x, y, seed)),
        1 => engines().prop_map(Action::Switch),
    ];
    prop::collection::vec(action, 1..8)
}

fn patch(side: u32, seed: u64) -> Pattern {
    soup(Topology::torus(side, side).unwrap(), &Rule::LIFE, seed, 1).pattern()
}

/// Fires a glider every 30 generations.
pub(crate) fn gun() -> Life {
    let rows = [
        "........................#...........",
        "......................#.#...........",
        "............##......##............##",
        "...........#...#....##............##",
        "##........#.....#...##..............",
        "##........#...#.##....#.#...........",
        "..........#.....#.......#...........",
        "...........#...#....................",
        "............##......................",
    ];
    let cells = (0..).zip(rows).flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x as i64, y)));
    Life::plane(&Pattern::from_cells(cells))
}

fn scattered() -> impl Strategy<Value = CellSet> {
    let runs = prop::collection::vec((-150..150i64, -80..80i64, prop_oneof![1..4i64, 1..200i64]), 0..25);
    runs.prop_map(|runs| {
        runs.into_iter().flat_map(|(x, y, length)| (x..x + length).map(move |x| (x, y))).collect()
    })
}

proptest! {
    #![proptest_config(config(160))]

    #[test]
    fn finite_grids_follow_the_rule(topology in finite_topologies(), rule in rules(), seed: u64, generations in 1..20u32) {
        let life = soup(topology, &rule, seed, 1);
        check_grid(&life, generations);
        let next = life.next_generation().unwrap();
        for (x, y) in (-2..3).flat_map(|x| (0..2).map(move |y| (x, y))) {
            prop_assert_eq!(life.evolve_cell(x, y), next.get(x, y));
        }
    }

    #[test]
    fn infinite_worlds_follow_the_rule(
        suffix in prop::sample::select(vec!["", "", "", "", "T0,21", "T70,0", "P0,33", "P20,0"]),
        engine in engines(),
        rule in rules(),
        level in prop::sample::select(InstructionSet::available().collect::<Vec<_>>()),
        seed: u64,
        actions in actions(),
    ) {
        let topology: Topology = suffix.parse().unwrap();
        let mut life = Life::with_settings(topology, Settings::default().engine(engine)).unwrap();
        life.set_rule(rule.clone());
        life.machine = Machine::with_instructions(&rule, level);
        life.insert(&patch(18, seed), 0, 0).unwrap();
        let mut cells = cells_of(&life.pattern());
        for action in actions {
            match action {
                Action::Advance(generations) => {
                    life.advance(generations.into()).unwrap();
                    cells = (0..generations).fold(cells, |cells, _| naive_step(&cells, &rule, topology));
                }
                Action::Set(x, y, alive) => {
                    prop_assert_eq!(life.set(x, y, alive).is_ok(), topology.resolve(x, y).is_some());
                    if let Some(cell) = topology.resolve(x, y) {
                        if alive { cells.insert(cell) } else { cells.remove(&cell) };
                    }
                }
                Action::Insert(x, y, seed) => {
                    let added = cells_of(&patch(9, seed)).into_iter().map(|(dx, dy)| topology.resolve(x + dx, y + dy));
                    let added: Option<Vec<_>> = added.collect();
                    prop_assert_eq!(life.insert(&patch(9, seed), x, y).is_ok(), added.is_some());
                    cells.extend(added.into_iter().flatten());
                }
                Action::Switch(engine) => life.set_settings(Settings::default().engine(engine)),
            }
            prop_assert!(cells.iter().take(50).all(|&(x, y)| life.get(x, y)));
            prop_assert_eq!(life.population(), cells.len().into());
            prop_assert!(cells_of(&life.pattern()) == cells);
        }
    }

    #[test]
    fn patterns_behave_as_sets(a in scattered(), b in scattered(), dx in -999..999i64, x in -160..160i64, side in 0..200u64) {
        let first = Pattern::from_cells(a.clone());
        let second = Pattern::from_cells(b.iter().map(|&(x, y)| (x - dx, y + 7))).translated(dx, -7);
        prop_assert_eq!(cells_of(&first.union(&second)), &a | &b);
        prop_assert_eq!(cells_of(&first.difference(&second)), &a - &b);
        prop_assert_eq!(first == second, a == b);
        let inside = |&(cx, cy): &(i64, i64)| (x..x + side as i64).contains(&cx) && (-20..side as i64 - 20).contains(&cy);
        let area = Rect::new(x, -20, side, side);
        prop_assert_eq!(cells_of(&second.cropped(&area)), b.iter().copied().filter(inside).collect::<CellSet>());
        let mapped = |map: fn(i64, i64) -> (i64, i64)| b.iter().map(|&(x, y)| map(x, y)).collect::<CellSet>();
        prop_assert_eq!(cells_of(&second.transformed(Transform::FlipX)), mapped(|x, y| (-1 - x, y)));
        prop_assert_eq!(cells_of(&second.transformed(Transform::FlipY)), mapped(|x, y| (x, -1 - y)));
        prop_assert_eq!(cells_of(&second.transformed(Transform::Clockwise)), mapped(|x, y| (-1 - y, x)));
        prop_assert_eq!(cells_of(&second.transformed(Transform::Anticlockwise)), mapped(|x, y| (y, -1 - x)));
        let mut reader = NodeReader::new();
        second.try_for_each_node(|node| reader.push(node)).unwrap();
        prop_assert_eq!(cells_of(&reader.finish()), b);
    }

    #[test]
    fn runs_build_the_cells_they_cover(runs in prop::collection::vec((-300..300i64, -3..3i64, 0..400u64), 0..12)) {
        let mut builder = PatternBuilder::new();
        runs.iter().for_each(|&(x, y, length)| builder.add_run(x, y, length));
        let cells: CellSet = runs.iter().flat_map(|&(x, y, length)| (x..x + length as i64).map(move |x| (x, y))).collect();
        let pattern = builder.build();
        let corner = |pick: fn(i64, i64) -> i64| {
            cells.iter().copied().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).map(|(x, y)| (x.into(), y.into()))
        };
        prop_assert_eq!(pattern.bounds(), corner(i64::min).zip(corner(i64::max)).map(|(a, b)| Rect::spanning(a, b)));
        prop_assert_eq!(cells_of(&pattern), cells);
    }

    #[test]
    fn samples_show_every_cell(cells in scattered(), shrink in 0..11u16, x in -9..9i64, y in -9..9i64) {
        let cells: CellSet = cells.into_iter().map(|(x, y)| (x + 150, y + 80)).collect();
        let mut grid = Life::new(600, 170).unwrap();
        grid.insert(&Pattern::from_cells(cells.clone()), 0, 0).unwrap();
        let shown: CellSet = cells.iter().map(|&(x, y)| (x >> shrink, y >> shrink)).collect();
        let expected: Vec<bool> = (0..70 * 50).map(|i| shown.contains(&(x + i % 70, y + i / 70))).collect();
        let view = View::new(x, y, 70, 50, shrink);
        prop_assert!(grid.sample(&view) == expected);
        prop_assert!(grid.pattern().sample(&view) == expected);
    }
}

#[test]
fn large_grids_follow_the_rule_across_blocks_and_threads() {
    for (suffix, threads, generations) in [
        ("T8200,70", 2, 9),
        ("P8322,70", 3, 9),
        ("T1024,300", 2, 35),
        ("P1000,300", 3, 35),
        ("K8300*,9", 2, 2),
        ("T70,2500", 1, 33),
        ("T256,12", 1, 259),
        ("T128,4", 1, 5),
        ("T64,40", 1, 9),
        ("T64,16", 1, 1100),
        ("P62,30", 1, 1030),
        ("T2100,520", 2, 66),
    ] {
        check_grid(&soup(suffix.parse().unwrap(), &Rule::LIFE, 1, threads), generations);
    }
}

/// One thread is held to the rule above, on smaller grids.
#[test]
fn threads_in_a_relay_agree_with_one() {
    for suffix in ["T1024,256", "T500,777", "P450,513", "P2046,300", "T64,4096"] {
        for (threads, rule, generations) in [(2, "B3/S23", 1100), (3, "B34/S34", 77), (7, "B2-a/S12", 130)] {
            let [mut shared, mut alone] =
                [threads, 1].map(|threads| soup(suffix.parse().unwrap(), &rule.parse().unwrap(), 1, threads));
            shared.advance(generations).unwrap();
            alone.advance(generations).unwrap();
            assert!(shared == alone, "{rule}:{suffix}, {threads} threads");
        }
    }
}

#[test]
fn engines_agree_on_long_runs_with_any_threads_and_little_memory() {
    let run = |engine, threads, memory| {
        let mut life = Life::plane(&patch(400, 3).translated(-1000, -77));
        life.set_settings(Settings::default().engine(engine).memory(memory).threads(threads).unwrap());
        life.advance(3001).unwrap();
        life
    };
    let expected = run(Engine::Dense, 2, 1 << 30);
    for engine in ENGINES.into_iter().filter(|&engine| engine != Engine::Dense) {
        for (threads, memory) in [(1, 1 << 30), (3, 1 << 30), (2, 1 << 20)] {
            assert!(
                run(engine, threads, memory) == expected,
                "{engine:?}, {threads} threads, {memory} bytes"
            );
        }
    }
}

#[test]
fn the_nodes_of_a_world_do_not_depend_on_its_engine() {
    let nodes = |engine| {
        let mut life = Life::plane(&patch(100, 3));
        life.set_settings(Settings::default().engine(engine));
        life.advance(400).unwrap();
        let mut nodes = Vec::new();
        let list = |node| {
            nodes.push(node);
            Ok::<(), Error>(())
        };
        life.pattern().try_for_each_node(list).unwrap();
        nodes
    };
    let expected = nodes(Engine::Dense);
    assert!(ENGINES.into_iter().all(|engine| nodes(engine) == expected));
}

#[test]
fn collections_change_no_cell_of_a_regular_pattern() {
    let guns = gun().pattern().union(&gun().pattern().transformed(Transform::FlipX).translated(1501, 7));
    for rule in ["B3/S23", "LifeHistory"] {
        let run = |threads, memory| {
            let mut life = Life::plane(&guns.union(&patch(60, 1).translated(700, 600)));
            life.set_rule(Rule::parse_full(rule).unwrap());
            life.set_settings(
                Settings::default().engine(Engine::HashLife).memory(memory).threads(threads).unwrap(),
            );
            life.advance(9001).unwrap();
            life
        };
        let expected = run(1, 1 << 30);
        for threads in [1, 3] {
            assert!(run(threads, 1 << 20) == expected, "{rule}, {threads} threads");
        }
    }
}

#[test]
fn a_world_that_outgrows_memory_keeps_its_last_generation() {
    for engine in ENGINES {
        let mut start = Life::plane(&patch(12, 5));
        start.set_rule("B2/S".parse().unwrap());
        let mut life = start.clone();
        life.set_settings(Settings::default().engine(engine).memory(600 << 10));
        assert_eq!(life.advance(1 << 40).unwrap_err().kind(), ErrorKind::OutOfMemory);
        assert!(*life.generation() > 50u32.into(), "{engine:?}");
        start.advance_watched(life.generation(), &Watch::new()).unwrap();
        assert!(life == start, "{engine:?}");
    }
}

#[test]
fn a_limit_too_small_for_one_generation_is_an_error() {
    let mut life = gun();
    life.set_settings(Settings::default().memory(512));
    let error = life.advance(1_000_000).unwrap_err();
    assert!(error.to_string().ends_with("limit of 512 bytes"), "{error}");
}

#[test]
fn a_stopped_run_ends_on_a_whole_generation() {
    for engine in ENGINES {
        let mut start = Life::plane(&patch(40, 5));
        start.set_rule("B34/S34".parse().unwrap());
        let mut life = start.clone();
        let watch = Watch::new();
        life.set_settings(Settings::default().engine(engine));
        let outcome = std::thread::scope(|scope| {
            scope.spawn(|| {
                while watch.progress() < 300u32.into() {
                    std::thread::yield_now();
                }
                watch.stop();
            });
            life.advance_watched(&(1u64 << 60).into(), &watch)
        });
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Interrupted);
        start.advance_watched(&watch.progress(), &Watch::new()).unwrap();
        assert!(life == start, "{engine:?}");
    }
}

/// Advances to generation `end` in calls of this budget, looking in between. Returns the calls made.
fn advance_in_slices(life: &mut Life, end: u64, budget: u64) -> u32 {
    let end = BigUint::from(end);
    let mut calls = 0;
    while *life.generation() < end {
        life.advance_within(&(&end - life.generation()), budget, &Watch::new()).unwrap();
        assert!(life.population() > BigUint::ZERO);
        calls += 1;
        assert!(calls < 100_000, "stuck at generation {}", life.generation());
    }
    calls
}

fn advanced(start: &Life, generations: u64) -> Life {
    let mut life = start.clone();
    life.advance(generations.into()).unwrap();
    life
}

#[test]
fn a_budget_cuts_a_run_without_changing_it() {
    let start = Life::plane(&patch(100, 3));
    let expected = advanced(&start, 700);
    for engine in ENGINES {
        for (threads, budget) in [(1, 0), (1, 300), (3, 5000)] {
            let mut life = start.clone();
            life.set_settings(Settings::default().engine(engine).threads(threads).unwrap());
            let calls = advance_in_slices(&mut life, 700, budget);
            assert!(life == expected, "{engine:?}, budget {budget}");
            assert!(calls > 3 || budget == 5000, "{engine:?}, budget {budget}: {calls} calls");
        }
    }
    for suffix in ["T128,64", "P300,90", "K40*,30"] {
        let start = soup(suffix.parse().unwrap(), &Rule::LIFE, 1, 1);
        let mut life = start.clone();
        assert!(advance_in_slices(&mut life, 701, 100) > 10, "{suffix}");
        assert!(life == advanced(&start, 701), "{suffix}");
    }
}

#[test]
fn a_gun_goes_far_in_few_budgets() {
    let expected = advanced(&gun(), 1_000_000_000_000);
    for engine in [Engine::Auto, Engine::HashLife] {
        let mut life = gun();
        life.set_settings(Settings::default().engine(engine));
        let calls = advance_in_slices(&mut life, 1_000_000_000_000, 2000);
        assert!((2..100).contains(&calls), "{engine:?}: {calls} calls");
        assert!(life == expected, "{engine:?}");
    }
}

#[test]
fn chaos_does_not_run_past_its_budget() {
    for engine in ENGINES {
        let mut start = Life::plane(&patch(200, 5));
        start.set_rule("B34/S34".parse().unwrap());
        let mut life = start.clone();
        life.set_settings(Settings::default().engine(engine));
        for _ in 0..10 {
            let rest = 1_000_000_000u32 - life.generation();
            life.advance_within(&rest, 1000, &Watch::new()).unwrap();
        }
        // The world has over 36 tiles, so 10,000 units pay for at most 2,200 generations.
        let generation = u64::try_from(life.generation()).unwrap();
        assert!(generation < 2200, "{engine:?}: {generation}");
        assert!(life == advanced(&start, generation), "{engine:?}");
    }
}

#[test]
fn a_jump_too_large_for_memory_ends_however_it_is_cut() {
    let start = Life::plane(&patch(300, 3));
    let mut life = start.clone();
    life.set_settings(Settings::default().engine(Engine::HashLife).memory(1 << 20));
    advance_in_slices(&mut life, 2048, 1000);
    assert!(life == advanced(&start, 2048));
}

#[test]
fn a_cycle_longer_than_a_budget_is_still_skipped() {
    let mut start = Life::new(23, 19).unwrap();
    start.insert(&Pattern::from_apgcode("xq4_153").unwrap(), 1, 1).unwrap();
    let mut life = start.clone();
    assert!(advance_in_slices(&mut life, 1_000_000_000_000, 200) > 10);
    assert!(life == advanced(&start, 1_000_000_000_000));
}

#[test]
fn a_change_of_rule_between_budgets_is_not_taken_for_a_cycle() {
    let mut life = Life::new(64, 64).unwrap();
    life.insert(&Pattern::from_apgcode("xq4_153").unwrap(), 1, 1).unwrap();
    // Just past the first mark of the search, the glider is frozen for a while.
    while *life.generation() < 4100u32.into() {
        life.advance_within(&1_000_000u32.into(), 50, &Watch::new()).unwrap();
    }
    life.set_rule("B/S012345678".parse().unwrap());
    life.advance_within(&1_000_001u32.into(), 1, &Watch::new()).unwrap();
    life.set_rule(Rule::LIFE);
    let expected = advanced(&life, 100_001);
    advance_in_slices(&mut life, expected.generation().try_into().unwrap(), 50);
    assert!(life == expected);
}

#[test]
fn nothing_wraps_far_from_the_origin() {
    let glider = Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    let mut life = Life::plane(&glider);
    life.advance_watched(&(BigUint::from(4u32) << 300), &Watch::new()).unwrap();
    life.set_settings(Settings::default().engine(Engine::Tiles));
    life.advance(4).unwrap();
    let far: BigInt = (BigInt::from(1) << 300) + 1;
    assert_eq!(life.pattern(), glider.translated(far.clone(), far.clone()));
    assert_eq!(life.sample(&View::new(far.clone(), far, 2, 1, 0)), [false, true]);

    let corners = [(i64::MIN, i64::MIN), (i64::MAX, i64::MAX)];
    assert_eq!(Pattern::from_cells(corners).cells().unwrap(), corners);
    assert_eq!(Life::plane(&Pattern::from_cells(corners)).neighbors(i64::MAX, i64::MAX).count(), 3);
}

#[test]
fn a_finite_grid_skips_its_cycles() {
    let mut start = Life::new(7, 5).unwrap();
    start.insert(&Pattern::from_apgcode("xq4_153").unwrap(), 1, 1).unwrap();
    // The glider is back after 140 generations, so only the remainder shows.
    for remainder in [1, 37, 139] {
        let generations = 140 * 10u128.pow(30) + remainder;
        let step = |cells, _| naive_step(&cells, start.rule(), start.topology());
        let mut life = start.clone();
        life.advance(generations).unwrap();
        assert_eq!(cells_of(&life.pattern()), (0..remainder).fold(cells_of(&start.pattern()), step));
        assert_eq!(*life.generation(), generations.into());
    }
}

#[test]
#[ignore = "needs the test profile, which `--release` replaces"]
fn tests_run_with_overflow_checks_and_debug_assertions() {
    use std::hint::black_box;
    assert!(std::panic::catch_unwind(|| black_box(u8::MAX) + 1).is_err());
    assert!(std::panic::catch_unwind(|| debug_assert!(black_box(false))).is_err());
}

#[test]
fn a_seed_always_gives_the_same_soup() {
    let mut life = Life::new(12, 3).unwrap();
    life.init_random_seeded(0.3, 42).unwrap();
    assert_eq!(life.to_string(), ".......#...#\n.#.#......#.\n..#..#....#.\n");
    let large = |threads| soup(Topology::torus(3000, 2000).unwrap(), &Rule::LIFE, 7, threads);
    assert!(large(1) == large(3));
    let population = u64::try_from(large(2).population()).unwrap();
    assert!(population.abs_diff(2_400_000) < 5000, "{population}");
}
