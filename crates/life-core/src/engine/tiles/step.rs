//! Computes a list of tiles, and notes who must read each result.

use crate::engine::kernel::{BATCH_GENERATIONS, BATCH_SQUARES, Batch, Cells, Circuit, Cpu, Job};
use crate::pattern::leaf::Leaf;

const LOW_HALF: u64 = u32::MAX as u64;

/// Rows in pairs, the upper in the low half of a word. Bit x of a row is column x.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Tile([u64; 16]);

impl From<&Leaf> for Tile {
    fn from(leaf: &Leaf) -> Tile {
        Tile(std::array::from_fn(|i| u64::from(leaf.row(2 * i)) | u64::from(leaf.row(2 * i + 1)) << 32))
    }
}

impl Tile {
    pub(super) const EMPTY: Tile = Tile([0; 16]);

    pub(super) fn row(&self, y: usize) -> u32 {
        (self.0[y / 2] >> (y % 2 * 32)) as u32
    }

    #[inline(always)]
    pub(super) fn population(&self) -> i64 {
        self.0.iter().map(|pair| i64::from(pair.count_ones())).sum()
    }

    /// A bit for each of the four tiles that read one of these cells in a step from `phase`.
    #[inline(always)]
    pub(super) fn readers(&self, phase: usize) -> u8 {
        const WEST: u64 = 0xffff_0000_ffff;
        let columns = |pairs: &[u64]| pairs.iter().fold(0, |all, pair| all | pair);
        let (north, south) = (columns(&self.0[..8]), columns(&self.0[8..]));
        let read = match phase {
            0 => [north & WEST, north, (north | south) & WEST, north | south],
            _ => [north | south, (north | south) & !WEST, south, south & !WEST],
        };
        (0..4).map(|i| u8::from(read[i] != 0) << i).sum()
    }
}

/// A tile to compute, and afterwards the [`Tile::readers`] of the cells that changed.
#[derive(Clone, Copy)]
pub(super) struct Active {
    pub(super) tile: u32,
    pub(super) readers: u8,
}

pub(super) struct Step<'a> {
    pub(super) old: &'a [Tile],
    pub(super) links: &'a [[u32; 4]],
    /// The other phase, from tile number `first`.
    pub(super) new: &'a mut [Tile],
    pub(super) first: usize,
    pub(super) active: &'a mut [Active],
    pub(super) phase: usize,
    pub(super) generations: usize,
}

impl Step<'_> {
    /// Two steps that share out the work, the first with `count` active tiles.
    pub(super) fn split(self, count: usize) -> (Self, Self) {
        let (before, after) = self.active.split_at_mut(count);
        let first = after[0].tile as usize;
        let (low, high) = self.new.split_at_mut(first - self.first);
        (Step { new: low, active: before, ..self }, Step { new: high, first, active: after, ..self })
    }
}

/// Pairs of rows, of several tiles side by side.
#[repr(align(64))]
struct Pairs([[u64; BATCH_SQUARES]; 24]);

impl Pairs {
    #[inline(always)]
    fn set(&mut self, lane: usize, north: &[u64], south: &[u64]) {
        let (upper, lower) = self.0.split_at_mut(north.len());
        upper.iter_mut().zip(north).for_each(|(lanes, &pair)| lanes[lane] = pair);
        lower.iter_mut().zip(south).for_each(|(lanes, &pair)| lanes[lane] = pair);
    }
}

impl Job for Step<'_> {
    /// The growth in population.
    type Output = i64;

    #[inline(always)]
    fn run<P: Cpu, C: Circuit>(self, cpu: P, circuit: &C) -> i64 {
        let (mut batch, mut growth) = (Batch::EMPTY, 0);
        let (mut west, mut east) = (Pairs([[0; _]; _]), Pairs([[0; _]; _]));
        let low = P::Eight::splat(cpu, LOW_HALF);
        for group in self.active.chunks_mut(BATCH_SQUARES) {
            for (lane, active) in (0..BATCH_SQUARES).zip(&*group) {
                let [nw, ne, sw, se] =
                    self.links[active.tile as usize].map(|input| &self.old[input as usize].0);
                if self.phase == 0 {
                    west.set(lane, nw, sw);
                    east.set(lane, ne, se);
                } else {
                    west.set(lane, &nw[8..], sw);
                    east.set(lane, &ne[8..], se);
                }
            }
            for (i, [upper, lower]) in batch.0.as_chunks_mut().0.iter_mut().enumerate() {
                let (west, east) = (P::Eight::load(cpu, &west.0[i]), P::Eight::load(cpu, &east.0[i]));
                (west & low | east.shl::<32>()).store(upper);
                (west.shr::<32>() | east & !low).store(lower);
            }
            batch.advance(cpu, circuit, group.len(), self.generations);
            let centres = &mut west.0[..16];
            for (pair, [upper, lower]) in centres.iter_mut().zip(batch.0[BATCH_GENERATIONS..].as_chunks().0) {
                let (upper, lower) = (P::Eight::load(cpu, upper), P::Eight::load(cpu, lower));
                let (upper, lower) = match self.phase {
                    0 => (upper.shr::<8>(), lower.shl::<24>()),
                    _ => (upper.shr::<24>(), lower.shl::<8>()),
                };
                (upper & low | lower & !low).store(pair);
            }
            for (lane, active) in (0..BATCH_SQUARES).zip(group) {
                let (mut tile, mut changes) = (Tile::EMPTY, Tile::EMPTY);
                let stored = &mut self.new[active.tile as usize - self.first];
                for (i, pairs) in centres.iter().enumerate() {
                    (tile.0[i], changes.0[i]) = (pairs[lane], pairs[lane] ^ stored.0[i]);
                }
                active.readers = changes.readers(1 - self.phase);
                if active.readers != 0 {
                    growth += tile.population() - stored.population();
                    *stored = tile;
                }
            }
        }
        growth
    }
}
