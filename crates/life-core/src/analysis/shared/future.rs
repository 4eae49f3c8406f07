//! Looks at a world's population far ahead, in jumps that double, for as long as an allowance of work lasts.

use super::cells::population;
use super::steady::Steady;
use crate::error::Result;
use crate::pace::Work;
use crate::{Engine, ErrorKind, Life, Watch};

/// A law is held to at least this generation, and to so many times the age at which it was found.
/// By then a ship that chases a puffer has caught up with it, unless it is hardly any faster.
const LAW_HORIZON: u64 = 1 << 17;
const LAW_AGES: u64 = 16;

const FIRST_OCTAVE: u64 = 16;
const OCTAVE_SAMPLES: u64 = 8;

struct Future<'a> {
    life: Life,
    allowance: Work,
    watch: &'a Watch,
}

impl<'a> Future<'a> {
    fn new(life: &Life, allowance: Work, watch: &'a Watch) -> Future<'a> {
        let mut life = life.clone();
        // How far it gets must not depend on the engine that the user chose.
        life.set_settings(life.settings().clone().engine(Engine::Auto));
        Future { life, allowance, watch }
    }

    /// The population so many generations later, unless that takes too much work or memory.
    async fn after(&mut self, generations: u64) -> Result<Option<u64>> {
        match self.life.advance_paying(generations, &mut self.allowance, self.watch).await {
            Ok(has_arrived) => Ok(has_arrived.then(|| population(&self.life))),
            Err(error) if error.kind() == ErrorKind::OutOfMemory => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Whether a world of this age keeps to its law for as far as can be seen, which is at least as long again.
pub(crate) async fn keeps_to(law: Steady, life: &Life, age: u64, work: Work, watch: &Watch) -> Result<bool> {
    let mut future = Future::new(life, work, watch);
    let start = population(life);
    let mut periods = 0;
    while periods * law.period < LAW_HORIZON.max(LAW_AGES * age) {
        let more = periods.max(1);
        let Some(found) = future.after(more * law.period).await? else {
            return Ok(periods * law.period >= age);
        };
        periods += more;
        if found != start.saturating_add(periods.saturating_mul(law.gain)) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The population of a world over each octave of generations: from 16 to 32, to 64, and so on.
pub(crate) struct Octaves {
    means: Vec<f64>,
    /// The generation at which the last one ends, and the population then.
    pub(crate) last: (u64, u64),
}

impl Octaves {
    pub(crate) async fn of(life: &Life, horizon: u64, work: Work, watch: &Watch) -> Result<Octaves> {
        let mut future = Future::new(life, work, watch);
        let mut octaves = Octaves { means: Vec::new(), last: (0, population(life)) };
        let Some(mut latest) = future.after(FIRST_OCTAVE).await? else { return Ok(octaves) };
        let mut age = FIRST_OCTAVE;
        while age < horizon {
            let mut total = 0.0;
            for _ in 0..OCTAVE_SAMPLES {
                let Some(found) = future.after(age / OCTAVE_SAMPLES).await? else { return Ok(octaves) };
                total += found as f64;
                latest = found;
            }
            age *= 2;
            octaves.means.push(total / OCTAVE_SAMPLES as f64);
            octaves.last = (age, latest);
        }
        Ok(octaves)
    }

    /// The power of time that the population grows as, or `None` if it does not.
    ///
    /// It compares the gains over two spans of so many octaves, which end `back` octaves before the last.
    /// Unlike the populations themselves, the gains owe nothing to the size of the start.
    pub(crate) fn exponent(&self, span: usize, back: usize) -> Option<f64> {
        let mean = |spans: usize| self.means.iter().rev().nth(back + spans * span).copied();
        let later = mean(0)? - mean(1)?;
        let earlier = mean(1)? - mean(2)?;
        (earlier > 0.0 && later > 0.0).then(|| (later / earlier).log2() / span as f64)
    }
}
