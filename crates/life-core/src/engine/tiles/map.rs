//! The tiles that exist, how they are linked, and which of them the next step must compute.
//!
//! Tiles are numbered as they are made. Each knows its neighbours by number, so a step needs no lookup
//! by place. Tile 0 is always empty, and a link to it means that there is no such tile.

use rustc_hash::FxHashMap;

use super::novelty::Novelty;
use super::step::{Active, Step};
use super::tile::{Key, Phase, TILE_STEP, Tile};
use crate::engine::kernel::Kernel;
use crate::pattern::Mosaic;
use crate::pattern::leaf::{Leaf, set_bits};

/// Two tiles, links, key and index, with room for the lists to grow.
pub(super) const TILE_BYTES: usize = 448;
/// Fewer tiles than this are not worth sweeping.
const FIRST_SWEEP: usize = 256;

/// Every tile in one phase.
struct Layer {
    tiles: Vec<Tile>,
    /// For each tile, the four that it reads in a step from this phase.
    links: Vec<[u32; 4]>,
    population: i64,
}

pub(super) struct Map {
    phase: Phase,
    /// By [`Phase`]. One is the world now, and the other the world a step ago.
    layers: [Layer; 2],
    keys: Vec<Key>,
    index: FxHashMap<Key, u32>,
    /// A bit for each tile that the next step must compute.
    active: Vec<u64>,
    /// The same as a list, while a step is made.
    listed: Vec<Active>,
    /// Empty tiles are dropped when there are this many tiles.
    sweep_at: usize,
    novelty: Novelty,
}

impl Map {
    pub(super) fn new(phase: Phase) -> Map {
        let layer = || Layer { tiles: vec![Tile::EMPTY], links: vec![[0; 4]], population: 0 };
        Map {
            phase,
            layers: [layer(), layer()],
            keys: vec![[0, 0]],
            index: FxHashMap::default(),
            active: vec![0],
            listed: Vec::new(),
            sweep_at: FIRST_SWEEP,
            novelty: Novelty::default(),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    fn layer(&self, phase: Phase) -> &Layer {
        &self.layers[phase as usize]
    }

    #[inline]
    fn layer_mut(&mut self, phase: Phase) -> &mut Layer {
        &mut self.layers[phase as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        self.keys.len().saturating_mul(TILE_BYTES)
    }

    pub(super) fn population(&self) -> u64 {
        self.layer(self.phase).population as u64
    }

    /// The tiles that the next step computes, which is its cost.
    pub(super) fn active_count(&self) -> u64 {
        self.active.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub(super) fn new_tiles(&self) -> u64 {
        self.novelty.new_tiles()
    }

    /// The tile at a place, which is empty if there is none.
    pub(super) fn tile(&self, key: Key) -> &Tile {
        let number = self.index.get(&key).map_or(0, |&number| number as usize);
        &self.layer(self.phase).tiles[number]
    }

    /// Fills a place that is empty.
    pub(super) fn put(&mut self, key: Key, tile: &Tile) {
        let number = self.find_or_add(key);
        let layer = self.layer_mut(self.phase);
        layer.tiles[number] = *tile;
        layer.population += tile.population();
        self.wake(number, tile.readers(self.phase));
        self.sweep_at = self.sweep_at.max(2 * self.keys.len());
    }

    fn find_or_add(&mut self, key: Key) -> usize {
        let new = self.keys.len();
        let number = *self.index.entry(key).or_insert(new as u32) as usize;
        if number == new {
            self.keys.push(key);
            self.active.resize(new / 64 + 1, 0);
            for layer in &mut self.layers {
                layer.tiles.push(Tile::EMPTY);
                layer.links.push([0; 4]);
            }
            self.link(new, key);
        }
        number
    }

    /// Links a new tile and its neighbours. A tile that it reads from one phase reads it from the
    /// other, at the opposite corner.
    fn link(&mut self, new: usize, [x, y]: Key) {
        for phase in Phase::BOTH {
            for (corner, [dx, dy]) in phase.inputs().iter().enumerate() {
                if let Some(&other) = self.index.get(&[x + dx, y + dy]) {
                    self.layer_mut(phase).links[new][corner] = other;
                    self.layer_mut(phase.other()).links[other as usize][3 - corner] = new as u32;
                }
            }
        }
    }

    /// Activates, and creates if need be, these of the tiles that read a tile in the next step.
    #[inline]
    fn wake(&mut self, number: usize, readers: u8) {
        // Its readers are the tiles that it reads from the other phase.
        let phase = self.phase.other();
        for corner in set_bits(readers.into()).map(|corner| corner as usize % 4) {
            let mut reader = self.layer(phase).links[number][corner] as usize;
            if reader == 0 {
                let [x, y] = self.keys[number];
                let [dx, dy] = phase.inputs()[corner];
                reader = self.find_or_add([x + dx, y + dy]);
            }
            self.active[reader / 64] |= 1 << (reader % 64);
        }
    }

    pub(super) fn wake_all(&mut self) {
        for number in 1..self.keys.len() {
            self.active[number / 64] |= 1 << (number % 64);
        }
    }

    /// Computes the active tiles, wakes those that read a change, and returns how many were computed.
    pub(super) fn step(&mut self, generations: usize, kernel: &Kernel, threads: usize) -> u64 {
        let mut listed = self.take_active();
        let [aligned, offset] = &mut self.layers;
        let (old, new) = match self.phase {
            Phase::Aligned => (aligned, offset),
            Phase::Offset => (offset, aligned),
        };
        let step = Step {
            old: &old.tiles,
            links: &old.links,
            new: &mut new.tiles,
            first: 0,
            active: &mut listed,
            phase: self.phase,
            generations,
        };
        new.population += step.share_out(kernel, threads);
        self.phase = self.phase.other();
        for active in &listed {
            self.wake(active.tile as usize, active.readers);
            if let Some(fingerprint) = active.fingerprint {
                self.novelty.note(fingerprint);
            }
        }
        self.listed = listed;
        self.listed.len() as u64
    }

    /// Lists the active tiles, in the last step's list, and leaves none active.
    fn take_active(&mut self) -> Vec<Active> {
        let mut listed = std::mem::take(&mut self.listed);
        listed.clear();
        for (word, bits) in (0..).zip(&mut self.active) {
            listed.extend(set_bits(std::mem::take(bits)).map(|bit| Active {
                tile: 64 * word + bit,
                readers: 0,
                fingerprint: None,
            }));
        }
        listed
    }

    /// Whether the tiles have doubled since the last sweep.
    pub(super) fn is_due_a_sweep(&self) -> bool {
        self.keys.len() >= self.sweep_at
    }

    /// Starts afresh from the non-empty tiles, in reading order so that neighbours share a thread.
    /// The world a step ago is lost.
    pub(super) fn sweep(&mut self) {
        let Map { keys, mut layers, phase, novelty, .. } = std::mem::replace(self, Map::new(self.phase));
        self.novelty = novelty;
        let tiles = std::mem::take(&mut layers[phase as usize].tiles);
        drop(layers);
        let mut kept: Vec<usize> = (1..keys.len()).filter(|&number| tiles[number].population() > 0).collect();
        kept.sort_unstable_by_key(|&number| (keys[number][1], keys[number][0]));
        for number in kept {
            self.put(keys[number], &tiles[number]);
        }
    }

    /// The world as leaves. They always lie as in the aligned phase, so that successive snapshots
    /// share their squares.
    pub(super) fn mosaic(&self) -> Mosaic {
        let mut mosaic = Mosaic::new();
        let layer = self.layer(self.phase);
        for (number, &[x, y]) in self.keys.iter().enumerate().skip(1) {
            let leaf = match self.phase {
                Phase::Aligned => layer.tiles[number].leaf(),
                Phase::Offset => {
                    let quad = layer.links[number].map(|input| layer.tiles[input as usize].leaf());
                    Leaf::window(quad.each_ref(), 32 - TILE_STEP as u32, 32 - TILE_STEP as usize)
                }
            };
            mosaic.add(x..x + 1, y, &leaf);
        }
        mosaic
    }
}
