//! Decides when to test a world for a gun or a puffer. Both tests are dear, so they are done ever more rarely.

use std::ops::Range;

use super::gun::{Gun, Periods};
use super::puffer::Puffer;
use crate::Life;
use crate::analysis::shared::cells::population;
use crate::analysis::shared::course::Course;
use crate::analysis::shared::future::keeps_to;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::steady::GrowthLookout;
use crate::error::Result;

const FIRST_GUN_TEST: u64 = 64;
/// A world that grows steadily will never settle, so the search ends once it has failed so many tests.
const STEADY_TESTS: u64 = 4;
/// It is odd, so that each test sees another phase.
const PHASE_SHIFT: u64 = 5;

pub(super) enum Source {
    Gun(Gun),
    Puffer(Puffer),
}

pub(super) struct SourceTests {
    limit: Limit,
    /// Whether the world can be taken apart at all.
    is_testable: bool,
    next_gun_test: u64,
    /// The population at the last test for a gun, and the box around all but its ships.
    last_population: u64,
    last_core: Option<Course>,
    growth: GrowthLookout,
    failed_while_steady: u64,
}

impl SourceTests {
    pub(super) fn new(limit: Limit, is_testable: bool) -> SourceTests {
        SourceTests {
            limit,
            is_testable,
            next_gun_test: FIRST_GUN_TEST,
            last_population: 0,
            last_core: None,
            growth: GrowthLookout::default(),
            failed_while_steady: 0,
        }
    }

    pub(super) fn have_given_up(&self) -> bool {
        self.limit.is_flexible() && self.failed_while_steady >= STEADY_TESTS
    }

    /// A gun and the age at which it was seen, if a test falls within `ages`. `life` is at the first of them.
    pub(super) async fn gun(
        &mut self,
        life: &Life,
        ages: Range<u64>,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<(Gun, u64)> {
        let age = self.next_gun_test;
        // Steady growth tells the period, and brings tests of its own.
        if !self.is_testable || self.failed_while_steady > 0 || !ages.contains(&age) {
            return None;
        }
        // A gun may hide in some phases, so no period must bring every test to the same one.
        self.next_gun_test = age.saturating_mul(5) / 2 + 7;
        let life = catalogue.later(life, age - ages.start).await?;
        let has_grown = population(&life) > self.last_population;
        self.last_population = population(&life);
        if !has_grown {
            return None;
        }
        Some((Gun::of(&life, Periods::UpTo(age), &mut self.last_core, catalogue).await?, age))
    }

    /// Takes the world at each sample, and tests it if its population has been growing steadily.
    pub(super) async fn sample(
        &mut self,
        life: &Life,
        age: u64,
        catalogue: &mut Catalogue<'_>,
    ) -> Result<Option<Source>> {
        if !self.is_testable {
            return Ok(None);
        }
        let Some(law) = self.growth.observe(population(life)) else { return Ok(None) };
        let is_steady = self.failed_while_steady > 0
            || keeps_to(law, life, age, self.limit.foresight(), catalogue.watch).await?;
        if !is_steady {
            return Ok(None);
        }
        let shift = self.failed_while_steady * PHASE_SHIFT;
        self.failed_while_steady += 1;
        let Some(life) = catalogue.later(life, shift).await else { return Ok(None) };
        // Half a period may end on a mirror image, which has the same population.
        let span = 2 * law.period;
        Ok(match Puffer::of(&life, span, catalogue).await {
            Some(puffer) => Some(Source::Puffer(puffer)),
            None => {
                Gun::of(&life, Periods::Dividing(span), &mut self.last_core, catalogue).await.map(Source::Gun)
            }
        })
    }
}
