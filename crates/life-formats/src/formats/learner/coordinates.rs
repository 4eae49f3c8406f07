//! Lists of coordinates: `1,0` on each line, `1,0 2,1` on one, or `(1, 0)` in a list.

use life_core::{BigInt, text};
use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::opt;

use super::block::block;
use super::faults::ambiguous;
use super::lists::Wrapping;
use crate::error::{Fault, Parsed};
use crate::reading::{Reading, Scatter};
use crate::syntax::heading::{Axis, first_axis};
use crate::syntax::lines::{is_remark, is_ruling};
use crate::syntax::{blanks, integer};

/// There are four pairs of 0 and 1, so among this many one must come twice.
const PAIRS_TO_REPEAT: usize = 5;

fn quoted_integer(input: &str) -> nom::IResult<&str, BigInt> {
    let quote = || opt(one_of("\"'"));
    (blanks, quote(), integer, quote()).map(|(_, _, number, _)| number).parse(input)
}

/// The pairs on a line. If there are several, each must have its comma.
pub(super) fn pairs<'a>(line: &'a str) -> Parsed<'a, Vec<(BigInt, BigInt)>> {
    let expected = |at: &'a str| {
        Fault::stray(at.trim_start(), text!("two whole numbers, x and y", "deux nombres entiers, x et y"))
    };
    let mut pairs = Vec::new();
    let mut rest = line.trim().trim_matches([',', ';']);
    while pairs.is_empty() || !rest.is_empty() {
        let (after_x, x) = quoted_integer(rest).map_err(|_| expected(rest))?;
        let after_comma = after_x.trim_start().strip_prefix([',', ';']);
        let after_space = after_x.strip_prefix(char::is_whitespace);
        let second = after_comma.or(after_space).ok_or_else(|| expected(after_x))?;
        let (after_y, y) = quoted_integer(second).map_err(|_| expected(second))?;

        let is_joined = after_x.starts_with(',') && !after_x[1..].starts_with(char::is_whitespace);
        let is_alone = pairs.is_empty() && after_y.is_empty();
        let is_ended = after_y.is_empty() || after_y.starts_with(char::is_whitespace);
        rest = after_y.trim_start();
        if !(is_alone || (is_joined && is_ended)) {
            return Err(Fault::stray(rest, text!("the end of the line", "la fin de la ligne")));
        }
        pairs.push((x, y));
    }
    Ok(pairs)
}

/// Two columns of 0 and 1 are a narrow grid or a short list. Says whether they are a list.
pub(super) fn settle_ambiguity<'a>(lines: &[&'a str], wrapping: Option<Wrapping>) -> Parsed<'a, bool> {
    let rows: Vec<_> = lines.iter().filter_map(|line| pairs(line).ok()).take(PAIRS_TO_REPEAT).collect();
    let has_heading = lines.iter().any(|line| first_axis(line).is_some());
    if has_heading || rows.iter().any(|pairs| pairs.len() > 1) {
        return Ok(true);
    }
    // A list would not name a cell twice.
    if rows.iter().enumerate().any(|(i, row)| rows[..i].contains(row)) {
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

pub(super) fn read<'a>(lines: &[&'a str], reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let span = block(lines, reading, |line| pairs(line).is_ok());
    // An empty list may have a heading. Other text shows that this is no list.
    if span.is_empty()
        && let Some(line) = lines.iter().find(|line| !line.trim().is_empty() && first_axis(line).is_none())
    {
        pairs(line)?;
    }
    let leading_axis = lines[..span.start].iter().rev().find_map(|line| first_axis(line));
    let is_empty = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
    let mut cells = Scatter::default();
    for &line in lines[span].iter().filter(|line| !is_empty(line) && !is_remark(line) && !is_ruling(line)) {
        for (first, second) in pairs(line)? {
            match leading_axis {
                Some(Axis::Row) => cells.add(&second, &first, 1, line)?,
                Some(Axis::Column) | None => cells.add(&first, &second, 1, line)?,
            }
        }
    }
    reading.document.pattern = cells.build();
    Ok(())
}
