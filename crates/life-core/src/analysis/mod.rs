//! Says what a world is, what it leaves behind, why a cell changes, and whether an answer is right.
//!
//! ```
//! use life_core::analysis::{Kind, Limit, identify};
//! use life_core::{Life, Pattern, Watch};
//!
//! let life = Life::plane(&Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]));
//! let glider = identify(&life, Limit::default(), &Watch::new())?;
//! assert_eq!((glider.kind, glider.period), (Kind::Spaceship, Some(4)));
//! assert_eq!(glider.apgcode.as_deref(), Some("xq4_153"));
//! # Ok::<(), life_core::Error>(())
//! ```

mod blocks;
mod budget;
mod census;
mod check;
mod course;
mod explain;
mod far;
mod gun;
mod identify;
mod mistakes;
mod object;
mod on_grid;
mod recurrence;
mod separate;
mod settle;
#[cfg(test)]
mod tests;

pub use self::census::{Census, Sighting, SoupCensus, Tally, census, objects, soup_census};
pub use self::check::{Check, check, diagnose, trial_grids};
pub use self::explain::{Explanation, explain};
pub use self::identify::{Identity, Kind, identify};
pub use self::mistakes::{Diagnosis, Mistake};
use crate::error::Result;
use crate::{Life, Topology, Watch};

type Cell = (i64, i64);

/// How far a search goes before it gives up.
///
/// The default is 100,000 generations, and fewer for a large pattern, so that it takes seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    generations: u64,
    /// The sum of the populations of the generations searched, if that is limited.
    effort: Option<u64>,
}

impl Default for Limit {
    fn default() -> Limit {
        Limit { generations: 100_000, effort: Some(600_000_000) }
    }
}

impl Limit {
    /// This many generations, however long they take.
    pub fn generations(generations: u64) -> Limit {
        Limit { generations, effort: None }
    }

    /// Pays for `generations` of `life`, unless the limit has been reached.
    fn spend(&mut self, generations: u64, life: &Life, population: u64) -> bool {
        let area = life.topology().size().map_or(0, |(width, height)| u64::from(width) * u64::from(height));
        let open = self.generations > 0 && self.effort != Some(0);
        self.generations = self.generations.saturating_sub(generations);
        let cost = generations.saturating_mul(if area > 0 { area / 256 } else { population });
        self.effort = self.effort.map(|effort| effort.saturating_sub(cost));
        open
    }
}

/// The world that a search runs, and how it may go about it.
struct Start {
    life: Life,
    gaps: far::Gaps,
    limit: Limit,
}

impl Start {
    fn new(life: &Life, mut limit: Limit, budget: budget::Budget, watch: &Watch) -> Result<Start> {
        if life.topology() != Topology::PLANE {
            return Ok(Start { life: budget.copy(life), gaps: far::Gaps::default(), limit });
        }
        let (pattern, gaps) = far::squeezed(&life.pattern(), watch)?;
        if !gaps.is_empty() {
            limit.generations = limit.generations.min(far::SAFE_GENERATIONS);
        }
        Ok(Start { life: budget.world(life, &pattern), gaps, limit })
    }
}

fn population(life: &Life) -> u64 {
    life.population().try_into().unwrap_or(u64::MAX)
}

/// A generation of `0..=last` at which `holds` is true of the world and was not just before, given
/// that it is true at `last`.
fn first_generation(
    start: &Life,
    mut last: u64,
    watch: &Watch,
    mut holds: impl FnMut(&Life, u64) -> Result<bool>,
) -> Result<u64> {
    let (mut first, mut known) = (0, (start.clone(), 0));
    while first < last {
        let middle = first + (last - first) / 2;
        let mut life = known.0.clone();
        life.advance_watched(&(middle - known.1).into(), watch)?;
        if holds(&life, middle)? {
            last = middle;
        } else {
            (first, known) = (middle + 1, (life.clone(), middle));
        }
    }
    Ok(first)
}
