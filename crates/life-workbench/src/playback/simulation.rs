//! The interface's end of the line to the task that runs the world.

use std::sync::Arc;
use std::task::Waker;

use life_core::{Life, Watch};

use super::mailbox::{Mailbox, News, Request};
use super::runner::Runner;
use crate::host::{Executor, OnQuit};

pub(super) struct Simulation {
    mailbox: Mailbox,
    waker: Waker,
    /// Shared by the requests since the last interruption.
    watch: Arc<Watch>,
    sent: u64,
    handled: u64,
    /// Frames from before this request show a world that has been replaced.
    replaced_at: u64,
}

impl Simulation {
    pub(super) fn start(life: &Life, executor: &mut dyn Executor) -> Simulation {
        let mailbox = Mailbox::default();
        let waker = executor.spawn(Box::new(Runner::new(life, mailbox.clone())), OnQuit::Abandon);
        Simulation { mailbox, waker, watch: Arc::default(), sent: 0, handled: 0, replaced_at: 0 }
    }

    /// Carries out `request` after those before it.
    pub(super) fn queue(&mut self, request: Request) {
        self.sent += 1;
        if matches!(request, Request::Open(_) | Request::Edit(_)) {
            self.drop_earlier_frames();
        }
        self.mailbox.open().post(request, self.watch.clone());
        self.waker.wake_by_ref();
    }

    /// No frame from before the last request will be shown.
    pub(super) fn drop_earlier_frames(&mut self) {
        self.replaced_at = self.sent;
    }

    /// Cuts short whatever is being computed, and carries out `request`.
    pub(super) fn interrupt(&mut self, request: Request) {
        std::mem::take(&mut self.watch).stop();
        self.queue(request);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.handled < self.sent
    }

    pub(super) fn news(&mut self) -> News {
        let news = std::mem::take(&mut self.mailbox.open().news);
        self.handled = self.handled.max(news.handled);
        if news.handled < self.replaced_at { News::default() } else { news }
    }
}

impl Drop for Simulation {
    fn drop(&mut self) {
        self.mailbox.open().is_closed = true;
        self.watch.stop();
        self.waker.wake_by_ref();
    }
}
