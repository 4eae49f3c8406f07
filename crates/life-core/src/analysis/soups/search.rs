//! Searches a range of soups on every thread.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use super::harvest::{Find, Harvest, Lifetime};
use super::queue::Queue;
use super::quick::{Code, Quick};
use super::symmetry::Symmetry;
use crate::analysis::census::fate::Growing;
use crate::analysis::census::remains::{Remains, Settled};
use crate::analysis::identify::identify;
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::{Cell, population};
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::plain::countable;
use crate::analysis::shared::start::Start;
use crate::engine::machine::Machine;
use crate::error::Result;
use crate::{Life, Pattern, Rule, Watch};

const SEEDED_SIDE: u32 = 16;
/// The soups that a thread takes at a time.
const BATCH: u64 = 32;

/// Catagolue's thresholds.
const METHUSELAH: u64 = 25_000;
const MESSLESS: u64 = 500;
const MEGASIZED: u64 = 3000;

/// A soup has seldom settled this long before it is seen to have.
const USUAL_DELAY: u64 = 512;

const TRIAL_SOUPS: u64 = 16;
const TRIAL_DOUBLINGS: u32 = 16;
/// From this age, a soup that has hardly grown since half of it is not exploding.
const FIRST_STALL: u64 = 2000;
/// Ash seldom has so many cells, even that of a symmetric soup.
const EXPLODED: u64 = 30_000;

/// Which soup each number stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Soups {
    /// What [`Life::init_random_seeded`] makes of a 16x16 grid, with the number as its seed.
    Seeded {
        /// The chance that a cell lives.
        density: f64,
    },
    /// Catagolue's soup whose id is the root followed by the number.
    Catagolue {
        /// The start of each id.
        root: String,
        /// How the soup is laid out.
        symmetry: Symmetry,
    },
}

impl Soups {
    fn cells(&self, number: u64) -> Result<Vec<Cell>> {
        match self {
            Soups::Catagolue { root, symmetry } => Ok(symmetry.cells(&format!("{root}{number}"))),
            Soups::Seeded { density } => {
                let mut grid = Life::new(SEEDED_SIDE, SEEDED_SIDE)?;
                grid.init_random_seeded(*density, number)?;
                grid.pattern().cells()
            }
        }
    }
}

/// A search that is ready to run.
pub struct SoupSearch {
    /// An empty plane that gives the rule and the settings.
    like: Life,
    soups: Soups,
    limit: Limit,
}

impl SoupSearch {
    /// With the rule and settings of `like`. Fails if objects cannot be named in that rule.
    pub fn new(like: &Life, soups: Soups, limit: Limit) -> Result<SoupSearch> {
        soups.cells(0)?;
        let like = countable(&like.plane_with(&Pattern::new()))?.into_owned();
        Ok(SoupSearch { like, soups, limit })
    }

    /// The rule that is searched: a rule file or a variant gives way to the plain rule that does the same.
    pub fn rule(&self) -> &Rule {
        self.like.rule()
    }

    /// Whether a quarter of the first few soups explode, so that the search would be of no use.
    pub fn explodes(&self, watch: &Watch) -> Result<bool> {
        let mut exploded = 0;
        let trials = if *self.like.rule() == Rule::LIFE { 0 } else { TRIAL_SOUPS };
        for number in 0..trials {
            exploded += u64::from(self.soup_explodes(number, watch)?);
            if 4 * exploded >= TRIAL_SOUPS {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn soup_explodes(&self, number: u64, watch: &Watch) -> Result<bool> {
        let mut life = self.world(number)?;
        let mut earlier = 0;
        // At a power of two, a replicator is at its sparsest.
        for age in (1..=TRIAL_DOUBLINGS).map(|doublings| (1u64 << doublings) - 1) {
            life.advance_watched(&(age - age / 2).into(), watch)?;
            let alive = population(&life);
            let has_stalled = age >= FIRST_STALL && alive <= earlier + earlier / 4;
            if has_stalled || alive >= EXPLODED {
                return Ok(!has_stalled);
            }
            earlier = alive;
        }
        Ok(false)
    }

    fn world(&self, number: u64) -> Result<Life> {
        Ok(self.like.plane_with(&Pattern::from_cells(self.soups.cells(number)?)))
    }

    /// Hands on a harvest for each few soups, in order and with no gap, even if the watch is stopped.
    pub fn run(&self, numbers: Range<u64>, watch: &Watch, deliver: impl FnMut(Harvest) + Send) {
        let settings = self.like.settings();
        let threads = settings.thread_count();
        let batches = AtomicU64::new(0);
        let queue = Queue::new(numbers.start, deliver);
        let work = |_: &rayon::Scope<'_>| {
            let mut worker = Worker::new(self, Budget::shared(&self.like, threads), watch);
            while !watch.is_stopped() {
                let first = numbers.start.saturating_add(batches.fetch_add(1, Relaxed) * BATCH);
                if first >= numbers.end {
                    break;
                }
                let harvest = worker.harvest(first..first.saturating_add(BATCH).min(numbers.end));
                watch.add_progress(&(harvest.soups.end - first).into());
                queue.push(harvest);
            }
        };
        settings.in_scope(|scope| (0..threads).for_each(|_| scope.spawn(work)));
        queue.hand_on();
    }

    /// The exact lifetime of a soup, given one of the bounds of a [`Harvest`].
    pub fn lifetime(&self, bound: Lifetime, watch: &Watch) -> Result<Lifetime> {
        let watch = &watch.aside();
        let mut delay = USUAL_DELAY;
        loop {
            // Identifying is slow, so it starts as late as it can.
            let skipped = bound.lifespan.saturating_sub(delay);
            let mut life = self.world(bound.soup)?;
            life.advance_watched(&skipped.into(), watch)?;
            let limit = Limit::generations(Limit::default().generations + delay);
            let rest = identify(&life, limit, watch)?.lifespan.unwrap_or(0);
            if rest > 0 || skipped == 0 {
                return Ok(Lifetime { lifespan: skipped + rest, ..bound });
            }
            delay *= 4;
        }
    }
}

/// What one thread keeps from soup to soup.
struct Worker<'a> {
    search: &'a SoupSearch,
    catalogue: Catalogue<'a>,
    /// Unless memory is short.
    quick: Option<Quick>,
}

impl<'a> Worker<'a> {
    fn new(search: &'a SoupSearch, budget: Budget, watch: &'a Watch) -> Worker<'a> {
        let quick = match &search.like.machine {
            Machine::OnePlane(kernel) if budget.lists() >= Quick::BYTES / 2 => {
                Some(Quick::new(kernel.clone()))
            }
            _ => None,
        };
        Worker { search, catalogue: Catalogue::new(&search.like, budget, watch), quick }
    }

    /// It ends early if the watch is stopped.
    fn harvest(&mut self, numbers: Range<u64>) -> Harvest {
        let mut harvest = Harvest { soups: numbers.start..numbers.start, ..Harvest::default() };
        let mut objects: FxHashMap<Code, Find> = FxHashMap::default();
        for soup in numbers {
            match self.census(soup) {
                _ if self.catalogue.watch.is_stopped() => break,
                Ok((codes, settled)) => {
                    codes.into_iter().for_each(|code| objects.entry(code).or_default().count_one(soup));
                    if let Some(settled) = settled {
                        self.note_life(soup, settled, &mut harvest);
                    }
                }
                Err(_) => harvest.unsettled.push(soup),
            }
            harvest.soups.end += 1;
        }
        harvest.objects = objects.into_iter().map(|(code, find)| (code.to_string(), find)).collect();
        harvest
    }

    fn census(&mut self, number: u64) -> Result<(Vec<Code>, Option<Settled>)> {
        let SoupSearch { like, soups, limit } = self.search;
        let cells = soups.cells(number)?;
        self.catalogue.forget_shortage();
        // The careful census takes longer to be sure, and it decides which soups are within the limit.
        let horizon = (limit.generations / 2).saturating_sub(USUAL_DELAY);
        if let Some(quick) = &mut self.quick
            && let Ok((codes, settled)) = quick.census(&cells, horizon, &mut self.catalogue)
        {
            return Ok((codes, Some(settled)));
        }
        let life = self.catalogue.budget.world(like, &Pattern::from_cells(cells));
        let aside = self.catalogue.watch.aside();
        let start = Start { life, gaps: Gaps::default(), limit: *limit };
        let Remains { codes, settled } = Remains::of(start, Growing::Counted, &mut self.catalogue, &aside)?;
        Ok((codes.into_iter().map(Code::from).collect(), settled))
    }

    fn note_life(&self, soup: u64, settled: Settled, harvest: &mut Harvest) {
        let bound = Lifetime { soup, lifespan: settled.by };
        harvest.bounds.push(bound);
        if *self.search.like.rule() != Rule::LIFE {
            return;
        }
        let mut note = |feat: String| harvest.feats.entry(feat).or_default().count_one(soup);
        if settled.population >= MEGASIZED {
            note(format!("megasized_{}h", settled.population / 100));
        }
        let least = if settled.population == 0 { MESSLESS } else { METHUSELAH };
        if bound.lifespan >= least
            && let Ok(Lifetime { lifespan, .. }) = self.search.lifetime(bound, &Watch::new())
            && lifespan >= least
        {
            note(match settled.population {
                0 => format!("messless_{}h", lifespan / 100),
                _ => format!("methuselah_{}k", lifespan / 1000),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_soup_that_lacked_memory_does_not_fail_the_next() {
        const SWITCH_ENGINE: u64 = 343_360;
        let soups = Soups::Catagolue { root: "k_big".into(), symmetry: Symmetry::C1 };
        let search = SoupSearch::new(&Life::plane(&Pattern::new()), soups, Limit::default()).unwrap();
        let budget = Budget::shared(&search.like, 1);
        let watch = Watch::new();
        let mut worker = Worker::new(&search, budget, &watch);
        worker.catalogue.tolerate::<()>(Err(budget.exceeded()));
        assert_eq!(worker.harvest(SWITCH_ENGINE..SWITCH_ENGINE + 1).unsettled, []);
    }
}
