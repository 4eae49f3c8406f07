//! The executor of a program that has threads, and its clock.

use std::sync::{Arc, LazyLock};
use std::task::{Wake, Waker};
use std::thread::{self, JoinHandle, Thread};
use std::time::Instant;

use life_workbench::host::{Executor, Next, OnQuit, Task, Time, Turn};

/// The time since this was first called.
pub fn now() -> Time {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Gives each task a thread of its own.
#[derive(Default)]
pub(crate) struct Threads {
    running: Vec<(JoinHandle<()>, OnQuit)>,
}

impl Executor for Threads {
    fn spawn(&mut self, task: Box<dyn Task>, on_quit: OnQuit) -> Waker {
        let handle = thread::spawn(move || drive(task));
        let waker = Arc::new(Unpark(handle.thread().clone())).into();
        self.running.push((handle, on_quit));
        waker
    }

    fn tick(&mut self, _: Time) {
        for (handle, _) in self.running.extract_if(.., |(handle, _)| handle.is_finished()) {
            // Otherwise the interface would wait for ever on a task that has died.
            if let Err(panic) = handle.join() {
                std::panic::resume_unwind(panic);
            }
        }
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        for (handle, on_quit) in self.running.drain(..) {
            if on_quit == OnQuit::Finish {
                // A panic has printed its message already.
                let _ = handle.join();
            }
        }
    }
}

fn drive(mut task: Box<dyn Task>) {
    loop {
        // A run on its own thread is stopped through its watch, and need not yield.
        match task.resume(Turn { now: now(), budget: u64::MAX }) {
            Next::Now => {}
            Next::At(time) => thread::park_timeout(time.saturating_sub(now())),
            Next::WhenWoken => thread::park(),
            Next::Never => return,
        }
    }
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};
    use std::time::Duration;

    use super::*;

    /// Reports the time of each turn, and gives these answers, the last first.
    struct Script(Vec<Next>, Sender<Time>);

    impl Task for Script {
        fn resume(&mut self, turn: Turn) -> Next {
            let _ = self.1.send(turn.now);
            self.0.pop().unwrap_or(Next::Never)
        }
    }

    #[test]
    fn a_sleeping_task_is_woken() {
        let (sender, turns) = channel();
        let waker =
            Threads::default().spawn(Box::new(Script(vec![Next::WhenWoken], sender)), OnQuit::Abandon);
        turns.recv().unwrap();
        waker.wake();
        assert!(turns.recv_timeout(Duration::from_secs(60)).is_ok());
    }

    #[test]
    fn quitting_waits_for_a_task_that_must_finish() {
        let (sender, turns) = channel();
        let mut threads = Threads::default();
        threads.spawn(
            Box::new(Script(vec![Next::At(now() + Duration::from_millis(50))], sender)),
            OnQuit::Finish,
        );
        drop(threads);
        assert_eq!(turns.try_iter().count(), 2);
    }
}
