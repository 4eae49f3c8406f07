//! Cells of more than two states, through drawing, editing, going back and saving.

use std::sync::Arc;

use life_core::{Lang, Life, Rule, State, StatePattern, Topology, Transform};
use life_formats::Document;
use life_workbench::{Command, Effect, Ink, Key, PasteMode, Tints, Tone, Workbench};

use crate::shelf::Shelf;
use crate::{bench, bench_with, drag, empty, glider, keys, panel_text, settle, with_glider};

/// An electron on a wire that bends: its tail, its head, and the wire.
fn circuit() -> StatePattern {
    StatePattern::from_cells([(0, 0, 2), (1, 0, 1), (2, 0, 3), (3, 0, 3), (4, 1, 3)])
}

fn world(rule: &str, topology: Topology, cells: &StatePattern) -> Life {
    let mut life = Life::with_topology(topology).unwrap();
    life.set_rule(Rule::parse_full(rule).unwrap());
    life.insert_states(cells, 0, 0).unwrap();
    life
}

pub(crate) fn on_a_torus(rule: &str, cells: &StatePattern) -> Life {
    world(rule, Topology::torus(40, 30).unwrap(), cells)
}

fn with_circuit() -> Workbench {
    bench(on_a_torus("WireWorld", &circuit().translated(5, 5)))
}

fn click(bench: &mut Workbench, at: (i32, i32)) {
    drag(bench, at, at);
}

#[test]
fn the_pencil_draws_the_chosen_state_and_erases_it() {
    let mut bench = empty();
    keys(&mut bench, "uwireworld\n63\n");
    drag(&mut bench, (0, 0), (3, 0));
    click(&mut bench, (4, 1));
    keys(&mut bench, "7");
    click(&mut bench, (0, 0));
    keys(&mut bench, "888");
    click(&mut bench, (1, 0));
    assert_eq!((bench.life().states(), bench.scene().pen), (circuit(), Some(1)));

    click(&mut bench, (1, 0));
    assert_eq!(bench.life().state(1, 0), 0);
    keys(&mut bench, "^z^z");
    assert_eq!(bench.life().state(1, 0), 3);
}

#[test]
fn a_state_is_chosen_by_its_name_in_either_language_and_a_wrong_one_is_refused() {
    let mut bench = with_circuit();
    for (lang, state) in [(Lang::En, 3), (Lang::Fr, 2)] {
        let name = bench.life().full_rule().state_name(state).unwrap();
        keys(&mut bench, &format!("6{}\n", name.get(lang)));
        assert_eq!(bench.scene().pen, Some(state));
    }
    keys(&mut bench, "64\n");
    assert_eq!(bench.panel().unwrap().tone, Tone::Error);
    assert!(panel_text(&bench).contains("from 0 to 3"), "{}", panel_text(&bench));

    keys(&mut bench, "\x1bulife\n6");
    assert_eq!((bench.scene().pen, bench.panel().is_none()), (None, true));
    assert!(bench.scene().message.contains("only two states"));
}

#[test]
fn a_selection_keeps_its_states_as_it_turns_moves_and_goes_through_the_clipboard() {
    let mut bench = with_circuit();
    keys(&mut bench, "s");
    drag(&mut bench, (5, 5), (9, 6));
    keys(&mut bench, "x");
    let flipped = circuit().transformed(Transform::FlipX).at_origin();
    assert_eq!(bench.life().states(), flipped.translated(5, 5));
    drag(&mut bench, (6, 5), (16, 15));
    assert_eq!(bench.life().states(), flipped.translated(15, 15));

    keys(&mut bench, "x^x");
    let [Effect::Copy(rle)] = &bench.effects()[..] else { panic!("nothing was copied") };
    assert!(bench.life().states().is_empty());
    for (mut other, text) in [(bench, None), (empty(), Some(&**rle))] {
        other.paste(text);
        other.mouse_moved(Some((22, 21)));
        assert_eq!(other.raster().state_at(20, 20), Some(2));
        click(&mut other, (22, 21));
        assert_eq!(*other.life(), on_a_torus("WireWorld", &circuit().translated(20, 20)));
    }
}

#[test]
fn each_paste_mode_goes_by_states() {
    for (mode, expected) in
        [(PasteMode::Or, [2, 1, 1]), (PasteMode::Copy, [2, 0, 1]), (PasteMode::Xor, [0, 1, 1])]
    {
        let mut bench = with_circuit();
        bench.perform(Command::PasteMode(mode));
        bench.paste(Some("x = 3, y = 1, rule = WireWorld\nB.A!"));
        click(&mut bench, (6, 5));
        assert_eq!([5, 6, 7].map(|x| bench.life().state(x, 5)), expected, "{mode:?}");
    }
}

#[test]
fn a_paste_into_life_keeps_only_the_live_cells() {
    let mut bench = with_glider();
    bench.paste(Some("x = 3, y = 1, rule = LifeHistory\nCBA!"));
    click(&mut bench, (21, 20));
    assert_eq!([20, 21, 22].map(|x| bench.life().state(x, 20)), [1, 0, 1]);
    assert_eq!(*bench.life().full_rule(), Rule::LIFE);
}

#[test]
fn a_selection_is_filled_with_the_chosen_state_and_advanced_with_its_own() {
    let mut bench = with_circuit();
    keys(&mut bench, "s");
    drag(&mut bench, (5, 5), (9, 6));
    keys(&mut bench, ".");
    assert_eq!([5, 6, 7].map(|x| bench.life().state(x, 5)), [3, 2, 1]);
    keys(&mut bench, ",");
    assert_eq!(bench.life().states(), circuit().translated(5, 5));
    keys(&mut bench, "89");
    assert_eq!(bench.life().state_counts(), [(2, 10u32.into())].into());
    bench.press(Key::Delete);
    settle(&mut bench);
    assert!(bench.life().states().is_empty());
}

#[test]
fn every_family_steps_back_changes_its_grid_and_is_saved_with_its_states() {
    let families = [
        "B2/S34H",
        "B13/S012V",
        "B013/S23",
        "B0123478/S34678",
        "LifeHistory",
        "LifeSuper",
        "B3/S23Investigator",
        "345/2/4",
        "23/3/256",
        "R2,C5,S4-9,B5-7",
        "WireWorld",
        "Langtons-Ant",
    ];
    for rule in families {
        let count = Rule::parse_full(rule).unwrap().state_count();
        let state = |i: i64| if i % 3 == 0 { 1 } else { (i * i * 7 / 5) as usize % count } as State;
        let cells = StatePattern::from_cells((0..100).map(|i| (15 + i % 10, 10 + i / 10, state(i))));
        let mut expected = on_a_torus(rule, &cells);
        let files = Arc::new(Shelf::default());
        let mut bench = bench_with(expected.clone(), files.clone());

        keys(&mut bench, "g40\ng8\nb");
        expected.advance(7).unwrap();
        assert_eq!(*bench.life(), expected, "{rule}");
        keys(&mut bench, "wbounded\n");
        assert_eq!(bench.life().states(), expected.states(), "{rule}");
        keys(&mut bench, "^z");
        for name in ["a.rle", "a.mc"] {
            keys(&mut bench, &format!("^s{name}\n"));
            let saved = Document::parse(&files.bytes(name).unwrap()).unwrap();
            assert_eq!(saved.to_life().unwrap(), expected, "{rule} in {name}");
        }
    }
}

#[test]
fn a_format_that_cannot_hold_the_states_does_not_save_the_work() {
    for (lang, start, end) in [(Lang::En, "The ", "not saved."), (Lang::Fr, "Le format ", "non enregistré.")]
    {
        for rule in ["WireWorld", "LifeHistory"] {
            let mut bench = bench(world(rule, Topology::PLANE, &circuit()));
            bench.set_lang(lang);
            click(&mut bench, (3, 3));
            keys(&mut bench, "^sa.cells\n");
            let warning = panel_text(&bench);
            assert!(warning.starts_with(start) && warning.ends_with(end), "{warning}");
            keys(&mut bench, "\x1bqsb.cells\n");
            assert!(bench.effects().is_empty() && bench.has_unsaved_work());
            keys(&mut bench, "\x1b^sa.rle\nq");
            assert!(matches!(bench.effects()[..], [Effect::Quit]));
        }
    }
}

const WALLED: &str = "x = 5, y = 3, rule = LifeHistory\n.A2.F$2.A.D$3A.C!";

fn opened(file: &str) -> Life {
    Document::parse(file.as_bytes()).unwrap().to_life().unwrap()
}

#[test]
fn hiding_the_history_asks_before_it_loses_what_was_loaded() {
    for (file, english, french) in [
        (WALLED, "4 (marked, dead), 6 (wall). Without its walls", "6 (mur). Sans ses murs"),
        ("x = 2, y = 1, rule = LifeHistory\nAB!", "lost: 2 (has lived).", "2 (a vécu)."),
        ("x = 3, y = 1, rule = LifeSuper\n3A!", "from LifeSuper to B3/S23", "LifeSuper par B3/S23"),
    ] {
        for (lang, loss) in [(Lang::En, english), (Lang::Fr, french)] {
            let start = opened(file);
            let mut bench = bench(start.clone());
            bench.set_lang(lang);
            keys(&mut bench, "00r");
            assert!(panel_text(&bench).contains(loss), "{}", panel_text(&bench));
            keys(&mut bench, "n");
            assert!(*bench.life() == start && !bench.has_unsaved_work());
            keys(&mut bench, "0y");
            assert!(*bench.life().full_rule() == Rule::LIFE && bench.has_unsaved_work());
            keys(&mut bench, "^z");
            assert!(*bench.life() == start && !bench.has_unsaved_work());
        }
    }
}

#[test]
fn walls_can_be_saved_before_the_history_is_hidden() {
    let files = Arc::new(Shelf::default());
    let mut bench = bench_with(opened(WALLED), files.clone());
    keys(&mut bench, "0sa.rle\n");
    assert_eq!(Document::parse(&files.bytes("a.rle").unwrap()).unwrap().to_life().unwrap(), opened(WALLED));
    assert!(!bench.is_on(Command::History) && bench.panel().is_none());
}

#[test]
fn only_fixed_cells_keep_investigator_from_a_history() {
    for (lang, reason) in [(Lang::En, "fixed cells"), (Lang::Fr, "cellules fixes")] {
        let mut bench = bench(on_a_torus("LifeInvestigator", &circuit()));
        bench.set_lang(lang);
        keys(&mut bench, "0");
        assert!(bench.scene().message.contains(reason) && !bench.is_on(Command::History));
    }
    let mut bench = bench(on_a_torus("LifeInvestigator", &glider().into()));
    keys(&mut bench, "0");
    assert!(bench.is_on(Command::History) && bench.has_unsaved_work());
}

#[test]
fn a_paste_from_another_rule_names_it_in_full() {
    for (lang, words) in [(Lang::En, "made for LifeHistory"), (Lang::Fr, "fait pour LifeHistory")] {
        let mut bench = with_circuit();
        bench.set_lang(lang);
        bench.paste(Some(WALLED));
        assert!(bench.scene().message.contains(words), "{}", bench.scene().message);
    }
}

#[test]
fn pasted_states_with_no_header_are_read_in_the_rule_of_the_world() {
    for rule in ["WireWorld", "LifeHistory", "345/2/4"] {
        let mut bench = bench(on_a_torus(rule, &circuit()));
        bench.paste(Some("2.3C$AB!\r\n"));
        click(&mut bench, (22, 21));
        let pasted = bench.life().states().without(&circuit().occupied()).at_origin();
        assert_eq!(pasted, StatePattern::from_cells([(2, 0, 3), (3, 0, 3), (4, 0, 3), (0, 1, 1), (1, 1, 2)]));
    }
}

#[test]
fn the_history_switch_marks_where_cells_have_lived_and_changes_none_of_them() {
    let start = on_a_torus("Life", &glider().translated(5, 5).into());
    let mut bench = bench(start.clone());
    keys(&mut bench, "0g8\n");
    assert!(bench.is_on(Command::History) && !bench.has_unsaved_work());
    assert_eq!(bench.life().pattern(), glider().translated(7, 7));
    assert_eq!(bench.counts(), "generation 8, population 5");
    let raster = bench.raster();
    assert_eq!([raster.at(6, 5), raster.at(8, 7), raster.at(0, 0)], [Ink::Marked, Ink::Living, Ink::Dead]);

    let marked = bench.life().states();
    keys(&mut bench, "0");
    assert_eq!(bench.life().states(), glider().translated(7, 7).into());
    keys(&mut bench, "^z");
    assert_eq!(bench.life().states(), marked);
    keys(&mut bench, "r");
    assert!(bench.is_on(Command::History) && bench.panel().is_none());
    assert_eq!(bench.life().states(), start.states());
}

#[test]
fn the_history_switch_leaves_a_run_running() {
    let mut bench = with_glider();
    bench.perform(Command::RunOrPause);
    bench.perform(Command::History);
    assert!(bench.is_on(Command::History) && bench.is_on(Command::RunOrPause));
}

#[test]
fn from_afar_a_signal_shows_over_its_wire_and_a_cell_over_its_trail() {
    for (rule, ground, signal) in [("WireWorld", 3, 1), ("LifeHistory", 2, 5)] {
        let line = (0..300).map(|x| (x, 0, if x == 101 { signal } else { ground }));
        let raster = bench(world(rule, Topology::PLANE, &StatePattern::from_cells(line))).raster();
        let count = |wanted| raster.states.iter().filter(|&&state| state == wanted).count();
        assert!(count(signal) == 1 && count(ground) > 10, "{rule}");
    }
}

#[test]
fn from_too_far_to_read_each_cell_only_life_and_marks_are_told_apart() {
    let far_apart = StatePattern::from_cells([(0, 0, 3), (9_000_000_000, 5, 2)]);
    for (rule, inks) in [("LifeHistory", [Ink::Living, Ink::Marked]), ("WireWorld", [Ink::Alive; 2])] {
        let raster = bench(world(rule, Topology::PLANE, &far_apart)).raster();
        assert_eq!(Vec::from_iter(raster.inks.into_iter().filter(|&ink| ink != Ink::Dead)), inks);
    }
}

#[test]
fn a_picture_has_the_colours_of_the_states() {
    let files = Arc::new(Shelf::default());
    let mut bench = bench_with(on_a_torus("WireWorld", &circuit()), files.clone());
    keys(&mut bench, "^pa.png\n");
    let tints = Tints::new(&bench.life().full_rule().colours(), 0xffffff);
    let palette: Vec<u8> =
        (0..4).flat_map(|state| tints.of(state).to_be_bytes().into_iter().skip(1)).collect();
    assert!(files.bytes("a.png").unwrap().windows(palette.len()).any(|bytes| bytes == palette));
}
