//! A printout as a terminal would show it: a glyph in each column of each line.

use anstyle::{Effects, Style};
use textwrap::core::display_width;

use super::printout::{Printout, Prompt};

const TAB_STOP: usize = 8;
/// No trial grid is drawn wider.
const MAX_COLUMNS: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Glyph {
    pub(super) character: char,
    style: Style,
}

impl Glyph {
    pub(super) const BLANK: Glyph = Glyph::plain(' ');

    pub(super) const fn plain(character: char) -> Glyph {
        Glyph { character, style: Style::new() }
    }

    fn new(character: char, style: Style) -> Glyph {
        let is_gap = character == ' ' && !style.get_effects().contains(Effects::INVERT);
        Glyph { character, style: if is_gap { Style::new().bg_color(style.get_bg_color()) } else { style } }
    }
}

/// What is left out in looking at a printout.
#[derive(Clone, Copy)]
pub(super) struct Lens {
    prompt: Prompt,
    /// Colour may tell live from dead, or only a cell's age.
    sees_colours: bool,
}

impl Lens {
    pub(super) fn candidates(printouts: &[&Printout]) -> Vec<Lens> {
        let has_colours = printouts.iter().any(|printout| printout.has_colours());
        let both = |prompt| [false, true].map(|sees_colours| Lens { prompt, sees_colours });
        let lenses = Prompt::candidates(printouts).into_iter().flat_map(both);
        lenses.filter(|lens| has_colours || !lens.sees_colours).collect()
    }
}

pub(super) struct Screen {
    /// The width and height of the grid that is somewhere on it.
    pub(super) size: (usize, usize),
    pub(super) lines: Vec<Vec<Glyph>>,
}

impl Screen {
    pub(super) fn new(printout: &Printout, lens: Lens) -> Option<Screen> {
        let text = printout.after(lens.prompt)?;
        let start = printout.text.len() - text.len();
        let mut lines = Vec::new();
        let mut line = Vec::new();
        for (at, character) in text.char_indices() {
            let style = if lens.sees_colours { printout.style_at(start + at) } else { Style::new() };
            let (glyph, columns) = match character {
                '\n' => {
                    lines.push(std::mem::take(&mut line));
                    continue;
                }
                '\t' => (Glyph::BLANK, TAB_STOP - line.len() % TAB_STOP),
                _ if character.is_control() => continue,
                _ => (Glyph::new(character, style), display_width(character.encode_utf8(&mut [0; 4]))),
            };
            line.resize(MAX_COLUMNS.min(line.len() + columns), glyph);
        }
        lines.extend((!line.is_empty()).then_some(line));
        Some(Screen { size: (printout.size.0 as usize, printout.size.1 as usize), lines })
    }

    /// All is blank past the end of a line, and below the last.
    pub(super) fn at(&self, line: usize, column: usize) -> Glyph {
        self.lines.get(line).and_then(|line| line.get(column)).copied().unwrap_or(Glyph::BLANK)
    }
}
