//! The tables as the threads of one jump share them, and what each thread keeps to itself.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use super::layers::{self, listed, listing};
use super::length::Length;
use super::square::{BRANCH_WORDS, LEAF_WORDS, Stamp, pack, unpack};
use super::table::{Cursor, Shared};
use crate::Watch;
use crate::engine::kernel::{BATCH_SQUARES, Kernel};
use crate::engine::machine::Machine;
use crate::pattern::leaf::Leaf;
use crate::pattern::tree::{EMPTY, Id, LEAF_BIT, Quad, index};

/// Why a jump ended early. What it had computed is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    LeavesFull,
    BranchesFull,
    Stopped,
    /// A thread has computed its [`Worker::quota`].
    QuotaMet,
}

/// The steps computed, of each kind. Each is the result of one square.
#[derive(Clone, Copy, Default)]
pub(super) struct Steps {
    pub(super) parts: u64,
    pub(super) wholes: u64,
}

impl Steps {
    #[inline(always)]
    pub(super) fn total(self) -> u64 {
        self.parts + self.wholes
    }

    pub(super) fn plus(self, other: Steps) -> Steps {
        Steps { parts: self.parts + other.parts, wholes: self.wholes + other.wholes }
    }
}

/// What one thread keeps between jumps, on a cache line of its own.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Worker {
    leaves: Cursor,
    branches: Cursor,
    /// The squares that [`Jump::wanted_branches`] will look up, with their tags.
    wanted: Vec<(Quad, u32)>,
    /// The same for the leaves that it has computed.
    computed: Vec<(Leaf, u32)>,
    /// The leaves of the squares that are going through the kernel together.
    loaded: Vec<[Leaf; 4]>,
    pub(super) steps: Steps,
    /// It halts the jump once it has this many steps.
    pub(super) quota: u64,
    /// It takes squares in reverse order, to keep away from other threads.
    pub(super) backwards: bool,
    /// Whether it last found no square that another thread had not taken.
    pub(super) is_idle: bool,
    /// The squares whose results it was putting together when the jump halted.
    pub(super) trail: Vec<Id>,
}

impl Worker {
    pub(super) fn start(&mut self) {
        self.is_idle = false;
        self.trail.clear();
    }

    /// After a collection, which gives all the free entries out again.
    pub(super) fn drop_cursors(&mut self) {
        self.leaves = Cursor::default();
        self.branches = Cursor::default();
    }
}

/// A generation is two to this power long, so that nothing travels more than a cell in a unit of length.
pub(super) fn slowdown(machine: &Machine) -> u32 {
    machine.traits().range.next_power_of_two().ilog2()
}

/// The square that holds the world.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub(super) id: Id,
    pub(super) level: u32,
}

/// One jump.
pub(super) struct Jump<'a> {
    pub(super) leaves: Shared<'a, LEAF_WORDS>,
    pub(super) branches: Shared<'a, BRANCH_WORDS>,
    pub(super) machine: &'a Machine,
    pub(super) watch: &'a Watch,
    pub(super) length: &'a Length,
    /// Whether several threads are at work.
    pub(super) is_shared: bool,
    /// Those that are [`Worker::is_idle`]. The others then leave them half of what they could take.
    pub(super) idle_threads: AtomicU32,
    pub(super) stamp: Stamp,
    /// The first reason that any thread had to end.
    pub(super) halted: OnceLock<Halt>,
}

impl Jump<'_> {
    /// Fails if the thread must end the jump.
    #[inline(always)]
    pub(super) fn check(&self, worker: &Worker) -> Result<(), Halt> {
        match self.halted.get() {
            _ if self.watch.is_stopped() => Err(Halt::Stopped),
            Some(&halt) => Err(halt),
            None if worker.steps.total() >= worker.quota => Err(Halt::QuotaMet),
            None => Ok(()),
        }
    }

    #[inline(always)]
    pub(super) fn children(&self, id: Id) -> Quad {
        unpack(self.branches.key(index(id)))
    }

    #[inline(always)]
    pub(super) fn grandchildren(&self, [nw, ne, sw, se]: Quad) -> [Quad; 4] {
        [self.children(nw), self.children(ne), self.children(sw), self.children(se)]
    }

    pub(super) fn branch(&self, children: Quad, worker: &mut Worker) -> Result<Id, Halt> {
        self.tagged_branch(children, self.branches.tag(&pack(children)), &mut worker.branches)
    }

    #[inline(always)]
    fn tagged_branch(&self, children: Quad, tag: u32, cursor: &mut Cursor) -> Result<Id, Halt> {
        if children == [EMPTY; 4] {
            return Ok(EMPTY);
        }
        self.branches.intern(&pack(children), tag, cursor).ok_or(Halt::BranchesFull)
    }

    /// Starts to look a square up.
    #[inline(always)]
    pub(super) fn want_branch(&self, children: Quad, worker: &mut Worker) {
        worker.wanted.push((children, self.branches.tag(&pack(children))));
    }

    /// Like [`Jump::branch`] on each square that is wanted, but in stages, so that their cache misses overlap.
    #[inline(never)]
    pub(super) fn wanted_branches(&self, ids: &mut [Id], worker: &mut Worker) -> Result<(), Halt> {
        // A copy stays in registers across the atomic operations.
        let branches = self.branches;
        for (id, &(_, tag)) in ids.iter_mut().zip(&worker.wanted) {
            *id = branches.guess(tag);
        }
        for (id, (children, tag)) in ids.iter_mut().zip(worker.wanted.drain(..)) {
            if !branches.holds(*id, &pack(children)) {
                *id = self.tagged_branch(children, tag, &mut worker.branches)?;
            }
        }
        Ok(())
    }

    pub(super) fn leaf(&self, leaf: &Leaf, worker: &mut Worker) -> Result<Id, Halt> {
        self.tagged_leaf(leaf, self.leaves.tag(&leaf.packed()), &mut worker.leaves)
    }

    #[inline(always)]
    fn tagged_leaf(&self, leaf: &Leaf, tag: u32, cursor: &mut Cursor) -> Result<Id, Halt> {
        if leaf.is_empty() {
            return Ok(EMPTY);
        }
        Ok(self.leaves.intern(&leaf.packed(), tag, cursor).ok_or(Halt::LeavesFull)? | LEAF_BIT)
    }

    /// The centre of each square of four leaves, after a step of this length.
    #[inline(never)]
    pub(super) fn advance_leaves(
        &self,
        quads: &[Quad],
        length: u32,
        centres: &mut [Id],
        worker: &mut Worker,
    ) -> Result<(), Halt> {
        worker.computed.clear();
        let quads = match self.machine {
            Machine::OnePlane(kernel) if length > 0 => {
                self.advance_side_by_side(kernel, quads, length, worker)
            }
            _ => quads,
        };
        for &quad in quads {
            let centre =
                if quad == [EMPTY; 4] { Leaf::EMPTY } else { self.advance_quad(quad, length, worker)? };
            worker.computed.push((centre, self.leaves.tag(&centre.packed())));
        }
        for &(_, tag) in &worker.computed {
            self.leaves.guess(tag);
        }
        for (id, (centre, tag)) in centres.iter_mut().zip(&worker.computed) {
            *id = self.tagged_leaf(centre, *tag, &mut worker.leaves)?;
        }
        Ok(())
    }

    /// Advances the squares that fill whole vectors, and returns the others.
    #[inline(always)]
    fn advance_side_by_side<'q>(
        &self,
        kernel: &Kernel,
        quads: &'q [Quad],
        length: u32,
        worker: &mut Worker,
    ) -> &'q [Quad] {
        let groups = quads.chunks_exact(kernel.lanes());
        let others = groups.remainder();
        for group in groups {
            worker.loaded.clear();
            worker.loaded.extend(
                group
                    .iter()
                    .map(|&[nw, ne, sw, se]| [self.load(nw), self.load(ne), self.load(sw), self.load(se)]),
            );
            let centres = &mut [Leaf::EMPTY; BATCH_SQUARES][..group.len()];
            kernel.advance_quads(&worker.loaded, length, centres);
            worker.computed.extend(centres.iter().map(|centre| (*centre, self.leaves.tag(&centre.packed()))));
        }
        others
    }

    #[inline(always)]
    fn load(&self, id: Id) -> Leaf {
        Leaf::unpacked(self.leaves.key(index(id)))
    }

    #[inline(always)]
    fn advance_quad(&self, [nw, ne, sw, se]: Quad, length: u32, worker: &mut Worker) -> Result<Leaf, Halt> {
        let load = |id: Id| self.load(id);
        match self.machine {
            Machine::OnePlane(kernel) => {
                Ok(kernel.advance_quad([&load(nw), &load(ne), &load(sw), &load(se)], length))
            }
            Machine::Planes(stepper) => {
                let quad = [listed(&load(nw)), listed(&load(ne)), listed(&load(sw)), listed(&load(se))];
                let generations = length >> slowdown(self.machine);
                layers::advance_quad(&**stepper, quad, generations, load, |leaf| self.leaf(leaf, worker))
                    .map(listing)
            }
        }
    }
}
