//! When a search gives up.

use crate::Life;
use crate::pace::Work;

/// An estimate of how many times dearer a cell is to search under a rule that is not plain,
/// and under one of a longer range.
const OTHER_RULES_COST: u64 = 4;
const WIDE_RULES_COST: u64 = 20;
const DEFAULT_EFFORT: u64 = 600_000_000;
/// Listing a cell is far dearer than searching it, and a generation costs something however few they are.
const EFFORT_PER_LISTING: u64 = 100;
const LEAST_LISTING: u64 = 100;
/// Makes a look into the far future take about as long as a whole search.
const EFFORT_PER_FORESIGHT: Work = 150.0;
/// The cells of a grid that are as dear as one live cell of the plane.
const GRID_CELLS_PER_EFFORT: u64 = 256;
/// What the edges of a vast, sparse world may add to each generation.
const EDGES_EFFORT: u64 = 20_000;

/// How far a search goes before it gives up.
///
/// The default is 100,000 generations, and fewer for a large pattern, so that it takes seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub(crate) generations: u64,
    /// The sum of the populations of the generations searched, if that is limited.
    effort: Option<u64>,
}

impl Default for Limit {
    fn default() -> Limit {
        Limit { generations: 100_000, effort: Some(DEFAULT_EFFORT) }
    }
}

impl Limit {
    /// This many generations, however long they take.
    pub fn generations(generations: u64) -> Limit {
        Limit { generations, effort: None }
    }

    /// For a search that nobody has asked for: it takes a fraction of a second.
    #[doc(hidden)]
    pub fn quick() -> Limit {
        Limit { generations: 20_000, effort: Some(20_000_000) }
    }

    pub(crate) fn at_most(self, generations: u64) -> Limit {
        Limit { generations: self.generations.min(generations), ..self }
    }

    /// Whether the generations were left to us, so that a search may look beyond them and estimate.
    pub(crate) fn is_flexible(self) -> bool {
        self.effort.is_some()
    }

    /// The work that a look into the far future may take.
    pub(crate) fn foresight(self) -> Work {
        self.effort.unwrap_or(DEFAULT_EFFORT) as Work / EFFORT_PER_FORESIGHT
    }

    /// Whether going through so many cells in each of so many generations is in proportion to the search.
    pub(crate) fn allows_listing(self, cells: u64, generations: u64) -> bool {
        let listed = cells.max(LEAST_LISTING).saturating_mul(generations);
        listed <= self.effort.unwrap_or(DEFAULT_EFFORT) / EFFORT_PER_LISTING
    }

    /// How many cells may be followed for a generation each, in the hope of objects with long periods.
    pub(crate) fn patience(self) -> u64 {
        self.effort.map_or(u64::MAX, |effort| effort / EFFORT_PER_LISTING)
    }

    /// Pays for `generations` of `life`, unless the limit has been reached.
    pub(crate) fn spend(&mut self, generations: u64, life: &Life, population: u64) -> bool {
        let open = self.generations > 0 && self.effort != Some(0);
        self.generations = self.generations.saturating_sub(generations);
        let cost = generations.saturating_mul(effort_of_generation(life, population));
        let cost = cost.saturating_mul(match life.full_rule() {
            rule if rule.is_plain() => 1,
            rule if rule.range() == 1 => OTHER_RULES_COST,
            _ => WIDE_RULES_COST,
        });
        self.effort = self.effort.map(|effort| effort.saturating_sub(cost));
        open
    }
}

fn effort_of_generation(life: &Life, population: u64) -> u64 {
    match life.topology().size() {
        None => population,
        Some((width, height)) if life.has_grid() => {
            u64::from(width) * u64::from(height) / GRID_CELLS_PER_EFFORT
        }
        Some(_) => population.saturating_add(EDGES_EFFORT),
    }
}
