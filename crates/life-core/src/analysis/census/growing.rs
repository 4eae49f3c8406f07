//! Catagolue's codes for what grows for ever. They describe its population, and not its cells.

use std::num::Wrapping;

use crate::analysis::shared::cells::population;
use crate::analysis::shared::future::Future;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::steady::{Steady, steady_lag};
use crate::error::Result;
use crate::{Life, Watch, at_once};

/// Catagolue looks for no period this long.
const PERIOD_LIMIT: usize = 4800;
/// It follows erratic growth for so many steps of so many generations, and takes it to have this age.
const STEPS: u64 = 8000;
const STEP: u64 = 128;
const AGE: u64 = 4800;
/// We skip more of the later steps: one in this many is taken, of those so far.
const THINNING: u64 = 32;
/// The sum of the populations must grow at least as this power of the steps.
const LEAST_POWER: f64 = 1.15;
/// The least power of the age for each kind, fastest first. A replicator comes below them all.
const ERRATIC_KINDS: [(f64, &str); 3] = [(2.9, "zz_QUADRATIC"), (2.1, "zz_EXPLOSIVE"), (1.65, "zz_LINEAR")];

/// The `yl` code of a world that follows this law, unless its period is too long.
pub(super) fn steady_code(mut life: Life, law: Steady, watch: &Watch) -> Result<Option<String>> {
    let span = (law.period as usize).min(PERIOD_LIMIT);
    let mut populations = Vec::new();
    while populations.len() < 3 * PERIOD_LIMIT {
        watch.check()?;
        for _ in 0..span {
            populations.push(population(&life));
            life.advance(1)?;
        }
        if let Some(period) = steady_lag(&populations, span).filter(|&period| period < PERIOD_LIMIT) {
            return Ok(Some(code_of(&populations[populations.len() - 3 * period..], period)));
        }
    }
    Ok(None)
}

/// `yl`, the period, the period of the gain, and the sums of three powers of the gain over that shorter one.
fn code_of(populations: &[u64], period: usize) -> String {
    // Catagolue's sums overflow at 32 bits.
    let gain =
        |from: usize, over: usize| Wrapping(populations[from + over].wrapping_sub(populations[from]) as i32);
    let gain_repeats = |&lag: &usize| (0..period).all(|from| gain(from, period) == gain(from + lag, period));
    let gain_period = (1..period).find(gain_repeats).unwrap_or(period);
    let gains = || (0..period).map(|from| gain(from, gain_period));
    let sum: Wrapping<i32> = gains().sum();
    let squares: Wrapping<i32> = gains().map(|gain| gain * gain).sum();
    let cubes: Wrapping<i32> = gains().map(|gain| gain * gain * gain).sum();
    format!("yl{period}_{gain_period}_{sum}_{:x}", md5::compute(format!("{squares}#{cubes}")))
}

/// The `zz_` code of a world, unless it does not seem to grow.
pub(super) fn erratic_code(life: &Life, watch: &Watch) -> Result<Option<String>> {
    let mut sum = 1.0;
    let mut sums = Vec::new();
    for population in populations_at_each_step(life, watch)? {
        sum += population;
        sums.push(sum);
    }
    if power(&sums, |step| step + 1) < LEAST_POWER {
        return Ok(None);
    }
    let power = power(&sums, |step| AGE + STEP * step);
    let kind = ERRATIC_KINDS.iter().find(|&&(least, _)| power >= least);
    Ok(Some(kind.map_or("zz_REPLICATOR", |&(_, code)| code).into()))
}

/// Those that are out of reach go on at the pace of the last half.
fn populations_at_each_step(life: &Life, watch: &Watch) -> Result<Vec<f64>> {
    let mut future = Future::new(life, Limit::default().foresight(), watch);
    let mut populations = Vec::new();
    while (populations.len() as u64) < STEPS {
        // An odd number, or a replicator would always be seen at its sparsest.
        let steps = (populations.len() as u64 / THINNING) | 1;
        let Some(population) = at_once(future.after(steps * STEP))? else { break };
        populations.extend(std::iter::repeat_n(population as f64, steps as usize));
    }
    let reached = populations.len();
    if let [.., last] = populations[..] {
        let pace = (last / populations[(reached - 1) / 2].max(1.0)).log2().clamp(0.0, 2.0);
        populations.extend(
            (reached + 1..=STEPS as usize).map(|step| last * (step as f64 / reached as f64).powf(pace)),
        );
    }
    populations.resize(STEPS as usize, 0.0);
    Ok(populations)
}

/// The power of time that fits the values best: the slope of their logarithms, by least squares.
fn power(values: &[f64], time: impl Fn(u64) -> u64) -> f64 {
    let times: Vec<f64> = (0..values.len() as u64).map(|step| (time(step) as f64).ln()).collect();
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let covariance: f64 = times.iter().zip(values).map(|(time, value)| (time - mean) * value.ln()).sum();
    covariance / times.iter().map(|time| (time - mean).powi(2)).sum::<f64>()
}
