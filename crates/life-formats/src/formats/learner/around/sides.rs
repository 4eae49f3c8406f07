//! The sides of a box that is drawn round a grid. Its top and bottom are rulings.
//!
//! ```text
//! |  X |     ║.#.║
//! |   X|     ║..#║
//! | XXX|     ║###║
//! ```

use std::collections::BTreeSet;

use crate::syntax::marks::{Mark, symbol};

/// They also stand between the cells of a table, which may have one column.
const BARS: [char; 2] = ['|', '│'];
const WALLS: [char; 2] = ['║', '┃'];
/// `| X |`
const WIDEST_CELL: usize = 3;

pub(crate) fn remove(lines: &mut [&str]) {
    let sides = if are_bars_a_box(lines) { BARS } else { WALLS };
    for line in lines {
        *line = inside(line, sides).unwrap_or(line);
    }
}

fn inside(line: &str, sides: [char; 2]) -> Option<&str> {
    line.trim().strip_prefix(sides)?.strip_suffix(sides)
}

/// Whether the blanks between the bars are dead cells, and not the margins of one cell or one row.
fn are_bars_a_box(lines: &[&str]) -> bool {
    let rows: Vec<&str> = lines.iter().filter_map(|line| inside(line, BARS)).collect();
    let Some(first) = rows.first() else { return false };
    let width = first.chars().count();
    let is_drawn = |row: &&str| {
        row.chars().count() == width && row.chars().all(|c| c == ' ' || symbol(c) == Some(Mark::Alive))
    };
    // A column of cells has one kind of live row.
    let kinds: BTreeSet<&str> = rows.iter().copied().collect();
    let has_several_marks = kinds.iter().any(|row| row.trim().chars().count() > 1);
    let is_wide = width > WIDEST_CELL || has_several_marks;
    let kinds_of_live_row = kinds.iter().filter(|row| !row.trim().is_empty()).count();
    rows.iter().all(is_drawn) && (kinds_of_live_row > 1 || (is_wide && kinds.len() > 1))
}
