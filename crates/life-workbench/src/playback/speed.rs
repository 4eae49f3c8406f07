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
    /// The speed that is so many notches above the slowest.
    pub(crate) fn at_notch(notch: u32) -> Speed {
        let last = DELAYS.len() as u32 - 1;
        let delay = Duration::from_millis(DELAYS[last.saturating_sub(notch) as usize]);
        Speed { delay, step: BigUint::from(1u32) << notch.saturating_sub(last) }
    }

    /// How many times it can be made slower.
    pub fn notch(&self) -> u32 {
        let longer = DELAYS.into_iter().filter(|&delay| Duration::from_millis(delay) > self.delay).count();
        longer as u32 + self.step.bits().saturating_sub(1) as u32
    }

    /// Such as "20 gen/s".
    pub fn rate(&self, lang: Lang) -> String {
        let milliseconds = self.delay.as_millis();
        if milliseconds == 0 || &self.step * 1000u32 < milliseconds.into() {
            return self.describe(lang);
        }
        let rate = wording::grouped(&(&self.step * 1000u32 / milliseconds), lang);
        tr!(lang, "{rate} gen/s", "{rate} gén./s")
    }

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
