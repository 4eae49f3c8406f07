//! What gives the verdicts, and the plane that it looks at.

use std::ops::Range;

use crate::engine::kernel::{Cells, Cpu, Kernel};
use crate::engine::machine::sheet::{LANES, Line, Sheet};
use crate::engine::machine::stepper::Traits;

pub(crate) trait Sensor: Send + Sync {
    /// Writes the verdicts of some columns, laid out as one plane of the sheet.
    fn judge(&self, sheet: &Sheet, alive: &Bordered<'_>, columns: Range<usize>, verdicts: &mut [Line]);

    /// How many columns it takes at once. One alone stays in the nearest cache.
    fn strip(&self, sheet: &Sheet) -> usize;

    /// Those of a rule of one plane that it would run.
    fn traits(&self) -> Traits;

    /// The kernel that gives the same verdicts, if one does.
    fn kernel(&self) -> Option<&Kernel> {
        None
    }
}

/// One plane of a sheet, with an empty column on either side, and a line above and below each column.
pub(crate) struct Bordered<'a> {
    /// Those of a column, with its two borders.
    lines: usize,
    cells: &'a mut [Line],
}

impl<'a> Bordered<'a> {
    /// The lines that it needs.
    pub(super) fn size(sheet: &Sheet) -> usize {
        (sheet.columns + 2) * (sheet.lines + 2)
    }

    /// Its columns hold rubbish until they are written.
    pub(super) fn new(sheet: &Sheet, cells: &'a mut [Line]) -> Bordered<'a> {
        let lines = sheet.lines + 2;
        cells[..lines].fill(Line::EMPTY);
        cells[(sheet.columns + 1) * lines..].fill(Line::EMPTY);
        Bordered { lines, cells }
    }

    /// A column and those on either side, with their borders.
    #[inline(always)]
    pub(super) fn around(&self, column: usize) -> [&[Line]; 3] {
        let nth = |i: usize| &self.cells[(column + i) * self.lines..][..self.lines];
        [nth(0), nth(1), nth(2)]
    }

    #[inline(always)]
    pub(super) fn column(&self, column: usize) -> &[Line] {
        &self.cells[(column + 1) * self.lines + 1..][..self.lines - 2]
    }

    /// The words of one row.
    #[inline(always)]
    pub(super) fn read_row(&self, y: usize, words: &mut [u64]) {
        let line = y % (self.lines - 2);
        let lane = y / (self.lines - 2) % LANES;
        for (column, word) in words.iter_mut().enumerate() {
            *word = self.cells[(column + 1) * self.lines + 1 + line].0[lane];
        }
    }

    /// [`Bordered::close`] must follow.
    #[inline(always)]
    pub(super) fn column_mut(&mut self, column: usize) -> &mut [Line] {
        &mut self.cells[(column + 1) * self.lines + 1..][..self.lines - 2]
    }

    /// Writes a column's borders: past the end of each stretch is the start of the next.
    #[inline(always)]
    pub(super) fn close<P: Cpu>(&mut self, cpu: P, column: usize) {
        let lines = &mut self.cells[(column + 1) * self.lines..][..self.lines];
        P::Eight::load(cpu, &lines[self.lines - 2].0).previous_lanes().store(&mut lines[0].0);
        P::Eight::load(cpu, &lines[1].0).next_lanes().store(&mut lines[self.lines - 1].0);
    }
}
