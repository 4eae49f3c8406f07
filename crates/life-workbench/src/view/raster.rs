//! What each cell on the canvas looks like. Every front end draws from this.

use std::ops::Range;

use life_core::{BigInt, Pattern, Rect, Rule, State, StatePattern, Topology};
use num_integer::Integer;

use super::ink::Ink;
use super::overview::{self, Samples};
use super::viewport::{Viewport, near};
use crate::states;

/// The canvas as samples, each a square of pixels.
#[derive(Clone, Debug, Default)]
pub struct Raster {
    /// In reading order.
    pub inks: Vec<Ink>,
    /// The state of each, for the inks that [show it](Ink::shows_state). Empty in a two-state rule.
    pub states: Vec<State>,
    /// The rule's colours for those, from which to make [`Tints`](crate::Tints).
    pub colours: Vec<[u8; 3]>,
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
        self.index(x, y).and_then(|index| self.inks.get(index)).copied().unwrap_or(Ink::Outside)
    }

    /// The state at a pixel, if its ink shows one.
    pub fn state_at(&self, x: usize, y: usize) -> Option<State> {
        self.states.get(self.index(x, y)?).copied().filter(|_| self.at(x, y).shows_state())
    }

    fn index(&self, x: usize, y: usize) -> Option<usize> {
        let column = (x + self.hidden[0]) / self.cell.max(1);
        let row = (y + self.hidden[1]) / self.cell.max(1);
        (column < self.columns).then(|| row * self.columns + column)
    }

    /// A pattern alone, fitted to a small canvas.
    pub fn thumbnail(cells: &StatePattern, rule: &Rule, size: [u16; 2], largest_cell: u32) -> Raster {
        let mut viewport = Viewport::new(size);
        viewport.fit(&cells.bounds().unwrap_or(Rect::new(0, 0, 1, 1)), 100, largest_cell);
        if !states::has_many(rule) {
            return Raster::new(plain_inks(cells.occupied().sample(&viewport.view())), &viewport);
        }
        let Samples { inks, states } = samples_of(cells, rule, &viewport);
        let raster = Raster::new(inks, &viewport);
        Raster { states, colours: rule.colours(), ..raster }
    }

    fn new(inks: Vec<Ink>, viewport: &Viewport) -> Raster {
        let hidden = viewport.hidden_pixels().map(|pixels| pixels as usize);
        let units = viewport.first_sample().map(|at| near(&at.mod_floor(&10.into())) as usize);
        let columns = viewport.samples()[0].into();
        Raster { inks, columns, cell: viewport.cell as usize, hidden, units, ..Raster::default() }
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

    /// Draws what is being pasted over everything. Where there are many states, each keeps its colour.
    pub(crate) fn overlay(&mut self, cells: &StatePattern, rule: &Rule, viewport: &Viewport) {
        if !states::has_many(rule) {
            for (sample, is_alive) in self.inks.iter_mut().zip(cells.occupied().sample(&viewport.view())) {
                *sample = if is_alive { Ink::Preview } else { *sample };
            }
            return;
        }
        let Samples { inks, states } = samples_of(cells, rule, viewport);
        self.colours = rule.colours();
        self.states.resize(self.inks.len(), 0);
        for (index, state) in states.into_iter().enumerate() {
            if state != 0 {
                self.inks[index] = inks[index];
                self.states[index] = state;
            }
        }
    }

    /// Draws a pattern where nothing is yet.
    pub(crate) fn underlay(&mut self, pattern: &Pattern, ink: Ink, viewport: &Viewport) {
        for (sample, is_alive) in self.inks.iter_mut().zip(pattern.sample(&viewport.view())) {
            *sample = if is_alive && *sample == Ink::Dead { ink } else { *sample };
        }
    }
}

fn samples_of(cells: &StatePattern, rule: &Rule, viewport: &Viewport) -> Samples {
    let extent = cells.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
    overview::sample(|view| rule.sample(cells, view), &extent, rule, viewport)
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
