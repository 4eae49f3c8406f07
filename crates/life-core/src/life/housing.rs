//! Moves a world that has edges onto a grid when it is crowded, and off it when it is sparse.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::cells::Cells;
use crate::engine::crowding::Area;
use crate::engine::dense::Dense;
use crate::engine::drive;
use crate::engine::machine::Traits;
use crate::engine::plane::Route;
use crate::engine::task::Task;
use crate::error::Result;
use crate::pace::Work;
use crate::{Engine, ErrorKind, Rect, Settings, StatePattern, Topology};

/// Along a tube, a grid has room for the cells to spread, and follows them. That costs as much as this many cells.
const WINDOW_ROOM: u32 = 1024;

/// The work that a world does between two reviews. The default has run out.
#[derive(Clone, Copy, Default)]
pub(super) struct Lease {
    work: Work,
    spent: Work,
}

fn area(topology: Topology, bounds: Option<Rect>) -> Area {
    let Rect { width, height, .. } = topology.frame(bounds.unwrap_or(Rect::new(0, 0, 0, 0)));
    let room = |side: Option<u32>| if side.is_some() { 0 } else { WINDOW_ROOM };
    let leaves = |cells: BigUint| (cells.to_f64().unwrap_or(f64::MAX) / 32.0).ceil().min(1e100);
    Area(leaves(width + room(topology.width())) * leaves(height + room(topology.height())))
}

impl Cells {
    /// Fails only if the dense engine is asked for, and its grid does not fit in memory.
    pub(super) fn empty(topology: Topology, settings: &Settings) -> Result<Cells> {
        let grid = || Cells::empty_grid(topology, settings);
        let sparse = |route| Cells::sparse(StatePattern::new(), route);
        match topology.size() {
            None if topology == Topology::PLANE => Ok(sparse(Route::Plane)),
            None => Ok(sparse(Route::Window)),
            Some(_) if settings.engine == Engine::Dense => grid(),
            Some(_) if area(topology, None).is_large() => Ok(sparse(Route::Legs)),
            Some(_) => Ok(grid().unwrap_or_else(|_| sparse(Route::Legs))),
        }
    }

    /// Advances until the task is done or its budget is spent.
    pub(super) fn advance(
        &mut self,
        topology: Topology,
        lease: &mut Lease,
        task: &mut Task<'_>,
    ) -> Result<()> {
        if topology == Topology::PLANE {
            return self.advance_in_place(topology, task);
        }
        let traits = task.machine.traits();
        while task.goes_on() {
            if lease.spent >= lease.work {
                self.review(topology, lease, traits, task.settings);
            }
            // The turn is a whole lease and not what is left of one, which could make for short passes.
            let (outcome, spent) = task.in_turn(lease.work, |task| self.advance_in_place(topology, task));
            lease.spent += spent;
            match outcome {
                // A grid may fit where the plane's engines no longer do.
                Err(error) if error.kind() == ErrorKind::OutOfMemory && self.goes_by_legs() => {
                    self.move_to_grid(topology, traits, task.settings).or(Err(error))?;
                    *lease = Lease { work: Work::MAX, spent: 0.0 };
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }

    fn advance_in_place(&mut self, topology: Topology, task: &mut Task<'_>) -> Result<()> {
        match self {
            Cells::Grid(dense) => drive(dense, task),
            Cells::Sparse(plane) => plane.advance(topology, task),
        }
    }

    fn goes_by_legs(&self) -> bool {
        matches!(self, Cells::Sparse(plane) if plane.route() == Route::Legs)
    }

    /// Moves the cells if they would run faster elsewhere, and renews the lease.
    pub(super) fn review(
        &mut self,
        topology: Topology,
        lease: &mut Lease,
        traits: Traits,
        settings: &Settings,
    ) {
        let area = match self {
            Cells::Sparse(plane) if topology.size().is_none() => area(topology, plane.states().bounds()),
            _ => area(topology, None),
        };
        let is_short_run = lease.spent == 0.0;
        let wants_grid =
            settings.engine == Engine::Dense || area.is_tiny() || (area.is_small() && is_short_run);
        if self.goes_by_legs() {
            if wants_grid || self.occupies_more_than(area.crowding_leaves()) {
                // If the grid does not fit, the cells still may.
                _ = self.move_to_grid(topology, traits, settings);
            }
        } else if !wants_grid && !self.occupies_more_than(area.sparse_leaves()) {
            *self = Cells::sparse(self.states(), Route::Legs);
        }
        let work = if self.goes_by_legs() { area.sparse_turn() } else { area.grid_turn() };
        *lease = Lease { work: work * traits.cost, spent: 0.0 };
    }

    fn occupies_more_than(&self, leaves: f64) -> bool {
        match self {
            Cells::Grid(dense) => dense.occupies_more_than(leaves as usize),
            Cells::Sparse(plane) => plane.states().occupied_cells().spread_leaves() > leaves,
        }
    }

    /// Fails, changing nothing, if the grid does not fit in memory.
    fn move_to_grid(&mut self, topology: Topology, traits: Traits, settings: &Settings) -> Result<()> {
        let states = self.states();
        let planes = traits.planes.max(states.plane_count());
        let grid = Dense::new(topology, &states, Traits { planes, ..traits }, settings.memory)?;
        *self =
            if topology.size().is_some() { Cells::Grid(grid) } else { Cells::sparse(states, Route::Window) };
        Ok(())
    }

    /// Replaces the cells of a finite world by a soup. Fails, changing nothing, if its grid does not fit.
    pub(super) fn fill_random(
        &mut self,
        topology: Topology,
        density: f64,
        seed: u64,
        settings: &Settings,
    ) -> Result<()> {
        if let Cells::Grid(dense) = self {
            dense.fill_random(density, seed, settings);
            return Ok(());
        }
        *self = Cells::empty_grid(topology, settings)?;
        self.fill_random(topology, density, seed, settings)
    }

    fn empty_grid(topology: Topology, settings: &Settings) -> Result<Cells> {
        Dense::new(topology, &StatePattern::new(), Traits::PLAIN, settings.memory).map(Cells::Grid)
    }
}
