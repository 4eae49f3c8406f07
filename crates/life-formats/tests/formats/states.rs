//! Cells with more than two states, in RLE and in macrocell.

use life_core::{Lang, Pattern, Rule, State, StatePattern, Topology, Variant};
use life_formats::{Document, Format, ReadOptions};
use proptest::prelude::*;

use crate::{SPARK, read, refusal, row, seeded, warnings};

const RULES: [&str; 11] = [
    "345/2/4",
    "/2/256",
    "23-a/2e3/30",
    "LifeHistory",
    "B36/S23Super",
    "LifeInvestigator",
    "R2,C5,S4-9,B5-7,NN",
    "R2,C0,S2-4,B3,N@891891",
    "B017/S01",
    "B2/S34H",
    "WireWorld",
];

fn document() -> impl Strategy<Value = Document> {
    let named = prop::sample::select(&RULES[..]).prop_map(|rule| Rule::parse_full(rule).unwrap());
    let rule = prop_oneof![5 => named, 1 => Just(Rule::from_rule_file(SPARK).unwrap())];
    let run = (-70..70i64, -40..40i64, 1..30i64, any::<State>());
    let grid = prop::sample::select(&["", "T31,20", "P16,45"][..]);
    (rule, prop::collection::vec(run, 0..40), grid, 0..4u32).prop_map(|(rule, runs, grid, generation)| {
        let grid: Topology = grid.parse().unwrap();
        let fold = |at: i64, side: Option<u32>| side.map_or(at, |side| at.rem_euclid(side.into()));
        let count = rule.state_count();
        let cells = runs.into_iter().flat_map(|(left, y, length, state)| {
            let state = (usize::from(state) % count) as State;
            (left..left + length).map(move |x| (fold(x, grid.width()), fold(y, grid.height()), state))
        });
        let mut document = Document::from(Pattern::new());
        document.topology = grid;
        document.generation = generation.into();
        document.set_full_rule(rule);
        document.set_states(StatePattern::from_cells(cells));
        document
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn rle_and_macrocell_keep_every_state(document in document()) {
        for format in [Format::Rle, Format::Macrocell] {
            let text = document.to_text(format).unwrap();
            let mut again = read(&text);
            again.frame = None;
            prop_assert_eq!(&again, &document, "{}", text);
            prop_assert_eq!(document.losses(format), []);
        }
    }

    #[test]
    fn a_world_keeps_every_state(document in document()) {
        prop_assert_eq!(Document::from(&document.to_life().unwrap()), document);
    }
}

#[test]
fn each_state_has_gollys_letters() {
    let text = "x = 9, y = 1, rule = /2/256\nA.X2pApXqAyAyO!\n";
    assert_eq!(read(text).states(), row(&[1, 0, 24, 25, 25, 48, 49, 241, 255]));
    assert_eq!(read(text).to_text(Format::Rle).unwrap(), text);
    assert_eq!(read("x = 0, y = 0, rule = /2/40\nobB2p\nA!").states(), row(&[1, 0, 2, 25, 25]));
}

#[test]
fn a_state_past_the_last_is_refused_with_its_place() {
    for (text, place, last) in [
        ("x = 3, y = 1, rule = 345/2/4\nABCD!", "line 2, column 4", "0 to 3"),
        ("x = 3, y = 1, rule = /2/256\n.yP!", "line 2, column 2", "0 to 255"),
        ("x = 3, y = 1, rule = LifeHistory\nFG!", "line 2, column 2", "0 to 6"),
        ("x = 3, y = 1, rule = /2/30\nAp$!", "line 2, column 2", "A to pE"),
        ("[M2]\n#R WireWorld\n1 0 1 4 0\n", "line 3", "0 to 3"),
        ("[M2]\n#R WireWorld\n1 0 1 3 0\n#R Life\n", "line 4", "no state 3"),
    ] {
        let said = refusal(text);
        assert!(said.contains(place) && said.contains(last), "{said}");
    }
}

#[test]
fn a_variant_keeps_the_base_rule_and_the_live_cells_in_their_fields() {
    let mut document = read("x = 5, y = 1, rule = LifeHistory\nABCDE!");
    assert_eq!((&document.rule, document.variant), (&Rule::LIFE, Some(Variant::History)));
    assert_eq!(document.pattern, Pattern::from_cells([(0, 0), (2, 0), (4, 0)]));
    assert_eq!((document.states(), warnings(&document)), (row(&[1, 2, 3, 4, 5]), String::new()));

    document.rule = "HighLife".parse().unwrap();
    assert_eq!(document.to_text(Format::Rle).unwrap(), "x = 5, y = 1, rule = B36/S23History\nABCDE!\n");
    document.variant = None;
    assert_eq!(document.states(), row(&[1, 0, 1, 0, 1]));
    document.variant = Some(Variant::History);
    document.pattern = Pattern::from_cells([(1, 0)]);
    assert_eq!(document.states(), row(&[0, 1]));
}

#[test]
fn another_rule_keeps_the_live_cells_of_a_variant_and_the_states_of_the_rest() {
    for (own, chosen, states, is_lossy) in [
        ("LifeHistory", "HighLife", [1, 0, 1], true),
        ("LifeHistory", "LifeSuper", [1, 2, 3], false),
        ("LifeHistory", "345/2/4", [1, 0, 1], true),
        ("345/2/4", "/2/3", [1, 2, 2], true),
        ("WireWorld", "Life", [1, 1, 1], true),
        ("Unheard-of", "345/2/4", [1, 2, 3], false),
    ] {
        let mut options = ReadOptions::default();
        options.rule = Some(Rule::parse_full(chosen).unwrap());
        let text = format!("x = 3, y = 1, rule = {own}\nABC!");
        let document = Document::parse_with(text.as_bytes(), &options).unwrap();
        assert_eq!(
            (document.states(), !document.warnings.is_empty()),
            (row(&states), is_lossy),
            "{own} {chosen}"
        );
        assert_eq!(Some(document.full_rule()), options.rule);
    }
}

#[test]
fn marks_are_placed_on_a_grid_and_clipped_like_live_cells() {
    let document = read("#CXRLE Pos=0,0\nx = 4, y = 1, rule = LifeHistory:P4,3\nBABB!");
    assert_eq!(document.states(), row(&[2, 1]).translated(2, 1));
    assert!(warnings(&document).ends_with("dropped: 2"));
}

#[test]
fn a_format_with_two_states_says_what_it_loses() {
    let folder = tempfile::tempdir().unwrap();
    for (rule, rows, is_refused) in [("LifeHistory", "O.O\n", false), ("345/2/4", "OOO\n", true)] {
        let document = read(format!("x = 3, y = 1, rule = {rule}\nABC!"));
        assert!(document.to_text(Format::Cells).unwrap().ends_with(rows));
        assert!(document.losses(Format::Cells)[0].get(Lang::En).contains("extra states"));
        let dumped = life_formats::dump(&document.to_life().unwrap(), folder.path().join("a.cells"));
        assert_eq!(dumped.is_err(), is_refused);
    }
    assert_eq!(read("x = 3, y = 1, rule = 345/2/4\nA.A!").losses(Format::Cells), []);
}

/// These files must open the same in every later release.
#[test]
fn saved_states_keep_opening() {
    for (saved, rule, states) in [
        (include_str!("saved/0.3-history.rle"), "LifeHistory", &[1, 2, 3, 4, 5, 6][..]),
        (include_str!("saved/0.3-generations.rle"), "345/2/40", &[1, 0, 24, 25, 39]),
        (include_str!("saved/0.3-generations.mc"), "345/2/40", &[1, 0, 24, 25, 39]),
        (include_str!("saved/0.3-range.rle"), "R2,C4,S4-9,B5-7,NN", &[1, 2, 3]),
        (include_str!("saved/0.3-rule-file.rle"), "Spark", &[1, 0, 2]),
        (include_str!("saved/0.3-rule-file.mc"), "Spark", &[1, 0, 2]),
    ] {
        let document = read(saved);
        let expected = if rule == "Spark" { Rule::from_rule_file(SPARK) } else { Rule::parse_full(rule) };
        assert_eq!((document.full_rule(), document.states()), (expected.unwrap(), row(states)), "{saved}");
        assert_eq!((document.generation, document.warnings), (7u32.into(), vec![]));
    }
}
