//! Tells a row of dashes from a ruling.

use crate::formats::learner::marks::{Notation, Style};
use crate::syntax::lines::is_ruling;
use crate::syntax::marks::Mark;

/// When a line of `-` or `_` is a row of dead cells and not a ruling.
pub(super) enum Dashes {
    Always,
    OfWidth(usize),
    Never,
}

impl Dashes {
    pub(super) fn of(lines: &[&str], notation: Notation<'_>) -> Dashes {
        if !matches!(notation.style, Style::Characters | Style::Bars) {
            return Dashes::Never;
        }
        let cells = |line: &&str| notation.cells(line).ok();
        let filled = || lines.iter().filter(|line| !line.trim().is_empty());
        let others = || filled().filter(|line| !is_ruling(line));
        if others().any(|line| line.contains(['-', '_']) && cells(line).is_some()) {
            return Dashes::Always;
        }
        // Some other row shows what a dead cell looks like.
        if others().filter_map(cells).flatten().any(|mark| mark != Mark::Alive) {
            return Dashes::Never;
        }
        // One line alone underlines a title.
        let second_ruling = || filled().filter(|line| is_ruling(line)).filter_map(cells).nth(1);
        match others().find_map(cells).or_else(second_ruling) {
            Some(row) => Dashes::OfWidth(row.len()),
            None => Dashes::Never,
        }
    }

    pub(super) fn are_cells(&self, row: &[Mark]) -> bool {
        match *self {
            Dashes::Always => true,
            Dashes::OfWidth(width) => width == row.len(),
            Dashes::Never => false,
        }
    }
}
