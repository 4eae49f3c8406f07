//! What Golly's files hold besides a plain pattern is read as Golly reads it, or refused.

use life_core::Pattern;
use life_formats::{Document, Format, ReadOptions};

use crate::{glider, gzip, read, refusal, warnings};

const BODY: &str = "bo$2bo$3o!\n";

#[test]
fn a_script_is_not_the_cells_that_it_quotes() {
    for script in [
        "-- A wick.\nlocal g = golly()\nlocal part = g.parse([[\n2o$obo$b2o!\n]])\n",
        "--[[\nx = 3, y = 3\nbo$2bo$3o!\n]]\nputcells(cells)\n",
        "return [[\nx = 3, y = 3\nbo$2bo$3o!\n]]\n",
        "cells = [[\nx = 3, y = 3\nbo$2bo$3o!\n]]\n",
        "# A gun.\nfrom glife import *\ngun = pattern(\"\"\"\nbo$2bo$\n3o!\n\"\"\")\n",
        "\"\"\"\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n\"\"\"\n",
        "rle = 'bo$2bo$\\\n3o!'\n",
        "#!/usr/bin/env python3\nprint(text)\n.#.\n..#\n###\n",
        "def step(grid):\n    return grid\n\ngrid = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]\n",
        "use strict;\nmy $rle = <<END;\nbo$2bo$3o!\nEND\n",
    ] {
        assert!(refusal(script).contains("script"), "{script}");
    }
    let mut options = ReadOptions::default();
    options.format = Some(Format::Rle);
    let script = format!("import golly\nrle = '''\nx = 3, y = 3\n{BODY}'''\n");
    assert_eq!(Document::parse_with(script.as_bytes(), &options).unwrap().pattern, glider());
}

#[test]
fn a_pattern_may_come_with_words_about_code() {
    for text in [
        format!("x = 3, y = 3\n{BODY}Made with:\nlocal g = golly()\n"),
        format!("#C import golly as g\nx = 3, y = 3\n{BODY}"),
        format!("Found by a script (see below), for instance in this soup:\nx = 3, y = 3\n{BODY}"),
        "import numpy as np\ngrid = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])\n".into(),
    ] {
        assert_eq!(read(&text).pattern, glider(), "{text}");
    }
}

#[test]
fn the_rule_is_the_one_that_golly_takes() {
    for (start, rule, warning) in [
        ("#r B36S23", "B36/S23", ""),
        ("#rB36/S23", "B36/S23", ""),
        ("#r HighLife\nx = 3, y = 3", "B36/S23", ""),
        ("#r -22 -57\n#R 5,3\n#rules are in the wiki", "B3/S23", ""),
        ("x = 3, y = 3\n#r 23/36", "B36/S23", ""),
        ("x = 3, y = 3, rule = B3/S23\n#r 23/36", "B3/S23", "B36/S23 is ignored"),
        ("#r 23/36\n#r 23/3", "B36/S23", "B3/S23 is ignored"),
        ("#r 23/36\nx = 3, y = 3, rule = B3/S23", "B3/S23", "B36/S23 is ignored"),
        ("x = 3, y = 3, rule = B3/S23 4", "B3/S23", "\"4\" is ignored"),
        ("x = 3, y = 3, rule = B3S23\t4", "B3/S23", "\"4\" is ignored"),
        ("x = 3, y = 3, rule = WireWorld of mine", "WireWorld", "\"of mine\" is ignored"),
        ("#r 23/3 6", "B3/S23", "\"6\" is ignored"),
        ("x = 3, y = 3, rule = B36/S23, from the wiki", "B36/S23", "ignored"),
        ("x = 3, y = 3, rule = B2-a2-e/S", "B2-ae/S", ""),
        ("x = 3, y = 3, rule = B36 / S23", "B36/S23", ""),
        ("x = 3, y = 3, rule = B36 S23", "B36/S23", ""),
        ("x = 3, y = 3, rule = 34 Life", "B34/S34", ""),
        ("x = 3, y = 3, rule = Life without death", "B3/S012345678", ""),
    ] {
        let document = read(format!("{start}\n{BODY}"));
        assert_eq!((document.rule.to_string().as_str(), &document.pattern), (rule, &glider()), "{start}");
        let said = warnings(&document);
        assert!(said.contains(warning) && said.is_empty() == warning.is_empty(), "{start}: {said}");
    }
    assert!(refusal(format!("#r Unheard\n{BODY}")).contains("Unheard.rule"));
}

#[test]
fn a_grid_ends_at_a_space_too() {
    for field in ["B3/S23:T30,20 4", "B3/S23 : T30, 20", "Life:T 30,20"] {
        let document = read(format!("x = 3, y = 3, rule = {field}\n{BODY}"));
        assert_eq!(document.topology.size(), Some((30, 20)), "{field}");
    }
    assert!(refusal(format!("x = 3, y = 3, rule = B3/S23:T3000000000,5\n{BODY}")).contains("2000000000"));
}

#[test]
fn dblife_has_counts() {
    assert_eq!(read("!Name: Glider\n.O\n2.O\n3O\n").pattern, glider());
    let wide = read("! two rows\n10.2O\n\n!more\nO12.\n");
    assert_eq!(wide.pattern, Pattern::from_cells([(10, 0), (11, 0), (0, 2)]));
    let moved = read("!\n5k10h@\n2O\n");
    assert_eq!(moved.pattern, Pattern::from_cells([(0, 1), (1, 1)]));
    assert!(warnings(&moved).contains("commands"));
    for (text, place) in [("!\n2O\n3*\n", "line 3, column 2"), ("!\n2O\n99999999999999999999O\n", "line 3")] {
        assert!(refusal(text).contains(place), "{text}");
    }
}

#[test]
fn a_timeline_gives_one_world_at_its_own_generation() {
    let timeline = |generation: u32, end: &str| {
        let frames = "*$\n4 0 0 0 1\n#FRAME 0 2\n**$\n4 0 0 0 3\n#FRAME 1 4";
        format!("[M2]\n#G {generation}\n#FRAMES 3 10 2^3\n{frames}\n{end}")
    };
    for (text, generation, population) in [
        (timeline(10, "#FRAME 2 0\n"), 10u32, 1u32),
        (timeline(18, "#FRAME 2 0\n"), 18, 2),
        (timeline(26, "#FRAME 2 0\n"), 26, 0),
        (timeline(29, "#FRAME 2 4\n"), 26, 2),
        (timeline(29, "#FRAME 2 0\n***$\n4 0 0 0 5\n"), 29, 3),
    ] {
        let document = read(&text);
        assert_eq!(
            (&document.generation, document.pattern.population()),
            (&generation.into(), population.into())
        );
        assert!(warnings(&document).contains("timeline") && document.comments.is_empty(), "{text}");
    }
    assert!(refusal(timeline(10, "")).contains("cut short"));
    assert!(refusal(timeline(26, "#FRAME 2 9\n")).contains("node 9"));
}

#[test]
fn gzip_may_be_padded_and_packed_twice_but_no_more() {
    let packed = gzip(BODY.as_bytes());
    let in_two_members = [gzip(b"bo$2b"), gzip(b"o$3o!"), vec![0, 0, b'\n']].concat();
    for bytes in [[packed.clone(), vec![0; 512]].concat(), in_two_members, gzip(&packed)] {
        assert_eq!(read(bytes).pattern, glider());
    }
    assert!(refusal([packed.clone(), vec![0, 0, 7]].concat()).contains("damaged"));
    assert!(refusal(gzip(&gzip(&packed))).contains("limit of 2"));
}
