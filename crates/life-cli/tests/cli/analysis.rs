//! `info`, `census`, `explain` and `check`.

use serde_json::json;

use crate::Desk;

#[test]
fn info_tells_each_kind() {
    let desk = Desk::new();
    for (world, expected) in [
        ("beehive", json!({"kind": "still-life", "apgcode": "xs6_696"})),
        ("pulsar", json!({"kind": "oscillator", "period": 3})),
        ("glider --size 6x6", json!({"kind": "spaceship", "dx": 1, "dy": 1, "speed": "c/4"})),
        ("glider --rule B3/S23:S20", json!({"kind": "dies"})),
        ("simkin-gun -g 200", json!({"kind": "gun", "period": 120})),
        ("gun", json!({"kind": "gun", "period": 30})),
        ("diehard", json!({"kind": "dies", "lifespan": 130})),
        ("acorn", json!({"kind": "settles", "lifespan": 5206})),
        ("gun -g 1e18 --limit 200", json!({"kind": "unknown", "searched": 200})),
        ("acorn --limit 100", json!({"kind": "unknown"})),
    ] {
        let report = desk.json(&format!("info {world}"));
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&report[key], value, "{world}"));
    }
}

#[test]
fn a_census_counts_neighbours_apart_and_its_seeds_reproduce() {
    let desk = Desk::new().with("t.txt", "###\n.#.\n");
    assert_eq!(desk.json("census t.txt")["objects"], json!({"xp2_7": 4}));
    let search = desk.json("census --soups 20 --seed 1");
    assert!(search["seeds"].as_object().unwrap().len() > 5);
    for (code, seed) in search["seeds"].as_object().unwrap() {
        let soup = desk.json(&format!("census --random --size 16x16 --topology plane --seed {seed}"));
        assert!(soup["objects"][code].as_u64() > Some(0), "{code}");
    }
}

#[test]
fn check_prefers_the_likelier_mistake_and_takes_coordinates_on_the_plane() {
    let desk = Desk::new()
        .with("a.txt", ".....\n.....\n.###.\n.....\n.....\n")
        .with("b", "1,2\n2,2\n3,2")
        .with("c", "2,1\n2,2\n2,3");
    assert_eq!(desk.json("check a.txt a.txt")["diagnosis"], "wrong-generation");
    assert_eq!(desk.json("check b c")["correct"], true);
    assert!(desk.error("check python3 mine.py").contains("-- python3"));
}

#[test]
fn explain_looks_across_the_edges() {
    let report = Desk::new()
        .with("g.txt", "....#\n....#\n.....\n....#\n")
        .json("explain g.txt --topology torus --at 0,0");
    assert_eq!(report, json!({"alive": false, "neighbours": 3, "next": true, "state": 0, "next_state": 1}));
}

#[test]
fn a_world_that_only_looks_settled_is_not() {
    let desk = Desk::new().with("ring.txt", "##...\n");
    assert_eq!(desk.json("info pulsar --insert hwss@4,-9")["lifespan"], 12);
    let ring = desk.json("census ring.txt --rule B3/S0134 --topology torus");
    assert_eq!(ring, json!({"objects": {}, "unidentified": 1}));
}

#[test]
fn far_objects_are_analysed_within_the_memory_limit() {
    let desk = Desk::new();
    let pair = "block --insert block@1000000000000,0 --memory 16M";
    assert_eq!(desk.json(&format!("info {pair}"))["kind"], "still-life");
    assert!(desk.error(&format!("run {pair} --to apgcode")).contains("moderate size"));
    assert_eq!(desk.json("census r-pentomino -g 1e18"), desk.json("census r-pentomino"));
    assert_eq!(desk.json("info r-pentomino -g 1e18")["kind"], "settles");
}

#[test]
fn a_side_over_the_limit_names_it() {
    let desk = Desk::new().with("wide.rle", "x = 0, y = 0\no5000000000bo!");
    for world in ["wide.rle --topology torus", "--size 5000000000x1", "--rule B3/S23:T5000000000,1"] {
        assert!(desk.error(&format!("run {world}")).contains("2000000000"), "{world}");
    }
}

#[test]
fn work_that_outgrows_the_memory_limit_says_so() {
    for command in ["info", "census", "render -o a.gif", "render -o a.png --cell-size 1"] {
        let said = Desk::new().error(&format!("{command} --seed 1 --size 4000x4000 --memory 8M"));
        assert!(said.contains("8.0 MiB") && said.contains("--memory"), "{command}: {said}");
    }
}
