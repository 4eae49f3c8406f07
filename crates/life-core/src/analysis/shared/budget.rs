//! Shares the memory limit among the parts of an analysis.
//!
//! Half is for the world, a quarter for one object that is tried alone, and a quarter for lists of cells.

use crate::error::Result;
use crate::{Error, ErrorKind, Life, Pattern};

/// The start, the running grid with its spare, a landmark, and a snapshot of two of those.
const GRID_COPIES: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// The user's limit, which errors name.
    limit: usize,
    /// The part of it that this analysis has.
    share: usize,
}

impl Budget {
    /// Fails if the limit cannot hold the copies of a finite grid.
    pub(crate) fn of(life: &Life) -> Result<Budget> {
        let budget = Budget::shared(life, 1);
        let copies = life.topology().size().map_or(0, |_| life.footprint().saturating_mul(GRID_COPIES));
        if copies > budget.share - budget.lists() { Err(budget.exceeded()) } else { Ok(budget) }
    }

    /// For one of several analyses that run at once.
    pub(crate) fn shared(life: &Life, among: usize) -> Budget {
        let limit = life.settings().memory;
        Budget { limit, share: limit / among }
    }

    /// A copy of `life` to run.
    pub(crate) fn copy(self, life: &Life) -> Life {
        within(life.clone(), self.share / 2)
    }

    /// A plane to run, with the rule of `like`.
    pub(crate) fn world(self, like: &Life, pattern: &Pattern) -> Life {
        within(like.plane_with(pattern), self.share / 2)
    }

    /// An empty plane to try objects on, with the rule of `like`.
    pub(crate) fn bench(self, like: &Life) -> Life {
        within(like.plane_with(&Pattern::new()), self.share / 4)
    }

    /// The bytes for lists of cells.
    pub(crate) fn lists(self) -> usize {
        self.share / 4
    }

    pub(crate) fn exceeded(self) -> Error {
        Error::out_of_memory(self.limit)
    }

    /// Makes an engine that ran out of its share name the whole limit.
    pub(crate) fn explain(self, error: Error) -> Error {
        if error.kind() == ErrorKind::OutOfMemory { self.exceeded() } else { error }
    }
}

fn within(mut life: Life, bytes: usize) -> Life {
    life.set_settings(life.settings().clone().memory(bytes));
    life
}
