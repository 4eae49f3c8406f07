//! A task that computes one value, in as many turns as that takes.
//!
//! The work is a future, which is polled once a turn. It gives way at the pace of its [`Watch`].

use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::task::{Context, Poll, Waker};

use life_core::Watch;

use super::executor::{Executor, Next, OnQuit, Task, Turn};

/// A value that is being computed. Dropping the job stops the work's [`Watch`], and work that
/// may be abandoned gets no further turn.
pub(crate) struct Job<T> {
    outcome: Receiver<T>,
    watch: Arc<Watch>,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start<F: Future<Output = T> + Send + 'static>(
        executor: &mut dyn Executor,
        on_quit: OnQuit,
        work: impl FnOnce(Arc<Watch>) -> F,
    ) -> Job<T> {
        let (sender, outcome) = channel();
        let watch = Arc::new(Watch::new());
        let work = Box::pin(work(watch.clone()));
        executor.spawn(
            Box::new(Computation { work: Some(work), watch: watch.clone(), on_quit, sender }),
            on_quit,
        );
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

struct Computation<T> {
    /// `None` once it has ended, since a future must not be polled again.
    work: Option<Pin<Box<dyn Future<Output = T> + Send>>>,
    watch: Arc<Watch>,
    on_quit: OnQuit,
    sender: Sender<T>,
}

impl<T: Send> Task for Computation<T> {
    fn resume(&mut self, turn: Turn) -> Next {
        let is_abandoned = self.on_quit == OnQuit::Abandon && self.watch.is_stopped();
        let Some(mut work) = self.work.take().filter(|_| !is_abandoned) else { return Next::Never };
        self.watch.pace().grant(turn.budget);
        let Poll::Ready(value) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            self.work = Some(work);
            return Next::Now;
        };
        // This fails only if the job was dropped, and then nobody wants the value.
        let _ = self.sender.send(value);
        Next::Never
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::executor::Time;
    use crate::host::turns::TakingTurns;

    /// The steps that are made in all, of a job of ten that is dropped after three.
    fn steps_of_dropped_job(on_quit: OnQuit) -> usize {
        let mut executor = TakingTurns::new(1);
        let (sender, steps) = channel();
        let job = Job::start(&mut executor, on_quit, |watch| async move {
            for step in 0..10 {
                sender.send(step).unwrap();
                watch.pace().spend(1.0).await;
            }
        });
        (0..3).for_each(|_| executor.tick(Time::ZERO));
        drop(job);
        (0..20).for_each(|_| executor.tick(Time::ZERO));
        steps.try_iter().count()
    }

    #[test]
    fn a_dropped_job_does_no_more_work_unless_it_must_finish() {
        assert_eq!(steps_of_dropped_job(OnQuit::Abandon), 3);
        assert_eq!(steps_of_dropped_job(OnQuit::Finish), 10);
    }
}
