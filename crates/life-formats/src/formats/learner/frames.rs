//! A printout of several generations, one after the other.

use life_core::{BigUint, text};

use crate::reading::Reading;
use crate::syntax::{self, after, before_part, from_part};

/// Of our own frames, each under `generation G, population P`, the rows of the last.
pub(super) fn last_frame<'a>(text: &'a str, reading: &mut Reading<'_>) -> &'a str {
    let mut count = 0;
    let mut rows = text;
    for line in text.lines() {
        if let Some(generation) = generation_in(line) {
            count += 1;
            rows = &from_part(text, line)[line.len()..];
            reading.document.generation = generation;
        }
    }
    if count > 1 {
        reading.document.warnings.push(text!(
            "the file has {count} frames; the last one is read",
            "le fichier contient {count} images ; la dernière est lue"
        ));
    }
    rows
}

fn generation_in(heading: &str) -> Option<BigUint> {
    let heading = heading.trim_start();
    let rest = after("generation ", heading).or_else(|| after("génération ", heading))?;
    let (generation, population) = rest.split_once(',')?;
    after("population ", population.trim_start())?;
    syntax::generation(generation).ok()
}

/// A line without the codes that clear the screen before a frame. Other codes stay, and are
/// refused: a colour may be all that tells a live cell from a dead one.
pub(super) fn after_clearing(mut line: &str) -> &str {
    while let Some(code) = leading_code(line)
        && code.ends_with(['H', 'J'])
    {
        line = &line[code.len()..];
    }
    line
}

/// The terminal code that starts a line: all that comes before the first text or the next code.
fn leading_code(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("\x1b[")?;
    let later = rest.trim_start_matches(|c: char| c.is_ascii() && c != '\x1b');
    let piece = before_part(line, later);
    let shown = anstream::adapter::strip_str(piece).next();
    Some(shown.map_or(piece, |shown| before_part(piece, shown)))
}
