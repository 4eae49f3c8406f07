//! An executor for a host that has no threads.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Wake, Waker};

use super::executor::{Executor, Next, OnQuit, Task, Time, Turn};

/// Gives each task one turn at each tick. To go faster, the host ticks more often.
pub struct TakingTurns {
    tasks: Vec<(Box<dyn Task>, OnQuit)>,
    turn: Turn,
    alarm: Arc<Alarm>,
}

/// When the tasks next need a tick. Until then, the host can sleep.
#[derive(Debug, Default)]
pub struct Alarm(Mutex<Time>);

impl Alarm {
    /// It is in the past while there is work to do, and `Time::MAX` while all the tasks wait.
    pub fn time(&self) -> Time {
        *self.setting()
    }

    fn setting(&self) -> MutexGuard<'_, Time> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ring_by(&self, time: Time) {
        let mut setting = self.setting();
        *setting = time.min(*setting);
    }
}

impl Wake for Alarm {
    fn wake(self: Arc<Alarm>) {
        self.ring_by(Time::ZERO);
    }
}

impl TakingTurns {
    /// Each turn has this [`Turn::budget`].
    pub fn new(budget: u64) -> TakingTurns {
        TakingTurns { tasks: Vec::new(), turn: Turn { now: Time::ZERO, budget }, alarm: Arc::default() }
    }

    /// For the host to keep, once a workbench has the executor.
    pub fn alarm(&self) -> Arc<Alarm> {
        self.alarm.clone()
    }
}

impl Executor for TakingTurns {
    fn spawn(&mut self, task: Box<dyn Task>, on_quit: OnQuit) -> Waker {
        self.tasks.push((task, on_quit));
        self.alarm.ring_by(Time::ZERO);
        self.alarm().into()
    }

    fn tick(&mut self, now: Time) {
        self.turn.now = now;
        *self.alarm.setting() = Time::MAX;
        self.tasks.retain_mut(|(task, _)| {
            let next = task.resume(self.turn);
            match next {
                Next::Now => self.alarm.ring_by(now),
                Next::At(time) => self.alarm.ring_by(time),
                Next::WhenWoken | Next::Never => {}
            }
            next != Next::Never
        });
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives these answers, the last first.
    struct Script(Vec<Next>);

    impl Task for Script {
        fn resume(&mut self, _: Turn) -> Next {
            self.0.pop().unwrap_or(Next::Never)
        }
    }

    #[test]
    fn the_alarm_is_set_for_the_task_that_is_due_first() {
        let [now, soon, late] = [1, 2, 3].map(Time::from_secs);
        let mut turns = TakingTurns::new(1);
        let alarm = turns.alarm();
        turns.spawn(Box::new(Script(vec![Next::At(late), Next::At(late)])), OnQuit::Abandon);
        let waker =
            turns.spawn(Box::new(Script(vec![Next::WhenWoken, Next::At(soon), Next::Now])), OnQuit::Abandon);
        for expected in [now, soon, Time::MAX] {
            turns.tick(now);
            assert_eq!(alarm.time(), expected);
        }
        waker.wake();
        assert_eq!(alarm.time(), Time::ZERO);
    }
}
