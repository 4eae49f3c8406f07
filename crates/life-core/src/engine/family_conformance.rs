//! Holds every family of rules, on every engine and grid, against its definition a cell at a time.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::engine::conformance::{ENGINES, config, finite_topologies};
use crate::engine::kernel::InstructionSet;
use crate::engine::machine::Machine;
use crate::rule::Parity;
use crate::*;

/// The cells that are not in state 0.
pub(super) type States = BTreeMap<(i64, i64), State>;

fn states_of(pattern: &StatePattern) -> States {
    let mut states = States::new();
    let listed = pattern.try_for_each_run(|run, state| {
        states.extend((0..run.length as i64).map(|i| ((run.x + i, run.y), state)));
        Ok::<(), Error>(())
    });
    listed.map(|()| states).unwrap()
}

pub(super) fn pattern_of(states: &States) -> StatePattern {
    StatePattern::from_cells(states.iter().map(|(&(x, y), &state)| (x, y, state)))
}

fn naive_step(states: &States, rule: &Rule, topology: Topology, generation: u64) -> States {
    let range = i64::from(rule.range());
    let near = |&(x, y): &(i64, i64)| {
        (-range..=range)
            .flat_map(move |dy| (-range..=range).filter_map(move |dx| topology.resolve(x + dx, y + dy)))
    };
    let cells: BTreeSet<(i64, i64)> = match topology.size() {
        Some((width, height)) => {
            (0..width.into()).flat_map(|x| (0..height.into()).map(move |y| (x, y))).collect()
        }
        None => states.keys().flat_map(near).collect(),
    };
    let known: rustc_hash::FxHashMap<_, _> = states.clone().into_iter().collect();
    let next = |(x, y): (i64, i64)| {
        let at =
            |dx, dy| topology.resolve(x + dx, y + dy).and_then(|cell| known.get(&cell).copied()).unwrap_or(0);
        ((x, y), rule.next_state(at, Parity::of(generation % 2 == 1, x, y)))
    };
    cells.into_iter().map(next).filter(|&(_, state)| state != 0).collect()
}

/// Half the seeds keep to the first states, for which some rules have a short cut.
pub(super) fn soup(rule: &Rule, width: u32, height: u32, seed: u64) -> States {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let count = rule.state_count().min([2, 6, 7, 256, 256, 256][(seed % 6) as usize]) as u64;
    let mut state = || match random.next_u64() % 8 {
        0..4 => 0,
        4..7 => 1,
        _ => (random.next_u64() % count) as State,
    };
    let cells = (0..width.into()).flat_map(|x| (0..height.into()).map(move |y| (x, y)));
    cells.map(|cell| (cell, state())).filter(|&(_, state)| state != 0).collect()
}

fn digits(mask: u16, most: u16) -> String {
    (0..=most).filter(|count| mask >> count & 1 == 1).map(|count| count.to_string()).collect()
}

/// Birth, survival and the neighbourhood's letter.
fn counts(births: u16) -> impl Strategy<Value = (String, String, &'static str)> {
    let neighbourhoods = prop::sample::select(vec![(8, ""), (8, ""), (6, "H"), (4, "V")]);
    (0..512u16, 0..512u16, neighbourhoods).prop_map(move |(birth, survival, (most, letter))| {
        (digits(birth & births, most), digits(survival, most), letter)
    })
}

fn wide_spellings() -> impl Strategy<Value = String> {
    let shapes = prop::sample::select("MMNC2BD+X*#HA3LG".chars().collect::<Vec<_>>());
    let states = prop::sample::select(vec![0, 0, 3, 5, 200]);
    (1..4u32, states, shapes, [0..100u32, 0..100, 0..100, 0..100], 0..4).prop_map(
        |(range, states, shape, shares, form)| {
            let empty: Rule = format!("R{range},C0,S,B,N{shape}").parse().unwrap();
            let most = empty.neighbours(false).len() as u32;
            let least_birth = u32::from(states > 0 || form < 3);
            let span =
                |a: u32, b: u32, least: u32| [a.min(b), a.max(b)].map(|share| (share * most / 99).max(least));
            let [s1, s2] = span(shares[0], shares[1], 0);
            let [b1, b2] = span(shares[2] / 2, shares[3], least_birth);
            match form {
                0 | 1 => format!("R{range},C{states},M{form},S{s1}..{s2},B{b1}..{b2},N{shape}"),
                _ => format!("R{range},C{states},S{s1}-{s2},{most},B{least_birth},{b1}-{b2},N{shape}"),
            }
        },
    )
}

/// A table with a few transitions, whose entries are states or sets of them.
fn tables() -> impl Strategy<Value = Rule> {
    let layouts = vec![
        ("Moore", "permute", 9),
        ("vonNeumann", "rotate4", 5),
        ("hexagonal", "none", 7),
        ("oneDimensional", "reflect", 3),
    ];
    let transitions = prop::collection::vec(prop::collection::vec(0..1000usize, 10), 1..8);
    (prop::sample::select(vec![2, 3, 4, 7, 40]), prop::sample::select(layouts), transitions, any::<bool>())
        .prop_map(|(states, (name, symmetry, cells), transitions, has_two_classes)| {
            let mut text = format!(
                "@RULE Trial\n@TABLE\nn_states:{states}\nneighborhood:{name}\nsymmetries:{symmetry}\n"
            );
            let others: Vec<String> =
                (0..states).filter(|&state| state != 1).map(|state| state.to_string()).collect();
            for cell in 0..cells {
                text += &format!("var dead{cell}={{{}}}\nvar any{cell}={{1,dead{cell}}}\n", others.join(","));
            }
            text += &format!("0,{}0\n", (1..cells).map(|cell| format!("dead{cell},")).collect::<String>());
            for numbers in transitions {
                let neighbour = |cell: usize| match numbers[cell] % 8 {
                    0 | 1 => "1".to_owned(),
                    2 if !has_two_classes => (numbers[cell] / 8 % states).to_string(),
                    2..5 => format!("dead{cell}"),
                    _ => format!("any{cell}"),
                };
                let ring: Vec<String> = (1..cells).map(neighbour).collect();
                text +=
                    &format!("{},{},{}\n", numbers[0] % states.min(4), ring.join(","), numbers[9] % states);
            }
            Rule::from_rule_file(&text).unwrap()
        })
}

pub(super) fn rules() -> impl Strategy<Value = Rule> {
    let variants = prop::sample::select(Variant::ALL.to_vec());
    let states = prop::sample::select(vec![3, 4, 5, 8, 9, 25, 33, 100, 256]);
    let particular = vec![
        "WireWorld",
        "BriansBrain",
        "Langtons-Ant",
        "LifeHistory",
        "LifeSuper",
        "LifeInvestigator",
        "B2-a/S12History",
        "B0123478/S01234678History",
        "B02ce3/S2-a",
        "23-a/2e3e/5",
        "R2,C3,S2-4,B3,N@891891",
        "R1,C0,S2-4,B2,N@3dL",
        "R1,C0,S3-9,B4-6,NW1a3405b23",
        "R1,C3,S4-20,B9-12,NW123401323,012",
        "R1,C4,S12-20,B14-18,NW111101111,1320",
        "R1,C2,S100-900,B500-700,NW7f7fff7f007f7f7f7f,0f",
        "R2,C2,S9000-30000,B9000-20000,NW7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f,0f",
    ];
    let spellings = prop_oneof![
        2 => counts(!0).prop_map(|(birth, survival, letter)| format!("B{birth}/S{survival}{letter}")),
        2 => (counts(!1), variants).prop_map(|((b, s, letter), variant)| format!("B{b}/S{s}{letter}{}", variant.name())),
        2 => (counts(!1), states).prop_map(|((birth, survival, letter), states)| format!("{survival}/{birth}/{states}{letter}")),
        3 => wide_spellings(),
        4 => prop::sample::select(particular).prop_map(String::from),
    ];
    prop_oneof![5 => spellings.prop_map(|spelling| Rule::parse_full(&spelling).unwrap()), 1 => tables()]
}

fn instruction_sets() -> impl Strategy<Value = InstructionSet> {
    prop::sample::select(InstructionSet::available().collect::<Vec<_>>())
}

/// A world, and what the naive steps make of the same cells.
struct Trial {
    life: Life,
    expected: States,
}

impl Trial {
    fn new(rule: &Rule, topology: Topology, settings: Settings, expected: States) -> Trial {
        let mut life = Life::with_settings(topology, settings).unwrap();
        life.set_rule(rule.clone());
        life.insert_states(&pattern_of(&expected), 0, 0).unwrap();
        Trial { life, expected }
    }

    fn advance(&mut self, generations: u64) {
        let first = u64::try_from(self.life.generation()).unwrap();
        for generation in first..first + generations {
            self.expected =
                naive_step(&self.expected, self.life.full_rule(), self.life.topology(), generation);
        }
        self.life.advance(generations.into()).unwrap();
        self.check();
    }

    fn check(&self) {
        let Trial { life, expected } = self;
        let rule = life.full_rule();
        assert!(states_of(&life.states()) == *expected, "{life:?} on {:?}", life.engine());
        let live = Pattern::from_cells(expected.keys().copied().filter(|cell| rule.is_alive(expected[cell])));
        assert!(life.pattern() == live);
        assert_eq!((life.population(), life.bounds()), (live.population(), live.bounds()));
        let mut counts = BTreeMap::<State, BigUint>::new();
        expected.values().for_each(|&state| *counts.entry(state).or_default() += 1u32);
        assert_eq!(life.state_counts(), counts);
        let state = |x: i64, y: i64| expected.get(&(x, y)).copied().unwrap_or(0);
        let samples: Vec<State> = (0..100).map(|i| state(i % 10, i / 10)).collect();
        assert_eq!(life.sample_states(&View::new(0, 0, 10, 10, 0)), samples);
        assert!(expected.iter().take(20).all(|(&(x, y), &state)| life.state(x, y) == state));
    }
}

#[derive(Clone, Debug)]
enum Action {
    Advance(u64),
    Set(i64, i64, State),
    Renumber(u64),
    Switch(Engine),
}

fn engines() -> impl Strategy<Value = Engine> {
    prop::sample::select(ENGINES.to_vec())
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        5 => prop_oneof![1..4u64, 1..36u64].prop_map(Action::Advance),
        2 => (0..20i64, 0..20i64, any::<State>()).prop_map(|(x, y, state)| Action::Set(x, y, state)),
        1 => (0..2u64).prop_map(Action::Renumber),
        1 => engines().prop_map(Action::Switch),
    ];
    prop::collection::vec(action, 1..5)
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn finite_grids_follow_every_family(
        topology in finite_topologies(),
        rule in rules(),
        cpu in instruction_sets(),
        seed: u64,
        steps in prop::collection::vec(1..7u64, 1..3),
    ) {
        let (width, height) = topology.size().unwrap();
        let mut trial = Trial::new(&rule, topology, Settings::default(), soup(&rule, width, height, seed));
        if let Err(refusal) = rule.check_grid(topology) {
            prop_assert_eq!(trial.life.evolve(), Err(refusal));
            return Ok(());
        }
        trial.life.machine = Machine::with_instructions(&rule, cpu);
        steps.into_iter().for_each(|generations| trial.advance(generations.div_ceil(rule.range().into())));
        let next = trial.life.next_generation().unwrap();
        for (x, y) in (-2..3).flat_map(|x| (0..2).map(move |y| (x, y))) {
            prop_assert_eq!(trial.life.next_state(x, y), next.state(x, y));
        }
    }

    #[test]
    fn infinite_worlds_follow_every_family(
        suffix in prop::sample::select(vec!["", "", "", "", "", "", "T0,21", "T70,0", "P0,33", "P20,0"]),
        engine in engines(),
        rule in rules(),
        cpu in instruction_sets(),
        seed: u64,
        shift in -70..70i64,
        actions in actions(),
    ) {
        let topology: Topology = suffix.parse().unwrap();
        let mut trial = Trial::new(&rule, topology, Settings::default().engine(engine), States::new());
        trial.life.machine = Machine::with_instructions(&rule, cpu);
        // A shifted pattern's tree is centred anywhere, on an odd cell too.
        let shift = if topology.width().is_none() { shift } else { 0 };
        let cells = pattern_of(&soup(&rule, 14, 14, seed));
        trial.life.insert_states(&cells, shift, 0).unwrap();
        trial.expected = states_of(&cells.translated(shift, 0));
        for action in actions {
            match action {
                Action::Advance(generations) => trial.advance(generations.div_ceil(u64::from(rule.range()).pow(2))),
                Action::Set(x, y, state) => {
                    let state = (usize::from(state) % rule.state_count()) as State;
                    trial.life.set_state(x, y, state).unwrap();
                    trial.expected.insert((x, y), state);
                    trial.expected.retain(|_, state| *state != 0);
                    trial.check();
                }
                Action::Renumber(generation) => trial.life.set_generation(generation),
                Action::Switch(engine) => trial.life.set_settings(Settings::default().engine(engine)),
            }
        }
    }

    #[test]
    fn a_change_of_rule_keeps_the_live_cells(before in rules(), after in rules(), is_finite: bool, seed: u64, age in 0..2u64) {
        let topology = if is_finite { Topology::torus(70, 16).unwrap() } else { Topology::PLANE };
        let mut trial = Trial::new(&before, topology, Settings::default(), soup(&before, 12, 12, seed));
        trial.advance(age);
        let live = trial.life.pattern();
        trial.life.set_rule(after.clone());
        prop_assert!(live.difference(&trial.life.states().occupied()).is_empty());
        trial.expected.values_mut().for_each(|state| *state = after.adopted(*state, &before));
        trial.expected.retain(|_, state| *state != 0);
        trial.check();
        trial.advance(1);
    }
}

#[test]
fn large_grids_follow_every_family_across_blocks_and_threads() {
    for (spelling, suffix, generations) in [
        ("345/2/4", "T2100,40", 9),
        ("LifeHistory", "P70,1100", 33),
        ("B013/S2", "K2050*,20", 3),
        ("Langtons-Ant", "P300,300", 9),
        ("R2,C3,S6-9,B7-8,NL", "T131,601", 2),
        ("R40,C0,S2800-2900,B2870-2950", "T90,85", 1),
        ("R33,C0,S20-60,B30-50,N+", "P130,70", 1),
    ] {
        let rule = Rule::parse_full(spelling).unwrap();
        let topology: Topology = suffix.parse().unwrap();
        let (width, height) = topology.size().unwrap();
        let mut trial = Trial::new(
            &rule,
            topology,
            Settings::default().threads(3).unwrap(),
            soup(&rule, width, height, 5),
        );
        trial.advance(generations);
        assert!(!trial.expected.is_empty(), "{spelling}");
    }
}

#[test]
fn engines_agree_on_long_runs_of_every_family() {
    for (spelling, generations) in [
        ("345/2/4", 301),
        ("LifeHistory", 1501),
        ("LifeSuper", 301),
        ("B0123/S01", 301),
        ("WireWorld", 1001),
        ("Langtons-Ant", 1001),
        ("R5,C0,M1,S34..58,B34..45,NM", 101),
        ("R3,C3,S8-20,B12-14,NL", 41),
        ("R16,C0,S300-500,B350-420", 9),
    ] {
        let rule = Rule::parse_full(spelling).unwrap();
        let cells = pattern_of(&soup(&rule, 250, 100, 5));
        let run = |engine, threads| {
            let mut life = Life::plane(&Pattern::new());
            life.set_settings(Settings::default().engine(engine).threads(threads).unwrap());
            life.set_rule(rule.clone());
            life.insert_states(&cells, -1001, -78).unwrap();
            life.advance(generations).unwrap();
            life
        };
        let expected = run(Engine::Dense, 1);
        assert!(!expected.states().is_empty(), "{spelling}");
        for (engine, threads) in [(Engine::Auto, 1), (Engine::Tiles, 3), (Engine::HashLife, 3)] {
            assert!(run(engine, threads) == expected, "{spelling} on {engine:?}");
        }
    }
}

#[test]
fn a_range_past_hashlife_runs_on_the_other_engines() {
    let rule = Rule::parse_full("R70,C3,S1-90,B20-30,N+").unwrap();
    let run = |engine| {
        let mut life =
            Trial::new(&rule, Topology::PLANE, Settings::default().engine(engine), soup(&rule, 60, 60, 5))
                .life;
        life.advance(4).map(|()| life)
    };
    let expected = run(Engine::Dense).unwrap();
    assert!(expected.bounds().unwrap().width > 300u32.into());
    assert!(run(Engine::Auto).unwrap() == expected);
    assert_eq!(run(Engine::HashLife).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn states_that_outgrow_memory_keep_their_last_generation() {
    let rule = Rule::parse_full("/2/3").unwrap();
    for engine in ENGINES {
        let mut start = Trial::new(&rule, Topology::PLANE, Settings::default(), soup(&rule, 30, 30, 5)).life;
        let mut life = start.clone();
        life.set_settings(Settings::default().engine(engine).memory(1 << 20));
        assert_eq!(life.advance(1 << 40).unwrap_err().kind(), ErrorKind::OutOfMemory);
        assert!(*life.generation() > 50u32.into(), "{engine:?}");
        start.advance_watched(life.generation(), &Watch::new()).unwrap();
        assert!(life == start, "{engine:?}");
    }
}

#[test]
fn an_ant_builds_its_highway_for_ever() {
    let mut life = Life::plane(&Pattern::new());
    life.set_rule("Langton's ant".parse().unwrap());
    life.set_state(0, 0, 2).unwrap();
    life.advance(11_000).unwrap();
    let before = life.population();
    // The highway gains 12 cells every 104 steps.
    life.advance(104 * 10u128.pow(12)).unwrap();
    assert_eq!(life.population() - before, BigUint::from(12 * 10u64.pow(12)));
}
