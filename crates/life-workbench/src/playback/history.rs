//! Checkpoints from which any generation of the run can be computed again.

use std::collections::BTreeMap;
use std::ops::Bound;

use life_core::{BigUint, Life};
use num_traits::ToPrimitive;

const MAX_CHECKPOINTS: usize = 200;

struct Checkpoint {
    life: Life,
    bytes: usize,
    /// It does not follow from the one before, so it cannot be computed again.
    edited: bool,
}

/// Never empty. It thins out with distance from the present to stay within its budget.
pub(super) struct History {
    checkpoints: BTreeMap<BigUint, Checkpoint>,
    budget: usize,
}

impl History {
    pub(super) fn new(start: &Life, budget: usize) -> History {
        let mut history = History { checkpoints: BTreeMap::new(), budget };
        history.edit(start);
        history
    }

    /// Makes `life` the truth at its generation, and forgets the future.
    pub(super) fn edit(&mut self, life: &Life) {
        self.checkpoints.split_off(life.generation());
        self.insert(life, true);
    }

    pub(super) fn record(&mut self, life: &Life) {
        if !self.checkpoints.contains_key(life.generation()) {
            self.insert(life, false);
        }
    }

    fn insert(&mut self, life: &Life, edited: bool) {
        let now = life.generation();
        self.checkpoints
            .insert(now.clone(), Checkpoint { life: life.clone(), bytes: life.footprint(), edited });
        while self.bytes() > self.budget || self.checkpoints.len() > MAX_CHECKPOINTS {
            let Some(generation) = self.least_useful(now) else { break };
            self.checkpoints.remove(&generation);
        }
    }

    fn bytes(&self) -> usize {
        self.checkpoints.values().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// The one whose loss leaves the smallest gap for its distance. When only edits are left and
    /// memory is short, the run's oldest part goes.
    fn least_useful(&self, now: &BigUint) -> Option<BigUint> {
        let generations: Vec<&BigUint> = self.checkpoints.keys().collect();
        let distance =
            |a: &BigUint, b: &BigUint| (a.max(b) - a.min(b)).to_f64().unwrap_or(f64::MAX).min(f64::MAX);
        let spare = (1..generations.len()).filter(|&i| !self.checkpoints[generations[i]].edited);
        let cost = |i: usize| {
            distance(generations.get(i + 1).unwrap_or(&generations[i]), generations[i - 1])
                / distance(generations[i], now)
        };
        let spare =
            spare.map(|i| (cost(i), generations[i])).min_by(|a, b| a.0.total_cmp(&b.0)).map(|pair| pair.1);
        let oldest = (generations.len() > 1 && self.bytes() > self.budget)
            .then(|| generations[0])
            .filter(|&oldest| oldest != now);
        spare.or(oldest).cloned()
    }

    /// The last checkpoint at or before `generation`, or else the first.
    pub(super) fn before(&self, generation: &BigUint) -> Option<&Life> {
        let found = self.checkpoints.range(..=generation).next_back().or(self.checkpoints.first_key_value());
        found.map(|(_, checkpoint)| &checkpoint.life)
    }

    /// The last edit made after `now` and up to `target`.
    pub(super) fn edit_between(&self, now: &BigUint, target: &BigUint) -> Option<&Life> {
        let later = self.checkpoints.range((Bound::Excluded(now), Bound::Unbounded));
        later.take_while(|pair| pair.0 <= target).filter(|pair| pair.1.edited).last().map(|pair| &pair.1.life)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stays_within_its_budget_and_keeps_the_start_and_the_recent_past() {
        let mut life = Life::new(64, 64).unwrap();
        let budget = 20 * life.footprint();
        let mut history = History::new(&life, budget);
        for _ in 0..3000 {
            life.evolve().unwrap();
            history.record(&life);
            assert!(history.bytes() <= budget);
        }
        assert_eq!(*history.before(&0u32.into()).unwrap().generation(), 0u32.into());
        assert!(*history.before(&2999u32.into()).unwrap().generation() > 2990u32.into());
    }
}
