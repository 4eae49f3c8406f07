//! One pass over a grid: each block is copied out with a margin, advanced several generations
//! while it is in cache, and copied to the other grid.

use std::cell::RefCell;

use rayon::prelude::*;

use super::block::Block;
use super::folded::AdvanceFolded;
use super::grid::{Grid, low_mask};
use super::plan::{Layout, Plan};
use super::ring::Ring;
use crate::Watch;
use crate::engine::kernel::{Cells, Circuit, Cpu, Job, Kernel};

/// Rows are copied in this many at a time, so that each column is written in long stretches.
const ROWS_AT_ONCE: usize = 16;

thread_local! {
    static SCRATCH: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
}

/// Writes `from`, `generations` later, to `to`. Once the watch is stopped, `to` is rubbish.
pub(super) fn pass(
    plan: &Plan,
    from: &Grid,
    to: &mut Grid,
    generations: usize,
    kernel: &Kernel,
    watch: &Watch,
) {
    let layout = match &plan.layout {
        Layout::Folded => return kernel.run(AdvanceFolded { from, to, generations }),
        Layout::Blocks(blocks) => blocks,
    };
    let advance_band = |(band, out): (usize, &mut [u64])| {
        for left in (0..from.width).step_by(layout.width).take_while(|_| !watch.is_stopped()) {
            let cells = left..(left + layout.width).min(from.width);
            let block = Block { layout, from, cells, top: band * layout.height, margin: generations };
            SCRATCH.with_borrow_mut(|scratch| kernel.run(AdvanceBlock { block, scratch, out }));
        }
    };
    let band_words = layout.height * from.stride;
    if plan.parallel {
        to.words.par_chunks_mut(band_words).with_max_len(1).enumerate().for_each(advance_band);
    } else {
        to.words.chunks_mut(band_words).enumerate().for_each(advance_band);
    }
}

struct AdvanceBlock<'a> {
    block: Block<'a>,
    scratch: &'a mut Vec<u64>,
    /// The block's band of the other grid, in whole rows.
    out: &'a mut [u64],
}

impl Job for AdvanceBlock<'_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let AdvanceBlock { block, scratch, out } = self;
        let lanes = P::Native::LANES;
        let count = block.layout.columns;
        // Rows go in pairs, and an odd length spreads the columns over the cache's sets.
        let rows = (out.len() / block.from.stride + 2 * block.margin).next_multiple_of(2);
        let mut ring = Ring::new(scratch, count, (rows + 1) * lanes);

        copy_in::<P::Native>(&block, rows, &mut ring);
        for generation in 0..block.margin {
            // Each generation spoils one more row at the top and at the bottom, which the next leaves out.
            let span = generation * lanes..(rows - generation) * lanes;
            ring.advance(cpu, circuit, span.clone());
            for at in block.dead_cells(64 * count * lanes) {
                ring.clear_cell(cpu, at, span.clone());
            }
            for row in block.dead_rows(rows) {
                ring.clear_row(row, lanes);
            }
        }
        copy_out::<P::Native>(&block, &ring, out);
    }
}

/// Reads the block and its margins, and deals the words of each row out to the columns.
///
/// The copies use no vector instruction and no circuit, so they are kept out of line.
#[inline(never)]
fn copy_in<V: Cells>(block: &Block<'_>, rows: usize, ring: &mut Ring<'_>) {
    let lanes = V::LANES;
    let count = block.layout.columns;
    let top = block.first_row();
    let mut lines = vec![0; ROWS_AT_ONCE * count * lanes];
    for first in (0..rows).step_by(ROWS_AT_ONCE) {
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
}

/// Writes the block, without its margins, in plain order again.
#[inline(never)]
fn copy_out<V: Cells>(block: &Block<'_>, ring: &Ring<'_>, out: &mut [u64]) {
    let lanes = V::LANES;
    let count = block.layout.columns;
    let words = block.words();
    for (row, out) in (block.margin..).zip(out.chunks_exact_mut(block.from.stride)) {
        let out = &mut out[words.clone()];
        for (c, column) in ring.columns.iter().enumerate() {
            for (lane, word) in column[row * lanes..][..lanes].iter().enumerate() {
                if let Some(to) = out.get_mut(lane * count + c) {
                    *to = *word;
                }
            }
        }
        // The east margin may share the last word.
        out[words.len() - 1] &= low_mask((block.cells.end - 1) % 64 + 1);
    }
}
