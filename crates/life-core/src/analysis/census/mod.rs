//! Counts the objects that a world leaves behind.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::{Cell, population};
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::{Catalogue, Object};
use crate::analysis::shared::on_grid::object_in;
use crate::analysis::shared::recurrence::CycleSearch;
use crate::analysis::shared::separate::{Group, Separation};
use crate::analysis::shared::settle::{Lookout, SAMPLE_GAP};
use crate::analysis::shared::start::Start;
use crate::error::Result;
use crate::{ErrorKind, Life, Pattern, Rect, Topology, Watch, text};

const SOUP_SIDE: u32 = 16;

/// What [`census`] counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// How many of each object there are, by apgcode.
    pub objects: BTreeMap<String, u64>,
    /// Groups that last only thanks to a grid's edges, and so have no apgcode.
    pub unidentified: u64,
}

/// Runs a copy of `life` until it settles and counts its objects, escaping ships included.
/// Neighbours that do not interact count apart. Fails if it has not settled within the limit.
///
/// ```
/// use life_core::analysis::{Limit, census};
/// use life_core::{Life, Pattern, Watch};
///
/// let t_tetromino = Pattern::from_cells([(0, 0), (1, 0), (2, 0), (1, 1)]);
/// let traffic_light = census(&Life::plane(&t_tetromino), Limit::default(), &Watch::new())?;
/// assert_eq!(traffic_light.objects["xp2_7"], 4);
/// # Ok::<(), life_core::Error>(())
/// ```
pub fn census(life: &Life, limit: Limit, watch: &Watch) -> Result<Census> {
    let budget = Budget::of(life)?;
    let start = Start::new(life, limit, budget, watch)?;
    let mut catalogue = Catalogue::new(life, budget, watch);
    let found = if life.topology() == Topology::PLANE {
        settle_on_plane(start, &mut catalogue, watch)
    } else {
        settle_on_grid(start, &mut catalogue)
    };
    let found = found.map_err(|error| budget.explain(error))?;
    let mut census = Census::default();
    for object in found {
        match object {
            Some(object) => *census.objects.entry(object.orbit.code().into()).or_default() += 1,
            None => census.unidentified += 1,
        }
    }
    Ok(census)
}

fn unsettled(age: u64) -> crate::Error {
    ErrorKind::TooLarge.because(text!(
        "the pattern has not settled after {age} generations",
        "le motif ne s'est pas stabilisé après {age} générations"
    ))
}

fn settle_on_plane(
    start: Start,
    catalogue: &mut Catalogue<'_>,
    progress: &Watch,
) -> Result<Vec<Option<Object>>> {
    let Start { mut life, gaps, mut limit } = start;
    let (mut lookout, mut age) = (Lookout::default(), 0);
    loop {
        let alive = population(&life);
        if let Some(ash) = lookout.observe(&life, alive, &gaps, catalogue) {
            return Ok(ash.objects.into_iter().map(Some).collect());
        }
        if !limit.spend(SAMPLE_GAP, &life, alive / 4) {
            catalogue.check()?;
            return Err(unsettled(age));
        }
        catalogue.watch.check()?;
        life.advance_watched(&SAMPLE_GAP.into(), progress)?;
        age += SAMPLE_GAP;
    }
}

fn settle_on_grid(start: Start, catalogue: &mut Catalogue<'_>) -> Result<Vec<Option<Object>>> {
    let Start { mut life, mut limit, .. } = start;
    let (mut cycles, mut age, mut alive) = (CycleSearch::new(&life), 0, population(&life));
    while alive > 0 {
        if !limit.spend(1, &life, alive) {
            return Err(unsettled(age));
        }
        life.advance_watched(&1u32.into(), catalogue.watch)?;
        (age, alive) = (age + 1, population(&life));
        if let Some(period) = cycles.period(&life, alive, age) {
            return objects_of_cycle(&life, period, catalogue);
        }
    }
    Ok(Vec::new())
}

fn objects_of_cycle(life: &Life, period: u64, catalogue: &mut Catalogue<'_>) -> Result<Vec<Option<Object>>> {
    let mut separation = Separation::new(life, catalogue.budget)?;
    while !separation.run(period, catalogue.watch)? {}
    let topology = life.topology();
    // In a cycle, a ship that heads for a dead edge must bounce off it.
    let bounces = |object: &Object| {
        let (dx, dy) = object.orbit.displacement;
        let blocked = (dx != 0 && topology.width().is_some()) || (dy != 0 && topology.height().is_some());
        topology.has_dead_edges() && blocked
    };
    // Like objects may trade places, so that the world repeats sooner than any of them.
    let max_period = (2 * period).max(64);
    let name =
        |group: Group| object_in(life, &group.cells, max_period, catalogue).filter(|object| !bounces(object));
    let objects = separation.groups().into_iter().map(name).collect();
    catalogue.check().map(|()| objects)
}

/// An object seen in a world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// Where its cells are.
    pub bounds: Rect,
    /// What it is.
    pub apgcode: String,
}

/// The objects of period up to 60 that `life` holds now and that are left alone for as long.
pub fn objects(life: &Life, watch: &Watch) -> Result<Vec<Sighting>> {
    const WINDOW: u64 = 60;
    let budget = Budget::of(life)?;
    let mut catalogue = Catalogue::new(life, budget, watch);
    let mut separation = Separation::new(life, budget)?;
    separation.run(WINDOW, watch)?;
    let now: FxHashMap<_, Vec<Cell>> =
        separation.first_groups().into_iter().map(|group| (group.label, group.cells)).collect();
    let sighting = |later: Group| {
        object_in(life, &later.cells, WINDOW, &mut catalogue)?;
        let cells = now.get(&later.label)?;
        let object = object_in(life, cells, WINDOW, &mut catalogue)?;
        let bounds = Pattern::from_cells(object.cells_at(0)).bounds()?;
        Some(Sighting { bounds, apgcode: object.orbit.code().into() })
    };
    let sightings = separation.groups().into_iter().filter_map(sighting).collect();
    watch.check().map(|()| sightings)
}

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
    let mut grid = Life::new(SOUP_SIDE, SOUP_SIDE)?;
    grid.init_random_seeded(density, 0)?;
    let budget = Budget::shared(like, like.settings().thread_count());
    let search = |catalogue: &mut Catalogue<'_>, first: u64| {
        let (mut census, mut grid) = (SoupCensus::default(), grid.clone());
        for seed in first..first.saturating_add(BATCH).min(seeds.end) {
            let settled = grid.init_random_seeded(density, seed).and_then(|()| {
                let soup = Start { life: budget.world(like, &grid.pattern()), gaps: Gaps::default(), limit };
                settle_on_plane(soup, catalogue, &Watch::new())
            });
            match settled {
                _ if watch.is_stopped() => break,
                Ok(found) => found
                    .iter()
                    .flatten()
                    .for_each(|it| census.count(it.orbit.code(), Tally { count: 1, seed })),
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
