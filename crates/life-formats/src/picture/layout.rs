//! Chooses the scale of an image, and turns cells into pixels.

use life_core::{BigInt, Life, Pace, Rect, State, View, text};

use super::options::Picture;
use super::palette::Palette;
use crate::Error;

const MAX_SIDE: u32 = 16_384;
const MAX_PIXELS: u64 = 1 << 26;
/// With no cell size given, an image is about this many pixels across.
const USUAL_SIDE: u32 = 600;
/// With no cell size given, a wider pattern has several cells to a pixel.
const MAX_USUAL_SIDE: u32 = 1600;
const MAX_USUAL_CELL: u32 = 32;
/// Smaller cells have no grid lines unless they are asked for.
const MIN_LINED_CELL: u32 = 6;
/// An estimate of the work of drawing a pixel.
const PIXEL_WORK: f64 = 0.02;

/// Samples of 2^`shrink` cells, each drawn `cell` pixels wide.
pub(super) struct Layout {
    area: Rect,
    shrink: u16,
    columns: u16,
    rows: u16,
    cell: usize,
    has_lines: bool,
}

impl Layout {
    pub(super) fn new(picture: &Picture, area: Rect) -> Result<Layout, Error> {
        let longest = (&area.width).max(&area.height);
        let shrink = match picture.cell_size {
            Some(_) => 0,
            None => ((longest - 1u32) / MAX_USUAL_SIDE).bits(),
        };
        let columns = samples(&area.x, area.right(), shrink);
        let rows = samples(&area.y, area.bottom(), shrink);
        let cell = match picture.cell_size {
            Some(cell) => cell,
            None if shrink > 0 => 1,
            None => (USUAL_SIDE / columns.max(rows)).clamp(1, MAX_USUAL_CELL),
        };

        let width = u64::from(columns) * u64::from(cell);
        let height = u64::from(rows) * u64::from(cell);
        let impossible = || {
            Error::new(text!(
                "an image of {width}x{height} pixels is not possible: crop it, or choose another cell size, or none",
                "une image de {width}x{height} pixels est impossible : recadrez-la, ou choisissez une autre taille de cellule, ou aucune"
            ))
        };
        if cell == 0 || width.max(height) > MAX_SIDE.into() || width * height > MAX_PIXELS {
            return Err(impossible());
        }
        Ok(Layout {
            area,
            shrink: u16::try_from(shrink).map_err(|_| impossible())?,
            columns: columns as u16,
            rows: rows as u16,
            cell: cell as usize,
            has_lines: cell > 1 && picture.grid_lines.unwrap_or(cell >= MIN_LINED_CELL),
        })
    }

    pub(super) fn width(&self) -> usize {
        self.pixels(self.columns)
    }

    pub(super) fn height(&self) -> usize {
        self.pixels(self.rows)
    }

    /// A cell has its lines at its top and left, so one more closes the grid.
    fn pixels(&self, samples: u16) -> usize {
        usize::from(samples) * self.cell + usize::from(self.has_lines)
    }

    /// A place in the palette for each pixel, with the camera moved by `(dx, dy)` cells.
    pub(super) async fn draw(
        &self,
        life: &Life,
        (dx, dy): &(BigInt, BigInt),
        palette: &Palette,
        pace: &Pace,
    ) -> Vec<u8> {
        let left = (&self.area.x + dx) >> self.shrink;
        let top = (&self.area.y + dy) >> self.shrink;
        let samples = life.sample_states(&View::new(left, top, self.columns, self.rows, self.shrink));
        pace.spend(samples.len() as f64 * PIXEL_WORK).await;
        let mut pixels = Vec::with_capacity(self.width() * self.height());
        for y in 0..self.height() {
            self.draw_row(&samples, y, palette.line, &mut pixels);
            pace.spend(self.width() as f64 * PIXEL_WORK).await;
        }
        pixels
    }

    fn draw_row(&self, samples: &[State], y: usize, line: u8, pixels: &mut Vec<u8>) {
        let ink = |x: usize| {
            if self.has_lines && (x.is_multiple_of(self.cell) || y.is_multiple_of(self.cell)) {
                return line;
            }
            samples[y / self.cell * usize::from(self.columns) + x / self.cell]
        };
        pixels.extend((0..self.width()).map(ink));
    }
}

/// How many samples the cells from `start` up to `end` touch.
fn samples(start: &BigInt, end: BigInt, shrink: u64) -> u32 {
    let first = start >> shrink;
    let last = (end - 1) >> shrink;
    u32::try_from(last - first + 1).unwrap_or(u32::MAX)
}
