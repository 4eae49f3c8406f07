//! From cells to pixels and back.
//!
//! Between the two are samples. A sample is a square of 2^`shrink` cells a side, drawn as a square
//! of `cell` pixels a side. Zoomed in, a sample is one cell; zoomed out, it is one pixel.

use life_core::{BigInt, BigUint, Rect, View};
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::input::Pixel;

pub(crate) type Cell = (BigInt, BigInt);

const CELL_SIZES: [u32; 14] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];
const LARGEST_CELL: u32 = CELL_SIZES[CELL_SIZES.len() - 1];
const MAX_SHRINK: u16 = 30_000;

/// A rectangle of the canvas. It may reach past the edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The top-left pixel.
    pub start: Pixel,
    /// Just past the bottom-right pixel.
    pub end: Pixel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoom {
    /// By one notch.
    In,
    Out,
    /// So many pixels to a cell.
    To(f64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// The canvas's top-left corner, in pixels from the corner of cell 0,0.
    corner: [BigInt; 2],
    pub(crate) size: [u16; 2],
    pub(super) cell: u32,
    pub(crate) shrink: u16,
}

/// What is where.
impl Viewport {
    pub(super) fn new(size: [u16; 2]) -> Viewport {
        Viewport { corner: Default::default(), size, cell: 1, shrink: 0 }
    }

    /// Whether each cell has a pixel of its own, so that it can be drawn.
    pub(crate) fn tells_cells_apart(&self) -> bool {
        self.shrink == 0
    }

    /// In pixels.
    pub(crate) fn cell_size(&self) -> u32 {
        self.cell
    }

    pub(crate) fn can_zoom_in(&self) -> bool {
        self.cell < LARGEST_CELL
    }

    /// The pixels to a cell, or 0 if that is too few for a float.
    pub(crate) fn magnification(&self) -> f64 {
        f64::from(self.cell) * (-f64::from(self.shrink)).exp2()
    }

    pub(super) fn middle(&self) -> Pixel {
        ((self.size[0] / 2).into(), (self.size[1] / 2).into())
    }

    fn sample_at(&self, axis: usize, pixel: i32) -> BigInt {
        (&self.corner[axis] + pixel).div_floor(&self.cell.into())
    }

    pub(super) fn cell_at(&self, (x, y): Pixel) -> Cell {
        (self.sample_at(0, x) << self.shrink, self.sample_at(1, y) << self.shrink)
    }

    /// A cell's top-left pixel, or one far off the canvas on the same side.
    fn pixel_of(&self, (x, y): &Cell) -> Pixel {
        let along = |axis: usize, at: &BigInt| near(&((at >> self.shrink) * self.cell - &self.corner[axis]));
        (along(0, x), along(1, y))
    }

    pub(super) fn middle_of(&self, cell: &Cell) -> Pixel {
        let (x, y) = self.pixel_of(cell);
        let half = self.cell as i32 / 2;
        (x + half, y + half)
    }

    /// Whether any pixel of a cell is on the canvas.
    pub(super) fn shows(&self, cell: &Cell) -> bool {
        let (x, y) = self.pixel_of(cell);
        let [across, down] = self.size.map(|pixels| 1 - self.cell as i32..i32::from(pixels));
        across.contains(&x) && down.contains(&y)
    }

    pub(crate) fn outline(&self, area: &Rect) -> Outline {
        let start = self.pixel_of(&(area.x.clone(), area.y.clone()));
        let (x, y) = self.pixel_of(&(area.right() - 1, area.bottom() - 1));
        Outline { start, end: (x + self.cell as i32, y + self.cell as i32) }
    }

    pub(crate) fn touches(&self, Outline { start, end }: &Outline) -> bool {
        end.0 > 0 && end.1 > 0 && start.0 < self.size[0].into() && start.1 < self.size[1].into()
    }

    /// The cells on the canvas.
    pub(crate) fn area(&self) -> Rect {
        let [right, bottom] = self.size.map(|pixels| i32::from(pixels) + self.cell as i32 - 1);
        let past = self.cell_at((right, bottom));
        Rect::spanning(self.cell_at((0, 0)), (past.0 - 1, past.1 - 1))
    }

    /// The top-left sample.
    pub(super) fn first_sample(&self) -> [BigInt; 2] {
        [0, 1].map(|axis| self.sample_at(axis, 0))
    }

    /// How many pixels of the top-left sample are off the canvas.
    pub(super) fn hidden_pixels(&self) -> [u32; 2] {
        self.corner.each_ref().map(|at| at.mod_floor(&self.cell.into()).to_u32().unwrap_or(0))
    }

    /// The samples across and down that the canvas touches.
    pub(super) fn samples(&self) -> [u16; 2] {
        let hidden = self.hidden_pixels();
        [0, 1].map(|axis| {
            let pixels = u32::from(self.size[axis]) + hidden[axis];
            u16::try_from(pixels.div_ceil(self.cell)).unwrap_or(u16::MAX)
        })
    }

    pub(super) fn view(&self) -> View {
        let [x, y] = self.first_sample();
        let [columns, rows] = self.samples();
        View::new(x, y, columns, rows, self.shrink)
    }
}

/// Moving.
impl Viewport {
    /// Keeps the middle where it is.
    pub(super) fn resize(&mut self, size: [u16; 2]) {
        let growth = [0, 1].map(|axis| i32::from(size[axis] / 2) - i32::from(self.size[axis] / 2));
        self.pan((-growth[0], -growth[1]));
        self.size = size;
    }

    pub(super) fn pan(&mut self, (dx, dy): Pixel) {
        self.corner[0] += dx;
        self.corner[1] += dy;
    }

    /// Pans just enough to show a cell.
    pub(super) fn reveal(&mut self, cell: &Cell) {
        let (x, y) = self.pixel_of(cell);
        let [last_x, last_y] = self.size.map(|pixels| (i32::from(pixels) - self.cell as i32).max(0));
        self.pan((x - x.clamp(0, last_x), y - y.clamp(0, last_y)));
    }

    /// Zooms, keeping the cell under `pivot` there.
    pub(super) fn zoom(&mut self, zoom: Zoom, pivot: Pixel) {
        let (cell, shrink) = match zoom {
            Zoom::In if self.shrink > 0 => (1, self.shrink - 1),
            Zoom::In => (CELL_SIZES.into_iter().find(|&size| size > self.cell).unwrap_or(self.cell), 0),
            Zoom::Out if self.cell == 1 => (1, (self.shrink + 1).min(MAX_SHRINK)),
            Zoom::Out => (CELL_SIZES.into_iter().rfind(|&size| size < self.cell).unwrap_or(1), 0),
            Zoom::To(pixels) if pixels >= 1.0 => {
                ((pixels.round() as u32).min(LARGEST_CELL.max(self.cell)), 0)
            }
            Zoom::To(pixels) if pixels > 0.0 => (1, -pixels.log2().round() as u16),
            Zoom::To(_) => (self.cell, self.shrink),
        };
        // Distances in pixels grow by this ratio.
        let numerator = BigInt::from(cell) << self.shrink;
        let denominator = BigInt::from(self.cell) << shrink;
        for (corner, pivot) in self.corner.iter_mut().zip([pivot.0, pivot.1]) {
            // It is the pivot's centre that stays, so the count is in half pixels.
            let half_pixels: BigInt = (&*corner + pivot) * 2 + 1;
            *corner = (half_pixels * &numerator).div_floor(&(&denominator * 2)) - pivot;
        }
        self.cell = cell;
        self.shrink = shrink;
    }

    /// Shows all of `area` in `percent` of the canvas, with cells of at most `largest` pixels.
    pub(super) fn fit(&mut self, area: &Rect, percent: u32, largest: u32) {
        let [width, height] = self.size.map(|pixels| (u32::from(pixels) * percent / 100).max(1));
        let across = Span { start: &area.x, length: &area.width };
        let down = Span { start: &area.y, length: &area.height };
        self.cell = across.cell_for(width).min(down.cell_for(height)).clamp(1, largest);
        self.shrink = across.shrink_for(width).max(down.shrink_for(height));
        self.centre(area);
    }

    pub(super) fn centre(&mut self, area: &Rect) {
        self.centre_on(0, &Span { start: &area.x, length: &area.width });
        self.centre_on(1, &Span { start: &area.y, length: &area.height });
    }

    fn centre_on(&mut self, axis: usize, span: &Span<'_>) {
        let first = span.start >> self.shrink;
        let last = (span.start + BigInt::from(span.length.clone()) - 1) >> self.shrink;
        self.corner[axis] = ((first + last + 1) * self.cell - self.size[axis] + 1) >> 1;
    }
}

/// Some cells along one axis.
struct Span<'a> {
    start: &'a BigInt,
    length: &'a BigUint,
}

impl Span<'_> {
    /// The pixels that each cell can have; 0 if there are more cells than pixels.
    fn cell_for(&self, pixels: u32) -> u32 {
        (BigUint::from(pixels) / self.length.max(&1u32.into())).to_u32().unwrap_or(0)
    }

    fn shrink_for(&self, pixels: u32) -> u16 {
        if self.cell_for(pixels) > 0 {
            return 0;
        }
        // Cells that may not start on a sample's edge touch one sample more.
        let samples = if *self.start == BigInt::ZERO { pixels } else { (pixels - 1).max(1) };
        ((self.length - 1u32) / samples).bits().min(MAX_SHRINK.into()) as u16
    }
}

/// A distance, limited to what is far beyond any screen.
pub(crate) fn near(distance: &BigInt) -> i32 {
    const FAR: i32 = 1 << 24;
    distance.to_i32().unwrap_or(if *distance < BigInt::ZERO { -FAR } else { FAR }).clamp(-FAR, FAR)
}
