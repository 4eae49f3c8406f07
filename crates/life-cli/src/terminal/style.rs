//! The ways to show cells as characters.

use life_core::State;
use life_workbench::{Ink, Pixel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Ascii,
    Table,
    Blocks,
    Braille,
}

pub(super) fn is_lit(ink: Ink) -> bool {
    !matches!(ink, Ink::Dead | Ink::Outside | Ink::Trail | Ink::Future | Ink::Marked)
}

impl Style {
    pub(crate) const NAMED: [(&str, Style); 4] = [
        ("ascii", Style::Ascii),
        ("table", Style::Table),
        ("blocks", Style::Blocks),
        ("braille", Style::Braille),
    ];

    pub(super) fn next(self) -> Style {
        match self {
            Style::Ascii => Style::Blocks,
            Style::Blocks => Style::Braille,
            Style::Braille => Style::Table,
            Style::Table => Style::Ascii,
        }
    }

    /// The pixels across and down in one character.
    pub(super) fn density(self) -> (usize, usize) {
        match self {
            Style::Ascii | Style::Table => (1, 1),
            Style::Blocks => (1, 2),
            Style::Braille => (2, 4),
        }
    }

    /// The top-left pixel of a character. A table has a bar before each.
    pub(super) fn pixel(self, column: u16, row: u16) -> Pixel {
        let (across, down) = self.density();
        let column = if self == Style::Table { column / 2 } else { column };
        (i32::from(column) * across as i32, i32::from(row) * down as i32)
    }

    /// The character that holds a pixel.
    pub(super) fn character(self, (x, y): Pixel) -> (i32, i32) {
        let (across, down) = self.density();
        (
            if self == Style::Table { 2 * x + 1 } else { x.div_euclid(across as i32) },
            y.div_euclid(down as i32),
        )
    }

    /// The character for the pixels that `ink` gives, from the character's top-left.
    pub(super) fn glyph(self, ink: impl Fn(usize, usize) -> Ink) -> char {
        match (self, ink(0, 0)) {
            (Style::Blocks, top) => {
                [' ', '▀', '▄', '█'][usize::from(is_lit(top)) + 2 * usize::from(is_lit(ink(0, 1)))]
            }
            (Style::Braille, _) => {
                let dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
                let bits: u32 =
                    (0..).zip(dots).map(|(bit, (x, y))| u32::from(is_lit(ink(x, y))) << bit).sum();
                char::from_u32(0x2800 + bits).unwrap_or(' ')
            }
            (Style::Ascii, Ink::Dead | Ink::Marked) => '.',
            (_, Ink::Dead | Ink::Outside | Ink::Marked) => ' ',
            (_, Ink::Birth) => '+',
            (_, Ink::Death) => 'x',
            (_, Ink::Preview) => 'o',
            (Style::Ascii, _) => '#',
            (Style::Table, _) => 'X',
        }
    }

    /// For a style with a character to a cell, so that states can be told apart with no colour.
    pub(super) fn glyph_of_state(self, state: State) -> char {
        match state {
            1 => self.glyph(|_, _| Ink::Alive),
            // A pipe's `+` means a birth here.
            _ => char::from_digit(state.into(), 36).unwrap_or('%'),
        }
    }

    /// Rows of `width` cells as lines of text.
    pub(crate) fn draw(self, cells: &[bool], width: usize) -> String {
        let (across, down) = self.density();
        let ink = |x: usize, y: usize| {
            if x < width && cells.get(y * width + x) == Some(&true) { Ink::Alive } else { Ink::Dead }
        };
        let line = |top: usize| {
            (0..width)
                .step_by(across)
                .map(move |left| self.glyph(|x, y| ink(left + x, top + y)))
                .chain(['\n'])
        };
        (0..cells.len() / width).step_by(down).flat_map(line).collect()
    }
}
