//! Estimates how a world grows, from its population over each octave of generations: from 16 to 32,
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
    /// The mean of each octave, and its least. Samples of a jagged curve can mislead one of the two.
    octaves: Vec<[f64; 2]>,
    /// The populations so far of the next octave.
    samples: Vec<u64>,
    pub(super) seen: Seen,
}

impl Trend {
    pub(super) fn new(start: &Life) -> Trend {
        Trend {
            octaves: Vec::new(),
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
        let octave = FIRST_OCTAVE << self.octaves.len();
        octave + (self.samples.len() as u64 + 1) * (octave / OCTAVE_SAMPLES)
    }

    /// Takes generations in order, among which must be all those that are sampled.
    pub(super) fn note(&mut self, seen: Seen) {
        self.seen = seen;
        if seen.generation == self.next_sample() {
            self.samples.push(seen.population);
        }
        if self.samples.len() as u64 == OCTAVE_SAMPLES {
            let least = self.samples.iter().fold(u64::MAX, |least, &population| least.min(population));
            let total: f64 = self.samples.drain(..).map(|population| population as f64).sum();
            self.octaves.push([total / OCTAVE_SAMPLES as f64, least as f64]);
        }
    }

    pub(super) fn growth(&self) -> Option<Growth> {
        let last = self.octaves.last_chunk::<{ ESTIMATES + 2 }>()?;
        let fits = |&(_, power): &(Growth, f64)| {
            [0, 1].into_iter().all(|figure| grows_as(power, &last.map(|octave| octave[figure])))
        };
        [(Growth::Linear, 1.0), (Growth::Quadratic, 2.0)].into_iter().find(fits).map(|(growth, _)| growth)
    }
}

/// It compares the gains from octave to octave, which owe nothing to the size of the start.
fn grows_as(power: f64, populations: &[f64]) -> bool {
    populations.windows(3).all(|three| {
        let (earlier, later) = (three[1] - three[0], three[2] - three[1]);
        earlier > 0.0 && ((later / earlier).log2() - power).abs() <= TOLERANCE
    })
}
