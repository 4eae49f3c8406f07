//! The tile engine: the plane as 32x32 tiles, of which only those near a change are computed.
//!
//! A step takes a tile, with the nearer half of three neighbours, to the centre of that 48x48
//! square, up to 8 generations later. The new tiles are thus offset by 8 cells, and the next step
//! moves them back. Both phases are kept. If a tile's inputs are what they were two steps ago, so
//! is the tile, and it is left alone: this skips still lifes, period 2, and with full steps every
//! period that divides 16.

mod step;

use num_bigint::BigInt;
use rustc_hash::FxHashMap;

use self::step::{Active, Step, Tile};
use crate::engine::kernel::{BATCH_GENERATIONS, BATCH_SQUARES, Kernel};
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, Allowance};
use crate::error::Result;
use crate::pattern::Mosaic;
use crate::pattern::leaf::{Leaf, set_bits};
use crate::{Engine, Error, Pattern};

type Key = [i64; 2];

/// The generations in a full step, and the offset between the phases.
pub(crate) const TILE_STEP: u64 = BATCH_GENERATIONS as u64;

/// For a step from each phase, the tiles that one tile reads. They are also those that read its result.
const QUADS: [[Key; 4]; 2] = [[[0, 0], [1, 0], [0, 1], [1, 1]], [[-1, -1], [0, -1], [-1, 0], [0, 0]]];
/// Two leaves, links, key and index, with room for the lists to grow.
const TILE_BYTES: usize = 448;
/// Fewer active tiles than this are not worth a second thread.
const PARALLEL_TILES: u64 = 128;
/// Less work than this is not worth moving to a thread of the pool.
const POOL_WORK: u64 = 16 * PARALLEL_TILES;
/// A lone thread returns after this much work, in case the world has grown enough for more.
const LONE_WORK: u64 = 64 * PARALLEL_TILES;

/// Keys are `i64`s, so a pattern's side is at most two to this power.
const MAX_LEVEL: u32 = 60;

/// The bytes that tiles may take. The other half of the limit is for the snapshot that saving or
/// switching makes.
fn room(memory: usize, reserved: usize) -> usize {
    (memory / 2).saturating_sub(reserved)
}

/// Tile 0 is always empty, and a link to it means that there is no such tile.
pub(crate) struct Tiles {
    /// The top-left cell of tile 0,0 in phase 0.
    origin: [BigInt; 2],
    phase: usize,
    leaves: [Vec<Tile>; 2],
    populations: [i64; 2],
    links: [Vec<[u32; 4]>; 2],
    keys: Vec<Key>,
    index: FxHashMap<Key, u32>,
    /// A bit for each tile that the next step must compute.
    active: Vec<u64>,
    /// The same as a list, while a step is made.
    listed: Vec<Active>,
    /// The size of the last step. Skipping is valid only after two of the same size.
    stride: u32,
    unskippable_steps: u8,
    /// Empty tiles are dropped when there are this many tiles.
    sweep_at: usize,
}

impl Tiles {
    /// Fails if they do not fit in the `memory` limit, of which `reserved` bytes are taken.
    pub(crate) fn new(pattern: &Pattern, memory: usize, reserved: usize) -> Result<Tiles> {
        let pattern = match pattern.bounds() {
            Some(bounds) if pattern.level() > MAX_LEVEL => pattern.centred_on([bounds.x, bounds.y]),
            _ => pattern.clone(),
        };
        let room = room(memory, reserved) as f64;
        if pattern.level() > MAX_LEVEL || pattern.spread_leaves() * TILE_BYTES as f64 > room {
            return Err(Error::out_of_memory(memory));
        }
        let mut tiles = Tiles::empty(pattern.centre.clone(), 0);
        pattern.for_each_leaf(|x, y, leaf| tiles.put([x, y], &leaf.into()));
        Ok(tiles)
    }

    fn empty(origin: [BigInt; 2], phase: usize) -> Tiles {
        Tiles {
            origin,
            phase,
            leaves: [vec![Tile::EMPTY], vec![Tile::EMPTY]],
            populations: [0; 2],
            links: [vec![[0; 4]], vec![[0; 4]]],
            keys: vec![[0, 0]],
            index: FxHashMap::default(),
            active: vec![0],
            listed: Vec::new(),
            stride: 0,
            unskippable_steps: 0,
            sweep_at: 256,
        }
    }

    fn put(&mut self, key: Key, leaf: &Tile) {
        let tile = self.tile_at(key);
        self.leaves[self.phase][tile] = *leaf;
        self.populations[self.phase] += leaf.population();
        self.wake(tile, leaf.readers(self.phase));
        self.sweep_at = self.sweep_at.max(2 * self.keys.len());
    }

    fn tile_at(&mut self, key: Key) -> usize {
        let new = self.keys.len();
        let tile = *self.index.entry(key).or_insert(new as u32) as usize;
        if tile == new {
            self.keys.push(key);
            self.active.resize(new / 64 + 1, 0);
            self.leaves.iter_mut().for_each(|leaves| leaves.push(Tile::EMPTY));
            self.links.iter_mut().for_each(|links| links.push([0; 4]));
            for (phase, quad) in QUADS.iter().enumerate() {
                for (i, [dx, dy]) in quad.iter().enumerate() {
                    if let Some(&other) = self.index.get(&[key[0] + dx, key[1] + dy]) {
                        self.links[phase][new][i] = other;
                        self.links[1 - phase][other as usize][3 - i] = new as u32;
                    }
                }
            }
        }
        tile
    }

    /// Activates, and creates if need be, these of the tiles that read `tile` in the next step.
    #[inline]
    fn wake(&mut self, tile: usize, readers: u8) {
        let phase = 1 - self.phase;
        for i in set_bits(readers.into()).map(|i| i as usize % 4) {
            let reader = match self.links[phase][tile][i] {
                0 => self.tile_at([0, 1].map(|axis| self.keys[tile][axis] + QUADS[phase][i][axis])),
                reader => reader as usize,
            };
            self.active[reader / 64] |= 1 << (reader % 64);
        }
    }

    /// The tiles that the next step computes, which is its cost.
    fn active_count(&self) -> u64 {
        self.active.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Steps until the task is done or `budget` tiles have been computed, and returns how many were.
    fn steps(&mut self, task: &mut Task<'_>, budget: u64, memory: usize, threads: usize) -> Result<u64> {
        let mut work = 0;
        while !task.is_done() && work < budget {
            task.watch.check()?;
            if self.keys.len() >= self.sweep_at || self.bytes() > memory {
                self.sweep();
                if self.bytes() > memory / 8 * 7 {
                    return Err(Error::out_of_memory(task.settings.memory));
                }
            }
            let generations = task.next(TILE_STEP) as u32;
            if generations != self.stride {
                (self.stride, self.unskippable_steps) = (generations, 2);
            }
            if self.unskippable_steps > 0 {
                self.unskippable_steps -= 1;
                (1..self.keys.len()).for_each(|tile| self.active[tile / 64] |= 1 << (tile % 64));
            }
            let count = self.step(task.kernel, threads);
            task.complete(generations);
            if count == 0 {
                task.skip_cycles(2 * u64::from(generations));
            }
            work += count + 1;
        }
        Ok(work)
    }

    /// Returns the tiles computed.
    fn step(&mut self, kernel: &Kernel, threads: usize) -> u64 {
        let mut listed = std::mem::take(&mut self.listed);
        listed.clear();
        for (group, bits) in (0..).zip(&mut self.active) {
            listed.extend(
                set_bits(std::mem::take(bits)).map(|bit| Active { tile: 64 * group + bit, readers: 0 }),
            );
        }
        let [even, odd] = &mut self.leaves;
        let (old, new) = if self.phase == 0 { (&*even, odd) } else { (&*odd, even) };
        let (phase, generations) = (self.phase, self.stride as usize);
        let step =
            Step { old, links: &self.links[phase], new, first: 0, active: &mut listed, phase, generations };
        self.phase = 1 - phase;
        self.populations[self.phase] += share_out(step, kernel, threads);
        listed.iter().for_each(|active| self.wake(active.tile as usize, active.readers));
        self.listed = listed;
        self.listed.len() as u64
    }

    /// Starts afresh from the non-empty tiles, in reading order so that neighbours share a thread.
    fn sweep(&mut self) {
        let fresh = Tiles::empty(self.origin.clone(), self.phase);
        let Tiles { keys, leaves: [even, odd], phase, .. } = std::mem::replace(self, fresh);
        let leaves = [even, odd].into_iter().nth(phase).unwrap_or_default();
        let mut kept: Vec<usize> = (1..keys.len()).filter(|&tile| leaves[tile].population() > 0).collect();
        kept.sort_unstable_by_key(|&tile| (keys[tile][1], keys[tile][0]));
        kept.into_iter().for_each(|tile| self.put(keys[tile], &leaves[tile]));
    }
}

impl Algorithm for Tiles {
    fn engine(&self) -> Engine {
        Engine::Tiles
    }

    fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work> {
        let settings = task.settings;
        let budget = (allowance.work as u64).max(1);
        let memory = room(settings.memory, allowance.reserved);
        let active = self.active_count();
        let steps_left = task.next(1 << 20).div_ceil(TILE_STEP);
        let is_heavy = active >= PARALLEL_TILES && active * steps_left >= POOL_WORK;
        let work = if is_heavy && settings.thread_count() > 1 {
            settings.in_pool(|| self.steps(task, budget, memory, settings.thread_count()))?
        } else {
            self.steps(task, budget.min(LONE_WORK), memory, 1)?
        };
        Ok(work as Work)
    }

    fn try_get(&self, x: i64, y: i64) -> Option<bool> {
        let offset = TILE_STEP as i64 * self.phase as i64;
        let local = |at: i64, origin: &BigInt| match i64::try_from(origin) {
            Ok(origin) => at.checked_sub(origin)?.checked_sub(offset),
            Err(_) => i64::try_from(at - origin - offset).ok(),
        };
        let (Some(x), Some(y)) = (local(x, &self.origin[0]), local(y, &self.origin[1])) else {
            return Some(false);
        };
        let tile = self.index.get(&[x >> 5, y >> 5]).map_or(0, |&tile| tile as usize);
        Some(self.leaves[self.phase][tile].row((y & 31) as usize) >> (x & 31) & 1 == 1)
    }

    /// Always aligned as in phase 0, so that successive snapshots share their squares.
    fn snapshot(&self) -> Pattern {
        let mut mosaic = Mosaic::new();
        let leaves = &self.leaves[self.phase];
        for (tile, &[x, y]) in self.keys.iter().enumerate().skip(1) {
            let leaf = if self.phase == 0 {
                Leaf::from_rows(|y| leaves[tile].row(y))
            } else {
                let quad =
                    self.links[1][tile].map(|input| Leaf::from_rows(|y| leaves[input as usize].row(y)));
                Leaf::window(quad.each_ref(), 32 - TILE_STEP as u32, 32 - TILE_STEP as usize)
            };
            mosaic.add(x..x + 1, y, &leaf);
        }
        mosaic.finish(self.origin.clone())
    }

    fn bytes(&self) -> usize {
        self.keys.len() * TILE_BYTES
    }

    fn try_population(&self) -> Option<u64> {
        Some(self.populations[self.phase] as u64)
    }

    fn next_step_work(&self) -> Option<Work> {
        Some(self.active_count() as Work)
    }
}

/// Runs a step on up to `threads` threads, and returns the growth in population.
fn share_out(step: Step<'_>, kernel: &Kernel, threads: usize) -> i64 {
    let count = step.active.len();
    if threads < 2 || (count as u64) < PARALLEL_TILES {
        return kernel.run(step);
    }
    let (first, second) = step.split((count * (threads / 2) / threads).next_multiple_of(BATCH_SQUARES));
    let growth = rayon::join(
        || share_out(first, kernel, threads / 2),
        || share_out(second, kernel, threads.div_ceil(2)),
    );
    growth.0 + growth.1
}
