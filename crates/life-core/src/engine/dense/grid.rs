//! A rectangle of cells, one bit each.

use std::ops::Range;

use crate::pattern::Mosaic;
use crate::pattern::leaf::{Leaf, set_bits};
use crate::topology::geometry;
use crate::{Pattern, View};

/// Rows of 64-bit words, the lowest bit leftmost. Bits past the width are zero.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The words in a row.
    pub(crate) stride: usize,
    pub(crate) words: Vec<u64>,
}

/// The columns and the rows that the live cells span.
pub(crate) struct Extent {
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
}

/// A word whose lowest `count` bits, from 1 to 64, are set.
pub(crate) fn low_mask(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// `count` cells of a row, from 1 to 64, starting at `x`.
#[inline]
pub(crate) fn read_bits(row: &[u64], x: usize, count: usize) -> u64 {
    let next = row.get(x / 64 + 1).copied().unwrap_or(0);
    let two_words = u128::from(next) << 64 | u128::from(row[x / 64]);
    (two_words >> (x % 64)) as u64 & low_mask(count)
}

/// Brings `cells` to life in a row, starting at `x`.
#[inline]
pub(crate) fn or_bits(row: &mut [u64], x: usize, cells: u64) {
    let shifted = u128::from(cells) << (x % 64);
    row[x / 64] |= shifted as u64;
    if let Some(next) = row.get_mut(x / 64 + 1) {
        *next |= (shifted >> 64) as u64;
    }
}

impl Grid {
    pub(crate) fn bytes_for(width: u64, height: u64) -> u128 {
        u128::from(width.div_ceil(64)) * 8 * u128::from(height)
    }

    /// `None` if the system refuses the memory, or cannot number the cells of a side.
    pub(crate) fn new(width: u64, height: u64) -> Option<Grid> {
        // This leaves a `usize` room to add a margin, or to round up to a power of two.
        let side = |cells: u64| isize::try_from(cells).ok().map(isize::unsigned_abs);
        let width = side(width)?;
        let height = side(height)?;
        let stride = width.div_ceil(64);
        let words = <u64 as zerocopy::FromZeros>::new_vec_zeroed(stride.checked_mul(height)?).ok()?;
        Some(Grid { width, height, stride, words })
    }

    pub(crate) fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.stride..][..self.stride]
    }

    /// Cells outside the grid are dead.
    pub(crate) fn get(&self, x: i64, y: i64) -> bool {
        let inside = (0..self.width as i64).contains(&x) && (0..self.height as i64).contains(&y);
        inside && self.row(y as usize)[x as usize / 64] >> (x % 64) & 1 == 1
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, alive: bool) {
        let word = &mut self.words[y * self.stride + x / 64];
        *word = *word & !(1 << (x % 64)) | u64::from(alive) << (x % 64);
    }

    pub(crate) fn population(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// `None` if no cell is alive.
    pub(crate) fn extent(&self) -> Option<Extent> {
        let is_occupied = |y: &usize| self.row(*y).iter().any(|&word| word != 0);
        let top = (0..self.height).find(is_occupied)?;
        let bottom = (0..self.height).rfind(is_occupied)?;
        let mut merged = vec![0; self.stride];
        self.merge_rows(top..bottom + 1, 0, &mut merged);
        let first_word = merged.iter().position(|&word| word != 0)?;
        let last_word = merged.iter().rposition(|&word| word != 0)?;
        let left = first_word * 64 + merged[first_word].trailing_zeros() as usize;
        let right = last_word * 64 + merged[last_word].ilog2() as usize;
        Some(Extent { columns: left..right + 1, rows: top..bottom + 1 })
    }

    /// Whether more than this many squares of 32x32 cells hold one. It reads no further than it must.
    pub(crate) fn occupies_more_than(&self, leaves: usize) -> bool {
        let mut merged = vec![0; self.stride];
        let mut occupied = 0;
        (0..self.height).step_by(32).any(|top| {
            self.merge_rows(top..(top + 32).min(self.height), 0, &mut merged);
            let halves = merged.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]);
            occupied += halves.filter(|&half| half != 0).count();
            occupied > leaves
        })
    }

    /// Lays rows over one another, from one of their words on: a cell lives if it does in any.
    fn merge_rows(&self, rows: Range<usize>, first_word: usize, merged: &mut [u64]) {
        merged.fill(0);
        for y in rows {
            merged.iter_mut().zip(&self.row(y)[first_word..]).for_each(|(all, word)| *all |= word);
        }
    }

    /// Sets every cell of `pattern`, all of which lie in the grid, to `alive`.
    pub(crate) fn paint(&mut self, pattern: &Pattern, alive: bool) {
        // The leaves' places must fit in an `i64`.
        let near = pattern.level() < 60 && pattern.centre.iter().all(|at| at.bits() < 60);
        let pattern = if near { pattern.clone() } else { pattern.centred_on(Default::default()) };
        let [left, top] = pattern.centre.each_ref().map(|at| geometry::clamped(at, 1 << 60));
        pattern.for_each_leaf(|column, band, leaf| {
            let x = left + 32 * column;
            // A leaf may start west of the grid, with only dead cells there.
            let overhang = (-x).max(0);
            let start = x.max(0) as usize;
            for row in set_bits(leaf.rows().into()) {
                let y = (top + 32 * band + i64::from(row)) as usize;
                let cells = u128::from(leaf.row(row as usize) >> overhang) << (start % 64);
                let at = y * self.stride + start / 64;
                for (word, cells) in self.words[at..].iter_mut().zip([cells as u64, (cells >> 64) as u64]) {
                    *word = if alive { *word | cells } else { *word & !cells };
                }
            }
        });
    }

    /// The cells in at least these columns and rows.
    pub(crate) fn pattern(&self, columns: Range<usize>, rows: Range<usize>) -> Pattern {
        let mut mosaic = Mosaic::new();
        for band in rows.start / 32..rows.end.div_ceil(32) {
            for column in columns.start / 32..columns.end.div_ceil(32) {
                let word = |y: usize| self.words.get((32 * band + y) * self.stride + column / 2);
                let leaf = Leaf::from_rows(|y| word(y).map_or(0, |word| (word >> (column % 2 * 32)) as u32));
                mosaic.add(column as i64..column as i64 + 1, band as i64, &leaf);
            }
        }
        mosaic.finish(Default::default())
    }

    /// Samples a grid whose top-left cell is 0,0.
    pub(crate) fn sample(&self, view: &View) -> Vec<bool> {
        let mut samples = vec![false; view.width * view.height];
        // No grid is wider than this, so larger samples hold the same cells.
        let shrink = view.shrink.min(40).min(isize::BITS - 1);
        let left = geometry::clamped(&view.x, 1 << 40);
        let top = geometry::clamped(&view.y, 1 << 40);
        // The samples along one axis that are both in the view and on the grid.
        let visible = |first: i64, count: usize, cells: usize| {
            let on_grid = cells.div_ceil(1 << shrink) as i64;
            first.clamp(0, on_grid) as usize..(first + count as i64).clamp(0, on_grid) as usize
        };
        let columns = visible(left, view.width, self.width);
        if columns.is_empty() {
            return samples;
        }
        let first_word = (columns.start << shrink) / 64;
        let mut merged = vec![0; (columns.end << shrink).div_ceil(64).min(self.stride) - first_word];
        for y in visible(top, view.height, self.height) {
            self.merge_rows(y << shrink..((y + 1) << shrink).min(self.height), first_word, &mut merged);
            let first_sample =
                (y as i64 - top) as usize * view.width + (columns.start as i64 - left) as usize;
            for (sample, x) in samples[first_sample..].iter_mut().zip(columns.clone()) {
                *sample = any_alive(&merged, (x << shrink) - 64 * first_word, shrink);
            }
        }
        samples
    }
}

/// Whether a row has a live cell among two to the power `shrink` from `x`, a multiple of that.
#[inline]
fn any_alive(row: &[u64], x: usize, shrink: u32) -> bool {
    match shrink {
        ..=6 => row[x / 64] >> (x % 64) & low_mask(1 << shrink) != 0,
        _ => row[x / 64..].iter().take(1 << (shrink - 6)).any(|&word| word != 0),
    }
}
