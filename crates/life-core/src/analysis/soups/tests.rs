//! Holds the dish against a naive set, and the quick census against the careful one.

use proptest::prelude::*;

use super::dish::{CENTRE, Dish, STEP};
use super::quick::Quick;
use super::*;
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::{Limit, census, census_with_growth, identify};
use crate::engine::conformance::{CellSet, config, gun, naive_step, rules};
use crate::engine::kernel::{InstructionSet, Kernel};
use crate::{Life, Pattern, Rule, Settings, Topology, Watch};

fn plane(rule: &str, pattern: &Pattern) -> Life {
    let mut life = Life::plane(pattern);
    life.set_rule(rule.parse().unwrap());
    life
}

fn sorted(codes: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut codes: Vec<String> = codes.into_iter().map(|code| code.to_string()).collect();
    codes.sort();
    codes
}

fn careful(life: &Life) -> Vec<String> {
    let objects = census(life, Limit::default(), &Watch::new()).unwrap().objects;
    sorted(objects.into_iter().flat_map(|(code, count)| vec![code; count as usize]))
}

/// Holds the soups, in turn in one dish, against the careful census. Returns how many it did not decline.
fn check_quick(rule: &str, soups: impl IntoIterator<Item = Vec<Cell>>) -> usize {
    let like = plane(rule, &Pattern::new());
    let watch = Watch::new();
    let mut catalogue = Catalogue::new(&like, Budget::shared(&like, 1), &watch);
    let mut quick = Quick::new(Kernel::new(&like.rule().table(), InstructionSet::fastest()));
    let mut accepted = 0;
    for soup in soups {
        if let Ok((codes, _)) = quick.census(&soup, 20_000, &mut catalogue) {
            let life = plane(rule, &Pattern::from_cells(soup.iter().copied()));
            assert_eq!(sorted(codes), careful(&life), "{rule}: {soup:?}");
            accepted += 1;
        }
    }
    accepted
}

fn catagolue(rule: &str, root: &str, symmetry: Symmetry, threads: usize) -> SoupSearch {
    let mut like = plane(rule, &Pattern::new());
    like.set_settings(Settings::default().threads(threads).unwrap());
    SoupSearch::new(&like, Soups::Catagolue { root: root.into(), symmetry }, Limit::default()).unwrap()
}

fn harvests(search: &SoupSearch, soups: std::ops::Range<u64>) -> Vec<Harvest> {
    let mut harvests = Vec::new();
    search.run(soups, &Watch::new(), |harvest| harvests.push(harvest));
    harvests
}

proptest! {
    #![proptest_config(config(40))]

    /// The places reach across strips and across the end of a band.
    #[test]
    fn the_dish_runs_as_the_rule_says(rule in rules(), id: u32, x in -30..30i64, y in 100..150i64, steps in 1..12u64) {
        let soup: Vec<Cell> = Symmetry::C1.cells(&id.to_string()).iter().map(|cell| (CENTRE.0 + x + cell.0, CENTRE.1 + y + cell.1)).collect();
        let mut expected: CellSet = soup.iter().copied().collect();
        for _ in 0..steps * STEP {
            expected = naive_step(&expected, &rule, Topology::PLANE);
        }
        for instructions in InstructionSet::available() {
            let mut dish = Dish::new(Kernel::new(&rule.table(), instructions));
            prop_assert!(dish.put(&soup).and_then(|()| dish.advance(steps)).is_ok());
            prop_assert!(dish.cells().collect::<CellSet>() == expected, "{instructions:?}");
        }
    }
}

#[test]
fn every_symmetry_is_counted_as_the_careful_census_counts_it() {
    for symmetry in Symmetry::ALL {
        let soups = (0..12).map(|number| symmetry.cells(&format!("k_test{number}")));
        assert!(check_quick("B3/S23", soups) >= 9, "{}", symmetry.name());
    }
}

#[test]
fn other_rules_are_counted_as_the_careful_census_counts_them() {
    for rule in
        ["B38/S23", "B36/S125", "B3678/S34678", "B3/S2-i34q", "B2/S34H", "B2-a/S12", "B0123478/S01234678"]
    {
        let soups = (0..16).map(|number| Symmetry::C1.cells(&format!("k_test{number}")));
        assert!(check_quick(rule, soups) >= 8, "{rule}");
    }
}

/// The glider is lifted long before it arrives, and must land in time for whatever it meets.
#[test]
fn a_ship_that_was_lifted_still_hits_what_is_in_its_way() {
    let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
    let oncoming = glider.map(|(x, y): Cell| (-x, -y));
    let targets = [vec![(0, 0), (1, 0), (0, 1), (1, 1)], vec![(0, 0), (1, 0), (2, 0)], oncoming.into()];
    for target in targets {
        let soups = (-9..=9)
            .map(|lane| target.iter().map(|&(x, y)| (x + 150 + lane, y + 150)).chain(glider).collect());
        assert_eq!(check_quick("B3/S23", soups), 19);
    }
}

/// In each, a ship hits something after the population has long been still, or after it seemed to have left.
#[test]
fn soups_with_late_collisions_are_followed_to_their_end() {
    let numbers = [23_008, 34_848, 109_344, 413_504].into_iter().flat_map(|first| first..first + 32);
    let soups = numbers.map(|number| Symmetry::C1.cells(&format!("k_big{number}")));
    assert!(check_quick("B3/S23", soups) >= 120);
}

#[test]
fn the_soups_are_those_of_catagolue() {
    // lifelib's populations for k_abc12 at generation 60, in the order of `Symmetry::ALL`.
    let expected =
        [77, 156, 106, 170, 88, 36, 34, 128, 42, 120, 154, 148, 48, 108, 144, 120, 86, 68, 136, 110];
    for (symmetry, population) in Symmetry::ALL.into_iter().zip::<[u32; 20]>(expected) {
        let mut life = Life::plane(&symmetry.soup("k_abc12"));
        life.advance(60).unwrap();
        assert_eq!(life.population(), population.into(), "{}", symmetry.name());
    }
}

#[test]
fn harvests_come_in_order_whatever_the_threads() {
    let found = |threads| {
        let harvests = harvests(&catagolue("B3/S23", "k_test", Symmetry::C1, threads), 5..300);
        Vec::from_iter(harvests.into_iter().map(|harvest| (harvest.soups, harvest.objects)))
    };
    let alone = found(1);
    assert!(alone.iter().flat_map(|(soups, _)| soups.clone()).eq(5..300));
    assert_eq!(found(5), alone);
}

#[test]
fn a_stopped_search_leaves_no_gap() {
    let watch = Watch::new();
    let mut next = 0;
    catagolue("B3/S23", "k_test", Symmetry::C1, 4).run(0..u64::MAX, &watch, |harvest| {
        assert_eq!(harvest.soups.start, next);
        next = harvest.soups.end;
        if next > 100 {
            watch.stop();
        }
    });
    assert!(next > 100);
}

#[test]
fn a_lifetime_is_the_lifespan_that_identify_gives() {
    let search = catagolue("B3/S23", "k_test", Symmetry::C1, 1);
    for bound in harvests(&search, 0..24).into_iter().flat_map(|harvest| harvest.bounds) {
        let life = Life::plane(&Symmetry::C1.soup(&format!("k_test{}", bound.soup)));
        let lifespan = identify(&life, Limit::default(), &Watch::new()).unwrap().lifespan.unwrap();
        assert_eq!(search.lifetime(bound, &Watch::new()).unwrap().lifespan, lifespan);
        assert!(lifespan <= bound.lifespan);
    }
}

/// The codes and the soups are apgsearch's.
#[test]
fn switch_engines_and_large_ash_get_their_codes() {
    let search = catagolue("B3/S23", "k_big", Symmetry::C1, 1);
    for (soup, code) in [
        (343_360, "yl144_1_16_afb5f3db909e60548f086e22ee3353ac"),
        (729_712, "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"),
        (359_372, "megasized_31h"),
    ] {
        let harvest = harvests(&search, soup..soup + 1).remove(0);
        let find = harvest.objects.get(code).or(harvest.feats.get(code));
        assert_eq!(find, Some(&Find { count: 1, samples: vec![soup] }), "{code}");
        assert_eq!(harvest.unsettled, []);
    }
}

#[test]
fn what_has_no_apgcode_gets_another_code() {
    let codes = |life: &Life| {
        sorted(census_with_growth(life, Limit::default(), &Watch::new()).unwrap().objects.into_keys())
    };
    assert!(codes(&gun()).iter().any(|code| code.starts_with("yl30_1_5_")));
    let replicator = Pattern::from_apgcode("xp1_si9753").unwrap();
    assert!(codes(&plane("B1357/S1357", &replicator)).iter().any(|code| code.starts_with("zz_")));
    assert_eq!(codes(&plane("B12345678/S012345678", &replicator)), ["zz_QUADRATIC"]);
    let diagonal = |length| plane("B/S12", &Pattern::from_cells((0..length).map(|i| (i, i))));
    assert_eq!(codes(&diagonal(199)), ["ov_s199"]);
    assert!(codes(&diagonal(198))[0].starts_with("xs198_"));
}

#[test]
fn only_rules_that_explode_are_said_to() {
    for (rule, explodes) in [
        ("B2/S", true),
        ("B34/S34", true),
        ("B1357/S1357", true),
        ("B3/S012345678", true),
        ("B36/S23", false),
        ("B3678/S34678", false),
    ] {
        assert_eq!(catagolue(rule, "a", Symmetry::C1, 1).explodes(&Watch::new()), Ok(explodes), "{rule}");
    }
}

/// Every other generation of B01245/S0125 is Day & Night, and the rule of range 1 is Conway's.
#[test]
fn any_two_state_rule_has_a_census() {
    let mut compared = 0;
    for number in 0..40 {
        let soup = Symmetry::C1.soup(&format!("a{number}"));
        let total = |rule: &str| careful(&plane(rule, &soup)).len();
        assert_eq!(total("B01245/S0125"), total("B3678/S34678"), "{number}");
        compared += total("B3678/S34678");
    }
    assert!(compared > 5);
    let soup = Symmetry::C1.soup("a0");
    assert_eq!(careful(&plane("R1,C0,S2-3,B3", &soup)), careful(&Life::plane(&soup)));
    assert_eq!(catagolue("R1,C0,S2-3,B3", "a", Symmetry::C1, 1).rule(), &Rule::LIFE);

    let square = Pattern::from_apgcode("xs9_777").unwrap();
    let pair = plane("R2,C0,S6-9,B7-8", &square.union(&square.translated(6, 0)));
    assert_eq!(careful(&pair), ["xs9_777", "xs9_777"]);
}
