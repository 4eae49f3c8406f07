//! Finds when something became true of a world, by halving.

use crate::error::Result;
use crate::{Life, Watch};

/// The search for a generation at which something is true of a world and was not just before.
pub(crate) struct Bisection {
    first: u64,
    last: u64,
    /// A world cannot run backwards, so each try starts from the latest one at which it was false.
    known: Life,
    known_at: u64,
}

impl Bisection {
    /// Over the generations `0..=last` after `start`, given that it is true at `last`.
    pub(crate) fn new(start: &Life, last: u64) -> Bisection {
        Bisection { first: 0, last, known: start.clone(), known_at: 0 }
    }

    /// The next world to judge and its generation, unless the search is over.
    pub(crate) async fn next_try(&self, watch: &Watch) -> Result<Option<(Life, u64)>> {
        if self.first >= self.last {
            return Ok(None);
        }
        let mut life = self.known.clone();
        life.advance_paced(&(self.middle() - self.known_at).into(), watch).await?;
        Ok(Some((life, self.middle())))
    }

    /// Notes whether it is true of the world that [`Bisection::next_try`] gave.
    pub(crate) fn judge(&mut self, life: &Life, holds: bool) {
        let middle = self.middle();
        if holds {
            self.last = middle;
        } else {
            self.first = middle + 1;
            self.known = life.clone();
            self.known_at = middle;
        }
    }

    /// The generation sought, once the search is over.
    pub(crate) fn found(self) -> u64 {
        self.first
    }

    fn middle(&self) -> u64 {
        self.first + (self.last - self.first) / 2
    }
}
