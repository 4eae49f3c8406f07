//! What may not be a list, or not part of it.

use std::cmp::Ordering;

use life_core::{BigInt, Text, text};

use super::pairs::pairs;
use crate::Format;
use crate::error::Parsed;
use crate::formats::learner::around::lists::Wrapping;
use crate::formats::learner::faults::ambiguous;
use crate::formats::learner::marks::{sample, weight};
use crate::syntax::heading::first_axis;

/// There are four pairs of 0 and 1, so among this many one must come twice.
const PAIRS_TO_REPEAT: usize = 5;
/// Sizes and counts stand within this many lines of the start of a list.
const MAX_COUNT_LINES: usize = 4;

/// Whether the lines are a list, and not a grid that has this score.
pub(crate) fn are_likelier<'a>(
    lines: &[&'a str],
    grid_score: usize,
    wrapping: Option<Wrapping>,
) -> Parsed<'a, bool> {
    let list_score: usize = sample(lines).filter(|line| pairs(line).is_ok()).map(weight).sum();
    match list_score.cmp(&grid_score) {
        Ordering::Greater => Ok(true),
        Ordering::Equal if list_score > 0 => settle_ambiguity(lines, wrapping),
        Ordering::Equal | Ordering::Less => Ok(false),
    }
}

/// Two columns of 0 and 1 are a narrow grid or a short list. Says whether they are a list.
fn settle_ambiguity<'a>(lines: &[&'a str], wrapping: Option<Wrapping>) -> Parsed<'a, bool> {
    let rows: Vec<_> = lines.iter().filter_map(|line| pairs(line).ok()).take(PAIRS_TO_REPEAT).collect();
    let has_heading = lines.iter().any(|line| first_axis(line).is_some());
    if has_heading || rows.iter().any(|pairs| pairs.len() > 1) {
        return Ok(true);
    }
    // A list would not name a cell twice, and decimals are more often a grid's.
    let has_decimals = lines.iter().any(|line| line.contains('.') && pairs(line).is_ok());
    if has_decimals || rows.iter().enumerate().any(|(i, row)| rows[..i].contains(row)) {
        return Ok(false);
    }
    if wrapping == Some(Wrapping::Tuples) {
        return Ok(true);
    }
    let first = lines.iter().find(|line| pairs(line).is_ok());
    let readings = text!(
        "it may be a list of coordinates (--from coords) or a grid of 0 and 1 that is two cells wide (--from csv)",
        "ce peut être une liste de coordonnées (--from coords) ou une grille de 0 et de 1 large de deux cellules (--from csv)"
    );
    Err(ambiguous(first.map_or("", |line| line.trim_start()), readings))
}

/// A pair above a count is most likely a size, and lists with counts put the row first as often as the column.
pub(super) fn after_counts<'l, 'a>(
    lines: &'l [&'a str],
    format: Option<Format>,
) -> Parsed<'a, &'l [&'a str]> {
    let is_counts = |line: &&str| {
        let mut numbers = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        numbers.all(|word| word.parse::<u64>().is_ok())
    };
    let above = lines.iter().take(MAX_COUNT_LINES).take_while(|line| is_counts(line)).count();
    let Some(last) = lines[..above].iter().rposition(|line| pairs(line).is_err()) else { return Ok(lines) };
    let (counts, rest) = lines.split_at(last + 1);
    if !rest.iter().all(|line| pairs(line).is_ok()) || rest.is_empty() {
        return Ok(lines);
    }
    let mut numbers = counts[last].split(|c: char| !c.is_ascii_digit());
    let counts_the_rest = numbers.any(|number| number.parse() == Ok(rest.len()));
    if counts_the_rest && format == Some(Format::Coords) {
        return Ok(rest);
    }
    let readings = if counts_the_rest {
        text!(
            "this may be a count of the pairs below, with a size, or a cell that lacks a number: delete the counts, or skip them with --from coords, which reads each pair as column, row",
            "ce peut être le nombre des couples qui suivent, avec une taille, ou une cellule incomplète : supprimez ces nombres, ou sautez-les avec --from coords, qui lit chaque couple comme colonne, ligne"
        )
    } else {
        text!(
            "this may be a size or a count before the pairs, or a cell that lacks a number: keep only the pairs, and give a size with --size",
            "ce peut être une taille ou un décompte avant les couples, ou une cellule incomplète : ne gardez que les couples, et donnez la taille avec --size"
        )
    };
    Err(ambiguous(counts[last].trim_start(), readings))
}

/// A warning if the first pair is past all the others, as a size would be.
pub(super) fn size_as_first_pair(lines: &[&str]) -> Option<Text> {
    let mut listed = lines.iter().flat_map(|line| pairs(line).unwrap_or_default());
    let (a, b) = listed.next().filter(|_| lines.len() > MAX_COUNT_LINES)?;
    let is_below = |number: &BigInt, side: &BigInt| (&BigInt::ZERO..side).contains(&number);
    listed.all(|(first, second)| is_below(&first, &a) && is_below(&second, &b)).then(|| {
        text!(
            "the first pair, {a} {b}, is read as a cell, but may be the grid's size: if it is, delete it and use --size",
            "le premier couple, {a} {b}, est lu comme une cellule, mais peut être la taille de la grille : dans ce cas, supprimez-le et utilisez --size"
        )
    })
}
