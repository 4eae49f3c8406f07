//! Paints cells straight into a buffer of pixels.
//!
//! A large cell is a copy of a sprite, made once a frame for each ink and state. A small one is a plain square.

use life_core::State;
use life_workbench::{Ink, Raster, Tints};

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

/// A paint is an ink or, after those, a state.
const FIRST_STATE: usize = Ink::ALL.len();
const PAINTS: usize = FIRST_STATE + 256;

/// The rows of a buffer, from the left edge of the part to paint.
pub(crate) fn paint<'a>(
    raster: &Raster,
    rows: impl Iterator<Item = &'a mut [u32]>,
    theme: Theme,
    lines: Lines,
) {
    let cell = raster.cell.max(1);
    let [hidden_columns, hidden_rows] = raster.hidden;
    let brush = Brush::new(raster, theme, lines);
    let mut line = vec![0; raster.columns * cell];
    for (y, target) in (hidden_rows..).zip(rows) {
        let (row, row_in_cell) = (y / cell, y % cell);
        let samples = row * raster.columns..(row + 1) * raster.columns;
        let Some(inks) = raster.inks.get(samples.clone()) else { return };
        let place = Place { first_column: raster.units[0], row: raster.units[1] + row, row_in_cell };
        let is_like_the_last = brush.sprites.is_none() && row_in_cell > 0 && y > hidden_rows;
        match raster.states.get(samples) {
            _ if is_like_the_last => {}
            Some(states) => brush.lay(paints(inks, states), place, &mut line),
            None => brush.lay(inks.iter().map(|&ink| ink as usize), place, &mut line),
        }
        let shown = line.get(hidden_columns..).unwrap_or_default();
        let width = target.len().min(shown.len());
        target[..width].copy_from_slice(&shown[..width]);
    }
}

fn paints(inks: &[Ink], states: &[State]) -> impl Iterator<Item = usize> {
    // Arithmetic, since a branch on a soup's cells is always mispredicted.
    let paint = |ink: Ink, state: usize| {
        let shows_state = usize::from(ink.shows_state());
        shows_state * (FIRST_STATE + state) + (1 - shows_state) * ink as usize
    };
    inks.iter().zip(states).map(move |(&ink, &state)| paint(ink, state.into()))
}

/// Where a line of pixels is among the cells.
#[derive(Clone, Copy)]
struct Place {
    first_column: usize,
    row: usize,
    row_in_cell: usize,
}

struct Brush {
    cell: usize,
    /// By paint.
    colours: [u32; PAINTS],
    sprites: Option<Sprites>,
}

impl Brush {
    fn new(raster: &Raster, theme: Theme, lines: Lines) -> Brush {
        let tints = Tints::new(&raster.colours, theme.ink(Ink::Dead));
        let colours = std::array::from_fn(|paint| match Ink::ALL.get(paint) {
            Some(&ink) => theme.ink(ink),
            None => tints.of((paint - FIRST_STATE) as State),
        });
        let cell = raster.cell.max(1);
        let sprites = (cell >= SHAPED_CELL).then(|| Sprites::new(raster, &colours, theme, lines));
        Brush { cell, colours, sprites }
    }

    fn lay(&self, paints: impl Iterator<Item = usize>, place: Place, line: &mut [u32]) {
        match (&self.sprites, self.cell) {
            (Some(sprites), _) => sprites.lay(paints, place, line),
            (None, 1) => line.iter_mut().zip(paints).for_each(|(pixel, paint)| *pixel = self.colours[paint]),
            // With a constant size, a cell is two plain stores.
            (None, 2) => self.spread(paints, 2, line),
            (None, cell) => self.spread(paints, cell, line),
        }
    }

    #[inline(always)]
    fn spread(&self, paints: impl Iterator<Item = usize>, cell: usize, line: &mut [u32]) {
        line.chunks_exact_mut(cell).zip(paints).for_each(|(pixels, paint)| pixels.fill(self.colours[paint]));
    }
}

/// For each ink, and each state in view, a cell with its lines at the right and at the bottom.
struct Sprites {
    cell: usize,
    /// The side without the lines.
    inner: usize,
    /// By paint, where its rows begin in `pixels`.
    starts: [usize; PAINTS],
    pixels: Vec<u32>,
    tenth_line: u32,
}

impl Sprites {
    fn new(raster: &Raster, colours: &[u32; PAINTS], theme: Theme, lines: Lines) -> Sprites {
        let cell = raster.cell;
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
        // How much of each pixel a shape covers. The lines have `None`.
        let stencil = |shape: Shape| -> Vec<Option<f32>> {
            let pixels = (0..cell).flat_map(|y| (0..cell).map(move |x| (x, y)));
            pixels.map(|(x, y)| (x < inner && y < inner).then(|| shape.coverage(x, y, inner))).collect()
        };
        let mut sprites = Sprites { cell, inner, starts: [0; PAINTS], pixels: Vec::new(), tenth_line };
        let mut add = |paint: usize, stencil: &[Option<f32>], ground: Ink, line: u32| {
            sprites.starts[paint] = sprites.pixels.len();
            let covered = |share: f32| match share {
                1.0 => colours[paint],
                _ => mix(theme.ink(ground), colours[paint], share),
            };
            sprites.pixels.extend(stencil.iter().map(|share| share.map_or(line, covered)));
        };

        for ink in Ink::ALL.into_iter().filter(|ink| !ink.shows_state()) {
            let (ground, line) = match ink {
                Ink::Outside => (ink, theme.ink(ink)),
                Ink::Future => (Ink::Trail, line),
                _ => (Ink::Dead, line),
            };
            add(ink as usize, &stencil(Shape::of(ink, lines)), ground, line);
        }
        let mut is_in_view = [false; 256];
        raster.states.iter().for_each(|&state| is_in_view[usize::from(state)] = true);
        let square = stencil(Shape::of(Ink::Living, lines));
        for state in (0..256).filter(|&state| is_in_view[state]) {
            add(FIRST_STATE + state, &square, Ink::Dead, line);
        }
        sprites
    }

    fn lay(&self, paints: impl Iterator<Item = usize>, place: Place, line: &mut [u32]) {
        let Place { first_column, row, row_in_cell } = place;
        let is_tenth_line = row % 10 == 9 && row_in_cell >= self.inner;
        for ((pixels, paint), column) in line.chunks_exact_mut(self.cell).zip(paints).zip(first_column..) {
            pixels.copy_from_slice(&self.pixels[self.starts[paint] + row_in_cell * self.cell..][..self.cell]);
            match paint {
                _ if paint == Ink::Outside as usize => {}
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
    fn with_no_lines_each_pixel_has_the_ink_or_the_state_that_the_raster_gives_it() {
        let plain = [Ink::Dead, Ink::Alive, Ink::Outside, Ink::Death, Ink::Preview, Ink::Living, Ink::Marked];
        let colours: Vec<[u8; 3]> = (0..=255).map(|state| [state, 0, state / 2]).collect();
        let tints = Tints::new(&colours, 0);
        for (cell, has_states) in (1..12).flat_map(|cell| [(cell, false), (cell, true)]) {
            let kinds = if has_states { 7 } else { 5 };
            let inks = (0..9 * 7).map(|i| plain[i * i % 61 % kinds]).collect();
            let states = (0..9 * 7).filter(|_| has_states).map(|i| 255 - 4 * i).collect();
            let hidden = [cell / 2, cell - 1];
            let raster =
                Raster { inks, states, colours: colours.clone(), columns: 9, cell, hidden, units: [7, 8] };
            let (width, height) = (8 * cell, 6 * cell);
            let mut pixels = vec![1; width * height];
            paint(&raster, pixels.chunks_mut(width), Theme::Dark, Lines::None);
            let colour =
                |x, y| raster.state_at(x, y).map_or(raster.at(x, y).colour(), |state| tints.of(state));
            let naive: Vec<u32> = (0..width * height).map(|i| colour(i % width, i / width)).collect();
            assert_eq!(pixels, naive, "cells of {cell} pixels");
        }
    }
}
