//! Finds the objects that stand apart now, among cells that will not be left alone.
//!
//! Cells stand apart if they share no neighbour with any other, or if nothing disturbs them for a few
//! generations. They are an object if they repeat when run alone. A part of an object may pass both
//! tests, as the block of a shuttle does, so wide clusters are tried before narrow ones.

use rustc_hash::FxHashSet;

use crate::analysis::shared::cells::{Cell, NEIGHBOURS};
use crate::analysis::shared::clusters::Pool;
use crate::analysis::shared::object::{Catalogue, Object};
use crate::analysis::shared::on_grid::object_in;
use crate::analysis::shared::separate::{Group, Separation};
use crate::error::Result;
use crate::{Life, Pattern, Topology};

/// The longest period that is looked for.
pub(super) const MAX_PERIOD: u64 = 60;
/// How far a spark may be from the object that threw it.
const SPARKS: i64 = 4;
/// How far apart the halves of an oscillator may be, as those of a pentadecathlon are.
const HALVES: i64 = 7;
/// For how many generations cells that share a neighbour with others must be undisturbed.
const RESPITE: u64 = 4;
/// The period of the glider, and of the other ships that guns commonly fire.
const COMMON_SHIP_PERIOD: u64 = 4;
/// A larger cluster is nearly always chaos, and slow to try.
const MAX_CLUSTER_CELLS: usize = 400;
/// Chaos often throws up an oscillator of this many cells, only to swallow it at once.
const MAX_CHANCE_CELLS: usize = 6;

/// The objects that stand apart in `life`, other than those that are `known`. The cells of each of
/// `destinies` will affect one another.
pub(super) async fn objects_apart(
    life: &Life,
    destinies: &[Group],
    known: &[Object],
    catalogue: &mut Catalogue<'_>,
) -> Result<Vec<Object>> {
    let watch = catalogue.watch;
    let unclaimed = destinies.iter().flat_map(|group| &group.cells).copied().collect();
    let mut search = Search { life, catalogue, unclaimed, junk: FxHashSet::default(), found: Vec::new() };
    for object in known {
        if !is_circuit(object, search.catalogue).await? {
            search.claim(object);
        }
    }
    if search.unclaimed.is_empty() {
        return Ok(Vec::new());
    }

    // A ship would spoil the cluster of what it is about to hit.
    let narrow = search.pool(NEIGHBOURS).clusters(watch).await?;
    search.take(&narrow, |object| object.orbit.moves()).await?;

    let all_the_rest = search.unclaimed.iter().copied().collect();
    search.take(&[all_the_rest], |_| true).await?;
    let largest_first: Vec<&[Cell]> = destinies.iter().rev().map(|group| group.cells.as_slice()).collect();
    let widest = search.pool(SPARKS).clusters_around(largest_first.into_iter(), watch).await?;
    search.take(&widest, |_| true).await?;
    for reach in [HALVES, SPARKS] {
        let wide = search.pool(reach).clusters(watch).await?;
        search.take(&wide, |_| true).await?;
    }
    search.take(&narrow, |_| true).await?;
    let soon_meeting = groups_during_respite(life, search.catalogue).await?;
    search.take(&soon_meeting, |_| true).await?;
    Ok(search.without_chance_oscillators(&soon_meeting))
}

struct Search<'a, 'w> {
    life: &'a Life,
    catalogue: &'a mut Catalogue<'w>,
    /// The cells that belong to no object so far.
    unclaimed: FxHashSet<Cell>,
    /// Clusters that do not repeat. Finding that out is the slow part, so it is done once.
    junk: FxHashSet<Vec<Cell>>,
    found: Vec<Object>,
}

impl Search<'_, '_> {
    fn pool(&self, reach: i64) -> Pool {
        Pool::new(self.unclaimed.iter().copied(), self.life.topology(), reach)
    }

    fn claim(&mut self, object: &Object) {
        for cell in folded(object.cells_at(0), self.life.topology()) {
            self.unclaimed.remove(&cell);
        }
    }

    /// Keeps the objects in those of `clusters` that repeat and are wanted.
    async fn take(&mut self, clusters: &[Vec<Cell>], is_wanted: fn(&Object) -> bool) -> Result<()> {
        for cluster in clusters {
            self.catalogue.watch.check()?;
            let Some(whole) = self.repeating(cluster).await.filter(is_wanted) else { continue };
            for object in self.independent_parts(&whole).await? {
                if !is_circuit(&object, self.catalogue).await? {
                    self.claim(&object);
                    self.found.push(object);
                }
            }
        }
        Ok(())
    }

    async fn repeating(&mut self, cluster: &[Cell]) -> Option<Object> {
        let is_free = || cluster.iter().all(|cell| self.unclaimed.contains(cell));
        if cluster.len() > MAX_CLUSTER_CELLS || !is_free() || self.junk.contains(cluster) {
            return None;
        }
        let object = object_in(self.life, cluster, MAX_PERIOD, self.catalogue).await;
        if object.is_none() {
            self.junk.insert(cluster.into());
        }
        object
    }

    /// Splits a repeating cluster as the census would: a traffic light is four blinkers.
    async fn independent_parts(&mut self, whole: &Object) -> Result<Vec<Object>> {
        let alone = self.catalogue.bench(&Pattern::from_cells(whole.cells_at(0)));
        let period = whole.orbit.period();
        let mut separation = Separation::new(&alone, self.catalogue.budget, self.catalogue.watch).await?;
        while !separation.run(period).await? {}

        // Only the last groups know whose the sparks are, and a ship's have moved on.
        let laps = (separation.elapsed / period) as i64;
        let (dx, dy) = whole.orbit.displacement;
        let mut parts = Vec::new();
        for group in separation.groups().await {
            let moved_back = group.cells.iter().map(|&(x, y)| (x - laps * dx, y - laps * dy));
            let cells = folded(moved_back, self.life.topology());
            parts.extend(object_in(self.life, &cells, MAX_PERIOD, self.catalogue).await);
        }
        Ok(parts)
    }

    /// What was found, less the tiny oscillators that are in one of `groups` with junk.
    fn without_chance_oscillators(mut self, groups: &[Vec<Cell>]) -> Vec<Object> {
        let with_junk = groups.iter().filter(|group| group.iter().any(|cell| self.unclaimed.contains(cell)));
        let doomed: FxHashSet<Cell> = with_junk.flatten().copied().collect();
        self.found.retain(|object| {
            let cells = folded(object.cells_at(0), self.life.topology());
            let oscillates = object.orbit.period() > 1 && !object.orbit.moves();
            !(oscillates && cells.len() <= MAX_CHANCE_CELLS && cells.iter().any(|cell| doomed.contains(cell)))
        });
        self.found
    }
}

/// Whether ships fly inside this oscillator, as from a gun to an eater. Its parts are then objects too.
async fn is_circuit(object: &Object, catalogue: &mut Catalogue<'_>) -> Result<bool> {
    let period = object.orbit.period();
    if object.orbit.moves() || period <= COMMON_SHIP_PERIOD {
        return Ok(false);
    }
    for time in 0..period as i64 {
        let phase = Pool::new(object.cells_at(time), Topology::PLANE, NEIGHBOURS);
        for cluster in phase.clusters(catalogue.watch).await? {
            let part = catalogue.object(&cluster, COMMON_SHIP_PERIOD).await;
            if part.is_some_and(|part| part.orbit.moves()) {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The groups of cells that do not affect one another during the respite.
async fn groups_during_respite(life: &Life, catalogue: &Catalogue<'_>) -> Result<Vec<Vec<Cell>>> {
    let mut separation = Separation::new(life, catalogue.budget, catalogue.watch).await?;
    separation.run(RESPITE).await?;
    let mut groups: Vec<Vec<Cell>> =
        separation.first_groups().await.into_iter().map(|group| group.cells).collect();
    // In the order of a cluster, so that junk is recognised.
    groups.iter_mut().for_each(|cells| cells.sort_unstable());
    Ok(groups)
}

/// Where cells that were laid out on the plane are on the grid.
fn folded(cells: impl Iterator<Item = Cell>, topology: Topology) -> Vec<Cell> {
    cells.filter_map(|(x, y)| topology.fold(x, y)).collect()
}
