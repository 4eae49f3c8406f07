//! Lists of coordinates: `1,0` on each line, `1,0 2,1` on one, or `(1, 0)` in a list.

use life_core::{BigInt, text};
use nom::Parser;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit0, one_of};
use nom::combinator::{consumed, opt};
use nom::sequence::{delimited, preceded};

use super::around::lists::Wrapping;
use super::block::{block, keep_prose};
use super::faults::ambiguous;
use crate::Format;
use crate::error::{Fault, Parsed};
use crate::reading::{Reading, Scatter};
use crate::syntax::heading::{Axis, first_axis};
use crate::syntax::lines::{is_remark, is_ruling};
use crate::syntax::{blanks, integer};

/// There are four pairs of 0 and 1, so among this many one must come twice.
const PAIRS_TO_REPEAT: usize = 5;
/// Sizes and counts stand within this many lines of the start of a list.
const MAX_COUNT_LINES: usize = 4;

/// `3`, `"3"`, `3.0`, or NumPy's `3.000e+00`.
fn whole_number(input: &str) -> nom::IResult<&str, BigInt> {
    let quote = || opt(one_of("\"'"));
    let fraction = opt(preceded(char('.'), digit0));
    let exponent = opt(preceded(tag("e+"), nom::character::complete::u8));
    let number = (consumed(integer), fraction, exponent).map_opt(|((digits, whole), fraction, exponent)| {
        let Some(fraction): Option<&str> = fraction else { return exponent.is_none().then_some(whole) };
        let fraction = fraction.trim_end_matches('0');
        let zeros = usize::from(exponent.unwrap_or(0)).checked_sub(fraction.len())?;
        format!("{digits}{fraction}{}", "0".repeat(zeros)).parse().ok()
    });
    delimited((blanks, quote()), number, quote()).parse(input)
}

/// The pairs on a line. If there are several, each must have its comma.
pub(super) fn pairs<'a>(line: &'a str) -> Parsed<'a, Vec<(BigInt, BigInt)>> {
    let expected = |at: &'a str| {
        Fault::stray(at.trim_start(), text!("two whole numbers, x and y", "deux nombres entiers, x et y"))
    };
    let mut pairs = Vec::new();
    let mut rest = line.trim().trim_matches([',', ';']);
    while pairs.is_empty() || !rest.is_empty() {
        let (after_x, x) = whole_number(rest).map_err(|_| expected(rest))?;
        let after_comma = after_x.trim_start().strip_prefix([',', ';']);
        let after_space = after_x.strip_prefix(char::is_whitespace);
        let second = after_comma.or(after_space).ok_or_else(|| expected(after_x))?;
        let (after_y, y) = whole_number(second).map_err(|_| expected(second))?;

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
    let span = block(lines, |line| pairs(line).is_ok());
    keep_prose(lines, &span, reading);
    // An empty list may have a heading. Other text shows that this is no list.
    if span.is_empty()
        && let Some(line) = lines.iter().find(|line| !line.trim().is_empty() && first_axis(line).is_none())
    {
        pairs(line)?;
    }
    let leading_axis = lines[..span.start].iter().rev().find_map(|line| first_axis(line));
    let is_empty = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
    let listed =
        lines[span].iter().copied().filter(|line| !is_empty(line) && !is_remark(line) && !is_ruling(line));
    let listed: Vec<&str> = listed.collect();
    let listed = after_counts(&listed, reading.options.format)?;
    let mut cells = Scatter::default();
    let mut first_pair: Option<(BigInt, BigInt)> = None;
    let mut is_within_first = listed.len() > MAX_COUNT_LINES;
    for &line in listed {
        for (first, second) in pairs(line)? {
            match leading_axis {
                Some(Axis::Row) => cells.add(&second, &first, 1, line)?,
                Some(Axis::Column) | None => cells.add(&first, &second, 1, line)?,
            }
            match &first_pair {
                Some((a, b)) => {
                    is_within_first &=
                        (&BigInt::ZERO..a).contains(&&first) && (&BigInt::ZERO..b).contains(&&second)
                }
                None => first_pair = Some((first, second)),
            }
        }
    }
    if let Some((a, b)) =
        first_pair.filter(|_| is_within_first && leading_axis.is_none() && reading.options.format.is_none())
    {
        reading.document.warnings.push(text!(
            "the first pair, {a} {b}, is read as a cell, but may be the grid's size: if it is, delete it and use --size",
            "le premier couple, {a} {b}, est lu comme une cellule, mais peut être la taille de la grille : dans ce cas, supprimez-le et utilisez --size"
        ));
    }
    reading.document.pattern = cells.build();
    Ok(())
}

/// A pair above a count is most likely a size, and lists with counts put the row first as often as the column.
fn after_counts<'l, 'a>(lines: &'l [&'a str], format: Option<Format>) -> Parsed<'a, &'l [&'a str]> {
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
