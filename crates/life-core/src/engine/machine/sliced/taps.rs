//! A neighbourhood as a few places in a summed-area table.
//!
//! That table holds, for each cell, the sum of all those above and left of it. A rectangle of any size
//! is then its four corners, two added and two subtracted. Any other shape is as many *taps* as its
//! outline has corners.

use crate::rule::range::RangeRule;

#[derive(Clone, Copy, Default)]
pub(super) struct Tap {
    /// From the cell that is above and left of the neighbourhood's square.
    pub(super) right: usize,
    pub(super) down: usize,
    pub(super) factor: i64,
}

pub(super) fn taps(rule: &RangeRule, is_odd_cell: bool) -> Vec<Tap> {
    let first = -rule.reach() - 1;
    let side = 2 * rule.reach() as usize + 2;
    let weight =
        |right: usize, down: usize| rule.weight(first + right as i64, first + down as i64, is_odd_cell);
    let tap = |right: usize, down: usize| {
        let along_row = |down: usize| weight(right, down) - weight(right + 1, down);
        Tap { right, down, factor: along_row(down) - along_row(down + 1) }
    };
    let all = (0..side).flat_map(|down| (0..side).map(move |right| tap(right, down)));
    all.filter(|tap| tap.factor != 0).collect()
}
