//! What a reload brings back.

use life_core::{Lang, Pattern};
use life_web::{Event, Mishap, Visit};

use crate::visitor::{DESKTOP, GLIDER, Visitor, visit};

#[test]
fn a_drawing_that_has_died_out_is_still_there_at_the_start() {
    let mut pupil = Visitor::with_file(DESKTOP, "x = 0, y = 0, rule = B36/S23:T20,20\n!");
    pupil.press_at((400, 300));
    let drawing = pupil.cells();
    pupil.keys("g9\n");

    let mut pupil = pupil.reload();
    assert_eq!(pupil.bench().counts(), "generation 9, population 0");
    pupil.keys("r");
    assert_eq!((pupil.cells(), drawing.population()), (drawing, 1u32.into()));
    assert_eq!(pupil.life().rule().to_string(), "B36/S23");
    assert_eq!(pupil.bench().path(), Some("given.rle"));
    pupil.keys("n");
    pupil.reads("not saved");
}

#[test]
fn edits_along_the_run_come_back_reload_after_reload() {
    let mut pupil = Visitor::with_file(DESKTOP, GLIDER);
    pupil.keys("g8\n");
    pupil.press_at((200, 200));
    let drawn = pupil.cells();
    pupil.keys("g12\n");
    pupil.press_at((300, 500));
    pupil.keys("g20\nuB3/S238\ng1e12\n");
    let present = pupil.bench().document();

    let mut pupil = pupil.reload().reload();
    assert_eq!(pupil.bench().document(), present);
    assert!(pupil.bench().has_unsaved_work());
    pupil.keys("g8\n");
    assert_eq!(pupil.cells(), drawn);
    pupil.keys("r");
    pupil.reads("Going back to the start discards");
}

#[test]
fn an_edit_that_is_not_kept_yet_is_told_as_such() {
    let mut pupil = Visitor::with_file(DESKTOP, GLIDER);
    pupil.handle(Event::Typed { text: "m".into() });
    pupil.pass(0);
    let status = pupil.page.status();
    assert_eq!((status.has_unsaved_work, status.generation), (true, None));
    pupil.wait();
    assert_eq!(pupil.page.status().generation.as_deref(), Some("0"));
}

#[test]
fn saved_work_does_not_come_back_unsaved() {
    let mut pupil = Visitor::with_file(DESKTOP, GLIDER);
    pupil.keys(" ");
    pupil.press_at((200, 200));
    pupil.keys("^s\n");
    assert!(!pupil.reload().bench().has_unsaved_work());
}

#[test]
fn a_chosen_language_and_theme_are_kept_but_the_browsers_language_is_not() {
    let visitor = Visitor::arrive(visit(DESKTOP));
    let mut in_french =
        Visitor::arrive(Visit { is_french: true, kept: Some(visitor.kept()), ..visit(DESKTOP) });
    assert_eq!(in_french.bench().lang(), Lang::Fr);
    in_french.press(&["Aide", "English", "Light or dark theme"]);
    let mut again = in_french.reload();
    assert_eq!((again.bench().lang(), again.page.gui().is_light()), (Lang::En, true));
}

#[test]
fn a_world_that_is_too_large_to_keep_says_so_before_and_after() {
    let mut visitor = Visitor::with_file(DESKTOP, "x = 0, y = 0, rule = B3/S23:T2100,2100\n!");
    visitor.keys("n");
    visitor.reads("too large to outlast a reload");
    visitor.pass(5000);
    visitor.keys("]]]]]]m");
    visitor.reads("too large to outlast a reload");
    visitor.reload().reads("The last world could not be kept");
}

#[test]
fn a_lack_of_memory_is_a_message_over_the_kept_world() {
    let mut before = Visitor::with_file(DESKTOP, GLIDER);
    let mut after =
        Visitor::arrive(Visit { kept: Some(before.kept()), mishap: Some(Mishap::Memory), ..visit(DESKTOP) });
    after.reads("The browser ran out of memory");
    assert_eq!(after.cells(), before.cells());
}

#[test]
fn what_earlier_releases_kept_comes_back() {
    let kept = include_str!("../saved/0.2.kept").trim();
    let mut visitor = Visitor::arrive(Visit { kept: Some(kept.into()), ..visit(DESKTOP) });
    let glider = Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    let block = Pattern::from_cells([(20, 0), (21, 0), (20, 1), (21, 1)]);
    assert_eq!(visitor.cells(), glider.translated(3, 3).union(&block));
    assert_eq!(visitor.bench().counts(), "génération 12, population 9");
    assert_eq!(
        (visitor.bench().notes().name.clone(), visitor.page.gui().is_light()),
        ("Élève 1".into(), true)
    );
    assert_eq!(visitor.bench().path(), Some("leçon 1.rle"));
    assert!(visitor.bench().has_unsaved_work());
    assert_eq!(visitor.life().rule().to_string(), "B3/S238");
    visitor.keys("g0\n");
    assert_eq!(visitor.cells(), glider);
}
