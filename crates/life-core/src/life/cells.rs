//! Where a world keeps its cells.

use crate::engine::Algorithm;
use crate::engine::dense::Dense;
use crate::engine::machine::Traits;
use crate::engine::plane::Plane;
use crate::error::Result;
use crate::{State, StatePattern, Topology};

#[derive(Clone)]
pub(super) enum Cells {
    Finite(Dense),
    Infinite(Box<Plane>),
}

impl Cells {
    pub(super) fn empty(topology: Topology, memory: usize) -> Result<Cells> {
        Ok(match topology.size() {
            Some(_) => Cells::Finite(Dense::new(topology, &StatePattern::new(), Traits::PLAIN, memory)?),
            None => Cells::infinite(StatePattern::new()),
        })
    }

    pub(super) fn infinite(states: StatePattern) -> Cells {
        Cells::Infinite(Box::new(Plane::new(states)))
    }

    /// Replaces each state but 0 by what `change` makes of it, which must fit in `planes` planes.
    pub(super) fn map(
        &mut self,
        planes: usize,
        memory: usize,
        change: impl Fn(State) -> State,
    ) -> Result<()> {
        match self {
            Cells::Finite(dense) => dense.map(planes, memory, change)?,
            Cells::Infinite(plane) => plane.replace(plane.states().mapped(change)),
        }
        Ok(())
    }

    /// The bit planes that it holds.
    pub(super) fn plane_count(&self) -> usize {
        match self {
            Cells::Finite(dense) => dense.plane_count(),
            Cells::Infinite(plane) => plane.states().plane_count(),
        }
    }

    /// Drops all that the engines have learnt.
    pub(super) fn restart_engines(&mut self) {
        match self {
            Cells::Finite(dense) => dense.forget_history(),
            Cells::Infinite(plane) => **plane = plane.as_ref().clone(),
        }
    }

    /// About how many bytes a clone keeps alive once the original has moved on.
    pub(super) fn footprint(&self) -> usize {
        match self {
            Cells::Finite(dense) => dense.bytes(),
            Cells::Infinite(plane) => {
                plane.states().bytes().saturating_mul(3).saturating_add(size_of::<Plane>())
            }
        }
    }
}
