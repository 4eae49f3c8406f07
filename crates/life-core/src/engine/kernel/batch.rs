//! Advances several squares of up to 64x64 cells at once, one in each lane.
//!
//! A vector is the same row of every square, so no lane needs another, and each generation
//! computes only the rows that can still reach the central 32.

use super::{Cells, Circuit, Cpu, Row};

/// The centre of a square of 48 rows is known for this many generations.
pub(crate) const BATCH_GENERATIONS: usize = 8;
/// The lanes of the widest vector.
pub(crate) const BATCH_SQUARES: usize = 8;

/// Indexed by row, then by square.
#[repr(align(64))]
pub(crate) struct Batch<const ROWS: usize = { 32 + 2 * BATCH_GENERATIONS }>(
    pub(crate) [[u64; BATCH_SQUARES]; ROWS],
);

impl<const ROWS: usize> Batch<ROWS> {
    pub(crate) const EMPTY: Self = Batch([[0; BATCH_SQUARES]; ROWS]);
    const MARGIN: usize = (ROWS - 32) / 2;

    /// Advances at least the first `count` squares.
    #[inline(always)]
    pub(crate) fn advance<P: Cpu, C: Circuit>(
        &mut self,
        cpu: P,
        circuit: &C,
        count: usize,
        generations: usize,
    ) {
        let lanes = P::Native::LANES;
        for first in (0..BATCH_SQUARES).step_by(lanes).take(count.div_ceil(lanes)) {
            let used = first..first + lanes;
            for margin in Self::MARGIN - generations..Self::MARGIN {
                let end = self.0.len() - margin;
                let rows = &mut self.0[margin..end];
                let mut a = Row::of(P::Native::load(cpu, &rows[0][used.clone()]));
                let mut b = Row::of(P::Native::load(cpu, &rows[1][used.clone()]));
                for y in (2..rows.len() - 1).step_by(2) {
                    let c = Row::of(P::Native::load(cpu, &rows[y][used.clone()]));
                    let d = Row::of(P::Native::load(cpu, &rows[y + 1][used.clone()]));
                    let [upper, lower] = circuit.next([&a, &b, &c, &d]);
                    upper.store(&mut rows[y - 1][used.clone()]);
                    lower.store(&mut rows[y][used.clone()]);
                    a = c;
                    b = d;
                }
            }
        }
    }
}
