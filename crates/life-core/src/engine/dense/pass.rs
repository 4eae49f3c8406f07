//! One pass over a grid: each block is copied out with a margin, advanced several generations
//! while it is in cache, and copied to the other grid.

use std::cell::RefCell;

use rayon::prelude::*;

use super::block::Block;
use super::grid::Grid;
use super::grids::Grids;
use super::loaded::{Kernels, Loaded};
use super::plan::Plan;
use super::relay;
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
    kernels: Kernels<'_>,
    watch: &Watch,
) {
    if plan.down.is_relayed() {
        return relay::pass(plan, from, to, generations, kernels, watch);
    }
    let advance_band = |(band, out): (usize, &mut [u64])| {
        for left in (0..from.width).step_by(plan.across.block).take_while(|_| !watch.is_stopped()) {
            let cells = left..(left + plan.across.block).min(from.width);
            let block = Block::new(plan, from, cells, band * plan.down.block, generations);
            block.bring_into_cache(&from.words[band * plan.down.block * from.stride..][..out.len()]);
            SCRATCH.with_borrow_mut(|scratch| {
                let mut loaded = Loaded::new(block, out.len() / from.stride, scratch, kernels);
                loaded.advance(generations, watch);
                loaded.block.bring_into_cache(out);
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

/// The same under a rule whose even and odd generations have a kernel each. The second plane marks the
/// live cells of an odd one.
pub(super) fn alternating_pass(
    plan: &Plan,
    from: &Grids,
    to: &mut Grids,
    generations: usize,
    mut kernels: [&Kernel; 2],
    watch: &Watch,
) {
    let starts_odd = from.0[1].words.iter().any(|&marks| marks != 0);
    kernels.rotate_left(starts_odd.into());
    let [alive, marks] = &mut to.0[..] else { unreachable!("such a rule has two planes") };
    pass(plan, from.first(), alive, generations, Kernels::Alternating(kernels), watch);
    let ends_odd = starts_odd != (generations % 2 == 1);
    if ends_odd { marks.words.copy_from_slice(&alive.words) } else { marks.words.fill(0) }
}
