//! Runs the commands that the docs show, and compares what they print.

use std::path::Path;

use crate::{Desk, text};

/// In a `console` block, `$ ` starts a command and the lines below are its output.
fn follow(page: &str) {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let read = |name: &str| std::fs::read_to_string(docs.join(name)).unwrap();
    let examples = ["my_life.py", "jeudelavie.py", "life_class.py"].into_iter();
    let desk = examples.fold(Desk::new(), |desk, name| desk.with(name, &read(&format!("examples/{name}"))));
    let page = read(page);
    let blocks = page.split("```console").skip(1).map(|block| block.split_once("\n```").unwrap().0);
    let steps: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!steps.is_empty());
    for step in steps {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let output = desk.shell(command);
        let printed = text(&output.stdout) + &text(&output.stderr);
        if shown.is_empty() {
            assert!(output.status.success(), "{command}: {printed}");
        } else {
            assert_eq!(printed.trim_end(), shown.trim_end(), "{command}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_tutorials_are_true() {
    ["tutorial.md", "tutoriel.md"].into_iter().for_each(follow);
}

#[test]
#[ignore = "needs Python"]
fn the_pages_for_teachers_are_true() {
    ["teachers.md", "enseignants.md"].into_iter().for_each(follow);
}

/// Among them, a search that is split through GNU parallel is compared with one run.
#[test]
#[ignore = "needs GNU parallel"]
fn the_page_on_soups_is_true() {
    follow("soups.md");
}

#[test]
fn the_reference_is_true() {
    ["../README.md", "commands.md", "formats.md", "golly.md", "venir-de-golly.md"]
        .into_iter()
        .for_each(follow);
}
