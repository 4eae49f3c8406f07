//! The HashLife engine: a quadtree that stores each square once and remembers what it becomes.
//!
//! Leaves are 32x32, so the kernel does the first 16 generations of every square with no lookup.
//! A jump that fills a table halts. The table is doubled, or at the memory limit everything but
//! the world is dropped, and the jump starts again, quickly passing over what it already knows.

mod recursion;
mod table;

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use num_bigint::{BigInt, BigUint};

use self::recursion::{BRANCH_WORDS, Halt, Jump, LEAF_WORDS, Worker, unpack};
use self::table::Table;
use crate::error::Result;
use crate::leaf::Leaf;
use crate::pattern::MIN_LEVEL;
use crate::pattern::tree::{EMPTY, Id, Quad, Squares, Tree, index};
use crate::settings::Task;
use crate::{Error, Pattern};

/// A jump uses threads if the one before it computed this many squares.
const PARALLEL_WORK: u64 = 2000;

pub(crate) struct HashLife {
    store: Store,
    root: Id,
    level: u32,
    centre: [BigInt; 2],
    /// The world, when it is not in the store because that ran out of memory.
    stranded: Option<Pattern>,
    /// Jumps are kept to two to this power, which rises as they succeed.
    stride: u32,
    /// Jumps to make before the stride rises again, after one did not fit in memory.
    cooldown: u32,
    last_work: u64,
}

struct Store {
    leaves: Table<LEAF_WORDS>,
    branches: Table<BRANCH_WORDS>,
    workers: Vec<Worker>,
}

impl Squares for Store {
    fn leaf(&self, id: Id) -> Leaf {
        Leaf::unpacked(*self.leaves.entry(index(id)))
    }

    fn children(&self, id: Id) -> Quad {
        let entry = self.branches.entry(index(id));
        unpack([entry[0], entry[1]])
    }
}

impl Store {
    fn new(task: &Task<'_>) -> Result<Store> {
        let (leaves, branches) = Table::new().zip(Table::new()).ok_or_else(|| out_of_memory(task))?;
        Ok(Store { leaves, branches, workers: vec![Worker::default()] })
    }

    fn bytes(&self) -> usize {
        self.leaves.bytes() + self.branches.bytes()
    }

    fn work(&self) -> u64 {
        self.workers.iter().map(|worker| worker.work.load(Relaxed)).sum()
    }

    /// Runs `action`, doubling tables as they fill. `None` if they reach the memory limit.
    fn attempt<T: Send>(
        &mut self,
        task: &Task<'_>,
        step: u32,
        parallel: bool,
        action: impl Fn(&Jump<'_>) -> std::result::Result<T, Halt> + Sync,
    ) -> Result<Option<T>> {
        if parallel && self.workers.len() < task.settings.thread_count() {
            self.workers.resize_with(task.settings.thread_count(), Worker::default);
        }
        loop {
            let jump = Jump {
                leaves: self.leaves.share(),
                branches: self.branches.share(),
                workers: &self.workers,
                kernel: task.kernel,
                watch: task.watch,
                step,
                parallel,
                halted: AtomicBool::new(false),
            };
            let outcome = if parallel { task.settings.in_pool(|| action(&jump)) } else { action(&jump) };
            // A quarter is left for the copy of the world that a collection or a snapshot makes.
            let spare = (task.settings.memory / 4 * 3).saturating_sub(self.bytes());
            let grown = match outcome {
                Ok(value) => return Ok(Some(value)),
                Err(Halt::Stopped | Halt::Follows) => return Err(Error::interrupted()),
                Err(Halt::LeavesFull) => self.leaves.grow(spare),
                Err(Halt::BranchesFull) => self.branches.grow(spare),
            };
            if grown.is_none() {
                return Ok(None);
            }
        }
    }

    fn import(&mut self, pattern: &Pattern, task: &Task<'_>) -> Result<Option<Id>> {
        self.attempt(task, 0, false, |jump| {
            let halt = Cell::new(Ok(()));
            let keep = |id: std::result::Result<Id, Halt>| {
                id.inspect_err(|&why| halt.set(Err(why))).unwrap_or(EMPTY)
            };
            let unless_halted = |add: &dyn Fn() -> _| if halt.get().is_ok() { keep(add()) } else { EMPTY };
            let ids = pattern.tree().fold(
                |leaf| unless_halted(&|| jump.leaf(leaf, jump.worker())),
                |children| unless_halted(&|| jump.branch(children.map(|&id| id), jump.worker())),
            );
            halt.get().map(|()| *ids.get(pattern.root()))
        })
    }
}

fn out_of_memory(task: &Task<'_>) -> Error {
    Error::out_of_memory(task.settings.memory)
}

impl HashLife {
    pub(crate) fn new(task: &Task<'_>) -> Result<HashLife> {
        let (store, centre) = (Store::new(task)?, Default::default());
        Ok(HashLife {
            store,
            root: EMPTY,
            level: MIN_LEVEL,
            centre,
            stranded: None,
            stride: 0,
            cooldown: 0,
            last_work: 0,
        })
    }

    /// Replaces the world, and keeps what is known about its squares.
    pub(crate) fn load(&mut self, pattern: &Pattern) {
        (self.stranded, self.stride) = (Some(pattern.clone()), 5);
    }

    pub(crate) fn snapshot(&self) -> Pattern {
        self.stranded.clone().unwrap_or_else(|| {
            let (tree, root) = Tree::copy_of(&self.store, self.root, self.level);
            Pattern::from_tree(tree, root, self.level, self.centre.clone())
        })
    }

    pub(crate) fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// Makes one jump, at most twice as long as the last if `lengthen`. Returns the squares it
    /// computed and the base 2 logarithm of its generations.
    pub(crate) fn jump(&mut self, task: &mut Task<'_>, lengthen: bool) -> Result<(u64, u32)> {
        let longest = (task.remaining.bits() - 1) as u32;
        let mut step = self.stride.min(longest);
        let (mut work, mut collected) = (0, false);
        loop {
            let before = self.store.work();
            let jumped = self.try_jump(task, step)?;
            work += self.store.work() - before;
            if jumped {
                break;
            }
            if collected {
                // Even an empty store cannot hold this jump.
                step = step.checked_sub(1).ok_or_else(|| out_of_memory(task))?;
                (self.stride, self.cooldown) = (step, 8);
            }
            self.stranded = Some(self.snapshot());
            (self.store, collected) = (Store::new(task)?, true);
        }
        self.cooldown = self.cooldown.saturating_sub(1);
        if lengthen && step == self.stride && self.cooldown == 0 {
            self.stride += 1;
        }
        self.last_work = work;
        task.complete(BigUint::from(1u32) << step);
        Ok((work, step))
    }

    /// `false` if the store is full at the memory limit.
    fn try_jump(&mut self, task: &Task<'_>, step: u32) -> Result<bool> {
        task.watch.check()?;
        if let Some(pattern) = &self.stranded {
            let Some(root) = self.store.import(pattern, task)? else { return Ok(false) };
            (self.root, self.level, self.centre) = (root, pattern.level(), pattern.centre.clone());
            self.stranded = None;
        }
        let (root, level) = (self.root, self.level);
        let parallel = self.last_work >= PARALLEL_WORK && task.settings.thread_count() > 1;
        let Some(world) = self.store.attempt(task, step, parallel, |jump| jump.run(root, level))? else {
            return Ok(false);
        };
        (self.root, self.level) = world;
        Ok(true)
    }
}
