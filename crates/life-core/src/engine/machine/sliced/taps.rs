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

/// The taps that one sweep of a row adds up.
pub(super) enum Group {
    /// Two are added and two subtracted, which needs no multiplication.
    Unit([Tap; 4]),
    Weighted([Tap; 4]),
}

/// What a live cell adds to its own count, beyond the rule's. A hole in the middle would be four more taps.
pub(super) fn filling(rule: &RangeRule) -> i64 {
    if rule.state_weights().is_some() { 0 } else { rule.weight(1, 0, false) - rule.weight(0, 0, false) }
}

pub(super) fn groups(rule: &RangeRule, is_odd_cell: bool) -> Vec<Group> {
    let taps = taps(rule, is_odd_cell);
    let with_factor =
        |factor: i64| taps.iter().copied().filter(|tap| tap.factor == factor).collect::<Vec<_>>();
    let added = with_factor(1);
    let subtracted = with_factor(-1);
    let pairs = added.as_chunks().0.iter().zip(subtracted.as_chunks().0);
    let mut groups: Vec<Group> = pairs.map(|(&[a, b], &[c, d])| Group::Unit([a, b, c, d])).collect();

    let paired = 2 * groups.len();
    let mut others: Vec<Tap> = taps.iter().copied().filter(|tap| tap.factor.abs() != 1).collect();
    others.extend(added[paired..].iter().chain(&subtracted[paired..]));
    others.resize(others.len().next_multiple_of(4), Tap::default());
    groups.extend(others.as_chunks().0.iter().copied().map(Group::Weighted));
    groups
}

fn taps(rule: &RangeRule, is_odd_cell: bool) -> Vec<Tap> {
    let first = -rule.reach() - 1;
    let side = 2 * rule.reach() as usize + 2;
    let weight = |right: usize, down: usize| match (first + right as i64, first + down as i64) {
        (0, 0) => rule.weight(0, 0, is_odd_cell) + filling(rule),
        (dx, dy) => rule.weight(dx, dy, is_odd_cell),
    };
    let tap = |right: usize, down: usize| {
        let along_row = |down: usize| weight(right, down) - weight(right + 1, down);
        Tap { right, down, factor: along_row(down) - along_row(down + 1) }
    };
    let all = (0..side).flat_map(|down| (0..side).map(move |right| tap(right, down)));
    all.filter(|tap| tap.factor != 0).collect()
}
