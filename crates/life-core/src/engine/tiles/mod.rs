//! The tile engine: the plane as 32x32 tiles, of which only those near a change are computed.
//!
//! Nothing travels faster than one cell a generation, so a 48x48 square decides its central 32x32 for
//! 8 generations. A step makes that square from a tile and the nearer half of three neighbours:
//!
//! ```text
//!   +-----------+-----+ - - +
//!   | old tile  |     |          The new tile is 8 cells right of and below the old one.
//!   |  #########|###  |     |    The next step reads up and left instead, and moves it back.
//!   |  ## new ##|###  |          So a tile has 3 neighbours to read, where one that stayed
//!   +--## tile #+###--+ - - +    in place would have 8.
//!   |  #########|###  |
//!   +-----------+-----+     |
//!   + - - - - - + - - - - - +
//! ```
//!
//! Both phases are kept, so each step overwrites the world of two steps ago. If a tile's inputs are
//! what they were then, so is the tile, and it is left alone. This skips still lifes, period 2, and
//! with full steps every period that divides 16: nearly all that a soup leaves behind.

mod map;
mod novelty;
mod step;
mod tile;

use num_bigint::BigInt;

use self::map::{Map, TILE_BYTES};
use self::step::PARALLEL_TILES;
use self::tile::Phase;
pub(crate) use self::tile::TILE_STEP;
use crate::engine::kernel::Kernel;
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, Allowance};
use crate::error::Result;
use crate::{Engine, Error, Pattern, State, StatePattern};

/// Less work than this is not worth moving to a thread of the pool.
const POOL_WORK: u64 = 16 * PARALLEL_TILES;
/// A lone thread returns after this much work, in case the world has grown enough for more.
const LONE_WORK: u64 = 64 * PARALLEL_TILES;
/// Keys are `i64`s, so a pattern's side is at most two to this power.
const MAX_LEVEL: u32 = 60;

pub(crate) struct Tiles {
    kernel: Kernel,
    map: Map,
    /// The top-left cell of tile 0,0 in the aligned phase.
    origin: [BigInt; 2],
    /// The generations of the last step, if the map remembers one.
    last_step: Option<u64>,
    /// The steps still to make on every tile. Skipping is valid only after two of the same length.
    unskippable_steps: u8,
}

impl Tiles {
    /// Fails if they do not fit in `room` bytes. `memory` is the limit that an error names.
    pub(crate) fn new(kernel: Kernel, pattern: &Pattern, room: usize, memory: usize) -> Result<Tiles> {
        // The tree of a small pattern is tall if it has travelled far from its centre.
        let pattern = match pattern.bounds() {
            Some(bounds) if pattern.level() > MAX_LEVEL => pattern.centred_on([bounds.x, bounds.y]),
            _ => pattern.clone(),
        };
        if pattern.level() > MAX_LEVEL || pattern.spread_leaves() * TILE_BYTES as f64 > room as f64 {
            return Err(Error::out_of_memory(memory));
        }
        let mut map = Map::new(Phase::Aligned);
        pattern.for_each_leaf(|x, y, leaf| map.put([x, y], &leaf.into()));
        Ok(Tiles { kernel, map, origin: pattern.centre, last_step: None, unskippable_steps: 0 })
    }

    /// Steps until the task is done or `budget` tiles have been computed, and returns how many were.
    fn steps(&mut self, task: &mut Task<'_>, budget: u64, room: usize, threads: usize) -> Result<u64> {
        let mut work = 0;
        while !task.is_done() && work < budget {
            task.watch.check()?;
            if self.map.is_due_a_sweep() || self.map.bytes() > room {
                self.map.sweep();
                self.last_step = None;
                // Any nearer the limit, it would sweep at almost every step.
                if self.map.bytes() > room / 8 * 7 {
                    return Err(Error::out_of_memory(task.settings.memory));
                }
            }
            let generations = task.next(TILE_STEP);
            self.wake_what_cannot_be_skipped(generations);
            let computed = self.map.step(generations as usize, &self.kernel, threads);
            task.complete(generations);
            if computed == 0 {
                task.skip_cycles(2 * generations);
            }
            work += computed + 1;
        }
        Ok(work)
    }

    fn wake_what_cannot_be_skipped(&mut self, generations: u64) {
        if self.last_step != Some(generations) {
            self.last_step = Some(generations);
            self.unskippable_steps = 2;
        }
        if self.unskippable_steps > 0 {
            self.unskippable_steps -= 1;
            self.map.wake_all();
        }
    }

    /// A coordinate counted from tile 0,0, unless it is too far from there for any tile to hold it.
    fn local(&self, at: i64, origin: &BigInt) -> Option<i64> {
        let offset = self.map.phase().offset();
        match i64::try_from(origin) {
            Ok(origin) => at.checked_sub(origin)?.checked_sub(offset),
            Err(_) => i64::try_from(at - origin - offset).ok(),
        }
    }

    fn get(&self, x: i64, y: i64) -> bool {
        let [left, top] = &self.origin;
        let Some(x) = self.local(x, left) else { return false };
        let Some(y) = self.local(y, top) else { return false };
        let row = self.map.tile([x >> 5, y >> 5]).row((y & 31) as usize);
        row >> (x & 31) & 1 == 1
    }
}

impl Algorithm for Tiles {
    fn engine(&self) -> Engine {
        Engine::Tiles
    }

    fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work> {
        let settings = task.settings;
        let budget = (allowance.work as u64).max(1);
        let room = allowance.room_for_tiles(settings.memory);
        let active = self.map.active_count();
        let steps_left = task.next(1 << 20).div_ceil(TILE_STEP);
        let is_heavy = active >= PARALLEL_TILES && active * steps_left >= POOL_WORK;
        let work = if is_heavy && settings.thread_count() > 1 {
            settings.in_pool(|| self.steps(task, budget, room, settings.thread_count()))?
        } else {
            self.steps(task, budget.min(LONE_WORK), room, 1)?
        };
        Ok(work as Work)
    }

    fn snapshot(&self) -> StatePattern {
        self.map.mosaic().finish(self.origin.clone()).into()
    }

    fn bytes(&self) -> usize {
        self.map.bytes()
    }

    fn try_get(&self, x: i64, y: i64) -> Option<State> {
        Some(self.get(x, y).into())
    }

    fn try_population(&self) -> Option<u64> {
        Some(self.map.population())
    }

    fn new_tiles(&self) -> Option<u64> {
        Some(self.map.new_tiles())
    }

    fn work_of(&self, generations: u64) -> Option<Work> {
        Some((self.map.active_count() * generations.div_ceil(TILE_STEP)) as Work)
    }
}
