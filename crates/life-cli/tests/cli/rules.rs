//! Rules with more than two states, through every command.

use std::io::Cursor;

use serde_json::json;

use crate::{Desk, error, text};

const SPARK: &str = include_str!("../../../life-formats/tests/formats/Spark.rule");
const SPARKS: &str = "x = 3, y = 1, rule = Spark\nA.B!\n";
const MARKED: &str = "x = 5, y = 1, rule = LifeHistory\nABCDE!\n";

fn pixels(png: Vec<u8>) -> Vec<[u8; 3]> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

#[test]
fn run_reports_states_and_variant_in_every_rule() {
    let desk = Desk::new().with("marked.rle", MARKED);
    for (world, expected) in [
        ("glider", json!(["B3/S23", null, 5, {"1": 5}])),
        ("marked.rle", json!(["B3/S23", "History", 3, {"1": 1, "2": 1, "3": 1, "4": 1, "5": 1}])),
        ("blinker --rule LifeHistory -g 1", json!(["B3/S23", "History", 3, {"1": 3, "2": 2}])),
        ("blinker --rule 23/3/3 -g 1", json!(["23/3/3", null, 5, {"1": 3, "2": 2}])),
        ("--random 1 --size 4x4 --rule /2/5 -g 2", json!(["/2/5", null, 16, {"3": 16}])),
    ] {
        let report = desk.json(&format!("run {world}"));
        assert_eq!(
            json!(["rule", "variant", "population", "states"].map(|key| &report[key])),
            expected,
            "{world}"
        );
    }
}

#[test]
fn a_rule_file_is_found_by_option_by_variable_and_in_a_saved_pattern() {
    let desk = Desk::new().with("rules/Spark.rule", SPARK).with("a.rle", SPARKS);
    let said = error(&desk.command("run a.rle").env("LIFE_RULES", "elsewhere").output().unwrap());
    assert!(
        ["Spark.rule", "the current folder", "elsewhere"].iter().all(|part| said.contains(part)),
        "{said}"
    );
    assert!(desk.error("run a.rle --rules absent").contains("not a folder"));
    assert!(desk.command("run a.rle").env("LIFE_RULES", "rules").output().unwrap().status.success());
    assert_eq!(desk.json("run block --rule Spark --rules rules -g 1")["states"], json!({"2": 4}));
    for saved in ["b.rle", "b.mc"] {
        desk.stdout(&format!("convert a.rle {saved} --rules rules"));
        assert_eq!(desk.json(&format!("run {saved} --rule Spark:T9,9 -g 1"))["states"], json!({"2": 1}));
    }
    let warned = desk.command("convert b.rle b.cells").output().unwrap().stderr;
    assert!(text(&warned).contains("Spark.rule beside") && text(&warned).contains("extra states"));
}

#[test]
fn frames_show_states_but_not_marks() {
    let desk = Desk::new().with("a.rle", "x = 5, y = 1, rule = /2/40\nA.BJpO!").with("marked.rle", MARKED);
    for (arguments, row) in
        [("a.rle", "#.2a+"), ("a.rle --style table", "|X| |2|a|+|"), ("marked.rle", "#.#.#")]
    {
        assert_eq!(desk.stdout(&format!("{arguments} --steps 1")).lines().nth(1), Some(row));
    }
}

#[test]
fn an_inserted_pattern_keeps_its_states_through_its_steps() {
    let desk = Desk::new().with("a.rle", "x = 4, y = 1, rule = WireWorld\nBA2C!");
    let saved = desk.stdout("run --insert a.rle@0,0:+1:flip-x --insert a.rle@0,2 --to rle");
    assert!(saved.starts_with("x = 4, y = 3, rule = WireWorld\nCABC2$BA2C!\n"), "{saved}");
}

#[test]
fn pictures_have_the_rules_colours_unless_others_are_asked_for() {
    let desk = Desk::new().with("Spark.rule", SPARK).with("a.rle", SPARKS);
    let drawn = |options: &str| {
        desk.stdout(&format!("render a.rle --crop 3x1 --cell-size 1 {options} -o a.png"));
        pixels(desk.bytes("a.png"))
    };
    assert_eq!(drawn(""), [[255; 3], [0, 0, 40], [200, 90, 0]]);
    assert_eq!(drawn("--alive 00ff00"), [[0, 255, 0], [0, 0, 40], [200, 90, 0]]);
    assert_eq!(drawn("--dead white"), [[182; 3], [255; 3], [200, 90, 0]]);
    desk.stdout("render a.rle --sheet -o a.svg");
    let sheet = text(&desk.bytes("a.svg"));
    assert!(sheet.contains("#c85a00") && sheet.contains(">2</text>") && sheet.contains("Rule Spark"));
    assert_eq!(
        desk.json("render --random --seed 1 --size 9x9 --rule /2/256 --frames 3 -o a.gif")["frames"],
        3
    );
}

#[test]
fn explain_and_info_work_in_other_rules() {
    let desk = Desk::new().with("a.rle", "x = 4, y = 1, rule = WireWorld\nBA2C!");
    let fate = desk.json("explain a.rle --at 2,0");
    assert_eq!((&fate["state"], &fate["next_state"]), (&json!(3), &json!(1)));
    let found = desk.json("info diodes");
    assert_eq!((&found["kind"], &found["period"]), (&json!("oscillator"), &json!(10)));
}

#[test]
fn check_and_census_take_a_variant_for_its_base_rule_and_refuse_other_states() {
    let desk = Desk::new().with("a.rle", "x = 4, y = 4, rule = LifeHistory\n4B$B2AB$BCEB$4D!");
    assert_eq!(desk.json("census a.rle")["objects"], json!({"xs4_33": 1}));
    assert_eq!(desk.json("check a.rle a.rle")["correct"], true);
    for command in [
        "census diodes",
        "census --soups 2 --rule WireWorld",
        "check diodes diodes",
        "check --rule WireWorld -- cat",
    ] {
        let said = desk.error(command);
        assert!(said.contains("WireWorld"), "{command}: {said}");
    }
}

#[test]
fn marks_never_move_cover_or_crowd_out_live_cells() {
    let desk = Desk::new()
        .with("marked.rle", "x = 9, y = 7, rule = LifeHistory\n9B$9B$4BA4B$3BD.C3B$3B3A3B$9B$8BD!")
        .with("plain.rle", "x = 9, y = 7\n2$4bo$5bo$3b3o!");
    for name in ["marked", "plain"] {
        desk.stdout(&format!("convert {name}.rle {name}.mc"));
    }
    for command in [
        "run FILE.rle --size 5x5 -g 3 --to coords",
        "run FILE.mc --topology bounded -g 30 --to cells",
        "run FILE.rle -g 9 --to life105",
        "run --insert FILE.rle@0,0 --insert FILE.rle@4,0 --to coords",
        "run --insert FILE.rle@0,0 --topology bounded --to ascii",
        "run --random --seed 1 --size 12x12 --insert FILE.rle@3,3:cw --to ascii",
    ] {
        let [marked, plain] = ["marked", "plain"].map(|name| desk.stdout(&command.replace("FILE", name)));
        assert_eq!(marked, plain, "{command}");
    }
    let cropped = desk.command("run marked.rle --size 5x5").output().unwrap();
    assert!(text(&cropped.stderr).contains("dropped: 38"));
    assert!(
        text(&cropped.stdout).contains("rule B3/S23, ") && text(&cropped.stdout).contains("History cells")
    );
}

#[test]
fn what_a_rule_cannot_do_says_what_to_do() {
    let desk = Desk::new().with("Spark.rule", SPARK);
    for (command, advice) in [
        ("run block --rule Absent", "--rules"),
        ("run block --rule ../Spark.rule", "the name alone"),
        ("run block --rule ./Spark", "the name alone"),
        ("run diodes --to apgcode", "two states"),
    ] {
        let said = desk.error(command);
        assert!(said.contains(advice), "{command}: {said}");
    }
}

fn warnings(desk: &Desk, command: &str) -> String {
    let output = desk.command(command).output().unwrap();
    assert!(output.status.success(), "{command}: {output:?}");
    text(&output.stderr)
}

#[test]
fn a_body_with_states_needs_no_header_once_the_rule_is_given() {
    for (rule, body, states) in [
        ("LifeHistory", ".A$2.A$3A!\n", json!({"1": 5})),
        ("LifeHistory", "MY SHIP\n.A2.F\n2B$B!\n", json!({"1": 1, "2": 3, "6": 1})),
        ("WireWorld", "#C A wire.\nBA2C!\n", json!({"1": 1, "2": 1, "3": 2})),
        ("/2/40", "pA.A$2pB!", json!({"1": 1, "25": 1, "26": 2})),
        ("LifeSuper", "WOW!\n.#.\n###\n", json!({"1": 4})),
    ] {
        let desk = Desk::new().with("a", body);
        assert_eq!(desk.json(&format!("run a --rule {rule}"))["states"], states, "{body}");
    }
}

#[test]
fn only_the_rule_option_looks_in_the_current_folder_and_after_the_folders_given() {
    let other = "@RULE Spark\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n";
    let desk =
        Desk::new().with("Spark.rule", SPARK).with("rules/Spark.rule", other).with("far/a.rle", SPARKS);
    let states = |rule: &str| desk.json(&format!("run block -g 1 --rule {rule}"))["states"].clone();
    assert_eq!(states("Spark"), json!({"2": 4}));
    assert_eq!(states("Spark.rule:T8,8"), json!({"2": 4}));
    assert_eq!(states("Spark --rules rules"), json!({"1": 4}));
    assert_eq!(desk.json("run --random --size 8x8 --rule Spark")["rule"], "Spark");
    assert!(desk.error("run far/a.rle").contains("Spark.rule was looked for"));
}

#[test]
fn a_rule_file_that_gives_another_name_gets_a_warning() {
    let desk =
        Desk::new().with("Spark.rule", &SPARK.replace("@RULE Spark", "@RULE Sparky")).with("a.rle", SPARKS);
    for command in
        ["run a.rle", "run a.rle --rule Spark", "run block --rule Spark", "convert block - --rule Spark"]
    {
        let said = warnings(&desk, command);
        assert_eq!(said.matches("Spark.rule says @RULE Sparky").count(), 1, "{command}: {said}");
    }
    assert!(warnings(&desk, "run a.rle --lang fr").contains("Sparky, et non Spark"));
    assert_eq!(warnings(&desk.with("Spark.rule", SPARK), "run a.rle"), "");
}

#[test]
fn explain_draws_marks_and_wide_neighbourhoods() {
    let desk = Desk::new().with("h.rle", "x = 5, y = 3, rule = LifeHistory\n.A2.F$2.A.D$3A.C!");
    for (arguments, rows) in [
        ("h.rle --at 3,1", &["  .  .  6", "  # [.] 4   ->   [#]", "  #  .  3"][..]),
        ("h.rle --at 4,0", &["  .  .  .", "  . [6] .   ->   [6]", "  .  4  ."]),
        (
            "glider --rule R2,C3,M1,S2..4,B3..4,NN --at 1,0",
            &["        .", "     .  .  .", "  .  . [#] .  .   ->   [#]", "     .  .  #", "        #"],
        ),
        (
            "glider --rule R1,C2,S2-3,B3,NW121202121 --at 1,0",
            &["  .  .  .", "  . [#] .   ->   [.]", "  .  .  #"],
        ),
        (
            "glider --rule R1,C2,S2-3,B3,N+ --size 3x3 --topology bounded --at 1,0",
            &["     ~", "  . [#] .   ->   [.]", "     ."],
        ),
    ] {
        let said = desk.stdout(&format!("explain {arguments}"));
        assert_eq!(Vec::from_iter(said.lines().take_while(|line| !line.is_empty())), rows, "{said}");
    }
    let two_from_the_edge = "explain glider --rule R2,C2,S2-3,B3 --size 9x9 --topology bounded --at 1,4";
    assert!(desk.stdout(two_from_the_edge).contains("(~) count as dead"));
}

#[test]
fn counts_are_refused_where_the_rule_does_not_count() {
    let desk = Desk::new().with("Spark.rule", SPARK);
    let command = |rule: &str| format!("render block --rule {rule} --sheet --counts -o a.svg");
    for rule in ["Spark", "Langtons-Ant"] {
        assert!(desk.error(&command(rule)).contains(&format!("{rule} follows a table")));
    }
    for rule in ["WireWorld", "BriansBrain", "LifeHistory", "HighLife", "/2/3", "W22"] {
        desk.stdout(&command(rule));
    }
}

#[test]
fn info_gives_what_remains_and_its_period() {
    let desk = Desk::new().with("a.rle", "3o5$o!");
    assert!(desk.stdout("info a.rle --rule HighLife").contains("left: 1 x xp2_7\nFinal period: 2\n"));
    assert!(desk.stdout("info a.rle --rule HighLife --lang fr").contains("Période finale : 2"));
    assert!(desk.stdout("info a.rle").contains("1 x Blinker\nFinal period: 2\nStarting population: 4\n"));
}

#[test]
fn mcell_files_and_zips_are_not_written_nor_taken_for_another_format() {
    let desk = Desk::new().with("a.mcl", "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L 3A\n");
    for name in ["d.mcl", "d.ZIP"] {
        assert!(desk.error(&format!("convert diodes {name}")).contains("read but not written"));
    }
    for format in ["rle", "life105", "coords"] {
        assert!(desk.error(&format!("run a.mcl --from {format}")).contains("an MCell file"));
    }
    assert_eq!(desk.json("run a.mcl")["population"], 3);
}
