//! What `grade` finds on the disk, and what it writes there.

use serde_json::Value;

use super::{CLASS, FUNCTIONS, edited, faults};
use crate::{Desk, text};

fn names(report: &Value) -> Vec<&str> {
    report["submissions"].as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
#[ignore = "needs Python"]
fn a_path_is_a_file_a_pupils_folder_or_a_class() {
    let (tools, rest) = FUNCTIONS.split_at(FUNCTIONS.find("def cases_voisines(").unwrap());
    let desk = Desk::new()
        .with("class/ana.py", CLASS)
        .with("class/blank.py", "")
        .with("class/bob/work.py", &format!("from tools import *\n{rest}"))
        .with("class/bob/tools.py", &format!("{}\nwhile True: pass\n", edited(tools, &[("0 <= x", "0 < x")])))
        .with("class/eve/src/jeudelavie.py", &format!("{FUNCTIONS}open('litter', 'w')\n"))
        .with("class/eve/src/random_notes.py", "print(1)")
        .with("class/zoe/work.pdf", "")
        .with("class/__MACOSX/._ana.py", "")
        .with("class/max.ipynb", "");
    let output = desk.shell("life grade class --json");
    let report = crate::json(&output);
    assert_eq!(names(&report), ["ana", "blank", "bob", "eve", "zoe"]);
    assert!(text(&output.stderr).contains("max.ipynb is not marked") && output.status.code() == Some(1));
    let scores =
        names(&report).into_iter().map(|name| report["submissions"][name]["score"].as_u64().unwrap());
    assert_eq!(scores.collect::<Vec<_>>(), [12, 0, 10, 11, 0]);
    assert!(faults(&report["submissions"]["bob"]).starts_with("est_valide=wrong+wrong-edges ~"));
    assert_eq!(text(&desk.shell("find . -name litter -o -name __pycache__").stdout), "");

    for (path, expected) in [
        ("class/bob", &["bob"][..]),
        ("class/eve/src/", &["src"]),
        ("class/ana.py class/bob/work.py", &["ana", "work"]),
    ] {
        assert_eq!(names(&desk.json(&format!("grade {path}"))), expected);
    }
    assert!(desk.error("grade class/zoe").contains("no Python file"));
    assert!(desk.error("grade class --csv class/ana.py").contains("not replaced"));
    assert!(desk.error("grade class --python no-such-python").contains("no-such-python"));
}

#[test]
#[ignore = "needs Python"]
fn what_is_passed_over_in_a_folder_is_named() {
    let desk = Desk::new()
        .with("school/1A/ana/jeudelavie.py", FUNCTIONS)
        .with("school/1A/ben/jeudelavie.py", FUNCTIONS)
        .with("school/zoe/work.zip", "");
    let warning = text(&desk.shell("life grade school --report reports").stderr);
    assert!(warning.contains("and not ben/jeudelavie.py") && warning.lines().count() == 1, "{warning}");
    assert!(text(&desk.bytes("reports/zoe.txt")).contains("Not marked: work.zip"));
    assert_eq!(names(&desk.json("grade school/1A")), ["ana", "ben"]);
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_marked_however_it_was_saved() {
    let desk = Desk::new();
    let windows = FUNCTIONS.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let savings: [Vec<u8>; 3] =
        [windows.chars().map(|c| c as u8).collect(), format!("\u{feff}{windows}").into(), utf16];
    for (number, bytes) in savings.iter().enumerate() {
        std::fs::write(desk.0.path().join(format!("Élève {number}.PY")), bytes).unwrap();
    }
    assert!(desk.stdout("grade .").contains("All correct: 3 of 3."));
}

#[test]
#[ignore = "needs Python"]
fn a_teacher_gives_other_names_and_leaves_functions_out() {
    let functions = edited(FUNCTIONS, &[("generation_suivante", "etape"), ("def remplir", "def autre")]);
    let class = edited(CLASS, &[("class Life", "class Jeu"), ("self.world", "self.monde")]);
    let desk = Desk::new().with("a.py", &functions).with("b.py", &class);
    let report =
        desk.json("grade . --name generation_suivante=etape --name Life=Jeu,world=monde --without remplir");
    let [a, b] = ["a", "b"].map(|name| &report["submissions"][name]);
    assert!(
        a["correct"] == true
            && a["out_of"] == 10
            && a["questions"]["etape"].is_object()
            && b["correct"] == true
    );
    assert!(desk.error("grade . --name suivante=etape").contains("generation_suivante"));
}

#[test]
#[ignore = "needs Python"]
fn the_table_suits_a_spreadsheet_and_each_pupil_gets_a_report() {
    let wrong = edited(FUNCTIONS, &[("< proba", "> proba")]);
    let desk = Desk::new().with("class/=1+1;Léa.py", FUNCTIONS).with("class/b\x1b[2J.py", &wrong);
    for (lang, rows) in [
        (
            "fr",
            [
                "\u{feff}\"nom\";\"note\";\"sur\";\"generer_grille\"",
                "\"'=1+1;Léa\";11;11;\"juste\"",
                "\"b\u{fffd}[2J\";10;11;",
            ],
        ),
        (
            "en",
            [
                "\u{feff}\"name\",\"score\",\"out of\",",
                "\"'=1+1;Léa\",11,11,\"correct\"",
                "\"b\u{fffd}[2J\",10,11,",
            ],
        ),
    ] {
        let output = desk
            .shell(&format!("life grade class --csv class/marks.csv --report class/reports --lang {lang}"));
        let table = text(&desk.bytes("class/marks.csv"));
        assert!(
            table.lines().count() == 3 && table.lines().zip(rows).all(|(line, row)| line.starts_with(row)),
            "{table}"
        );
        assert!(!output.stdout.contains(&0x1b) && output.stderr.is_empty(), "{output:?}");
        let report = text(&desk.bytes("class/reports/b_[2J.txt"));
        assert!(
            report.contains(if lang == "fr" {
                "remplir donne un résultat faux"
            } else {
                "remplir is wrong"
            }),
            "{report}"
        );
    }
}
