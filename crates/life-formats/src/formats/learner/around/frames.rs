//! A printout of several generations, one after the other.

use life_core::{BigUint, text};

use crate::reading::Reading;
use crate::syntax::{self, after, from_part};

pub(crate) struct Frame<'a> {
    pub(crate) text: &'a str,
    /// As its heading gives it.
    pub(crate) population: Option<u64>,
}

/// Of our own frames, each under `generation G, population P`, the last. Other text is one frame.
pub(crate) fn last<'a>(text: &'a str, reading: &mut Reading<'_>) -> Frame<'a> {
    let mut count = 0;
    let mut frame = Frame { text, population: None };
    for line in text.lines() {
        if let Some((generation, population)) = heading(line) {
            count += 1;
            let below = &from_part(text, line)[line.len()..];
            frame = Frame { text: below.strip_prefix('\n').unwrap_or(below), population };
            reading.document.generation = generation;
        }
    }
    if count > 1 {
        reading.document.warnings.push(text!(
            "the file has {count} frames; the last one is read",
            "le fichier contient {count} images ; la dernière est lue"
        ));
    }
    frame
}

fn heading(line: &str) -> Option<(BigUint, Option<u64>)> {
    let line = line.trim_start();
    let rest = after("generation ", line).or_else(|| after("génération ", line))?;
    let (generation, population) = rest.split_once(',')?;
    let population = after("population ", population.trim_start())?;
    Some((syntax::generation(generation).ok()?, population.trim().parse().ok()))
}
