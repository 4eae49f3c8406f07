//! One pass over a grid: each block is copied out with a margin, advanced several generations
//! while it is in cache, and copied to the other grid.

use std::cell::RefCell;

use rayon::prelude::*;

use super::block::Block;
use super::deal::{Dealer, MAX_COLUMNS, ROWS_AT_ONCE};
use super::grid::{Grid, low_mask};
use super::plan::Plan;
use super::ring::Ring;
use crate::Watch;
use crate::engine::kernel::{Circuit, Cpu, Job, Kernel};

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
    let advance_band = |(band, out): (usize, &mut [u64])| {
        for left in (0..from.width).step_by(plan.across.block).take_while(|_| !watch.is_stopped()) {
            let cells = left..(left + plan.across.block).min(from.width);
            let block = Block::new(plan, from, cells, band * plan.down.block, generations);
            SCRATCH.with_borrow_mut(|scratch| {
                let ring = &mut Ring::new(scratch, block.shape(out.len() / from.stride));
                let block = &block;
                kernel.instructions().run_without_rule(CopyIn { block, ring });
                kernel.run(Advance { block, ring, generations, watch });
                kernel.instructions().run_without_rule(CopyOut { block, ring, out });
            });
        }
    };
    let band_words = plan.down.block * from.stride;
    if plan.parallel {
        to.words.par_chunks_mut(band_words).with_max_len(1).enumerate().for_each(advance_band);
    } else {
        to.words.chunks_mut(band_words).enumerate().for_each(advance_band);
    }
}

/// Reads the block and its margins onto the ring.
struct CopyIn<'a, 'r> {
    block: &'a Block<'a>,
    ring: &'a mut Ring<'r>,
}

impl Job for CopyIn<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, _: P, _: &C) {
        let CopyIn { block, ring } = self;
        let mut dealer = Dealer::new(ring.shape.columns);
        let line = &mut [0; MAX_COLUMNS][..ring.shape.columns];
        let mut rows = ring.rows();
        for first in (0..ring.shape.rows()).step_by(ROWS_AT_ONCE) {
            for (at, row) in (0..ROWS_AT_ONCE).zip(&mut rows) {
                block.fill_line(block.first_row() + row as i64, line);
                dealer.plain.iter_mut().zip(&*line).for_each(|(words, &word)| words.0[at] = word);
            }
            dealer.deal();
            for (column, words) in ring.columns().iter_mut().zip(&dealer.columns) {
                column[first..].iter_mut().zip(&words.0).for_each(|(to, &word)| *to = word);
            }
        }
    }
}

struct Advance<'a, 'r> {
    block: &'a Block<'a>,
    ring: &'a mut Ring<'r>,
    generations: usize,
    watch: &'a Watch,
}

impl Job for Advance<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) {
        let Advance { block, ring, generations, watch } = self;
        let dead_cells = block.dead_cells(64 * ring.shape.columns);
        let dead_rows = block.dead_rows(ring.shape.rows());
        for _ in (0..generations).take_while(|_| !watch.is_stopped()) {
            ring.advance(cpu, circuit);
            for &at in &dead_cells {
                ring.clear_cell(at);
            }
            for &row in &dead_rows {
                ring.clear_row(row);
            }
        }
    }
}

/// Writes the block, without its margins, in plain order again.
struct CopyOut<'a, 'r> {
    block: &'a Block<'a>,
    ring: &'a mut Ring<'r>,
    /// The block's band of the other grid, in whole rows.
    out: &'a mut [u64],
}

impl Job for CopyOut<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, _: P, _: &C) {
        let CopyOut { block, ring, out } = self;
        let stride = block.from.stride;
        let own_rows = block.row_margin..block.row_margin + out.len() / stride;
        // The east margin may share the last word.
        let last_mask = low_mask((block.cells.end - 1) % 64 + 1);
        let mut dealer = Dealer::new(ring.shape.columns);
        let mut rows = ring.rows();
        for first in (0..ring.shape.rows()).step_by(ROWS_AT_ONCE) {
            for (column, words) in ring.columns().iter().zip(&mut dealer.columns) {
                words.0.iter_mut().zip(&column[first..]).for_each(|(to, &word)| *to = word);
            }
            dealer.gather();
            for (at, row) in (0..ROWS_AT_ONCE).zip(&mut rows).filter(|(_, row)| own_rows.contains(row)) {
                let line = &mut out[(row - own_rows.start) * stride..][block.words()];
                line.iter_mut().zip(&dealer.plain).for_each(|(to, words)| *to = words.0[at]);
                line[line.len() - 1] &= last_mask;
            }
        }
    }
}
