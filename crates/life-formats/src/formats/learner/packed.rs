//! Frames with several cells to a character: half blocks and braille, as `life` draws them.
//!
//! ```text
//!  ▀▄      ⠬⠆
//! ▀▀▀
//! ```

use life_core::{PatternBuilder, Rect, text};

use super::block::{block, keep_prose};
use super::marks::sample;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::lines::is_ruling;

const BRAILLE_BLANK: u32 = 0x2800;

#[derive(Clone, Copy)]
pub(super) enum Packing {
    Blocks,
    Braille,
}

impl Packing {
    /// The column and row of each bit of a character.
    fn places(self) -> &'static [(i64, i64)] {
        match self {
            Packing::Blocks => &[(0, 0), (0, 1)],
            Packing::Braille => &[(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)],
        }
    }

    fn size(self) -> (i64, i64) {
        match self {
            Packing::Blocks => (1, 2),
            Packing::Braille => (2, 4),
        }
    }

    fn bits(self, c: char) -> Option<u8> {
        match self {
            _ if c == ' ' => Some(0),
            Packing::Blocks => {
                [' ', '▀', '▄', '█'].iter().position(|&block| block == c).map(|bits| bits as u8)
            }
            Packing::Braille => u32::from(c).checked_sub(BRAILLE_BLANK)?.try_into().ok(),
        }
    }

    fn fits(self, line: &str) -> bool {
        !line.is_empty() && line.chars().all(|c| self.bits(c).is_some())
    }
}

/// Full blocks alone may be a cell each. Only the `population` in a frame's heading says that they are two.
pub(super) fn packing(lines: &[&str], population: Option<u64>) -> Option<Packing> {
    let rows = |packing: Packing| sample(lines).filter(move |line| packing.fits(line));
    if rows(Packing::Braille).next().is_some() {
        return Some(Packing::Braille);
    }
    let is_heading_of_blocks = |population: u64| {
        let full_blocks: usize = lines.iter().map(|line| line.matches('█').count()).sum();
        population == 2 * full_blocks as u64 && sample(lines).all(|line| Packing::Blocks.fits(line))
    };
    let has_halves = rows(Packing::Blocks).any(|line| line.contains(['▀', '▄']));
    (has_halves || population.is_some_and(is_heading_of_blocks)).then_some(Packing::Blocks)
}

pub(super) fn read<'a>(lines: &[&'a str], packing: Packing, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let span = block(lines, |line| packing.fits(line));
    keep_prose(lines, &span, reading);
    let rows: Vec<&str> = lines[span].iter().copied().filter(|line| !is_ruling(line)).collect();
    let (across, down) = packing.size();
    let mut cells = PatternBuilder::new();
    for (row, line) in (0..).zip(&rows) {
        for (column, (at, c)) in (0..).zip(line.char_indices()) {
            let expected = || {
                text!(
                    "half blocks or braille, as in the other rows",
                    "des demi-blocs ou du braille, comme dans les autres lignes"
                )
            };
            let bits = packing.bits(c).ok_or_else(|| Fault::stray(&line[at..], expected()))?;
            for (_, (x, y)) in packing.places().iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1) {
                cells.add_run(column * across + x, row * down + y, 1);
            }
        }
    }
    let columns = rows.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    reading.document.pattern = cells.build();
    reading.document.frame =
        Some(Rect::new(0, 0, columns as u64 * across as u64, rows.len() as u64 * down as u64));
    Ok(())
}
