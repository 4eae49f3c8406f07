//! What an engine is asked to do.

use num_bigint::BigUint;

use super::machine::Machine;
pub(crate) use crate::pace::Work;
use crate::{Settings, Watch};

/// Past this, a budget would be too coarse to show what is taken from it.
const LONGEST_TURN: Work = 1e12;

/// One call to advance: what an engine works with, and how far it has still to go.
pub(crate) struct Task<'a> {
    pub(crate) machine: &'a Machine,
    pub(crate) settings: &'a Settings,
    pub(crate) watch: &'a Watch,
    pub(crate) remaining: BigUint,
    budget: Work,
}

impl<'a> Task<'a> {
    /// The budget may be infinite.
    pub(crate) fn new(
        machine: &'a Machine,
        settings: &'a Settings,
        watch: &'a Watch,
        generations: BigUint,
        budget: Work,
    ) -> Task<'a> {
        Task { machine, settings, watch, remaining: generations, budget }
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

    /// Has `run` do no more than some generations of the task, and returns how many it did.
    pub(crate) fn up_to<T>(&mut self, most: u64, run: impl FnOnce(&mut Task<'a>) -> T) -> (T, u64) {
        let part = self.next(most);
        let later = std::mem::replace(&mut self.remaining, part.into()) - part;
        let outcome = run(self);
        let done = part - self.next(part);
        self.remaining += later;
        (outcome, done)
    }

    /// Has `run` spend about so much of the budget at most, and returns what it spent.
    pub(crate) fn in_turn<T>(&mut self, most: Work, run: impl FnOnce(&mut Task<'a>) -> T) -> (T, Work) {
        let whole = self.budget;
        let turn = whole.min(most).min(LONGEST_TURN);
        self.budget = turn;
        let outcome = run(self);
        let spent = turn - self.budget;
        self.budget = whole - spent;
        (outcome, spent)
    }

    /// Skips every whole cycle of a world that is known to repeat.
    pub(crate) fn skip_cycles(&mut self, period: u64) {
        self.complete(&self.remaining / period * period);
    }
}
