//! What each cell on the canvas looks like. Every front end draws from this.

use std::ops::Range;

use life_core::{BigInt, Pattern, Rect, Topology};
use num_integer::Integer;

use super::ink::Ink;
use super::viewport::{Viewport, near};

/// The canvas as samples, each a square of pixels.
#[derive(Clone, Debug, Default)]
pub struct Raster {
    /// In reading order.
    pub inks: Vec<Ink>,
    /// Samples in a row.
    pub columns: usize,
    /// A sample's side in pixels.
    pub cell: usize,
    /// The pixels of the first column and row that are off the canvas.
    pub hidden: [usize; 2],
    /// The last digits of the first column's number and of the first row's, for a line at each ten.
    pub units: [usize; 2],
}

impl Raster {
    /// The ink at a pixel.
    pub fn at(&self, x: usize, y: usize) -> Ink {
        let column = (x + self.hidden[0]) / self.cell.max(1);
        let row = (y + self.hidden[1]) / self.cell.max(1);
        match self.inks.get(row * self.columns + column) {
            Some(&ink) if column < self.columns => ink,
            _ => Ink::Outside,
        }
    }

    /// A pattern alone, fitted to a small canvas.
    pub fn thumbnail(pattern: &Pattern, size: [u16; 2], largest_cell: u32) -> Raster {
        let mut viewport = Viewport::new(size);
        viewport.fit(&pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1)), 100, largest_cell);
        Raster::new(plain_inks(pattern.sample(&viewport.view())), &viewport)
    }

    fn new(inks: Vec<Ink>, viewport: &Viewport) -> Raster {
        let hidden = viewport.hidden_pixels().map(|pixels| pixels as usize);
        let units = viewport.first_sample().map(|at| near(&at.mod_floor(&10.into())) as usize);
        Raster { inks, columns: viewport.samples()[0].into(), cell: viewport.cell as usize, hidden, units }
    }

    /// These inks, but for the samples that are past the grid's edges.
    pub(super) fn on_grid(inks: Vec<Ink>, topology: Topology, viewport: &Viewport) -> Raster {
        let mut raster = Raster::new(inks, viewport);
        let [left, top] = viewport.first_sample();
        let columns = samples_on_grid(topology.width(), &left, viewport.shrink);
        let rows = samples_on_grid(topology.height(), &top, viewport.shrink);
        for (y, row) in raster.inks.chunks_mut(raster.columns.max(1)).enumerate() {
            let kept = if rows.contains(&y) { columns.clone() } else { 0..0 };
            let width = row.len();
            row[..kept.start.min(width)].fill(Ink::Outside);
            row[kept.end.min(width)..].fill(Ink::Outside);
        }
        raster
    }

    /// Draws a pattern over everything.
    pub(crate) fn overlay(&mut self, pattern: &Pattern, ink: Ink, viewport: &Viewport) {
        for (sample, is_alive) in self.inks.iter_mut().zip(pattern.sample(&viewport.view())) {
            *sample = if is_alive { ink } else { *sample };
        }
    }

    /// Draws a pattern where nothing is yet.
    pub(crate) fn underlay(&mut self, pattern: &Pattern, ink: Ink, viewport: &Viewport) {
        for (sample, is_alive) in self.inks.iter_mut().zip(pattern.sample(&viewport.view())) {
            *sample = if is_alive && *sample == Ink::Dead { ink } else { *sample };
        }
    }
}

pub(super) fn plain_inks(alive: Vec<bool>) -> Vec<Ink> {
    alive.into_iter().map(|alive| if alive { Ink::Alive } else { Ink::Dead }).collect()
}

/// Along one axis, the samples that a grid of this side covers, counted from the canvas's `first`.
fn samples_on_grid(side: Option<u32>, first: &BigInt, shrink: u16) -> Range<usize> {
    let Some(side) = side else { return 0..usize::MAX };
    let on_canvas = |sample: BigInt| near(&(sample - first)).max(0) as usize;
    let last = BigInt::from(side - 1) >> shrink;
    on_canvas(BigInt::ZERO)..on_canvas(last + 1)
}
