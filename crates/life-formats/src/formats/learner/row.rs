//! One row of a printed grid.

use life_core::text;

use crate::error::{Fault, Parsed};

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

/// A cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Alive,
    Dead,
    /// Nothing, as in an empty spreadsheet cell.
    Blank,
}

pub(super) fn symbol(c: char) -> Option<Mark> {
    match c {
        'O' | 'o' | '*' | '#' | 'X' | 'x' | '@' | '1' | '█' | '■' | '●' | '◼' | '⬛' => {
            Some(Mark::Alive)
        }
        '.' | '0' | '-' | '_' | '·' | '□' | '○' | '◻' | '⬜' | '░' => Some(Mark::Dead),
        _ => None,
    }
}

pub(super) fn word(word: &str) -> Option<Mark> {
    let word = word.trim().trim_matches(['"', '\'', '‘', '’', '“', '”']).trim();
    let mut letters = word.chars();
    let is = |spellings: &[&str]| spellings.iter().any(|spelling| word.eq_ignore_ascii_case(spelling));
    match (letters.next(), letters.next()) {
        (None, _) => Some(Mark::Blank),
        (Some('T' | 'V'), None) => Some(Mark::Alive),
        (Some('F'), None) => Some(Mark::Dead),
        (Some(only), None) => symbol(only),
        _ if is(&["true", "vrai"]) => Some(Mark::Alive),
        _ if is(&["false", "faux"]) => Some(Mark::Dead),
        // 1.0, 0., 1,00 or NumPy's 1.000e+00.
        (Some(digit @ ('0' | '1')), Some('.' | ','))
            if word[2..].trim_end_matches("e+00").bytes().all(|c| c == b'0') =>
        {
            symbol(digit)
        }
        _ => None,
    }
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

    pub(super) fn cells(self, line: &str) -> Parsed<'_, Vec<Mark>> {
        match self {
            Style::Characters => characters(line.trim(), None),
            Style::Gaps => characters(line, Some(Mark::Blank)),
            Style::Bars => {
                let inner =
                    line.trim().strip_prefix(['|', '│']).and_then(|rest| rest.strip_suffix(['|', '│']));
                let end = if line.trim().starts_with(['|', '│']) {
                    &line[line.trim_end().len()..]
                } else {
                    line.trim()
                };
                let inner = inner.ok_or_else(|| {
                    Fault::stray(end, text!("a row such as |X| |", "une ligne comme |X| |"))
                })?;
                let is_framed = !inner.contains(['|', '│']) && inner.trim().chars().count() > 1;
                if is_framed { characters(inner.trim(), None) } else { words(inner.split(['|', '│'])) }
            }
            Style::Boxes => {
                let boxes = line.trim().split_inclusive(']').map(|part| {
                    let inside = part.trim_start().strip_prefix('[').and_then(|part| part.strip_suffix(']'));
                    inside.ok_or_else(|| {
                        Fault::stray(part, text!("a cell such as [X]", "une cellule comme [X]"))
                    })
                });
                words(boxes.collect::<Parsed<'_, Vec<&str>>>()?.into_iter())
            }
            Style::Words => words(line.split_whitespace()),
            Style::Separated(separator) => words(line.split(separator)),
            Style::Items if line.contains(',') => words(line.trim_end().trim_end_matches(',').split(',')),
            Style::Items => words(line.split_whitespace()),
        }
    }

    /// How much of these lines the style explains, or 0 if they give no sign of it.
    pub(super) fn score<'a>(self, lines: impl Iterator<Item = &'a str>) -> usize {
        let (mut score, mut dead, mut spaced, mut separated, mut tabbed) = (0, false, false, false, false);
        let mut dashed = false;
        for (line, cells) in lines.filter_map(|line| Some((line, self.cells(line).ok()?))) {
            if super::is_ruling(line) {
                // It may be a row of dead cells, but never outweighs a real row.
                dashed |= matches!(self, Style::Characters | Style::Bars);
                continue;
            }
            score += super::weight(line);
            dead |= cells.contains(&Mark::Dead);
            spaced |= line.trim_end().contains(' ') || line.len() > line.trim_end().len();
            tabbed |= line.trim_start_matches('\t').contains('\t');
            separated |= cells.len() > 1;
        }
        let plausible = match self {
            // Without a mark for dead cells, the spaces or tabs must be what holds the places.
            Style::Characters | Style::Words => dead || !(spaced || tabbed),
            Style::Gaps => !dead,
            Style::Separated(_) | Style::Boxes => separated,
            Style::Bars | Style::Items => true,
        };
        if plausible { score.max(dashed.into()) } else { 0 }
    }
}

fn characters(line: &str, space: Option<Mark>) -> Parsed<'_, Vec<Mark>> {
    // `# . #` has the same space after every cell; `#. #` is a mistake.
    let spaced = space.is_none() && line.chars().nth(1).is_some_and(char::is_whitespace);
    let (mut cells, mut expects_space) = (Vec::new(), false);
    for (at, c) in line.char_indices().filter(|&(_, c)| c != '\u{fe0f}') {
        match symbol(c).or(space.filter(|_| c.is_whitespace() && c != '\t')) {
            Some(mark) if !expects_space => {
                cells.push(mark);
                expects_space = spaced;
            }
            None if spaced && c.is_whitespace() => expects_space = false,
            _ => {
                return Err(Fault::stray(
                    &line[at..],
                    text!(
                        "a cell, such as . (dead), O or # (alive)",
                        "une cellule, comme . (morte), O ou # (vivante)"
                    ),
                ));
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
