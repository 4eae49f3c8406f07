//! Notices that a world repeats, so that the rest of a long run can be skipped.
//!
//! This is Brent's search. One earlier world is kept as a mark, and every later one is compared with
//! it. The mark moves up after twice as long each time, so in the end it lies on the cycle and stays
//! for a whole lap.

/// The generations before the first mark, so that a short run never pays for one.
const FIRST_PATIENCE: u64 = 1 << 12;

/// Cloning a `World` must be cheap.
pub(super) struct CycleSearch<World> {
    mark: Option<World>,
    /// The generations since the mark, or since the start.
    since: u64,
    /// The generations after which the mark moves.
    patience: u64,
}

impl<World> Default for CycleSearch<World> {
    fn default() -> Self {
        CycleSearch { mark: None, since: 0, patience: FIRST_PATIENCE }
    }
}

impl<World: Clone + PartialEq> CycleSearch<World> {
    /// Keeps no mark, and so finds only the periods that divide a step.
    pub(super) fn without_mark() -> Self {
        CycleSearch { patience: u64::MAX, ..CycleSearch::default() }
    }

    /// The generations that the present mark is kept for.
    pub(super) fn patience(&self) -> u64 {
        self.patience
    }

    /// The generations before the mark moves.
    pub(super) fn until_mark(&self) -> u64 {
        self.patience - self.since
    }

    /// Takes each step in turn. Returns a multiple of the period, if the new world has been seen before.
    pub(super) fn period(&mut self, old: &World, new: &World, generations: u64) -> Option<u64> {
        self.since += generations;
        let period = if new == old {
            Some(generations)
        } else {
            (self.mark.as_ref() == Some(new)).then_some(self.since)
        };
        if self.since >= self.patience {
            self.mark = Some(new.clone());
            self.since = 0;
            self.patience = self.patience.saturating_mul(2);
        }
        period
    }
}
