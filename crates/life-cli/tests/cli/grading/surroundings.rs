//! What a submission holds besides its functions, and functions that misbehave.

use super::{CLASS, FUNCTIONS, assert_marks, edited, faults};
use crate::{Desk, text};

const TOP: &str = "import random\n";
const END: &str = "        afficher(grille)\n";
const IS_ALIVE: &str = "return grille[y][x]";

#[test]
#[ignore = "needs Python"]
fn nothing_outside_a_function_counts_against_it() {
    let endings = [
        "hauteur = int(input('h ? '))\nlargeur = 7\nanimation(generer_grille(hauteur, largeur), 10 ** 9)",
        "while True:\n    try:\n        print('encore')\n    except:\n        pass",
        "import tkinter as tk, absent\nclass Vue(tk.Frame): pass\nfenetre = tk.Tk()\nfenetre.mainloop()",
        "from time import sleep\nimport sys\nsleep(1000)\nsys.stdin.read()\n1 / 0\nsys.exit(3)",
        "import os\nos._exit(0)",
        "import os\nos.write(1, b'{}\\n')\ngros = [0] * 10 ** 10",
    ];
    let endings = endings.map(|ending| format!("{END}{ending}\n"));
    let mut cases: Vec<Vec<(&str, &str)>> =
        endings.iter().map(|ending| vec![(END, ending.as_str())]).collect();
    cases.push(vec![
        (TOP, "while input() != 'q': pass\nimport random\nPAS = []\nfor d in (-1, 0, 1): PAS.append(d)\n"),
        ("range(-1, 2)", "PAS"),
    ]);
    cases.push(vec![
        (IS_ALIVE, "print('|X|', grille)\n    return grille[y][x]"),
        (END, "        afficher(grille); input()\n"),
    ]);
    assert_marks(FUNCTIONS, &cases.iter().map(|edits| (&edits[..], "")).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs Python"]
fn a_function_that_misbehaves_costs_only_its_own_point() {
    assert_marks(
        FUNCTIONS,
        &[
            (
                &[(IS_ALIVE, "while True: x += 1")],
                "est_vivante=timeout ~animation ~cases_voisines_vivantes ~generation_suivante",
            ),
            (&[(IS_ALIVE, "while True: print(x)")], "est_vivante=timeout"),
            (&[(IS_ALIVE, "return est_vivante(grille, x, y)")], "est_vivante=crash"),
            (&[(IS_ALIVE, "return bytearray(1 << 31)")], "est_vivante=crash"),
            (&[(IS_ALIVE, "__import__('os')._exit(1)")], "est_vivante=crash"),
            (
                &[(IS_ALIVE, "pass")],
                "est_vivante=missing ~animation ~cases_voisines_vivantes ~generation_suivante",
            ),
            (&[("def est_vivante", "def est_vivant")], "est_vivante=missing"),
            (&[(IS_ALIVE, "return grille[y][x")], "est_vivante=crash"),
            (&[(IS_ALIVE, "# à faire")], "est_vivante=crash"),
        ],
    );
    assert_marks(CLASS, &[(&[("def evolve(self) -> None:", "def evolve(self)")], "evolve=crash ~show")]);
}

#[test]
#[ignore = "needs Python"]
fn a_hang_that_no_loop_of_the_pupils_makes_is_stopped_by_the_clock() {
    let hang = "sum(__import__('itertools').count())";
    let source = edited(FUNCTIONS, &[(TOP, &format!("{TOP}{hang}\n")), ("random.random()", hang)]);
    let report = Desk::new().with("a.py", &source).json("grade a.py --timeout 2s");
    assert_eq!(faults(&report["submissions"]["a"]), "remplir=timeout");
}

#[test]
#[ignore = "needs Python"]
fn a_report_gives_the_line_the_call_and_a_hint() {
    let line_of = |part: &str| FUNCTIONS.lines().position(|line| line.contains(part)).unwrap() + 1;
    let report =
        |edit| text(&Desk::new().with("a.py", &edited(FUNCTIONS, &[edit])).shell("life grade a.py").stdout);
    let crash = report((
        "generer_grille(hauteur(grille), largeur(grille))",
        "generer_grille(hauteur(grille), hauteur(grille))",
    ));
    let line = format!("Line {}: suivante[y][x] =", line_of("suivante[y][x]"));
    assert!(
        ["generation_suivante(grille)", &line, "not square"].iter().all(|part| crash.contains(part)),
        "{crash}"
    );
    let syntax = report(("for ligne in grille:\n        for x", "for ligne in grille\n        for x"));
    assert!(
        syntax.contains(&format!("Line {}: for ligne in grille\n", line_of("def remplir") + 1)),
        "{syntax}"
    );
    let coloured = report((IS_ALIVE, "raise ValueError('\\x1b[2J')"));
    assert!(coloured.contains("ValueError") && !coloured.contains('\x1b'), "{coloured}");
}
