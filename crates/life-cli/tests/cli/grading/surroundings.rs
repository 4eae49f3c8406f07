//! What a submission holds besides its functions, and functions that misbehave.

use super::{CLASS, FUNCTIONS, assert_marks, edited, faults};
use crate::Desk;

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
    cases.push(vec![
        (TOP, ""),
        (END, "        afficher(grille)\nif __name__ == '__main__':\n    import random\n"),
    ]);
    cases.push(vec![
        (TOP, "import os, random, time\nfrom turtle import *\nlargeur = window_width() // 2\n"),
        (END, "        afficher(grille); goto(-window_width() / 2, os.get_terminal_size().lines)\n        fin = time.time() + 9\n        while time.time() < fin: pass\nhauteur = window_height()\n"),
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
            (&[("def est_vivante", "from tkinter import *\ndef est_vivant")], "est_vivante=missing"),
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
