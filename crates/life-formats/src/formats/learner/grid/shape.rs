//! The outline of a grid's rows, and the blanks in them that are not cells.

use life_core::text;

use super::row::Row;
use crate::error::{Fault, Parsed};
use crate::formats::learner::marks::Style;
use crate::syntax::marks::Mark;

/// The first row that is not as wide as the top one, and the top one's width.
fn odd_row<'r, 'a>(rows: &'r [Row<'a>]) -> Option<(&'r Row<'a>, usize)> {
    let mut filled = rows.iter().filter(|row| !row.cells.is_empty());
    let width = filled.next()?.cells.len();
    filled.find(|row| row.cells.len() != width).map(|row| (row, width))
}

pub(super) fn is_rectangle(rows: &[Row<'_>]) -> bool {
    odd_row(rows).is_none()
}

pub(super) fn check_rectangle<'a>(rows: &[Row<'a>]) -> Parsed<'a, ()> {
    let Some((row, width)) = odd_row(rows) else { return Ok(()) };
    let found = row.cells.len();
    let s = if found > 1 { "s" } else { "" };
    Err(Fault::new(
        row.line.trim_start(),
        text!(
            "this row has {found} cell{s}, but the first has {width}",
            "cette ligne a {found} cellule{s}, alors que la première en a {width}"
        ),
    ))
}

/// Where dead cells are written out, a spreadsheet's empty rows and outer columns are not cells.
pub(super) fn drop_padding(rows: &mut [Row<'_>], style: Style) {
    if style == Style::Bars || !rows.iter().any(|row| row.cells.contains(&Mark::Dead)) {
        return;
    }
    let is_written = |mark: &Mark| *mark != Mark::Blank;
    let first = rows.iter().filter_map(|row| row.cells.iter().position(is_written)).min().unwrap_or(0);
    let last = rows.iter().filter_map(|row| row.cells.iter().rposition(is_written)).max().unwrap_or(0);
    for row in rows {
        if row.cells.iter().any(is_written) {
            row.cells.truncate(last + 1);
            row.cells.drain(..first);
        } else {
            row.cells.clear();
        }
    }
}

/// The first column that has a live cell.
pub(super) fn left_edge(rows: &[Row<'_>]) -> usize {
    rows.iter().filter_map(|row| row.live_columns().next()).min().unwrap_or(0)
}

/// Whether the live cells of every row start at the same column and have no gap.
pub(super) fn is_solid(rows: &[Row<'_>]) -> bool {
    let left = left_edge(rows);
    rows.iter().all(|row| row.live_columns().zip(left..).all(|(x, expected)| x == expected))
}

pub(super) fn drop_spaces(rows: &mut [Row<'_>]) {
    for row in rows {
        row.cells.retain(|&mark| mark == Mark::Alive);
    }
}
