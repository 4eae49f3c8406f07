//! The files of MCell.

use life_core::{Rule, State, StatePattern};
use proptest::prelude::*;

use crate::{read, refusal, row, seeded, warnings};

const HISTORY: &str = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

fn symbol(state: State) -> String {
    let Some(index) = state.checked_sub(1) else { return ".".into() };
    let prefix = (index >= 24).then(|| char::from(b'a' + index / 24 - 1));
    prefix.into_iter().chain([char::from(b'A' + index % 24)]).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn runs_are_read_wherever_the_lines_are_folded(
        rows in prop::collection::vec(prop::collection::vec((1..15i64, any::<State>()), 0..6), 1..6),
        width in 1..40usize,
    ) {
        let mut body = String::new();
        let mut cells = Vec::new();
        for (y, runs) in (0..).zip(rows) {
            let mut x = 0;
            for (length, state) in runs {
                body += &format!("{length}{}", symbol(state));
                cells.extend((x..x + length).map(|x| (x, y, state)));
                x += length;
            }
            body.push('$');
        }
        let lines = Vec::from_iter(body.as_bytes().chunks(width).map(String::from_utf8_lossy)).join("\r\n#L ");
        let document = read(format!("#MCell 4.20\r\n#GAME Generations\r\n#RULE /2/256\r\n#L {lines}"));
        prop_assert_eq!(document.states(), StatePattern::from_cells(cells));
    }
}

#[test]
fn each_game_gives_its_rule() {
    for (lines, rule) in [
        ("", "B3/S23"),
        ("#GAME Life\n#RULE 23/36", "B36/S23"),
        ("#GAME Generations\n#RULE 345/2/4", "345/2/4"),
        ("#GAME Larger than Life\n#RULE R5,C0,M1,S34..58,B34..45,NM", "R5,C0,M1,S34..58,B34..45,NM"),
        ("#GAME Rules table\n#RULE 1,0,0,3\n#GOLLY WireWorld", "WireWorld"),
        ("#GAME Rules table\n#RULE 1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1", "B3/S23"),
        (&format!("#GAME Rules table\n#RULE {HISTORY}"), "LifeHistory"),
    ] {
        assert_eq!(read(format!("#MCell 4.20\n{lines}\n#L A")).full_rule(), Rule::parse_full(rule).unwrap());
    }
    let marked = read(format!("#MCell 4.20\n#GAME Rules table\n#RULE {HISTORY},\n#RULE 0,2\n#L ABCEH"));
    assert_eq!(marked.states(), row(&[1, 2, 5, 3, 4]));
}

#[test]
fn the_cells_go_to_the_middle_of_the_board() {
    for (wrap, grid) in [(0, "P10,6"), (1, "T10,6")] {
        let document = read(format!("#MCell 4.20\n#BOARD 10x6\n#WRAP {wrap}\n#D A blinker.\n#L 3A"));
        assert_eq!(
            (document.topology, document.states()),
            (grid.parse().unwrap(), row(&[1; 3]).translated(4, 3))
        );
        assert_eq!(document.comments, ["A blinker."]);
    }
}

#[test]
fn ages_in_a_rule_with_two_states_are_live_cells() {
    let document = read("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L A.CaB");
    assert!(document.states() == row(&[1, 0, 1, 1]) && warnings(&document).contains("state 1"));
}

#[test]
fn a_fault_has_its_cause_and_place() {
    for (lines, place, cause) in [
        ("#GAME Margolus\n#RULE MS,D0;8\n#L A", "line 2, column 7", "\"Margolus\" is not supported"),
        ("#BOARD 60\n#L A", "line 2, column 8", "60x40"),
        ("#WRAP yes", "line 2, column 7", "0 or 1"),
        ("#L A?", "line 2, column 5", "'?'"),
        ("#L A$3", "line 2, column 7", "too soon"),
        ("#L A$\n2A$\n#L A", "line 3, column 1", "#L"),
        ("#L 99999999999999999999A", "line 2", "2^62"),
    ] {
        let said = refusal(format!("#MCell 4.20\n{lines}\n"));
        assert!(said.contains(place) && said.contains(cause), "{said}");
    }
}
