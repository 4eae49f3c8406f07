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

#[cfg(unix)]
#[test]
fn a_right_program_passes_however_it_prints() {
    for filter in [
        "sed '1s/^/Entrez la grille : /'",
        "sed '1s/^/\x1b[2J\x1b[H/; s/#/\x1b[32m#\x1b[0m/g'",
        "sed '1i Generation: 1'",
        "tr '#.' 'X-'",
        "tr '#.' 'X_' | sed 's/./|&/g; s/$/|/'",
        "tr '#.' 'X ' | sed 's/./& /g'",
        "tr . ' ' | sed 's/ *$//'",
        "sed 's/[.]/  /g; s/#/██/g'",
        "sed 's/[.]/\t/g; s/#/1\t/g; s/\t$//'",
    ] {
        let desk =
            Desk::new().with("mine.sh", &format!("life run - --topology torus -g 1 --to ascii | {filter}"));
        let output = desk.shell("life check -- sh mine.sh");
        assert!(output.status.success(), "{filter}: {}", crate::text(&output.stdout));
    }
}

#[test]
fn explain_looks_across_the_edges() {
    let report = Desk::new()
        .with("g.txt", "....#\n....#\n.....\n....#\n")
        .json("explain g.txt --topology torus --at 0,0");
    assert_eq!(report, json!({"alive": false, "neighbours": 3, "next": true}));
}

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_gets_a_verdict() {
    for (program, verdict) in [
        ("false", "crash"),
        ("sleep 60", "timeout"),
        ("yes", "flood"),
        ("echo bonjour", "unreadable"),
        ("cat", "wrong"),
    ] {
        let output = Desk::new().shell(&format!("life check --json --timeout 2s -- {program}"));
        assert_eq!((output.status.code(), &crate::json(&output)["verdict"]), (Some(1), &json!(verdict)));
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn each_classic_mistake_in_a_program_is_named() {
    let right = include_str!("../../../../docs/examples/my_life.py");
    for (from, to, diagnosis) in [
        ("", "", None),
        (" if (dx, dy) != (0, 0)", "", Some("counts-itself")),
        ("in around)", "in around if 0 <= x + dx < width and 0 <= y + dy < height)", Some("wrong-edges")),
        ("count == 3 or", "count >= 3 or", Some("wrong-rule")),
        (
            "return count == 3 or (count == 2 and grid[y][x])",
            "grid[y][x] = count == 3 or (count == 2 and grid[y][x]); return grid[y][x]",
            Some("in-place-update"),
        ),
        (
            "in range(height):\n    print(\"\".join(\"#\" if lives(x, y) else \".\" for x in range(width",
            "in range(width):\n    print(\"\".join(\"#\" if lives(y, x) else \".\" for x in range(height",
            Some("swapped-axes"),
        ),
    ] {
        let desk = Desk::new().with("mine.py", &right.replacen(from, to, 1));
        let report = crate::json(&desk.shell("life check --json -- python3 mine.py"));
        assert_eq!(
            (&report["correct"], &report["diagnosis"]),
            (&json!(diagnosis.is_none()), &json!(diagnosis))
        );
    }
}
