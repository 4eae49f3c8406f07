//! The population over the whole of the run so far, for a timeline.

use std::collections::BTreeMap;

use life_core::BigUint;
use num_traits::{CheckedSub, ToPrimitive};

use super::frame::Frame;

/// After thinning. There may be twice as many before.
const POINTS: usize = 300;
/// Finer than any screen.
const PARTS: u32 = 1 << 20;

/// The generations that a run has been through.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// Where it starts.
    pub start: BigUint,
    /// The furthest that it has got since it was last edited.
    pub end: BigUint,
    /// The generation of that edit.
    pub edited: BigUint,
    /// In order: how far along it a generation is, from 0 to 1, and its population.
    pub populations: Vec<(f64, f64)>,
}

impl Course {
    /// How far along it a generation is, from 0 to 1.
    pub fn fraction(&self, generation: &BigUint) -> f64 {
        let done = generation.min(&self.end).checked_sub(&self.start).unwrap_or_default();
        let parts = done * PARTS / self.length().max(1u32.into());
        parts.to_f64().unwrap_or(0.0) / f64::from(PARTS)
    }

    /// The generation nearest to a fraction of it.
    pub fn generation_at(&self, fraction: f64) -> BigUint {
        let parts = (fraction.clamp(0.0, 1.0) * f64::from(PARTS)) as u32;
        &self.start + (self.length() * parts + PARTS / 2) / PARTS
    }

    fn length(&self) -> BigUint {
        &self.end - &self.start
    }
}

/// The frames that have been on screen, by generation.
#[derive(Default)]
pub(super) struct Chart {
    populations: BTreeMap<BigUint, f64>,
}

impl Chart {
    pub(super) fn record(&mut self, frame: &Frame) {
        self.populations.insert(frame.life.generation().clone(), frame.plotted_population());
        if self.populations.len() > 2 * POINTS {
            self.thin_out();
        }
    }

    /// The future has changed.
    pub(super) fn forget_from(&mut self, generation: &BigUint) {
        self.populations.split_off(generation);
    }

    /// Keeps the ends, and points that are evenly spaced in between.
    fn thin_out(&mut self) {
        let Course { start: mut next, end, .. } = self.ends();
        let spacing = (&end - &next) / POINTS;
        self.populations.retain(|generation, _| {
            let is_kept = *generation >= next || *generation == end;
            if is_kept {
                next = generation + &spacing;
            }
            is_kept
        });
    }

    fn ends(&self) -> Course {
        let generation = |end: Option<&BigUint>| end.cloned().unwrap_or_default();
        let start = generation(self.populations.keys().next());
        let end = generation(self.populations.keys().next_back());
        Course { start, end, ..Course::default() }
    }

    pub(super) fn course(&self) -> Course {
        let ends = self.ends();
        let points = self.populations.iter().map(|(generation, &count)| (ends.fraction(generation), count));
        Course { populations: points.collect(), ..ends }
    }
}
