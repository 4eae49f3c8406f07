//! Refuses a grid that reads without fault, but most likely not as it was meant.

use life_core::text;

use super::ambiguous;
use super::grid::Row;
use super::row::{Mark, Style, symbol};
use crate::error::Parsed;

/// Two marks that both mean alive, or `0` beside another that means dead, when no third says otherwise.
pub(super) fn check_marks<'a>(rows: &[Row<'a>], style: Style) -> Parsed<'a, ()> {
    let only = |mark: Mark| rows.iter().all(|row| row.cells.iter().all(|&cell| cell == mark));
    let has = |marks: &[char]| rows.iter().any(|row| row.line.contains(marks));
    let state = match style {
        _ if only(Mark::Alive) => Mark::Alive,
        Style::Characters if has(&['0']) && only(Mark::Dead) => Mark::Dead,
        Style::Characters if has(&['0']) && has(&['1']) => Mark::Alive,
        _ => return Ok(()),
    };
    let marks = rows.iter().flat_map(|row| row.line.matches(|c| symbol(c) == Some(state)));
    let Some(first) = marks.clone().next() else { return Ok(()) };
    let Some(other) = marks.into_iter().find(|mark| !mark.eq_ignore_ascii_case(first)) else { return Ok(()) };
    Err(ambiguous(
        other,
        text!(
            "{first} and {other} may be the same state (--from ascii) or not (write the grid in # and .)",
            "{first} et {other} peuvent être le même état (--from ascii) ou non (écrivez la grille avec # et .)"
        ),
    ))
}

/// A line that touches the grid, and holds a whole row beside its words: a prompt, or a note.
pub(super) fn check_neighbours<'a>(
    rows: &[Row<'a>],
    lines: [Option<&'a str>; 2],
    style: Style,
) -> Parsed<'a, ()> {
    let width = rows.first().map_or(0, |row| row.cells.len());
    let is_row = |part: &&str| {
        let is_used = |c: char| rows.iter().any(|row| row.line.contains(c));
        style.cells(part).is_ok_and(|cells| cells.len() == width)
            && !part.trim().is_empty()
            && part.trim().chars().all(is_used)
    };
    for line in lines.into_iter().flatten().filter(|_| width > 2 && style != Style::Gaps) {
        let cuts = line.match_indices([' ', ':', '>', '=']).take(100).map(|(at, _)| at);
        if let Some(part) = cuts.flat_map(|at| [&line[..at], &line[at + 1..]]).find(is_row) {
            return Err(ambiguous(
                part.trim_start(),
                text!(
                    "this may be a row of the grid (put it on a line of its own) or part of a title (add a blank line)",
                    "ce peut être une rangée de la grille (mettez-la seule sur sa ligne) ou un bout de titre (ajoutez une ligne vide)"
                ),
            ));
        }
    }
    Ok(())
}
