//! What passes between the interface and the task that runs the world.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use life_core::{Life, Watch};

use super::frame::Frame;
use super::speed::Speed;
use super::timeline::Trip;
use crate::problem::Problem;

pub(super) enum Request {
    /// Another world, with a history of its own.
    Open(Life),
    /// The same run, changed at this generation.
    Edit(Life),
    Run {
        speed: Speed,
        steps: Option<u64>,
    },
    Pause,
    Travel(Trip),
    /// Whether frames carry the generation after theirs.
    Foresee(bool),
}

/// What has happened since the interface last looked.
#[derive(Default)]
pub(super) struct News {
    pub(super) frame: Option<Frame>,
    pub(super) problem: Option<Problem>,
    /// The run has made the steps that it was asked for.
    pub(super) finished: bool,
    /// The requests that had been carried out by then.
    pub(super) handled: u64,
}

#[derive(Default)]
pub(super) struct Mail {
    /// Each with the watch that cuts it short.
    pub(super) requests: VecDeque<(Request, Arc<Watch>)>,
    pub(super) news: News,
    /// The interface has gone.
    pub(super) is_closed: bool,
}

/// Both sides hold one, and lock it only to put something in or take it out.
#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Mail>>);

impl Mailbox {
    pub(super) fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
