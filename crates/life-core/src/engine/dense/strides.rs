//! Chooses the length of each pass of a long run, so that a cycle shows soon although passes are long.
//!
//! Passes of 1024 generations step over the mark of a [`CycleSearch`] for 1024 laps if the period is odd.
//! So the last generations before a mark are taken in short passes, which leave a *trail* of
//! fingerprints. A later pass lands on that trail within a few laps, and the next one goes straight to
//! the mark. A fingerprint only chooses a length: it is whole grids that prove a cycle.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::grids::Grids;
use super::plan::SHORT_PASS;
use crate::engine::cycles::CycleSearch;

/// A run that has no more generations left has too little to skip, and takes the longest passes.
const SHORT_RUN: u64 = 4096;
/// A mark may have a short pass for each so many generations that it is kept.
const GENERATIONS_PER_FINGERPRINT: u64 = 256;

/// A cycle search, with what it takes to aim at its mark.
pub(super) struct Strides {
    search: CycleSearch<Arc<Grids>>,
    /// The generations seen.
    age: u64,
    /// For each fingerprint, the generations from there to the mark.
    trail: FxHashMap<u64, u64>,
    /// The generations after which the mark should be seen again, or 0.
    expected: u64,
}

impl Strides {
    pub(super) fn new(search: CycleSearch<Arc<Grids>>) -> Strides {
        Strides { search, age: 0, trail: FxHashMap::default(), expected: 0 }
    }

    /// The generations of the next pass.
    pub(super) fn next(&self, longest: u64, remaining: u64) -> u64 {
        if remaining <= SHORT_RUN {
            return remaining.min(longest);
        }
        let until_mark = self.search.until_mark();
        let wanted = if self.expected > 0 {
            self.expected
        } else if until_mark > longest {
            // Passes grow with the run, since many worlds settle at once.
            let usual = 1 << (self.age / 2).max(SHORT_PASS as u64).ilog2();
            (until_mark - longest).min(usual)
        } else {
            let spacing = longest * GENERATIONS_PER_FINGERPRINT / self.search.patience();
            until_mark.min(spacing.max(2))
        };
        wanted.min(longest)
    }

    /// Takes each pass in turn, like [`CycleSearch::period`].
    pub(super) fn period(
        &mut self,
        old: &Arc<Grids>,
        new: &Arc<Grids>,
        generations: u64,
        longest: u64,
    ) -> Option<u64> {
        let was_on_trail = self.search.until_mark() <= longest;
        let period = self.search.period(old, new, generations);
        self.age += generations;
        self.expected = self.expected.saturating_sub(generations);

        let until_mark = self.search.until_mark();
        if until_mark > longest {
            if !self.trail.is_empty() && self.expected == 0 {
                self.expected = self.trail.get(&new.fingerprint()).copied().unwrap_or(0);
            }
        } else if longest > 2 {
            if !was_on_trail {
                self.trail.clear();
            }
            self.trail.insert(new.fingerprint(), until_mark);
        }
        period
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The generations that it takes to prove the cycle of a world that enters it at generation `lead`.
    fn generations_to_prove(lead: u64, period: u64, longest: u64) -> u64 {
        let world = |generation: u64| {
            let mut grids = Grids::new(64, 1, 1, usize::MAX).unwrap();
            grids.0[0].words[0] = generation.checked_sub(lead).map_or(!generation, |since| since % period);
            Arc::new(grids)
        };
        let mut strides = Strides::new(CycleSearch::default());
        let mut now = 0;
        loop {
            let pass = strides.next(longest, u64::MAX);
            assert!((1..=longest).contains(&pass));
            let found = strides.period(&world(now), &world(now + pass), pass, longest);
            now += pass;
            if let Some(multiple) = found {
                assert_eq!(multiple % period, 0);
                return now;
            }
        }
    }

    #[test]
    fn long_passes_do_not_hide_an_odd_period() {
        for longest in [4, 64, 1024] {
            for (lead, period) in [(0, 15), (9000, 105), (100, 9996), (0, 160_001), (300_000, 2310)] {
                let taken = generations_to_prove(lead, period, longest);
                assert!(taken <= 8 * (lead + 2 * period) + 100_000, "{taken} for {period} by {longest}");
            }
        }
    }

    #[test]
    fn a_world_that_settles_at_once_is_seen_to() {
        assert!(generations_to_prove(50, 2, 1024) <= 128);
    }
}
