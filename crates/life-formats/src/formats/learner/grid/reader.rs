//! The steps from lines to a grid.

use life_core::{excerpt, text};

use super::look::settle_look;
use super::page::{Grid, Page, names_drawing};
use crate::Format;
use crate::error::{Fault, Parsed};
use crate::formats::learner::around::comments::Dialect;
use crate::formats::learner::around::lists::Wrapping;
use crate::formats::learner::around::numbers::NumbersAbove;
use crate::formats::learner::block::keep_prose;
use crate::formats::learner::faults::no_pattern;
use crate::formats::learner::marks::{Legend, Notation, Style, sample};
use crate::reading::Reading;
use crate::syntax::lines::resembles_data;

/// What is known of a file before its rows are read.
pub(crate) struct Reader<'a, 'm> {
    pub(crate) text: &'a str,
    pub(crate) legend: Legend<'m>,
    pub(crate) dialect: Dialect,
    pub(crate) wrapping: Option<Wrapping>,
    pub(crate) format: Option<Format>,
}

impl<'a, 'm> Reader<'a, 'm> {
    pub(crate) fn read(&self, lines: &[&'a str], reading: &mut Reading<'_>) -> Parsed<'a, Grid<'a, 'm>> {
        let (notation, _) = self.notation(lines);
        let mut grid = match NumbersAbove::of(lines, |line| notation.resembles_row(line)) {
            Some(numbers) => self.grid_below(&numbers, lines, reading)?,
            None => self.grid_in(lines)?,
        };
        keep_prose(lines, &grid.span, reading);
        if self.dialect == Dialect::Printout {
            settle_look(&mut grid, reading);
        }
        Ok(grid)
    }

    /// The one that explains the most of these lines, and its score.
    pub(crate) fn notation(&self, lines: &[&str]) -> (Notation<'m>, usize) {
        let usual = match self.wrapping {
            Some(Wrapping::Strings) => Style::DRAWN,
            Some(Wrapping::Lists | Wrapping::Tuples) => &[Style::Items],
            None if names_drawing(self.format) => Style::DRAWN,
            None if self.format == Some(Format::Table) => &[Style::Bars],
            None => Style::ALL,
        };
        let wide = self.legend.cell_width().filter(|_| usual != [Style::Items]).map(Style::Wide);
        Notation::best(lines, wide.into_iter().chain(usual.iter().copied()), self.legend)
    }

    fn grid_in(&self, lines: &[&'a str]) -> Parsed<'a, Grid<'a, 'm>> {
        match self.notation(lines) {
            (notation, 0) => Err(why_no_grid(self.text, lines, notation)),
            (notation, _) => Page::new(lines, notation, self.dialect, self.format).grid(),
        }
    }

    /// Numbers above a grid are its size, or else its first rows, or else settings such as a count of generations.
    fn grid_below(
        &self,
        numbers: &NumbersAbove<'a>,
        lines: &[&'a str],
        reading: &mut Reading<'_>,
    ) -> Parsed<'a, Grid<'a, 'm>> {
        let below = &lines[numbers.end..];
        if numbers.have_only_ones() && below.iter().all(|line| line.chars().all(|c| "1 ".contains(c))) {
            return self.grid_in(lines);
        }
        let mut grid = self.grid_in(below)?;
        if let Some(width) = numbers.other_side(below.len(), grid.width()) {
            grid.take_in_blanks(below, width);
        }
        let (width, height) = (grid.width(), grid.rows.len());
        if !numbers.give_size(width, height) {
            let is_counter = numbers.is_one_counter() && !self.may_have_a_short_row_of_digits(&grid);
            if numbers.may_be_rows(width) && !is_counter {
                return self.grid_in(lines);
            }
            let listed = excerpt(&numbers.to_string());
            reading.document.warnings.push(text!(
                "the numbers above the grid ({listed}) are not its size, {width}x{height}, and are ignored",
                "les nombres au-dessus de la grille ({listed}) ne sont pas sa taille, {width}x{height}, et sont ignorés"
            ));
        }
        grid.span = numbers.start..numbers.end + grid.span.end;
        Ok(grid)
    }

    fn may_have_a_short_row_of_digits(&self, grid: &Grid<'_, '_>) -> bool {
        let is_drawing = self.dialect == Dialect::Plaintext || names_drawing(self.format);
        let is_ragged = is_drawing || grid.notation.style == Style::Gaps || self.wrapping.is_some();
        grid.width() <= 3 || (is_ragged && grid.rows.iter().any(|row| row.line.contains('1')))
    }
}

/// The fault in the first line that looks like a row, if there is one.
fn why_no_grid<'a>(text: &'a str, lines: &[&'a str], mut notation: Notation<'_>) -> Fault<'a> {
    let Some(line) = sample(lines).find(|line| resembles_data(line)) else {
        return no_pattern(sample(lines).next().unwrap_or(text));
    };
    // Bars come first when nothing scores, but to ask for them here would mislead.
    if notation.style == Style::Bars && !line.contains('|') {
        notation.style = Style::Characters;
    }
    notation.cells(line).err().unwrap_or_else(|| no_pattern(line))
}
