//! The options that set how a world plays.

use std::time::Duration;

use clap::Arg;
use life_core::{BigUint, Lang};
use life_workbench::{Problem, Setup, Speed, values};

use crate::arguments::{Given, Valued};

const STEPS: Valued<u64> = Valued { name: "steps", parse: values::count };
const DELAY: Valued<Duration> = Valued { name: "delay", parse: values::duration };
const EVERY: Valued<BigUint> = Valued { name: "every", parse: values::positive };

/// `--steps`, `--delay` and `--every`, checked.
#[derive(Clone, Debug)]
pub struct PlaybackOptions {
    steps: Option<u64>,
    delay: Option<Duration>,
    every: Option<BigUint>,
}

impl PlaybackOptions {
    /// The options.
    pub fn arguments(lang: Lang) -> [Arg; 3] {
        let t = |english, french| lang.pick(english, french);
        let delay = t("The pause between steps, such as 100ms", "La pause entre deux pas, comme 100ms");
        [
            STEPS.define("N", t("Ends after N steps; 0 is never", "S'arrête après N pas ; 0 pour jamais")),
            DELAY.define(t("TIME", "DURÉE"), delay),
            EVERY.define("K", t("The generations in a step", "Le nombre de générations par pas")),
        ]
    }

    /// Reads them.
    pub fn read(given: &Given) -> Result<PlaybackOptions, Problem> {
        Ok(PlaybackOptions {
            delay: DELAY.read(given)?,
            every: EVERY.read(given)?,
            steps: STEPS.read(given)?,
        })
    }

    /// `defaults`, changed by those that were given.
    pub fn over(self, defaults: Setup) -> Setup {
        let delay = self.delay.unwrap_or(defaults.speed.delay);
        let step = self.every.unwrap_or(defaults.speed.step);
        let steps = self.steps.or(defaults.steps).filter(|&steps| steps > 0);
        Setup { speed: Speed { delay, step }, steps, ..defaults }
    }
}
