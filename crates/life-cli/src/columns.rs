//! Lays out drawn grids and tables in a terminal.

use life_core::{Lang, tr};
use textwrap::core::display_width;

/// A common terminal's.
const LINE_WIDTH: usize = 80;
/// Narrower grids take as much room, so that their titles do not move them.
const MIN_GRID_WIDTH: usize = 8;
const GAP: usize = 3;

pub(crate) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

/// Blocks of lines, side by side if they fit, and otherwise one under another.
pub(crate) fn side_by_side(blocks: &[Vec<String>]) -> Vec<String> {
    let widest = blocks.iter().flatten().map(|line| display_width(line)).max().unwrap_or(0);
    let column = widest.max(MIN_GRID_WIDTH) + GAP;
    if column * blocks.len() > LINE_WIDTH {
        return blocks.join(&String::new());
    }
    let line = |row: usize| {
        blocks.iter().map(|block| padded(block.get(row).map_or("", |line| line), column)).collect()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// A cell of someone's answer.
pub(crate) fn marked(right: bool, given: bool) -> char {
    match (right, given) {
        (false, false) => '.',
        (false, true) => 'x',
        (true, false) => '+',
        (true, true) => '#',
    }
}

pub(crate) fn key_to_marks(lang: Lang) -> String {
    tr!(lang, "+ should be alive, x should be dead", "+ devrait être vivante, x devrait être morte")
}
