//! Slow work, kept off the interface's thread.

use std::sync::Arc;
use std::thread::JoinHandle;

use life_core::Watch;

use super::Workbench;
use crate::Problem;

/// What a job does to the workbench when it is done.
pub(super) type Finish = Box<dyn FnOnce(&mut Workbench) -> Result<(), Problem> + Send>;

/// What becomes of a job that is still running when the user quits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnQuit {
    Wait,
    Abandon,
}

#[derive(Default)]
pub(super) struct Jobs {
    running: Vec<(JoinHandle<Finish>, OnQuit)>,
    watch: Arc<Watch>,
}

impl Jobs {
    /// Does `work` on another thread, and later `finish` on this one.
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Watch) -> T + Send + 'static,
        finish: impl FnOnce(&mut Workbench, T) -> Result<(), Problem> + Send + 'static,
    ) {
        self.start_with(OnQuit::Abandon, work, finish);
    }

    pub(super) fn start_with<T: Send + 'static>(
        &mut self,
        on_quit: OnQuit,
        work: impl FnOnce(&Watch) -> T + Send + 'static,
        finish: impl FnOnce(&mut Workbench, T) -> Result<(), Problem> + Send + 'static,
    ) {
        let watch = self.watch.clone();
        let thread = std::thread::spawn(move || -> Finish {
            let outcome = work(&watch);
            Box::new(move |bench| finish(bench, outcome))
        });
        self.running.push((thread, on_quit));
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub(super) fn next_finished(&mut self) -> Option<Finish> {
        let done = self.running.iter().position(|(thread, _)| thread.is_finished())?;
        Some(self.running.remove(done).0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// Stops the jobs that can be stopped. A save cannot.
    pub(super) fn cancel(&mut self) {
        std::mem::take(&mut self.watch).stop();
    }
}

impl Drop for Jobs {
    fn drop(&mut self) {
        self.cancel();
        for (thread, _) in self.running.drain(..).filter(|(_, on_quit)| *on_quit == OnQuit::Wait) {
            let _ = thread.join();
        }
    }
}
