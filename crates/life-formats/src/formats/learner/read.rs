//! Chooses between a list of coordinates and each style of grid.

use std::cmp::Ordering;

use life_core::BigInt;

use super::coordinates;
use super::faults::no_pattern;
use super::frames::{after_clearing, last_frame};
use super::grid::{self, Dialect};
use super::lists::{self, Nested, Wrapping};
use super::style::{Style, weight};
use crate::Format;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::lines::resembles_data;

/// The lines that a style is judged on.
const SAMPLE_LINES: usize = 400;

/// A file without its `!` comments.
struct Body<'a> {
    lines: Vec<&'a str>,
    dialect: Dialect,
    position: Option<(BigInt, BigInt)>,
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let text = last_frame(text, reading);
    let body = take_comments(text, reading)?;
    let (lines, wrapping) = match lists::rows(text, reading)? {
        Some(Nested { rows, wrapping }) => (rows, Some(wrapping)),
        None => (body.lines, None),
    };

    let (style, grid_score) = best_style(&lines, styles(reading.options.format, wrapping));
    let is_list = match reading.options.format {
        Some(format) => format == Format::Coords,
        None => is_better_as_list(&lines, grid_score, wrapping)?,
    };
    if is_list {
        return coordinates::read(&lines, reading);
    }
    if grid_score == 0 {
        // A plaintext file with no live cell may have no row at all.
        if body.dialect == Dialect::Plaintext && sample(&lines).next().is_none() {
            return Ok(());
        }
        return Err(why_no_grid(text, &lines, style));
    }

    grid::read(&lines, style, body.dialect, reading)?;
    if let Some((x, y)) = body.position
        && let Some(frame) = &mut reading.document.frame
    {
        reading.document.pattern = reading.document.pattern.translated(x.clone(), y.clone());
        frame.x = x;
        frame.y = y;
    }
    Ok(())
}

fn take_comments<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, Body<'a>> {
    let mut body = Body { lines: Vec::new(), dialect: Dialect::Printout, position: None };
    for line in text.lines().map(after_clearing) {
        let Some(comment) = line.trim_start().strip_prefix('!') else {
            body.lines.push(line);
            continue;
        };
        // Blank lines among the first comments are not dead rows.
        if body.lines.iter().rev().take(SAMPLE_LINES).all(|line| line.trim().is_empty()) {
            body.lines.clear();
        }
        body.dialect = Dialect::Plaintext;
        if let Some(position) = reading.plaintext_comment(comment)? {
            body.position = Some(position);
        }
    }
    Ok(body)
}

fn sample<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    lines.iter().copied().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES)
}

/// The styles that the rows may have, in order of preference.
fn styles(format: Option<Format>, wrapping: Option<Wrapping>) -> &'static [Style] {
    match wrapping {
        Some(Wrapping::Strings) => Style::DRAWN,
        Some(Wrapping::Lists | Wrapping::Tuples) => &[Style::Items],
        None if grid::names_drawing(format) => Style::DRAWN,
        None if format == Some(Format::Table) => &[Style::Bars],
        None => Style::ALL,
    }
}

/// The first style with the highest score, and that score.
fn best_style(lines: &[&str], styles: &[Style]) -> (Style, usize) {
    let scored = styles.iter().map(|&style| (style, style.score(sample(lines))));
    // Of equals, `max_by_key` takes the last.
    scored.rev().max_by_key(|&(_, score)| score).unwrap_or((Style::Characters, 0))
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

/// The fault in the first line that looks like a row, if there is one.
fn why_no_grid<'a>(text: &'a str, lines: &[&'a str], style: Style) -> Fault<'a> {
    let Some(line) = sample(lines).find(|line| resembles_data(line)) else {
        return no_pattern(sample(lines).next().unwrap_or(text));
    };
    // Bars come first when nothing scores, but to ask for them here would mislead.
    let style = if style == Style::Bars && !line.contains('|') { Style::Characters } else { style };
    style.cells(line).err().unwrap_or_else(|| no_pattern(line))
}
