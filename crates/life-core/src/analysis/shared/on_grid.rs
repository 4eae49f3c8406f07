//! Recognises, in cells of a grid, an object of the plane.
//!
//! The cells are laid out on the plane and run there. That can mislead: on a narrow torus they are
//! their own neighbours, and a dead edge prevents births. So the grid must agree in every phase.

use rustc_hash::FxHashSet;

use super::blocks::{Labelled, for_each_block, live_block};
use super::cells::Cell;
use super::cost::{FILING, GLANCE, each};
use super::object::{Catalogue, Object};
use super::separate::Separation;
use crate::error::Result;
use crate::{Life, Pace, Topology, Watch};

/// How far from its first cell an object is followed across a twisted edge.
const GATHERING_REACH: i64 = 256;

/// The object that these cells of `life` are, if they owe nothing to its edges.
pub(crate) async fn object_in(
    life: &Life,
    cells: &[Cell],
    max_period: u64,
    catalogue: &mut Catalogue<'_>,
) -> Option<Object> {
    let topology = life.topology();
    if topology == Topology::PLANE {
        return catalogue.object(cells, max_period).await;
    }
    let object = confirmed(life, &unwrapped(cells, topology), max_period, catalogue).await;
    if object.is_some() || topology.wraps_straight() || topology.has_dead_edges() {
        return object;
    }
    let cells = gathered(cells, topology, catalogue.watch.pace()).await?;
    confirmed(life, &cells, max_period, catalogue).await
}

/// The object that each group of a grid with this period is, or `None` if it is no object of the plane.
pub(crate) async fn objects_of_cycle(
    life: &Life,
    period: u64,
    catalogue: &mut Catalogue<'_>,
) -> Result<Vec<Option<Object>>> {
    let mut separation = Separation::new(life, catalogue.budget, catalogue.watch).await?;
    while !separation.run(period).await? {}
    let topology = life.topology();
    // In a cycle, a ship that heads for a dead edge must bounce off it.
    let bounces = |object: &Object| {
        let (dx, dy) = object.orbit.displacement;
        let blocked = (dx != 0 && topology.width().is_some()) || (dy != 0 && topology.height().is_some());
        topology.has_dead_edges() && blocked
    };
    // Like objects may trade places, so that the world repeats sooner than any of them.
    let max_period = (2 * period).max(64);
    let mut objects = Vec::new();
    for group in separation.groups().await {
        let object = object_in(life, &group.cells, max_period, catalogue).await;
        objects.push(object.filter(|object| !bounces(object)));
    }
    catalogue.check().map(|()| objects)
}

/// The object that cells laid out on the plane are, if the grid agrees.
async fn confirmed(
    life: &Life,
    cells: &[Cell],
    max_period: u64,
    catalogue: &mut Catalogue<'_>,
) -> Option<Object> {
    let object = catalogue.object(cells, max_period).await?;
    behaves_alike(&object, life, catalogue.watch).await.then_some(object)
}

/// Whether the grid takes each phase of the object to the next.
async fn behaves_alike(object: &Object, life: &Life, watch: &Watch) -> bool {
    let topology = life.topology();
    let phase = |time: u64| {
        let folded = object.cells_at(time as i64).map(|(x, y)| Some(Labelled::new(topology.fold(x, y)?, 0)));
        let mut cells: Vec<Labelled> = folded.collect::<Option<_>>()?;
        cells.sort_unstable();
        Some(cells)
    };
    for time in 0..object.orbit.period() {
        let Some(cells) = phase(time) else { return false };
        watch.pace().spend(each(2 * cells.len(), FILING)).await;
        // Cells that fold onto one another are listed twice, and so match no step.
        if watch.is_stopped() || Some(step(&cells, life, watch.pace()).await) != phase(time + 1) {
            return false;
        }
    }
    true
}

/// What some cells become, alone on the grid of `life`.
async fn step(cells: &[Labelled], life: &Life, pace: &Pace) -> Vec<Labelled> {
    let mut next = Vec::new();
    let visit = |place, labels| {
        if life.rule().next(live_block(&labels)) {
            next.push(Labelled::new(place, 0));
        }
    };
    for_each_block(cells, life.topology(), pace, visit).await;
    next
}

/// Lays cells out on the plane by cutting each wrapped axis at its widest gap.
fn unwrapped(cells: &[Cell], topology: Topology) -> Vec<Cell> {
    let cut = |side: Option<u32>, mut lines: Vec<i64>| {
        let side = i64::from(side.filter(|_| topology.wraps_straight())?);
        lines.sort_unstable();
        lines.push(lines.first()? + side);
        lines.windows(2).max_by_key(|gap| gap[1] - gap[0]).map(|gap| (gap[1] % side, side))
    };
    let across = cut(topology.width(), cells.iter().map(|cell| cell.0).collect());
    let down = cut(topology.height(), cells.iter().map(|cell| cell.1).collect());
    let moved = |at: i64, cut: Option<(i64, i64)>| {
        cut.map_or(at, |(start, side)| if at < start { at + side } else { at })
    };
    cells.iter().map(|&(x, y)| (moved(x, across), moved(y, down))).collect()
}

/// Lays cells out where they are seen from the first of them, looking ever further around it.
async fn gathered(cells: &[Cell], topology: Topology, pace: &Pace) -> Option<Vec<Cell>> {
    let &(x, y) = cells.first()?;
    let mut missing: FxHashSet<Cell> = cells.iter().copied().collect();
    let mut places = Vec::new();
    for radius in 0..=GATHERING_REACH {
        let ring = (-radius..=radius).flat_map(|i| [(i, -radius), (i, radius), (-radius, i), (radius, i)]);
        let ring = ring.map(|(dx, dy)| (x + dx, y + dy));
        places.extend(ring.filter(|&(x, y)| topology.fold(x, y).is_some_and(|cell| missing.remove(&cell))));
        if missing.is_empty() {
            return Some(places);
        }
        pace.spend(each(8 * radius as usize, GLANCE)).await;
    }
    None
}
