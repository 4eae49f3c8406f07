//! One pass over a grid under a rule that has a [`Stepper`]: each block goes onto a sheet with its margins.

use std::ops::Range;

use rayon::prelude::*;

use super::grid::{Grid, low_mask, or_bits, read_bits};
use super::grids::Grids;
use super::plan::{Edge, PARALLEL_UPDATES, SHORT_PASS, longest_pass};
use crate::engine::machine::{Area, Sheet, Stepper};
use crate::{Topology, Watch};

/// In cells. The few columns of a sheet that are in use at once then fit the nearest cache, and the
/// whole of it the next.
const BLOCK_HEIGHT: usize = 512;
const BLOCK_WIDTH: usize = 2048;

pub(super) struct SheetPlan<'a> {
    stepper: &'a dyn Stepper,
    topology: Topology,
    west_east: Edge,
    north_south: Edge,
    /// Whether the grid's top-left cell is an odd one of a triangular grid.
    is_corner_odd: bool,
    /// Those of a block, in cells.
    width: usize,
    height: usize,
    /// The most generations that a pass may advance.
    pub(super) generations: usize,
    pub(super) parallel: bool,
}

impl<'a> SheetPlan<'a> {
    /// See [`Plan::new`](super::plan::Plan::new).
    pub(super) fn new(
        stepper: &'a dyn Stepper,
        grid: &Grid,
        topology: Topology,
        is_corner_odd: bool,
        wanted: u64,
        threads: impl Fn() -> usize,
    ) -> SheetPlan<'a> {
        let traits = stepper.traits();
        let west_east = Edge::of(topology, topology.width());
        let north_south = Edge::of(topology, topology.height());
        // Wide margins would cost more than the copies that they save. And across the edge of an odd
        // torus, a triangle is not the way up that its place in the margin says.
        let longest = if traits.range > 1 || traits.is_triangular {
            1
        } else {
            longest_pass(grid, west_east, SHORT_PASS)
        };
        let generations = wanted.clamp(1, longest as u64) as usize;
        let updates = (64 * grid.words.len() * generations) as f64 * traits.cost;
        let threads = if updates >= PARALLEL_UPDATES as f64 { threads() } else { 1 };
        let blocks = |side: usize, usual: usize| side.div_ceil(usual.max(4 * traits.range));
        let width = grid.width.div_ceil(blocks(grid.width, BLOCK_WIDTH)).next_multiple_of(64);
        let height = grid.height.div_ceil(blocks(grid.height, BLOCK_HEIGHT).next_multiple_of(threads));
        let parallel = threads > 1;
        SheetPlan {
            stepper,
            topology,
            west_east,
            north_south,
            is_corner_odd,
            width,
            height,
            generations,
            parallel,
        }
    }

    /// Writes `from`, `generations` later, to `to`. Once the watch is stopped, `to` is rubbish.
    pub(super) fn pass(&self, from: &Grids, to: &mut Grids, generations: usize, watch: &Watch) {
        let Grid { width, height, stride, .. } = *from.first();
        let mut planes: Vec<_> =
            to.0.iter_mut().map(|grid| grid.words.chunks_mut(self.height * stride)).collect();
        let next_band = || planes.iter_mut().map(Iterator::next).collect::<Option<Vec<&mut [u64]>>>();
        let bands: Vec<_> = std::iter::from_fn(next_band).collect();
        let advance_band = |(band, mut out): (usize, Vec<&mut [u64]>)| {
            let rows = band * self.height..((band + 1) * self.height).min(height);
            for left in (0..width).step_by(self.width).take_while(|_| !watch.is_stopped()) {
                let block = Area { columns: left..(left + self.width).min(width), rows: rows.clone() };
                self.advance_block(from, &block, generations, &mut out);
            }
        };
        if self.parallel {
            bands.into_par_iter().with_max_len(1).enumerate().for_each(advance_band);
        } else {
            bands.into_iter().enumerate().for_each(advance_band);
        }
    }

    /// `out` is the block's band of each plane, in whole rows.
    fn advance_block(&self, from: &Grids, block: &Area, generations: usize, out: &mut [&mut [u64]]) {
        let Grid { width, height, stride, .. } = *from.first();
        let margin = generations * self.stepper.traits().range;
        let with_margins =
            |span: &Range<usize>| span.start as i64 - margin as i64..(span.end + margin) as i64;
        let columns = with_margins(&block.columns);
        let rows = with_margins(&block.rows);
        let inside = |span: &Range<i64>, edge: Edge, side: usize| match edge {
            Edge::Dead => (-span.start).max(0) as usize..(side as i64 - span.start) as usize,
            _ => 0..usize::MAX,
        };
        let [sheet_width, sheet_height] = [&columns, &rows].map(|span| (span.end - span.start) as usize);
        Sheet::with(from.0.len(), sheet_width, sheet_height, |sheet| {
            sheet.is_corner_odd = self.is_corner_odd ^ ((columns.start + rows.start) % 2 != 0);
            sheet.inside = [self.west_east, self.north_south].contains(&Edge::Dead).then(|| Area {
                columns: inside(&columns, self.west_east, width),
                rows: inside(&rows, self.north_south, height),
            });
            let mut line = vec![0; sheet.columns()];
            for (plane, grid) in from.0.iter().enumerate() {
                for (row, y) in rows.clone().enumerate() {
                    self.read_row(grid, columns.clone(), y, &mut line);
                    sheet.row_mut(plane, row).zip(&line).for_each(|(word, &cells)| *word = cells);
                }
            }
            self.stepper.advance(sheet, generations);
            let words = block.columns.start / 64..block.columns.end.div_ceil(64);
            for (plane, out) in out.iter_mut().enumerate() {
                for (row, out) in (margin..).zip(out.chunks_exact_mut(stride)) {
                    line.iter_mut().zip(sheet.row(plane, row)).for_each(|(cells, word)| *cells = word);
                    copy_bits(&line, margin, &mut out[words.clone()]);
                    out[words.end - 1] &= low_mask((block.columns.end - 1) % 64 + 1);
                }
            }
        });
    }

    /// Some cells of a row, wherever they are.
    fn read_row(&self, grid: &Grid, columns: Range<i64>, y: i64, line: &mut [u64]) {
        let width = grid.width as i64;
        let height = grid.height as i64;
        line.fill(0);
        let row = match self.north_south {
            _ if (0..height).contains(&y) => Some(grid.row(y as usize)),
            Edge::Wraps => Some(grid.row(y.rem_euclid(height) as usize)),
            Edge::Dead => return,
            Edge::Twisted => None,
        };
        let mut x = columns.start;
        while x < columns.end {
            let at = (x - columns.start) as usize;
            let source = if self.west_east == Edge::Wraps { x.rem_euclid(width) } else { x };
            x += match row {
                Some(row) if (0..width).contains(&source) => {
                    let count = (width - source).min(columns.end - x);
                    or_span(row, source as usize..(source + count) as usize, line, at);
                    count
                }
                _ if self.west_east == Edge::Dead => {
                    if x < 0 {
                        -x
                    } else {
                        columns.end - x
                    }
                }
                _ => {
                    let is_set = self.topology.resolve(x, y).is_some_and(|(x, y)| grid.get(x, y));
                    or_bits(line, at, is_set.into());
                    1
                }
            };
        }
    }
}

/// Fills `to` with the cells of `from`, starting at `x`.
fn copy_bits(from: &[u64], x: usize, to: &mut [u64]) {
    let from = &from[x / 64..];
    let shift = x % 64;
    let paired = to.len().min(from.len() - 1);
    for ((to, low), high) in to.iter_mut().zip(from).zip(&from[1..]) {
        *to = low >> shift | high << 1 << (63 - shift);
    }
    if let Some(last) = to.get_mut(paired) {
        *last = from[paired] >> shift;
    }
}

/// Copies some cells of a row to a line that is empty from `at` on.
fn or_span(row: &[u64], mut cells: Range<usize>, line: &mut [u64], mut at: usize) {
    while !cells.is_empty() {
        let count = if at.is_multiple_of(64) && cells.len() >= 64 {
            copy_bits(row, cells.start, &mut line[at / 64..][..cells.len() / 64]);
            cells.len() / 64 * 64
        } else {
            let count = cells.len().min(64 - at % 64);
            line[at / 64] |= read_bits(row, cells.start, count) << (at % 64);
            count
        };
        cells.start += count;
        at += count;
    }
}
