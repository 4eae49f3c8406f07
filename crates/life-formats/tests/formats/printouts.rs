//! Grids as learners' programs print them: any marks, in any spacing, with anything around.

use life_core::{Lang, Pattern, Rect};
use life_formats::{Document, Format, ReadOptions};

use crate::{glider, read, refusal};

const WIDTH: usize = 7;
const HEIGHT: usize = 12;

/// A glider, and a cell in the last corner.
fn cells() -> Pattern {
    glider().translated(1, 1).union(&Pattern::from_cells([(WIDTH as i64 - 1, HEIGHT as i64 - 1)]))
}

fn rows([live, dead]: [&str; 2], separator: &str) -> Vec<String> {
    let cells = cells().cells().unwrap();
    let mark = |x: usize, y: usize| if cells.contains(&(x as i64, y as i64)) { live } else { dead };
    (0..HEIGHT).map(|y| (0..WIDTH).map(|x| mark(x, y)).collect::<Vec<_>>().join(separator)).collect()
}

fn numbered(rows: &[String], label: impl Fn(usize) -> String) -> String {
    rows.iter().enumerate().map(|(y, row)| label(y) + row + "\n").collect()
}

fn with_live(text: &str, live: &str) -> Document {
    let mut options = ReadOptions::default();
    options.live = Some(live.into());
    Document::parse_with(text.as_bytes(), &options).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn warnings(document: &Document) -> String {
    document.warnings.iter().map(|warning| warning.get(Lang::En)).collect()
}

#[track_caller]
fn assert_whole(document: &Document, text: &str) {
    let frame = Some(Rect::new(0, 0, WIDTH as u64, HEIGHT as u64));
    assert!(document.pattern == cells() && document.frame == frame, "{text}\n{document:?}");
}

#[test]
fn any_marks_go_with_any_spacing_and_any_surroundings() {
    let letters = [["#", "."], ["1", "0"], ["V", "M"], ["🟩", "⬛"], ["🟦", "⬜"], ["\x1b[32mO\x1b[0m", "·"]];
    let words =
        [["True", "False"], ["np.True_", "np.False_"], ["np.int64(1)", "np.int64(0)"], ["1.0", "0.0"]];
    let spaced = letters.iter().chain(&words).flat_map(|&marks| [" ", ",", ";", "\t"].map(|by| (marks, by)));
    for (marks, separator) in letters.map(|marks| (marks, "")).into_iter().chain(spaced) {
        let rows = rows(marks, separator);
        let plain = rows.join("\n") + "\n";
        let ruler = (0..WIDTH).map(|x| x.to_string()).collect::<Vec<_>>().join(separator);
        let after_label = if separator.is_empty() { " " } else { separator };
        for text in [
            plain.clone(),
            format!("7\n12\n{plain}"),
            format!("Planeur\n12 7\n100\n\n{plain}"),
            format!("{ruler}\n{plain}"),
            format!("{after_label}{ruler}\n{}", numbered(&rows, |y| format!("{y}{after_label}"))),
            numbered(&rows, |y| format!("{y:2} ")),
            numbered(&rows, |y| format!("{y:<3}")),
            numbered(&rows, |y| format!("Ligne {} : ", y + 1)),
            numbered(&rows, |y| format!("{y} | ")),
        ] {
            let document = read(&text);
            assert_whole(&document, &text);
            assert_eq!(warnings(&document), "", "{text}");
        }
    }
}

#[test]
fn lists_and_tables_may_be_numbered_and_hold_numpy_values() {
    let wrapped = |marks, by, [start, end]: [&str; 2]| -> Vec<String> {
        rows(marks, by).iter().map(|row| format!("{start}{row}{end}")).collect()
    };
    for text in [
        numbered(&wrapped(["1", "0"], ", ", ["[", "]"]), |y| format!("{y} ")),
        numbered(&wrapped(["X", " "], "|", ["|", "|"]), |y| format!("{y:2} ")),
        format!("[{}]", wrapped(["np.float64(1.0)", "np.float64(0.0)"], ", ", ["[", "]"]).join(", ")),
        format!("[{}]", wrapped(["1", "0"], ", ", ["array([", "])"]).join(", ")),
        format!("[{}]", wrapped(["V", "M"], "", ["'", "'"]).join(", ")),
    ] {
        assert_whole(&read(&text), &text);
    }
}

#[test]
fn a_size_gives_back_the_blanks_that_an_editor_trimmed() {
    let document = read("Planeur\n5\n6\n\n  X\n   X\n XXX\n\n");
    assert_eq!((document.pattern, document.frame), (glider().translated(1, 1), Some(Rect::new(0, 0, 6, 5))));
}

#[test]
fn numbers_that_are_not_the_size_get_a_warning() {
    let document = read("4 3\n.#.\n..#\n###\n");
    assert!(document.pattern == glider() && warnings(&document).contains("(4 3) are not its size, 3x3"));
}

#[test]
fn a_first_column_that_counts_is_still_a_list_of_cells() {
    assert_eq!(read("0,1\n1,1\n2,1\n").pattern, Pattern::from_cells([(0, 1), (1, 1), (2, 1)]));
    assert_eq!(read("Generation 1\n2 0\n3 3\n4 2\n").pattern, Pattern::from_cells([(2, 0), (3, 3), (4, 2)]));
    assert_eq!(read("ABC\n0 4\n1 4\n2 4\n").pattern, Pattern::from_cells([(0, 4), (1, 4), (2, 4)]));
    assert_eq!(read("0. 0.\n0. 1.\n").pattern, Pattern::from_cells([(1, 1)]));
    assert!(refusal("0,1,1\n1,1,1\n2,1,1\n").contains("line 3"));
    for list in [
        ",x,y\n0,1,0\n1,2,1\n2,0,2\n3,1,2\n4,2,2\n",
        "   x  y\n0  1  0\n1  2  1\n2  0  2\n3  1  2\n4  2  2\n",
        "1.0,0.0\n2.0,1.0\n0.0,2.0\n1.0,2.0\n2.0,2.0\n",
        "[(np.int64(1), np.int64(0)), (2, 1), (0, 2), (1, 2), (2, 2)]",
    ] {
        assert_eq!(read(list).pattern, glider(), "{list}");
    }
    assert_eq!(read("1.20e+01 3.00e+00\n").pattern, Pattern::from_cells([(12, 3)]));
    assert!(refusal("1,0\n2.5,1\n0,2\n").contains("line 2"));
}

#[test]
fn counts_before_pairs_are_ambiguous() {
    let pairs = "1 0\n2 1\n0 2\n1 2\n2 2\n";
    let mut as_list = ReadOptions::default();
    as_list.format = Some(Format::Coords);
    for counts in ["5\n", "10 10\n5\n", "10 10 5\n", "10\n10\n5\n"] {
        let text = format!("{counts}{pairs}");
        assert!(refusal(&text).contains("ambiguous"), "{text}");
        assert_eq!(Document::parse_with(text.as_bytes(), &as_list).unwrap().pattern, glider());
    }
    assert!(refusal(format!("10\n10\n{pairs}")).contains("ambiguous"));
    assert!(warnings(&read(format!("10 10\n{pairs}"))).contains("size"));
}

#[test]
fn a_doubtful_look_is_read_with_a_warning_and_settled_by_an_option() {
    for (marks, separator, live) in [
        (["██", "  "], "", "██"),
        (["██", "░░"], "", "██"),
        (["⬜", "⬛"], "", "⬜"),
        (["□", "■"], " ", "□"),
        (["🟥", "🟩"], "", "🟥"),
        ([" ", "█"], "", " "),
        (["  ", "██"], "", "  "),
    ] {
        let text = rows(marks, separator).join("\n");
        let guessed = read(&text);
        assert_whole(&guessed, &text);
        assert!(warnings(&guessed).contains(" --"), "{text}");
        let settled = with_live(&text, live);
        assert_whole(&settled, &text);
        assert_eq!(warnings(&settled), "", "{text}");
    }
    assert!(warnings(&read("⬛⬜⬛\n⬛⬛⬜\n⬜⬜⬜\n")).contains("--live '⬜'"));
    assert!(warnings(&read(rows(["##", ".."], "").join("\n"))).contains("--live '##'"));
    assert_eq!(warnings(&read("##..##\n##..##\n")), "");
    assert_eq!(warnings(&read(rows(["⬛", "⬜"], "").join("\n"))), "");
}

#[test]
fn any_mark_can_be_named_as_the_live_one() {
    for (marks, separator) in [
        (["##", ".."], ""),
        (["a", "d"], ""),
        (["vivant", "mort"], " "),
        (["0", "1"], ","),
        (["[]", "  "], ""),
    ] {
        let text = rows(marks, separator).join("\n");
        assert_whole(&with_live(&text, marks[0]), &text);
    }
    assert!(warnings(&with_live(".#.\n", "X")).contains("no cell"));
}

#[test]
fn colour_alone_may_tell_the_cells_apart() {
    for marks in [
        ["\x1b[47m  \x1b[0m", "\x1b[40m  \x1b[0m"],
        ["\x1b[42m \x1b[0m", " "],
        ["\x1b[7m \x1b[0m", " "],
        ["\x1b[42m \x1b[0m", "."],
        ["\x1b[42m  \x1b[0m", ".."],
        ["\x1b[32m●", "\x1b[31m●"],
        ["\x1b[40m  ", "\x1b[47m  "],
    ] {
        let text = rows(marks, "").join("\n");
        let document = read(&text);
        assert_whole(&document, &text);
        assert!(warnings(&document).contains("colour"), "{text}");
    }
}

#[test]
fn half_blocks_and_braille_are_unpacked() {
    for text in [" ▀▄\n▀▀▀\n", "⠬⠆\n", "generation 0, population 5\n ▀▄\n▀▀▀\n\n"] {
        assert_eq!(read(text).pattern, glider(), "{text}");
    }
    let block = read("generation 3, population 4\n    \n ██ \n\n");
    assert_eq!(block.pattern, Pattern::from_cells([(1, 2), (2, 2), (1, 3), (2, 3)]));
}

#[test]
fn a_bitmap_is_plain_or_raw() {
    for bytes in
        [&b"P1\n# Glider\n3 3\n01000\n1111\n"[..], b"P1 3 3 0 1 0 0 0 1 1 1 1", b"P4\n3 3\n\x40\x20\xe0"]
    {
        assert_eq!((read(bytes).pattern, read(bytes).frame), (glider(), Some(Rect::new(0, 0, 3, 3))));
    }
    assert_eq!(with_live("P1 3 3 101 110 000", "0").pattern, glider());
    assert!(refusal(b"P4\n3 3\n\x40\x20").contains("has 2"));
    assert!(refusal("P1 4000000000 4000000000 0 1").contains("after 2"));
    assert_eq!(read("P4\n3 3\n.#.\n..#\n###\n").pattern, glider());
}

#[test]
fn a_ruler_shows_where_blank_cells_are() {
    for (separator, margin) in [("  ", "    "), (" ", "   ")] {
        let ruler = (0..WIDTH).map(|x| x.to_string()).collect::<Vec<_>>().join(separator);
        let rows = numbered(&rows(["X", " "], separator), |y| format!("{y:<0$}", margin.len()));
        let trimmed: String = rows.lines().map(|row| format!("{}\n", row.trim_end())).collect();
        for text in [format!("{margin}{ruler}\n{rows}"), format!("{margin}{ruler}\n{trimmed}")] {
            assert_whole(&read(&text), &text);
        }
    }
}

#[test]
fn a_box_round_the_grid_is_not_cells() {
    for (marks, [side, corner, edge]) in
        [(["X", " "], ["|", "+", "-"]), (["#", "."], ["║", "╬", "═"]), (["█", " "], ["│", "┼", "─"])]
    {
        let ruling = format!("{corner}{}{corner}\n", edge.repeat(WIDTH));
        let inside: String = rows(marks, "").iter().map(|row| format!("{side}{row}{side}\n")).collect();
        let text = format!("{ruling}{inside}{ruling}");
        assert_whole(&read(&text), &text);
    }
    assert_eq!(read("| X |\n|   |\n| X |\n").pattern, Pattern::from_cells([(0, 0), (0, 2)]));
    assert_eq!(read("| X |\n|X  |\n").pattern, Pattern::from_cells([(1, 0), (0, 1)]));
}

#[test]
fn signs_and_numpy_strings_are_marks() {
    let strings = rows(["'X'", "' '"], " ").join("]\n [");
    for text in [rows(["+", "-"], "").join("\n"), rows(["+", "-"], " ").join("\n"), format!("[[{strings}]]")]
    {
        assert_whole(&read(&text), &text);
    }
}

#[test]
fn a_size_or_a_generation_may_stand_above_any_grid() {
    let list = format!("[[{}]]", rows(["1", "0"], " ").join("]\n ["));
    for grid in [rows(["#", "."], "").join("\n"), rows(["1", "0"], "").join("\n"), list] {
        for size in ["(12, 7)", "12 7"] {
            let text = format!("{size}\n{grid}");
            assert_whole(&read(&text), &text);
            assert_eq!(warnings(&read(&text)), "", "{text}");
        }
    }
    for (generation, marks) in [("0", ["#", "."]), ("1", ["X", " "]), ("10", ["1", "0"])] {
        let text = format!("{generation}\n{}", rows(marks, "").join("\n"));
        assert_whole(&read(&text), &text);
        assert!(warnings(&read(&text)).contains("not its size"), "{text}");
    }
    assert_eq!(read("(3, 3)\n###\n#..\n.#.\n").pattern.population(), 5u32.into());
    assert_eq!(read("  11 \n1 111\n   1 \n").pattern.population(), 7u32.into());
}

#[test]
fn what_stands_above_a_list_of_tuples_counts() {
    let tuples = "[(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)]";
    assert_eq!(read(format!("Cellules (ligne, colonne) :\n{tuples}")).pattern, glider());
    assert!(refusal(format!("5\n{tuples}")).contains("ambiguous"));
    assert!(refusal(format!("3 3\n{tuples}")).contains("line"));
}

#[test]
fn numbered_rows_of_digits_are_not_coordinates() {
    assert_eq!(read("0 10001\n1 10000\n2 11000\n").frame, Some(Rect::new(0, 0, 5, 3)));
}

#[test]
fn two_spaces_beside_an_emoji_are_one_cell() {
    for separator in ["", " "] {
        let text = rows(["🟩", "  "], separator).join("\n");
        let document = read(&text);
        assert_whole(&document, &text);
        assert!(warnings(&document).contains("--from ascii"), "{text}");
    }
    assert_eq!(read("🟩🟩  \n  🟩 \n").pattern, Pattern::from_cells([(0, 0), (1, 0), (2, 1)]));
}

#[test]
fn a_likely_misreading_is_never_silent() {
    for (text, warning) in [
        (rows(["X", " "], "  ").join("\n"), "3 characters wide"),
        ("******\n*.*..*\n*..*.*\n****.*\n******\n".into(), "border"),
    ] {
        assert!(warnings(&read(&text)).contains(warning), "{text}");
    }
    assert!(refusal(rows(["O", "o"], "").join("\n")).contains("ambiguous"));
}

#[test]
fn a_grid_that_was_abridged_says_how_to_print_it_whole() {
    for text in
        ["[[1 0 0 ... 0 0 0]\n ...\n [0 0 0 ... 0 0 1]]", "   0  1  ...  68  69\n0  1  0  ...   0   0\n"]
    {
        assert!(refusal(text).contains("to_string()"), "{text}");
    }
}
