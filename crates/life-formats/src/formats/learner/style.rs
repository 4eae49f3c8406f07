//! The styles in which a row is printed.

use life_core::text;

use crate::error::{Fault, Parsed};
use crate::syntax::lines::is_ruling;
use crate::syntax::marks::{Mark, symbol, word};

const BARS: [char; 2] = ['|', '│'];
/// It follows `◼` and the like, to ask for an emoji.
const VARIATION_SELECTOR: char = '\u{fe0f}';

/// How the cells of a row are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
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
}

impl Style {
    /// In order of preference.
    pub(super) const ALL: &[Style] = &[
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
    pub(super) const DRAWN: &[Style] = &[Style::Characters, Style::Gaps];

    pub(super) fn cells(self, line: &str) -> Parsed<'_, Vec<Mark>> {
        match self {
            Style::Characters => characters(line.trim(), None),
            Style::Gaps => characters(line, Some(Mark::Blank)),
            Style::Bars => between_bars(line),
            Style::Boxes => boxes(line.trim()),
            Style::Words => words(line.split_whitespace()),
            Style::Separated(separator) => words(line.split(separator)),
            Style::Items if line.contains(',') => words(line.trim_end().trim_end_matches(',').split(',')),
            Style::Items => words(line.split_whitespace()),
        }
    }

    /// How much of these lines the style explains, or 0 if they give no sign of it.
    pub(super) fn score<'a>(self, lines: impl Iterator<Item = &'a str>) -> usize {
        let mut score = 0;
        let mut least_score = 0;
        let mut has_dead = false;
        let mut has_spacing = false;
        let mut has_several_cells = false;
        for line in lines {
            let Ok(cells) = self.cells(line) else { continue };
            if is_ruling(line) {
                // It may be a row of dead cells, but never outweighs a real row.
                if matches!(self, Style::Characters | Style::Bars) {
                    least_score = 1;
                }
                continue;
            }
            score += weight(line);
            has_dead |= cells.contains(&Mark::Dead);
            has_spacing |= line.contains(' ') || line.ends_with(char::is_whitespace);
            has_spacing |= line.trim_start_matches('\t').contains('\t');
            has_several_cells |= cells.len() > 1;
        }
        let is_plausible = match self {
            // Without a mark for dead cells, the spaces or tabs must be what holds the places.
            Style::Characters | Style::Words => has_dead || !has_spacing,
            Style::Gaps => !has_dead,
            Style::Separated(_) | Style::Boxes => has_several_cells,
            Style::Bars | Style::Items => true,
        };
        if is_plausible { score.max(least_score) } else { 0 }
    }
}

/// What a line adds to the score of a reading that explains it.
pub(super) fn weight(line: &str) -> usize {
    line.trim().len()
}

fn between_bars(line: &str) -> Parsed<'_, Vec<Mark>> {
    let no_bar = |at| Fault::stray(at, text!("a row such as |X| |", "une ligne comme |X| |"));
    let opened = line.trim().strip_prefix(BARS).ok_or_else(|| no_bar(line.trim()))?;
    let inner = opened.strip_suffix(BARS).ok_or_else(|| no_bar(&line[line.trim_end().len()..]))?;
    let is_only_framed = !inner.contains(BARS) && inner.trim().chars().count() > 1;
    if is_only_framed { characters(inner.trim(), None) } else { words(inner.split(BARS)) }
}

fn boxes(line: &str) -> Parsed<'_, Vec<Mark>> {
    let mut insides = Vec::new();
    for part in line.split_inclusive(']') {
        let Some(inside) = part.trim_start().strip_prefix('[').and_then(|part| part.strip_suffix(']')) else {
            return Err(Fault::stray(part, text!("a cell such as [X]", "une cellule comme [X]")));
        };
        insides.push(inside);
    }
    words(insides.into_iter())
}

/// `space` is the cell that a space stands for, if it stands for one.
fn characters(line: &str, space: Option<Mark>) -> Parsed<'_, Vec<Mark>> {
    // `# . #` has the same space after every cell; `#. #` is a mistake.
    let is_spaced = space.is_none() && line.chars().nth(1).is_some_and(char::is_whitespace);
    let mut cells = Vec::new();
    let mut expects_space = false;
    for (at, c) in line.char_indices().filter(|&(_, c)| c != VARIATION_SELECTOR) {
        let mark = if c.is_whitespace() && c != '\t' { space } else { symbol(c) };
        match mark {
            Some(mark) if !expects_space => {
                cells.push(mark);
                expects_space = is_spaced;
            }
            None if is_spaced && c.is_whitespace() => expects_space = false,
            _ => {
                let expected = text!(
                    "a cell, such as . (dead), O or # (alive)",
                    "une cellule, comme . (morte), O ou # (vivante)"
                );
                return Err(Fault::stray(&line[at..], expected));
            }
        }
    }
    Ok(cells)
}

fn words<'a>(words: impl Iterator<Item = &'a str>) -> Parsed<'a, Vec<Mark>> {
    let cell = |text: &'a str| {
        word(text).ok_or_else(|| {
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
