//! The tile engine for rules that have a [`Stepper`]: the plane as large squares, called patches.
//!
//! A step copies a patch onto a sheet with a margin from its eight neighbours, and advances it as far
//! as that margin allows. If neither has changed since the last step, nor would the patch, and it is
//! left alone. With full steps, that skips every period that divides them.

mod patch;

use std::sync::Arc;

use num_bigint::BigInt;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use self::patch::{Key, Layout, Patch};
use crate::engine::machine::{Sheet, Stepper};
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, Allowance};
use crate::error::Result;
use crate::pattern::Mosaic;
use crate::{Engine, Error, Pattern, StatePattern};

/// Keys are `i64`s, so a pattern's side is at most two to this power.
const MAX_LEVEL: u32 = 60;
/// A step with less work than this is not worth a second thread.
const PARALLEL_WORK: Work = 500.0;
/// An estimate of the words, each advanced one generation under B3/S23, in a unit of work.
const WORDS_PER_WORK: Work = 256.0;

pub(crate) struct Patches {
    stepper: Arc<dyn Stepper>,
    layout: Layout,
    /// The top-left cell of patch 0,0.
    origin: [BigInt; 2],
    /// None is empty.
    patches: FxHashMap<Key, Patch>,
    /// Those that the next step computes, if it is as long as the last.
    active: FxHashSet<Key>,
    last_step: u64,
    population: u64,
}

impl Patches {
    /// Fails if they do not fit in `room` bytes. `memory` is the limit that an error names.
    pub(crate) fn new(
        stepper: Arc<dyn Stepper>,
        states: &StatePattern,
        room: usize,
        memory: usize,
    ) -> Result<Patches> {
        let layout = Layout::of(stepper.traits());
        let corner = states.bounds().map_or_else(Default::default, |bounds| [bounds.x, bounds.y]);
        // Within the first patch, a small pattern has room to move. An even sum keeps triangles upright.
        let origin = corner.map(|at| (at - layout.side() / 4) >> 5u32 << 5u32);
        let mut patches = FxHashMap::default();
        for (plane, cells) in states.planes().enumerate() {
            let cells = cells.centred_on(origin.clone());
            if cells.level() > MAX_LEVEL || cells.spread_leaves() > (room / 128) as f64 {
                return Err(Error::out_of_memory(memory));
            }
            let mut fits = true;
            cells.for_each_leaf(|x, y, leaf| {
                fits &= patches.len() < room / layout.bytes();
                if fits {
                    let (key, place) = layout.place_of_leaf(x, y);
                    patches.entry(key).or_insert_with(|| Patch::empty(layout)).set_leaf(plane, place, leaf);
                }
            });
            if !fits {
                return Err(Error::out_of_memory(memory));
            }
        }
        let population = patches.values().map(Patch::population).sum();
        let mut new = Patches {
            stepper,
            layout,
            origin,
            patches,
            active: FxHashSet::default(),
            last_step: 0,
            population,
        };
        new.wake_all();
        Ok(new)
    }

    fn wake_all(&mut self) {
        for (&key, patch) in &self.patches {
            self.active.extend(patch.readers_of_changes(None, key));
        }
    }

    /// What one patch costs to advance.
    fn patch_work(&self, generations: u64) -> Work {
        let words = self.layout.sheet_side().pow(2) / 64;
        // The copies cost about as much as a generation.
        self.stepper.traits().cost * (words as u64 * (generations + 1)) as Work / WORDS_PER_WORK
    }

    /// A patch some generations later, unless it is the same.
    fn advanced(&self, key: Key, generations: u64) -> Option<Change> {
        let [x, y] = key;
        let around = [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| self.patches.get(&[x + dx, y + dy])));
        let side = self.layout.sheet_side();
        let patch = Sheet::with(self.stepper.traits().planes, side, side, |sheet| {
            self.layout.copy_in(&around, sheet);
            self.stepper.advance(sheet, generations as usize);
            Patch::middle_of(sheet, self.layout)
        });
        let readers: Vec<Key> = patch.readers_of_changes(around[1][1], key).collect();
        (!readers.is_empty()).then(|| Change { key, population: patch.population(), patch, readers })
    }

    /// Returns its work.
    fn step(&mut self, task: &mut Task<'_>, room: usize) -> Result<Work> {
        let generations = task.next(self.layout.full_step());
        if std::mem::replace(&mut self.last_step, generations) != generations {
            self.wake_all();
        }
        // The new patches are all made before any old one is dropped.
        if (self.patches.len() + self.active.len()).saturating_mul(self.layout.bytes()) > room {
            return Err(Error::out_of_memory(task.settings.memory));
        }
        let work = self.active.len() as Work * self.patch_work(generations);
        let watch = task.watch;
        let advanced = |&key: &Key| if watch.is_stopped() { None } else { self.advanced(key, generations) };
        let is_shared = self.active.len() > 1 && work >= PARALLEL_WORK && task.settings.thread_count() > 1;
        let changes: Vec<Change> = if is_shared {
            let keys: Vec<Key> = self.active.iter().copied().collect();
            task.settings.in_pool(|| keys.par_iter().filter_map(advanced).collect())
        } else {
            self.active.iter().filter_map(advanced).collect()
        };
        watch.check()?;
        self.active.clear();
        changes.into_iter().for_each(|change| self.commit(change));
        task.complete(generations);
        if self.active.is_empty() {
            task.skip_cycles(generations);
        }
        Ok(work + 1.0)
    }

    fn commit(&mut self, Change { key, patch, population, readers }: Change) {
        let former = if population > 0 { self.patches.insert(key, patch) } else { self.patches.remove(&key) };
        self.population = self.population + population - former.as_ref().map_or(0, Patch::population);
        self.active.extend(readers);
    }

    fn plane(&self, plane: usize) -> Pattern {
        let mut mosaic = Mosaic::new();
        for (&key, patch) in &self.patches {
            patch.for_each_leaf(plane, key, |x, y, leaf| mosaic.add(x..x + 1, y, leaf));
        }
        mosaic.finish(self.origin.clone())
    }
}

struct Change {
    key: Key,
    patch: Patch,
    population: u64,
    /// The patches that read a cell that has changed.
    readers: Vec<Key>,
}

impl Algorithm for Patches {
    fn engine(&self) -> Engine {
        Engine::Tiles
    }

    fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work> {
        let room = allowance.room_for_tiles(task.settings.memory);
        let mut work = self.step(task, room)?;
        while !task.is_done() && work < allowance.work {
            work += self.step(task, room)?;
        }
        Ok(work)
    }

    fn snapshot(&self) -> StatePattern {
        StatePattern::from_planes((0..self.stepper.traits().planes).map(|plane| self.plane(plane)))
    }

    fn bytes(&self) -> usize {
        self.patches.len() * self.layout.bytes()
    }

    fn try_population(&self) -> Option<u64> {
        Some(self.population)
    }

    fn work_of(&self, generations: u64) -> Option<Work> {
        let step = self.layout.full_step();
        Some(self.active.len() as Work * self.patch_work(step) * generations as Work / step as Work)
    }
}
