//! The algorithms that advance a world, and the one interface that they all have.
//!
//! ```text
//!            Life -- crowding               whether a world with edges has a grid
//!     a grid |  | none
//!            |  plane -- edges              runs a sparse world with edges as a plane
//!            |    |   `- auto -- policy     which engine runs, and when
//!            |    |       |
//!            |    storage -- registry       holds the cells, and starts an engine
//!            |    |
//!          Algorithm                        this file
//!          |    |    |
//!      dense  tiles  hashlife               patches are the tiles of the rules that need a stepper
//!          |    |    |
//!            machine                        a rule of any family
//!               |
//!            kernel                         a two-state rule, on many cells at once
//! ```

mod auto;
#[cfg(test)]
pub(crate) mod conformance;
pub(crate) mod crowding;
mod cycles;
pub(crate) mod dense;
mod edges;
#[cfg(test)]
mod family_conformance;
mod hashlife;
pub(crate) mod kernel;
pub(crate) mod machine;
mod patches;
pub(crate) mod plane;
mod policy;
mod registry;
#[cfg(test)]
mod sparse_conformance;
mod storage;
pub(crate) mod task;
mod tiles;

use std::any::Any;

use self::task::{Task, Work};
use crate::error::Result;
use crate::{Engine, State, StatePattern};

/// An engine, holding a world.
pub(crate) trait Algorithm: Any + Send + Sync {
    /// Its public name.
    fn engine(&self) -> Engine;

    /// Takes the task some way, and returns the work that this took.
    ///
    /// It may stop whenever it likes, and must soon after its allowance is used. But it always
    /// achieves something that the next call builds on, so that repeated calls finish the task.
    /// However it ends, the world is at the whole generation that the task has been told of.
    fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work>;

    /// The cells.
    fn snapshot(&self) -> StatePattern;

    /// The memory that it holds.
    fn bytes(&self) -> usize;

    /// A cell's state, unless only a snapshot can tell.
    fn try_get(&self, _x: i64, _y: i64) -> Option<State> {
        None
    }

    /// The number of cells that are not in state 0, unless only a snapshot can tell.
    fn try_population(&self) -> Option<u64> {
        None
    }

    /// About how many of the tiles that it has computed were unlike any before, if it knows.
    fn new_tiles(&self) -> Option<u64> {
        None
    }

    /// What the next few generations will cost, if it knows.
    fn work_of(&self, _generations: u64) -> Option<Work> {
        None
    }
}

/// What one call of [`Algorithm::advance`] may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// It returns after about this much work, which may be infinite.
    pub(crate) work: Work,
    /// An engine that jumps goes at most two to this power in generations at once.
    pub(crate) stride: u32,
    /// The bytes of the memory limit that other engines hold.
    pub(crate) reserved: usize,
}

impl Allowance {
    /// Everything that the task has left.
    pub(crate) fn all_of(task: &Task<'_>) -> Allowance {
        Allowance { work: task.budget(), stride: u32::MAX, reserved: 0 }
    }

    /// The bytes that tiles may take now.
    fn room_for_tiles(self, memory: usize) -> usize {
        room_for_tiles(memory, self.reserved)
    }
}

/// The other half of the limit is for the snapshot that saving or switching makes.
fn room_for_tiles(memory: usize, reserved: usize) -> usize {
    (memory / 2).saturating_sub(reserved)
}

/// Advances with one engine until the task is done or its budget is spent.
pub(crate) fn drive(algorithm: &mut impl Algorithm, task: &mut Task<'_>) -> Result<()> {
    while task.goes_on() {
        let work = algorithm.advance(task, Allowance::all_of(task))?;
        task.spend(work);
    }
    Ok(())
}
