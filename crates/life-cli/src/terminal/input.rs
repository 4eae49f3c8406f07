//! Reads the terminal on a thread of its own.
//!
//! After a sequence that it cannot parse, crossterm waits for more input whatever timeout it was
//! given. Here that holds up nothing but the next event.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use crossterm::event::{self, Event};

/// How long the thread may go on taking keys once nobody wants them.
const POLL: Duration = Duration::from_millis(50);

pub(super) struct Input {
    events: Receiver<io::Result<Event>>,
    /// The thread ends when this is dropped.
    _listening: Arc<()>,
}

impl Input {
    pub(super) fn start() -> io::Result<Input> {
        let (sender, events) = channel();
        let listening = Arc::new(());
        let listener = Arc::downgrade(&listening);
        std::thread::Builder::new().spawn(move || {
            while listener.strong_count() > 0 {
                let next = event::poll(POLL).and_then(|ready| ready.then(event::read).transpose());
                let Some(next) = next.transpose() else { continue };
                let failed = next.is_err();
                if sender.send(next).is_err() || failed {
                    break;
                }
            }
        })?;
        Ok(Input { events, _listening: listening })
    }

    /// The next event, if one comes in time.
    pub(super) fn next(&self, timeout: Duration) -> io::Result<Option<Event>> {
        match self.events.recv_timeout(timeout) {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }
}
