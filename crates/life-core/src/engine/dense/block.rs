//! Reads a block of a grid with its margins, whatever lies past the grid's edges.
//!
//! A row is read into a ring of words. The east margin follows the block's cells, and the west margin
//! ends the ring, which brings it round to their other side:
//!
//! ```text
//!   | the block's cells | east margin | unused | west margin |
//! ```
//!
//! A torus that fills the ring exactly needs neither margin.

use std::ops::Range;

use super::grid::{Grid, or_bits, read_bits};
use super::plan::{Edge, Plan};
use super::ring::{CACHE_LINE_WORDS, Shape};

/// A grid of up to this many words is in a cache already.
const CACHED_GRID_WORDS: usize = 1 << 17;

/// A place on the ring that lies just past an edge, and must be set after each generation.
pub(super) struct Seam {
    pub(super) at: usize,
    /// The place that it copies, or `None` if it is dead.
    pub(super) from: Option<usize>,
}

pub(super) struct Seams {
    /// In every row.
    pub(super) cells: Vec<Seam>,
    pub(super) rows: Vec<Seam>,
}

pub(super) struct Block<'a> {
    plan: &'a Plan,
    pub(super) from: &'a Grid,
    /// Its columns of the grid.
    pub(super) cells: Range<usize>,
    /// Its first row of the grid.
    top: usize,
    /// The cells that it needs to its west and to its east.
    margin: usize,
    /// The rows that it needs above and below.
    pub(super) row_margin: usize,
}

impl<'a> Block<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        from: &'a Grid,
        cells: Range<usize>,
        top: usize,
        generations: usize,
    ) -> Block<'a> {
        let margin = plan.across.margin(generations);
        let row_margin = plan.down.margin(generations);
        Block { plan, from, cells, top, margin, row_margin }
    }

    /// The smallest ring that holds it, if it has this many rows.
    pub(super) fn shape(&self, rows: usize) -> Shape {
        let lanes = self.plan.lanes;
        let columns = (self.cells.len() + 2 * self.margin).div_ceil(64);
        let band = (rows + 2 * self.row_margin).div_ceil(lanes).next_multiple_of(2);
        Shape { columns, lanes, band }
    }

    /// Its words in a row of the grid.
    #[inline(always)]
    pub(super) fn words(&self) -> Range<usize> {
        self.cells.start / 64..self.cells.end.div_ceil(64)
    }

    /// Reads its part of some whole rows of a large grid. Here the cache misses overlap, where the
    /// copies would wait for them a row at a time.
    pub(super) fn bring_into_cache(&self, rows: &[u64]) {
        if self.from.words.len() <= CACHED_GRID_WORDS {
            return;
        }
        let mut seen = 0;
        for words in rows.chunks_exact(self.from.stride).map(|row| &row[self.words()]) {
            seen |=
                words.iter().step_by(CACHE_LINE_WORDS).fold(words[words.len() - 1], |all, word| all | word);
        }
        std::hint::black_box(seen);
    }

    /// The grid's row at the top of the margin.
    #[inline(always)]
    pub(super) fn first_row(&self) -> i64 {
        self.top as i64 - self.row_margin as i64
    }

    /// Lays row `y` of the block and its margins out on the ring, in plain order.
    #[inline(always)]
    pub(super) fn fill_line(&self, y: i64, ring: &mut [u64]) {
        let height = self.from.height as i64;
        let west = self.cells.start as i64 - self.margin as i64;
        let west_on_ring = 64 * ring.len() - self.margin;
        let y = match self.plan.down.edge {
            _ if (0..height).contains(&y) => y as usize,
            Edge::Wraps => y.rem_euclid(height) as usize,
            Edge::Dead => return ring.fill(0),
            Edge::Twisted => {
                ring.fill(0);
                let with_east_margin = self.cells.len() + 1;
                for at in (0..with_east_margin).step_by(64) {
                    let count = (with_east_margin - at).min(64);
                    ring[at / 64] = self.cells_anywhere((self.cells.start + at) as i64, y, count);
                }
                return or_bits(ring, west_on_ring, self.cells_anywhere(west, y, self.margin));
            }
        };
        let words = &self.from.row(y)[self.words()];
        ring[..words.len()].copy_from_slice(words);
        if self.margin == 0 {
            return;
        }
        ring[words.len()..].fill(0);
        or_bits(ring, self.cells.len(), self.margin_at(self.cells.end as i64, y));
        or_bits(ring, west_on_ring, self.margin_at(west, y));
    }

    /// A margin's cells from `x` in a row of the grid. The common cases read them all at once.
    #[inline(always)]
    fn margin_at(&self, x: i64, y: usize) -> u64 {
        let width = self.from.width as i64;
        let count = self.margin;
        let row = self.from.row(y);
        let end = x + count as i64;
        match self.plan.across.edge {
            _ if x >= 0 && end <= width => read_bits(row, x as usize, count),
            Edge::Dead if x < 0 || x >= width => 0,
            Edge::Dead => read_bits(row, x as usize, count),
            Edge::Wraps if count as i64 <= width && x < 0 && end <= 0 => {
                read_bits(row, (x + width) as usize, count)
            }
            Edge::Wraps if count as i64 <= width && x == width => read_bits(row, 0, count),
            _ => self.cells_anywhere(x, y as i64, count),
        }
    }

    /// Up to 64 cells from `x, y`, wherever that is, looked up one by one.
    fn cells_anywhere(&self, x: i64, y: i64, count: usize) -> u64 {
        let is_alive = |x: i64| self.plan.topology.resolve(x, y).is_some_and(|(x, y)| self.from.get(x, y));
        (0..count).map(|i| u64::from(is_alive(x + i as i64)) << i).sum()
    }

    pub(super) fn seams(&self, shape: Shape) -> Seams {
        let ring_cells = 64 * shape.columns;
        let dead = |at: usize| Seam { at, from: None };
        let copy = |at: usize, from: usize| Seam { at, from: Some(from) };
        let mut cells: Vec<Seam> = self.dead_cells(ring_cells).map(dead).collect();
        let mut rows: Vec<Seam> = self.dead_rows(shape.rows()).map(dead).collect();
        let Grid { width, height, .. } = *self.from;
        if self.plan.across.is_wrapped_by_copy() {
            cells.extend([copy(ring_cells - 1, width - 1), copy(width, 0)]);
        }
        if self.plan.down.is_wrapped_by_copy() {
            rows.extend([copy(0, height), copy(height + 1, 1)]);
        }
        Seams { cells, rows }
    }

    /// The places on the ring of the cells just past dead edges, which must stay dead.
    fn dead_cells(&self, ring_cells: usize) -> impl Iterator<Item = usize> {
        let past_east = self.from.width - self.cells.start;
        let west = (self.cells.start == 0).then_some(ring_cells - 1);
        let east = (past_east < self.cells.len() + self.margin).then_some(past_east);
        west.into_iter().chain(east).filter(|_| self.plan.across.edge == Edge::Dead)
    }

    /// Those of its `rows`, counted from the top of the margin, that lie just past dead edges.
    fn dead_rows(&self, rows: usize) -> impl Iterator<Item = usize> {
        let past_edges = [-1, self.from.height as i64].map(|y| y - self.first_row());
        let is_dead = move |row: &i64| self.plan.down.edge == Edge::Dead && (0..rows as i64).contains(row);
        past_edges.into_iter().filter(is_dead).map(|row| row as usize)
    }
}
