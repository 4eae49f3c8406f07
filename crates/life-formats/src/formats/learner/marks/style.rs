//! The styles in which a row is printed.

use life_core::text;

use super::legend::{Legend, VARIATION_SELECTOR};
use crate::error::{Fault, Parsed};
use crate::syntax::marks::Mark;

const BARS: [char; 2] = ['|', '│'];

/// How the cells of a row are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// `.#.` or `. # .`
    Characters,
    /// ` # `, with a space for a dead cell.
    Gaps,
    /// `| |X| |`, or `|.#.|` with bars only around the row.
    Bars,
    /// `[ ][X][ ]`
    Boxes,
    /// `False True False`
    Words,
    /// `0;1;0` or `;x;`
    Separated(char),
    /// The inside of a list: `0, 1, 0` or `0. 1. 0.`
    Items,
    /// `..##..`, with this many characters to a cell. Only the user can say so.
    Wide(usize),
}

impl Style {
    /// In order of preference.
    pub(crate) const ALL: &[Style] = &[
        Style::Bars,
        Style::Characters,
        Style::Gaps,
        Style::Boxes,
        Style::Words,
        Style::Separated(';'),
        Style::Separated(','),
        Style::Separated('\t'),
    ];

    /// Those with one character for each cell.
    pub(crate) const DRAWN: &[Style] = &[Style::Characters, Style::Gaps];

    pub(super) fn cells<'a>(self, line: &'a str, legend: Legend<'_>) -> Parsed<'a, Vec<Mark>> {
        match self {
            Style::Characters => characters(line.trim(), None, legend),
            Style::Gaps => characters(line, Some(Mark::Blank), legend),
            Style::Bars => between_bars(line, legend),
            Style::Boxes => boxes(line.trim(), legend),
            Style::Words => words(line.split_whitespace(), legend),
            Style::Separated(separator) => words(line.split(separator), legend),
            Style::Items if line.contains(',') => {
                words(line.trim_end().trim_end_matches(',').split(','), legend)
            }
            Style::Items if is_quoted(line) => words(line.split('\'').skip(1).step_by(2), legend),
            Style::Items => words(line.split_whitespace(), legend),
            Style::Wide(width) => wide(line, width, legend),
        }
    }
}

/// `' ' 'X'`, as NumPy prints strings.
fn is_quoted(line: &str) -> bool {
    line.contains('\'') && line.split('\'').step_by(2).all(|between| between.trim().is_empty())
}

fn stray_cell(at: &str) -> Fault<'_> {
    let expected = text!(
        "a cell, such as . (dead), O or # (alive); --live names another mark",
        "une cellule, comme . (morte), O ou # (vivante) ; --live désigne un autre signe"
    );
    Fault::stray(at, expected)
}

fn wide<'a>(line: &'a str, width: usize, legend: Legend<'_>) -> Parsed<'a, Vec<Mark>> {
    let starts: Vec<usize> =
        line.char_indices().map(|(at, _)| at).step_by(width).chain([line.len()]).collect();
    let cells = starts.windows(2).map(|cell| &line[cell[0]..cell[1]]);
    cells.map(|cell| legend.wide(cell).ok_or_else(|| stray_cell(cell))).collect()
}

fn between_bars<'a>(line: &'a str, legend: Legend<'_>) -> Parsed<'a, Vec<Mark>> {
    let no_bar = |at| Fault::stray(at, text!("a row such as |X| |", "une ligne comme |X| |"));
    let opened = line.trim().strip_prefix(BARS).ok_or_else(|| no_bar(line.trim()))?;
    let inner = opened.strip_suffix(BARS).ok_or_else(|| no_bar(&line[line.trim_end().len()..]))?;
    let is_only_framed = !inner.contains(BARS) && inner.trim().chars().count() > 1;
    if is_only_framed { characters(inner.trim(), None, legend) } else { words(inner.split(BARS), legend) }
}

fn boxes<'a>(line: &'a str, legend: Legend<'_>) -> Parsed<'a, Vec<Mark>> {
    let mut insides = Vec::new();
    for part in line.split_inclusive(']') {
        let Some(inside) = part.trim_start().strip_prefix('[').and_then(|part| part.strip_suffix(']')) else {
            return Err(Fault::stray(part, text!("a cell such as [X]", "une cellule comme [X]")));
        };
        insides.push(inside);
    }
    words(insides.into_iter(), legend)
}

/// `space` is the cell that a space stands for, if it stands for one.
fn characters<'a>(line: &'a str, space: Option<Mark>, legend: Legend<'_>) -> Parsed<'a, Vec<Mark>> {
    // `# . #` has the same space after every cell; `#. #` is a mistake.
    let is_spaced = space.is_none()
        && line.chars().filter(|&c| c != VARIATION_SELECTOR).nth(1).is_some_and(char::is_whitespace);
    let mut cells = Vec::new();
    let mut expects_space = false;
    for (at, c) in line.char_indices().filter(|&(_, c)| c != VARIATION_SELECTOR) {
        let mark = if c.is_whitespace() && c != '\t' { space } else { legend.symbol(c) };
        match mark {
            Some(mark) if !expects_space => {
                cells.push(mark);
                expects_space = is_spaced;
            }
            None if is_spaced && c.is_whitespace() => expects_space = false,
            _ => return Err(stray_cell(&line[at..])),
        }
    }
    Ok(cells)
}

fn words<'a>(words: impl Iterator<Item = &'a str>, legend: Legend<'_>) -> Parsed<'a, Vec<Mark>> {
    let cell = |text: &'a str| {
        legend.word(text).ok_or_else(|| {
            let found = life_core::excerpt(text.trim());
            Fault::new(
                text.trim_start(),
                text!(
                    "'{found}' is not a cell: expected 0 or 1, True or False, X or nothing",
                    "« {found} » n'est pas une cellule ; attendu : 0 ou 1, VRAI ou FAUX, X ou rien"
                ),
            )
        })
    };
    words.map(cell).collect()
}
