//! Notices a population that gains the same in each period, as that of a gun or a puffer does.

use super::lookout::SAMPLE_GAP;

/// A shorter stretch of samples may follow the law by chance.
const LEAST_SAMPLES: usize = 16;

/// The law that a world's population has lately followed.
#[derive(Clone, Copy)]
pub(crate) struct Steady {
    /// In generations. It is a multiple of [`SAMPLE_GAP`].
    pub(crate) period: u64,
    /// What the population gains in a period, from the generation of the last sample.
    pub(crate) gain: u64,
}

/// The least lag over which the gain repeats, for that lag and at least the last `span` populations.
pub(crate) fn steady_lag(populations: &[u64], span: usize) -> Option<usize> {
    let count = populations.len();
    let gain = |end: usize, lag: usize| populations[end].wrapping_sub(populations[end - lag]);
    let fits = |&lag: &usize| 2 * lag + span.max(lag) <= count;
    let repeats =
        |&lag: &usize| (count - span.max(lag)..count).rev().all(|end| gain(end, lag) == gain(end - lag, lag));
    (1..).take_while(fits).find(repeats)
}

/// Looks for [`Steady`] growth, ever more rarely.
#[derive(Default)]
pub(crate) struct GrowthLookout {
    populations: Vec<u64>,
    next_look: usize,
}

impl GrowthLookout {
    /// Takes the population every [`SAMPLE_GAP`] generations.
    pub(crate) fn observe(&mut self, population: u64) -> Option<Steady> {
        self.populations.push(population);
        let populations = &self.populations;
        let count = populations.len();
        if count < self.next_look {
            return None;
        }
        self.next_look = count + count / 16 + 1;
        let lag = steady_lag(populations, LEAST_SAMPLES.max(count / 8))?;
        let gain =
            populations[count - 1].checked_sub(populations[count - 1 - lag]).filter(|&gain| gain > 0)?;
        // What follows a find is dear, and if it fails it would soon fail again.
        self.next_look = count + count / 2;
        Some(Steady { period: lag as u64 * SAMPLE_GAP, gain })
    }
}
