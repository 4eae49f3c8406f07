//! Reads the terminal on a thread of its own.
//!
//! After a sequence that it cannot parse, crossterm waits for more input whatever timeout it was
//! given. Here that holds up nothing but the next event. Nor does a slow frame change the times
//! at which keys are seen to arrive.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::bursts::Gatherer;

/// How long the thread may go on taking keys once nobody wants them.
const POLL: Duration = Duration::from_millis(50);
/// Elsewhere a paste comes whole, and keys that come fast are a script's or a slow link's.
const PASTES_COME_AS_KEYS: bool = cfg!(windows);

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
            let mut gatherer = Gatherer::default();
            while listener.strong_count() > 0 {
                // A send fails only when nobody listens, which ends the loop.
                match read(&mut gatherer) {
                    Ok(events) => events.into_iter().for_each(|event| _ = sender.send(Ok(event))),
                    Err(error) => {
                        _ = sender.send(Err(error));
                        break;
                    }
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

/// Waits a little for the terminal, and returns the events that are ready.
fn read(gatherer: &mut Gatherer) -> io::Result<Vec<Event>> {
    let until_due = gatherer.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
    if !event::poll(until_due.unwrap_or(POLL).min(POLL))? {
        return Ok(gatherer.due(Instant::now()));
    }
    let event = event::read()?;
    Ok(if PASTES_COME_AS_KEYS { gatherer.push(event, Instant::now()) } else { vec![event] })
}
