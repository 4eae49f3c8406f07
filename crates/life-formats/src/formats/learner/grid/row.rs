//! One row of a printed grid.

use crate::syntax::marks::Mark;

pub(crate) struct Row<'a> {
    pub(super) line: &'a str,
    /// Empty for a blank line.
    pub(super) cells: Vec<Mark>,
}

impl Row<'_> {
    pub(super) fn live_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&x| self.cells[x] == Mark::Alive)
    }
}
