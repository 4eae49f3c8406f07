//! Advances a square of four leaves, HashLife's smallest step.
//!
//! The 64 rows sit in eight vectors, row `8 * lane + i` in vector `i`. The rows above and below
//! are then the same lane of the next vectors, and only the first and last need a rotation.

use super::{Cells, Circuit, Cpu, Job, Kernel, Row};
use crate::pattern::leaf::Leaf;

/// The centre of a 64x64 square is known for this many generations.
pub(crate) const QUAD_GENERATIONS: u32 = 16;

impl Kernel {
    /// The central 32x32 cells of `quad` (NW, NE, SW, SE), at most [`QUAD_GENERATIONS`] later.
    pub(crate) fn advance_quad(&self, quad: [&Leaf; 4], generations: u32) -> Leaf {
        self.run(AdvanceQuad { quad, generations })
    }
}

struct AdvanceQuad<'a> {
    quad: [&'a Leaf; 4],
    generations: u32,
}

/// Vector `i` of the 64 rows of two leaves, one above the other.
#[inline(always)]
fn column<P: Cpu>(cpu: P, north: &Leaf, south: &Leaf, i: usize) -> P::Eight {
    let mut rows = [0; 8];
    for lane in 0..4 {
        rows[lane] = north.words[4 * i + lane].into();
        rows[lane + 4] = south.words[4 * i + lane].into();
    }
    P::Eight::load(cpu, &rows)
}

impl Job for AdvanceQuad<'_> {
    type Output = Leaf;

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) -> Leaf {
        let [nw, ne, sw, se] = self.quad;
        let mut cells = [P::Eight::splat(cpu, 0); 8];
        for (i, vector) in cells.iter_mut().enumerate() {
            *vector = column::<P>(cpu, nw, sw, i) | column::<P>(cpu, ne, se, i).shl::<32>();
        }
        for _ in 0..self.generations {
            let above = Row::of(cells[7].previous_lanes());
            let below = Row::of(cells[0].next_lanes());
            let r0 = Row::of(cells[0]);
            let r1 = Row::of(cells[1]);
            let r2 = Row::of(cells[2]);
            [cells[0], cells[1]] = circuit.next([&above, &r0, &r1, &r2]);
            let r3 = Row::of(cells[3]);
            let r4 = Row::of(cells[4]);
            [cells[2], cells[3]] = circuit.next([&r1, &r2, &r3, &r4]);
            let r5 = Row::of(cells[5]);
            let r6 = Row::of(cells[6]);
            [cells[4], cells[5]] = circuit.next([&r3, &r4, &r5, &r6]);
            [cells[6], cells[7]] = circuit.next([&r5, &r6, &Row::of(cells[7]), &below]);
        }
        // Rows 16 to 47 are lanes 2 to 5, and columns 16 to 47 the middle of each word.
        let mut centre = Leaf::EMPTY;
        for (vector, words) in cells.into_iter().zip(centre.words.as_chunks_mut::<4>().0) {
            let mut rows = [0; 8];
            vector.shr::<16>().store(&mut rows);
            *words = [rows[2] as u32, rows[3] as u32, rows[4] as u32, rows[5] as u32];
        }
        centre
    }
}
