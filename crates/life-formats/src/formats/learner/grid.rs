//! Puts the rows of a printed grid together.

use std::ops::Range;

use life_core::{BigInt, Pattern, PatternBuilder, Rect};

use super::block::block;
use super::faults::no_pattern;
use super::row::Row;
use super::style::Style;
use super::{coordinates, doubts, shape};
use crate::Format;
use crate::error::Parsed;
use crate::reading::Reading;
use crate::syntax::lines::{is_remark, is_ruling};
use crate::syntax::marks::Mark;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// The file has `!` comments, so its rows may be ragged and a blank line is a dead row.
    Plaintext,
    Printout,
}

/// Whether the user has said that each character is a cell, which settles the doubts about that.
pub(super) fn names_drawing(format: Option<Format>) -> bool {
    matches!(format, Some(Format::Cells | Format::Ascii))
}

pub(super) fn read<'a>(
    lines: &[&'a str],
    style: Style,
    dialect: Dialect,
    reading: &mut Reading<'_>,
) -> Parsed<'a, ()> {
    let page = Page { lines, style, dialect, dashes: Dashes::of(lines, style) };
    let span = page.find_grid(reading)?;
    let mut rows = page.rows(page.true_extent(span.clone()))?;

    let format = reading.options.format;
    page.settle_shape(&mut rows, format)?;
    if !names_drawing(format) {
        doubts::check_marks(&rows, style)?;
    }
    if dialect == Dialect::Printout {
        doubts::check_neighbours(&rows, page.neighbours(span), style)?;
    }

    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    reading.document.frame = Some(Rect::new(0, 0, width as u64, rows.len() as u64));
    reading.document.pattern = live_cells(&rows);
    Ok(())
}

fn live_cells(rows: &[Row<'_>]) -> Pattern {
    let mut cells = PatternBuilder::new();
    for (y, row) in (0..).zip(rows) {
        for (x, &mark) in (0..).zip(&row.cells) {
            if mark == Mark::Alive {
                cells.add_run(x, y, 1);
            }
        }
    }
    cells.build()
}

/// The lines of a file, and how they are to be read.
struct Page<'l, 'a> {
    lines: &'l [&'a str],
    style: Style,
    dialect: Dialect,
    dashes: Dashes,
}

impl<'a> Page<'_, 'a> {
    /// A remark or a ruling, which may stand anywhere.
    fn is_skipped(&self, line: &str) -> bool {
        let is_dead_row = || self.style.cells(line).is_ok_and(|row| self.dashes.are_cells(&row));
        is_remark(line) || (is_ruling(line) && !is_dead_row())
    }

    fn is_blank(&self, line: &str) -> bool {
        line.trim().is_empty() && !(self.style == Style::Separated('\t') && line.contains('\t'))
    }

    fn has_content(&self, line: &str) -> bool {
        !self.is_blank(line) && !self.is_skipped(line)
    }

    fn find_grid(&self, reading: &mut Reading<'_>) -> Parsed<'a, Range<usize>> {
        let span =
            block(self.lines, reading, |line| self.has_content(line) && self.style.cells(line).is_ok());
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

    /// Leaves out a line that gives the size, and takes in the blank lines that are dead rows.
    fn true_extent(&self, mut span: Range<usize>) -> Range<usize> {
        if states_size(&self.lines[span.clone()], self.style) {
            span.start += 1;
        }
        let is_row_of_spaces = |line: &str| {
            self.style == Style::Gaps && !line.is_empty() && line.len() == self.lines[span.start].len()
        };
        let blanks_are_rows = self.dialect == Dialect::Plaintext && Style::DRAWN.contains(&self.style);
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
            let cells = if self.is_blank(line) { Vec::new() } else { self.style.cells(line)? };
            rows.push(Row { line, cells });
        }
        Ok(rows)
    }

    /// A drawing may leave out the dead cells that end a row. Anything else must be a rectangle.
    fn settle_shape(&self, rows: &mut Vec<Row<'a>>, format: Option<Format>) -> Parsed<'a, ()> {
        let has_plaintext_marks = |row: &Row<'_>| row.line.trim().chars().all(|c| ".Oo*".contains(c));
        let has_digits = |row: &Row<'_>| row.line.contains(['0', '1']);
        let is_plaintext = self.dialect == Dialect::Plaintext || rows.iter().all(has_plaintext_marks);
        match self.style {
            // With no mark for a dead cell, spaces may also be indentation or separators.
            Style::Gaps if shape::is_solid(rows) => {
                if is_plaintext {
                    shape::drop_spaces(rows);
                }
            }
            Style::Gaps if names_drawing(format) => {}
            Style::Gaps => doubts::check_gaps(rows)?,
            Style::Characters if is_plaintext || names_drawing(format) => {}
            Style::Characters if !shape::is_rectangle(rows) && !rows.iter().any(has_digits) => {}
            _ => {
                shape::drop_padding(rows, self.style);
                shape::check_rectangle(rows)?;
                doubts::check_blank_lines(rows, self.style)?;
                rows.retain(|row| !row.cells.is_empty());
            }
        }
        Ok(())
    }
}

/// When a line of `-` or `_` is a row of dead cells and not a ruling.
enum Dashes {
    Always,
    OfWidth(usize),
    Never,
}

impl Dashes {
    fn of(lines: &[&str], style: Style) -> Dashes {
        if !matches!(style, Style::Characters | Style::Bars) {
            return Dashes::Never;
        }
        let cells = |line: &&str| style.cells(line).ok();
        let filled = || lines.iter().filter(|line| !line.trim().is_empty());
        let others = || filled().filter(|line| !is_ruling(line));
        if others().any(|line| line.contains(['-', '_']) && cells(line).is_some()) {
            return Dashes::Always;
        }
        // Some other row shows what a dead cell looks like.
        if others().filter_map(cells).flatten().any(|mark| mark != Mark::Alive) {
            return Dashes::Never;
        }
        // One line alone underlines a title.
        let second_ruling = || filled().filter(|line| is_ruling(line)).filter_map(cells).nth(1);
        match others().find_map(cells).or_else(second_ruling) {
            Some(row) => Dashes::OfWidth(row.len()),
            None => Dashes::Never,
        }
    }

    fn are_cells(&self, row: &[Mark]) -> bool {
        match *self {
            Dashes::Always => true,
            Dashes::OfWidth(width) => width == row.len(),
            Dashes::Never => false,
        }
    }
}

/// Whether the first line is the size of the rest, in either order, as exercises often have it.
fn states_size(lines: &[&str], style: Style) -> bool {
    let [first, second, ..] = lines else { return false };
    if style.cells(first).is_ok() {
        return false;
    }
    let Ok(pairs) = coordinates::pairs(first) else { return false };
    let [(a, b)] = &pairs[..] else { return false };
    let Ok(row) = style.cells(second) else { return false };
    let width = BigInt::from(row.len());
    let height = BigInt::from(lines.len() - 1);
    (*a == width && *b == height) || (*a == height && *b == width)
}
