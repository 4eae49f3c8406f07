//! Cells that are wider than one character. That is never sure, so it comes with a warning.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use life_core::{Text, text};

use super::page::Grid;
use super::row::Row;
use super::shape::{is_rectangle, left_edge};
use crate::formats::learner::marks::Style;
use crate::syntax::marks::{Mark, SOLID, is_live_emoji};

pub(super) fn settle_width(grid: &mut Grid<'_, '_>, live: char) -> Option<Text> {
    match grid.notation.style {
        Style::Gaps if is_live_emoji(live) => settle_emoji(grid),
        Style::Gaps => settle_pairs(grid, live).or_else(|| doubt_spacing(&grid.rows)),
        Style::Characters => settle_pairs(grid, live),
        _ => None,
    }
}

/// An emoji takes two columns of the screen, so a dead cell beside it takes two spaces.
fn settle_emoji(grid: &mut Grid<'_, '_>) -> Option<Text> {
    let on_screen = |row: &Row<'_>| {
        let columns = |&mark: &Mark| repeat_n(mark, if mark == Mark::Alive { 2 } else { 1 });
        Row { line: "", cells: row.cells.iter().flat_map(columns).collect() }
    };
    let mut shown: Vec<Row<'_>> = grid.rows.iter().map(on_screen).collect();
    if is_rectangle(&grid.rows) && !is_rectangle(&shown) {
        return None;
    }
    let pitch = pitch_of_pairs(&shown)?;
    keep_one_column_in(pitch, &mut shown);
    if grid.rows.iter().zip(&shown).all(|(row, shown)| row.cells == shown.cells) {
        return None;
    }
    grid.rows.iter_mut().zip(shown).for_each(|(row, shown)| row.cells = shown.cells);
    Some(text!(
        "{pitch} spaces are read as one dead cell; with --from ascii, each space is a cell",
        "{pitch} espaces sont lues comme une seule cellule morte ; avec --from ascii, chaque espace est une cellule"
    ))
}

/// Live cells that all start at a multiple of three columns or more.
fn doubt_spacing(rows: &[Row<'_>]) -> Option<Text> {
    const MIN_COLUMNS: usize = 3;
    let left = left_edge(rows);
    let starts =
        rows.iter().flat_map(|row| row.live_columns().filter(|&x| x == 0 || row.cells[x - 1] != Mark::Alive));
    let starts: BTreeSet<usize> = starts.map(|x| x - left).collect();
    let pitch = (3..=8).find(|&pitch| starts.iter().all(|x| x.is_multiple_of(pitch)))?;
    (starts.len() >= MIN_COLUMNS).then(|| {
        text!(
            "each space is read as a dead cell, as with --from ascii; if a cell is {pitch} characters wide, write dead cells as .",
            "chaque espace est lue comme une cellule morte, comme avec --from ascii ; si une cellule occupe {pitch} caractères, écrivez les cellules mortes avec ."
        )
    })
}

fn settle_pairs(grid: &mut Grid<'_, '_>, live: char) -> Option<Text> {
    /// As few pairs may well be blocks.
    const MIN_PAIRS: usize = 3;
    let pitch = pitch_of_pairs(&grid.rows)?;
    let pairs = grid.rows.iter().map(|row| row.live_columns().count()).sum::<usize>() / 2;
    let is_solid = SOLID.contains(&live);
    if is_solid && pairs >= MIN_PAIRS {
        keep_one_column_in(pitch, &mut grid.rows);
        return Some(text!(
            "{live}{live} is read as one cell; with --from ascii, each character is a cell",
            "{live}{live} est lu comme une seule cellule ; avec --from ascii, chaque caractère est une cellule"
        ));
    }
    let mut filled = grid.rows.iter().filter(|row| row.cells.contains(&Mark::Alive));
    let mut is_blocks = true;
    while let Some(upper) = filled.next() {
        is_blocks &= filled.next().is_some_and(|lower| lower.live_columns().eq(upper.live_columns()));
    }
    let is_full = 2 * pairs == grid.width() * grid.rows.len();
    let is_doubtful = pitch == 2 && pairs >= MIN_PAIRS && !is_blocks && !is_full;
    (is_solid || is_doubtful).then(|| {
        text!(
            "each character is read as a cell; if {live}{live} is one cell, add --live '{live}{live}'",
            "chaque caractère est lu comme une cellule ; si {live}{live} est une seule cellule, ajoutez --live '{live}{live}'"
        )
    })
}

fn keep_one_column_in(pitch: usize, rows: &mut [Row<'_>]) {
    let indent = left_edge(rows) % pitch;
    for row in rows {
        row.cells = row.cells.iter().copied().skip(indent).step_by(pitch).collect();
    }
}

/// The columns from one pair of live marks to the next. A space may follow each.
fn pitch_of_pairs(rows: &[Row<'_>]) -> Option<usize> {
    [2, 3].into_iter().find(|&pitch| has_only_pairs(rows, pitch))
}

/// Whether the live marks all come in twos, every `pitch` columns.
fn has_only_pairs(rows: &[Row<'_>], pitch: usize) -> bool {
    let left = left_edge(rows);
    rows.iter().all(|row| {
        let mut columns = row.live_columns();
        while let Some(first) = columns.next() {
            if !(first - left).is_multiple_of(pitch) || columns.next() != Some(first + 1) {
                return false;
            }
        }
        // Only spaces may be left over, beside the pairs or between them.
        let mut spare = row
            .cells
            .iter()
            .enumerate()
            .filter(|&(x, _)| x < left % pitch || (x + pitch - left % pitch) % pitch == 2);
        spare.all(|(_, &mark)| mark == Mark::Blank)
    })
}
