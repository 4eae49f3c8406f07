//! The HashLife engine: a quadtree that stores each square once and remembers what it becomes.
//!
//! Leaves are 32x32, so the kernel does the first 16 generations of every square with no lookup.
//! A jump that fills a table halts. The table is doubled, or at the memory limit everything but
//! the world is dropped, and the jump starts again, quickly passing over what it already knows.

mod pages;
mod recursion;
mod table;

use std::cell::RefCell;
use std::sync::OnceLock;

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use self::recursion::{BRANCH_WORDS, Halt, Help, Jump, LEAF_WORDS, Length, Worker, unpack};
use self::table::Table;
use crate::engine::task::Task;
use crate::error::Result;
use crate::pattern::MIN_LEVEL;
use crate::pattern::leaf::Leaf;
use crate::pattern::tree::{EMPTY, Id, Quad, Squares, Tree, index};
use crate::{Error, Pattern};

/// Part steps are the price of stopping, so a jump aims at this many whole steps for each.
const WHOLE_STEPS_PER_PART: u64 = 64;
/// At about this stride, even a chaotic world reaches that aim.
const FIRST_STRIDE: u32 = 11;

/// What a jump did.
pub(crate) struct Jumped {
    pub(crate) squares: u64,
    pub(crate) generations: f64,
}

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
}

struct Store {
    leaves: Table<LEAF_WORDS>,
    branches: Table<BRANCH_WORDS>,
    workers: Vec<Worker>,
    length: Length,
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
        Ok(Store { leaves, branches, workers: vec![Worker::default()], length: Length::default() })
    }

    fn bytes(&self) -> usize {
        self.leaves.bytes() + self.branches.bytes()
    }

    /// The part steps and the whole steps computed since the last call.
    fn take_work(&mut self) -> [u64; 2] {
        [0, 1].map(|kind| self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.work[kind])).sum())
    }

    /// Runs `action`, on all threads if it asks, doubling tables as they fill. `None` if they reach
    /// the memory limit.
    fn attempt<T>(
        &mut self,
        task: &Task<'_>,
        action: impl Fn(&Jump<'_>, &mut Worker) -> std::result::Result<T, Halt> + Sync,
    ) -> Result<Option<T>> {
        let mut help = Help::OnCall;
        loop {
            let jump = Jump {
                leaves: self.leaves.share(),
                branches: self.branches.share(),
                kernel: task.kernel,
                watch: task.watch,
                length: &self.length,
                help,
                halted: OnceLock::new(),
            };
            let run =
                |worker: &mut Worker| action(&jump, worker).inspect_err(|&halt| _ = jump.halted.set(halt));
            let (first, others) = self.workers.split_at_mut(1);
            let outcome = if help == Help::Working {
                task.settings.in_scope(|scope| {
                    others.iter_mut().for_each(|worker| scope.spawn(|_| _ = run(worker)));
                    run(&mut first[0])
                })
            } else {
                run(&mut first[0])
            };
            // A quarter is left for the copy of the world that a collection or a snapshot makes.
            let spare = (task.settings.memory / 4 * 3).saturating_sub(self.bytes());
            let grown = match outcome {
                Ok(value) => return Ok(Some(value)),
                Err(Halt::Stopped) => return Err(Error::interrupted()),
                Err(Halt::NeedsHelp) => {
                    self.workers.resize_with(task.settings.thread_count(), Worker::default);
                    self.workers.iter_mut().skip(1).step_by(2).for_each(|worker| worker.backwards = true);
                    help = if self.workers.len() > 1 { Help::Working } else { Help::Unavailable };
                    continue;
                }
                Err(Halt::LeavesFull) => self.leaves.grow(spare),
                Err(Halt::BranchesFull) => self.branches.grow(spare),
            };
            if grown.is_none() {
                return Ok(None);
            }
        }
    }

    fn import(&mut self, pattern: &Pattern, task: &Task<'_>) -> Result<Option<Id>> {
        self.attempt(task, |jump, worker| {
            let worker = RefCell::new(worker);
            let ids = pattern.tree().fold(
                |leaf| jump.leaf(leaf, &mut worker.borrow_mut()),
                |[nw, ne, sw, se]| jump.branch([(*nw)?, (*ne)?, (*sw)?, (*se)?], &mut worker.borrow_mut()),
            );
            *ids.get(pattern.root())
        })
    }
}

fn out_of_memory(task: &Task<'_>) -> Error {
    Error::out_of_memory(task.settings.memory)
}

impl HashLife {
    pub(crate) fn new(task: &Task<'_>) -> Result<HashLife> {
        let (store, centre) = (Store::new(task)?, Default::default());
        Ok(HashLife { store, root: EMPTY, level: MIN_LEVEL, centre, stranded: None, stride: 0, cooldown: 0 })
    }

    /// Replaces the world, and keeps what is known about its squares.
    pub(crate) fn load(&mut self, pattern: &Pattern) {
        (self.stranded, self.stride) = (Some(pattern.clone()), FIRST_STRIDE);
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

    /// Makes one jump, of at most two to the power `longest` generations.
    pub(crate) fn jump(&mut self, task: &mut Task<'_>, longest: u32) -> Result<Jumped> {
        let (mut stride, mut squares, mut collected) = (self.stride.min(longest), 0, false);
        loop {
            // Jumps end a multiple of their stride before the last, so all meet the same phases.
            let generations = (&task.remaining - 1u32) % (BigUint::from(1u32) << stride) + 1u32;
            let jumped = self.try_jump(task, &generations)?;
            let [parts, wholes] = self.store.take_work();
            squares += parts + wholes;
            if jumped {
                self.cooldown = self.cooldown.saturating_sub(1);
                if self.cooldown == 0 && generations.bits() >= stride.into() {
                    let aim = (WHOLE_STEPS_PER_PART * parts).max(1 << 16);
                    self.stride = self.stride.max(stride + (aim / (wholes + 1)).max(2).ilog2());
                }
                let jumped = Jumped { squares, generations: generations.to_f64().unwrap_or(f64::MAX) };
                task.complete(generations);
                return Ok(jumped);
            }
            if collected {
                // Even an empty store cannot hold this jump.
                let halved = (generations.bits() as u32).checked_sub(2).ok_or_else(|| out_of_memory(task))?;
                stride = halved.saturating_sub(1);
                (self.stride, self.cooldown) = (stride, 8);
            }
            self.stranded = Some(self.snapshot());
            (self.store, collected) = (Store::new(task)?, true);
        }
    }

    /// `false` if the store is full at the memory limit.
    fn try_jump(&mut self, task: &Task<'_>, generations: &BigUint) -> Result<bool> {
        if self.store.length.set(generations).is_none() {
            return Ok(false);
        }
        task.watch.check()?;
        if let Some(pattern) = &self.stranded {
            let Some(root) = self.store.import(pattern, task)? else { return Ok(false) };
            (self.root, self.level, self.centre) = (root, pattern.level(), pattern.centre.clone());
            self.stranded = None;
        }
        let (root, level) = (self.root, self.level);
        let Some(world) = self.store.attempt(task, |jump, worker| jump.run(root, level, worker))? else {
            return Ok(false);
        };
        (self.root, self.level) = world;
        Ok(true)
    }
}
