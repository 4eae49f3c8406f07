//! The many ways in which people write, save and paste the same pattern.

use life_core::{Pattern, Rect, Rule};

use crate::{glider, gzip, read};

const GLIDERS: &[&str] = &[
    "#N Planeur é\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    "X=3,Y=3,RULE=b3/s23\nBO$2BO$3O!\n",
    "bo$2bo$\n3o!\n",
    "x = 0, y = 0, rule = 23/3, colour = red\nb o $ 2b\no $ 3o 2! and so on\n",
    "x = 3, y = 3, rule = LifeHistory\nBAB$2DC$EAC!\n",
    "Look what I found:\n[code]x = 3, y = 3, rule = Life\nbo$2bo$3o![/code]\nThanks!\n",
    "!Name: Glider\n.O\n..O\nOOO\n",
    ".*.\n..*\n***\n",
    "#Life 1.05\n#N\n#P 0 0\n.*\n#P 0 1\n..*\n***\n",
    "#Life 1.05\n#P\n.*\n..*\n***\n",
    "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    "[M2] (golly 3.3)\n.*$..*$***$\n",
    ".#.\n..#\n###\n",
    "generation 0, population 5\n.#.\n..#\n###\n\n",
    "| |X| |\n| | |X|\n|X|X|X|\n",
    "False True False\nFalse False True\nTrue True True\n",
    "0 1 0\n0 0 1\n1 1 1\n",
    "010\n001\n111\n",
    "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]\n",
    "[[0 1 0]\n [0 0 1]\n [1 1 1]]\n",
    "[[False, True, False],\n [False, False, True],\n [True, True, True]]\n",
    "0,1,0\n0,0,1\n1,1,1\n",
    "FAUX;VRAI;FAUX\nFAUX;FAUX;VRAI\nVRAI;VRAI;VRAI\n",
    ";X;\n;;X\nX;X;X\n",
    "x,y\n1,0\n2,1\n0,2\n1,2\n2,2\n",
    "y x\n0 1\n1 2\n2 0\n2 1\n2 2\n",
    "Cellules (lignes, colonnes) :\n0;1\n1;2\n2;0\n2;1\n2;2\n",
    "-------\n| |X| |\n-------\n| | |X|\n-------\n|X|X|X|\n-------\n",
    "+---+\n|.#.|\n|..#|\n|###|\n+---+\n",
    "3 3\n0 1 0\n0 0 1\n1 1 1\n",
    "F V F\nF F V\nV V V\n",
    "[0][1][0]\n[0][0][1]\n[1][1][1]\n",
    "[ ][X][ ]\n[ ][ ][X]\n[X][X][X]\n",
    "grid = ['.#.', '..#', '###']\n",
    "int[][] g = {{0,1,0},{0,0,1},{1,1,1}};\n",
    "!Rule: see the wiki\n.O\n..O\nOOO\n",
    "x = 3, y = 3, rule = B3/S23 (Conway's game)\nbo$2bo$3o!\n",
    "1,0\n2,1\n0,2\n1,2\n2,2\n",
    "{(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}\n",
];

fn savings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect();
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        text.lines().map(|line| format!("    {line}\n")).collect::<String>().into(),
        text.chars().map(|c| c as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        gzip(text.as_bytes()),
    ]
}

#[test]
fn every_spelling_of_a_glider_is_a_glider_however_it_is_saved() {
    for text in GLIDERS {
        let clean = read(text);
        assert_eq!((clean.pattern.at_origin(), &clean.rule), (glider(), &Rule::LIFE), "{text}");
        for (i, bytes) in savings(text).into_iter().enumerate() {
            let saved = read(bytes);
            assert_eq!((&saved.pattern, &saved.name), (&clean.pattern, &clean.name), "{text}, saving {i}");
        }
    }
}

#[test]
fn a_blank_line_is_a_dead_row_in_plaintext_but_not_in_life_105() {
    assert_eq!(read("!\nO\n\nO\n").pattern, Pattern::from_cells([(0, 0), (0, 2)]));
    assert_eq!(read("#Life 1.05\n#P 0 0\n*\n\n*\n").pattern, Pattern::from_cells([(0, 0), (0, 1)]));
}

#[test]
fn dashes_and_codes_that_clear_the_screen_lose_no_row() {
    for (text, cells) in [
        ("|_|X|_|\n|_|_|_|\n|_|X|_|\n", &[(1, 0), (1, 2)][..]),
        ("|-|-|-|\n|X|X|X|\n|-|-|-|\n", &[(0, 1), (1, 1), (2, 1)]),
        ("---\nXXX\n---\n", &[(0, 1), (1, 1), (2, 1)]),
        ("- - -\n- - -\n- - -\n", &[]),
        ("|0|1|0|\n|-|-|-|\n|0|1|0|\n|0|0|0|\n", &[(1, 0), (1, 1)]),
        ("\x1b[2J\x1b[H.#.\n...\n...\n", &[(1, 0)]),
    ] {
        let document = read(text);
        assert_eq!(
            (document.pattern.cells().unwrap(), document.frame),
            (cells.into(), Some(Rect::new(0, 0, 3, 3))),
            "{text}"
        );
    }
}

#[test]
fn a_position_counts_on_any_comment_line() {
    let document = read("#C first\n#CXRLE Pos=-5,7 Gen=4294967296\nx = 3, y = 3\nbo$2bo$3o!");
    assert_eq!((document.pattern, document.generation), (glider().translated(-5, 7), (1u64 << 32).into()));
}

#[test]
fn cells_past_a_grid_are_counted_in_a_warning() {
    let document = read("x = 5, y = 1, rule = B3/S23:T3,3\n5o!");
    assert_eq!(document.pattern, Pattern::from_cells([(0, 0), (1, 0), (2, 0)]));
    assert!(document.warnings[0].get(life_core::Lang::En).ends_with(": 2"));
}

#[test]
fn a_grid_is_centred_in_the_file_and_starts_at_zero_in_the_world() {
    let document = read("#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23:T9,6\nbo$2bo$3o!");
    assert_eq!(document.pattern, glider().translated(3, 2));
    assert_eq!(document.file_pattern(), glider().translated(-1, -1));
}
