//! Estimates how a world grows, from its mean population over each octave of generations: from 16 to 32,
//! to 64, and so on.

use super::identity::{Growth, Seen};
use crate::analysis::shared::cells::population;
use crate::analysis::shared::future::Future;
use crate::error::Result;
use crate::pace::Work;
use crate::{Life, Watch};

const FIRST_OCTAVE: u64 = 16;
const OCTAVE_SAMPLES: u64 = 8;
/// Growth is followed no further, so that its population fits a machine word.
const FURTHEST_GENERATION: u64 = 1 << 24;
/// How far the power of time may be from a whole number, for growth to be given its name.
const TOLERANCE: f64 = 0.25;
/// So many estimates in a row must agree.
const ESTIMATES: usize = 3;

pub(super) struct Trend {
    means: Vec<f64>,
    /// The populations so far of the next octave.
    samples: Vec<u64>,
    pub(super) seen: Seen,
}

impl Trend {
    pub(super) fn new(start: &Life) -> Trend {
        Trend {
            means: Vec::new(),
            samples: Vec::new(),
            seen: Seen { generation: 0, population: population(start) },
        }
    }

    /// Follows a world for as long as the work lasts.
    pub(super) async fn far_ahead(start: &Life, work: Work, watch: &Watch) -> Result<Trend> {
        let mut future = Future::new(start, work, watch);
        let mut trend = Trend::new(start);
        while trend.seen.generation < FURTHEST_GENERATION {
            let generation = trend.next_sample();
            let Some(population) = future.after(generation - trend.seen.generation).await? else { break };
            trend.note(Seen { generation, population });
        }
        Ok(trend)
    }

    fn next_sample(&self) -> u64 {
        let octave = FIRST_OCTAVE << self.means.len();
        octave + (self.samples.len() as u64 + 1) * (octave / OCTAVE_SAMPLES)
    }

    /// Takes generations in order, among which must be all those that are sampled.
    pub(super) fn note(&mut self, seen: Seen) {
        self.seen = seen;
        if seen.generation == self.next_sample() {
            self.samples.push(seen.population);
        }
        if self.samples.len() as u64 == OCTAVE_SAMPLES {
            let total: f64 = self.samples.drain(..).map(|population| population as f64).sum();
            self.means.push(total / OCTAVE_SAMPLES as f64);
        }
    }

    pub(super) fn growth(&self) -> Option<Growth> {
        // Unlike the populations, their gains owe nothing to the size of the start.
        let gains: Vec<f64> = self.means.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let last = gains.last_chunk::<{ ESTIMATES + 1 }>().filter(|gains| gains[0] > 0.0)?;
        let grows_as =
            |power: f64| last.windows(2).all(|pair| ((pair[1] / pair[0]).log2() - power).abs() <= TOLERANCE);
        [(Growth::Linear, 1.0), (Growth::Quadratic, 2.0)]
            .into_iter()
            .find(|&(_, power)| grows_as(power))
            .map(|pair| pair.0)
    }
}
