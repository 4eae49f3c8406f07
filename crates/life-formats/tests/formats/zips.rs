//! A pattern in a zip, with its rule.

use std::io::{Cursor, Write};

use life_formats::{Document, ReadOptions};
use proptest::prelude::*;
use zip::write::SimpleFileOptions;

use crate::{SPARK, SPARKS, glider, gzip, read, refusal, row, seeded, warnings};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!\n";

fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_pattern_is_found_among_other_files() {
    let document = read(zip(&[
        ("__MACOSX/demo/._sparks.rle", "\0"),
        ("demo/README.txt", "Open it."),
        ("demo/init.lua", "local g = golly()"),
        ("demo/rules/Spark.rule", SPARK),
        ("demo/sparks.rle", SPARKS),
    ]));
    assert_eq!((document.rule.to_string(), document.states()), ("Spark".into(), row(&[1, 0, 2])));
    let said = warnings(&document);
    assert!(said.contains("demo/sparks.rle is opened") && said.contains("not run: demo/init.lua"), "{said}");
    assert_eq!(read(zip(&[("a.rle.gz", gzip(GLIDER.as_bytes()))])).pattern, glider());
    assert_eq!(read(zip(&[("readme", "Open it."), ("glider", GLIDER)])).pattern, glider());
}

#[test]
fn of_several_patterns_the_path_chooses_and_nothing_is_unpacked() {
    let folder = tempfile::tempdir().unwrap();
    let bytes = zip(&[("in/dot.rle", "o!"), ("glider.rle", GLIDER), ("../out.rle", "2o!")]);
    for name in ["all.zip", "glider.zip"] {
        std::fs::write(folder.path().join(name), &bytes).unwrap();
    }
    let open = |path: &str| Document::open(folder.path().join(path), &ReadOptions::default());
    for (path, cells) in
        [("glider.zip", 5u32), ("all.zip/in/dot.rle", 1), ("all.zip/dot.rle", 1), ("all.zip/out.rle", 2)]
    {
        assert_eq!(open(path).unwrap().pattern.population(), cells.into(), "{path}");
    }
    for path in ["all.zip", "all.zip/other.rle"] {
        assert!(open(path).unwrap_err().to_string().contains("in/dot.rle, glider.rle"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn what_cannot_be_opened_is_named() {
    for (bytes, cause) in [
        (zip(&[("make.py", GLIDER)]), "scripts are not run: make.py"),
        (zip(&[("a.png", "")]), "no pattern"),
        (zip(&[("[Content_Types].xml", ""), ("xl/sheet1.xml", "")]), "CSV"),
        (zip(&[("a.rle", zip(&[("b.rle", GLIDER)]))]), "zip in a zip"),
        (zip(&[("a.rle", "x = 1, y = 1\n?!")]), "a.rle, line 2, column 1"),
        (zip(&[("a.rle", SPARKS)]), "Spark.rule was looked for in: the pattern's own file, the zip"),
        (zip(&[("a.rle", GLIDER)])[..60].to_vec(), "cut short"),
    ] {
        let said = refusal(bytes);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn no_more_is_unpacked_than_the_zip_declares_or_the_limit_allows() {
    for (size, cause) in [(600u32 << 20, "512 MiB"), (5, "damaged")] {
        let mut bytes = zip(&[("a.rle", GLIDER)]);
        let entry = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        assert!(refusal(bytes).contains(cause));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_zip_gives_the_same_cells_or_an_error(at: prop::sample::Index, byte: u8) {
        let mut bytes = zip(&[("glider.rle", GLIDER)]);
        *at.get_mut(&mut bytes) = byte;
        if let Ok(document) = Document::parse(&bytes) {
            prop_assert_eq!(document.pattern, glider());
        }
    }
}
