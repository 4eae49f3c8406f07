//! The latest rows of a summed-area table (see `taps.rs`).
//!
//! Sums wrap round, which leaves their differences right. So they need only as many bits as a count.

use std::num::Wrapping;
use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;

use super::taps::Group;

/// An integer that counts are kept in.
pub(super) trait Sum:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Send + Sync + 'static
{
    fn of(number: i64) -> Self;

    /// A bit for each of 64 counts that is from `start` to `start + length`, both included.
    fn within<S: Simd>(simd: S, counts: &[Self; 64], start: Self, length: Self) -> u64;
}

macro_rules! sums {
    ($($integer:ident in $vector:ident),*) => {$(
        impl Sum for Wrapping<$integer> {
            #[inline(always)]
            fn of(number: i64) -> Self {
                Wrapping(number as $integer)
            }

            #[inline(always)]
            fn within<S: Simd>(simd: S, counts: &[Self; 64], start: Self, length: Self) -> u64 {
                let counts: &[$integer; 64] = zerocopy::transmute_ref!(counts);
                let mut bits = 0;
                for (i, counts) in counts.chunks_exact(S::$vector::LEN).enumerate() {
                    let past_start = S::$vector::from_slice(simd, counts) - start.0;
                    bits |= past_start.simd_le(length.0).to_bitmask() << (i * S::$vector::LEN);
                }
                bits
            }
        }
    )*};
}

sums!(u8 in u8s, u16 in u16s, u32 in u32s);

const BYTE_ONES: u64 = 0x0101_0101_0101_0101;

/// For each eight cells, how many are alive up to each, a byte apiece.
static RUNNING_COUNTS: [u64; 256] = {
    let mut table = [0; 256];
    let mut cells: usize = 1;
    while cells < table.len() {
        // The first live cell counts in its own byte and all those after.
        table[cells] = table[cells & (cells - 1)] + (BYTE_ONES << (8 * cells.trailing_zeros()));
        cells += 1;
    }
    table
};

pub(super) struct SummedRows<T> {
    width: usize,
    /// The zeros on either side of a row.
    margin: usize,
    /// The oldest comes first.
    rows: Vec<Vec<T>>,
    /// For each cell of the newest row, how many of its word are alive up to it.
    running: Vec<[u8; 64]>,
}

impl<T: Sum> SummedRows<T> {
    pub(super) fn new(words: usize, reach: usize) -> SummedRows<T> {
        let margin = reach + 1;
        let width = 64 * words;
        let rows = vec![vec![T::default(); width + 2 * margin]; 2 * margin];
        SummedRows { width, margin, rows, running: vec![[0; 64]; words] }
    }

    /// Adds a row of cells that each count for one or for nothing.
    #[inline(always)]
    pub(super) fn push_cells(&mut self, words: &[u64]) {
        for (word, running) in words.iter().zip(&mut self.running) {
            let mut before = 0;
            for (byte, running) in word.to_le_bytes().into_iter().zip(running.as_chunks_mut().0) {
                let counts = RUNNING_COUNTS[usize::from(byte)];
                *running = (counts + before * BYTE_ONES).to_le_bytes();
                before += counts >> 56;
            }
        }
        let (above, sums) = Self::shifted(&mut self.rows, self.margin, self.width);
        let mut before = T::default();
        let words = above.as_chunks::<64>().0.iter().zip(sums.as_chunks_mut::<64>().0);
        for ((above, sums), running) in words.zip(&self.running) {
            Self::add_word(sums, above, running, before);
            before = before + T::of(running[63].into());
        }
    }

    #[inline(always)]
    fn add_word(sums: &mut [T; 64], above: &[T; 64], running: &[u8; 64], before: T) {
        for x in 0..64 {
            sums[x] = above[x] + T::of(running[x].into()) + before;
        }
    }

    /// Adds a row, given what each cell counts for.
    pub(super) fn push_weights(&mut self, weights: impl Iterator<Item = u8>) {
        let (above, sums) = Self::shifted(&mut self.rows, self.margin, self.width);
        let mut along_row = T::default();
        for ((sum, &above), weight) in sums.iter_mut().zip(above).zip(weights) {
            along_row = along_row + T::of(weight.into());
            *sum = above + along_row;
        }
    }

    /// Drops the oldest row. Returns the newest so far, and the one to write after it.
    #[inline(always)]
    fn shifted(rows: &mut [Vec<T>], margin: usize, width: usize) -> (&[T], &mut [T]) {
        rows.rotate_left(1);
        let (older, newest) = rows.split_at_mut(rows.len() - 1);
        (&older[older.len() - 1][margin..][..width], &mut newest[0][margin..][..width])
    }

    /// The counts of the row in the middle.
    #[inline(always)]
    pub(super) fn count(&self, groups: &[Group], counts: &mut [[T; 64]]) {
        counts.fill([T::default(); 64]);
        for group in groups {
            let (Group::Unit(taps) | Group::Weighted(taps)) = group;
            let row =
                |i: usize| &self.rows[taps[i].down][taps[i].right..].as_chunks::<64>().0[..counts.len()];
            let [a, b, c, d] = [row(0), row(1), row(2), row(3)];
            let times = |i: usize, sum: T| T::of(taps[i].factor) * sum;
            let words = counts.iter_mut().enumerate();
            match group {
                Group::Unit(_) => {
                    for (i, counts) in words {
                        Self::add_taps(counts, &a[i], &b[i], &c[i], &d[i], |[a, b, c, d]| a + b - c - d);
                    }
                }
                Group::Weighted(_) => {
                    let total = |[a, b, c, d]: [T; 4]| times(0, a) + times(1, b) + times(2, c) + times(3, d);
                    for (i, counts) in words {
                        Self::add_taps(counts, &a[i], &b[i], &c[i], &d[i], total);
                    }
                }
            }
        }
    }

    /// As separate arguments, the rows are known not to overlap the counts, and the loop is vectorised.
    #[inline(always)]
    fn add_taps(
        counts: &mut [T; 64],
        a: &[T; 64],
        b: &[T; 64],
        c: &[T; 64],
        d: &[T; 64],
        total: impl Fn([T; 4]) -> T,
    ) {
        for x in 0..64 {
            counts[x] = counts[x] + total([a[x], b[x], c[x], d[x]]);
        }
    }
}
