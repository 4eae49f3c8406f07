//! What is written is read again the same.

use life_core::{BigInt, BigUint, Life, Pattern, Topology};
use life_formats::{Document, Format, ReadOptions};
use proptest::prelude::*;

use crate::{read, seeded};

const WHOLE_WORLD: [Format; 4] = [Format::Rle, Format::Cells, Format::Macrocell, Format::Life105];
const RULES: [&str; 5] = ["B3/S23", "B36/S23", "B2/S", "B2-a/S12", "B/S012345678"];
const GRIDS: [&str; 12] =
    ["", "T1,1", "T7,4", "P5,9", "P100,3", "T0,6", "P9,0", "T8+3,5", "K6*,7", "K6,8*+1", "C5,6", "S7"];

fn cells() -> impl Strategy<Value = Vec<(i64, i64)>> {
    prop_oneof![
        prop::collection::vec((0..4i64, 0..4i64), 0..12),
        prop::collection::vec((-90..90i64, -40..40i64), 0..200)
    ]
}

fn document() -> impl Strategy<Value = Document> {
    let words = "[A-Za-zé][a-z0-9é ,.$!#]{0,20}[a-z]";
    let notes = (prop::option::of(words), prop::option::of(words), prop::collection::vec(words, 0..3));
    let generation = prop_oneof![Just(0), any::<u128>()];
    (cells(), prop::sample::select(&RULES[..]), prop::sample::select(&GRIDS[..]), generation, notes).prop_map(
        |(cells, rule, grid, generation, notes)| {
            let topology: Topology = grid.parse().unwrap();
            let fold = |at: i64, side: Option<u32>| side.map_or(at, |side| at.rem_euclid(side.into()));
            let inside = cells.iter().map(|&(x, y)| (fold(x, topology.width()), fold(y, topology.height())));
            let mut document = Document::from(Pattern::from_cells(inside));
            document.rule = rule.parse().unwrap();
            document.topology = topology;
            document.generation = generation.into();
            (document.name, document.author, document.comments) = notes;
            document
        },
    )
}

fn read_as(text: &str, format: Format) -> Document {
    let mut options = ReadOptions::default();
    options.format = Some(format);
    Document::parse_with(text.as_bytes(), &options).unwrap_or_else(|error| panic!("{text}: {error}"))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn world_formats_keep_everything(document in document()) {
        for format in WHOLE_WORLD {
            let text = document.to_text(format).unwrap();
            let mut again = read(&text);
            again.frame = None;
            prop_assert_eq!(&again, &document, "{}", text);
        }
    }

    #[test]
    fn coordinate_formats_keep_the_position(cells in cells()) {
        let document = Document::from(Pattern::from_cells(cells));
        for format in [Format::Life106, Format::Coords] {
            prop_assert_eq!(&read_as(&document.to_text(format).unwrap(), format).pattern, &document.pattern);
        }
    }

    #[test]
    fn drawn_formats_keep_the_shape_or_ask(cells in cells().prop_filter("empty", |cells| !cells.is_empty())) {
        let document = Document::from(Pattern::from_cells(cells));
        for format in [Format::Ascii, Format::Table, Format::Csv, Format::Coords, Format::Python, Format::Pbm] {
            let text = document.to_text(format).unwrap();
            prop_assert_eq!(read_as(&text, format).pattern.at_origin(), document.pattern.at_origin());
            match Document::parse(text.as_bytes()) {
                Ok(found) => prop_assert_eq!(found.pattern.at_origin(), document.pattern.at_origin(), "{}", text),
                Err(error) => prop_assert!(error.to_string().contains("--from"), "{}: {}", text, error),
            }
        }
    }

    #[test]
    fn apgcodes_keep_a_still_life(blocks in prop::collection::vec((0..25i64, 0..25i64), 1..8)) {
        let cells = blocks.iter().flat_map(|&(x, y)| (0..4).map(move |i| (4 * x + i % 2, 4 * y + i / 2)));
        let document = Document::from(Pattern::from_cells(cells));
        let code = document.to_text(Format::Apgcode).unwrap();
        let again = read(&code);
        prop_assert_eq!(again.pattern.population(), document.pattern.population());
        prop_assert_eq!(again.to_text(Format::Apgcode).unwrap(), code);
    }
}

#[test]
fn a_world_larger_than_the_writers_buffers_loads_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut life = Life::new(4000, 3000).unwrap();
    life.init_random_seeded(0.05, 3).unwrap();
    for name in ["a.rle.gz", "a.cells", "a.mc", "a.lif"] {
        life_formats::dump(&life, folder.path().join(name)).unwrap();
        assert!(life_formats::load(folder.path().join(name)).unwrap() == life, "{name}");
    }
}

#[test]
fn a_comment_is_not_taken_for_the_generation() {
    let document = read("#C Generation: 12\nx = 1, y = 1\no!");
    for format in WHOLE_WORLD {
        let again = read(document.to_text(format).unwrap());
        assert_eq!((again.generation, again.comments[0].trim()), (BigUint::ZERO, "Generation: 12"));
    }
}

#[test]
fn the_shortest_lists_load_again() {
    let folder = tempfile::tempdir().unwrap();
    for cells in [vec![], vec![(1, 0)]] {
        let life = Life::plane(&Pattern::from_cells(cells));
        let path = folder.path().join("a.coords");
        life_formats::dump(&life, &path).unwrap();
        assert_eq!(life_formats::load(&path).unwrap(), life);
    }
}

#[test]
fn positions_and_generations_pass_128_bits() {
    let far: BigInt = BigInt::from(10).pow(50);
    let mut document = Document::from(crate::glider().translated(far.clone(), -far));
    document.generation = BigUint::from(7u32).pow(80);
    for format in WHOLE_WORLD {
        let again = read(document.to_text(format).unwrap());
        assert_eq!(
            (&again.pattern, &again.generation),
            (&document.pattern, &document.generation),
            "{format:?}"
        );
    }
}

#[test]
fn a_dumped_world_loads_again_and_a_lossy_dump_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let mut life = Life::with_topology(Topology::bounded(67, 5).unwrap()).unwrap();
    life.init_random_seeded(0.4, 3).unwrap();
    life.advance(9).unwrap();
    for name in ["a.rle", "a.cells", "a.mc", "a.lif", "a.rle.gz", "A.MC.GZ"] {
        let path = folder.path().join(name);
        life_formats::dump(&life, &path).unwrap();
        assert_eq!(life_formats::load(&path).unwrap(), life, "{name}");
    }
    assert!(life_formats::dump(&life, folder.path().join("a.txt")).unwrap_err().to_string().contains("grid"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 6);
}

/// Files as the first release writes them. They must open the same in every later one.
#[test]
fn saved_files_keep_opening() {
    let mut world = Life::with_topology("T5,4".parse().unwrap()).unwrap();
    world.set_rule("B36/S23".parse().unwrap());
    world.set_generation(7u32);
    world.insert(&crate::glider(), 1, 1).unwrap();
    for saved in [
        include_str!("saved/0.1.rle"),
        include_str!("saved/0.1.cells"),
        include_str!("saved/0.1.mc"),
        include_str!("saved/0.1.lif"),
    ] {
        let document = read(saved);
        assert_eq!(document.to_life().unwrap(), world, "{saved}");
        assert_eq!(document.name.as_deref(), Some("Glider"));
    }
}

#[test]
fn saved_drawings_keep_opening() {
    for saved in [include_str!("saved/0.2.py"), include_str!("saved/0.2.pbm")] {
        let document = read(saved);
        assert_eq!(document.pattern, crate::glider().translated(1, 1), "{saved}");
        assert_eq!(document.frame, Some(life_core::Rect::new(0, 0, 5, 4)));
    }
}
