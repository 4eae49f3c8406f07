//! A task that computes one value, in one turn.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use life_core::Watch;

use super::executor::{Executor, Next, OnQuit, Task, Turn};

/// A value that is being computed. Dropping the job stops the work's [`Watch`].
pub(crate) struct Job<T> {
    outcome: Receiver<T>,
    watch: Arc<Watch>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        executor: &mut dyn Executor,
        on_quit: OnQuit,
        work: impl FnOnce(&Watch) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, outcome) = channel();
        let watch = Arc::new(Watch::new());
        executor.spawn(Box::new(Once { work: Some(Box::new(work)), watch: watch.clone(), sender }), on_quit);
        Job { outcome, watch }
    }

    /// The value of the job in `slot`, which is then emptied, if it is ready.
    pub(crate) fn take_if_finished(slot: &mut Option<Job<T>>) -> Option<T> {
        let value = slot.as_ref()?.poll()?;
        *slot = None;
        Some(value)
    }

    /// Takes out the first of `jobs` that is ready, and gives its value.
    pub(crate) fn take_first_finished(jobs: &mut Vec<Job<T>>) -> Option<T> {
        let (index, value) = jobs.iter().enumerate().find_map(|(index, job)| Some((index, job.poll()?)))?;
        jobs.remove(index);
        Some(value)
    }

    fn poll(&self) -> Option<T> {
        self.outcome.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

type Work<T> = Box<dyn FnOnce(&Watch) -> T + Send>;

struct Once<T> {
    work: Option<Work<T>>,
    watch: Arc<Watch>,
    sender: Sender<T>,
}

impl<T: Send> Task for Once<T> {
    fn resume(&mut self, _: Turn) -> Next {
        if let Some(work) = self.work.take() {
            // This fails only if the job was dropped, and then nobody wants the value.
            let _ = self.sender.send(work(&self.watch));
        }
        Next::Never
    }
}
