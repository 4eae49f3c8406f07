//! Sees a world on the plane come back to its start, from one generation in every [`SAMPLE_GAP`].
//!
//! Whatever its period, it is then at one of its first [`SAMPLE_GAP`] generations.

use crate::analysis::shared::cells::{Cell, population};
use crate::analysis::shared::lookout::SAMPLE_GAP;
use crate::analysis::shared::recurrence::Landmark;
use crate::error::Result;
use crate::{Life, Pace, Pattern};

pub(super) struct Returns<'a> {
    start: &'a Life,
    /// The population of each early generation, and its shape once that has been needed.
    early: Vec<(u64, Option<Pattern>)>,
}

impl<'a> Returns<'a> {
    pub(super) fn new(start: &'a Life) -> Returns<'a> {
        Returns { start, early: vec![(population(start), None)] }
    }

    /// Takes each generation after the start in turn, at least until [`SAMPLE_GAP`].
    pub(super) fn note(&mut self, population: u64, age: u64) {
        if age < SAMPLE_GAP {
            self.early.push((population, None));
        }
    }

    /// The period and displacement of the start, if it came back since the last sample.
    pub(super) async fn since_last_sample(
        &mut self,
        life: &Life,
        age: u64,
        pace: &Pace,
    ) -> Result<Option<(u64, Cell)>> {
        let Some(generation) = self.early_generation_like(life, pace).await? else { return Ok(None) };
        // The cycle may not include the start. It then never will.
        self.early.clear();
        let period = age - generation;
        let mut again = self.start.clone();
        again.advance_aside(period, pace).await?;
        let displacement = Landmark::new(self.start).displacement(&again, population(&again), period, pace);
        Ok(displacement.map(|displacement| (period, displacement)))
    }

    async fn early_generation_like(&mut self, life: &Life, pace: &Pace) -> Result<Option<u64>> {
        let alive = population(life);
        let mut now = None;
        // Where two rules take turns, the same cells at an odd generation are another world.
        let step = life.full_rule().turns();
        for (generation, (_, shape)) in
            (0..).zip(&mut self.early).step_by(step).filter(|(_, early)| early.0 == alive)
        {
            if shape.is_none() {
                let mut early = self.start.clone();
                early.advance_aside(generation, pace).await?;
                *shape = Some(early.pattern().at_origin());
            }
            pace.spend(life.copy_work()).await;
            if shape.as_ref() == Some(now.get_or_insert_with(|| life.pattern().at_origin())) {
                return Ok(Some(generation));
            }
        }
        Ok(None)
    }
}
