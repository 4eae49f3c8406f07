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
//! Nearly all the time would go in waiting for memory, one lookup after another. So the squares of a
//! level are computed in *batches*: each stage is done for the whole batch, and its lookups overlap.
//!
//! Every thread runs the whole recursion. Each flags the squares that it is computing, and the others
//! put those off. With nothing else left they join in, which shares out the squares within. A flag is
//! only advice: at worst a square is computed twice.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::jump::{Halt, Jump, Root, Worker};
use super::square::{PART_RESULT, WHOLE_RESULT};
use crate::engine::kernel::QUAD_GENERATIONS;
use crate::pattern::MIN_LEVEL;
use crate::pattern::tree::{EMPTY, Id, Quad, descend, index, lone_centre, overlapping, surrounded};

/// The most squares in a batch.
const BATCH: usize = 24;
/// In place of a result: a thread is computing it.
const FLAG: u64 = 1;
/// Those of the nine squares that are not the children themselves, and must be looked up.
const BETWEEN_CHILDREN: [usize; 5] = [1, 3, 4, 5, 7];

/// A square's place in a list, which has at most nine for each square of a batch.
type Place = u8;
const _: () = assert!(9 * BATCH <= Place::MAX as usize);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Whole,
    Part,
}

/// The whole world after the jump.
pub(super) fn advance_world(jump: &Jump<'_>, root: Root, worker: &mut Worker) -> Result<Root, Halt> {
    let Root { mut id, mut level } = root;
    // Drop the empty margins that the last jump left.
    while level > MIN_LEVEL
        && let Some(inner) = lone_centre(jump.grandchildren(jump.children(id)))
    {
        id = jump.branch(inner, worker)?;
        level -= 1;
    }
    // The result is half the root's side, and must hold all that light can reach.
    let wanted = level.max(jump.length.bits() + 1) + 2;
    for _ in level..wanted {
        let mut children = [EMPTY; 4];
        for quad in surrounded(jump.children(id)) {
            jump.want_branch(quad, worker);
        }
        jump.wanted_branches(&mut children, worker)?;
        id = jump.branch(children, worker)?;
    }
    let mut result = [EMPTY];
    Level { jump, level: wanted, step: Step::Part }.results(&[id], &mut result, worker)?;
    Ok(Root { id: result[0], level: wanted - 1 })
}

/// One kind of step, for the squares of one level.
#[derive(Clone, Copy)]
struct Level<'a> {
    jump: &'a Jump<'a>,
    level: u32,
    step: Step,
}

/// Some different squares whose results are not known.
struct Batch {
    ids: [Id; BATCH],
    count: usize,
}

impl Batch {
    #[inline(always)]
    fn push(&mut self, id: Id) {
        self.ids[self.count] = id;
        self.count += 1;
    }

    #[inline(always)]
    fn ids(&self) -> &[Id] {
        &self.ids[..self.count]
    }
}

/// Finding results.
impl Level<'_> {
    #[inline(always)]
    fn memo(&self, id: Id) -> &AtomicU64 {
        &self.jump.branches.entry(index(id))
            [if self.step == Step::Whole { WHOLE_RESULT } else { PART_RESULT }]
    }

    /// The high half of a memo that is written now.
    #[inline(always)]
    fn mark(&self) -> u64 {
        match self.step {
            Step::Whole => self.jump.stamp.made,
            Step::Part => self.jump.length.mark(self.level).into(),
        }
    }

    /// Writes the result of each square. If the jump halts, the squares go on the worker's trail.
    #[inline(never)]
    fn results(self, ids: &[Id], results: &mut [Id], worker: &mut Worker) -> Result<(), Halt> {
        if self.step == Step::Whole && self.jump.stamp.tells_reuse() {
            self.stamp_as_reused(ids);
        }
        let mut places = [0; 9 * BATCH];
        let mut count = self.read_known(ids, results, 0..ids.len(), &mut places);
        if worker.backwards {
            places[..count].reverse();
        }
        while count > 0 {
            let batch = self.take_batch(ids, &places[..count], worker);
            if let Err(halt) = self.compute(batch.ids(), worker) {
                self.drop_flags(batch.ids());
                worker.trail.extend(ids);
                return Err(halt);
            }
            let unknown = places;
            count = self.read_known(
                ids,
                results,
                unknown[..count].iter().map(|&place| place.into()),
                &mut places,
            );
        }
        Ok(())
    }

    /// Writes those results that are known. Lists the places of the others, and returns how many they are.
    #[inline(always)]
    fn read_known(
        &self,
        ids: &[Id],
        results: &mut [Id],
        places: impl Iterator<Item = usize>,
        unknown: &mut [Place],
    ) -> usize {
        // A whole result holds whatever its stamp.
        let marks = if self.step == Step::Whole { 1..u64::MAX } else { self.mark()..self.mark() + 1 };
        let mut count = 0;
        for place in places {
            let seen = self.memo(ids[place]).load(Acquire);
            let is_known = marks.contains(&(seen >> 32)) | (ids[place] == EMPTY);
            // There is no branch here, since none could be predicted.
            results[place] = seen as Id;
            unknown[count] = place as Place;
            count += usize::from(!is_known);
        }
        count
    }

    /// Or the jump would start again with other squares, and leave these half done.
    #[cold]
    fn drop_flags(&self, ids: &[Id]) {
        for &id in ids {
            _ = self.memo(id).compare_exchange(FLAG, 0, Relaxed, Relaxed);
        }
    }

    fn stamp_as_reused(&self, ids: &[Id]) {
        let reused = self.jump.stamp.reused;
        for memo in ids.iter().map(|&id| self.memo(id)) {
            let seen = memo.load(Acquire);
            if seen >> 32 != 0 && seen >> 32 != reused {
                memo.store(reused << 32 | u64::from(seen as Id), Release);
            }
        }
    }

    /// Flags some of the squares at these places. If all are flagged already, it takes some of those.
    #[inline(always)]
    fn take_batch(&self, ids: &[Id], places: &[Place], worker: &mut Worker) -> Batch {
        let Jump { is_shared, idle_threads, .. } = self.jump;
        let must_share = idle_threads.load(Relaxed) > 0;
        let most = if must_share { places.len().div_ceil(2).min(BATCH) } else { BATCH };
        let unknown = || places.iter().map(|&place| ids[usize::from(place)]);
        let mut batch = Batch { ids: [EMPTY; BATCH], count: 0 };
        for id in unknown() {
            if batch.count == most {
                break;
            }
            if self.memo(id).load(Relaxed) != FLAG {
                self.memo(id).store(FLAG, Relaxed);
                batch.push(id);
            }
        }
        let is_idle = batch.count == 0;
        if *is_shared && is_idle != worker.is_idle {
            worker.is_idle = is_idle;
            if is_idle {
                idle_threads.fetch_add(1, Relaxed);
            } else {
                idle_threads.fetch_sub(1, Relaxed);
            }
        }
        for id in unknown().take_while(|_| is_idle) {
            if batch.count < BATCH && !batch.ids().contains(&id) {
                batch.push(id);
            }
        }
        batch
    }
}

/// Computing them.
impl Level<'_> {
    #[inline(always)]
    fn compute(self, ids: &[Id], worker: &mut Worker) -> Result<(), Halt> {
        let jump = self.jump;
        jump.check(worker)?;
        let quads = &mut [[EMPTY; 4]; BATCH][..ids.len()];
        for (quad, &id) in quads.iter_mut().zip(ids) {
            *quad = jump.children(id);
            for child in *quad {
                if self.level == MIN_LEVEL {
                    jump.leaves.prefetch_entry(index(child));
                } else {
                    jump.branches.prefetch_entry(index(child));
                }
            }
        }
        let results = &mut [EMPTY; BATCH][..ids.len()];
        match (self.level, self.step) {
            (MIN_LEVEL, Step::Whole) => jump.advance_leaves(quads, QUAD_GENERATIONS, results, worker)?,
            (MIN_LEVEL, Step::Part) => {
                jump.advance_leaves(quads, jump.length.modulo(QUAD_GENERATIONS), results, worker)?
            }
            _ => descend(self.level, || self.advance_branches(quads, results, worker))?,
        }
        let mark = self.mark();
        for (&id, &result) in ids.iter().zip(&*results) {
            self.memo(id).store(mark << 32 | u64::from(result), Release);
        }
        match self.step {
            Step::Whole => worker.steps.wholes += ids.len() as u64,
            Step::Part => worker.steps.parts += ids.len() as u64,
        }
        Ok(())
    }

    /// The two halves of a step, for the squares that have these children. A half that has no generation
    /// to advance only takes centres.
    #[inline(never)]
    fn advance_branches(self, quads: &[Quad], results: &mut [Id], worker: &mut Worker) -> Result<(), Halt> {
        let jump = self.jump;
        let below = Level { level: self.level - 1, ..self };
        // The bit of the length that stands for a whole step of the level below.
        let bit = below.level - 2;

        let nine = &mut [[EMPTY; 9]; BATCH][..quads.len()];
        let halfway = &mut [[EMPTY; 9]; BATCH][..quads.len()];
        if self.step == Step::Whole || jump.length.has_any_below(bit) {
            for &quad in quads {
                let ninths = overlapping(jump.grandchildren(quad));
                for nth in BETWEEN_CHILDREN {
                    jump.want_branch(ninths[nth], worker);
                }
            }
            let between = &mut halfway.as_flattened_mut().as_chunks_mut::<5>().0[..quads.len()];
            jump.wanted_branches(between.as_flattened_mut(), worker)?;
            for (nine, (&[nw, ne, sw, se], &[n, w, c, e, s])) in
                nine.iter_mut().zip(quads.iter().zip(&*between))
            {
                *nine = [nw, n, ne, w, c, e, sw, s, se];
            }
            below.results(nine.as_flattened(), halfway.as_flattened_mut(), worker)?;
        } else {
            for (&quad, halfway) in quads.iter().zip(&mut *halfway) {
                below.centres(&overlapping(jump.grandchildren(quad)), halfway, worker)?;
            }
        }
        let second = Level { step: Step::Whole, ..below };
        let advances = self.step == Step::Whole || jump.length.has_bit(bit);
        second
            .second_half(halfway, advances, results, worker)
            .inspect_err(|_| worker.trail.extend(nine.as_flattened()))
    }

    #[inline(always)]
    fn second_half(
        self,
        halfway: &[[Id; 9]],
        advances: bool,
        results: &mut [Id],
        worker: &mut Worker,
    ) -> Result<(), Halt> {
        let jump = self.jump;
        let fourths =
            |&[a, b, c, d, e, f, g, h, i]: &[Id; 9]| [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
        let four = &mut [EMPTY; 4 * BATCH][..4 * halfway.len()];
        let quarters = &mut [[EMPTY; 4]; BATCH][..halfway.len()];
        if advances {
            for fourths in halfway.iter().map(fourths) {
                for quad in fourths {
                    jump.want_branch(quad, worker);
                }
            }
            jump.wanted_branches(four, worker)?;
            self.results(four, quarters.as_flattened_mut(), worker)?;
        } else {
            for (halfway, quarters) in halfway.iter().zip(&mut *quarters) {
                self.centres(&fourths(halfway), quarters, worker)?;
            }
        }
        for &mut quad in quarters {
            jump.want_branch(quad, worker);
        }
        jump.wanted_branches(results, worker).inspect_err(|_| worker.trail.extend(&*four))
    }

    /// The centres, as they are now, of the squares that have these children.
    fn centres(self, quads: &[Quad], centres: &mut [Id], worker: &mut Worker) -> Result<(), Halt> {
        let jump = self.jump;
        if self.level == MIN_LEVEL {
            return jump.advance_leaves(quads, 0, centres, worker);
        }
        for &quad in quads {
            jump.want_branch(overlapping(jump.grandchildren(quad))[4], worker);
        }
        jump.wanted_branches(centres, worker)
    }
}
