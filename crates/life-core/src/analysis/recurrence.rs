//! Recognises a world that has come back to an earlier state, perhaps somewhere else.

use std::cell::OnceCell;

use super::{Cell, population};
use crate::{Life, Topology, geometry};

/// A state to compare later ones with. Matches are cell for cell.
pub(super) struct Landmark {
    life: Life,
    population: u64,
    cells: OnceCell<Vec<Cell>>,
}

impl Landmark {
    pub(super) fn new(life: &Life) -> Landmark {
        Landmark { life: life.clone(), population: population(life), cells: OnceCell::new() }
    }

    /// How far this state has moved, if `later`, `elapsed` generations on, is the same.
    pub(super) fn displacement(&self, later: &Life, later_population: u64, elapsed: u64) -> Option<Cell> {
        let topology = later.topology();
        if later_population != self.population {
            return None;
        }
        if topology.size().is_some() && self.life.same_cells(later) {
            return Some((0, 0));
        }
        if !topology.has_dead_edges() {
            // Where edges are twisted, a ship that has moved once may still meet itself later.
            return topology.is_uniform().then(|| self.displacement_across_edges(later, elapsed)).flatten();
        }
        let (before, after) = (self.life.bounds()?, later.bounds()?);
        let [dx, dy] =
            [after.x - before.x, after.y - before.y].map(|distance| geometry::clamped(&distance, 1 << 62));
        // What moves towards a dead edge does not go on for ever.
        let free = (dx == 0 || topology.width().is_none()) && (dy == 0 || topology.height().is_none());
        (free && self.life.pattern().translated(dx, dy) == later.pattern()).then_some((dx, dy))
    }

    fn displacement_across_edges(&self, later: &Life, elapsed: u64) -> Option<Cell> {
        let cells = self.cells.get_or_init(|| self.life.pattern().cells().unwrap_or_default());
        let (&(x, y), topology) = (cells.first()?, later.topology());
        let shortest = |distance: i64, side: Option<u32>| {
            side.map(i64::from).map_or(distance, |side| (distance + side / 2).rem_euclid(side) - side / 2)
        };
        let moves = later.pattern().cells().ok()?.into_iter();
        let moves =
            moves.map(|to| (shortest(to.0 - x, topology.width()), shortest(to.1 - y, topology.height())));
        moves
            .filter(|&(dx, dy)| dx.unsigned_abs().max(dy.unsigned_abs()) <= elapsed)
            .filter(|&(dx, dy)| cells.iter().all(|&(x, y)| later.get(x + dx, y + dy)))
            .min_by_key(|&(dx, dy)| dx.abs() + dy.abs())
    }
}

/// Brent's search for a cycle that need not include the start.
pub(super) struct CycleSearch {
    landmark: Landmark,
    marked_at: u64,
}

impl CycleSearch {
    pub(super) fn new(life: &Life) -> CycleSearch {
        CycleSearch { landmark: Landmark::new(life), marked_at: 0 }
    }

    /// Takes each generation in turn, and returns the period once one repeats.
    pub(super) fn period(&mut self, life: &Life, population: u64, generation: u64) -> Option<u64> {
        let elapsed = generation - self.marked_at;
        if self.landmark.displacement(life, population, elapsed).is_some() {
            return Some(elapsed);
        }
        if elapsed > self.marked_at {
            (self.landmark, self.marked_at) = (Landmark::new(life), generation);
        }
        None
    }
}

/// Lays cells of a grid out on the plane, by cutting each wrapped axis at its widest gap.
pub(super) fn unwrapped(cells: &[Cell], topology: Topology) -> Vec<Cell> {
    let cut = |side: Option<u32>, mut lines: Vec<i64>| {
        let side = i64::from(side.filter(|_| !topology.has_dead_edges())?);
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
