//! Holds sparse worlds with edges against the dense engine, which is held against the rule.

use proptest::prelude::*;

use crate::engine::conformance::{self, config, gun};
use crate::engine::family_conformance::{self, States, pattern_of, soup};
use crate::engine::plane::{Plane, Route};
use crate::engine::task::Task;
use crate::pace::Work;
use crate::*;

fn glider() -> Pattern {
    Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
}

fn world(suffix: &str, engine: Engine) -> Life {
    Life::with_settings(suffix.parse().unwrap(), Settings::default().engine(engine).memory(50 << 20)).unwrap()
}

/// Wide enough for rows and columns to be left out, or narrower than a leg's reach.
fn topologies() -> impl Strategy<Value = Topology> {
    let sides = || prop_oneof![1 => 14..130u32, 3 => 130..900u32];
    let shifts = prop_oneof![-3..4, -700..700];
    (sides(), sides(), 0..14, shifts).prop_map(|(w, h, kind, shift)| {
        let suffix = match kind {
            0 => format!("T{w},{h}"),
            1 => format!("P{w},{h}"),
            2 | 3 => format!("T{w}{shift:+},{h}"),
            4 | 5 => format!("T{w},{h}{shift:+}"),
            6 => format!("K{w}*{:+},{h}", shift % 2),
            7 => format!("K{w},{h}*{:+}", shift % 2),
            8 => format!("C{w},{h}"),
            9 => format!("S{w}"),
            10 => format!("T0,{h}"),
            11 => format!("T{w},0"),
            12 => format!("P0,{h}"),
            _ => format!("P{w},0"),
        };
        suffix.parse().unwrap()
    })
}

/// In thousandths of a side, and often across its end.
fn places() -> impl Strategy<Value = i64> {
    prop_oneof![Just(0), 0..1000i64]
}

/// Advances by legs in turns of this much work, whatever the policy would choose.
fn check_legs(start: &Life, steps: &[u64], budget: Work) {
    let mut expected = start.clone();
    let mut plane = Plane::new(start.states(), Route::Legs);
    let watch = Watch::new();
    for &generations in steps {
        expected.advance(generations.into()).unwrap();
        let mut left = BigUint::from(generations);
        while left > BigUint::ZERO {
            let mut task = Task::new(&start.machine, start.settings(), &watch, left, budget);
            plane.advance(start.topology(), &mut task).unwrap();
            left = task.remaining;
        }
        let states = plane.states().clone();
        let is_marked = start.full_rule().alternates();
        let states = if is_marked { states.occupied().into() } else { states };
        assert!(states == expected.states(), "{}:{}", start.full_rule(), start.topology());
        assert_eq!(watch.progress(), *expected.generation());
    }
}

proptest! {
    #![proptest_config(config(250))]

    #[test]
    fn legs_follow_every_family_on_every_topology(
        topology in topologies(),
        rule in prop_oneof![conformance::rules(), family_conformance::rules()],
        soups in prop::collection::vec((places(), places(), any::<u64>()), 1..4),
        steps in prop::collection::vec(1..75u64, 1..3),
        budget in prop::sample::select(vec![Work::INFINITY, 50.0]),
    ) {
        prop_assume!(rule.check_grid(topology).is_ok());
        let mut cells = States::new();
        for (across, down, seed) in soups {
            let left = across * i64::from(topology.width().unwrap_or(900)) / 1000 - 6;
            let top = down * i64::from(topology.height().unwrap_or(900)) / 1000 - 6;
            let placed = |((x, y), state)| Some((topology.resolve(left + x, top + y)?, state));
            cells.extend(soup(&rule, 12, 12, seed).into_iter().filter_map(placed));
        }
        let mut start = world(&topology.to_string(), Engine::Dense);
        start.set_rule(rule.clone());
        start.insert_states(&pattern_of(&cells), 0, 0).unwrap();
        let steps: Vec<u64> = steps.iter().map(|step| step.div_ceil(rule.range().into())).collect();
        check_legs(&start, &steps, budget);
    }
}

#[test]
fn a_stream_of_gliders_meets_every_kind_of_edge() {
    for suffix in
        ["T1100,1000", "P1100,1000", "T1100+517,1000", "K1100*+1,1000", "C1100,1000", "S1000", "P0,1000"]
    {
        let mut start = world(suffix, Engine::Dense);
        start.insert(&gun().pattern(), 560, 500).unwrap();
        // A rim that repeats, until the gliders come.
        start.insert(&Pattern::from_apgcode("xp15_4r4z4r4").unwrap(), 300, 10).unwrap();
        check_legs(&start, &[7, 100, 1900, 700], Work::INFINITY);
        check_legs(&start, &[2300], 200.0);
    }
}

#[test]
fn a_glider_goes_round_a_vast_torus_in_little_memory() {
    let mut life = world("T1000000,1000000", Engine::Auto);
    life.insert(&glider(), 500_000, 500_000).unwrap();
    life.advance(4_000_004).unwrap();
    assert_eq!(life.pattern(), glider().translated(500_001, 500_001));
    life.advance(4 * 10u128.pow(30) + 8).unwrap();
    assert_eq!(life.pattern(), glider().translated(500_003, 500_003));
}

#[test]
fn a_block_against_a_wall_does_not_hold_a_ship_back() {
    let block = Pattern::from_cells([(0, 0), (1, 0), (0, 1), (1, 1)]);
    let mut life = world("P2000000000,2000000000", Engine::Auto);
    life.insert(&block.union(&glider().translated(5000, 5000)), 0, 0).unwrap();
    life.advance(4_000_000_000).unwrap();
    assert_eq!(life.pattern(), block.union(&glider().translated(1_000_005_000, 1_000_005_000)));
}

#[test]
fn cells_far_apart_along_a_tube_cost_nothing_between_them() {
    let pair = glider().union(&glider().translated(1i64 << 50, 0));
    let mut life = world("T0,30", Engine::Auto);
    life.insert(&pair, 0, 0).unwrap();
    life.advance(1200).unwrap();
    assert_eq!(life.pattern(), pair.translated(300, 0));
}

#[test]
fn a_world_moves_off_its_grid_and_back_as_it_empties_and_fills() {
    let [mut life, mut expected] = [Engine::Auto, Engine::Dense].map(|engine| world("T2100,2100", engine));
    for life in [&mut life, &mut expected] {
        life.set_rule("B1/S012345678".parse().unwrap());
        life.set(5, 5, true).unwrap();
        life.advance(20).unwrap();
    }
    assert_ne!(life.engine(), Engine::Dense);
    assert_eq!(expected.engine(), Engine::Dense);
    assert!(life == expected);
    life.advance(600).unwrap();
    expected.advance(600).unwrap();
    assert_eq!(life.engine(), Engine::Dense);
    assert!(life == expected);
}

#[test]
fn a_middling_world_leaves_its_grid_once_its_run_has_lasted() {
    let ship = Pattern::from_apgcode("xq4_6frc").unwrap();
    for suffix in ["T0,3000", "P1000,0", "T2048,2047"] {
        let [mut life, mut expected] = [Engine::Auto, Engine::Dense].map(|engine| world(suffix, engine));
        for life in [&mut life, &mut expected] {
            life.insert(&ship, 500, 500).unwrap();
            life.advance(100).unwrap();
            assert_eq!(life.engine(), Engine::Dense);
            life.advance(40_000).unwrap();
        }
        assert_ne!(life.engine(), Engine::Dense, "{suffix}");
        assert!(life == expected, "{suffix}");
    }
}

#[test]
fn a_ship_on_a_vast_torus_is_identified() {
    let mut life = world("T1000000,1000000", Engine::Auto);
    life.insert(&glider(), -1, -1).unwrap();
    let identity = analysis::identify(&life, analysis::Limit::default(), &Watch::new()).unwrap();
    assert_eq!((identity.kind, identity.speed().as_deref()), (analysis::Kind::Spaceship, Some("c/4")));
}

#[test]
fn a_vast_soup_is_refused_and_the_world_kept() {
    let mut life = world("T1000000,1000000", Engine::Auto);
    life.set(-1, -1, true).unwrap();
    assert_eq!(life.init_random(0.5).unwrap_err().kind(), ErrorKind::OutOfMemory);
    assert_eq!(life.pattern(), Pattern::from_cells([(999_999, 999_999)]));
}
