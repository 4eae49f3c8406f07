//! Checkpoints from which any generation of the run can be computed again.

use std::collections::BTreeMap;
use std::ops::Bound;

use life_core::{BigUint, Life};
use num_traits::ToPrimitive;

use crate::memory::Share;

const MAX_CHECKPOINTS: usize = 200;

struct Checkpoint {
    life: Life,
    bytes: usize,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Computed,
    /// It does not follow from the one before, so it cannot be computed again.
    Edited,
}

/// Never empty. It thins out with distance from the present to stay within its share.
pub(super) struct History {
    checkpoints: BTreeMap<BigUint, Checkpoint>,
}

impl History {
    pub(super) fn new(start: &Life) -> History {
        let mut history = History { checkpoints: BTreeMap::new() };
        history.edit(start);
        history
    }

    /// Makes `life` the truth at its generation, and forgets the future.
    pub(super) fn edit(&mut self, life: &Life) {
        self.checkpoints.split_off(life.generation());
        self.insert(life, Origin::Edited);
    }

    pub(super) fn record(&mut self, life: &Life) {
        if !self.checkpoints.contains_key(life.generation()) {
            self.insert(life, Origin::Computed);
        }
    }

    fn insert(&mut self, life: &Life, origin: Origin) {
        let now = life.generation();
        self.checkpoints
            .insert(now.clone(), Checkpoint { life: life.clone(), bytes: life.footprint(), origin });
        let budget = Share::Checkpoints.beside(life).bytes;
        while self.bytes() > budget || self.checkpoints.len() > MAX_CHECKPOINTS {
            let Some(generation) = self.least_useful(now, budget) else { break };
            self.checkpoints.remove(&generation);
        }
    }

    fn bytes(&self) -> usize {
        self.checkpoints.values().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// The checkpoint to drop. When only edits are left and memory is short, the run's oldest part goes.
    fn least_useful(&self, now: &BigUint, budget: usize) -> Option<BigUint> {
        let generations: Vec<&BigUint> = self.checkpoints.keys().collect();
        // A gap in the history matters less the further it is from the present.
        let loss = |index: usize| {
            let next = generations.get(index + 1).unwrap_or(&generations[index]);
            distance(next, generations[index - 1]) / distance(generations[index], now)
        };
        let can_be_computed =
            |index: &usize| self.checkpoints[generations[*index]].origin == Origin::Computed;
        let spare = (1..generations.len()).filter(can_be_computed).map(|index| (index, loss(index)));
        if let Some((index, _)) = spare.min_by(|a, b| a.1.total_cmp(&b.1)) {
            return Some(generations[index].clone());
        }
        let oldest = *generations.first()?;
        // Playback holds the start and the last edit anyway, so two are always kept.
        (generations.len() > 2 && self.bytes() > budget && oldest != now).then(|| oldest.clone())
    }

    /// The last checkpoint at or before `generation`, or else the first.
    pub(super) fn before(&self, generation: &BigUint) -> Option<&Life> {
        let found = self.checkpoints.range(..=generation).next_back().or(self.checkpoints.first_key_value());
        found.map(|(_, checkpoint)| &checkpoint.life)
    }

    /// The last edit made after `now` and up to `target`, which is not before it.
    pub(super) fn edit_between(&self, now: &BigUint, target: &BigUint) -> Option<&Life> {
        let mut between = self.checkpoints.range((Bound::Excluded(now), Bound::Included(target)));
        let (_, edit) = between.rfind(|(_, checkpoint)| checkpoint.origin == Origin::Edited)?;
        Some(&edit.life)
    }
}

fn distance(a: &BigUint, b: &BigUint) -> f64 {
    (a.max(b) - a.min(b)).to_f64().unwrap_or(f64::MAX).min(f64::MAX)
}

#[cfg(test)]
mod tests {
    use life_core::{Settings, Topology};

    use super::*;

    #[test]
    fn it_stays_within_its_budget_and_keeps_the_start_and_the_recent_past() {
        let settings = Settings::default().memory(4 << 20);
        let mut life = Life::with_settings(Topology::torus(640, 640).unwrap(), settings).unwrap();
        let budget = Share::Checkpoints.beside(&life).bytes;
        let mut history = History::new(&life);
        for _ in 0..3000 {
            life.evolve().unwrap();
            history.record(&life);
            assert!(history.bytes() <= budget);
        }
        assert_eq!(*history.before(&0u32.into()).unwrap().generation(), 0u32.into());
        assert!(*history.before(&2999u32.into()).unwrap().generation() > 2990u32.into());
    }
}
