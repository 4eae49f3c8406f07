//! One pass over a grid: each block is copied out with a margin, advanced several generations
//! while it is in cache, and copied to the other grid.

use std::cell::RefCell;

use rayon::prelude::*;

use super::block::Block;
use super::grid::Grid;
use super::loaded::Loaded;
use super::plan::Plan;
use crate::Watch;
use crate::engine::kernel::Kernel;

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
                let mut loaded = Loaded::new(block, out.len() / from.stride, scratch, kernel);
                loaded.advance(generations, watch);
                loaded.unload(out);
            });
        }
    };
    let band_words = plan.down.block * from.stride;
    if plan.threads > 1 {
        to.words.par_chunks_mut(band_words).with_max_len(1).enumerate().for_each(advance_band);
    } else {
        to.words.chunks_mut(band_words).enumerate().for_each(advance_band);
    }
}
