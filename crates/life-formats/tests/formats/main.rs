//! The readers and writers, from outside.

mod bad_input;
mod dialects;
mod encodings;
mod golly;
mod mcell;
mod printouts;
mod round_trip;
mod rule_files;
#[cfg(unix)]
mod saving;
mod spellings;
mod states;
mod zips;

use life_core::{Lang, Pattern, State, StatePattern};
use life_formats::Document;
use proptest::test_runner::{Config, RngSeed};

/// A rule in which state 1 becomes 2, and 2 becomes 0.
const SPARK: &str = include_str!("Spark.rule");
const SPARKS: &str = "x = 3, y = 1, rule = Spark\nA.B!\n";

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// These states, from 0,0 rightwards.
fn row(states: &[State]) -> StatePattern {
    StatePattern::from_cells((0..).zip(states).map(|(x, &state)| (x, 0, state)))
}

fn warnings(document: &Document) -> String {
    document.warnings.iter().map(|warning| warning.get(Lang::En)).collect()
}

fn glider() -> Pattern {
    Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Document {
    let text = String::from_utf8_lossy(bytes.as_ref());
    Document::parse(bytes.as_ref()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Document::parse(bytes.as_ref()).unwrap_err().to_string()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packed, bytes).unwrap();
    packed.finish().unwrap()
}
