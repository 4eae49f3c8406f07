//! The steps from text to cells.

use std::cmp::Ordering;

use life_core::{Rect, excerpt, text};

use super::around::comments::{self, Body, Dialect};
use super::around::lists::{self, Nested, Wrapping};
use super::around::numbers::NumbersAbove;
use super::around::{colours, frames, labels, scalars};
use super::block::keep_prose;
use super::faults::no_pattern;
use super::grid::{Grid, Page, names_drawing, settle_look};
use super::marks::{Legend, Notation, Style, sample, weight};
use super::{coordinates, packed};
use crate::Format;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::lines::resembles_data;

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let text = colours::without_codes(text, &mut reading.document.warnings);
    let text = scalars::unwrapped(&text);
    read_plain(&text, reading).map_err(|fault| fault.placed_in(&text))
}

fn read_plain<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let frame = frames::last(text, reading);
    let Body { mut lines, dialect, position } = comments::take(frame.text, reading)?;
    if let Some(packing) = packed::packing(&lines, frame.population) {
        return packed::read(&lines, packing, reading);
    }
    let nested = if labels::remove(&mut lines) {
        lists::one_a_line(&lines)
    } else {
        lists::rows(frame.text, reading)?
    };
    let (lines, wrapping) = match nested {
        Some(Nested { rows, wrapping }) => (rows, Some(wrapping)),
        None => (lines, None),
    };

    let options = reading.options;
    let legend = Legend::of(sample(&lines), options.live.as_deref());
    let styles = styles(options.format, wrapping, legend);
    let (notation, score) = Notation::best(&lines, &styles, legend);
    let is_list = match options.format {
        Some(format) => format == Format::Coords,
        None => is_better_as_list(&lines, score, wrapping)?,
    };
    if is_list {
        return coordinates::read(&lines, reading);
    }
    // A plaintext file with no live cell may have no row at all.
    if dialect == Dialect::Plaintext && sample(&lines).next().is_none() {
        return Ok(());
    }

    let grid_in = |lines: &[&'a str]| match Notation::best(lines, &styles, notation.legend) {
        (notation, 0) => Err(why_no_grid(frame.text, lines, notation)),
        (notation, _) => Page::new(lines, notation, dialect, options.format).grid(),
    };
    let numbers =
        NumbersAbove::of(&lines, |line| notation.resembles_row(line)).filter(|_| wrapping.is_none());
    let mut grid = match numbers {
        Some(numbers) => grid_below(&numbers, &lines, grid_in, reading)?,
        None => grid_in(&lines)?,
    };
    keep_prose(&lines, &grid.span, reading);
    if dialect == Dialect::Printout {
        settle_look(&mut grid, reading);
    }

    let (x, y) = position.unwrap_or_default();
    reading.document.pattern = grid.live_cells().translated(x.clone(), y.clone());
    reading.document.frame = Some(Rect { x, y, ..grid.frame() });
    Ok(())
}

/// The styles that the rows may have, in order of preference.
fn styles(format: Option<Format>, wrapping: Option<Wrapping>, legend: Legend<'_>) -> Vec<Style> {
    let usual = match wrapping {
        Some(Wrapping::Strings) => Style::DRAWN,
        Some(Wrapping::Lists | Wrapping::Tuples) => return vec![Style::Items],
        None if names_drawing(format) => Style::DRAWN,
        None if format == Some(Format::Table) => &[Style::Bars],
        None => Style::ALL,
    };
    legend.cell_width().map(Style::Wide).into_iter().chain(usual.iter().copied()).collect()
}

fn is_better_as_list<'a>(
    lines: &[&'a str],
    grid_score: usize,
    wrapping: Option<Wrapping>,
) -> Parsed<'a, bool> {
    let list_score: usize = sample(lines).filter(|line| coordinates::pairs(line).is_ok()).map(weight).sum();
    match list_score.cmp(&grid_score) {
        Ordering::Greater => Ok(true),
        Ordering::Equal if list_score > 0 => coordinates::settle_ambiguity(lines, wrapping),
        Ordering::Equal | Ordering::Less => Ok(false),
    }
}

/// Numbers above a grid are its size, or else settings such as a count of generations, or else its first rows.
fn grid_below<'a, 'm>(
    numbers: &NumbersAbove<'a>,
    lines: &[&'a str],
    grid_in: impl Fn(&[&'a str]) -> Parsed<'a, Grid<'a, 'm>>,
    reading: &mut Reading<'_>,
) -> Parsed<'a, Grid<'a, 'm>> {
    let below = &lines[numbers.end..];
    let mut grid = grid_in(below)?;
    if let Some(width) = numbers.other_side(below.len(), grid.width()) {
        grid.take_in_blanks(below, width);
    }
    let (width, height) = (grid.width(), grid.rows.len());
    if !numbers.give_size(width, height) {
        if numbers.may_be_rows(width) {
            return grid_in(lines);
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
