//! Which part of the world is on screen, and how large.

use life_core::{BigInt, BigUint, Rect, View};
use num_integer::Integer;
use num_traits::ToPrimitive;

/// A place on the canvas, in pixels from its top-left corner.
pub type Pixel = (i32, i32);
pub(super) type Cell = (BigInt, BigInt);

const CELL_SIZES: [u32; 12] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
const MAX_SHRINK: u16 = 30_000;

/// Either a cell is `cell` pixels wide, or a pixel is 2^`shrink` cells wide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Viewport {
    /// The canvas's top-left corner, in pixels from the corner of cell 0,0.
    corner: [BigInt; 2],
    pub(super) size: [u16; 2],
    pub(super) cell: u32,
    pub(super) shrink: u16,
}

impl Viewport {
    pub(super) fn new(size: [u16; 2]) -> Viewport {
        Viewport { corner: Default::default(), size, cell: 1, shrink: 0 }
    }

    /// Keeps the middle where it is.
    pub(super) fn resize(&mut self, size: [u16; 2]) {
        let growth = [0, 1].map(|axis| i32::from(size[axis] / 2) - i32::from(self.size[axis] / 2));
        self.pan((-growth[0], -growth[1]));
        self.size = size;
    }

    pub(super) fn middle(&self) -> Pixel {
        ((self.size[0] / 2).into(), (self.size[1] / 2).into())
    }

    pub(super) fn pan(&mut self, (dx, dy): Pixel) {
        self.corner[0] += dx;
        self.corner[1] += dy;
    }

    fn sample_at(&self, axis: usize, pixel: i32) -> BigInt {
        (&self.corner[axis] + pixel).div_floor(&self.cell.into())
    }

    pub(super) fn cell_at(&self, (x, y): Pixel) -> Cell {
        (self.sample_at(0, x) << self.shrink, self.sample_at(1, y) << self.shrink)
    }

    /// A cell's top-left pixel, or one far off the canvas on the same side.
    pub(super) fn pixel_of(&self, (x, y): &Cell) -> Pixel {
        let along = |axis: usize, at: &BigInt| near(&((at >> self.shrink) * self.cell - &self.corner[axis]));
        (along(0, x), along(1, y))
    }

    /// The cells on the canvas.
    pub(super) fn area(&self) -> Rect {
        let past = self.cell_at((
            i32::from(self.size[0]) + self.cell as i32 - 1,
            i32::from(self.size[1]) + self.cell as i32 - 1,
        ));
        Rect::spanning(self.cell_at((0, 0)), (past.0 - 1, past.1 - 1))
    }

    /// The top-left sample, and how many of its pixels are off the canvas.
    pub(super) fn first_sample(&self) -> ([BigInt; 2], [u32; 2]) {
        let hidden = self.corner.each_ref().map(|at| at.mod_floor(&self.cell.into()).to_u32().unwrap_or(0));
        ([0, 1].map(|axis| self.sample_at(axis, 0)), hidden)
    }

    /// The samples across and down that the canvas touches.
    pub(super) fn samples(&self) -> [u16; 2] {
        let hidden = self.first_sample().1;
        [0, 1].map(|axis| {
            (u32::from(self.size[axis]) + hidden[axis]).div_ceil(self.cell).min(u16::MAX.into()) as u16
        })
    }

    pub(super) fn view(&self) -> View {
        let (([x, y], _), [columns, rows]) = (self.first_sample(), self.samples());
        View::new(x, y, columns, rows, self.shrink)
    }

    /// Zooms one notch, keeping the cell under `pixel` there.
    pub(super) fn zoom(&mut self, closer: bool, pixel: Pixel) {
        let (cell, shrink) = match closer {
            true if self.shrink > 0 => (1, self.shrink - 1),
            true => (CELL_SIZES.into_iter().find(|&size| size > self.cell).unwrap_or(self.cell), 0),
            false if self.cell == 1 => (1, (self.shrink + 1).min(MAX_SHRINK)),
            false => (CELL_SIZES.into_iter().rfind(|&size| size < self.cell).unwrap_or(1), 0),
        };
        for (corner, pixel) in self.corner.iter_mut().zip([pixel.0, pixel.1]) {
            let half_pixels: BigInt = (&*corner + pixel) * 2 + 1;
            *corner = ((half_pixels * cell) << self.shrink)
                .div_floor(&(BigInt::from(2 * self.cell) << shrink))
                - pixel;
        }
        (self.cell, self.shrink) = (cell, shrink);
    }

    /// Shows all of `area` in `percent` of the canvas, with cells of at most `largest` pixels.
    pub(super) fn fit(&mut self, area: &Rect, percent: u32, largest: u32) {
        let room = self.size.map(|pixels| (u32::from(pixels) * percent / 100).max(1));
        let spans = [(&area.x, &area.width), (&area.y, &area.height)];
        let fitting =
            |axis: usize| (BigUint::from(room[axis]) / spans[axis].1.max(&1u32.into())).to_u32().unwrap_or(0);
        // Shrunk, an area that does not start on a sample's edge touches one sample more.
        let shrink = |axis: usize| match fitting(axis) {
            0 => ((spans[axis].1 - 1u32) / (room[axis] - u32::from(*spans[axis].0 != BigInt::ZERO)).max(1))
                .bits(),
            _ => 0,
        };
        self.cell = fitting(0).min(fitting(1)).clamp(1, largest);
        self.shrink = shrink(0).max(shrink(1)).min(MAX_SHRINK.into()) as u16;
        for (axis, (start, length)) in spans.into_iter().enumerate() {
            let (first, last) =
                (start >> self.shrink, (start + BigInt::from(length.clone()) - 1) >> self.shrink);
            self.corner[axis] = ((first + last + 1) * self.cell - self.size[axis] + 1) >> 1;
        }
    }

    /// Pans just enough to show a cell.
    pub(super) fn reveal(&mut self, cell: &Cell) {
        let (x, y) = self.pixel_of(cell);
        let excess = |at: i32, axis: usize| at - at.min(i32::from(self.size[axis]) - self.cell as i32).max(0);
        self.pan((excess(x, 0), excess(y, 1)));
    }
}

/// A distance, limited to what is far beyond any screen.
pub(super) fn near(distance: &BigInt) -> i32 {
    const FAR: i32 = 1 << 24;
    distance.to_i32().unwrap_or(if *distance < BigInt::ZERO { -FAR } else { FAR }).clamp(-FAR, FAR)
}
