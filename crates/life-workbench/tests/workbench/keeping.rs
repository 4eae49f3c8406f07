//! Work is not lost unawares.

use std::sync::Arc;

use life_core::{Life, Pattern};
use life_formats::Document;
use life_workbench::host::Time;
use life_workbench::{Effect, Key, Workbench};

use crate::shelf::Shelf;
use crate::{bench_with, drag, keys, panel_text, settle};

/// It dies in two generations.
fn diagonal() -> Pattern {
    Pattern::from_cells([(5, 5), (6, 6), (7, 7)])
}

fn with_diagonal() -> (Workbench, Arc<Shelf>) {
    let files = Arc::new(Shelf::default());
    let mut bench = bench_with(Life::new(40, 30).unwrap(), files.clone());
    drag(&mut bench, (5, 5), (7, 7));
    (bench, files)
}

fn saved(files: &Shelf, name: &str) -> Life {
    Document::parse(&files.bytes(name).unwrap()).unwrap().to_life().unwrap()
}

#[test]
fn saving_first_keeps_the_drawing_whatever_rule_or_grid_came_after_its_run() {
    for (meanwhile, rule) in [
        ("g26\nuhighlife\n", "B3/S23"),
        ("g26\nw60x60\ng40\nuhighlife\ng50\n", "B3/S23"),
        ("uhighlife\ng26\nuseeds\n", "B36/S23"),
        ("g26\nuhighlife\n^z^y", "B3/S23"),
    ] {
        let (mut bench, files) = with_diagonal();
        keys(&mut bench, meanwhile);
        keys(&mut bench, "qs\n");
        let life = saved(&files, "pattern.rle");
        assert_eq!((life.pattern(), life.rule().to_string()), (diagonal(), rule.into()), "{meanwhile}");
        assert_eq!(bench.effects(), [Effect::Quit]);
    }
}

#[test]
fn saving_first_keeps_a_later_drawing_or_a_new_start_with_the_rule_given_there() {
    let (mut drawn_again, files) = with_diagonal();
    keys(&mut drawn_again, "g9\n");
    drag(&mut drawn_again, (1, 1), (2, 1));
    keys(&mut drawn_again, "uhighlife\n");
    let expected = drawn_again.life().clone();
    keys(&mut drawn_again, "g26\nuseeds\nqs\n");
    assert_eq!(saved(&files, "pattern.rle"), expected);

    let (mut restarted, files) = with_diagonal();
    keys(&mut restarted, " ^rg26\nuseeds\nqs\n");
    assert_eq!(saved(&files, "pattern.rle").pattern(), Pattern::from_cells([(6, 6)]));
}

#[test]
fn saving_first_does_not_wait_for_the_way_back() {
    let (mut bench, files) = with_diagonal();
    keys(&mut bench, "g26\nuhighlife\n\n");
    bench.tick(Time::from_secs(1));
    [Key::Char('q'), Key::Char('s'), Key::Enter].into_iter().for_each(|key| bench.press(key));
    settle(&mut bench);
    assert_eq!((saved(&files, "pattern.rle").pattern(), bench.life().pattern()), (diagonal(), diagonal()));
}

#[test]
fn saving_a_world_that_has_died_saves_no_drawing() {
    let (mut bench, _) = with_diagonal();
    keys(&mut bench, "g2\n^sdead\n");
    assert!(bench.has_unsaved_work());
    keys(&mut bench, "b^salive\n");
    assert!(!bench.has_unsaved_work());
}

#[test]
fn a_new_rule_is_lost_by_quitting_but_not_by_a_new_soup() {
    let (mut bench, _) = with_diagonal();
    keys(&mut bench, "^smine\nuhighlife\nq");
    assert!(bench.panel().is_some());
    keys(&mut bench, "\x1bn");
    assert!(bench.panel().is_none() && bench.world().soup.is_some());
    assert_eq!(bench.life().rule().to_string(), "B36/S23");
}

#[test]
fn saving_first_keeps_the_drawing_and_saving_the_past_saves_no_later_edit() {
    let files = Arc::new(Shelf::default());
    let mut bench = bench_with(Life::new(40, 30).unwrap(), files.clone());
    keys(&mut bench, "g10\n");
    drag(&mut bench, (30, 5), (31, 5));
    keys(&mut bench, "g3\n^spast\n");
    assert!(bench.has_unsaved_work());
    keys(&mut bench, "g50\nqs\n");
    let saved = Document::parse(&files.bytes("past.rle").unwrap()).unwrap();
    assert!(saved.pattern.is_empty(), "it must ask before it replaces the file");
    keys(&mut bench, "y");
    let saved = Document::parse(&files.bytes("past.rle").unwrap()).unwrap();
    assert_eq!((saved.pattern.population(), bench.effects()), (2u32.into(), vec![Effect::Quit]));
}

#[test]
fn a_reset_says_that_the_rule_goes_back_too() {
    let (mut bench, _) = with_diagonal();
    keys(&mut bench, "g26\nuhighlife\nr");
    assert!(panel_text(&bench).contains("cells, rule or grid"));
    keys(&mut bench, "y");
    assert_eq!((bench.life().pattern(), bench.life().rule().to_string()), (diagonal(), "B3/S23".into()));
}

#[test]
fn an_edit_that_cuts_off_later_ones_says_so() {
    let (mut bench, _) = with_diagonal();
    keys(&mut bench, "g60\n");
    drag(&mut bench, (1, 1), (2, 1));
    assert_eq!(bench.scene().message, "");
    keys(&mut bench, "g30\n");
    drag(&mut bench, (9, 9), (12, 9));
    assert_eq!(bench.scene().message, "The edits at later generations are gone; Undo brings them back");
}
