//! The places of the dish, and sets of them.
//!
//! The dish is cut into vertical *strips* of 24 columns, and a strip into *quads* of four rows.
//! Sixty-four quads make a *band*, so that a set of them is a word.

use std::ops::Range;

use crate::analysis::shared::cells::Cell;
use crate::pattern::leaf::set_bits;

pub(super) const STRIP_COLUMNS: usize = 24;
pub(super) const QUAD_ROWS: usize = 4;
pub(super) const BAND_QUADS: usize = 64;
pub(super) const STRIPS: usize = 64;
pub(super) const BANDS: usize = 7;
pub(super) const QUADS: usize = BANDS * BAND_QUADS;

/// The two strips on each side, like the first band and the last, are a fence that stays empty.
const FENCE_STRIPS: u64 = 0b11 | 0b11 << (STRIPS - 2);

/// The middle of a strip and of a band, since most soups never leave that band.
pub(crate) const CENTRE: Cell =
    ((STRIPS * STRIP_COLUMNS + STRIP_COLUMNS) as i64 / 2, (QUADS * QUAD_ROWS) as i64 / 2);

/// A rectangle of cells, ends included.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub(crate) first: Cell,
    pub(crate) last: Cell,
}

impl Area {
    pub(crate) fn of(cells: impl Iterator<Item = Cell>) -> Option<Area> {
        cells.map(|cell| Area { first: cell, last: cell }).reduce(|a, b| Area {
            first: (a.first.0.min(b.first.0), a.first.1.min(b.first.1)),
            last: (a.last.0.max(b.last.0), a.last.1.max(b.last.1)),
        })
    }

    pub(crate) fn moved(self, (dx, dy): Cell) -> Area {
        Area { first: (self.first.0 + dx, self.first.1 + dy), last: (self.last.0 + dx, self.last.1 + dy) }
    }

    pub(crate) fn widened(self, by: i64) -> Area {
        Area { first: (self.first.0 - by, self.first.1 - by), last: (self.last.0 + by, self.last.1 + by) }
    }

    /// The strips of the dish that it overlaps.
    pub(super) fn strips(self) -> Range<usize> {
        parts(self.first.0, self.last.0, STRIP_COLUMNS, STRIPS)
    }

    pub(super) fn quads(self) -> Range<usize> {
        parts(self.first.1, self.last.1, QUAD_ROWS, QUADS)
    }
}

/// Those of `count` parts of a line that lie between two of its cells.
#[inline]
fn parts(first: i64, last: i64, length: usize, count: usize) -> Range<usize> {
    let end = (count * length) as i64;
    let first = first.clamp(0, end) as usize;
    let after = (last + 1).clamp(0, end) as usize;
    first / length..after.div_ceil(length)
}

/// Consecutive quads of a strip.
pub(super) struct Stretch {
    pub(super) strip: usize,
    pub(super) quads: Range<usize>,
}

/// A set of quads.
pub(super) struct Places {
    /// For each band, a bit for each strip that has any.
    pub(super) strips: [u64; BANDS],
    /// For each band and strip, a bit for each quad.
    pub(super) quads: [[u64; STRIPS]; BANDS],
}

impl Places {
    pub(super) fn new() -> Box<Places> {
        Box::new(Places { strips: [0; BANDS], quads: [[0; STRIPS]; BANDS] })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.strips == [0; BANDS]
    }

    /// A bit for each strip that has a quad in any band.
    #[inline(always)]
    pub(super) fn all_strips(&self) -> u64 {
        self.strips.iter().fold(0, |all, strips| all | strips)
    }

    #[inline(always)]
    pub(super) fn touches_fence(&self) -> bool {
        self.strips[0] | self.strips[BANDS - 1] | (self.all_strips() & FENCE_STRIPS) != 0
    }

    #[inline(always)]
    pub(super) fn add(&mut self, band: usize, strip: usize, quads: u64) {
        self.quads[band][strip % STRIPS] |= quads;
        self.strips[band] |= u64::from(quads != 0) << (strip % STRIPS);
    }

    /// Adds `quads` with the one above and the one below each.
    #[inline(always)]
    pub(super) fn add_with_neighbours(&mut self, band: usize, strip: usize, quads: u64) {
        const LAST: usize = BAND_QUADS - 1;
        self.add(band, strip, quads | quads << 1 | quads >> 1);
        if quads & (1 | 1 << LAST) != 0 {
            self.add(band - 1, strip, quads << LAST);
            self.add(band + 1, strip, quads >> LAST);
        }
    }

    pub(super) fn add_area(&mut self, area: Area) {
        for quad in area.quads() {
            area.strips().for_each(|strip| self.add(quad / BAND_QUADS, strip, 1 << (quad % BAND_QUADS)));
        }
    }

    pub(super) fn add_all(&mut self, other: &Places) {
        for band in 0..BANDS {
            for strip in set_bits(other.strips[band]).map(|strip| strip as usize) {
                self.add(band, strip, other.quads[band][strip]);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        for (strips, quads) in self.strips.iter_mut().zip(&mut self.quads) {
            set_bits(std::mem::take(strips)).for_each(|strip| quads[strip as usize] = 0);
        }
    }

    /// Calls `visit` on each run of quads within a band.
    pub(super) fn for_each_stretch(&self, mut visit: impl FnMut(Stretch)) {
        for band in 0..BANDS {
            for strip in set_bits(self.strips[band]).map(|strip| strip as usize) {
                let quads = self.quads[band][strip];
                let firsts = set_bits(quads & !(quads << 1));
                let lasts = set_bits(quads & !(quads >> 1));
                let top = band * BAND_QUADS;
                for (first, last) in firsts.zip(lasts) {
                    visit(Stretch { strip, quads: top + first as usize..top + last as usize + 1 });
                }
            }
        }
    }
}
