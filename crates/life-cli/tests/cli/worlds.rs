//! Starting, running and saving worlds.

use serde_json::json;

use crate::{Desk, text};

#[test]
fn a_pipe_gets_plain_frames() {
    let frames = Desk::new().stdout("blinker --size 5x5 --steps 1 --style table");
    let [none, three, one] = ["| | | | | |\n", "| |X|X|X| |\n", "| | |X| | |\n"];
    let expected = [
        ["generation 0, population 3\n", none, none, three, none, none, "\n"],
        ["generation 1, population 3\n", none, one, one, one, none, "\n"],
    ];
    assert_eq!(frames, expected.concat().concat());
}

#[test]
fn the_seed_that_is_shown_repeats_the_soup() {
    let desk = Desk::new();
    let first = desk.command("--random 0.5").output().unwrap();
    let seed = text(&first.stderr).split_whitespace().last().unwrap().to_owned();
    assert_eq!(text(&first.stdout).lines().count(), 101 * 52);
    assert_eq!(desk.stdout(&format!("--random 0.5 --seed {seed}")), text(&first.stdout));
}

#[test]
fn a_long_jump_is_exact_and_goes_on_from_its_file() {
    let desk = Desk::new();
    let population = |arguments| desk.json(arguments)["population"].to_string().parse::<u128>().unwrap();
    // The gun adds five cells every 30 generations.
    let expected = population("run gun.rle -g 40") + (10u128.pow(30) - 40) / 6;
    assert_eq!(population("run gun.rle -g 1e30"), expected);
    desk.stdout("run gun -g 5e29 -o half.mc.gz");
    assert_eq!(population("run half.mc.gz -g 5e29"), expected);
    assert!(desk.error("convert half.mc.gz half.rle").contains("mc"));
}

#[test]
fn inserts_wrap_on_a_torus_and_are_refused_past_dead_edges() {
    let desk = Desk::new();
    assert_eq!(desk.stdout("run --size 4x3 --insert block@3,2 --to ascii"), "#..#\n....\n#..#\n");
    assert!(desk.error("run --size 4x3 --topology bounded --insert block@3,2").contains("4x3"));
    let said = desk.error("run gun --size 10x10");
    assert!(said.contains("36x9") && said.contains("10x10"), "{said}");
}

#[test]
fn the_report_and_the_table_of_populations() {
    let desk = Desk::new();
    let expected = json!({
        "generation": 2, "population": 4, "bounds": {"x": 1, "y": 1, "width": 2, "height": 2}, "rule": "B36/S23",
        "topology": "torus", "size": {"width": 4, "height": 4}, "engine": "dense", "seed": null,
        "states": {"1": 4}, "variant": null,
    });
    assert_eq!(desk.json("run block --size 4x4 --rule highlife -g 2"), expected);
    assert_eq!(desk.stdout("run r-pentomino -g 2 --csv -"), "generation,population\n0,5\n1,6\n2,7\n");
}

#[test]
fn french_comes_from_the_locale_or_the_option() {
    let desk = Desk::new();
    let by_locale = desk.command("info grenouille").env("LC_ALL", "fr_FR.UTF-8").output().unwrap();
    assert!(text(&by_locale.stdout).contains("période 2"));
    assert!(desk.error("run planuer --lang fr").contains("Vouliez-vous dire : planeur"));
    assert!(desk.stdout("patterns ruche --lang fr").contains("beehive"));
}
