//! HashLife's recursion: what the centre of a square becomes, computed once for each square.
//!
//! A square has sixteen grandchildren. They form nine overlapping squares of half its side, whose
//! results tile the middle. Those nine form four more, whose results make up the square's own:
//!
//! ```text
//!   . . . .
//!   . . . .   first half    a b c   second half    nw ne
//!   . . . .   ---------->   d e f   ----------->   sw se
//!   . . . .   nine steps    g h i   four steps
//! ```
//!
//! A square's *whole* step is a quarter of its side, and its result holds for good. Its *part* step
//! is the jump modulo that: the part step of the level below, then a whole one if the jump has
//! that bit. One pass down the tree thus makes a jump of any length.
//!
//! Every thread runs the whole recursion. Each flags the square that it is computing, and the
//! others put that one off. With nothing else left they join in, or wait if the square is small.
//! So a square that occurs in many places is still computed once.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::layers::{self, listed, listing};
use super::length::Length;
use super::table::{Cursor, Shared};
use crate::Watch;
use crate::engine::kernel::QUAD_GENERATIONS;
use crate::engine::machine::Machine;
use crate::pattern::MIN_LEVEL;
use crate::pattern::leaf::{Leaf, set_bits};
use crate::pattern::tree::{EMPTY, Id, LEAF_BIT, Quad, descend, index, lone_centre, overlapping, surrounded};

/// A branch is two words of children, then its results for a whole and for a part step.
pub(super) const BRANCH_WORDS: usize = 4;
const WHOLE_RESULT: usize = 2;
const PART_RESULT: usize = 3;
/// A result is stored with its mark in the high half of the word. Whole results all have this one.
const WHOLE_MARK: u64 = 1;
pub(super) const LEAF_WORDS: usize = 16;
/// Squares of this level are the smallest that a thread flags, and are too little work to share.
const FLAGGED_LEVEL: u32 = 8;
/// In place of a result: a thread is computing it. No mark is zero.
const FLAG: u64 = 1;
/// After waiting this many rounds for a square, its thread may not be running at all.
const PATIENCE: u32 = 200;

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
    pub(super) steps: Steps,
    /// It halts the jump once it has this many steps.
    pub(super) quota: u64,
    /// It takes squares in reverse order, to keep away from other threads.
    pub(super) backwards: bool,
}

pub(super) fn pack(children: Quad) -> [u64; 2] {
    zerocopy::transmute!(children)
}

pub(super) fn unpack(words: [u64; 2]) -> Quad {
    zerocopy::transmute!(words)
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
    pub(super) help: Help,
    /// The first reason that any thread had to end.
    pub(super) halted: OnceLock<Halt>,
}

/// Whether other threads take part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Help {
    /// There is only one thread.
    Unavailable,
    /// They have not been called, since the jump may be too short to share.
    OnCall,
    Working,
}

impl Jump<'_> {
    #[inline(always)]
    fn children(&self, id: Id) -> Quad {
        unpack(self.branches.key(index(id)))
    }

    #[inline(always)]
    pub(super) fn branch(&self, children: Quad, worker: &mut Worker) -> Result<Id, Halt> {
        self.tagged_branch(children, self.branches.tag(&pack(children)), worker)
    }

    #[inline(always)]
    fn tagged_branch(&self, children: Quad, tag: u32, worker: &mut Worker) -> Result<Id, Halt> {
        if children == [EMPTY; 4] {
            return Ok(EMPTY);
        }
        self.branches.intern(&pack(children), tag, &mut worker.branches).ok_or(Halt::BranchesFull)
    }

    #[inline(always)]
    pub(super) fn leaf(&self, leaf: &Leaf, worker: &mut Worker) -> Result<Id, Halt> {
        if leaf.is_empty() {
            return Ok(EMPTY);
        }
        let key = leaf.packed();
        let number = self.leaves.intern(&key, self.leaves.tag(&key), &mut worker.leaves);
        Ok(number.ok_or(Halt::LeavesFull)? | LEAF_BIT)
    }

    /// The whole world after the jump.
    pub(super) fn run(&self, root: Root, worker: &mut Worker) -> Result<Root, Halt> {
        let Root { mut id, mut level } = root;
        // Drop the empty margins that the last jump left.
        while level > MIN_LEVEL
            && let Some(inner) = lone_centre(self.children(id).map(|child| self.children(child)))
        {
            id = self.branch(inner, worker)?;
            level -= 1;
        }
        // The result is half the root's side, and must hold all that light can reach.
        let wanted = level.max(self.length.bits() + 1) + 2;
        for _ in level..wanted {
            let children = self.branches_of(surrounded(self.children(id)), worker)?;
            id = self.branch(children, worker)?;
        }
        let [result] = self.results::<false, 1>([id], wanted, worker)?;
        Ok(Root { id: result, level: wanted - 1 })
    }

    /// Like [`Jump::branch`] on each, but in stages, so that their cache misses overlap.
    #[inline(always)]
    fn branches_of<const N: usize>(&self, quads: [Quad; N], worker: &mut Worker) -> Result<[Id; N], Halt> {
        let mut tags = [0; N];
        let mut ids = [EMPTY; N];
        for i in 0..N {
            tags[i] = self.branches.tag(&pack(quads[i]));
        }
        for tag in tags {
            self.branches.prefetch(tag);
        }
        for i in 0..N {
            ids[i] = self.tagged_branch(quads[i], tags[i], worker)?;
        }
        Ok(ids)
    }

    /// Where a square keeps a result, and the mark that it must have.
    #[inline(always)]
    fn memo<const WHOLE: bool>(&self, id: Id, level: u32) -> (&AtomicU64, u64) {
        let entry = self.branches.entry(index(id));
        if WHOLE {
            (&entry[WHOLE_RESULT], WHOLE_MARK)
        } else {
            (&entry[PART_RESULT], self.length.mark(level).into())
        }
    }

    #[inline(always)]
    fn known<const WHOLE: bool>(&self, id: Id, level: u32) -> Option<Id> {
        let (memo, mark) = self.memo::<WHOLE>(id, level);
        let memo = memo.load(Acquire);
        (memo >> 32 == mark || id == EMPTY).then_some(memo as Id)
    }

    /// The results of several squares. What the unknown ones need is fetched before any is computed.
    #[inline(always)]
    fn results<const WHOLE: bool, const N: usize>(
        &self,
        ids: [Id; N],
        level: u32,
        worker: &mut Worker,
    ) -> Result<[Id; N], Halt> {
        let mut results = [EMPTY; N];
        let mut unknown = 0;
        for i in 0..N {
            let known = self.known::<WHOLE>(ids[i], level);
            results[i] = known.unwrap_or(EMPTY);
            unknown |= u64::from(known.is_none()) << i;
        }
        for i in set_bits(unknown) {
            for child in self.children(ids[i as usize]) {
                if level == MIN_LEVEL {
                    self.leaves.prefetch_entry(index(child))
                } else {
                    self.branches.prefetch_entry(index(child))
                }
            }
        }
        if self.help == Help::Working && level >= FLAGGED_LEVEL && unknown != 0 {
            return self.shared_results::<WHOLE, N>(ids, level, worker);
        }
        for i in set_bits(unknown) {
            results[i as usize] = self.result::<WHOLE>(ids[i as usize], level, worker)?;
        }
        Ok(results)
    }

    /// The same with other threads at work: each square is known, or is flagged and computed, or is put off.
    fn shared_results<const WHOLE: bool, const N: usize>(
        &self,
        ids: [Id; N],
        level: u32,
        worker: &mut Worker,
    ) -> Result<[Id; N], Halt> {
        let mut round = 0;
        loop {
            let mut results = [EMPTY; N];
            let mut put_off = None;
            for i in 0..N {
                let i = if worker.backwards { N - 1 - i } else { i };
                let (memo, mark) = self.memo::<WHOLE>(ids[i], level);
                let seen = memo.load(Acquire);
                if seen >> 32 == mark || ids[i] == EMPTY {
                    results[i] = seen as Id;
                } else if seen != FLAG && memo.compare_exchange(seen, FLAG, Relaxed, Relaxed).is_ok() {
                    let result = self.result::<WHOLE>(ids[i], level, worker);
                    results[i] = result.inspect_err(|_| memo.store(0, Relaxed))?;
                } else {
                    put_off = Some(ids[i]);
                }
            }
            match put_off {
                None => return Ok(results),
                // Joining in on a large square shares out the squares within it.
                Some(id) if level > FLAGGED_LEVEL || round > PATIENCE => {
                    _ = self.result::<WHOLE>(id, level, worker)?
                }
                Some(_) => (0..4).for_each(|_| std::hint::spin_loop()),
            }
            round += 1;
        }
    }

    #[inline(always)]
    fn result<const WHOLE: bool>(&self, id: Id, level: u32, worker: &mut Worker) -> Result<Id, Halt> {
        if let Some(result) = self.known::<WHOLE>(id, level) {
            return Ok(result);
        }
        let result = if level > MIN_LEVEL {
            descend(level, || self.compute::<WHOLE>(id, level, worker))?
        } else {
            let length = if WHOLE { QUAD_GENERATIONS } else { self.length.modulo(QUAD_GENERATIONS) };
            self.advance_leaves(self.children(id), length, worker)?
        };
        let (memo, mark) = self.memo::<WHOLE>(id, level);
        memo.store(mark << 32 | u64::from(result), Release);
        if WHOLE {
            worker.steps.wholes += 1;
        } else {
            worker.steps.parts += 1;
        }
        Ok(result)
    }

    #[inline(never)]
    fn advance_leaves(&self, quad: Quad, length: u32, worker: &mut Worker) -> Result<Id, Halt> {
        let [nw, ne, sw, se] = quad;
        let load = |id: Id| Leaf::unpacked(self.leaves.key(index(id)));
        let centre = match self.machine {
            Machine::OnePlane(kernel) => {
                kernel.advance_quad([&load(nw), &load(ne), &load(sw), &load(se)], length)
            }
            Machine::Planes(stepper) => {
                let quad = [listed(&load(nw)), listed(&load(ne)), listed(&load(sw)), listed(&load(se))];
                let generations = length >> slowdown(self.machine);
                listing(layers::advance_quad(&**stepper, quad, generations, load, |leaf| {
                    self.leaf(leaf, worker)
                })?)
            }
        };
        self.leaf(&centre, worker)
    }

    /// The two halves of a step. A half that has no generation to advance only takes centres.
    #[inline(never)]
    fn compute<const WHOLE: bool>(&self, id: Id, level: u32, worker: &mut Worker) -> Result<Id, Halt> {
        if self.watch.is_stopped() {
            return Err(Halt::Stopped);
        }
        if let Some(&halt) = self.halted.get() {
            return Err(halt);
        }
        if worker.steps.total() >= worker.quota {
            return Err(Halt::QuotaMet);
        }
        let below = level - 1;
        // The bit of the length that stands for a whole step of the level below.
        let bit = below - 2;
        let [nw, ne, sw, se] = self.children(id);
        let quads = overlapping([self.children(nw), self.children(ne), self.children(sw), self.children(se)]);
        let [a, b, c, d, e, f, g, h, i] = if WHOLE || self.length.has_any_below(bit) {
            // The four corners are the square's own children, which need no lookup.
            let [n, w, c, e, s] =
                self.branches_of([quads[1], quads[3], quads[4], quads[5], quads[7]], worker)?;
            self.results::<WHOLE, 9>([nw, n, ne, w, c, e, sw, s, se], below, worker)?
        } else {
            self.centres(quads, below, worker)?
        };
        let four = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
        let quarters = if WHOLE || self.length.has_bit(bit) {
            self.results::<true, 4>(self.branches_of(four, worker)?, below, worker)?
        } else {
            self.centres(four, below, worker)?
        };
        self.branch(quarters, worker)
    }

    /// The centres, as they are now, of squares of this level.
    fn centres<const N: usize>(
        &self,
        mut quads: [Quad; N],
        level: u32,
        worker: &mut Worker,
    ) -> Result<[Id; N], Halt> {
        if level > MIN_LEVEL {
            for quad in &mut quads {
                *quad = std::array::from_fn(|i| self.children(quad[i])[3 - i]);
            }
            return self.branches_of(quads, worker);
        }
        let mut centres = [EMPTY; N];
        for (centre, quad) in centres.iter_mut().zip(quads).filter(|(_, quad)| *quad != [EMPTY; 4]) {
            *centre = self.advance_leaves(quad, 0, worker)?;
        }
        Ok(centres)
    }
}
