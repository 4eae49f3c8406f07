//! Following and stopping a run.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;

use crate::error::{Error, Result};
use crate::pace::Pace;

/// Lets another thread follow a long run, and stop it.
#[derive(Debug, Default)]
pub struct Watch {
    stopped: Arc<AtomicBool>,
    progress: Mutex<BigUint>,
    pace: Pace,
}

impl Watch {
    /// A watch that has not been stopped.
    pub fn new() -> Watch {
        Watch::default()
    }

    /// Makes the run, and any later one under this watch, end soon with
    /// [`ErrorKind::Interrupted`](crate::ErrorKind::Interrupted). The world is left at a whole generation.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`Watch::stop`] was called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// The generations computed under this watch so far; in a soup search, the soups.
    pub fn progress(&self) -> BigUint {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// When the `async` work under this watch gives way.
    #[doc(hidden)]
    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    #[doc(hidden)]
    pub fn add_progress(&self, amount: &BigUint) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) += amount;
    }

    /// A watch that stops with this one, for work that is no part of its progress.
    pub(crate) fn aside(&self) -> Watch {
        Watch { stopped: self.stopped.clone(), ..Watch::default() }
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.is_stopped() { Err(Error::interrupted()) } else { Ok(()) }
    }
}
