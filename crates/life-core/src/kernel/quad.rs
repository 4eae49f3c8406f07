//! Advances a square of four leaves, the step that tiles and HashLife share.
//!
//! The 64 rows sit in eight vectors, row `8 * lane + i` in vector `i`. The rows above and below
//! are then the same lane of the next vectors, and only the first and last need a rotation.

use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u32x8, u64x8};

use super::{Circuit, Job, Kernel, Row};
use crate::leaf::Leaf;

/// The centre of a 64x64 square is known for this many generations.
pub(crate) const QUAD_GENERATIONS: u32 = 16;

impl Kernel {
    /// The central 32x32 cells of `quad` (NW, NE, SW, SE), at most [`QUAD_GENERATIONS`] later.
    pub(crate) fn advance_quad(&self, quad: [&Leaf; 4], generations: u32) -> Leaf {
        self.run(AdvanceQuad { quad, generations })
    }
}

pub(crate) struct AdvanceQuad<'a> {
    pub(crate) quad: [&'a Leaf; 4],
    pub(crate) generations: u32,
}

#[inline(always)]
fn with_neighbors<S: Simd>(cells: u64x8<S>) -> Row<u64x8<S>> {
    Row::new(cells + cells, cells, cells >> 1)
}

#[inline(always)]
fn column<S: Simd>(simd: S, north: &Leaf, south: &Leaf, i: usize) -> u64x8<S> {
    let north = u32x4::from_slice(simd, &north.words[4 * i..][..4]);
    let south = u32x4::from_slice(simd, &south.words[4 * i..][..4]);
    let both: u32x8<S> = north.combine(south);
    let (low, high) = both.widen();
    low.combine(high)
}

impl Job for AdvanceQuad<'_> {
    type Output = Leaf;

    #[inline(always)]
    fn run<S: Simd, C: Circuit>(self, simd: S, circuit: &C) -> Leaf {
        let [nw, ne, sw, se] = self.quad;
        let mut cells = [u64x8::splat(simd, 0); 8];
        for (i, vector) in cells.iter_mut().enumerate() {
            *vector = column(simd, nw, sw, i) | column(simd, ne, se, i) << 32;
        }
        for _ in 0..self.generations {
            let above = with_neighbors(cells[7].slide::<7>(cells[7]));
            let below = with_neighbors(cells[0].slide::<1>(cells[0]));
            let (r0, r1, r2) = (with_neighbors(cells[0]), with_neighbors(cells[1]), with_neighbors(cells[2]));
            [cells[0], cells[1]] = circuit.next([&above, &r0, &r1, &r2]);
            let (r3, r4) = (with_neighbors(cells[3]), with_neighbors(cells[4]));
            [cells[2], cells[3]] = circuit.next([&r1, &r2, &r3, &r4]);
            let (r5, r6) = (with_neighbors(cells[5]), with_neighbors(cells[6]));
            [cells[4], cells[5]] = circuit.next([&r3, &r4, &r5, &r6]);
            [cells[6], cells[7]] = circuit.next([&r5, &r6, &with_neighbors(cells[7]), &below]);
        }
        let mut centre = Leaf::EMPTY;
        for i in [0, 2, 4, 6] {
            let (even, odd) = (cells[i] >> 16, cells[i + 1] >> 16);
            let rows: u32x8<S> = even.slide::<2>(even).split().0.narrow(odd.slide::<2>(odd).split().0);
            rows.store_slice(&mut centre.words[4 * i..][..8]);
        }
        centre
    }
}
