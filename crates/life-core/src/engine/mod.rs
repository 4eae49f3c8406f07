//! The algorithms that advance a world, and the one interface that they all have.
//!
//! ```text
//!            Life
//!     finite |  | infinite
//!            |  plane -- auto -- policy     which engine runs, and when
//!            |    |       |
//!            |    storage -- registry       holds the cells, and starts an engine
//!            |    |
//!          Algorithm                        this file
//!          |    |    |
//!      dense  tiles  hashlife
//!          |    |    |
//!            kernel                         the rule, on many cells at once
//! ```

mod auto;
#[cfg(test)]
pub(crate) mod conformance;
pub(crate) mod dense;
mod hashlife;
pub(crate) mod kernel;
pub(crate) mod plane;
mod policy;
mod registry;
mod storage;
pub(crate) mod task;
mod tiles;

use std::any::Any;

use self::task::{Task, Work};
use crate::error::Result;
use crate::{Engine, Pattern};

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

    /// The live cells.
    fn snapshot(&self) -> Pattern;

    /// The memory that it holds.
    fn bytes(&self) -> usize;

    /// Whether a cell is alive, unless only a snapshot can tell.
    fn try_get(&self, _x: i64, _y: i64) -> Option<bool> {
        None
    }

    /// The number of live cells, unless only a snapshot can tell.
    fn try_population(&self) -> Option<u64> {
        None
    }

    /// What its next step will cost, if it knows.
    fn next_step_work(&self) -> Option<Work> {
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
}

/// Advances with one engine until the task is done or its budget is spent.
pub(crate) fn drive(algorithm: &mut impl Algorithm, task: &mut Task<'_>) -> Result<()> {
    while task.goes_on() {
        let work = algorithm.advance(task, Allowance::all_of(task))?;
        task.spend(work);
    }
    Ok(())
}
