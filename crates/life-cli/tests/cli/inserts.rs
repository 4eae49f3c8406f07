//! The steps of `--insert`.

use serde_json::json;

use crate::Desk;

/// Its eight orientations all differ.
const HOOK: &str = "###\n#..\n";

#[test]
fn steps_apply_in_order_and_in_either_language() {
    let desk = Desk::new().with("hook.txt", HOOK);
    for (english, french, expected) in [
        ("flip-x", "miroir-x", "###\n..#\n"),
        ("flip-y", "miroir-y", "#..\n###\n"),
        ("cw", "horaire", "##\n.#\n.#\n"),
        ("ccw", "antihoraire", "#.\n#.\n##\n"),
        ("half", "Demi-Tour", "..#\n###\n"),
        ("cw:flip-x", "horaire:miroir-x", "##\n#.\n#.\n"),
        ("flip-x:cw", "miroir-x:horaire", ".#\n.#\n##\n"),
    ] {
        for steps in [english, french] {
            assert_eq!(
                desk.stdout(&format!("run --insert hook.txt@0,0:{steps} --to ascii")),
                expected,
                "{steps}"
            );
        }
    }
}

#[test]
fn the_corner_of_the_result_goes_to_the_place() {
    let report = Desk::new().json("run --insert blinker@-7,5:+1e30:cw:+2");
    assert_eq!(report["bounds"], json!({"x": -7, "y": 5, "width": 1, "height": 3}));
    assert_eq!(report["generation"], 0);
}

#[test]
fn a_pattern_advances_alone_on_the_plane_in_the_rule_of_the_world() {
    let desk = Desk::new().with("seeds.rle", "x = 0, y = 0, rule = B2/S\n!");
    let population = |world: &str| desk.json(&format!("run {world}"))["population"].clone();
    assert_eq!(population("--insert block@0,0:+1"), 4);
    assert_eq!(population("--insert block@0,0:+1 --rule B2/S"), 8);
    assert_eq!(population("seeds.rle --insert block@0,0:+1"), 8);
    assert_eq!(population("--insert diehard@0,0:+130"), 0);
    assert_eq!(population("--size 3x3 --topology bounded --engine dense --insert glider@0,0:+400"), 5);
}

#[test]
fn advancing_keeps_within_the_memory_limit() {
    let desk = Desk::new();
    desk.stdout("run --seed 1 --size 100x100 --topology plane --rule B34/S34 -o chaos.rle");
    let said = desk.error("run --insert chaos.rle@0,0:+1e9 --memory 1M");
    assert!(said.contains("1.0 MiB") && said.contains("--memory"), "{said}");
}

#[test]
fn a_bad_step_is_named_beside_the_good_ones() {
    let desk = Desk::new();
    for step in ["spin", "", "+", "+-1", "+1.5", "4"] {
        let said = desk.error(&format!("run --insert glider@0,0:cw:{step}"));
        assert!(said.contains(&format!("\"{step}\" is not a step")), "{said}");
        assert!(said.contains("flip-x, flip-y, cw, ccw, half, or +N"), "{said}");
    }
    let said = desk.error("run --insert glider@0,0:vrille --lang fr");
    assert!(said.contains("« vrille »") && said.contains("demi-tour"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_path_may_hold_the_separators() {
    let desk = Desk::new().with("a@1,2:cw.txt", HOOK);
    assert_eq!(desk.stdout("run --insert a@1,2:cw.txt@0,0 --to ascii"), HOOK);
    assert_eq!(desk.stdout("run --insert a@1,2:cw.txt@0,0:half --to ascii"), "..#\n###\n");
}
