//! Slow work, kept apart from the interface.

use life_core::Watch;

use super::Workbench;
use crate::Problem;
use crate::host::{Executor, Job, OnQuit};

/// What a job does to the workbench when it is done.
pub(super) type Finish = Box<dyn FnOnce(&mut Workbench) -> Result<(), Problem> + Send>;

#[derive(Default)]
pub(super) struct Jobs {
    stoppable: Vec<Job<Finish>>,
    saves: Vec<Job<Finish>>,
}

impl Jobs {
    /// Has the executor do `work`, and later does `finish`.
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        executor: &mut dyn Executor,
        work: impl FnOnce(&Watch) -> T + Send + 'static,
        finish: impl FnOnce(&mut Workbench, T) -> Result<(), Problem> + Send + 'static,
    ) {
        self.stoppable.push(job(executor, OnQuit::Abandon, work, finish));
    }

    pub(super) fn start_save<T: Send + 'static>(
        &mut self,
        executor: &mut dyn Executor,
        on_quit: OnQuit,
        work: impl FnOnce(&Watch) -> T + Send + 'static,
        finish: impl FnOnce(&mut Workbench, T) -> Result<(), Problem> + Send + 'static,
    ) {
        self.saves.push(job(executor, on_quit, work, finish));
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.stoppable.is_empty() || !self.saves.is_empty()
    }

    pub(super) fn next_finished(&mut self) -> Option<Finish> {
        Job::take_finished(&mut self.stoppable).or_else(|| Job::take_finished(&mut self.saves))
    }

    /// Stops the jobs that can be stopped. A save cannot.
    pub(super) fn cancel(&mut self) {
        self.stoppable.clear();
    }
}

fn job<T: Send + 'static>(
    executor: &mut dyn Executor,
    on_quit: OnQuit,
    work: impl FnOnce(&Watch) -> T + Send + 'static,
    finish: impl FnOnce(&mut Workbench, T) -> Result<(), Problem> + Send + 'static,
) -> Job<Finish> {
    Job::start(executor, on_quit, move |watch| -> Finish {
        let outcome = work(watch);
        Box::new(move |bench| finish(bench, outcome))
    })
}
