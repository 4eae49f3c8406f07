//! The cells of the dish.
//!
//! A word is one row of a strip, with room on each side for the cells of its neighbours. A strip is
//! four *columns* of words: the first rows of its quads, then the second rows, and so on. So a
//! [`Window`](crate::engine::kernel::Window) may start at any quad, and is loaded by four plain reads.

use std::ops::Range;

use super::places::{Area, QUAD_ROWS, QUADS, STRIP_COLUMNS, STRIPS, Stretch};
use crate::analysis::shared::cells::{Cell, NEIGHBOURS};
use crate::pattern::leaf::set_bits;

/// The unused bits on each side of a word.
pub(super) const MARGIN: usize = 4;
/// The bits of a word that are its own cells.
pub(super) const OWN_BITS: u32 = ((1 << STRIP_COLUMNS) - 1) << MARGIN;
pub(super) const STRIP_WORDS: usize = QUAD_ROWS * QUADS;

/// Some cells of one word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Piece {
    strip: u16,
    y: u16,
    bits: u32,
}

impl Piece {
    pub(super) fn of((x, y): Cell) -> Piece {
        let x = x as usize;
        Piece { strip: (x / STRIP_COLUMNS) as u16, y: y as u16, bits: 1 << (x % STRIP_COLUMNS + MARGIN) }
    }

    pub(super) fn is_empty(self) -> bool {
        self.bits == 0
    }

    fn index(self) -> usize {
        index(self.strip.into(), self.y.into())
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let bit_zero = usize::from(self.strip) * STRIP_COLUMNS - MARGIN;
        set_bits(self.bits.into()).map(move |bit| (bit_zero as i64 + i64::from(bit), self.y.into()))
    }
}

pub(super) struct Sheet {
    pub(super) words: Box<[u32]>,
}

impl Sheet {
    pub(super) const BYTES: usize = STRIPS * STRIP_WORDS * size_of::<u32>();

    pub(super) fn new() -> Sheet {
        Sheet { words: vec![0; STRIPS * STRIP_WORDS].into() }
    }

    /// Those of these cells that are alive.
    pub(super) fn within(&self, piece: Piece) -> Piece {
        Piece { bits: piece.bits & self.words[piece.index()], ..piece }
    }

    pub(super) fn set(&mut self, piece: Piece) {
        self.words[piece.index()] |= piece.bits;
    }

    /// Whether a strip has no cell in the area, once that is made up to whole quads.
    pub(super) fn is_clear(&self, area: Area, strip: usize) -> bool {
        let bit_zero = (strip * STRIP_COLUMNS) as i64 - MARGIN as i64;
        let left_of = |x: i64| ((1u64 << (x - bit_zero).clamp(0, 32)) - 1) as u32;
        let mut cells = 0;
        self.for_each_quad(&Stretch { strip, quads: area.quads() }, |_, [a, b, c, d]| cells |= a | b | c | d);
        cells & left_of(area.last.0 + 1) & !left_of(area.first.0) == 0
    }

    /// Moves to `cluster` the first live cell of `seed`, and all that a chain of shared neighbours joins
    /// to it. It gives up, with part of them moved, once `cluster` is longer than `most_pieces`.
    pub(super) fn take_cluster(&mut self, seed: Piece, most_pieces: usize, cluster: &mut Vec<Piece>) -> bool {
        let alive = self.within(seed).bits;
        let mut visited = cluster.len();
        self.take(Piece { bits: alive & alive.wrapping_neg(), ..seed }, cluster);
        while let Some(&Piece { strip, y, bits }) = cluster.get(visited) {
            if cluster.len() > most_pieces {
                return false;
            }
            let near = bits | bits << 1 | bits << 2 | bits >> 1 | bits >> 2;
            self.take_rows_near(Piece { strip, y, bits: near }, cluster);
            if near & !OWN_BITS != 0 {
                self.take_rows_near(Piece { strip: strip - 1, y, bits: near << STRIP_COLUMNS }, cluster);
                self.take_rows_near(Piece { strip: strip + 1, y, bits: near >> STRIP_COLUMNS }, cluster);
            }
            visited += 1;
        }
        true
    }

    #[inline]
    fn take_rows_near(&mut self, piece: Piece, cluster: &mut Vec<Piece>) {
        const REACH: u16 = NEIGHBOURS as u16;
        for row in 0..2 * REACH + 1 {
            self.take(Piece { y: piece.y - REACH + row, ..piece }, cluster);
        }
    }

    #[inline]
    fn take(&mut self, piece: Piece, cluster: &mut Vec<Piece>) {
        let taken = self.within(piece);
        if taken.bits != 0 {
            self.words[taken.index()] ^= taken.bits;
            cluster.push(taken);
        }
    }

    /// Calls `visit` with the number and the four rows of each.
    #[inline]
    pub(super) fn for_each_quad(&self, stretch: &Stretch, mut visit: impl FnMut(usize, [u32; QUAD_ROWS])) {
        let [a, b, c, d] = columns(stretch).map(|column| &self.words[column]);
        for i in 0..stretch.quads.len() {
            visit(stretch.quads.start + i, [a[i], b[i], c[i], d[i]]);
        }
    }

    pub(super) fn population(&self, stretch: &Stretch) -> u32 {
        let mut cells = 0;
        self.for_each_quad(stretch, |_, rows| cells += rows.iter().map(|row| row.count_ones()).sum::<u32>());
        cells
    }

    /// Lists the words that have a live cell.
    pub(super) fn list(&self, stretch: &Stretch, pieces: &mut Vec<Piece>) {
        self.for_each_quad(stretch, |quad, rows| {
            if rows != [0; QUAD_ROWS] {
                let piece = |(y, bits)| Piece { strip: stretch.strip as u16, y: y as u16, bits };
                pieces.extend((quad * QUAD_ROWS..).zip(rows).map(piece).filter(|piece| piece.bits != 0));
            }
        });
    }

    /// Those of these cells that are dead, if any are.
    pub(super) fn outside(&self, piece: Piece) -> Option<Piece> {
        Some(Piece { bits: piece.bits & !self.words[piece.index()], ..piece }).filter(|piece| piece.bits != 0)
    }

    pub(super) fn add(&mut self, other: &Sheet, stretch: &Stretch) {
        for column in columns(stretch) {
            let pairs = self.words[column.clone()].iter_mut().zip(&other.words[column]);
            pairs.for_each(|(word, others)| *word |= others);
        }
    }

    pub(super) fn clear(&mut self, stretch: &Stretch) {
        columns(stretch).into_iter().for_each(|column| self.words[column].fill(0));
    }
}

/// Where the words of a stretch are, for each row of a quad.
#[inline]
fn columns(stretch: &Stretch) -> [Range<usize>; QUAD_ROWS] {
    std::array::from_fn(|row| {
        let first = index(stretch.strip, stretch.quads.start * QUAD_ROWS + row);
        first..first + stretch.quads.len()
    })
}

#[inline(always)]
pub(super) fn index(strip: usize, y: usize) -> usize {
    strip * STRIP_WORDS + y % QUAD_ROWS * QUADS + y / QUAD_ROWS
}
