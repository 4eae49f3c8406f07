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

impl Mail {
    pub(super) fn post(&mut self, request: Request, watch: Arc<Watch>) {
        if let Request::Edit(life) = &request {
            self.drop_edits_undone_by(life);
        }
        self.requests.push_back((request, watch));
    }

    /// Each edit holds a world, and a stroke may make them faster than they are taken. A pause is
    /// left in its place, since requests are counted.
    fn drop_edits_undone_by(&mut self, edited: &Life) {
        for (request, _) in self.requests.iter_mut().rev() {
            match request {
                Request::Pause => {}
                Request::Edit(life) if life.generation() >= edited.generation() => *request = Request::Pause,
                _ => break,
            }
        }
    }
}

/// Both sides hold one, and lock it only to put something in or take it out.
#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Mail>>);

impl Mailbox {
    pub(super) fn open(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_the_edits_that_wait_only_those_in_force_keep_their_worlds() {
        let mut mail = Mail::default();
        for generation in [1u32, 9, 5, 5, 5] {
            let mut life = Life::new(8, 8).unwrap();
            life.set_generation(generation);
            mail.post(Request::Pause, Arc::default());
            mail.post(Request::Edit(life), Arc::default());
        }
        let edited_at = mail.requests.iter().filter_map(|(request, _)| match request {
            Request::Edit(life) => Some(life.generation().to_string()),
            _ => None,
        });
        assert_eq!(Vec::from_iter(edited_at), ["1", "5"]);
        assert_eq!(mail.requests.len(), 10);
    }
}
