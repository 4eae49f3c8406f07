//! What an engine is asked to do.

use num_bigint::BigUint;

use super::kernel::Kernel;
use crate::{Settings, Watch};

/// An amount of computing. The library has no clock, so this stands for time.
///
/// The unit is one tile computed: 32x32 cells, advanced 8 generations. Each engine converts what it
/// does to that unit, so that they can be compared and can share a budget.
pub(crate) type Work = f64;

/// One call to advance: what an engine works with, and how far it has still to go.
pub(crate) struct Task<'a> {
    pub(crate) kernel: &'a Kernel,
    pub(crate) settings: &'a Settings,
    pub(crate) watch: &'a Watch,
    pub(crate) remaining: BigUint,
    budget: Work,
}

impl<'a> Task<'a> {
    /// A budget of `u64::MAX` is no limit.
    pub(crate) fn new(
        kernel: &'a Kernel,
        settings: &'a Settings,
        watch: &'a Watch,
        generations: BigUint,
        budget: u64,
    ) -> Task<'a> {
        // Even a budget of nothing lets an engine run once, or a caller's loop would never end.
        let budget = if budget == u64::MAX { Work::INFINITY } else { budget.max(1) as Work };
        Task { kernel, settings, watch, remaining: generations, budget }
    }

    /// The work that is left before the call must return.
    pub(crate) fn budget(&self) -> Work {
        self.budget
    }

    pub(crate) fn spend(&mut self, work: Work) {
        self.budget -= work;
    }

    /// Whether there are generations left, and a budget to compute them with.
    pub(crate) fn goes_on(&self) -> bool {
        !self.is_done() && self.budget > 0.0
    }

    /// The remaining generations, or `most` if that is fewer.
    pub(crate) fn next(&self, most: u64) -> u64 {
        u64::try_from(&self.remaining).map_or(most, |remaining| remaining.min(most))
    }

    pub(crate) fn is_done(&self) -> bool {
        self.remaining == BigUint::ZERO
    }

    pub(crate) fn complete(&mut self, generations: impl Into<BigUint>) {
        let generations = generations.into();
        self.remaining -= &generations;
        self.watch.add_progress(&generations);
    }

    /// Skips every whole cycle of a world that is known to repeat.
    pub(crate) fn skip_cycles(&mut self, period: u64) {
        self.complete(&self.remaining / period * period);
    }
}
