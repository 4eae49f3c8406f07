//! A builder's tools.

use std::collections::BTreeSet;
use std::sync::Arc;

use life_core::{Life, Pattern, Topology};
use life_formats::Document;
use life_workbench::{Command, Direction, Ink, Key, PasteMode, Tone, Workbench};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::shelf::Shelf;
use crate::{bench, bench_with, drag, empty, glider, keys, settle, with_glider};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

/// With its middle at this pixel.
fn paste(bench: &mut Workbench, text: &str, at: (i32, i32)) {
    bench.paste(Some(text));
    drag(bench, at, at);
}

fn arrows(bench: &mut Workbench, direction: Direction, times: usize) {
    (0..times).for_each(|_| bench.press(Key::Arrow(direction)));
    settle(bench);
}

fn generation(bench: &Workbench) -> u32 {
    bench.life().generation().try_into().unwrap()
}

#[test]
fn a_paste_stays_selected_and_passes_over_other_cells_without_taking_them() {
    let mut bench = empty();
    drag(&mut bench, (10, 0), (10, 29));
    let wall = bench.life().pattern();
    paste(&mut bench, GLIDER, (6, 6));
    assert_eq!(bench.scene().measures.unwrap(), "3x3 at 5,5");
    arrows(&mut bench, Direction::Right, 10);
    assert_eq!(bench.life().pattern(), wall.union(&glider().translated(15, 5)));
    keys(&mut bench, "....");
    assert_eq!(bench.life().pattern(), wall.union(&glider().translated(16, 6)));
    assert_eq!(generation(&bench), 0);
}

#[test]
fn with_the_pencil_a_drag_moves_a_paste_and_a_click_draws() {
    let mut bench = empty();
    paste(&mut bench, GLIDER, (6, 6));
    drag(&mut bench, (6, 6), (16, 6));
    assert_eq!(bench.life().pattern(), glider().translated(15, 5));
    drag(&mut bench, (16, 6), (16, 6));
    assert!(bench.life().get(16, 6) && bench.life().population() == 6u32.into());
}

#[test]
fn a_paste_across_a_joined_edge_is_measured_and_cut_whole() {
    let mut bench = empty();
    paste(&mut bench, GLIDER, (39, 6));
    assert_eq!(bench.scene().measures.unwrap(), "3x3 at 38,5");
    keys(&mut bench, "^x");
    assert!(bench.life().pattern().is_empty());
    assert_eq!(bench.scene().message, "Cells copied: 5");
}

#[test]
fn a_paste_is_selected_at_its_own_generation_only() {
    let mut bench = empty();
    paste(&mut bench, GLIDER, (6, 6));
    keys(&mut bench, " ");
    assert_eq!(bench.scene().measures, None);
    keys(&mut bench, "b");
    assert!(bench.scene().measures.is_some());
    keys(&mut bench, "   r");
    arrows(&mut bench, Direction::Down, 1);
    assert_eq!(bench.life().pattern(), glider().translated(5, 6));
}

#[test]
fn arrows_pan_with_nothing_selected_or_with_ctrl_and_move_the_cursor_after_tab() {
    let mut bench = with_glider();
    let drawn = bench.life().pattern();
    arrows(&mut bench, Direction::Right, 1);
    assert_eq!(bench.raster().at(2, 5), Ink::Alive);
    keys(&mut bench, "^a");
    bench.press(Key::CtrlArrow(Direction::Left));
    assert_eq!(bench.raster().at(6, 5), Ink::Alive);
    keys(&mut bench, "\t");
    arrows(&mut bench, Direction::Right, 1);
    assert_eq!(bench.life().pattern(), drawn);
}

#[test]
fn what_is_in_hand_is_nudged_advanced_and_rewound_before_it_lands() {
    let mut bench = empty();
    bench.paste(Some(GLIDER));
    arrows(&mut bench, Direction::Left, 2);
    keys(&mut bench, ",,,,,.");
    assert!(!bench.has_unsaved_work());
    drag(&mut bench, (20, 20), (20, 20));
    assert_eq!(bench.life().pattern(), glider().translated(16, 18));
}

#[test]
fn whatever_repeats_is_rewound_to_a_true_predecessor() {
    let mut cases: Vec<Pattern> = Vec::new();
    for entry in life_patterns::all().iter().filter(|entry| entry.fact("period").is_some()) {
        if ["oscillator", "spaceship", "gun"].contains(&entry.kind(life_core::Lang::En)) {
            cases.push(Document::parse(entry.rle().as_bytes()).unwrap().pattern);
        }
    }
    cases.push(glider().union(&glider().transformed(life_core::Transform::FlipX).translated(30, 0)));
    for pattern in cases {
        let mut bench = bench(Life::plane(&pattern));
        keys(&mut bench, "^a,,,");
        assert_eq!(bench.scene().message, "", "{pattern:?}");
        let mut earlier = bench.life().clone();
        earlier.advance(3).unwrap();
        assert_eq!(earlier.pattern(), pattern);
    }
}

#[test]
fn what_does_not_repeat_is_rewound_only_as_far_as_it_was_advanced() {
    let r_pentomino = Pattern::from_cells([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]);
    let mut bench = bench(Life::plane(&r_pentomino));
    keys(&mut bench, "^a.....xx,,,,,");
    assert_eq!(bench.life().pattern(), r_pentomino);
    keys(&mut bench, ",");
    assert_eq!((bench.life().pattern(), bench.scene().tone), (r_pentomino, Tone::Error));
}

#[test]
fn a_selection_shrinks_to_its_cells() {
    let mut bench = with_glider();
    keys(&mut bench, "^a");
    assert_eq!(bench.scene().measures.unwrap(), "40x30 at 0,0");
    keys(&mut bench, "j");
    assert_eq!(bench.scene().measures.unwrap(), "3x3 at 5,5");
}

#[test]
fn paste_modes_match_their_definitions_across_the_edges_of_a_torus() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let cells =
        |life: &Life| -> BTreeSet<(i64, i64)> { life.pattern().cells().unwrap().into_iter().collect() };
    for (round, mode) in (0..60).zip(PasteMode::ALL.into_iter().cycle()) {
        let mut soup = Life::new(40, 30).unwrap();
        soup.init_random_seeded(0.5, round).unwrap();
        let (x, y) =
            ([0, 1, 20, 39][random.next_u32() as usize % 4], [0, 15, 29][random.next_u32() as usize % 3]);
        let mut expected = cells(&soup);
        for (dx, dy) in (0..9).map(|i| (i % 3, i / 3)) {
            let cell = ((x - 1 + dx + 40) % 40, (y - 1 + dy + 30) % 30);
            let (under, over) = (expected.remove(&cell), glider().get(dx, dy));
            let is_alive = match mode {
                PasteMode::Or => under | over,
                PasteMode::Copy => over,
                PasteMode::Xor => under ^ over,
            };
            expected.extend(is_alive.then_some(cell));
        }

        // The mode may be chosen before the paste, or just after it.
        let mut bench = bench(soup);
        bench.perform(Command::PasteMode(if round % 2 == 0 { mode } else { PasteMode::Xor }));
        paste(&mut bench, GLIDER, (x as i32, y as i32));
        bench.perform(Command::PasteMode(mode));
        assert_eq!(cells(bench.life()), expected, "{mode:?} at {x},{y}");
    }
}

#[test]
fn only_an_empty_world_takes_the_rule_of_a_paste_that_names_one() {
    let rule = |bench: &Workbench| bench.life().rule().to_string();
    let mut bench = empty();
    bench.paste(Some("x = 3, y = 1, rule = B36/S23\n3o!"));
    assert_eq!(bench.scene().message, "Placing it will change the rule to B36/S23");
    drag(&mut bench, (9, 9), (9, 9));
    assert_eq!(rule(&bench), "B36/S23");
    paste(&mut bench, "x = 3, y = 1, rule = B3/S23\n3o!", (20, 9));
    assert_eq!(rule(&bench), "B36/S23");
    keys(&mut bench, "^z^z");
    assert_eq!(rule(&bench), "B3/S23");
    keys(&mut bench, "useeds\n");
    paste(&mut bench, ".#.\n###\n", (9, 9));
    assert_eq!(rule(&bench), "B2/S");
}

#[test]
fn the_warning_of_a_pasted_file_comes_before_the_news_of_its_rule() {
    let cut_short = "x = 3, y = 5, rule = B36/S23\n3o";
    let warnings = Document::parse(cut_short.as_bytes()).unwrap().warnings;
    let mut bench = empty();
    bench.paste(Some(cut_short));
    assert_eq!(bench.scene().message, warnings[0].get(bench.lang()));
}

#[test]
fn the_look_ahead_shows_what_a_run_would() {
    let mut bench = with_glider();
    bench.perform(Command::Reach(30));
    bench.paste(Some("2o$2o!"));
    bench.mouse_moved(Some((12, 12)));
    (0..3).for_each(|_| settle(&mut bench));
    let raster = bench.raster();

    let mut life = bench.life().clone();
    life.insert(&Pattern::from_cells([(0, 0), (1, 0), (0, 1), (1, 1)]), 11, 11).unwrap();
    let generations: Vec<Life> = life.generations().take(31).map(Result::unwrap).collect();
    let last = generations.iter().find(|later| *later.generation() == 30u32.into()).unwrap();
    for (x, y) in (0..40 * 30).map(|i| (i % 40, i / 40)).filter(|&(x, y)| !life.get(x, y)) {
        let expected = match generations.iter().any(|later| later.get(x, y)) {
            _ if last.get(x, y) => Ink::Future,
            true => Ink::Trail,
            false => Ink::Dead,
        };
        assert_eq!(raster.at(x as usize, y as usize), expected, "{x},{y}");
    }
    assert!(bench.scene().prospect.unwrap().contains(&format!(": {} cell", last.population())));
    keys(&mut bench, "^l");
    assert!(!bench.raster().inks.contains(&Ink::Trail));
}

#[test]
fn a_new_start_is_generation_0_and_undo_brings_the_whole_run_back() {
    let mut bench = with_glider();
    keys(&mut bench, "g8\n");
    drag(&mut bench, (30, 5), (32, 5));
    keys(&mut bench, "g20\n");
    let at_20 = bench.life().pattern();
    keys(&mut bench, "^r    r");
    assert_eq!((generation(&bench), bench.life().pattern()), (0, at_20.clone()));
    keys(&mut bench, "^z");
    assert_eq!((generation(&bench), bench.life().pattern()), (20, at_20));
    keys(&mut bench, "g12\n");
    assert_eq!(bench.life().population(), 8u32.into());
    keys(&mut bench, "g0\n");
    assert_eq!(bench.life().pattern(), glider().translated(5, 5));
}

#[test]
fn undo_brings_back_the_later_edits_that_were_in_force_and_no_others() {
    let population_at_20 = |bench: &mut Workbench| {
        keys(bench, "g21\nb");
        u32::try_from(bench.life().population()).unwrap()
    };
    let mut bench = empty();
    keys(&mut bench, "g10\n");
    drag(&mut bench, (30, 5), (32, 5));
    keys(&mut bench, "g5\n^r^z");
    assert_eq!((generation(&bench), population_at_20(&mut bench)), (5, 3));

    keys(&mut bench, "g0\n");
    paste(&mut bench, GLIDER, (6, 6));
    keys(&mut bench, "g30\n^r^z");
    assert_eq!(population_at_20(&mut bench), 5);
    keys(&mut bench, "r");
    assert!(bench.panel().is_none() && bench.has_unsaved_work());
    keys(&mut bench, "^z");
    assert_eq!(population_at_20(&mut bench), 3);
}

#[test]
fn deleting_a_paste_leaves_what_was_under_it() {
    let mut bench = empty();
    drag(&mut bench, (6, 0), (6, 29));
    let wall = bench.life().pattern();
    paste(&mut bench, GLIDER, (6, 6));
    keys(&mut bench, "j^x");
    assert_eq!((bench.life().pattern(), bench.scene().message), (wall, "Cells copied: 5".into()));
}

#[test]
fn redo_returns_to_the_generation_at_which_undo_was_asked() {
    let mut bench = with_glider();
    keys(&mut bench, "g4\n");
    drag(&mut bench, (30, 5), (32, 5));
    keys(&mut bench, "g51\n");
    let at_51 = bench.life().clone();
    keys(&mut bench, "^z");
    assert_eq!(generation(&bench), 4);
    keys(&mut bench, "^z^y^y");
    assert_eq!(*bench.life(), at_51);
}

#[test]
fn notes_are_edited_saved_and_read_back_whatever_they_hold() {
    for name in ["a.rle", "a.cells", "a.mc"] {
        let files = Arc::new(Shelf::default());
        let mut bench = bench_with(Life::plane(&glider()), files.clone());
        keys(&mut bench, "^eÉté 3o!\tAda\tx = 1, y = 1, rule = B2/S\t#N .O.\n\nq");
        assert!(bench.panel().is_some(), "unsaved notes are not lost unasked");
        keys(&mut bench, &format!("n^s{name}\n"));
        assert!(!bench.has_unsaved_work());
        let mut again = bench_with(Life::new(5, 5).unwrap(), files);
        keys(&mut again, &format!("^o{name}\n^s"));
        assert_eq!((again.notes(), again.life().rule()), (bench.notes(), bench.life().rule()));
        assert_eq!(again.life().pattern().at_origin(), glider());
        assert!(again.panel().unwrap().notes[0].contains(&format!("by default {name}")));
    }
}

#[test]
fn a_picture_of_the_selection_has_its_shape_and_saves_no_work() {
    let files = Arc::new(Shelf::default());
    let mut bench =
        bench_with(Life::with_topology(Topology::bounded(40, 30).unwrap()).unwrap(), files.clone());
    drag(&mut bench, (2, 2), (4, 2));
    keys(&mut bench, "s");
    drag(&mut bench, (1, 1), (6, 3));
    keys(&mut bench, "^k\n");
    let size = [6 * 32 + 1, 3 * 32 + 1].map(u32::to_be_bytes).concat();
    assert_eq!(files.bytes("pattern.png").unwrap()[16..24], size);
    assert!(bench.has_unsaved_work());
}
