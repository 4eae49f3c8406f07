//! Choosing a rule of any family, and what can be done in it.

use std::sync::Arc;

use life_core::{Lang, Life, Rule, StatePattern};
use life_workbench::rules::NAMED;
use life_workbench::{Command, Tone, Workbench};

use crate::shelf::Shelf;
use crate::states::on_a_torus;
use crate::{bench, bench_with, drag, empty, glider, keys, panel_text, settle, with_glider};

/// State 1 becomes 2, which stays.
const FADE: &str =
    "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n1,0,0,0,0,2\n";

fn rule_of(bench: &Workbench) -> String {
    bench.life().full_rule().to_string()
}

fn with_file(name: &str, text: &str) -> Workbench {
    let mut bench = bench_with(Life::new(40, 30).unwrap(), Arc::new(Shelf::holding(name, text)));
    drag(&mut bench, (3, 3), (3, 3));
    bench
}

#[test]
fn the_prompt_takes_every_family_and_keeps_the_cells() {
    for (typed, rule) in [
        ("b2/s34h", "B2/S34H"),
        ("B2/S013V", "B2/S013V"),
        ("B01/S2", "B01/S2"),
        ("lifehistory", "LifeHistory"),
        ("B36/S23Super", "B36/S23Super"),
        ("B2/S345/C4", "345/2/4"),
        ("R5,C0,M1,S34..58,B34..45,NM", "R5,C0,M1,S34..58,B34..45,NM"),
        ("WireWorld:T40,30", "WireWorld"),
    ] {
        let mut bench = with_glider();
        keys(&mut bench, &format!("u{typed}\n"));
        assert_eq!((&*rule_of(&bench), bench.life().pattern()), (rule, glider().translated(5, 5)));
    }
}

#[test]
fn each_rule_on_offer_is_taken_by_its_name_in_either_language() {
    let mut bench = empty();
    for (named, lang) in NAMED.iter().flat_map(|named| [(named, Lang::En), (named, Lang::Fr)]) {
        keys(&mut bench, &format!("uB1/S1\nu{}\n", named.name(lang)));
        assert_eq!(*bench.life().full_rule(), named.rule(), "{}", named.name(lang));
    }
}

#[test]
fn a_rule_that_cannot_be_had_leaves_its_cause_in_the_prompt() {
    for (typed, cause) in [
        ("Nowhere", "Nowhere.rule"),
        ("JvN29", "von Neumann"),
        ("23/3/257", "256"),
        ("R20,C0,S2,B3", "at least 40x40"),
    ] {
        let mut bench = empty();
        keys(&mut bench, &format!("u{typed}\n"));
        assert_eq!((bench.panel().unwrap().tone, bench.life().rule()), (Tone::Error, &Rule::LIFE));
        assert!(panel_text(&bench).contains(cause), "{}", panel_text(&bench));
    }
}

#[test]
fn a_change_of_rule_that_loses_states_says_so_and_is_undone() {
    let start = on_a_torus("WireWorld", &StatePattern::from_cells([(1, 1, 3)]));
    let mut bench = bench(start.clone());
    keys(&mut bench, "ulife\n");
    assert!(bench.scene().message.contains("lacks some of the cells' states"));
    keys(&mut bench, "^z");
    assert_eq!(*bench.life(), start);
}

#[test]
fn a_rule_file_opened_or_pasted_keeps_the_cells_and_is_then_known_by_its_name() {
    let ways: [fn(&mut Workbench); 2] =
        [|bench| keys(bench, "^oFade.rule\n"), |bench| bench.paste(Some(FADE))];
    for give_rule in ways {
        let mut bench = with_file("Fade.rule", FADE);
        give_rule(&mut bench);
        assert_eq!(bench.scene().message, "The rule is now Fade");
        keys(&mut bench, " ");
        assert_eq!(bench.life().state(3, 3), 2);

        keys(&mut bench, "ulife\nuFade\n");
        assert_eq!(rule_of(&bench), "Fade");
        bench.paste(Some("x = 1, y = 1, rule = Fade\nB!"));
        drag(&mut bench, (9, 9), (9, 9));
        assert_eq!(bench.life().state(9, 9), 2);
    }
}

#[test]
fn a_faulty_rule_file_gets_its_line_and_changes_nothing() {
    let mut bench = with_file("Fade.rule", &FADE.replace("1,0,0,0,0,2", "1,0,0,0,0,7"));
    let before = bench.life().clone();
    bench.open("Fade.rule");
    settle(&mut bench);
    let said = bench.panel().map_or_else(|| bench.scene().message, |_| panel_text(&bench));
    assert!(said.contains("line 6"), "{said}");
    assert_eq!(*bench.life(), before);
}

#[test]
fn an_mcell_file_opens_with_its_states() {
    let mut bench = with_file("a.mcl", "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#L ABC\n");
    keys(&mut bench, "^oa.mcl\ny");
    assert_eq!(rule_of(&bench), "345/2/4");
    assert_eq!(
        bench.life().states().at_origin(),
        StatePattern::from_cells([(0, 0, 1), (1, 0, 2), (2, 0, 3)])
    );
}

#[test]
fn an_explanation_shows_the_neighbours_that_the_rule_counts() {
    let cells = StatePattern::from_cells([(9, 9, 1), (11, 9, 1), (10, 11, 1)]);
    let marked = cells.overlaid(&StatePattern::from_cells([(10, 10, 3), (9, 10, 2)]));
    let trailed = cells.overlaid(&StatePattern::from_cells([(9, 10, 2)]));
    for (rule, cells, drawing, neighbours) in [
        ("Life", &cells, "  #  .  #\n  . [.] .   ->   [#]\n  .  #  .", 0),
        ("B2/S34H", &cells, "  #  .\n  . [.] .   ->   [#]\n     #  .", 6),
        ("B1/SV", &cells, "     .\n  . [.] .   ->   [#]\n     #", 4),
        (
            "R2,C0,S2,B3,N+",
            &cells,
            "        .\n        .\n  .  . [.] .  .   ->   [.]\n        #\n        .",
            8,
        ),
        ("R8,C0,S2,B3", &cells, " [.]  ->   [#]", 288),
        ("WireWorld", &marked, "  #  .  #\n  2 [3] .   ->   [3]\n  .  #  .", 0),
        ("LifeHistory", &marked, "  #  .  #\n  2 [3] .   ->   [3]\n  .  #  .", 0),
        ("LifeHistory", &trailed, "  #  .  #\n  . [.] .   ->   [#]\n  .  #  .", 0),
    ] {
        let mut bench = bench(on_a_torus(rule, cells));
        bench.mouse_moved(Some((10, 10)));
        keys(&mut bench, "e");
        assert!(panel_text(&bench).starts_with(&format!("{drawing}\n\n")), "{rule}:\n{}", panel_text(&bench));
        let rows = bench.scene().explained.unwrap().neighbourhood;
        assert_eq!(rows.iter().map(|row| row.end.0 - row.start.0).sum::<i32>(), neighbours, "{rule}");
    }
}

#[test]
fn what_repeats_is_identified_with_its_states_and_under_its_history() {
    let mut bench = empty();
    keys(&mut bench, "odiodes\ni");
    assert!(panel_text(&bench).contains("period 10"), "{}", panel_text(&bench));
    keys(&mut bench, "\x1boglider\n0g20\na");
    assert_eq!(bench.scene().labels.len(), 1);
    keys(&mut bench, "i");
    assert!(panel_text(&bench).contains("Glider"), "{}", panel_text(&bench));
}

#[test]
fn what_cannot_be_done_in_a_rule_says_so() {
    for (rule, typed, cause) in [
        ("WireWorld", "0", "rules of two states"),
        ("B01/S2", "0", "background blinks"),
        ("WireWorld", "a", "objects cannot be named"),
        ("B01/S2", " ^r", "only an even generation"),
        ("B01/S2", "^a.", "Odd and even generations"),
        ("R1,C0,S2,B3,NL", "^a.", "On triangles"),
        ("R2,C0,S2,B3", "w3x3\n", "at least 4x4"),
    ] {
        let mut bench = bench(on_a_torus(rule, &glider().into()));
        keys(&mut bench, typed);
        let said = bench.panel().map_or_else(|| bench.scene().message, |_| panel_text(&bench));
        assert!(said.contains(cause), "{rule}, {typed}: {said}");
        assert!(!bench.is_on(Command::History) && !bench.is_on(Command::Labels));
    }
}
