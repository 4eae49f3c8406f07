//! Accents survive, whichever editor saved them.

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::{read, refusal};

/// They are short, since the fewer accents a file has, the harder its encoding is to guess.
const NAMES: &[&str] = &[
    "é",
    "à",
    "è",
    "ç",
    "œ",
    "’",
    "É",
    "ß",
    "ñ",
    "5 €",
    "n° 3",
    "Bœuf",
    "L’œuf",
    "Été",
    "Où ?",
    "Noël",
    "Planeur à gauche",
    "Canon de Gosper, créé",
    "« Ruche »",
    "«\u{a0}Étoile\u{a0}»",
    "Zoé\u{a0}: l’été",
    "JARDIN D’ÉDEN",
    "Größe",
    "Gleiter für Anfänger",
    "„Fuß“",
    "Cañón",
    "¿Qué es?",
    "Nº 1",
];

#[test]
fn a_short_name_keeps_its_accents() {
    for name in NAMES {
        let files = [
            format!("#N {name}\nx = 3, y = 3\nbo$2bo$3o!\n"),
            format!("!Name: {name}\r\n.O\r\n..O\r\nOOO\r\n"),
            format!("x = 1, y = 1\no!\n#N {name}"),
        ];
        for text in files {
            for encoding in [WINDOWS_1252, UTF_8] {
                let (bytes, _, _) = encoding.encode(&text);
                assert_eq!(read(bytes).name.as_deref(), Some(*name), "{encoding:?}: {text}");
            }
        }
    }
}

#[test]
fn accents_are_kept_anywhere_in_a_long_file() {
    let body = "bo$\n".repeat(5000);
    let accents = "créé,".repeat(1000);
    let text = format!("x = 0, y = 0\n{body}#N {accents}\n{body}!\n#O Zoé");
    for encoding in [WINDOWS_1252, UTF_8] {
        let document = read(encoding.encode(&text).0);
        assert_eq!(document.name.as_ref(), Some(&accents), "{encoding:?}");
        assert_eq!(document.author.as_deref(), Some("Zoé"), "{encoding:?}");
    }
}

/// It is what Python writes to a file on a French Windows.
#[test]
fn a_grid_of_middle_dots_reads_the_same_in_latin_1() {
    for separator in ["", " ", ",", "\u{a0}"] {
        for title in ["", "Génération 1\n"] {
            for live in ["#", "@", "1", "O"] {
                let rows = [[live, live, "·", "·", "·"], ["·"; 5], ["·", "·", live, "·", live]];
                let text = title.to_owned() + &rows.map(|row| row.join(separator) + "\n").concat().repeat(3);
                let document = read(WINDOWS_1252.encode(&text).0);
                assert_eq!(document.pattern.population(), 12u32.into(), "{text}");
                assert_eq!(document, read(&text));
            }
        }
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_with_advice() {
    for text in ["#N Planeur à gauche\nx = 3, y = 3\nbo$2bo$3o!\n", ".#.\n..#\n###\n", "█·\n·█", "O"] {
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            let said = refusal(text.encode_utf16().flat_map(unit).collect::<Vec<u8>>());
            assert!(said.contains("byte order mark") && said.contains("UTF-8"), "{said}");
        }
    }
}
