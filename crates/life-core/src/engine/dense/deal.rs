//! Deals the cells of rows out to the columns of a ring, and gathers them back.
//!
//! A row of `n` words is cut into 64 pieces of `n` cells. Column `c` is then cell `c` of every piece,
//! so dealing is the transposition of a matrix of bits, with a piece in each of its rows. The pieces
//! are stacked in squares, side by side in a word, and all the squares are transposed at once.
//!
//! Every step is the same for each row. So it is a plain loop over several, which the compiler vectorises.

use super::grid::low_mask;

/// The most columns.
pub(super) const MAX_COLUMNS: usize = 32;
pub(super) const ROWS_AT_ONCE: usize = 32;

/// The same word of several rows.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Words(pub(super) [u64; ROWS_AT_ONCE]);

const NO_WORDS: Words = Words([0; ROWS_AT_ONCE]);

/// Some rows, in both forms.
pub(super) struct Dealer {
    count: usize,
    /// In plain order.
    pub(super) plain: [Words; MAX_COLUMNS],
    pub(super) columns: [Words; MAX_COLUMNS],
}

/// Where a piece lies in each form, before the transposition.
struct Piece {
    word: usize,
    bit: usize,
    /// Whether it goes on in the next word.
    is_split: bool,
    square_row: usize,
    square_bit: usize,
}

impl Dealer {
    /// For rows of `count` words.
    #[inline(always)]
    pub(super) fn new(count: usize) -> Dealer {
        Dealer { count, plain: [NO_WORDS; _], columns: [NO_WORDS; _] }
    }

    /// The side of the squares.
    #[inline(always)]
    fn side(&self) -> usize {
        self.count.next_power_of_two()
    }

    #[inline(always)]
    fn piece(&self, number: usize) -> Piece {
        let start = number * self.count;
        let square_row = number & (self.side() - 1);
        Piece {
            word: start / 64,
            bit: start % 64,
            is_split: start % 64 + self.count > 64,
            square_row,
            square_bit: number - square_row,
        }
    }

    /// Makes the columns from the plain rows.
    #[inline(always)]
    pub(super) fn deal(&mut self) {
        let side = self.side();
        let mask = low_mask(self.count);
        self.columns[..side].fill(NO_WORDS);
        for number in 0..64 {
            let Piece { word, bit, is_split, square_row, square_bit } = self.piece(number);
            let to = &mut self.columns[square_row];
            add(to, &self.plain[word], |cells| (cells >> bit & mask) << square_bit);
            if is_split {
                add(to, &self.plain[word + 1], |cells| (cells << (64 - bit) & mask) << square_bit);
            }
        }
        transpose(&mut self.columns[..side]);
    }

    /// Makes the plain rows from the columns, which it spoils.
    #[inline(always)]
    pub(super) fn gather(&mut self) {
        let side = self.side();
        let mask = low_mask(self.count);
        transpose(&mut self.columns[..side]);
        self.plain[..self.count].fill(NO_WORDS);
        for number in 0..64 {
            let Piece { word, bit, is_split, square_row, square_bit } = self.piece(number);
            let from = &self.columns[square_row];
            add(&mut self.plain[word], from, |cells| (cells >> square_bit & mask) << bit);
            if is_split {
                add(&mut self.plain[word + 1], from, |cells| (cells >> square_bit & mask) >> (64 - bit));
            }
        }
    }
}

#[inline(always)]
fn add(to: &mut Words, from: &Words, moved: impl Fn(u64) -> u64) {
    to.0.iter_mut().zip(&from.0).for_each(|(to, &cells)| *to |= moved(cells));
}

/// Transposes each square of a matrix whose rows are a power of two: it swaps the two quarters that
/// are off the diagonal, then does the same within every quarter, and so on.
#[inline(always)]
fn transpose(rows: &mut [Words]) {
    for half in (0..rows.len().ilog2()).map(|power| 1usize << power) {
        // Runs of `half` ones and `half` zeros.
        let low_halves = u64::MAX / ((1 << half) + 1);
        for square in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = square.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                swap_quarters(upper, lower, half, low_halves);
            }
        }
    }
}

#[inline(always)]
fn swap_quarters(upper: &mut Words, lower: &mut Words, half: usize, low_halves: u64) {
    for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
        let differences = (*upper >> half ^ *lower) & low_halves;
        *upper ^= differences << half;
        *lower ^= differences;
    }
}
