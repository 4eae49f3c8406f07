//! Long work that gives way, for a host that has no threads.
//!
//! Such work is an `async fn` that tells its [`Pace`] what it has done, and is suspended when the
//! turn's budget is spent. It needs no runtime: the host grants a budget and polls, again and again.
//! With no budget it is never suspended, which is how [`at_once`] makes a plain function of it.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// An amount of computing. The library has no clock, so this stands for time.
///
/// The unit is one tile computed: 32x32 cells, advanced 8 generations. Each engine converts what it
/// does to that unit, so that they can be compared and can share a budget.
pub(crate) type Work = f64;

/// The work that is left of a turn. It starts with no limit.
#[derive(Debug)]
pub struct Pace {
    /// The bits of a [`Work`]. It is atomic only so that suspended work may change threads.
    left: AtomicU64,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { left: AtomicU64::new(Work::INFINITY.to_bits()) }
    }
}

impl Pace {
    /// Begins a turn, with a budget like that of [`Life::advance_within`](crate::Life::advance_within).
    pub fn grant(&self, budget: u64) {
        self.left.store(work_of(budget).to_bits(), Relaxed);
    }

    /// Counts work that has been done, and waits for the next turn if this one is spent.
    pub async fn spend(&self, work: Work) {
        self.count(work);
        poll_fn(|_| if self.left() > 0.0 { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    /// Counts work in a place that cannot wait. The next [`Pace::spend`] does.
    pub(crate) fn count(&self, work: Work) {
        // Threads that share a pace with no limit must not contend for it.
        if self.is_limited() {
            self.left.store((self.left() - work).to_bits(), Relaxed);
        }
    }

    pub(crate) fn left(&self) -> Work {
        Work::from_bits(self.left.load(Relaxed))
    }

    pub(crate) fn is_limited(&self) -> bool {
        self.left() != Work::INFINITY
    }
}

/// A budget of `u64::MAX` is no limit. Even one of nothing allows some work, or none would ever end.
pub(crate) fn work_of(budget: u64) -> Work {
    if budget == u64::MAX { Work::INFINITY } else { budget.max(1) as Work }
}

/// Does all of some work in one go.
///
/// # Panics
///
/// If its pace has been granted a budget, and spends it.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => panic!("work that takes turns must be awaited"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns(budget: u64, steps: u32, work_of_step: Work) -> u32 {
        let pace = Pace::default();
        let mut work = pin!(async {
            for _ in 0..steps {
                pace.spend(work_of_step).await;
            }
        });
        let is_last = |_: &u32| {
            pace.grant(budget);
            work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready()
        };
        (1..1000).find(is_last).unwrap()
    }

    #[test]
    fn cheap_steps_share_a_turn_and_a_dear_one_ends_it() {
        assert_eq!(turns(10, 99, 0.5), 5);
        assert_eq!(turns(10, 3, 1e9), 4);
        assert_eq!(turns(0, 3, 1.0), 4);
        assert_eq!(turns(u64::MAX, 3, 1e30), 1);
    }
}
