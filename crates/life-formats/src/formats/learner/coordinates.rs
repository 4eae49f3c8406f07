//! Lists of coordinates: `1,0` on each line, `1,0 2,1` on one, or `(1, 0)` in a list.

use life_core::{BigInt, text};
use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::opt;

use super::{ambiguous, block, is_remark, is_ruling};
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::{Scatter, blanks, integer};

fn quoted_integer(input: &str) -> nom::IResult<&str, BigInt> {
    (blanks, opt(one_of("\"'")), integer, opt(one_of("\"'"))).map(|parts| parts.2).parse(input)
}

/// The pairs on a line. If there are several, each must have its comma.
pub(super) fn pairs<'a>(line: &'a str) -> Parsed<'a, Vec<(BigInt, BigInt)>> {
    let expected = |at: &'a str| {
        Fault::stray(at.trim_start(), text!("two whole numbers, x and y", "deux nombres entiers, x et y"))
    };
    let (mut pairs, mut rest) = (Vec::new(), line.trim().trim_matches([',', ';']));
    while pairs.is_empty() || !rest.is_empty() {
        let (tail, x) = quoted_integer(rest).map_err(|_| expected(rest))?;
        let joined = tail.starts_with(',') && !tail[1..].starts_with(char::is_whitespace);
        let next = tail
            .trim_start()
            .strip_prefix([',', ';'])
            .or(tail.strip_prefix(char::is_whitespace))
            .ok_or_else(|| expected(tail))?;
        let (tail, y) = quoted_integer(next).map_err(|_| expected(next))?;
        if !(joined || (pairs.is_empty() && tail.is_empty()))
            || !(tail.is_empty() || tail.starts_with(char::is_whitespace))
        {
            return Err(Fault::stray(tail.trim_start(), text!("the end of the line", "la fin de la ligne")));
        }
        pairs.push((x, y));
        rest = tail.trim_start();
    }
    Ok(pairs)
}

/// For a heading such as `x,y` or `row;column`, whether the row comes first.
pub(super) fn row_first(line: &str) -> Option<bool> {
    let is_row = |name: &str| match name.to_lowercase().trim_end_matches('s') {
        "y" | "i" | "r" | "l" | "row" | "line" | "lig" | "ligne" => Some(true),
        "x" | "j" | "c" | "col" | "column" | "colonne" => Some(false),
        _ => None,
    };
    let names: Vec<&str> =
        line.split(|c: char| !c.is_alphabetic()).filter(|name| !name.is_empty()).take(7).collect();
    let [.., first, second] = names[..] else { return None };
    let is_heading = names.len() < 7 && !line.contains(|c: char| c.is_ascii_digit());
    is_row(first).filter(|&first| is_heading && is_row(second) == Some(!first))
}

/// Two columns of 0 and 1 are a narrow grid or a short list. Says whether they are a list.
pub(super) fn settle_ambiguity<'a>(lines: &[&'a str], tuples: bool) -> Parsed<'a, bool> {
    let data: Vec<(&str, Vec<(BigInt, BigInt)>)> =
        lines.iter().filter_map(|&line| Some((line, pairs(line).ok()?))).take(5).collect();
    if lines.iter().any(|line| row_first(line).is_some()) || data.iter().any(|(_, pairs)| pairs.len() > 1) {
        return Ok(true);
    }
    if data.iter().enumerate().any(|(i, row)| data[..i].iter().any(|earlier| earlier.1 == row.1)) {
        return Ok(false);
    }
    if tuples {
        return Ok(true);
    }
    Err(ambiguous(
        data.first().map_or("", |row| row.0.trim_start()),
        text!(
            "it may be a list of coordinates (--from coords) or a grid of 0 and 1 that is two cells wide (--from csv)",
            "ce peut être une liste de coordonnées (--from coords) ou une grille de 0 et de 1 large de deux cellules (--from csv)"
        ),
    ))
}

pub(super) fn read<'a>(lines: &[&'a str], reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let span = block(lines, reading, |line| pairs(line).is_ok());
    if span.is_empty()
        && let Some(line) = lines.iter().find(|line| !line.trim().is_empty() && row_first(line).is_none())
    {
        pairs(line)?;
    }
    let swapped = lines[..span.start].iter().rev().find_map(|line| row_first(line)) == Some(true);
    let is_empty = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
    let mut cells = Scatter::default();
    for &line in lines[span].iter().filter(|line| !is_empty(line) && !is_remark(line) && !is_ruling(line)) {
        for (a, b) in pairs(line)? {
            if swapped { cells.add(&b, &a, 1, line)? } else { cells.add(&a, &b, 1, line)? }
        }
    }
    reading.document.pattern = cells.build();
    Ok(())
}
