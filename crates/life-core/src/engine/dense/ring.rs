//! A block as the kernel advances it: columns of vectors, closed into a ring both ways.
//!
//! The cells of a row are dealt out to the columns, so that no word holds two neighbours. With three
//! columns, bit `b` of column `c` is cell `3 * b + c`:
//!
//! ```text
//!              column 0       column 1       column 2
//!   cells    [0 3 6 ...]    [1 4 7 ...]    [2 5 8 ...]
//! ```
//!
//! A cell's west and east neighbours are then the same bit of the columns beside it, and the kernel
//! shifts nothing. Only the two end columns meet each other one bit over.
//!
//! The rows are cut into a band for each lane, so the rows above and below are the same lane of the
//! next vectors. Only the two ends of a column meet one lane over.

use std::ops::Range;

use crate::engine::kernel::{Carried, Cells, Circuit, Cpu, Row};

pub(super) const CACHE_LINE_WORDS: usize = 8;
/// The columns that a ring needs besides its own: one at each end, for what lies round the ring.
const SPARE_COLUMNS: usize = 2;

/// The size of a ring.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Also the words in a row.
    pub(super) columns: usize,
    /// The words in a vector.
    pub(super) lanes: usize,
    /// The rows in each lane, which is even.
    pub(super) band: usize,
}

impl Shape {
    pub(super) fn rows(self) -> usize {
        self.lanes * self.band
    }
}

pub(super) struct Ring<'a> {
    pub(super) shape: Shape,
    /// With a spare one at each end.
    columns: Vec<&'a mut [u64]>,
    /// How far down the ring the rows have moved. Each generation adds one.
    drift: usize,
}

impl<'a> Ring<'a> {
    /// Lays the columns out in `scratch`, which grows if need be. They hold rubbish.
    pub(super) fn new(scratch: &'a mut Vec<u64>, shape: Shape) -> Ring<'a> {
        let count = shape.columns + SPARE_COLUMNS;
        // An odd number of lines spreads the columns over the cache's sets.
        let stride = (shape.rows().div_ceil(CACHE_LINE_WORDS) | 1) * CACHE_LINE_WORDS;
        let needed = count * stride + CACHE_LINE_WORDS;
        if scratch.len() < needed {
            scratch.resize(needed, 0);
        }
        let aligned = scratch.as_ptr().align_offset(8 * CACHE_LINE_WORDS).min(CACHE_LINE_WORDS);
        let columns = scratch[aligned..].chunks_exact_mut(stride).take(count);
        Ring { shape, columns: columns.map(|column| &mut column[..shape.rows()]).collect(), drift: 0 }
    }

    /// Each has a word for every row.
    #[inline(always)]
    pub(super) fn columns(&mut self) -> &mut [&'a mut [u64]] {
        &mut self.columns[1..=self.shape.columns]
    }

    /// The row that each word of a column holds.
    #[inline(always)]
    pub(super) fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        let Shape { lanes, band, .. } = self.shape;
        let rows = self.shape.rows();
        let back = rows - self.drift % rows;
        let wrapped = move |row: usize| if row < rows { row } else { row - rows };
        (0..band).flat_map(move |vector| (0..lanes).map(move |lane| wrapped(lane * band + vector + back)))
    }

    /// Advances one generation. Each new column takes the place of its old west neighbour, which is
    /// in cache and no longer needed.
    #[inline(always)]
    pub(super) fn advance<P: Cpu, C: Circuit>(&mut self, cpu: P, circuit: &C) {
        if let [past_west, columns @ .., past_east] = &mut self.columns[..] {
            let westmost = columns[0].iter();
            let eastmost = columns[columns.len() - 1].iter();
            past_west.iter_mut().zip(eastmost).for_each(|(to, word)| *to = word.rotate_left(1));
            past_east.iter_mut().zip(westmost).for_each(|(to, word)| *to = word.rotate_right(1));
        }
        let carried = &mut Carried::new(cpu);
        for first in 0..self.shape.columns {
            if let [west, centre, east, ..] = &mut self.columns[first..] {
                advance_column(cpu, circuit, carried, west, centre, east);
            }
        }
        if let Some(spare) = self.columns.pop() {
            self.columns.insert(0, spare);
        }
        self.drift += 1;
    }

    /// In every row, copies the cell at one place on the ring to another, or else kills that one.
    #[inline(always)]
    pub(super) fn set_cell(&mut self, at: usize, from: Option<usize>) {
        let count = self.shape.columns;
        let [spare, columns @ ..] = &mut self.columns[..] else { return };
        let bit = at / count;
        let Some(from) = from else {
            return columns[at % count].iter_mut().for_each(|word| *word &= !(1 << bit));
        };
        // By way of a spare column, since the two places may be in one.
        let from_bit = from / count;
        spare.iter_mut().zip(&*columns[from % count]).for_each(|(cell, word)| *cell = word >> from_bit & 1);
        columns[at % count]
            .iter_mut()
            .zip(&**spare)
            .for_each(|(word, cell)| *word = *word & !(1 << bit) | cell << bit);
    }

    /// The same for a row.
    pub(super) fn set_row(&mut self, at: usize, from: Option<usize>) {
        let to = self.word_of(at);
        let from = from.map(|from| self.word_of(from));
        self.columns().iter_mut().for_each(|column| column[to] = from.map_or(0, |from| column[from]));
    }

    /// Replaces `words` by those of some rows.
    pub(super) fn read_rows(&mut self, rows: Range<usize>, words: &mut Vec<u64>) {
        words.clear();
        for row in rows {
            let at = self.word_of(row);
            words.extend(self.columns().iter().map(|column| column[at]));
        }
    }

    /// Takes what [`Ring::read_rows`] gave on a ring with as many columns.
    pub(super) fn write_rows(&mut self, first: usize, words: &[u64]) {
        for (row, words) in (first..).zip(words.chunks_exact(self.shape.columns)) {
            let at = self.word_of(row);
            self.columns().iter_mut().zip(words).for_each(|(column, &word)| column[at] = word);
        }
    }

    /// Where a row is now, in each column.
    fn word_of(&self, row: usize) -> usize {
        let Shape { lanes, band, .. } = self.shape;
        let place = (row + self.drift) % self.shape.rows();
        place % band * lanes + place / band
    }
}

/// Writes the next generation of `centre` over `west`, one row further down. Rows go in pairs, and
/// each pair leaves its sums for the next.
#[inline(always)]
fn advance_column<P: Cpu, C: Circuit>(
    cpu: P,
    circuit: &C,
    carried: &mut Carried<P::Native>,
    west: &mut [u64],
    centre: &[u64],
    east: &[u64],
) {
    let lanes = P::Native::LANES;
    let pair = 2 * lanes;
    let last = west.len() - pair;
    let [a, b] = load_pair(cpu, &west[last..], &centre[last..], &east[last..]);
    let mut a = a.moved(P::Native::previous_lanes);
    let mut b = b.moved(P::Native::previous_lanes);
    circuit.start([&a, &b], carried);
    let others = centre.chunks_exact(pair).zip(east.chunks_exact(pair));
    for (west, (centre, east)) in west.chunks_exact_mut(pair).zip(others) {
        let [c, d] = load_pair(cpu, west, centre, east);
        let [upper, lower] = circuit.next_down([&a, &b, &c, &d], carried);
        upper.store(&mut west[..lanes]);
        lower.store(&mut west[lanes..]);
        a = c;
        b = d;
    }
}

#[inline(always)]
fn load_pair<P: Cpu>(cpu: P, west: &[u64], centre: &[u64], east: &[u64]) -> [Row<P::Native>; 2] {
    let lanes = P::Native::LANES;
    let upper = Row::new(
        P::Native::load(cpu, &west[..lanes]),
        P::Native::load(cpu, &centre[..lanes]),
        P::Native::load(cpu, &east[..lanes]),
    );
    let lower = Row::new(
        P::Native::load(cpu, &west[lanes..2 * lanes]),
        P::Native::load(cpu, &centre[lanes..2 * lanes]),
        P::Native::load(cpu, &east[lanes..2 * lanes]),
    );
    [upper, lower]
}
