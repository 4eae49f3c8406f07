//! A torus too narrow to fill a vector of eight words.
//!
//! Its upper half takes the even lanes and its lower half the odd ones. It is small enough to stay
//! in cache whole, so it needs no margins. A row of four words, or two copies of a row of two:
//!
//! ```text
//!   lane     0    1    2    3    4    5    6    7
//!   word     0    0    1    1    2    2    3    3
//!   half   upper lower upper lower ...
//! ```

use super::grid::Grid;
use crate::engine::kernel::{Cells, Circuit, Cpu, Job, Row};

/// The generations in a pass. It is long, since folding and unfolding are all that a pass costs.
pub(super) const FOLDED_GENERATIONS: usize = 256;

pub(super) fn can_fold(grid: &Grid) -> bool {
    [64, 128, 256].contains(&grid.width) && grid.height.is_multiple_of(4) && grid.height <= 2048
}

pub(super) struct AdvanceFolded<'a> {
    pub(super) from: &'a Grid,
    pub(super) to: &'a mut Grid,
    pub(super) generations: usize,
}

/// A row of the upper half, and the same row of the lower.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u64; 8]);

impl Line {
    #[inline(always)]
    fn load<P: Cpu>(&self, cpu: P) -> Row<P::Eight> {
        let cells = P::Eight::load(cpu, &self.0);
        Row::between(cells.previous_lanes::<2>(), cells, cells.next_lanes::<2>())
    }

    #[inline(always)]
    fn with_halves_swapped(&self) -> Line {
        Line(std::array::from_fn(|lane| self.0[lane ^ 1]))
    }
}

impl Job for AdvanceFolded<'_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let AdvanceFolded { from, to, generations } = self;
        let half = from.height / 2;
        let stride = from.stride;
        // Where a lane of a line is in the grid.
        let word = |y: usize, lane: usize| (y + lane % 2 * half) * stride + ((lane / 2) & (stride - 1));
        let mut lines: Vec<Line> =
            (0..=half).map(|y| Line(std::array::from_fn(|lane| from.words[word(y % half, lane)]))).collect();
        for _ in 0..generations {
            // Past the end of one half is the start of the other.
            lines[half] = lines[0].with_halves_swapped();
            let mut a = lines[half - 1].with_halves_swapped().load(cpu);
            let mut b = lines[0].load(cpu);
            for y in (0..lines.len() - 2).step_by(2) {
                let c = lines[y + 1].load(cpu);
                let d = lines[y + 2].load(cpu);
                let [upper, lower] = circuit.next([&a, &b, &c, &d]);
                upper.store(&mut lines[y].0);
                lower.store(&mut lines[y + 1].0);
                a = c;
                b = d;
            }
        }
        for (y, line) in lines[..half].iter().enumerate() {
            line.0.iter().enumerate().for_each(|(lane, &cells)| to.words[word(y, lane)] = cells);
        }
    }
}
