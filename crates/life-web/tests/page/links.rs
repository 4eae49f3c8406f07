//! Links that carry a world.

use life_core::{Lang, Pattern};
use life_web::{Event, Visit};
use life_workbench::{Command, Notes};

use crate::visitor::{DESKTOP, GLIDER, PHONE, Visitor, visit};

const EXERCISE: &str = "#CXRLE Pos=-3,2 Gen=7\n#N Leçon <b>1</b> & \"2\"\n#O Hélène\n#C 100 % = #a+b\n\
                        x = 3, y = 3, rule = B36/S23:K20*,12\nbo$2bo$3o!";

pub(crate) fn copied_fragment(visitor: &mut Visitor) -> String {
    visitor.press(&["File", "Copy a link to this world"]);
    visitor.clipboard.strip_prefix("https://example.org/life.html#").unwrap().into()
}

pub(crate) fn follow(fragment: &str) -> Visitor {
    Visitor::arrive(Visit { fragment: fragment.into(), ..visit(DESKTOP) })
}

#[test]
fn a_link_opens_the_world_as_it_was_with_its_notes() {
    let empty_grid = "x = 0, y = 0, rule = B3/S23:P8,6\n!";
    let far_away = "#CXRLE Pos=-5000000000000,9 Gen=1000000000000000000000\nx = 3, y = 1\n3o!";
    for file in [EXERCISE, GLIDER, empty_grid, far_away] {
        let mut teacher = Visitor::with_file(DESKTOP, file);
        teacher.keys("  ");
        let mut pupil = follow(&copied_fragment(&mut teacher));
        assert_eq!(pupil.bench().document(), teacher.bench().document());
        assert!(!pupil.bench().is_on(Command::RunOrPause));
    }
}

#[test]
fn the_language_is_the_links_or_else_the_browsers() {
    let english = copied_fragment(&mut Visitor::with_file(DESKTOP, GLIDER));
    for (fragment, is_french, lang) in [
        ("", true, Lang::Fr),
        ("", false, Lang::En),
        ("lang=fr", false, Lang::Fr),
        (&english, true, Lang::En),
    ] {
        let mut visitor = Visitor::arrive(Visit { fragment: fragment.into(), is_french, ..visit(DESKTOP) });
        assert_eq!(visitor.bench().lang(), lang);
        assert!(visitor.bench().panel().is_none());
    }
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_says_so_or_opens_unharmed() {
    let mut teacher = Visitor::with_file(DESKTOP, EXERCISE);
    let fragment = copied_fragment(&mut teacher);
    let whole = teacher.bench().document();
    let mut visitor = follow(&fragment);
    visitor.keys("\x1b");
    for at in "lang=en&w".len()..fragment.len() {
        let (before, after) = fragment.split_at(at);
        let other_letter = if after.starts_with('x') { 'y' } else { 'x' };
        for damaged in [before.into(), format!("{before}{other_letter}{}", &after[1..])] {
            visitor.send(Event::Link { fragment: damaged.clone() });
            let said = visitor.bench().panel().map(|panel| panel.lines.concat());
            // A few bytes of gzip's header, such as its date, mean nothing.
            let is_in_header = damaged.len() == fragment.len() && at < "lang=en&world=".len() + 14;
            assert!(is_in_header || said.is_some_and(|said| said.contains("damaged")), "{damaged}");
            assert_eq!(visitor.bench().document(), whole);
            visitor.keys("\x1b");
        }
    }
}

#[test]
fn a_damaged_link_says_so_in_its_language_even_after_a_reload() {
    let mut visitor = follow("lang=fr&world=H4sIAAAA");
    visitor.reads("Ce lien est abîmé");
    assert!(visitor.cells().is_empty());
    visitor.reload().reads("Ce lien est abîmé");
}

#[test]
fn a_link_survives_what_mail_does_to_it() {
    let mut teacher = Visitor::with_file(DESKTOP, EXERCISE);
    let fragment = copied_fragment(&mut teacher);
    let (start, end) = fragment.split_at(60);
    for mailed in [
        format!("{fragment})."),
        format!("{start}%0D%0A%20{end}"),
        format!("{fragment}&utm_source=mail"),
        fragment.replace('&', "&amp;"),
        fragment.replace('&', "%26").replace('=', "%3D"),
    ] {
        assert_eq!(follow(&mailed).bench().document(), teacher.bench().document(), "{mailed}");
    }
}

#[test]
fn another_link_in_the_same_tab_asks_before_it_replaces_a_drawing() {
    let fragment = copied_fragment(&mut Visitor::with_file(DESKTOP, EXERCISE));
    let mut pupil = Visitor::with_file(DESKTOP, GLIDER);
    pupil.press_at((200, 200));
    pupil.send(Event::Link { fragment });
    assert_eq!(pupil.cells().population(), 6u32.into());
    pupil.press(&["Discard"]);
    assert_eq!(pupil.life().rule().to_string(), "B36/S23");
}

#[test]
fn an_exercise_opens_on_its_instructions_with_cells_that_can_be_counted() {
    let file = "#N Exercise 1\n#C What comes next?\nx = 3, y = 1, rule = B3/S23:T50,50\n3o!";
    let mut teacher = Visitor::with_file(DESKTOP, file);
    let by_address = Visitor::arrive(Visit { fragment: copied_fragment(&mut teacher), ..visit(PHONE) });
    let mut by_paste = Visitor::with_file(PHONE, GLIDER);
    by_paste.send(Event::Pasted { text: teacher.clipboard.clone() });
    by_paste.wait();
    for mut pupil in [by_address, by_paste] {
        pupil.reads("What comes next?");
        assert_eq!(pupil.bench().magnification(), 24.0);
        let mut pupil = pupil.reload();
        assert!(pupil.bench().panel().is_none());
        assert_eq!(pupil.bench().magnification(), 24.0);
    }
}

#[test]
fn the_links_of_earlier_releases_open() {
    let mut visitor = follow(include_str!("../saved/0.2.link").trim());
    let life = visitor.life();
    assert_eq!(life.pattern(), Pattern::from_cells([(8, 8), (9, 9), (7, 10), (8, 10), (9, 10)]));
    assert_eq!(format!("{}:{} {}", life.rule(), life.topology(), life.generation()), "B36/S23:K20*,12 7");
    let notes = Notes {
        name: "Leçon <b>1</b> & \"2\"".into(),
        author: "Hélène".into(),
        comments: vec!["100 % = #a+b".into()],
    };
    assert_eq!(*visitor.bench().notes(), notes);
    assert_eq!(visitor.bench().lang(), Lang::Fr);
}
