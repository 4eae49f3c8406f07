//! The census of many random soups, on every thread.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::world::settle_on_plane;
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::plain::with_objects;
use crate::analysis::shared::start::Start;
use crate::error::Result;
use crate::{Life, Pattern, Watch};

const SOUP_SIDE: u32 = 16;

/// How often an object came out of the soups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many there were.
    pub count: u64,
    /// The lowest seed whose soup has one.
    pub seed: u64,
}

/// What [`soup_census`] counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoupCensus {
    /// The soups searched: all of them, unless the watch was stopped.
    pub soups: u64,
    /// Each object, by apgcode.
    pub objects: BTreeMap<String, Tally>,
    /// The seeds of the soups that did not settle within the limit, and are not counted.
    pub unsettled: Vec<u64>,
}

impl SoupCensus {
    fn count(&mut self, code: &str, new: Tally) {
        match self.objects.get_mut(code) {
            Some(tally) => *tally = Tally { count: tally.count + new.count, seed: tally.seed.min(new.seed) },
            None => _ = self.objects.insert(code.into(), new),
        }
    }

    fn merged(mut self, other: SoupCensus) -> SoupCensus {
        other.objects.iter().for_each(|(code, &tally)| self.count(code, tally));
        self.unsettled.extend(other.unsettled);
        SoupCensus { soups: self.soups + other.soups, ..self }
    }
}

/// The census of one 16x16 soup on the plane for each seed, with the rule and threads of `like`.
/// A soup is what [`Life::init_random_seeded`] makes of `density` and the seed.
pub fn soup_census(
    like: &Life,
    density: f64,
    seeds: std::ops::Range<u64>,
    limit: Limit,
    watch: &Watch,
) -> Result<SoupCensus> {
    const BATCH: u64 = 64;
    let empty = like.plane_with(&Pattern::new());
    let like = &*with_objects(&empty)?;
    let mut grid = Life::new(SOUP_SIDE, SOUP_SIDE)?;
    grid.init_random_seeded(density, 0)?;
    let budget = Budget::shared(like, like.settings().thread_count());
    let search = |catalogue: &mut Catalogue<'_>, first: u64| {
        let mut census = SoupCensus::default();
        let mut grid = grid.clone();
        for seed in first..first.saturating_add(BATCH).min(seeds.end) {
            let settled = grid.init_random_seeded(density, seed).and_then(|()| {
                let soup = Start { life: budget.world(like, &grid.pattern()), gaps: Gaps::default(), limit };
                settle_on_plane(soup, catalogue, &Watch::new())
            });
            match settled {
                _ if watch.is_stopped() => break,
                Ok(found) => {
                    for object in found.iter().flatten() {
                        census.count(object.orbit.code(), Tally { count: 1, seed });
                    }
                }
                Err(_) => census.unsettled.push(seed),
            }
            census.soups += 1;
            watch.add_progress(&1u32.into());
        }
        census
    };
    let batches = seeds.clone().step_by(BATCH as usize).take_while(|_| !watch.is_stopped());
    let mut census = like.settings().in_pool(|| {
        let censuses = batches.par_bridge().map_init(|| Catalogue::new(like, budget, watch), search);
        censuses.reduce(SoupCensus::default, SoupCensus::merged)
    });
    census.unsettled.sort_unstable();
    Ok(census)
}
