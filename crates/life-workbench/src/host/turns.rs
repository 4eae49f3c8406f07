//! An executor for a host that has no threads.

use std::task::Waker;

use super::executor::{Executor, Next, OnQuit, Task, Time, Turn};

/// Gives each task one turn at each tick. To go faster, the host ticks more often.
pub struct TakingTurns {
    tasks: Vec<(Box<dyn Task>, OnQuit)>,
    turn: Turn,
}

impl TakingTurns {
    /// Each turn has this [`Turn::budget`].
    pub fn new(budget: u64) -> TakingTurns {
        TakingTurns { tasks: Vec::new(), turn: Turn { now: Time::ZERO, budget } }
    }
}

impl Executor for TakingTurns {
    fn spawn(&mut self, task: Box<dyn Task>, on_quit: OnQuit) -> Waker {
        self.tasks.push((task, on_quit));
        // No task is ever left asleep.
        Waker::noop().clone()
    }

    fn tick(&mut self, now: Time) {
        self.turn.now = now;
        self.tasks.retain_mut(|(task, _)| task.resume(self.turn) != Next::Never);
    }
}

impl Drop for TakingTurns {
    fn drop(&mut self) {
        self.tasks.retain(|&(_, on_quit)| on_quit == OnQuit::Finish);
        while !self.tasks.is_empty() {
            self.tick(self.turn.now);
        }
    }
}
