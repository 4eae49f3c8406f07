//! The labels that the viewers show, on the library's patterns.

use life_core::analysis::{Sighting, objects, objects_now};
use life_core::{Life, Pattern, Rect, Topology, Watch};
use life_formats::Document;

type Cell = (i64, i64);

const GLIDER: &str = "xq4_153";
const EATER: &str = "xs7_178c";
const BLOCK: &str = "xs4_33";
const BLOCK_ON_TABLE: &str = "xs10_32qr";

fn builtin(name: &str) -> Pattern {
    Document::parse(life_patterns::find(name).unwrap().rle().as_bytes()).unwrap().pattern.at_origin()
}

fn after(pattern: &Pattern, generations: u128) -> Pattern {
    let mut life = Life::plane(pattern);
    life.advance(generations).unwrap();
    life.pattern()
}

/// The labels, which must hold all those of the objects that are left alone.
fn labels(life: &Life) -> Vec<Sighting> {
    let labels = objects_now(life, &Watch::new()).unwrap();
    assert!(labels.starts_with(&objects(life, &Watch::new()).unwrap()));
    labels
}

fn codes(life: &Life) -> Vec<String> {
    let mut codes: Vec<String> = labels(life).into_iter().map(|label| label.apgcode).collect();
    codes.sort();
    codes
}

fn bounds_of(code: &str, labels: &[Sighting]) -> Vec<Rect> {
    labels.iter().filter(|label| label.apgcode == code).map(|label| label.bounds.clone()).collect()
}

/// The sets of cells that share no neighbour with the others.
fn islands(world: &Pattern) -> Vec<Pattern> {
    let mut islands: Vec<Vec<Cell>> = Vec::new();
    for (x, y) in world.cells().unwrap() {
        let is_near = |cell: &Cell| cell.0.abs_diff(x) <= 2 && cell.1.abs_diff(y) <= 2;
        let (near, far): (Vec<_>, _) = islands.into_iter().partition(|island| island.iter().any(is_near));
        islands = far;
        islands.push([near.concat(), vec![(x, y)]].concat());
    }
    islands.into_iter().map(Pattern::from_cells).collect()
}

fn is_glider(cells: &Pattern) -> bool {
    let later = after(cells, 4);
    cells.population() == 5u32.into() && later != *cells && later.at_origin() == cells.at_origin()
}

/// Every free glider has its label, and what any part's label holds goes on as it would alone.
fn check_gun(world: &Pattern, generation: u128) -> Vec<Sighting> {
    let labels = labels(&Life::plane(world));
    let gliders: Vec<Pattern> = islands(world).into_iter().filter(is_glider).collect();
    assert!(!gliders.is_empty(), "{generation}");
    for glider in gliders {
        assert!(bounds_of(GLIDER, &labels).contains(&glider.bounds().unwrap()), "{generation}");
    }
    for label in labels.iter().filter(|label| !label.apgcode.starts_with("xp30_")) {
        let object = world.cropped(&label.bounds);
        let each_alone = after(&object, 1).union(&after(&world.difference(&object), 1));
        assert_eq!(after(world, 1), each_alone, "{generation}: {label:?}");
        assert!([GLIDER, EATER, BLOCK].contains(&label.apgcode.as_str()), "{generation}: {label:?}");
    }
    labels
}

#[test]
fn the_gliders_of_a_gun_are_labelled_in_every_phase() {
    for generation in 90..120 {
        check_gun(&after(&builtin("gun"), generation), generation);
    }
}

#[test]
fn an_eater_is_labelled_between_its_meals() {
    // Before the first glider arrives, then in a stream that is long, and in one that is short.
    for (distance, first) in [(50, 90), (50, 300), (22, 300)] {
        let eater = builtin("eater").translated(distance + 13, distance);
        let start = builtin("gun").union(&eater);
        assert!(after(&start, 300) == after(&start, 330), "the eater is not in the stream");
        let mut rests = 0;
        for generation in first..first + 30 {
            let world = after(&start, generation);
            let labels = check_gun(&world, generation);
            if islands(&world).contains(&eater) {
                assert_eq!(bounds_of(EATER, &labels), [eater.bounds().unwrap()], "{generation}");
                rests += 1;
            }
        }
        assert!(rests >= 15, "{rests}");
    }
}

/// The objects of the library that hang together, and a block on a table.
fn whole_objects() -> Vec<(&'static str, Pattern, u128)> {
    let known =
        life_patterns::all().iter().filter(|entry| entry.id() != "traffic-light").filter_map(|entry| {
            Some((entry.fact("apgcode")?, builtin(entry.id()), entry.fact("period")?.parse().ok()?))
        });
    known.chain([(BLOCK_ON_TABLE, Pattern::from_apgcode(BLOCK_ON_TABLE).unwrap(), 1)]).collect()
}

#[test]
fn an_object_has_one_label_in_every_phase() {
    for (code, object, period) in whole_objects() {
        for phase in 0..period {
            assert_eq!(codes(&Life::plane(&after(&object, phase))), [code], "phase {phase}");
        }
    }
}

#[test]
fn an_object_that_is_about_to_be_hit_keeps_its_one_label() {
    for (code, object, period) in whole_objects() {
        for phase in 0..period {
            let object = after(&object, phase);
            let (x, y) = object.cells().unwrap().into_iter().min_by_key(|(x, y)| x + y).unwrap();
            let world = object.union(&builtin("glider").translated(x - 6, y - 6));
            let mut expected = [code, GLIDER];
            expected.sort();
            assert_eq!(codes(&Life::plane(&world)), expected, "phase {phase}");
        }
    }
}

#[test]
fn junk_and_what_touches_it_have_no_label() {
    let junk = builtin("r-pentomino");
    let with_block_at = |x: i64| codes(&Life::plane(&junk.union(&builtin("block").translated(x, 0))));
    assert!(with_block_at(4).is_empty());
    assert_eq!(with_block_at(5), [BLOCK]);
    // Three cells in a row are a blinker, but not in a pulsar that is being hit.
    let hit = builtin("pulsar").union(&junk.translated(-3, 0));
    assert!(codes(&Life::plane(&hit)).is_empty());
}

#[test]
fn close_neighbours_that_are_about_to_be_hit_are_labelled_apart() {
    let blocks = builtin("block").union(&builtin("block").translated(3, 0));
    let beside = |other: Pattern| codes(&Life::plane(&blocks.union(&other)));
    assert_eq!(beside(builtin("glider").translated(-6, -6)), [GLIDER, BLOCK, BLOCK]);
    assert_eq!(beside(Pattern::from_cells([(-1, -1)])), [BLOCK]);
}

#[test]
fn a_collision_is_labelled_wherever_the_edges_of_a_torus_cut_it() {
    let scene = builtin("glider").union(&builtin("pulsar").translated(7, 7));
    let expected = codes(&Life::plane(&scene));
    assert_eq!(expected.len(), 2);
    for shift in 0..40 {
        let mut life = Life::with_topology(Topology::torus(40, 40).unwrap()).unwrap();
        life.insert(&scene, shift, shift).unwrap();
        assert_eq!(codes(&life), expected, "{shift}");
    }
}
