//! What a pupil's report says of a fault.

use super::{CLASS, Edits, FUNCTIONS, edited};
use crate::{Desk, text};

const IS_ALIVE: &str = "return grille[y][x]";
const STAND_INS: &str = "right functions took the place";

/// On one line.
fn report(source: &str, edits: Edits<'_>) -> String {
    let output = Desk::new().with("a.py", &edited(source, edits)).shell("life grade a.py");
    text(&output.stdout).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(source: &str, edits: Edits<'_>, parts: &[&str]) {
    let report = report(source, edits);
    assert!(parts.iter().all(|part| report.contains(part)) && !report.contains('\x1b'), "{report}");
}

fn line_of(part: &str) -> usize {
    FUNCTIONS.lines().position(|line| line.contains(part)).unwrap() + 1
}

#[test]
#[ignore = "needs Python"]
fn a_crash_gives_the_line_the_call_and_a_hint() {
    let line = format!("Line {}: suivante[y][x] =", line_of("suivante[y][x]"));
    let square = ("(hauteur(grille), largeur(grille))", "(hauteur(grille), hauteur(grille))");
    assert_says(FUNCTIONS, &[square], &["generation_suivante(grille)", &line, "not square"]);
    let line = format!("Line {}: for ligne in grille Syntax", line_of("def remplir") + 1);
    assert_says(FUNCTIONS, &[("in grille:\n        for x", "in grille\n        for x")], &[&line]);
    assert_says(FUNCTIONS, &[(IS_ALIVE, "raise ValueError('\\x1b[2J')")], &["ValueError"]);
    assert_says(CLASS, &[("get(self, ", "get(")], &["get crashes", "must be self"]);
}

#[test]
#[ignore = "needs Python"]
fn a_test_that_is_always_true_is_pointed_out() {
    let slip = (
        "voisines in ((2, 3) if vivante else (3,))",
        "bool(voisines == 2 or 3) if vivante else voisines == 3",
    );
    assert_says(FUNCTIONS, &[slip], &["B3/S012345678", "always true"]);
}

#[test]
#[ignore = "needs Python"]
fn the_endless_loop_is_named_and_not_those_inside_it() {
    let loops = "while x >= 0:\n        i = 0\n        while i < 50:\n            i += largeur(grille)";
    assert_says(FUNCTIONS, &[(IS_ALIVE, loops)], &[&format!("Line {}: while x >= 0:", line_of(IS_ALIVE))]);
}

#[test]
#[ignore = "needs Python"]
fn a_grid_is_called_unchanged_only_if_no_call_changes_it() {
    assert_says(FUNCTIONS, &[("ligne[x] = random", "case = random")], &["unchanged"]);
    assert!(!report(FUNCTIONS, &[("< proba", "> proba")]).contains("unchanged"));
    assert_says(CLASS, &[("self.world[:] = following", "return following")], &["self.world is unchanged"]);
}

#[test]
#[ignore = "needs Python"]
fn an_answer_that_the_pupil_would_not_get_is_explained() {
    let rule = ("((2, 3) if vivante else (3,))", "(2, 3)");
    assert_says(FUNCTIONS, &[rule, (IS_ALIVE, "return None[0]")], &[STAND_INS]);
    assert!(!report(FUNCTIONS, &[rule, ("< proba", "> proba")]).contains(STAND_INS));
}

#[test]
#[ignore = "needs Python"]
fn a_class_that_cannot_be_tried_is_told_why() {
    assert_says(
        CLASS,
        &[("    def show", "def show"), ("    def dump", "class B:\n    def dump")],
        &["show is outside"],
    );
    let computed = "\n    world = property(lambda self: [[False] * self.width for _ in range(self.height)])";
    let report = report(CLASS, &[("        self.world = [[False] * w for _ in range(h)]", computed)]);
    assert!(report.contains("a setter") && !report.contains("Likely mistake"), "{report}");
}
