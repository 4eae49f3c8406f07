//! A rectangle of cells as bit planes, laid out for vectors.
//!
//! It is cut into columns 64 cells wide, and each column into eight stretches, one for each lane. The
//! rows above and below a vector are then the vectors before and after it, however narrow the sheet:
//!
//! ```text
//!   line 0    rows [0  4  8 12 16 20 24 28]
//!   line 1    rows [1  5  9 13 17 21 25 29]
//!   line 2    rows [2  6 10 14 18 22 26 30]
//!   line 3    rows [3  7 11 15 19 23 27 31]
//! ```

use std::cell::RefCell;
use std::ops::Range;

use crate::State;
use crate::pattern::leaf::Leaf;

pub(super) const LANES: usize = 8;

/// One word of each stretch.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Line(pub(super) [u64; LANES]);

impl Line {
    pub(super) const EMPTY: Line = Line([0; LANES]);

    #[inline(always)]
    pub(super) fn from_fn(word: impl FnMut(usize) -> u64) -> Line {
        Line(std::array::from_fn(word))
    }
}

/// Some columns and rows of cells.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
}

impl Area {
    /// Its cells within one column of words.
    pub(super) fn mask(&self, column: usize) -> u64 {
        let below = |x: usize| ((1u128 << x.saturating_sub(64 * column).min(64)) - 1) as u64;
        below(self.columns.end) & !below(self.columns.start)
    }
}

#[derive(Default)]
pub(crate) struct Sheet {
    pub(super) planes: usize,
    /// In words.
    pub(super) columns: usize,
    /// Those of one plane of one column. It is even.
    pub(super) lines: usize,
    /// By column, then by plane.
    pub(super) cells: Vec<Line>,
    /// If the sheet passes a dead edge, the cells within it. The others stay in state 0.
    pub(crate) inside: Option<Area>,
    /// Whether the top-left cell is an odd one of a triangular grid.
    pub(crate) is_corner_odd: bool,
    /// For a stepper's own use.
    pub(super) scratch: Vec<Line>,
}

thread_local! {
    static SHEET: RefCell<Sheet> = RefCell::default();
}

impl Sheet {
    /// Lends this thread's sheet, empty, with at least this many cells each way.
    pub(crate) fn with<T>(
        planes: usize,
        width: usize,
        height: usize,
        work: impl FnOnce(&mut Sheet) -> T,
    ) -> T {
        SHEET.with_borrow_mut(|sheet| {
            sheet.planes = planes;
            sheet.columns = width.div_ceil(64);
            sheet.lines = height.div_ceil(LANES).next_multiple_of(2);
            sheet.inside = None;
            sheet.is_corner_odd = false;
            sheet.cells.clear();
            sheet.cells.resize(sheet.columns * planes * sheet.lines, Line::EMPTY);
            work(sheet)
        })
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    pub(super) fn height(&self) -> usize {
        LANES * self.lines
    }

    #[inline(always)]
    pub(super) fn plane(&self, plane: usize, column: usize) -> &[Line] {
        &self.cells[(column * self.planes + plane) * self.lines..][..self.lines]
    }

    #[inline(always)]
    pub(super) fn plane_mut(&mut self, plane: usize, column: usize) -> &mut [Line] {
        &mut self.cells[(column * self.planes + plane) * self.lines..][..self.lines]
    }

    /// The words of one row of a plane.
    #[inline]
    pub(crate) fn row(&self, plane: usize, y: usize) -> impl Iterator<Item = u64> {
        let lane = y / self.lines % LANES;
        let lines = self.cells[plane * self.lines + y % self.lines..].iter();
        lines.step_by(self.planes * self.lines).map(move |line| line.0[lane])
    }

    #[inline]
    pub(crate) fn row_mut(&mut self, plane: usize, y: usize) -> impl Iterator<Item = &mut u64> {
        let lane = y / self.lines % LANES;
        let lines = self.cells[plane * self.lines + y % self.lines..].iter_mut();
        lines.step_by(self.planes * self.lines).map(move |line| &mut line.0[lane])
    }

    /// Sets one column of a plane, given its word in each row.
    #[inline(always)]
    pub(crate) fn fill_column(&mut self, plane: usize, column: usize, word: impl Fn(usize) -> u64) {
        let lines = self.lines;
        for (first, line) in self.plane_mut(plane, column).iter_mut().enumerate() {
            *line = Line::from_fn(|lane| word(first + lane * lines));
        }
    }

    /// Calls `visit` on each row of one column of a plane, with its word, in no order.
    #[inline(always)]
    pub(crate) fn read_column(&self, plane: usize, column: usize, mut visit: impl FnMut(usize, u64)) {
        for (first, line) in self.plane(plane, column).iter().enumerate() {
            (0..LANES).for_each(|lane| visit(first + lane * self.lines, line.0[lane]));
        }
    }

    /// Sets a plane of a 64x64 sheet from four leaves, whose rows are already in the order of its lines.
    pub(crate) fn set_quad(&mut self, plane: usize, [nw, ne, sw, se]: &[Leaf; 4]) {
        for (i, line) in self.plane_mut(plane, 0)[..8].iter_mut().enumerate() {
            let row = |west: &Leaf, east: &Leaf, slot: usize| {
                u64::from(west.words[slot]) | u64::from(east.words[slot]) << 32
            };
            for lane in 0..4 {
                line.0[lane] = row(nw, ne, 4 * i + lane);
                line.0[lane + 4] = row(sw, se, 4 * i + lane);
            }
        }
    }

    /// The central 32x32 cells of such a plane: lanes 2 to 5, and the middle of each word.
    pub(crate) fn centre_of_quad(&self, plane: usize) -> Leaf {
        let mut centre = Leaf::EMPTY;
        for (line, words) in self.plane(plane, 0).iter().zip(centre.words.as_chunks_mut::<4>().0) {
            (0..4).for_each(|lane| words[lane] = (line.0[lane + 2] >> 16) as u32);
        }
        centre
    }

    pub(super) fn has_state_above(&self, limit: State) -> bool {
        // From the lowest bit up: a higher bit that differs from the limit's overrules those below.
        let above = |column: usize, line: usize| {
            (0..self.planes).fold(Line::EMPTY, |above, plane| {
                let bits = &self.plane(plane, column)[line];
                match limit >> plane & 1 {
                    0 => Line::from_fn(|lane| above.0[lane] | bits.0[lane]),
                    _ => Line::from_fn(|lane| above.0[lane] & bits.0[lane]),
                }
            })
        };
        (0..self.columns).any(|column| (0..self.lines).any(|line| above(column, line) != Line::EMPTY))
    }
}
