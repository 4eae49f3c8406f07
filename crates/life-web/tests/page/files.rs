//! Files, downloads and the clipboard.

use life_formats::Document;
use life_web::{Event, Order};

use crate::visitor::{DESKTOP, GLIDER, Visitor, visit};

#[test]
fn what_is_downloaded_opens_again() {
    for name in ["a.rle", "a.cells", "a.mc.gz", "a.lif", "a.coords"] {
        let mut visitor = Visitor::with_file(DESKTOP, "x = 2, y = 1\n2o!");
        visitor.keys(&format!("^s{name}\n"));
        let (given_name, bytes) = visitor.downloads.pop().unwrap();
        assert_eq!((&*given_name, bytes.starts_with(&[0x1f, 0x8b])), (name, name.ends_with(".gz")));

        let mut other = Visitor::arrive(visit(DESKTOP));
        other.send(Event::File { name: given_name, bytes });
        assert_eq!(other.cells().at_origin(), visitor.cells().at_origin(), "{name}");
    }
}

#[test]
fn a_bad_file_is_named_with_the_place_of_its_fault() {
    let mut visitor = Visitor::with_file(DESKTOP, GLIDER);
    visitor.send(Event::File { name: "bad.rle".into(), bytes: "x = 3, y = 3\nbo$2b?$3o!".into() });
    visitor.reads("bad.rle");
    visitor.reads("line 2");
    assert_eq!(visitor.cells().population(), 5u32.into());
}

#[test]
fn open_asks_for_the_browsers_picker_once_and_there_is_no_quitting() {
    let mut visitor = Visitor::with_file(DESKTOP, GLIDER);
    visitor.press_at((200, 200));
    visitor.keys("^oq");
    assert_eq!(visitor.other_orders, [Order::PickFile]);
    assert!(visitor.bench().panel().is_none());
    visitor.press(&["File"]);
    assert!(!visitor.text().contains("Quit"));
}

#[test]
fn a_paste_replaces_the_first_soup_but_is_placed_in_any_other_world() {
    let mut visitor = Visitor::arrive(visit(DESKTOP));
    visitor.send(Event::Pasted { text: GLIDER.into() });
    assert_eq!(visitor.bench().counts(), "generation 0, population 5");
    visitor.send(Event::Pasted { text: GLIDER.into() });
    visitor.press_at((200, 500));
    assert_eq!(visitor.bench().counts(), "generation 0, population 10");
}

#[test]
fn the_world_is_copied_as_rle_and_the_clipboard_opens() {
    let mut visitor = Visitor::with_file(DESKTOP, "#N Mine\nx = 3, y = 1, rule = B36/S23:T9,9\n3o!");
    visitor.press(&["File", "Copy the world as RLE"]);
    let copied = Document::parse(visitor.clipboard.as_bytes()).unwrap();
    assert_eq!((&copied.pattern, copied.name.as_deref()), (&visitor.cells(), Some("Mine")));

    let mut other = Visitor::with_file(DESKTOP, GLIDER);
    other.press(&["File", "Open the clipboard"]);
    assert_eq!(other.other_orders, [Order::ReadClipboard]);
    other.send(Event::ClipboardRead { text: Some(visitor.clipboard.clone()) });
    assert_eq!(other.bench().document(), visitor.bench().document());
}

#[test]
fn without_the_browsers_leave_only_what_was_copied_here_is_pasted() {
    let mut visitor = Visitor::with_file(DESKTOP, GLIDER);
    visitor.press(&["Edit", "Paste"]);
    visitor.send(Event::ClipboardRead { text: None });
    visitor.reads("did not let this page read the clipboard");
    visitor.keys("\x1b^a^c");
    visitor.press(&["Edit", "Paste"]);
    visitor.send(Event::ClipboardRead { text: None });
    assert!(visitor.bench().scene().carried.is_some());
}
