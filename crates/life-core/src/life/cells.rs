//! Where a world keeps its cells.

use crate::engine::Algorithm;
use crate::engine::dense::Dense;
use crate::engine::plane::{Plane, Route};
use crate::error::Result;
use crate::{State, StatePattern};

#[derive(Clone)]
pub(super) enum Cells {
    /// Every cell of a finite world.
    Grid(Dense),
    /// Those that are not in state 0, of any world.
    Sparse(Box<Plane>),
}

impl Cells {
    pub(super) fn sparse(states: StatePattern, route: Route) -> Cells {
        Cells::Sparse(Box::new(Plane::new(states, route)))
    }

    /// Every cell that is not in state 0.
    pub(super) fn states(&self) -> StatePattern {
        match self {
            Cells::Grid(dense) => dense.snapshot(),
            Cells::Sparse(plane) => plane.states().clone(),
        }
    }

    /// Replaces each state but 0 by what `change` makes of it, which must fit in `planes` planes.
    pub(super) fn map(
        &mut self,
        planes: usize,
        memory: usize,
        change: impl Fn(State) -> State,
    ) -> Result<()> {
        match self {
            Cells::Grid(dense) => dense.map(planes, memory, change)?,
            Cells::Sparse(plane) => plane.replace(plane.states().mapped(change)),
        }
        Ok(())
    }

    /// The bit planes that it holds.
    pub(super) fn plane_count(&self) -> usize {
        match self {
            Cells::Grid(dense) => dense.plane_count(),
            Cells::Sparse(plane) => plane.states().plane_count(),
        }
    }

    /// Drops all that the engines have learnt.
    pub(super) fn restart_engines(&mut self) {
        match self {
            Cells::Grid(dense) => dense.forget_history(),
            Cells::Sparse(plane) => **plane = plane.as_ref().clone(),
        }
    }

    /// About how many bytes a clone keeps alive once the original has moved on.
    pub(super) fn footprint(&self) -> usize {
        match self {
            Cells::Grid(dense) => dense.bytes(),
            Cells::Sparse(plane) => {
                plane.states().bytes().saturating_mul(3).saturating_add(size_of::<Plane>())
            }
        }
    }
}
