//! Paints cells straight into a buffer of pixels.
//!
//! A large cell is a copy of a sprite, made once a frame for each ink. A small one is a plain square.

use life_workbench::{Ink, Raster};

use crate::theme::Theme;

/// In pixels. Smaller cells have no lines and no shape.
const SHAPED_CELL: usize = 6;
/// Between smaller cells, lines are so close that they would outshine the cells.
const LOOSE_CELL: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lines {
    None,
    Thin,
    /// For the back of a classroom.
    Bold,
}

/// The rows of a buffer, from the left edge of the part to paint.
pub(crate) fn paint<'a>(
    raster: &Raster,
    rows: impl Iterator<Item = &'a mut [u32]>,
    theme: Theme,
    lines: Lines,
) {
    let cell = raster.cell.max(1);
    let [hidden_columns, hidden_rows] = raster.hidden;
    let colours = Ink::ALL.map(|ink| theme.ink(ink));
    let sprites = (cell >= SHAPED_CELL).then(|| Sprites::new(cell, theme, lines));
    let mut line = vec![0; raster.columns * cell];
    for (y, target) in (hidden_rows..).zip(rows) {
        let (row, row_in_cell) = (y / cell, y % cell);
        let Some(inks) = raster.inks.get(row * raster.columns..(row + 1) * raster.columns) else { return };
        match &sprites {
            Some(sprites) => {
                sprites.lay(inks, raster.units[0], raster.units[1] + row, row_in_cell, &mut line)
            }
            None if row_in_cell == 0 || y == hidden_rows => spread(inks, &colours, cell, &mut line),
            None => {}
        }
        let shown = line.get(hidden_columns..).unwrap_or_default();
        let width = target.len().min(shown.len());
        target[..width].copy_from_slice(&shown[..width]);
    }
}

fn spread(inks: &[Ink], colours: &[u32; Ink::ALL.len()], cell: usize, line: &mut [u32]) {
    if cell == 1 {
        line.iter_mut().zip(inks).for_each(|(pixel, &ink)| *pixel = colours[ink as usize]);
    } else {
        line.chunks_exact_mut(cell).zip(inks).for_each(|(pixels, &ink)| pixels.fill(colours[ink as usize]));
    }
}

/// For each ink, a cell with its lines at the right and at the bottom.
struct Sprites {
    cell: usize,
    /// The side without the lines.
    inner: usize,
    /// By ink, then by row.
    pixels: Vec<u32>,
    tenth_line: u32,
}

impl Sprites {
    fn new(cell: usize, theme: Theme, lines: Lines) -> Sprites {
        let palette = theme.palette();
        let dimmed = |line: u32| mix(line, theme.ink(Ink::Dead), 0.35);
        let (thickness, line, tenth_line) = match lines {
            Lines::None => (0, 0, 0),
            Lines::Thin if cell < LOOSE_CELL => (1, dimmed(palette.line), dimmed(palette.tenth_line)),
            Lines::Thin => (1 + cell / 28, palette.line, palette.tenth_line),
            Lines::Bold => {
                (1 + cell / 16, palette.tenth_line, mix(palette.tenth_line, theme.ink(Ink::Alive), 0.25))
            }
        };
        let inner = cell - thickness;
        let mut pixels = Vec::with_capacity(Ink::ALL.len() * cell * cell);
        for ink in Ink::ALL {
            let ground = theme.ink(if ink == Ink::Future { Ink::Trail } else { Ink::Dead });
            let shape = Shape::of(ink, lines);
            for (x, y) in (0..cell).flat_map(|y| (0..cell).map(move |x| (x, y))) {
                pixels.push(match ink {
                    Ink::Outside => theme.ink(ink),
                    _ if x >= inner || y >= inner => line,
                    _ => mix(ground, theme.ink(ink), shape.coverage(x, y, inner)),
                });
            }
        }
        Sprites { cell, inner, pixels, tenth_line }
    }

    /// One line of pixels of the row numbered `row`, whose first cell is in the column `first_column`.
    fn lay(&self, inks: &[Ink], first_column: usize, row: usize, row_in_cell: usize, line: &mut [u32]) {
        let is_tenth_line = row % 10 == 9 && row_in_cell >= self.inner;
        for ((pixels, &ink), column) in line.chunks_exact_mut(self.cell).zip(inks).zip(first_column..) {
            pixels.copy_from_slice(
                &self.pixels[(ink as usize * self.cell + row_in_cell) * self.cell..][..self.cell],
            );
            match ink {
                Ink::Outside => {}
                _ if is_tenth_line => pixels.fill(self.tenth_line),
                _ if column % 10 == 9 => pixels[self.inner..].fill(self.tenth_line),
                _ => {}
            }
        }
    }
}

/// A rounded square in the middle of a cell. Both measures are fractions of the cell's side.
struct Shape {
    side: f32,
    radius: f32,
}

impl Shape {
    /// What is not alive yet is smaller, so that no colour is needed to tell.
    fn of(ink: Ink, lines: Lines) -> Shape {
        match ink {
            Ink::Birth => Shape { side: 0.56, radius: 0.12 },
            Ink::Future => Shape { side: 0.7, radius: 0.35 },
            _ if ink == Ink::Trail || lines == Lines::None => Shape { side: 1.0, radius: 0.0 },
            _ => Shape { side: 1.0, radius: 0.14 },
        }
    }

    /// How much of a pixel it covers.
    fn coverage(&self, x: usize, y: usize, cell: usize) -> f32 {
        let cell = cell as f32;
        let radius = self.radius * cell;
        let past_the_straight =
            |at: usize| (at as f32 + 0.5 - cell / 2.0).abs() - (self.side * cell / 2.0 - radius);
        let (across, down) = (past_the_straight(x), past_the_straight(y));
        let outside = across.max(0.0).hypot(down.max(0.0)) + across.max(down).min(0.0) - radius;
        (0.5 - outside).clamp(0.0, 1.0)
    }
}

fn mix(under: u32, over: u32, share: f32) -> u32 {
    let channel = |shift: u32| {
        let [under, over] = [under, over].map(|rgb| f32::from((rgb >> shift) as u8));
        ((under + (over - under) * share).round() as u32) << shift
    };
    channel(16) | channel(8) | channel(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_lines_each_pixel_has_the_ink_that_the_raster_gives_it() {
        let plain = [Ink::Dead, Ink::Alive, Ink::Outside, Ink::Death, Ink::Preview];
        for cell in 1..12 {
            let inks = (0..9 * 7).map(|i| plain[i * i % 11 % 5]).collect();
            let raster = Raster { inks, columns: 9, cell, hidden: [cell / 2, cell - 1], units: [7, 8] };
            let (width, height) = (8 * cell, 6 * cell);
            let mut pixels = vec![1; width * height];
            paint(&raster, pixels.chunks_mut(width), Theme::Dark, Lines::None);
            let naive: Vec<u32> =
                (0..width * height).map(|i| raster.at(i % width, i / width).colour()).collect();
            assert_eq!(pixels, naive, "cells of {cell} pixels");
        }
    }
}
