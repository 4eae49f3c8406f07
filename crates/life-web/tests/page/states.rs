//! States and rule files, in what the page keeps, shares and is given.

use life_core::{Rule, StatePattern};
use life_formats::Document;
use life_web::{Event, Visit};
use life_workbench::Command;

use crate::links::{copied_fragment, follow};
use crate::visitor::{DESKTOP, GLIDER, PHONE, Visitor, visit};

/// Alone, state 1 becomes 2, which stays.
const RULE: &str = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n\
                    1,0,0,0,0,2\n@COLORS\n2 10 200 250\n";
const PATTERN: &str = "x = 3, y = 1, rule = Fade\nA.B!\n";

fn give(visitor: &mut Visitor, name: &str, text: &str) {
    visitor.send(Event::File { name: name.into(), bytes: text.into() });
}

#[test]
fn states_and_their_rule_pass_through_a_link_and_a_reload() {
    let with_rule = format!("{PATTERN}{RULE}");
    let files = [
        "x = 4, y = 1, rule = WireWorld:T9,9\nBA2C!",
        "x = 6, y = 1, rule = LifeHistory\nACEBDF!",
        "x = 3, y = 1, rule = LifeHistory\n3A!",
        "x = 3, y = 1, rule = 23/3/256\nAyNpA!",
        "x = 3, y = 1, rule = B013/S2\n3o!",
        "x = 3, y = 1, rule = R2,C4,S2-3,B3,NN\n3A!",
        &with_rule,
    ];
    for file in files {
        let mut teacher = Visitor::with_file(DESKTOP, file);
        teacher.keys(" ");
        teacher.press_at((300, 400));
        let life = teacher.life();
        assert_eq!(
            life.full_rule().to_string(),
            Document::parse(file.as_bytes()).unwrap().full_rule().to_string()
        );
        for mut other in [follow(&copied_fragment(&mut teacher)), teacher.reload()] {
            assert_eq!(other.life(), life, "{file}");
            assert_eq!(other.life().full_rule().colours(), life.full_rule().colours());
        }
    }
}

#[test]
fn a_history_that_was_switched_on_comes_back_with_its_marks() {
    let mut pupil = Visitor::with_file(DESKTOP, GLIDER);
    pupil.keys("g4\n0g20\n");
    let life = pupil.life();
    assert!(life.state_counts().contains_key(&2));
    let mut pupil = pupil.reload();
    assert_eq!(pupil.life(), life);
    assert!(pupil.bench().is_on(Command::History) && !pupil.bench().has_unsaved_work());
}

#[test]
fn a_pattern_opens_once_its_rule_file_has_been_given() {
    let mut visitor = Visitor::with_file(DESKTOP, GLIDER);
    give(&mut visitor, "fade.rle", PATTERN);
    visitor.reads("Fade.rule");
    visitor.keys("\x1b");
    give(&mut visitor, "Fade.rule", RULE);
    visitor.keys("^z");
    give(&mut visitor, "fade.rle", PATTERN);
    assert_eq!(visitor.life().states().at_origin(), StatePattern::from_cells([(0, 0, 1), (2, 0, 2)]));
}

#[test]
fn a_finger_picks_a_state_and_draws_it() {
    let mut visitor = Visitor::with_file(PHONE, "x = 0, y = 0, rule = LifeSuper:T12,12\n!");
    visitor.press(&["State to draw…", "State 6 (wall)"]);
    visitor.press_at((180, 300));
    assert_eq!(visitor.life().state_counts(), [(6, 1u32.into())].into());
}

#[test]
fn states_that_earlier_releases_kept_or_shared_come_back() {
    let kept = include_str!("../saved/states.kept").trim();
    let mut returning = Visitor::arrive(Visit { kept: Some(kept.into()), ..visit(DESKTOP) });
    let mut expected = Document::parse(GLIDER.as_bytes()).unwrap().to_life().unwrap();
    expected.advance(4).unwrap();
    expected.set_rule(Rule::parse_full("LifeHistory").unwrap());
    expected.advance(16).unwrap();
    assert_eq!(returning.life(), expected);

    let link = include_str!("../saved/states.link").trim();
    let life = follow(link).life();
    assert_eq!(
        (life.full_rule().to_string(), life.full_rule().colours()[2]),
        ("Fade".into(), [10, 200, 250])
    );
    assert_eq!(life.states().at_origin(), StatePattern::from_cells([(0, 0, 1), (2, 0, 2)]));
}
