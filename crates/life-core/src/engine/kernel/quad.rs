//! Advances a square of four leaves, HashLife's smallest step.
//!
//! Its rows are cut into a band for each lane. The rows above and below are then the same lane of the
//! next vectors, and only the first and last need a rotation. The last eight generations leave out
//! the rows that can no longer reach the centre.

use super::{BATCH_SQUARES, Batch, Cells, Circuit, Cpu, Job, Kernel, Row};
use crate::pattern::leaf::Leaf;

/// The centre of a 64x64 square is known for this many generations.
pub(crate) const QUAD_GENERATIONS: u32 = 16;
const LATE_GENERATIONS: u32 = 8;
const LATE_ROWS: usize = 32 + 2 * LATE_GENERATIONS as usize;

impl Kernel {
    /// The central 32x32 cells of `quad` (NW, NE, SW, SE), at most [`QUAD_GENERATIONS`] later.
    pub(crate) fn advance_quad(&self, quad: [&Leaf; 4], generations: u32) -> Leaf {
        self.run(AdvanceQuad { quad, generations })
    }

    /// The same for as many squares as a vector has [lanes](Kernel::lanes). With one in each, no row is computed for nothing.
    pub(crate) fn advance_quads(&self, quads: &[[Leaf; 4]], generations: u32, centres: &mut [Leaf]) {
        self.run(AdvanceQuads { quads, generations, centres })
    }
}

struct AdvanceQuad<'a> {
    quad: [&'a Leaf; 4],
    generations: u32,
}

/// `ROWS` rows in bands, with a vector before and after them for the rows that lie one lane over.
#[repr(align(64))]
struct Bands<const ROWS: usize>([u64; 64 + 2 * BATCH_SQUARES]);

impl<const ROWS: usize> Bands<ROWS> {
    #[inline(always)]
    fn from_rows<P: Cpu>(cpu: P, row: impl Fn(usize) -> u64) -> Self {
        let lanes = P::Native::LANES;
        let band = ROWS / lanes;
        let mut bands = Bands([0; _]);
        for y in 0..band {
            let mut words = [0; BATCH_SQUARES];
            for (lane, word) in words[..lanes].iter_mut().enumerate() {
                *word = row(lane * band + y);
            }
            P::Native::load(cpu, &words[..lanes]).store(&mut bands.0[(y + 1) * lanes..][..lanes]);
        }
        bands
    }

    #[inline(always)]
    fn row<P: Cpu>(&self, y: usize) -> u64 {
        let lanes = P::Native::LANES;
        let band = ROWS / lanes;
        self.0[(y % band + 1) * lanes + y / band]
    }

    #[inline(always)]
    fn advance<P: Cpu, C: Circuit>(&mut self, cpu: P, circuit: &C, generations: u32) {
        let lanes = P::Native::LANES;
        let vector = |nth: usize| nth * lanes..(nth + 1) * lanes;
        let band = ROWS / lanes;
        let words = &mut self.0;
        for _ in 0..generations {
            let first = P::Native::load(cpu, &words[vector(1)]);
            first.next_lanes().store(&mut words[vector(band + 1)]);
            let mut a = Row::of(P::Native::load(cpu, &words[vector(band)]).previous_lanes());
            let mut b = Row::of(first);
            for y in (0..band / 2).map(|pair| 2 * pair + 1) {
                let c = Row::of(P::Native::load(cpu, &words[vector(y + 1)]));
                let d = Row::of(P::Native::load(cpu, &words[vector(y + 2)]));
                let [upper, lower] = circuit.next([&a, &b, &c, &d]);
                upper.store(&mut words[vector(y)]);
                lower.store(&mut words[vector(y + 1)]);
                a = c;
                b = d;
            }
        }
    }
}

impl Job for AdvanceQuad<'_> {
    type Output = Leaf;

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) -> Leaf {
        let late = self.generations.min(LATE_GENERATIONS);
        let mut whole = Bands::<64>::from_rows(cpu, |y| Leaf::wide_row(self.quad, y));
        whole.advance(cpu, circuit, self.generations - late);
        let mut middle = Bands::<LATE_ROWS>::from_rows(cpu, |y| whole.row::<P>(y + (64 - LATE_ROWS) / 2));
        middle.advance(cpu, circuit, late);
        Leaf::from_rows(|y| (middle.row::<P>(y + (LATE_ROWS - 32) / 2) >> 16) as u32)
    }
}

struct AdvanceQuads<'a> {
    quads: &'a [[Leaf; 4]],
    generations: u32,
    centres: &'a mut [Leaf],
}

impl Job for AdvanceQuads<'_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let lanes = P::Native::LANES;
        let quads = &self.quads[..lanes];
        let mut batch = Batch::<64>::EMPTY;
        for (y, row) in batch.0.iter_mut().enumerate() {
            for (word, [nw, ne, sw, se]) in row.iter_mut().zip(quads) {
                *word = Leaf::wide_row([nw, ne, sw, se], y);
            }
        }
        batch.advance(cpu, circuit, lanes, self.generations as usize);
        for (lane, centre) in self.centres[..lanes].iter_mut().enumerate() {
            *centre = Leaf::from_rows(|y| (batch.0[y + 16][lane] >> 16) as u32);
        }
    }
}
