//! Finds the rows of a grid among the lines of a file.

use std::ops::Range;

use life_core::{Pattern, PatternBuilder, Rect};

use super::dashes::Dashes;
use super::row::Row;
use super::{doubts, shape};
use crate::Format;
use crate::error::Parsed;
use crate::formats::learner::around::comments::Dialect;
use crate::formats::learner::block::block;
use crate::formats::learner::faults::no_pattern;
use crate::formats::learner::marks::{Notation, Style};
use crate::syntax::lines::{is_remark, is_ruling};
use crate::syntax::marks::{Mark, is_live_emoji};

/// Whether the user has said that each character is a cell, which settles the doubts about that.
pub(crate) fn names_drawing(format: Option<Format>) -> bool {
    matches!(format, Some(Format::Cells | Format::Ascii))
}

pub(crate) struct Grid<'a, 'm> {
    pub(crate) rows: Vec<Row<'a>>,
    /// The lines that it was read from.
    pub(crate) span: Range<usize>,
    pub(super) notation: Notation<'m>,
}

impl<'a> Grid<'a, '_> {
    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub(crate) fn frame(&self) -> Rect {
        Rect::new(0, 0, self.width() as u64, self.rows.len() as u64)
    }

    pub(crate) fn live_cells(&self) -> Pattern {
        let mut cells = PatternBuilder::new();
        for (y, row) in (0..).zip(&self.rows) {
            row.live_columns().for_each(|x| cells.add_run(x as i64, y, 1));
        }
        cells.build()
    }

    /// Where dead cells are spaces, an editor may have trimmed them. If the grid is known to be all of
    /// `lines`, and `width` across, they come back.
    pub(crate) fn take_in_blanks(&mut self, lines: &[&'a str], width: usize) {
        /// A size is only a number in the file, so it may ask for any amount of memory.
        const MAX_WIDTH: usize = 1 << 16;
        let mut around = lines[..self.span.start].iter().chain(&lines[self.span.end..]);
        if self.notation.style != Style::Gaps
            || width > MAX_WIDTH
            || !around.all(|line| line.trim().is_empty())
        {
            return;
        }
        let row = |&line: &&'a str| Row { line, cells: self.notation.cells(line).unwrap_or_default() };
        self.rows = lines.iter().map(row).collect();
        self.rows[0].cells.resize(width, Mark::Blank);
        self.span = 0..lines.len();
    }
}

/// The lines of a file, and how they are to be read.
pub(crate) struct Page<'l, 'a, 'm> {
    lines: &'l [&'a str],
    notation: Notation<'m>,
    dialect: Dialect,
    dashes: Dashes,
    is_named_drawing: bool,
}

impl<'l, 'a, 'm> Page<'l, 'a, 'm> {
    pub(crate) fn new(
        lines: &'l [&'a str],
        notation: Notation<'m>,
        dialect: Dialect,
        format: Option<Format>,
    ) -> Self {
        Page {
            lines,
            notation,
            dialect,
            dashes: Dashes::of(lines, notation),
            is_named_drawing: names_drawing(format),
        }
    }

    pub(crate) fn grid(&self) -> Parsed<'a, Grid<'a, 'm>> {
        let span = self.find_grid()?;
        let mut rows = self.rows(self.true_extent(span.clone()))?;
        self.settle_shape(&mut rows)?;
        if !self.is_named_drawing && !self.notation.legend.is_given() {
            doubts::check_marks(&rows, self.notation)?;
        }
        if self.dialect == Dialect::Printout {
            doubts::check_neighbours(&rows, self.neighbours(span.clone()), self.notation)?;
        }
        Ok(Grid { rows, span, notation: self.notation })
    }

    /// A remark or a ruling, which may stand anywhere.
    fn is_skipped(&self, line: &str) -> bool {
        let is_dead_row = || self.notation.cells(line).is_ok_and(|row| self.dashes.are_cells(&row));
        is_remark(line) || (is_ruling(line) && !is_dead_row())
    }

    fn is_blank(&self, line: &str) -> bool {
        line.trim().is_empty() && !(self.notation.style == Style::Separated('\t') && line.contains('\t'))
    }

    fn has_content(&self, line: &str) -> bool {
        !self.is_blank(line) && !self.is_skipped(line)
    }

    fn find_grid(&self) -> Parsed<'a, Range<usize>> {
        let span = block(self.lines, |line| self.has_content(line) && self.notation.resembles_row(line));
        let around = self.lines[..span.start].iter().chain(&self.lines[span.end..]);
        let prose = around.filter(|line| self.has_content(line)).count();
        // In a page of prose, one line may pass for a row by chance.
        if span.is_empty() || (span.len() == 1 && prose > 1) {
            let first = self.lines.iter().find(|line| !self.is_blank(line));
            return Err(no_pattern(first.copied().unwrap_or_default()));
        }
        Ok(span)
    }

    /// The lines that touch the grid, above and below.
    fn neighbours(&self, span: Range<usize>) -> impl Iterator<Item = &'a str> {
        let above = self.lines[..span.start].last();
        let below = self.lines.get(span.end);
        above.into_iter().chain(below).copied().filter(|line| !self.is_skipped(line))
    }

    /// Takes in the blank lines that are dead rows.
    fn true_extent(&self, span: Range<usize>) -> Range<usize> {
        let top = self.lines[span.start];
        let characters = top.chars().count();
        let columns = characters + top.matches(is_live_emoji).count();
        let is_row_of_spaces = |line: &str| {
            matches!(self.notation.style, Style::Gaps | Style::Wide(_))
                && !line.is_empty()
                && [characters, columns].contains(&line.chars().count())
        };
        let blanks_are_rows =
            self.dialect == Dialect::Plaintext && Style::DRAWN.contains(&self.notation.style);
        let above = self.lines[..span.start].iter().rev();
        let above =
            above.take_while(|line| self.is_blank(line) && (blanks_are_rows || is_row_of_spaces(line)));
        let below = self.lines[span.end..].iter();
        let below = below.take_while(|line| self.is_blank(line) && is_row_of_spaces(line));
        span.start - above.count()..span.end + below.count()
    }

    fn rows(&self, span: Range<usize>) -> Parsed<'a, Vec<Row<'a>>> {
        let mut rows = Vec::new();
        for &line in self.lines[span].iter().filter(|line| !self.is_skipped(line)) {
            // A blank line has no cells, unless a space is a live one.
            let is_empty = self.is_blank(line) && !matches!(self.notation.style, Style::Wide(_));
            let cells = if is_empty { Vec::new() } else { self.notation.cells(line)? };
            rows.push(Row { line, cells });
        }
        Ok(rows)
    }

    /// A drawing may leave out the dead cells that end a row. Anything else must be a rectangle.
    fn settle_shape(&self, rows: &mut Vec<Row<'a>>) -> Parsed<'a, ()> {
        let has_plaintext_marks = |row: &Row<'_>| row.line.trim().chars().all(|c| ".Oo*".contains(c));
        let has_digits = |row: &Row<'_>| row.line.contains(['0', '1']);
        let is_plaintext = self.dialect == Dialect::Plaintext || rows.iter().all(has_plaintext_marks);
        match self.notation.style {
            // With no mark for a dead cell, spaces may also be indentation or separators.
            Style::Gaps if shape::is_solid(rows) => {
                if is_plaintext {
                    shape::drop_spaces(rows);
                }
            }
            Style::Wide(_) => {}
            Style::Gaps if self.is_named_drawing => {}
            Style::Gaps => doubts::check_gaps(rows)?,
            Style::Characters if is_plaintext || self.is_named_drawing => {}
            Style::Characters if !shape::is_rectangle(rows) && !rows.iter().any(has_digits) => {}
            _ => {
                shape::drop_padding(rows, self.notation.style);
                shape::check_rectangle(rows)?;
                doubts::check_blank_lines(rows, self.notation.style)?;
                rows.retain(|row| !row.cells.is_empty());
            }
        }
        Ok(())
    }
}
