//! What `info` shows of a file's name, author and comments.

use serde_json::json;

use crate::Desk;

fn block_with(notes: &str) -> Desk {
    Desk::new().with("a.rle", &format!("{notes}x = 2, y = 2\n2o$2o!"))
}

#[test]
fn the_notes_follow_the_verdict_and_are_safe_to_print() {
    let desk = block_with("#N My \x1b[2Jsquare\n#O Ada\n#C One\n#C Two\n");
    let said = desk.stdout("info a.rle");
    assert!(said.starts_with("A still life"), "{said}");
    assert!(said.ends_with("Title: My �[2Jsquare\nAuthor: Ada\nComments:\n  One\n  Two\n"), "{said}");
    let report = desk.json("info a.rle");
    let notes = ["name", "title", "author", "comments"].map(|key| &report[key]);
    assert_eq!(json!(notes), json!(["Block", "My �[2Jsquare", "Ada", ["One", "Two"]]));
}

#[test]
fn what_a_file_does_not_have_is_left_out() {
    let desk = block_with("#N\n#C\n");
    let report = desk.json("info a.rle");
    assert!(["title", "author", "comments"].iter().all(|key| report.get(key).is_none()), "{report}");
    let said = desk.stdout("info a.rle");
    assert!(["Title", "Author", "Comment"].iter().all(|label| !said.contains(label)), "{said}");
}

#[test]
fn long_comments_are_cut_except_in_json() {
    let line = "é".repeat(1000);
    let desk = block_with(&format!("#C {line}\n").repeat(100));
    let said = desk.stdout("info a.rle");
    assert!(said.lines().count() < 20 && said.chars().count() < 1600, "{said}");
    assert!(said.contains("8 lines of 100"), "{said}");
    assert_eq!(desk.json("info a.rle")["comments"], json!(vec![line; 100]));
}

#[test]
fn a_built_in_pattern_is_described_in_french_and_named_once() {
    let desk = Desk::new();
    for world in ["gun", "gun -g 100"] {
        let said = desk.stdout(&format!("info {world} --lang fr"));
        assert_eq!(said.matches("Canon de Gosper").count(), 1, "{said}");
        assert!(said.contains("Auteur : Bill Gosper") && said.contains("Deux navettes"), "{said}");
        assert!(!said.contains("glider") && !said.contains("shuttles"), "{said}");
    }
}
