//! Random fills. The cells depend only on the seed, the density and their own coordinates.
//!
//! Each row has its own Xoshiro256++ stream. A cell lives if its 32-bit draw is below the density,
//! and 64 cells are compared at once, highest bit first, until none is still undecided.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;

use super::grid::{Grid, low_mask};
use crate::Settings;

/// A smaller grid is filled before other threads could start.
const PARALLEL_WORDS: usize = 1 << 16;

impl Grid {
    /// `density` is from 0 to 1.
    pub(crate) fn fill_random(&mut self, density: f64, seed: u64, settings: &Settings) {
        let threshold = (density * (1u64 << 32) as f64).round() as u64;
        let key = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        let stride = self.stride;
        let last_mask = low_mask((self.width - 1) % 64 + 1);
        let fill_row = |(y, row): (usize, &mut [u64])| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(key.wrapping_add(y as u64));
            row.fill_with(|| draw(&mut random, threshold));
            row[stride - 1] &= last_mask;
        };
        if self.words.len() < PARALLEL_WORDS {
            self.words.chunks_mut(stride).enumerate().for_each(fill_row);
        } else {
            settings.in_pool(|| self.words.par_chunks_mut(stride).enumerate().for_each(fill_row));
        }
    }
}

/// 64 cells. Each takes its own bit of every random word, as the next bit of its draw.
fn draw(random: &mut Xoshiro256PlusPlus, threshold: u64) -> u64 {
    let Ok(mut rest) = u32::try_from(threshold) else { return u64::MAX };
    let mut alive = 0;
    let mut undecided = u64::MAX;
    while rest != 0 && undecided != 0 {
        let bits = random.next_u64();
        let threshold_bit = 0u64.wrapping_sub((rest >> 31).into());
        alive |= undecided & threshold_bit & !bits;
        undecided &= !(bits ^ threshold_bit);
        rest <<= 1;
    }
    alive
}
