//! Notices that a grid repeats, so that the rest of a long run can be skipped.
//!
//! This is Brent's search. One earlier grid is kept as a mark, and every later one is compared with
//! it. The mark moves up after twice as long each time, so in the end it lies on the cycle and stays
//! for a whole lap.

use std::sync::Arc;

use super::grids::Grids;

/// The mark is a third copy of the grid, so only grids of up to this many words have one.
const MAX_MARKED_WORDS: usize = 1 << 19;
/// The generations before the first mark, so that a short run never pays for one.
const FIRST_PATIENCE: u64 = 1 << 12;

pub(super) struct CycleSearch {
    mark: Option<Arc<Grids>>,
    /// The generations since the mark, or since the start.
    since: u64,
    /// The generations after which the mark moves.
    patience: u64,
}

impl Default for CycleSearch {
    fn default() -> CycleSearch {
        CycleSearch { mark: None, since: 0, patience: FIRST_PATIENCE }
    }
}

impl CycleSearch {
    /// Takes each pass in turn. Returns a multiple of the period, if the new grid has been seen before.
    pub(super) fn period(&mut self, old: &Grids, new: &Arc<Grids>, generations: u64) -> Option<u64> {
        self.since += generations;
        let period = if **new == *old {
            Some(generations)
        } else {
            (self.mark.as_deref() == Some(&**new)).then_some(self.since)
        };
        if self.since >= self.patience && new.words() <= MAX_MARKED_WORDS {
            self.mark = Some(new.clone());
            self.since = 0;
            self.patience *= 2;
        }
        period
    }
}
