//! The state that stands for each sample, once a sample holds several cells.
//!
//! It is the lowest live state there, or else the lowest other one: a signal wins over its wire, and
//! a cell over its trail. That takes reading every cell, so a wider view tells only what is alive.

use std::ops::Range;

use life_core::{BigInt, Rect, Rule, State, View};

use super::ink::Ink;
use super::viewport::{Viewport, near};
use crate::states;

/// As many as a large screen shows at one pixel a cell.
const MAX_CELLS_READ: usize = 1 << 21;

/// What each sample of a viewport shows.
pub(super) struct Samples {
    pub(super) inks: Vec<Ink>,
    pub(super) states: Vec<State>,
}

/// `read` samples cells, all of which are within `extent`.
pub(super) fn sample(
    read: impl Fn(&View) -> Vec<State>,
    extent: &Rect,
    rule: &Rule,
    viewport: &Viewport,
) -> Samples {
    let winners = winners(&read, extent, rule, viewport);
    // No state is known then, and the colour of state 1 would make all of a wire look like a signal.
    let is_plain = winners.is_none() && viewport.shrink > 0 && !states::shows_history(rule);
    let ink_of: [Ink; 256] = std::array::from_fn(|state| match state as State {
        0 => Ink::Dead,
        state if !rule.is_alive(state) => Ink::Marked,
        _ if is_plain => Ink::Alive,
        _ => Ink::Living,
    });
    let states = winners.unwrap_or_else(|| read(&viewport.view()));
    Samples { inks: states.iter().map(|&state| ink_of[usize::from(state)]).collect(), states }
}

/// `None` if a sample is one cell, or if there are too many cells to read.
fn winners(
    read: impl Fn(&View) -> Vec<State>,
    extent: &Rect,
    rule: &Rule,
    viewport: &Viewport,
) -> Option<Vec<State>> {
    let shrink = viewport.shrink;
    let [left, top] = viewport.first_sample();
    let [columns, rows] = viewport.samples();
    let across = samples_over(&extent.x, &extent.right(), &left, columns, shrink);
    let down = samples_over(&extent.y, &extent.bottom(), &top, rows, shrink);
    let (width, height) = cells_to_read(across.len(), down.len(), shrink)?;
    let cells =
        read(&View::new((left + across.start) << shrink, (top + down.start) << shrink, width, height, 0));

    let precedence = Precedence::in_rule(rule);
    let mut samples = vec![0; usize::from(columns) * usize::from(rows)];
    let mut best_in_column = vec![0; width.into()];
    for (band, row) in cells.chunks(usize::from(width) << shrink).zip(down) {
        best_in_column.fill(u8::MAX);
        for line in band.chunks(width.into()) {
            for (best, &state) in best_in_column.iter_mut().zip(line) {
                *best = precedence.ranks[usize::from(state)].min(*best);
            }
        }
        let row = &mut samples[row * usize::from(columns)..][across.clone()];
        for (sample, ranks) in row.iter_mut().zip(best_in_column.chunks(1 << shrink)) {
            *sample = precedence.states[usize::from(ranks.iter().copied().fold(u8::MAX, u8::min))];
        }
    }
    Some(samples)
}

/// Along one axis, those of the `count` samples from `first` that hold a cell from `start` to `end`.
fn samples_over(start: &BigInt, end: &BigInt, first: &BigInt, count: u16, shrink: u16) -> Range<usize> {
    let on_canvas = |sample: BigInt| near(&(sample - first)).clamp(0, count.into()) as usize;
    on_canvas(start >> shrink)..on_canvas(((end - 1) >> shrink) + 1)
}

/// The width and the height in cells of so many samples, if reading them all is needed and quick.
fn cells_to_read(columns: usize, rows: usize, shrink: u16) -> Option<(u16, u16)> {
    let side = 1u16.checked_shl(shrink.into()).filter(|&side| side > 1)?;
    let [width, height] = [columns, rows].map(|samples| side.checked_mul(samples.try_into().ok()?));
    let size = width.zip(height)?;
    (1..=MAX_CELLS_READ).contains(&(usize::from(size.0) * usize::from(size.1))).then_some(size)
}

/// The states in the order in which they win a sample.
struct Precedence {
    /// By state.
    ranks: [u8; 256],
    /// By rank.
    states: [State; 256],
}

impl Precedence {
    fn in_rule(rule: &Rule) -> Precedence {
        let mut order: Vec<State> = states::all(rule).skip(1).collect();
        order.sort_by_key(|&state| !rule.is_alive(state));
        let mut precedence = Precedence { ranks: [u8::MAX; 256], states: [0; 256] };
        for (state, rank) in order.into_iter().zip(0..=u8::MAX) {
            precedence.ranks[usize::from(state)] = rank;
            precedence.states[usize::from(rank)] = state;
        }
        precedence
    }
}
