//! Input that is wrong or extreme ends in a right result or a clear error.

use life_core::BigUint;
use life_formats::{Document, Format};

use crate::{gzip, read, refusal};

/// A solid square, as a macrocell whose root has this level.
fn solid(level: u32) -> String {
    let nodes = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n{}\n{}", "********$".repeat(8), nodes.collect::<String>())
}

#[test]
fn a_fault_has_its_line_and_column() {
    for (text, line, column) in [
        ("#C é\nx = 3, y = 3\nbo$2b?$3o!", 3, 6),
        ("#Life 1.06\n1 2\n3 x\n", 3, 3),
        ("Ma grille : .#.\n..#\n###\n", 1, 13),
        ("..#..\n..#..\n..#.. <- ici\n", 3, 1),
        (".\x1b[32m#\x1b[0m.\n.\x1b[31m?#\n###\n", 2, 2),
        ("   0  1  2\n0  0  1  0\n1  0  7  1\n2  1  1  1\n", 3, 7),
        ("[[np.int64(0), np.int64(1), np.int64(0)], [np.int64(0), np.int64(7), np.int64(1)]]", 1, 67),
        ("0 1\n0 0 1\n1 1 1\n", 2, 1),
        ("0 2 0\n0 0 1\n1 1 1\n", 1, 3),
        ("P1\n3 3\n0 1 0\n0 0 2\n1 1 1\n", 4, 5),
        ("P1\n3 3\n0 1 0\n0 0 1\n", 4, 6),
        ("⬛🟩⬛\n⬛🟥🟩\n🟩🟩🟩\n", 2, 2),
        ("MVMM\nMMVM\nVVVM\nMM?M\n", 4, 3),
        ("OXO\nOOX\nXXX\n", 1, 2),
        (".0.\n..0\n000\n", 1, 2),
        ("010\n0O1\n111\n", 2, 2),
        (".+.\n..+\n.++\n", 1, 2),
        ("x = 3, y = 3\nbo$2bo$3o\n\nby bob\n", 4, 1),
        ("n/a,0\n2,1\n0,2\n", 1, 1),
        ("#REF!;1;0\n0;0;1\n1;1;1\n", 1, 1),
        ("0,1,0\n#N/A,0,1\n1,1,1\n", 2, 1),
        ("1,0\n2,1\n#N/A,2\n", 3, 1),
        ("[M2]\n*$\n4 1 0 0 7\n", 3, 1),
        ("!Name: a\n.O.\n.O?\nOOO\n", 3, 3),
    ] {
        let error = Document::parse(text.as_bytes()).unwrap_err();
        let place = error.place().unwrap();
        assert_eq!((place.line, place.column), (line, column), "{error}");
        assert!(error.to_string().contains('^'), "{error}");
    }
}

#[test]
fn other_kinds_are_refused_by_name() {
    for rule in ["JvN29", "Nobili32", "Hutton32"] {
        let said = refusal(format!("x = 1, y = 1, rule = {rule}\no!"));
        assert!(said.contains("von Neumann") && !said.contains(".rule"), "{said}");
    }
    assert!(refusal("3D version=1 size=30\nx=1 y=1 z=2 rule=3D5..7/6\no/o!\n").contains("3D pattern"));
}

#[test]
fn prose_and_damaged_files_are_not_patterns() {
    let packed = gzip(b"x = 3, y = 3\nbo$2bo$3o!");
    assert!(refusal(&packed[..packed.len() - 5]).contains("gzip"));
    for text in ["Bonjour tout le monde", "", "<html><body>oo</body></html>", "x = 3, y = 3\nbo$2bo$3"] {
        assert!(Document::parse(text.as_bytes()).is_err(), "{text}");
    }
    assert!(refusal("0,1\n1,0\n").contains("--from"));
}

#[test]
fn escape_codes_reach_neither_notes_nor_errors() {
    let document = read("#N a\x1b[2J\n#O \u{9b}b\n#C \x07c\nx = 1, y = 1\no!");
    let said = refusal("x = 1, y = 1, rule = \x1b]0;title\x07\no!");
    for text in [document.name.unwrap(), document.author.unwrap(), document.comments.concat(), said] {
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    }
}

#[test]
fn a_gzip_bomb_is_refused() {
    assert!(refusal(gzip(&vec![b' '; 1 << 20]).repeat(600)).contains("512 MiB"));
}

#[test]
fn huge_counts_are_exact_or_refused() {
    let line = read("x = 1, y = 1\n1000000000000000000o!");
    assert_eq!(line.pattern.population(), 10u64.pow(18).into());
    assert!(line.to_text(Format::Cells).unwrap_err().to_string().contains("mc"));
    assert!(refusal("x = 1, y = 1\n99999999999999999999999o!").contains("line 2"));
}

#[test]
fn a_deep_macrocell_is_never_expanded() {
    let square = read(solid(10_000));
    assert_eq!(square.pattern.population(), BigUint::from(1u32) << 20_000u32);
    assert_eq!(read(square.to_text(Format::Macrocell).unwrap()).pattern, square.pattern);
    assert!(square.to_text(Format::Rle).unwrap_err().to_string().contains("mc"));
    let mut blocks = read(solid(10_000).replace(&"********$".repeat(8), "**$**$")).to_life().unwrap();
    let start = blocks.pattern();
    blocks.advance(u128::MAX).unwrap();
    assert!(blocks.pattern() == start);
    assert!(refusal(solid(30_000)).contains("20000"));
}
