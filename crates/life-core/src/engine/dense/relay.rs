//! A long pass on several threads, over a grid that is one block wide.
//!
//! Its bands stay on their rings for the whole pass, so the copying is done once. They have narrow
//! margins, and advance in *rounds* of as many generations. After each, a band posts its top and bottom
//! rows, which become the margins of its neighbours.
//!
//! No band belongs to a thread. Each takes whichever is ready, its own first, so a slow thread holds the
//! others up very little, and one that never starts not at all.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::block::Block;
use super::grid::Grid;
use super::loaded::{Kernels, Loaded};
use super::plan::{Edge, Plan};
use crate::Watch;

/// Writes `from`, `generations` later, to `to`. Once the watch is stopped, `to` is rubbish.
pub(super) fn pass(
    plan: &Plan,
    from: &Grid,
    to: &mut Grid,
    generations: usize,
    kernels: Kernels<'_>,
    watch: &Watch,
) {
    let height = plan.down.block;
    let mut scratch = vec![Vec::new(); from.height.div_ceil(height)];
    let load = |(nth, scratch)| {
        let top = nth * height;
        let rows = height.min(from.height - top);
        let block = Block::new(plan, from, 0..from.width, top, generations);
        let loaded = Mutex::new(Loaded::new(block, rows, scratch, kernels));
        Band { loaded, rows, rounds_done: AtomicUsize::new(0), posts: Default::default() }
    };
    let bands = scratch.par_iter_mut().enumerate().map(load).collect();
    let relay =
        Relay { bands, edge: plan.down.edge, margin: plan.down.margin(generations), generations, watch };

    let threads = plan.threads.min(relay.bands.len());
    (0..threads)
        .into_par_iter()
        .with_max_len(1)
        .for_each(|nth| relay.work(nth * relay.bands.len() / threads));

    let outs = to.words.par_chunks_mut(height * from.stride);
    outs.zip(&relay.bands).for_each(|(out, band)| lock(&band.loaded).unload(out));
}

/// A thread that panics takes the whole pass with it, so nothing is ever read from a poisoned lock.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Relay<'a> {
    bands: Vec<Band<'a>>,
    /// What lies above the first band and below the last.
    edge: Edge,
    /// The rows of a margin, and so the generations of a round.
    margin: usize,
    generations: usize,
    watch: &'a Watch,
}

/// On cache lines of its own.
#[repr(align(128))]
struct Band<'a> {
    loaded: Mutex<Loaded<'a>>,
    rows: usize,
    rounds_done: AtomicUsize,
    /// Those of its last two rounds, since a neighbour may be one behind.
    posts: [Mutex<Post>; 2],
}

#[derive(Default)]
struct Post {
    top: Vec<u64>,
    bottom: Vec<u64>,
}

impl<'a> Relay<'a> {
    fn rounds(&self) -> usize {
        self.generations.div_ceil(self.margin)
    }

    /// Advances bands until all are done, preferring those from `own` on.
    fn work(&self, own: usize) {
        let is_done = |band: &Band<'_>| band.rounds_done.load(Acquire) == self.rounds();
        while !self.bands.iter().all(is_done) && !self.watch.is_stopped() {
            if !(own..self.bands.len()).chain(0..own).any(|nth| self.try_round(nth)) {
                std::thread::yield_now();
            }
        }
    }

    /// The bands above and below one.
    fn neighbours(&self, nth: usize) -> [Option<&Band<'a>>; 2] {
        let count = self.bands.len();
        let wraps = self.edge == Edge::Wraps;
        let above = (nth > 0 || wraps).then(|| &self.bands[(nth + count - 1) % count]);
        let below = (nth + 1 < count || wraps).then(|| &self.bands[(nth + 1) % count]);
        [above, below]
    }

    /// Advances a band one round, unless it is taken, done, or ahead of a neighbour.
    fn try_round(&self, nth: usize) -> bool {
        let band = &self.bands[nth];
        let Ok(mut loaded) = band.loaded.try_lock() else { return false };
        let round = band.rounds_done.load(Acquire);
        let neighbours = self.neighbours(nth);
        let is_behind = |other: &&Band<'_>| other.rounds_done.load(Acquire) < round;
        if round == self.rounds() || neighbours.iter().flatten().any(is_behind) {
            return false;
        }
        let [above, below] =
            neighbours.map(|other| other.filter(|_| round > 0).map(|other| &other.posts[round % 2]));
        if let Some(post) = above {
            loaded.ring.write_rows(0, &lock(post).bottom);
        }
        if let Some(post) = below {
            loaded.ring.write_rows(self.margin + band.rows, &lock(post).top);
        }

        loaded.advance(self.margin.min(self.generations - round * self.margin), self.watch);

        let mut post = lock(&band.posts[(round + 1) % 2]);
        loaded.ring.read_rows(self.margin..2 * self.margin, &mut post.top);
        loaded.ring.read_rows(band.rows..band.rows + self.margin, &mut post.bottom);
        drop(post);
        band.rounds_done.store(round + 1, Release);
        true
    }
}
