//! `grade`, on changes to the two right answers in the docs. These tests need Python, and some NumPy.

mod class;
mod files;
mod functions;
mod hints;
mod surroundings;

use serde_json::Value;

use crate::Desk;

const FUNCTIONS: &str = include_str!("../../../../../docs/examples/jeudelavie.py");
const CLASS: &str = include_str!("../../../../../docs/examples/life_class.py");

type Edits<'a> = &'a [(&'a str, &'a str)];

#[track_caller]
fn edited(source: &str, edits: Edits<'_>) -> String {
    edits.iter().fold(source.into(), |source: String, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replace(from, to)
    })
}

/// Each function that is not correct, as `name=verdict+diagnosis`, with `~name` for one that is inherited.
fn faults(submission: &Value) -> String {
    let fault = |(name, question): (&String, &Value)| {
        let diagnoses =
            question["diagnoses"].as_array().unwrap().iter().map(|it| format!("+{}", it.as_str().unwrap()));
        match question["verdict"].as_str().unwrap() {
            "correct" => None,
            "inherited" => Some(format!("~{name}")),
            verdict => Some(format!("{name}={verdict}{}", diagnoses.collect::<String>())),
        }
    };
    let mut faults: Vec<String> =
        submission["questions"].as_object().unwrap().iter().filter_map(fault).collect();
    faults.sort();
    faults.join(" ")
}

/// Marks them as one class. What is inherited is compared only if the expected faults have some.
#[track_caller]
fn assert_marks(source: &str, cases: &[(Edits<'_>, &str)]) {
    let desk = (0..).zip(cases).fold(Desk::new(), |desk, (number, (edits, _))| {
        desk.with(&format!("class/{number}/work.py"), &edited(source, edits))
    });
    let report = desk.with("class/right/work.py", source).json("grade class");
    let mut surprises = Vec::new();
    for (number, (edits, expected)) in cases.iter().enumerate() {
        let submission = &report["submissions"][number.to_string()];
        let all = faults(submission);
        let found = all
            .split(' ')
            .filter(|fault| !fault.starts_with('~') || expected.contains('~') || expected.is_empty());
        if found.collect::<Vec<_>>().join(" ") != *expected || submission["correct"] != expected.is_empty() {
            surprises.push(format!("{edits:?}\n  expected {expected}\n  found    {all}"));
        }
    }
    assert!(
        surprises.is_empty() && report["submissions"]["right"]["correct"] == true,
        "{}",
        surprises.join("\n")
    );
}
