//! How a rule's file is found.

use std::path::Path;

use life_core::{Rule, StatePattern};
use life_formats::{Document, Error, Format, ReadOptions, find_rule};
use tempfile::TempDir;

use crate::{SPARK, SPARKS, read, refusal, row, warnings};

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// Opens `here/a.rle`, with `first` and `second` as the folders of rules.
fn open(root: &Path) -> Result<Document, Error> {
    let mut options = ReadOptions::default();
    options.rule_folders = vec![root.join("first"), root.join("second")];
    Document::open(root.join("here/a.rle"), &options)
}

fn with_states(count: usize) -> String {
    SPARK.replace("n_states:3", &format!("n_states:{count}"))
}

fn next(document: &Document) -> StatePattern {
    document.to_life().unwrap().next_generation().unwrap().states()
}

#[test]
fn the_nearest_file_is_taken() {
    let own = format!("{SPARKS}{}", with_states(3));
    let places = [
        ("here/a.rle", own),
        ("here/Spark.rule", with_states(4)),
        ("first/Spark.rule", with_states(5)),
        ("second/Spark.rule", with_states(6)),
    ];
    for nearest in 0..places.len() {
        let rules = places[nearest..].iter().map(|(name, text)| (*name, text.as_str()));
        let folder = folder_with(&Vec::from_iter([("here/a.rle", SPARKS)].into_iter().chain(rules)));
        let document = open(folder.path()).unwrap();
        assert_eq!((document.rule.state_count(), next(&document)), (3 + nearest, row(&[2])));
        assert!(document.comments.is_empty() && document.warnings.is_empty());
    }
}

#[test]
fn a_missing_rule_names_its_file_and_each_place() {
    let folder = folder_with(&[("here/a.rle", SPARKS)]);
    let said = open(folder.path()).unwrap_err().to_string();
    let places = ["here", "first", "second"].map(|name| folder.path().join(name).display().to_string());
    assert!(said.contains("Spark.rule") && said.contains(&places.join(", ")), "{said}");
}

#[test]
fn a_bad_rule_names_its_file_and_line() {
    let bad = SPARK.replace("1,a,b,c,d,2", "1,a,b,c,d,7");
    let line = bad.lines().position(|line| line.ends_with('7')).unwrap() + 1;
    let folder = folder_with(&[("here/a.rle", SPARKS), ("first/Spark.rule", &bad)]);
    let said = open(folder.path()).unwrap_err().to_string();
    assert!(said.contains(&format!("Spark.rule, line {line}")), "{said}");
    let said = refusal(format!("{SPARKS}{bad}"));
    assert!(said.contains(&format!("this file, line {}", line + 2)), "{said}");
}

#[test]
fn a_name_stays_inside_the_folders() {
    let folder = folder_with(&[("Spark.rule", SPARK), ("rules/inner/Spark.rule", SPARK)]);
    let absolute = folder.path().join("Spark").display().to_string();
    for name in ["../Spark", "..\\Spark", "inner/Spark", &absolute] {
        assert!(find_rule(name, &[folder.path().join("rules")]).is_err(), "{name}");
    }
    assert!(find_rule("Spark", &[folder.path().into()]).is_ok());
}

#[test]
fn colours_come_from_a_file_with_no_table_or_from_the_family() {
    let plain = SPARK.split("@COLORS").next().unwrap().replace("Spark", "Spark-1");
    let folder = folder_with(&[
        ("first/Spark-1.rule", &plain),
        ("second/Spark-shared.rule", "@RULE Spark-shared\n@COLORS\n2 1 2 3\n"),
        ("first/WireWorld.rule", "@RULE WireWorld\n@COLORS\n3 4 5 6\n"),
        ("here/a.rle", &SPARKS.replace("Spark", "Spark-1")),
    ]);
    let saved = open(folder.path()).unwrap().to_text(Format::Rle).unwrap();
    assert_eq!(read(saved).rule.colours()[2], [1, 2, 3]);
    assert_eq!(find_rule("WireWorld", &[folder.path().join("first")]).unwrap().colours()[3], [4, 5, 6]);
}

#[test]
fn a_file_replaces_a_built_in_rule_only_if_it_differs() {
    let variables = String::from_iter("abcdefgh".chars().map(|name| format!("var {name}={{0,1,2}}\n")));
    let idle = String::from_iter("ijklmn".chars().map(|name| format!("var {name}={{0,2}}\n")));
    let brain = format!(
        "@RULE BriansBrain\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:permute\n{variables}{idle}\
         0,1,1,i,j,k,l,m,n,1\n1,a,b,c,d,e,f,g,h,2\n2,a,b,c,d,e,f,g,h,0\n@COLORS\n1 1 2 3\n"
    );
    let found = |text: &str| {
        let folder = folder_with(&[("BriansBrain.rule", text)]);
        find_rule("BriansBrain", &[folder.path().into()]).unwrap()
    };
    let built_in = find_rule("BriansBrain", &[]).unwrap();
    assert_eq!((found(&brain), found(&brain).colours()[1]), (built_in.clone(), [1, 2, 3]));
    assert_eq!(found(&format!("{brain}2 1 2 3\n")).colours(), built_in.colours());
    assert!(found(&brain.replace("0,1,1,i", "0,1,1,1")).file_text().is_some());
}

#[test]
fn a_rule_is_the_same_however_its_file_was_saved() {
    let text = SPARK.replace("@TABLE", "Une étincelle.\n@TABLE");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = text.chars().map(|c| c as u8).collect();
    let edits = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.trim_end().into(),
    ];
    for bytes in edits.map(String::into_bytes).into_iter().chain([utf16, latin1]) {
        let folder = folder_with(&[("here/a.rle", SPARKS)]);
        std::fs::write(folder.path().join("here/Spark.rule"), bytes).unwrap();
        let saved = open(folder.path()).unwrap().to_text(Format::Rle).unwrap();
        assert_eq!(saved, format!("{SPARKS}{text}"));
    }
}

#[test]
fn a_rule_may_come_first_or_alone_or_go_unused() {
    assert_eq!(next(&read(format!("{SPARK}\n{SPARKS}"))), row(&[2]));
    let pasted = format!("{SPARK}\n#N Sparks\n{SPARKS}").replace('\n', "\n    ");
    assert_eq!((read(&pasted).name.as_deref(), next(&read(&pasted))), (Some("Sparks"), row(&[2])));
    let alone = read(SPARK.replace("@TABLE", "x = 1, y = 1, rule = Spark\nA!\n@TABLE"));
    assert!(
        alone.states().is_empty()
            && alone.rule.to_string() == "Spark"
            && warnings(&alone).contains("no pattern")
    );
    let unused = read(format!("x = 1, y = 1\no!\n{SPARK}"));
    assert!(warnings(&unused).contains("@RULE Spark") && unused.comments.contains(&"@TABLE".into()));
}

#[test]
fn a_saved_rule_cannot_act_on_a_terminal() {
    let document = read(format!("{SPARKS}{}", SPARK.replace("@TABLE", "\x1b[2J\n@TABLE")));
    for format in [Format::Rle, Format::Macrocell] {
        assert!(!document.to_text(format).unwrap().contains('\x1b'));
    }
}

#[test]
fn whatever_rule_is_read_is_saved_so_that_it_reads_back() {
    for text in [
        SPARK.replace("1,a,b,c,d,2", "1,a,b,c\x0cd,2"),
        SPARK.replace("@TABLE", "@RULE Sparkle\nIts former name.\n@TABLE"),
        SPARK.replace("@RULE Spark", "@RULE Spark# mine"),
        SPARK.replace('\n', "\r"),
    ] {
        let mut document = read("o!");
        document.rule = Rule::from_rule_file(&text).unwrap();
        for format in [Format::Rle, Format::Macrocell] {
            assert_eq!(read(document.to_text(format).unwrap()).rule, document.rule, "{text}");
        }
    }
}
