//! HashLife's recursion: what the centre of a square becomes, computed once for each square.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::table::{Cursor, Shared};
use crate::Watch;
use crate::kernel::{Kernel, QUAD_GENERATIONS};
use crate::leaf::Leaf;
use crate::pattern::MIN_LEVEL;
use crate::pattern::tree::{EMPTY, Id, LEAF_BIT, Quad, descend, index, lone_centre, overlapping, surrounded};

/// A branch is two words of children and two of results. The first result is for the longest step
/// that the square's size allows, and the second for the last shorter step asked of it.
pub(super) const BRANCH_WORDS: usize = 4;
pub(super) const LEAF_WORDS: usize = 16;
/// Squares below this level are too little work to hand to another thread.
const FORK_LEVEL: u32 = 8;

/// Why a jump ended early. What it had computed is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    LeavesFull,
    BranchesFull,
    Stopped,
    /// Another thread halted, and its reason stands.
    Follows,
}

/// What one thread keeps between jumps, on a cache line of its own.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Worker {
    leaves: Cursor,
    branches: Cursor,
    /// Squares computed.
    pub(super) work: AtomicU64,
}

pub(super) fn pack(children: Quad) -> [u64; 2] {
    zerocopy::transmute!(children)
}

pub(super) fn unpack(words: [u64; 2]) -> Quad {
    zerocopy::transmute!(words)
}

/// One jump of two to the power `step` generations.
pub(super) struct Jump<'a> {
    pub(super) leaves: Shared<'a, LEAF_WORDS>,
    pub(super) branches: Shared<'a, BRANCH_WORDS>,
    pub(super) workers: &'a [Worker],
    pub(super) kernel: &'a Kernel,
    pub(super) watch: &'a Watch,
    pub(super) step: u32,
    /// Set only inside the pool, which has one [`Worker`] for each thread.
    pub(super) parallel: bool,
    pub(super) halted: AtomicBool,
}

impl Jump<'_> {
    pub(super) fn worker(&self) -> &Worker {
        &self.workers[rayon::current_thread_index().filter(|_| self.parallel).unwrap_or(0)]
    }

    #[inline(always)]
    fn children(&self, id: Id) -> Quad {
        unpack(self.branches.key(index(id)))
    }

    #[inline(always)]
    pub(super) fn branch(&self, children: Quad, worker: &Worker) -> Result<Id, Halt> {
        if children == [EMPTY; 4] {
            return Ok(EMPTY);
        }
        self.branches.intern(&pack(children), &worker.branches).ok_or(Halt::BranchesFull)
    }

    #[inline(always)]
    pub(super) fn leaf(&self, leaf: &Leaf, worker: &Worker) -> Result<Id, Halt> {
        if leaf.is_empty() {
            return Ok(EMPTY);
        }
        Ok(self.leaves.intern(&leaf.packed(), &worker.leaves).ok_or(Halt::LeavesFull)? | LEAF_BIT)
    }

    /// The whole world after the jump, and its level.
    pub(super) fn run(&self, mut root: Id, mut level: u32) -> Result<(Id, u32), Halt> {
        let worker = self.worker();
        while level > MIN_LEVEL
            && let Some(inner) = lone_centre(self.children(root).map(|child| self.children(child)))
        {
            (root, level) = (self.branch(inner, worker)?, level - 1);
        }
        // The result is half the root's side, and must hold all that light can reach.
        let wanted = level.max(self.step + 1) + 2;
        for _ in level..wanted {
            let children = self.branches_of(surrounded(self.children(root)), worker)?;
            root = self.branch(children, worker)?;
        }
        let [result] = self.results([root], wanted, worker)?;
        Ok((result, wanted - 1))
    }

    #[inline(always)]
    fn branches_of<const N: usize>(&self, quads: [Quad; N], worker: &Worker) -> Result<[Id; N], Halt> {
        for quad in quads {
            self.branches.touch(&pack(quad));
        }
        let mut ids = [EMPTY; N];
        for (id, quad) in ids.iter_mut().zip(quads) {
            *id = self.branch(quad, worker)?;
        }
        Ok(ids)
    }

    /// Where a square of this level keeps its result for this jump, and the tag that marks it.
    #[inline(always)]
    fn memo(&self, id: Id, level: u32) -> (&AtomicU64, u64) {
        let step = self.step.min(level - 2);
        (&self.branches.entry(index(id))[2 + usize::from(step < level - 2)], u64::from(step) + 1)
    }

    #[inline(always)]
    fn known(&self, id: Id, level: u32) -> Option<Id> {
        let (memo, tag) = self.memo(id, level);
        let memo = memo.load(Acquire);
        (memo >> 32 == tag || id == EMPTY).then_some(memo as Id)
    }

    #[inline(always)]
    fn results<const N: usize>(&self, ids: [Id; N], level: u32, worker: &Worker) -> Result<[Id; N], Halt> {
        let mut results = [EMPTY; N];
        let (mut unknown, mut count) = ([EMPTY; N], 0);
        for (result, id) in results.iter_mut().zip(ids) {
            match self.known(id, level) {
                Some(known) => *result = known,
                None => (unknown[count], count) = (id, count + 1),
            }
        }
        if count == 0 {
            return Ok(results);
        }
        if self.parallel && level >= FORK_LEVEL && count > 1 {
            self.fork(&unknown[..count], level)?;
        }
        for (result, id) in results.iter_mut().zip(ids) {
            *result = self.result(id, level, worker)?;
        }
        Ok(results)
    }

    #[inline(always)]
    fn result(&self, id: Id, level: u32, worker: &Worker) -> Result<Id, Halt> {
        match self.known(id, level) {
            Some(result) => Ok(result),
            None if level == MIN_LEVEL => self.compute_leaf(id, worker),
            None => descend(level, || self.compute(id, level, worker)),
        }
    }

    /// Computes the results of several squares, on other threads if any is idle.
    fn fork(&self, ids: &[Id], level: u32) -> Result<(), Halt> {
        if let [id] = *ids {
            return self
                .result(id, level, self.worker())
                .map(drop)
                .inspect_err(|_| self.halted.store(true, Relaxed));
        }
        let (first, second) = ids.split_at(ids.len() / 2);
        match rayon::join(|| self.fork(first, level), || self.fork(second, level)) {
            (Ok(()) | Err(Halt::Follows), Err(halt)) | (Err(halt), _) => Err(halt),
            (Ok(()), Ok(())) => Ok(()),
        }
    }

    #[inline(always)]
    fn remember(&self, id: Id, level: u32, result: Id, worker: &Worker) -> Result<Id, Halt> {
        let (memo, tag) = self.memo(id, level);
        memo.store(tag << 32 | u64::from(result), Release);
        worker.work.store(worker.work.load(Relaxed) + 1, Relaxed);
        Ok(result)
    }

    #[inline(always)]
    fn advance_leaves(&self, quad: Quad, generations: u32, worker: &Worker) -> Result<Id, Halt> {
        let [nw, ne, sw, se] = quad;
        let load = |id: Id| Leaf::unpacked(self.leaves.key(index(id)));
        self.leaf(
            &self.kernel.advance_quad([&load(nw), &load(ne), &load(sw), &load(se)], generations),
            worker,
        )
    }

    #[inline(never)]
    fn compute_leaf(&self, id: Id, worker: &Worker) -> Result<Id, Halt> {
        let generations = 1 << self.step.min(QUAD_GENERATIONS.ilog2());
        self.remember(id, MIN_LEVEL, self.advance_leaves(self.children(id), generations, worker)?, worker)
    }

    #[inline(never)]
    fn compute(&self, id: Id, level: u32, worker: &Worker) -> Result<Id, Halt> {
        if self.watch.is_stopped() {
            return Err(Halt::Stopped);
        }
        if self.halted.load(Relaxed) {
            return Err(Halt::Follows);
        }
        let [nw, ne, sw, se] = self.children(id);
        let quads = overlapping([self.children(nw), self.children(ne), self.children(sw), self.children(se)]);
        // The longest step spends half its generations here; a shorter one spends them all below.
        let nine = if self.step >= level - 2 {
            let [n, w, c, e, s] =
                self.branches_of([quads[1], quads[3], quads[4], quads[5], quads[7]], worker)?;
            self.results([nw, n, ne, w, c, e, sw, s, se], level - 1, worker)?
        } else {
            self.centres(quads, level - 1, worker)?
        };
        let four = [0, 1, 3, 4].map(|i| [nine[i], nine[i + 1], nine[i + 3], nine[i + 4]]);
        let quarters = self.results(self.branches_of(four, worker)?, level - 1, worker)?;
        self.remember(id, level, self.branch(quarters, worker)?, worker)
    }

    fn centres(&self, quads: [Quad; 9], level: u32, worker: &Worker) -> Result<[Id; 9], Halt> {
        if level > MIN_LEVEL {
            return self
                .branches_of(quads.map(|quad| overlapping(quad.map(|id| self.children(id)))[4]), worker);
        }
        let mut centres = [EMPTY; 9];
        for (centre, quad) in centres.iter_mut().zip(quads).filter(|(_, quad)| *quad != [EMPTY; 4]) {
            *centre = self.advance_leaves(quad, 0, worker)?;
        }
        Ok(centres)
    }
}
