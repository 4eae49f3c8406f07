//! The tables of squares, and the threads that fill them.
//!
//! A table cannot grow while threads share it. So a jump that fills one halts, the table is enlarged,
//! and the jump starts again, quickly passing over what it already knows. It halts in the same way
//! to call for more threads, and when the caller's budget is spent.

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use num_bigint::{BigInt, BigUint};

use super::collection::Collection;
use super::jump::{Halt, Jump, Root, Steps, Worker, slowdown};
use super::layers::{listed, listing};
use super::length::Length;
use super::recursion::advance_world;
use super::square::{BRANCH_WORDS, LEAF_WORDS, Stamp, unpack};
use super::table::Table;
use crate::engine::machine::Machine;
use crate::engine::task::Task;
use crate::error::Result;
use crate::pattern::leaf::Leaf;
use crate::pattern::states::{Stack, unstack};
use crate::pattern::tree::{EMPTY, Id, Quad, Squares, Tree, index};
use crate::state::MAX_PLANES;
use crate::{Error, Pattern, StatePattern};

/// A lone thread calls for help once it has computed this many steps.
const PARALLEL_STEPS: u64 = 1000;
/// An estimate of the slots that move to a larger index in the time of one step.
const SLOTS_PER_STEP: u64 = 32;

/// How an attempt ended. What it had computed is kept in every case.
pub(super) enum Outcome<T> {
    Done(T),
    /// The tables are full at the memory limit.
    Full,
    /// The store has made so many jumps that it can make no more.
    Spent,
    /// It has computed all the steps that it was allowed.
    Paused,
    /// A table has spent them on growing, and has not finished.
    Growing,
}

/// Whether other threads take part.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Help {
    /// There is only one thread.
    Unavailable,
    /// They have not been called, since the jump may be too short to share.
    OnCall,
    Working,
}

/// A world whose squares are in the store.
pub(super) struct Stored {
    pub(super) root: Root,
    centre: [BigInt; 2],
    /// Whether its leaves list their planes: see `layers.rs`.
    is_layered: bool,
}

pub(super) struct Store {
    leaves: Table<LEAF_WORDS>,
    branches: Table<BRANCH_WORDS>,
    /// The first is the calling thread's.
    workers: Vec<Worker>,
    length: Length,
    stamp: Stamp,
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
    /// `memory` is the limit that an error names.
    pub(super) fn new(memory: usize) -> Result<Store> {
        let out_of_memory = || Error::out_of_memory(memory);
        Ok(Store {
            leaves: Table::new().ok_or_else(out_of_memory)?,
            branches: Table::new().ok_or_else(out_of_memory)?,
            workers: vec![Worker::default()],
            length: Length::new(),
            stamp: Stamp::FIRST,
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.leaves.bytes() + self.branches.bytes()
    }

    fn steps(&self) -> Steps {
        self.workers.iter().map(|worker| worker.steps).fold(Steps::default(), Steps::plus)
    }

    /// The steps computed since the last call.
    pub(super) fn take_steps(&mut self) -> Steps {
        let steps = self.steps();
        self.workers.iter_mut().for_each(|worker| worker.steps = Steps::default());
        steps
    }

    /// Adds the squares of a pattern. `None` if the tables are full at the memory limit.
    pub(super) fn import(&mut self, states: &StatePattern, task: &Task<'_>) -> Result<Option<Stored>> {
        if let Machine::OnePlane(_) = task.machine {
            let pattern = states.occupied_cells();
            let id = self.add_tree(pattern.tree(), pattern.root(), task, |jump, leaf, worker| {
                jump.leaf(leaf, worker)
            })?;
            let root = id.map(|id| Root { id, level: pattern.level() });
            return Ok(root.map(|root| Stored { root, centre: pattern.centre.clone(), is_layered: false }));
        }
        let [mut x, y] = states.centre();
        // Every leaf then starts on an even cell.
        if task.machine.traits().is_triangular && (&x + &y).bit(0) {
            x += 1;
        }
        let stack = Stack::new(states, [x, y]);
        let id = self.add_tree(&stack.tree, stack.root, task, |jump, layers, worker| {
            let mut ids = [EMPTY; MAX_PLANES];
            for (id, leaf) in ids.iter_mut().zip(stack.leaves(layers)) {
                *id = jump.leaf(leaf, worker)?;
            }
            jump.leaf(&listing(ids), worker)
        })?;
        Ok(id.map(|id| Stored {
            root: Root { id, level: stack.level },
            centre: stack.centre,
            is_layered: true,
        }))
    }

    fn add_tree<L: Sync>(
        &mut self,
        tree: &Tree<L>,
        root: Id,
        task: &Task<'_>,
        add_leaf: impl Fn(&Jump<'_>, &L, &mut Worker) -> std::result::Result<Id, Halt> + Sync,
    ) -> Result<Option<Id>> {
        let outcome = self.attempt(task, u64::MAX, |jump, worker| {
            let worker = RefCell::new(worker);
            let ids = tree.fold(
                |leaf| add_leaf(jump, leaf, &mut worker.borrow_mut()),
                |[nw, ne, sw, se]| jump.branch([(*nw)?, (*ne)?, (*sw)?, (*se)?], &mut worker.borrow_mut()),
            );
            *ids.get(root)
        })?;
        Ok(match outcome {
            Outcome::Done(id) => Some(id),
            Outcome::Full | Outcome::Spent | Outcome::Paused | Outcome::Growing => None,
        })
    }

    pub(super) fn export(&self, Stored { root, centre, is_layered }: &Stored) -> StatePattern {
        if *is_layered {
            let planes = |id: Id| listed(&self.leaf(id)).map(|plane| self.leaf(plane));
            return unstack(root.id, root.level, centre, |id| self.children(id), planes);
        }
        let (tree, id) = Tree::copy_of(self, root.id, root.level);
        Pattern::from_tree(tree, id, root.level, centre.clone()).into()
    }

    /// The world some generations later, if about `allowed` steps are enough to find it.
    pub(super) fn jump(
        &mut self,
        root: Root,
        generations: &BigUint,
        allowed: u64,
        task: &Task<'_>,
    ) -> Result<Outcome<Root>> {
        if self.length.set(&(generations << slowdown(task.machine))).is_none() {
            return Ok(Outcome::Spent);
        }
        self.attempt(task, allowed, |jump, worker| advance_world(jump, root, worker))
    }

    /// Runs `action` again and again, each time mending what made it halt.
    fn attempt<T>(&mut self, task: &Task<'_>, allowed: u64, action: impl Action<T>) -> Result<Outcome<T>> {
        let mut help = Help::OnCall;
        // Only a caller that takes turns minds how long a large table takes to grow.
        let slots = if task.budget().is_finite() { allowed.saturating_mul(SLOTS_PER_STEP) } else { u64::MAX };
        let slots = usize::try_from(slots).unwrap_or(usize::MAX);
        loop {
            if !(self.leaves.reindex(slots) && self.branches.reindex(slots)) {
                return Ok(Outcome::Growing);
            }
            self.set_quotas(allowed, help);
            let halt = match self.run(task, help, &action) {
                Ok(value) => return Ok(Outcome::Done(value)),
                Err(halt) => halt,
            };
            // A quarter is left for the copy of the world that a collection or a snapshot makes.
            let spare = (task.settings.memory / 4 * 3).saturating_sub(self.bytes());
            let grown = match halt {
                Halt::Stopped => return Err(Error::interrupted()),
                Halt::QuotaMet if help == Help::OnCall && self.steps().total() < allowed => {
                    help = self.call_for_help(task.settings.thread_count());
                    continue;
                }
                Halt::QuotaMet => return Ok(Outcome::Paused),
                Halt::LeavesFull => self.leaves.grow(spare),
                Halt::BranchesFull => self.branches.grow(spare),
            };
            if grown.is_none() {
                return Ok(Outcome::Full);
            }
        }
    }

    /// After a jump has filled the tables, frees what is least of use. `None` if that would be too little.
    pub(super) fn collect(&mut self, world: &Stored) -> Option<()> {
        let trail = self.workers.iter().flat_map(|worker| worker.trail.iter().copied());
        Collection::new(&mut self.leaves, &mut self.branches, world.is_layered).run(
            world.root.id,
            trail,
            self.stamp,
        )?;
        self.workers.iter_mut().for_each(Worker::drop_cursors);
        self.stamp = self.stamp.next();
        Some(())
    }

    /// Shares out the steps that are still allowed.
    fn set_quotas(&mut self, allowed: u64, help: Help) {
        if help == Help::OnCall {
            self.workers[0].quota = allowed.min(PARALLEL_STEPS);
            return;
        }
        let share = allowed.saturating_sub(self.steps().total()) / self.workers.len() as u64;
        for worker in &mut self.workers {
            worker.quota = worker.steps.total() + share;
        }
    }

    fn call_for_help(&mut self, threads: usize) -> Help {
        self.workers.resize_with(threads, Worker::default);
        self.workers.iter_mut().skip(1).step_by(2).for_each(|worker| worker.backwards = true);
        if threads > 1 { Help::Working } else { Help::Unavailable }
    }

    /// Runs `action` once, on every thread if they are helping. All find the same, so the others'
    /// results are dropped.
    fn run<T>(
        &mut self,
        task: &Task<'_>,
        help: Help,
        action: &impl Action<T>,
    ) -> std::result::Result<T, Halt> {
        self.workers.iter_mut().for_each(Worker::start);
        let jump = Jump {
            leaves: self.leaves.share(),
            branches: self.branches.share(),
            machine: task.machine,
            watch: task.watch,
            length: &self.length,
            idle_threads: AtomicU32::new(0),
            is_shared: help == Help::Working,
            stamp: self.stamp,
            halted: OnceLock::new(),
        };
        let run = |worker: &mut Worker| action(&jump, worker).inspect_err(|&halt| _ = jump.halted.set(halt));
        let (first, others) = self.workers.split_at_mut(1);
        if help != Help::Working {
            return run(&mut first[0]);
        }
        task.settings.in_scope(|scope| {
            others.iter_mut().for_each(|worker| scope.spawn(|_| _ = run(worker)));
            run(&mut first[0])
        })
    }
}

/// What each thread does with the shared tables.
trait Action<T>: Fn(&Jump<'_>, &mut Worker) -> std::result::Result<T, Halt> + Sync {}

impl<T, F: Fn(&Jump<'_>, &mut Worker) -> std::result::Result<T, Halt> + Sync> Action<T> for F {}
