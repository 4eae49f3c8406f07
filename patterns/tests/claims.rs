//! Proves what each pattern's file claims.

use life_core::analysis::{Kind, Limit, identify};
use life_core::{Lang, Life, Rect, Transform, Watch};
use life_formats::Document;
use life_patterns::{Entry, all, find};

fn world(entry: &Entry) -> Life {
    Document::parse(entry.rle().as_bytes()).unwrap().to_life().unwrap()
}

#[test]
fn every_file_is_listed_with_both_languages_and_names_of_its_own() {
    let folders = std::fs::read_dir(env!("CARGO_MANIFEST_DIR"))
        .unwrap()
        .flat_map(|folder| folder.unwrap().path().read_dir());
    let files = folders
        .flatten()
        .filter(|file| file.as_ref().unwrap().path().extension().is_some_and(|it| it == "rle"));
    assert_eq!(files.count(), all().len());
    assert!(all().len() >= 40);
    for entry in all() {
        assert!(entry.rle().contains("#C French name: "), "{}", entry.id());
        assert!(
            entry.description(Lang::Fr).ends_with('.') && entry.description(Lang::En).ends_with('.'),
            "{}",
            entry.id()
        );
        assert!(entry.names().all(|name| find(name) == Some(entry)), "{}", entry.id());
    }
}

#[test]
fn each_pattern_is_what_it_says() {
    for entry in all().iter().filter(|entry| !["puffer", "other rule"].contains(&entry.kind(Lang::En))) {
        let found = identify(&world(entry), Limit::default(), &Watch::new()).unwrap();
        let (kind, id) = (entry.kind(Lang::En), entry.id());
        if kind == "methuselah" {
            assert_eq!(found.lifespan.unwrap().to_string(), entry.fact("lifespan").unwrap(), "{id}");
            continue;
        }
        assert_eq!(found.kind.name().replace('-', " "), kind, "{id}");
        assert_eq!(found.period.unwrap().to_string(), entry.fact("period").unwrap(), "{id}");
        assert_eq!(found.speed().as_deref(), entry.fact("speed"), "{id}");
        assert_eq!(found.apgcode.as_deref(), entry.fact("apgcode"), "{id}");
        assert_eq!(found.emits.join(" "), entry.fact("emits").unwrap_or_default(), "{id}");
    }
}

#[test]
fn each_puffer_moves_with_its_period_and_leaves_a_trail() {
    for entry in all().iter().filter(|entry| entry.kind(Lang::En) == "puffer") {
        let period: i64 = entry.fact("period").unwrap().parse().unwrap();
        let (dx, dy) = entry.fact("moves").unwrap().split_once(',').unwrap();
        let (dx, dy): (i64, i64) = (dx.parse().unwrap(), dy.parse().unwrap());
        let found = identify(&world(entry), Limit::default(), &Watch::new()).unwrap();
        let kind = if entry.id().ends_with("rake") { Kind::Rake } else { Kind::Puffer };
        assert_eq!(
            (found.kind, found.period, found.displacement),
            (kind, Some(period as u64), Some((dx, dy)))
        );
        // The engine with its newest debris, as seen by someone who travels along.
        let front = |time: i64| {
            let mut life = world(entry);
            life.advance(time as u128).unwrap();
            let moved = life.pattern().translated(-dx * time / period, -dy * time / period);
            (moved.cropped(&Rect::new(-500, -500, 1000, 1000)), life.population())
        };
        let (first, later) = (front(10_000), front(10_000 + period));
        assert!(first.0 == later.0 && !first.0.is_empty() && later.1 > first.1, "{}", entry.id());
        assert!(
            (1..period).filter(|part| period % part == 0).all(|part| front(10_000 + part).0 != first.0),
            "{}",
            entry.id()
        );
    }
}

#[test]
fn only_the_top_diode_lets_electrons_pass() {
    let entry = find("diodes").unwrap();
    let mut life = world(entry);
    let mut arrivals = [0, 0];
    for _ in 0..entry.fact("period").unwrap().parse().unwrap() {
        life.evolve().unwrap();
        for (count, row) in arrivals.iter_mut().zip([1, 5]) {
            *count += u32::from(life.state(23, row) == 1);
        }
    }
    assert_eq!((arrivals, life.states()), ([1, 0], world(entry).states()));
}

#[test]
fn the_pinwheel_grows_and_keeps_its_symmetry() {
    let mut life = world(find("brain-pinwheel").unwrap());
    life.advance(100).unwrap();
    let cells = life.states().at_origin();
    assert!(life.population() > 100u32.into());
    assert_eq!(cells.transformed(Transform::Clockwise).at_origin(), cells);
}

#[test]
fn the_ant_ends_on_a_road_that_gains_12_cells_in_104_steps() {
    let mut life = world(find("ant").unwrap());
    life.advance(10_500).unwrap();
    let before = life.population();
    life.advance(10 * 104).unwrap();
    assert_eq!(life.population(), before + 120u32);
}

#[test]
fn each_other_name_is_that_of_an_object_by_its_own_code() {
    let codes: Vec<&str> =
        include_str!("../names.txt").lines().map(|line| line.split_once("; ").unwrap().0).collect();
    let in_entries: Vec<&str> = all().iter().filter_map(|entry| entry.fact("apgcode")).collect();
    assert_eq!(
        std::collections::BTreeSet::from_iter(&in_entries).len(),
        in_entries.len(),
        "an object is there twice"
    );
    for code in &codes {
        assert!(!in_entries.contains(code), "{code}");
        if code.starts_with('x') {
            let life = life_core::Life::plane(&life_core::Pattern::from_apgcode(code).unwrap());
            assert_eq!(
                identify(&life, Limit::default(), &Watch::new()).unwrap().apgcode.as_deref(),
                Some(*code)
            );
        }
    }
    for lang in [Lang::En, Lang::Fr] {
        let names = codes.iter().map(|code| life_patterns::name_of_object(code, lang).unwrap());
        assert_eq!(std::collections::BTreeSet::from_iter(names).len(), codes.len());
    }
}
