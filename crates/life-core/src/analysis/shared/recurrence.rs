//! Recognises a world that has come back to an earlier state, perhaps somewhere else.

use std::sync::OnceLock;

use super::cells::{Cell, population};
use super::cost::{GLANCE, SETTING_UP};
use crate::pace::Work;
use crate::rule::WALL;
use crate::topology::geometry;
use crate::{Error, Life, Pace, Pattern, Rect, StatePattern, Topology, Variant};

/// A state to compare later ones with. Matches are cell for cell.
pub(crate) struct Landmark {
    life: Life,
    population: u64,
    /// Only for a grid with joined edges.
    snapshot: OnceLock<Pattern>,
    /// Only for a rule that is not plain.
    deciding: OnceLock<StatePattern>,
}

impl Landmark {
    pub(crate) fn new(life: &Life) -> Landmark {
        Landmark {
            life: life.clone(),
            population: population(life),
            snapshot: OnceLock::new(),
            deciding: OnceLock::new(),
        }
    }

    /// How far this state has moved, if `later`, `elapsed` generations on, is the same.
    pub(crate) fn displacement(
        &self,
        later: &Life,
        later_population: u64,
        elapsed: u64,
        pace: &Pace,
    ) -> Option<Cell> {
        let topology = later.topology();
        if later_population != self.population {
            return None;
        }
        if !later.full_rule().is_plain() {
            return self.displacement_of_states(later, elapsed, pace);
        }
        if topology.size().is_some() && self.life.same_cells(later) {
            return Some((0, 0));
        }
        if !topology.has_dead_edges() {
            // Where edges are twisted, a ship that has moved once may still meet itself later.
            return topology
                .is_uniform()
                .then(|| self.displacement_across_edges(later, elapsed, pace))
                .flatten();
        }
        pace.count(SETTING_UP + later.copy_work());
        let (dx, dy) = free_move(self.life.bounds()?, later.bounds()?, topology)?;
        (self.life.pattern().translated(dx, dy) == later.pattern()).then_some((dx, dy))
    }

    /// The same where the live cells alone do not decide the future.
    fn displacement_of_states(&self, later: &Life, elapsed: u64, pace: &Pace) -> Option<Cell> {
        let rule = later.full_rule();
        let topology = later.topology();
        if elapsed % 2 == 1 && rule.alternates() {
            return None;
        }
        pace.count(SETTING_UP + later.copy_work());
        let before = self.deciding.get_or_init(|| deciding_states(&self.life));
        let after = deciding_states(later);
        if *before == after {
            return Some((0, 0));
        }
        let (dx, dy) = match topology.is_uniform() {
            true => {
                self.displacement_across_edges(later, elapsed.saturating_mul(rule.range().into()), pace)?
            }
            false => free_move(before.bounds()?, after.bounds()?, topology)?,
        };
        let is_upset = rule.is_triangular() && (dx + dy) % 2 != 0;
        (!is_upset && before.translated(dx, dy).wrapped(topology).ok()? == after).then_some((dx, dy))
    }

    fn displacement_across_edges(&self, later: &Life, furthest: u64, pace: &Pace) -> Option<Cell> {
        pace.count(SETTING_UP + later.copy_work() + self.population as Work * GLANCE);
        let before = self.snapshot.get_or_init(|| self.life.pattern());
        let topology = later.topology();
        let shortest = |distance: i64, side: Option<u32>| {
            side.map(i64::from).map_or(distance, |side| (distance + side / 2).rem_euclid(side) - side / 2)
        };
        // Each cell that the first one can have reached suggests a move.
        let (x, y) = find_cell(before, |_| true)?;
        // A cell that has refuted one move is likely to refute the next, and saves a walk of the pattern.
        let mut witnesses: Vec<Cell> = Vec::new();
        let mut has_moved_by = |(dx, dy): Cell| {
            let is_missing = |(x, y): Cell| !later.get(x + dx, y + dy);
            if witnesses.iter().copied().any(is_missing) {
                return false;
            }
            let witness = find_cell(before, is_missing);
            witnesses.extend(witness);
            witness.is_none()
        };
        let mut best: Option<Cell> = None;
        find_cell(&later.pattern(), |to| {
            let dx = shortest(to.0 - x, topology.width());
            let dy = shortest(to.1 - y, topology.height());
            if dx.unsigned_abs().max(dy.unsigned_abs()) <= furthest
                && best.is_none_or(|best| dx.abs() + dy.abs() < best.0.abs() + best.1.abs())
                && has_moved_by((dx, dy))
            {
                best = Some((dx, dy));
            }
            false
        });
        best
    }
}

/// The move from one place to another, unless it is towards an edge, which it could not keep up.
fn free_move(before: Rect, after: Rect, topology: Topology) -> Option<Cell> {
    let [dx, dy] =
        [after.x - before.x, after.y - before.y].map(|distance| geometry::clamped(&distance, 1 << 62));
    ((dx == 0 || topology.width().is_none()) && (dy == 0 || topology.height().is_none())).then_some((dx, dy))
}

/// A world's states, without the trails, marks and labels that no live cell heeds.
pub(crate) fn deciding_states(life: &Life) -> StatePattern {
    match life.full_rule().variant() {
        Some(Variant::History | Variant::Super) => {
            life.states().mapped(|state| if state == WALL { WALL } else { state % 2 })
        }
        _ => life.states(),
    }
}

/// The first live cell that `is_sought`. It lists none, since a list takes 128 times a grid's memory.
fn find_cell(pattern: &Pattern, mut is_sought: impl FnMut(Cell) -> bool) -> Option<Cell> {
    let mut found = None;
    let _ = pattern.try_for_each_run(|run| {
        found = (0..run.length as i64).map(|i| (run.x + i, run.y)).find(|&cell| is_sought(cell));
        if found.is_some() { Err(None::<Error>) } else { Ok(()) }
    });
    found
}

/// Brent's search for a cycle that need not include the start.
pub(crate) struct CycleSearch {
    landmark: Landmark,
    marked_at: u64,
}

impl CycleSearch {
    pub(crate) fn new(life: &Life) -> CycleSearch {
        CycleSearch { landmark: Landmark::new(life), marked_at: 0 }
    }

    /// Takes each generation in turn, and returns the period once one repeats.
    pub(crate) fn period(
        &mut self,
        life: &Life,
        population: u64,
        generation: u64,
        pace: &Pace,
    ) -> Option<u64> {
        let elapsed = generation - self.marked_at;
        if self.landmark.displacement(life, population, elapsed, pace).is_some() {
            return Some(elapsed);
        }
        if elapsed > self.marked_at {
            self.landmark = Landmark::new(life);
            self.marked_at = generation;
        }
        None
    }
}
