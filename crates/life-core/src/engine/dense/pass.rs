//! One pass over a grid: each block is copied out with a margin, advanced several generations
//! while it is in cache, and copied to the other grid. The margin is as wide as the number of
//! generations, so blocks need nothing from each other.
//!
//! In the copy, a row is a ring of `columns` vectors, and lane `l` of vector `c` holds word
//! `l * columns + c`. The words to a vector's west and east are then whole, aligned vectors, and
//! the kernel walks down three contiguous columns. The east margin follows the block's cells on
//! the ring, and the west margin ends it. A torus that fills the ring exactly needs neither.

use std::cell::RefCell;
use std::ops::Range;

use rayon::prelude::*;

use super::folded::{AdvanceFolded, FOLDED_GENERATIONS, can_fold};
use super::grid::{Grid, low_mask, or_bits, read_bits};
use crate::engine::kernel::{Cells, Circuit, Cpu, Job, Kernel, Row};
use crate::{Topology, Watch};

const MAX_GENERATIONS: usize = 32;
/// The widest block, in cells, and the bytes of a block, which should fit the level 2 cache.
const MAX_BLOCK_WIDTH: usize = 8192;
const BLOCK_BYTES: usize = 320 << 10;
/// Below this many cell updates a pass, waking a thread costs more than it saves.
const PARALLEL_UPDATES: usize = 1 << 23;

thread_local! {
    static SCRATCH: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Dead,
    Wraps,
    /// Shifted or twisted: the margin is one cell, which the topology looks up.
    Other,
}

/// How a grid is cut into blocks.
pub(super) struct Plan {
    topology: Topology,
    edges: [Edge; 2],
    /// The most generations that a pass may advance.
    pub(super) generations: usize,
    pub(super) parallel: bool,
    block_width: usize,
    block_height: usize,
    columns: usize,
    /// The row repeats around the ring, so the ring's own wrapping is the torus's.
    periodic: bool,
    folded: bool,
}

impl Plan {
    pub(super) fn new(
        grid: &Grid,
        topology: Topology,
        lanes: usize,
        wanted: u64,
        threads: impl Fn() -> usize,
    ) -> Plan {
        let edges = [topology.width(), topology.height()].map(|side| match side {
            Some(_) if topology.wraps_straight() => Edge::Wraps,
            Some(_) if !topology.has_dead_edges() => Edge::Other,
            _ => Edge::Dead,
        });
        let vector = 64 * lanes;
        let most = if edges[0] == Edge::Other {
            1
        } else {
            1 << (grid.height / 8).clamp(4, MAX_GENERATIONS).ilog2()
        };
        let mut generations = wanted.clamp(1, most) as usize;
        let across = grid.width.div_ceil(MAX_BLOCK_WIDTH);
        let block_width = grid.width.div_ceil(across).next_multiple_of(64).min(grid.width);
        let fills_ring =
            grid.width.is_multiple_of(64) && grid.width.next_multiple_of(vector).is_multiple_of(grid.width);
        let periodic = across == 1 && edges[0] == Edge::Wraps && fills_ring;
        // Fewer generations a pass cost less than one more vector a row, down to a point.
        let least_margins = if periodic { 0 } else { 2 * generations.min(12) };
        let columns = (block_width + least_margins).div_ceil(vector);
        if !periodic {
            generations = generations.min((columns * vector - block_width) / 2);
        }
        let folded = lanes == 8 && edges == [Edge::Wraps; 2] && can_fold(grid);
        let threads =
            if !folded && grid.words.len() * 64 * generations >= PARALLEL_UPDATES { threads() } else { 1 };
        let fitting = (BLOCK_BYTES / ((columns + 3) * vector / 8)).max(4 * generations);
        let bands = grid.height.div_ceil(fitting).next_multiple_of(threads);
        let block_height = grid.height.div_ceil(bands).max(generations);
        Plan {
            topology,
            edges,
            generations: if folded {
                wanted.clamp(1, FOLDED_GENERATIONS as u64) as usize
            } else {
                generations
            },
            folded,
            parallel: threads > 1,
            block_width,
            block_height,
            columns,
            periodic,
        }
    }

    /// Writes `from`, `generations` later, to `to`. Once the watch is stopped, `to` is rubbish.
    pub(super) fn pass(
        &self,
        from: &Grid,
        to: &mut Grid,
        generations: usize,
        kernel: &Kernel,
        watch: &Watch,
    ) {
        if self.folded {
            return kernel.run(AdvanceFolded { from, to, generations });
        }
        let advance_band = |(band, out): (usize, &mut [u64])| {
            for left in (0..from.width).step_by(self.block_width).take_while(|_| !watch.is_stopped()) {
                let cells = left..(left + self.block_width).min(from.width);
                let block = Block { plan: self, from, cells, top: band * self.block_height, generations };
                SCRATCH.with_borrow_mut(|scratch| kernel.run(AdvanceBlock { block, scratch, out }));
            }
        };
        let band_words = self.block_height * from.stride;
        if self.parallel {
            to.words.par_chunks_mut(band_words).with_max_len(1).enumerate().for_each(advance_band);
        } else {
            to.words.chunks_mut(band_words).enumerate().for_each(advance_band);
        }
    }
}

struct Block<'a> {
    plan: &'a Plan,
    from: &'a Grid,
    cells: Range<usize>,
    top: usize,
    generations: usize,
}

impl Block<'_> {
    /// Up to 64 cells from `x, y`, wherever that is.
    fn cells_anywhere(&self, x: i64, y: i64, count: usize) -> u64 {
        let cell =
            |i: usize| self.plan.topology.resolve(x + i as i64, y).is_some_and(|(x, y)| self.from.get(x, y));
        (0..count).map(|i| u64::from(cell(i)) << i).sum()
    }

    /// A margin's cells from `x` in a row of the grid.
    #[inline(always)]
    fn margin(&self, x: i64, y: usize) -> u64 {
        let (width, count, row) = (self.from.width as i64, self.generations, self.from.row(y));
        let end = x + count as i64;
        match self.plan.edges[0] {
            _ if x >= 0 && end <= width => read_bits(row, x as usize, count),
            Edge::Dead if x < 0 || x >= width => 0,
            Edge::Dead => read_bits(row, x as usize, count),
            Edge::Wraps if count as i64 <= width && x < 0 && end <= 0 => {
                read_bits(row, (x + width) as usize, count)
            }
            Edge::Wraps if count as i64 <= width && x == width => read_bits(row, 0, count),
            _ => self.cells_anywhere(x, y as i64, count),
        }
    }

    /// Lays row `y` of the block and its margins out on the ring, in plain order.
    #[inline(always)]
    fn fill_line(&self, y: i64, ring: &mut [u64]) {
        let (height, length, margin) = (self.from.height as i64, self.cells.len(), self.generations);
        let (west, west_on_ring) = (self.cells.start as i64 - margin as i64, 64 * ring.len() - margin);
        let y = match self.plan.edges[1] {
            _ if (0..height).contains(&y) => y as usize,
            Edge::Wraps => y.rem_euclid(height) as usize,
            Edge::Dead => return ring.fill(0),
            Edge::Other => {
                ring.fill(0);
                for at in (0..=length).step_by(64) {
                    ring[at / 64] =
                        self.cells_anywhere((self.cells.start + at) as i64, y, (length + 1 - at).min(64));
                }
                return or_bits(ring, west_on_ring, self.cells_anywhere(west, y, margin));
            }
        };
        let words = &self.from.row(y)[self.cells.start / 64..self.cells.end.div_ceil(64)];
        if self.plan.periodic {
            return ring.chunks_exact_mut(words.len()).for_each(|copy| copy.copy_from_slice(words));
        }
        ring[..words.len()].copy_from_slice(words);
        ring[words.len()..].fill(0);
        or_bits(ring, length, self.margin(self.cells.end as i64, y));
        or_bits(ring, west_on_ring, self.margin(west, y));
    }

    /// The places on the ring of the cells just past dead edges, which must stay dead.
    fn dead_cells(&self, ring_cells: usize) -> impl Iterator<Item = usize> {
        let past_east = self.from.width - self.cells.start;
        let west = (self.cells.start == 0).then_some(ring_cells - 1);
        let east = (past_east < self.cells.len() + self.generations).then_some(past_east);
        west.into_iter().chain(east).filter(|_| self.plan.edges[0] == Edge::Dead)
    }
}

struct AdvanceBlock<'a> {
    block: Block<'a>,
    scratch: &'a mut Vec<u64>,
    out: &'a mut [u64],
}

impl Job for AdvanceBlock<'_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let AdvanceBlock { block, scratch, out } = self;
        let (lanes, count, margin, stride) =
            (P::Native::LANES, block.plan.columns, block.generations, block.from.stride);
        // Rows go in pairs, and an odd length spreads the columns over the cache's sets.
        let rows = (out.len() / stride + 2 * margin).next_multiple_of(2);
        let column_words = (rows + 1) * lanes;
        let needed = (count + 3) * column_words + 8;
        if scratch.len() < needed {
            scratch.resize(needed, 0);
        }
        let aligned = scratch.as_ptr().align_offset(64).min(8);
        let mut columns: Vec<&mut [u64]> =
            scratch[aligned..].chunks_exact_mut(column_words).take(count + 3).collect();
        let mut ring = Ring { spares: columns.split_off(count), old: Vec::with_capacity(count), columns };

        let top = block.top as i64 - margin as i64;
        let mut lines = vec![0; 16 * count * lanes];
        for first in (0..rows).step_by(16) {
            for (row, line) in (first..rows).zip(lines.chunks_exact_mut(count * lanes)) {
                block.fill_line(top + row as i64, line);
            }
            for (c, column) in ring.columns.iter_mut().enumerate() {
                let vectors = column[first * lanes..].chunks_exact_mut(lanes);
                for (vector, line) in vectors.zip(lines.chunks_exact(count * lanes)) {
                    for (lane, word) in vector.iter_mut().enumerate() {
                        *word = line[lane * count + c];
                    }
                }
            }
        }

        let dead_rows = [-1 - top, block.from.height as i64 - top];
        for generation in 1..=margin {
            let span = (generation - 1) * lanes..(rows + 1 - generation) * lanes;
            advance_ring(cpu, circuit, &mut ring, span.clone());
            let columns = &mut ring.columns;
            for at in block.dead_cells(64 * count * lanes) {
                let mut mask = [u64::MAX; 8];
                mask[at / 64 / count] = !(1 << (at % 64));
                let mask = P::Native::load(cpu, &mask[..lanes]);
                for words in columns[at / 64 % count][span.clone()].chunks_exact_mut(lanes) {
                    (P::Native::load(cpu, words) & mask).store(words);
                }
            }
            for row in dead_rows {
                if block.plan.edges[1] == Edge::Dead && (0..rows as i64).contains(&row) {
                    columns.iter_mut().for_each(|column| column[row as usize * lanes..][..lanes].fill(0));
                }
            }
        }

        let words = block.cells.start / 64..block.cells.end.div_ceil(64);
        for (row, out) in (margin..).zip(out.chunks_exact_mut(stride)) {
            let out = &mut out[words.clone()];
            for (c, column) in ring.columns.iter().enumerate() {
                for (lane, word) in column[row * lanes..][..lanes].iter().enumerate() {
                    if let Some(to) = out.get_mut(lane * count + c) {
                        *to = *word;
                    }
                }
            }
            out[words.len() - 1] &= low_mask((block.cells.end - 1) % 64 + 1);
        }
    }
}

/// `FIRST` and `LAST` are for the ring's end columns, whose outer neighbour is one lane over.
#[inline(always)]
fn load_row<P: Cpu, const FIRST: bool, const LAST: bool>(
    cpu: P,
    old: [&[u64]; 3],
    row: usize,
) -> Row<P::Native> {
    let words = row * P::Native::LANES..(row + 1) * P::Native::LANES;
    let west = P::Native::load(cpu, &old[0][words.clone()]);
    let east = P::Native::load(cpu, &old[2][words.clone()]);
    let centre = P::Native::load(cpu, &old[1][words]);
    let west = if FIRST { west.previous_lanes::<1>() } else { west };
    let east = if LAST { east.next_lanes::<1>() } else { east };
    Row::between(west, centre, east)
}

/// Advances the middle of three columns, all but its first and last rows.
#[inline(always)]
fn advance_column<P: Cpu, C: Circuit, const FIRST: bool, const LAST: bool>(
    cpu: P,
    circuit: &C,
    old: [&[u64]; 3],
    new: &mut [u64],
) {
    let (lanes, pair) = (P::Native::LANES, 2 * P::Native::LANES);
    let (mut a, mut b) = (load_row::<P, FIRST, LAST>(cpu, old, 0), load_row::<P, FIRST, LAST>(cpu, old, 1));
    let [west, centre, east] = old;
    let sides = west[pair..].chunks_exact(pair).zip(east[pair..].chunks_exact(pair));
    for (((west, east), centre), new) in
        sides.zip(centre[pair..].chunks_exact(pair)).zip(new.chunks_exact_mut(pair))
    {
        let c = load_row::<P, FIRST, LAST>(cpu, [west, centre, east], 0);
        let d = load_row::<P, FIRST, LAST>(cpu, [west, centre, east], 1);
        let [upper, lower] = circuit.next([&a, &b, &c, &d]);
        upper.store(&mut new[..lanes]);
        lower.store(&mut new[lanes..]);
        (a, b) = (c, d);
    }
}

/// Advances the rows in `span` of every column. A new column goes where an old one that is no
/// longer needed was, which is still in cache; three spares are enough.
#[inline(always)]
fn advance_ring<'a, P: Cpu, C: Circuit>(cpu: P, circuit: &C, ring: &mut Ring<'a>, span: Range<usize>) {
    let (lanes, count) = (P::Native::LANES, ring.columns.len());
    std::mem::swap(&mut ring.columns, &mut ring.old);
    for c in 0..count {
        let column = ring.spares.pop().unwrap_or_default();
        let new = &mut column[span.start + lanes..span.end - lanes];
        let (west, east) = (if c == 0 { count - 1 } else { c - 1 }, if c == count - 1 { 0 } else { c + 1 });
        let old = [&ring.old[west][span.clone()], &ring.old[c][span.clone()], &ring.old[east][span.clone()]];
        match (c == 0, c == count - 1) {
            (true, true) => advance_column::<P, C, true, true>(cpu, circuit, [old[1]; 3], new),
            (true, false) => advance_column::<P, C, true, false>(cpu, circuit, old, new),
            (false, true) => advance_column::<P, C, false, true>(cpu, circuit, old, new),
            (false, false) => advance_column::<P, C, false, false>(cpu, circuit, old, new),
        }
        ring.columns.push(column);
        if c >= 2 {
            ring.spares.push(std::mem::take(&mut ring.old[west]));
        }
    }
    ring.spares.extend(ring.old.drain(..).filter(|column| !column.is_empty()));
}

struct Ring<'a> {
    columns: Vec<&'a mut [u64]>,
    old: Vec<&'a mut [u64]>,
    spares: Vec<&'a mut [u64]>,
}
