//! Refuses a grid that reads without fault, but most likely not as it was meant.

use life_core::text;

use super::row::Row;
use super::shape::{is_rectangle, left_edge};
use crate::error::Parsed;
use crate::formats::learner::faults::ambiguous;
use crate::formats::learner::marks::{Notation, Style};
use crate::syntax::marks::{COLOURED, Mark};

/// The places at which a line beside the grid is cut in search of a row.
const MAX_CUTS: usize = 100;

/// Two marks that both mean alive, or `0` beside another that means dead, when no third says otherwise.
/// Two colours of live cells are as doubtful.
pub(super) fn check_marks<'a>(rows: &[Row<'a>], notation: Notation<'_>) -> Parsed<'a, ()> {
    let only = |mark: Mark| rows.iter().all(|row| row.cells.iter().all(|&cell| cell == mark));
    let has = |digit: char| rows.iter().any(|row| row.line.contains(digit));
    let state = match notation.style {
        _ if only(Mark::Alive)
            || rows.iter().any(|row| row.line.contains(|c: char| !c.is_ascii() && COLOURED.contains(c))) =>
        {
            Mark::Alive
        }
        Style::Characters if has('0') && only(Mark::Dead) => Mark::Dead,
        Style::Characters if has('0') && has('1') => Mark::Alive,
        _ => return Ok(()),
    };
    let mut marks =
        rows.iter().flat_map(|row| row.line.matches(|c| notation.legend.symbol(c) == Some(state)));
    let Some(first) = marks.next() else { return Ok(()) };
    // Plaintext has both `O` and `o` for life, but a whole grid of them is more likely to tell them apart.
    let has_case = only(Mark::Alive) && rows.len() > 2 && is_rectangle(rows);
    let differs = |mark: &&str| if has_case { *mark != first } else { !mark.eq_ignore_ascii_case(first) };
    let Some(other) = marks.find(differs) else { return Ok(()) };
    let readings = text!(
        "{first} and {other} may be the same state (--from ascii) or not (name the live one with --live)",
        "{first} et {other} peuvent être le même état (--from ascii) ou non (désignez le signe vivant avec --live)"
    );
    Err(ambiguous(other, readings))
}

/// A line that touches the grid, and holds a whole row beside its words: a prompt, or a note.
pub(super) fn check_neighbours<'a>(
    rows: &[Row<'a>],
    neighbours: impl Iterator<Item = &'a str>,
    notation: Notation<'_>,
) -> Parsed<'a, ()> {
    let width = rows.first().map_or(0, |row| row.cells.len());
    // Too much would pass for such a row.
    if width <= 2 || notation.style == Style::Gaps {
        return Ok(());
    }
    let is_used = |c: char| rows.iter().any(|row| row.line.contains(c));
    let is_row = |part: &&str| {
        notation.cells(part).is_ok_and(|cells| cells.len() == width)
            && !part.trim().is_empty()
            && part.trim().chars().all(is_used)
    };
    for line in neighbours {
        let cuts = line.match_indices([' ', ':', '>', '=']).take(MAX_CUTS);
        let mut parts = cuts.flat_map(|(at, _)| [&line[..at], &line[at + 1..]]);
        if let Some(part) = parts.find(is_row) {
            let readings = text!(
                "this may be a row of the grid (put it on a line of its own) or part of a title (add a blank line)",
                "ce peut être une rangée de la grille (mettez-la seule sur sa ligne) ou un bout de titre (ajoutez une ligne vide)"
            );
            return Err(ambiguous(part.trim_start(), readings));
        }
    }
    Ok(())
}

/// In a full rectangle a blank line is double spacing, or else the gap between two grids.
pub(super) fn check_blank_lines<'a>(rows: &[Row<'a>], style: Style) -> Parsed<'a, ()> {
    let parts = rows.split(|row| row.cells.is_empty());
    let parts: Vec<&[Row<'a>]> = parts.filter(|part| !part.is_empty()).collect();
    let [first, second, ..] = parts[..] else { return Ok(()) };
    let is_double_spaced = parts.iter().all(|part| part.len() == 1);
    let may_be_grids = parts.iter().all(|part| part.len() == first.len());
    let may_be_dead_row = Style::DRAWN.contains(&style);
    if is_double_spaced || !(may_be_grids || may_be_dead_row) {
        return Ok(());
    }
    let readings = text!(
        "the blank line above may separate two grids (keep one) or be a dead row (write it out, or for # and . use --from cells)",
        "la ligne vide au-dessus peut séparer deux grilles (gardez-en une) ou être une rangée morte (écrivez-la, ou pour # et . utilisez --from cells)"
    );
    Err(ambiguous(second[0].line, readings))
}

/// Live cells that are all in every other column, with spaces between them.
pub(super) fn check_gaps<'a>(rows: &[Row<'a>]) -> Parsed<'a, ()> {
    let left = left_edge(rows);
    if rows.iter().flat_map(Row::live_columns).any(|x| (x - left) % 2 == 1) {
        return Ok(());
    }
    let first = rows.iter().find(|row| !row.cells.is_empty());
    let readings = text!(
        "each space may be a dead cell (--from ascii) or only separate cells (write dead cells as .)",
        "chaque espace peut être une cellule morte (--from ascii) ou seulement séparer les cellules (écrivez les cellules mortes avec .)"
    );
    Err(ambiguous(first.map_or("", |row| row.line), readings))
}
