//! Computes a list of tiles, and notes who must read each result.
//!
//! Tiles go through the kernel eight at a time, one in each lane of a vector. So their rows are first
//! gathered side by side, and afterwards dealt back.

use super::novelty::Fingerprint;
use super::tile::{Phase, Tile};
use crate::engine::kernel::{BATCH_GENERATIONS, BATCH_SQUARES, Batch, Cells, Circuit, Cpu, Job, Kernel};

const LOW_HALF: u64 = u32::MAX as u64;
/// Fewer active tiles than this are not worth a second thread.
pub(super) const PARALLEL_TILES: u64 = 128;

/// A tile to compute, and afterwards the [`Tile::readers`] of the cells that changed.
#[derive(Clone, Copy)]
pub(super) struct Active {
    pub(super) tile: u32,
    pub(super) readers: u8,
    /// Only if some did.
    pub(super) fingerprint: Option<Fingerprint>,
}

pub(super) struct Step<'a> {
    pub(super) old: &'a [Tile],
    /// For each tile, the four that it reads.
    pub(super) links: &'a [[u32; 4]],
    /// The other phase, from tile number `first`.
    pub(super) new: &'a mut [Tile],
    pub(super) first: usize,
    /// In rising order, so that a part of the list writes to a part of `new`.
    pub(super) active: &'a mut [Active],
    /// The phase of `old`.
    pub(super) phase: Phase,
    pub(super) generations: usize,
}

impl Step<'_> {
    /// Runs on up to `threads` threads, and returns the growth in population.
    pub(super) fn share_out(self, kernel: &Kernel, threads: usize) -> i64 {
        let count = self.active.len();
        if threads < 2 || (count as u64) < PARALLEL_TILES {
            return kernel.run(self);
        }
        let first_threads = threads / 2;
        let (first, second) = self.split((count * first_threads / threads).next_multiple_of(BATCH_SQUARES));
        let (first_growth, second_growth) = rayon::join(
            || first.share_out(kernel, first_threads),
            || second.share_out(kernel, threads - first_threads),
        );
        first_growth + second_growth
    }

    /// Two steps that share out the work, the first with `count` active tiles.
    fn split(self, count: usize) -> (Self, Self) {
        let (before, after) = self.active.split_at_mut(count);
        let first = after[0].tile as usize;
        let (low, high) = self.new.split_at_mut(first - self.first);
        (Step { new: low, active: before, ..self }, Step { new: high, first, active: after, ..self })
    }
}

impl Job for Step<'_> {
    /// The growth in population.
    type Output = i64;

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) -> i64 {
        let mut batch: Batch = Batch::EMPTY;
        let mut west = Pairs([[0; _]; _]);
        let mut east = Pairs([[0; _]; _]);
        let mut growth = 0;
        for group in self.active.chunks_mut(BATCH_SQUARES) {
            for (lane, active) in (0..BATCH_SQUARES).zip(&*group) {
                let [nw, ne, sw, se] =
                    self.links[active.tile as usize].map(|input| &self.old[input as usize].0);
                // The 48 rows are a whole tile and half of the one below, or the other way round.
                if self.phase == Phase::Aligned {
                    west.set(lane, nw, sw);
                    east.set(lane, ne, se);
                } else {
                    west.set(lane, &nw[8..], sw);
                    east.set(lane, &ne[8..], se);
                }
            }
            join_rows(cpu, &west, &east, &mut batch);
            batch.advance(cpu, circuit, group.len(), self.generations);
            let centres = &mut west.0[..16];
            cut_centres(cpu, &batch, self.phase, centres);
            for (lane, active) in (0..BATCH_SQUARES).zip(group) {
                let stored = &mut self.new[active.tile as usize - self.first];
                let mut tile = Tile::EMPTY;
                let mut changes = Tile::EMPTY;
                for (i, pairs) in centres.iter().enumerate() {
                    tile.0[i] = pairs[lane];
                    changes.0[i] = pairs[lane] ^ stored.0[i];
                }
                // What is stored is this tile two steps ago. If that is what it is now, nobody wakes.
                active.readers = changes.readers(self.phase.other());
                if active.readers != 0 {
                    growth += tile.population() - stored.population();
                    active.fingerprint = Fingerprint::of(&tile);
                    *stored = tile;
                }
            }
        }
        growth
    }
}

/// Pairs of rows, of several tiles side by side.
#[repr(align(64))]
struct Pairs([[u64; BATCH_SQUARES]; 24]);

impl Pairs {
    /// Fills one lane with all of `north`, then as much of `south` as fits.
    #[inline(always)]
    fn set(&mut self, lane: usize, north: &[u64], south: &[u64]) {
        let (upper, lower) = self.0.split_at_mut(north.len());
        upper.iter_mut().zip(north).for_each(|(lanes, &pair)| lanes[lane] = pair);
        lower.iter_mut().zip(south).for_each(|(lanes, &pair)| lanes[lane] = pair);
    }
}

/// Makes rows of 64 cells from the pairs of 32-cell rows of a west and an east tile.
#[inline(always)]
fn join_rows<P: Cpu>(cpu: P, west: &Pairs, east: &Pairs, batch: &mut Batch) {
    let low = P::Eight::splat(cpu, LOW_HALF);
    for (i, [upper, lower]) in batch.0.as_chunks_mut().0.iter_mut().enumerate() {
        let west = P::Eight::load(cpu, &west.0[i]);
        let east = P::Eight::load(cpu, &east.0[i]);
        (west & low | east.shl::<32>()).store(upper);
        (west.shr::<32>() | east & !low).store(lower);
    }
}

/// Cuts the new tiles out of the batch, as pairs of rows again. They start at column 8 in a step
/// from the aligned phase, and at column 24 in a step back.
#[inline(always)]
fn cut_centres<P: Cpu>(cpu: P, batch: &Batch, phase: Phase, centres: &mut [[u64; BATCH_SQUARES]]) {
    let low = P::Eight::splat(cpu, LOW_HALF);
    for (pair, [upper, lower]) in centres.iter_mut().zip(batch.0[BATCH_GENERATIONS..].as_chunks().0) {
        let upper = P::Eight::load(cpu, upper);
        let lower = P::Eight::load(cpu, lower);
        let (upper, lower) = match phase {
            Phase::Aligned => (upper.shr::<8>(), lower.shl::<24>()),
            Phase::Offset => (upper.shr::<24>(), lower.shl::<8>()),
        };
        (upper & low | lower & !low).store(pair);
    }
}
