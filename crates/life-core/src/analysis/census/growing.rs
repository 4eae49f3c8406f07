//! Catagolue's codes for what grows for ever. They describe its population, and not its cells.

use std::num::Wrapping;

use crate::analysis::shared::cells::population;
use crate::analysis::shared::future::Octaves;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::steady::{Steady, steady_lag};
use crate::error::Result;
use crate::{Life, Watch, at_once};

/// Catagolue looks for no period this long.
const PERIOD_LIMIT: usize = 4800;
/// How far it follows erratic growth.
const HORIZON: u64 = 1 << 20;
/// The least power of time for each of its kinds of erratic growth, fastest first.
const ERRATIC_KINDS: [(f64, &str); 4] =
    [(1.9, "zz_QUADRATIC"), (1.1, "zz_EXPLOSIVE"), (0.8, "zz_LINEAR"), (0.15, "zz_REPLICATOR")];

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
    let octaves = at_once(Octaves::of(life, HORIZON, Limit::default().foresight(), watch))?;
    // The widest spans that were reached give the steadiest figure.
    let exponent = (1..=4).rev().find_map(|span| octaves.exponent(span, 0)).unwrap_or(0.0);
    Ok(ERRATIC_KINDS.iter().find(|&&(least, _)| exponent >= least).map(|&(_, code)| code.into()))
}
