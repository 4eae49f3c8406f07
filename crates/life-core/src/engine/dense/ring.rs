//! A block as the kernel advances it: columns of vectors, side by side in a ring.
//!
//! Lane `l` of column `c` holds word `l * columns + c` of a row. With three columns of four lanes:
//!
//! ```text
//!              column 0      column 1      column 2
//!   words    [0 3 6 9]     [1 4 7 10]    [2 5 8 11]
//! ```
//!
//! The words to a vector's west and east are then whole, aligned vectors, and the kernel walks down
//! three contiguous columns. Only the two end columns meet each other one lane over.

use std::ops::Range;

use super::plan::SPARE_COLUMNS;
use crate::engine::kernel::{Cells, Circuit, Cpu, Row};

pub(super) struct Ring<'a> {
    /// Each is a vector for every row.
    pub(super) columns: Vec<&'a mut [u64]>,
    /// The last generation's, while the next is computed.
    old: Vec<&'a mut [u64]>,
    spares: Vec<&'a mut [u64]>,
}

impl<'a> Ring<'a> {
    /// Lays `count` columns out in `scratch`, which grows if need be. They hold rubbish.
    #[inline(always)]
    pub(super) fn new(scratch: &'a mut Vec<u64>, count: usize, column_words: usize) -> Ring<'a> {
        const CACHE_LINE_WORDS: usize = 8;
        let needed = (count + SPARE_COLUMNS) * column_words + CACHE_LINE_WORDS;
        if scratch.len() < needed {
            scratch.resize(needed, 0);
        }
        let aligned = scratch.as_ptr().align_offset(8 * CACHE_LINE_WORDS).min(CACHE_LINE_WORDS);
        let mut columns: Vec<&mut [u64]> =
            scratch[aligned..].chunks_exact_mut(column_words).take(count + SPARE_COLUMNS).collect();
        Ring { spares: columns.split_off(count), old: Vec::with_capacity(count), columns }
    }

    /// Advances the words in `span` of every column, all but their first and last rows.
    ///
    /// A new column goes where an old one that is no longer needed was, which is still in cache.
    #[inline(always)]
    pub(super) fn advance<P: Cpu, C: Circuit>(&mut self, cpu: P, circuit: &C, span: Range<usize>) {
        let lanes = P::Native::LANES;
        let count = self.columns.len();
        std::mem::swap(&mut self.columns, &mut self.old);
        for c in 0..count {
            let is_first = c == 0;
            let is_last = c == count - 1;
            let west = if is_first { count - 1 } else { c - 1 };
            let east = if is_last { 0 } else { c + 1 };
            let old =
                [&self.old[west][span.clone()], &self.old[c][span.clone()], &self.old[east][span.clone()]];
            let column = self.spares.pop().unwrap_or_default();
            let new = &mut column[span.start + lanes..span.end - lanes];
            match (is_first, is_last) {
                (true, true) => advance_column::<P, C, true, true>(cpu, circuit, [old[1]; 3], new),
                (true, false) => advance_column::<P, C, true, false>(cpu, circuit, old, new),
                (false, true) => advance_column::<P, C, false, true>(cpu, circuit, old, new),
                (false, false) => advance_column::<P, C, false, false>(cpu, circuit, old, new),
            }
            self.columns.push(column);
            // Column 0 is kept to the end, as the last one's east.
            if c >= 2 {
                self.spares.push(std::mem::take(&mut self.old[west]));
            }
        }
        self.spares.extend(self.old.drain(..).filter(|column| !column.is_empty()));
    }

    /// Kills the cell at one place on the ring, in every row of `span`.
    #[inline(always)]
    pub(super) fn clear_cell<P: Cpu>(&mut self, cpu: P, at: usize, span: Range<usize>) {
        let lanes = P::Native::LANES;
        let count = self.columns.len();
        let word = at / 64;
        let mut mask = [u64::MAX; 8];
        mask[word / count] = !(1 << (at % 64));
        let mask = P::Native::load(cpu, &mask[..lanes]);
        for words in self.columns[word % count][span].chunks_exact_mut(lanes) {
            (P::Native::load(cpu, words) & mask).store(words);
        }
    }

    #[inline(always)]
    pub(super) fn clear_row(&mut self, row: usize, lanes: usize) {
        self.columns.iter_mut().for_each(|column| column[row * lanes..][..lanes].fill(0));
    }
}

/// Advances the middle of three columns, all but its first and last rows. Rows go in pairs, and
/// each pair leaves its sums for the next.
#[inline(always)]
fn advance_column<P: Cpu, C: Circuit, const FIRST: bool, const LAST: bool>(
    cpu: P,
    circuit: &C,
    old: [&[u64]; 3],
    new: &mut [u64],
) {
    let lanes = P::Native::LANES;
    let pair = 2 * lanes;
    let mut a = load_row::<P, FIRST, LAST>(cpu, old, 0);
    let mut b = load_row::<P, FIRST, LAST>(cpu, old, 1);
    // One length and one index for all four: zipped iterators take a second counter, and the
    // circuit of a B/S rule has no register to spare for it.
    let length = new.len();
    let west = &old[0][pair..][..length];
    let centre = &old[1][pair..][..length];
    let east = &old[2][pair..][..length];
    let mut end = pair;
    while end <= length {
        let words = end - pair..end;
        let rows = [&west[words.clone()], &centre[words.clone()], &east[words.clone()]];
        let new = &mut new[words];
        let c = load_row::<P, FIRST, LAST>(cpu, rows, 0);
        let d = load_row::<P, FIRST, LAST>(cpu, rows, 1);
        let [upper, lower] = circuit.next([&a, &b, &c, &d]);
        upper.store(&mut new[..lanes]);
        lower.store(&mut new[lanes..]);
        a = c;
        b = d;
        end += pair;
    }
}

/// `FIRST` and `LAST` are for the ring's end columns, whose outer neighbour is one lane over.
#[inline(always)]
fn load_row<P: Cpu, const FIRST: bool, const LAST: bool>(
    cpu: P,
    old: [&[u64]; 3],
    row: usize,
) -> Row<P::Native> {
    let words = row * P::Native::LANES..(row + 1) * P::Native::LANES;
    let west = P::Native::load(cpu, &old[0][words.clone()]);
    let east = P::Native::load(cpu, &old[2][words.clone()]);
    let centre = P::Native::load(cpu, &old[1][words]);
    let west = if FIRST { west.previous_lanes::<1>() } else { west };
    let east = if LAST { east.next_lanes::<1>() } else { east };
    Row::between(west, centre, east)
}
