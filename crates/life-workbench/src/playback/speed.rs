//! How fast the world runs.

use std::time::Duration;

use life_core::{BigUint, Lang, tr};

use crate::wording;

/// The pauses between steps, in milliseconds. Past the shortest, the step doubles.
const DELAYS: [u64; 9] = [16, 25, 50, 100, 250, 500, 1000, 2000, 4000];

/// A step of some generations, every so often.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speed {
    /// The time from one step to the next.
    pub delay: Duration,
    /// The generations in a step.
    pub step: BigUint,
}

impl Speed {
    pub(crate) fn faster(&mut self) {
        match DELAYS.map(Duration::from_millis).into_iter().rfind(|&delay| delay < self.delay) {
            Some(delay) => self.delay = delay,
            None => self.step <<= 1,
        }
    }

    pub(crate) fn slower(&mut self) {
        if self.step > 1u32.into() {
            self.step >>= 1;
        } else if let Some(delay) =
            DELAYS.map(Duration::from_millis).into_iter().find(|&delay| delay > self.delay)
        {
            self.delay = delay;
        }
    }

    pub(crate) fn describe(&self, lang: Lang) -> String {
        let step = wording::short(self.step.clone());
        let milliseconds = self.delay.as_millis();
        let time = if milliseconds > 0 && milliseconds.is_multiple_of(1000) {
            format!("{} s", milliseconds / 1000)
        } else {
            format!("{milliseconds} ms")
        };
        tr!(lang, "{step} gen/{time}", "{step} gén/{time}")
    }
}
