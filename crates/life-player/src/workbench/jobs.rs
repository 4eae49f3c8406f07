//! Slow work, kept off the interface's thread.

use std::sync::Arc;
use std::thread::JoinHandle;

use life_core::Watch;

use super::Workbench;
use crate::Problem;

/// What a job does to the workbench when it is done.
pub(super) type Finish = Box<dyn FnOnce(&mut Workbench) -> Result<(), Problem> + Send>;

#[derive(Default)]
pub(super) struct Jobs {
    running: Vec<JoinHandle<Finish>>,
    watch: Arc<Watch>,
}

impl Jobs {
    /// Does `work` on another thread, and later `finish` on this one.
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Watch) -> T + Send + 'static,
        finish: impl FnOnce(&mut Workbench, T) -> Result<(), Problem> + Send + 'static,
    ) {
        let watch = self.watch.clone();
        self.running.push(std::thread::spawn(move || -> Finish {
            let outcome = work(&watch);
            Box::new(move |bench| finish(bench, outcome))
        }));
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub(super) fn next_finished(&mut self) -> Option<Finish> {
        let done = self.running.iter().position(JoinHandle::is_finished)?;
        Some(self.running.remove(done).join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// Stops the jobs that can be stopped. A save cannot.
    pub(super) fn cancel(&mut self) {
        std::mem::take(&mut self.watch).stop();
    }
}

/// Quitting waits for a save.
impl Drop for Jobs {
    fn drop(&mut self) {
        self.cancel();
        self.running.drain(..).for_each(|job| drop(job.join()));
    }
}
