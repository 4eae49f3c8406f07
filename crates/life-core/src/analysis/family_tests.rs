//! The analyses under rules that are not like Life.

use super::*;
use crate::*;

/// `rows` are states as digits, with `.` for 0.
fn world(rule: &str, grid: &str, rows: &str) -> Life {
    let mut life = Life::with_topology(grid.parse().unwrap()).unwrap();
    life.set_rule(Rule::parse_full(rule).unwrap());
    for (y, row) in (0..).zip(rows.split(' ')) {
        for (x, state) in (0..).zip(row.chars()) {
            life.set_state(x, y, state.to_digit(10).unwrap_or(0) as State).unwrap();
        }
    }
    life
}

#[test]
fn every_family_is_explained() {
    for (rule, rows, ending) in [
        ("B2/S34H", "..1 ... 1.1", "dead and has 1 live neighbour, so it stays dead: a birth needs 2."),
        (
            "LifeHistory",
            "... .1. ...",
            "dies of isolation: survival needs 2 or 3. It goes to state 2 (has lived).",
        ),
        ("LifeHistory", "611 .1. ...", "1 in state 6, so LifeHistory takes it to state 2 (has lived)."),
        (
            "345/2/4",
            "22. .1. ..1",
            "has 1 live neighbour, so it starts to die: survival needs 3, 4 or 5. It goes to state 2 (dying).",
        ),
        (
            "345/2/4",
            "11. .3. ...",
            "is in state 3 (dying), so it goes to state 0 (dead), whatever its neighbours.",
        ),
        (
            "R2,C0,S6-9,B2-3,7",
            "1..1 .... ....",
            "has 2 live neighbours, so it is born: a birth needs 2 to 3 or 7.",
        ),
        (
            "R1,C0,S1,B5,NW123401323",
            "1.. 1.. ...",
            "has a weighted count of 5, so it is born: a birth needs 5.",
        ),
        (
            "R1,C0,M1,S3..4,B3..3",
            "11. .1. ...",
            "survival needs 2 to 3. The rule's name gives one more, since it counts the cell itself.",
        ),
        (
            "B01234567/S0123456",
            "111 1.1 111",
            "a birth needs 8. With B0, odd generations are shown inverted to keep the background dead, and these counts are for the cells as shown.",
        ),
        (
            "WireWorld",
            "... 133 ...",
            "is in state 3 (wire) and has 1 neighbour in state 1 and 1 in state 3, so WireWorld takes it to state 1 (electron head).",
        ),
    ] {
        let life = world(rule, "", rows);
        let explanation = explain(&life, 1, 1).unwrap();
        assert!(explanation.sentence.to_string().ends_with(ending), "{}", explanation.sentence);
        assert_eq!(explanation.next_state, life.next_generation().unwrap().state(1, 1), "{rule}");
    }
}

#[test]
fn wireworld_counts_only_heads() {
    assert_eq!(explain(&world("WireWorld", "", "2.. 133 ..3"), 1, 1).unwrap().live_neighbors, 1);
}

#[test]
fn a_pattern_repeats_only_when_its_states_do() {
    for (rule, grid, rows, kind, period, displacement) in [
        ("BriansBrain", "", "11 22", Kind::Spaceship, Some(1), Some((0, -1))),
        ("/2/3", "T9,8", "11 22", Kind::Spaceship, Some(1), Some((0, -1))),
        ("/2/3", "", "1", Kind::Dies, None, None),
        // Its live cells never change.
        ("WireWorld", "", ".213. 3...3 .333.", Kind::Oscillator, Some(8), None),
        ("WireWorld", "", "21333", Kind::Settles, Some(1), None),
        ("LifeHistory", "", ".1. ..1 111", Kind::Spaceship, Some(4), Some((1, 1))),
        ("LifeHistory", "", "111...6", Kind::Oscillator, Some(2), None),
        // The glider would have moved, but not the wall, which it later hits.
        ("LifeHistory", "P30,30", ".1. ..1 111 . . . . . ......666666", Kind::Dies, None, None),
        ("LifeInvestigator", "", "4", Kind::StillLife, Some(1), None),
        ("R2,C0,S3-24,B24", "", "11 11", Kind::StillLife, Some(1), None),
    ] {
        let found = identify(&world(rule, grid, rows), Limit::generations(500), &Watch::new()).unwrap();
        assert_eq!(
            (found.kind, found.period, found.displacement),
            (kind, period, displacement),
            "{rule} {rows}"
        );
    }
}

#[test]
fn objects_are_named_under_a_variant_unless_it_interferes() {
    let watch = Watch::new();
    let count = |rule: &str, rows: &str| census(&world(rule, "", rows), Limit::default(), &watch);
    assert_eq!(count("LifeHistory", "135..2").unwrap().objects["xp2_7"], 1);
    for (rule, rows) in [("LifeHistory", "111..6"), ("345/2/4", "11 11"), ("R1,C0,S1,B2,NL", "1")] {
        assert_eq!(count(rule, rows).unwrap_err().kind(), ErrorKind::Unsupported, "{rule}");
    }
    let hexagonal = world("B2/S34H", "T9,9", "11");
    assert_eq!(check(&hexagonal, &Pattern::new(), 1, &watch).unwrap_err().kind(), ErrorKind::Unsupported);
}
