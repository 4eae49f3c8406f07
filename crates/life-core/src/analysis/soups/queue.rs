//! Puts the harvests of several threads back in order.
//!
//! Handing one on may be slow, as when a search is saved. No other thread waits for that.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::harvest::Harvest;

pub(super) struct Queue<F> {
    /// By their first soup.
    waiting: Mutex<BTreeMap<u64, Harvest>>,
    outlet: Mutex<Outlet<F>>,
}

struct Outlet<F> {
    /// The first soup that has not been handed on.
    next: u64,
    deliver: F,
}

impl<F: FnMut(Harvest)> Queue<F> {
    pub(super) fn new(first: u64, deliver: F) -> Queue<F> {
        Queue { waiting: Mutex::default(), outlet: Mutex::new(Outlet { next: first, deliver }) }
    }

    pub(super) fn push(&self, harvest: Harvest) {
        self.waiting().insert(harvest.soups.start, harvest);
        self.hand_on();
    }

    /// Hands on all that is next in order, unless another thread is at it. That one may miss the last
    /// harvest, so this is called once more at the end.
    pub(super) fn hand_on(&self) {
        let Ok(mut outlet) = self.outlet.try_lock() else { return };
        while let Some(harvest) = self.take(outlet.next) {
            outlet.next = harvest.soups.end;
            (outlet.deliver)(harvest);
        }
    }

    fn take(&self, first: u64) -> Option<Harvest> {
        self.waiting().remove(&first)
    }

    fn waiting(&self) -> MutexGuard<'_, BTreeMap<u64, Harvest>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
