//! Frees the squares that are least likely to be needed again, when the tables can grow no more.
//!
//! The world is kept, and so is what the interrupted jump had found, so that it goes on from there.
//! Then other squares are kept with their results until a table is over half full: first those whose result
//! has been used again since the last collection, and the newest first.
//!
//! No square moves. A freed number is given to a new square, so no kept square may name one.

use super::kept::Kept;
use super::layers::listed;
use super::square::{BRANCH_WORDS, LEAF_WORDS, PART_RESULT, Stamp, WHOLE_RESULT, result_in, unpack};
use super::table::Table;
use crate::pattern::leaf::Leaf;
use crate::pattern::tree::{EMPTY, Id, index, is_leaf};

/// The share of a table that is kept if it may be of use.
const USEFUL_SHARE: f64 = 5.0 / 8.0;
/// If more than this share must be kept, the next collection would come too soon.
const MOST_SHARE: f64 = 7.0 / 8.0;

pub(super) struct Collection<'a> {
    leaves: &'a mut Table<LEAF_WORDS>,
    branches: &'a mut Table<BRANCH_WORDS>,
    /// Whether the leaves of the tree list their planes: see `layers.rs`.
    is_layered: bool,
    kept_leaves: Kept,
    kept_branches: Kept,
    /// The leaves whose planes are kept. An entry may be both a list and, by chance, a plane.
    kept_lists: Kept,
    unvisited: Vec<Id>,
}

impl<'a> Collection<'a> {
    pub(super) fn new(
        leaves: &'a mut Table<LEAF_WORDS>,
        branches: &'a mut Table<BRANCH_WORDS>,
        is_layered: bool,
    ) -> Self {
        Collection {
            kept_leaves: Kept::new(leaves.capacity()),
            kept_branches: Kept::new(branches.capacity()),
            kept_lists: Kept::new(leaves.capacity()),
            leaves,
            branches,
            is_layered,
            unvisited: Vec::new(),
        }
    }

    /// `None`, with nothing freed, if the world and the `trail` of the jump leave too little room.
    pub(super) fn run(mut self, world: Id, trail: impl Iterator<Item = Id>, stamp: Stamp) -> Option<()> {
        self.keep(world);
        for id in trail {
            self.keep_with_results(id);
        }
        if self.fullest_share() > MOST_SHARE {
            return None;
        }
        for wanted in [stamp.reused, stamp.made] {
            self.keep_while_there_is_room(wanted);
        }
        self.forget_lost_results();
        self.leaves.retain(self.kept_leaves);
        self.branches.retain(self.kept_branches);
        Some(())
    }

    /// Keeps the squares whose whole result has this stamp. Free numbers are given out lowest first,
    /// so the highest are the newest.
    fn keep_while_there_is_room(&mut self, stamp: u64) {
        for number in (1..self.branches.capacity()).rev() {
            if self.fullest_share() >= USEFUL_SHARE {
                return;
            }
            if self.branches.entry(number)[WHOLE_RESULT] >> 32 == stamp {
                self.keep_with_results(number as Id);
            }
        }
    }

    fn fullest_share(&self) -> f64 {
        self.kept_leaves.share().max(self.kept_branches.share())
    }

    fn keep_with_results(&mut self, id: Id) {
        let entry = *self.branches.entry(index(id));
        for id in [id, result_in(entry[WHOLE_RESULT]), result_in(entry[PART_RESULT])] {
            self.keep(id);
        }
    }

    /// Keeps a square and all that it is made of.
    fn keep(&mut self, id: Id) {
        self.unvisited.push(id);
        while let Some(id) = self.unvisited.pop() {
            if is_leaf(id) {
                self.keep_leaf(id);
            } else if id != EMPTY && self.kept_branches.insert(index(id)) {
                let entry = self.branches.entry(index(id));
                self.unvisited.extend(unpack([entry[0], entry[1]]));
            }
        }
    }

    fn keep_leaf(&mut self, id: Id) {
        self.kept_leaves.insert(index(id));
        if self.is_layered && self.kept_lists.insert(index(id)) {
            for plane in listed(&Leaf::unpacked(*self.leaves.entry(index(id)))) {
                self.kept_leaves.insert(index(plane));
            }
        }
    }

    fn is_kept(&self, id: Id) -> bool {
        let kept = match (is_leaf(id), self.is_layered) {
            (false, _) => &self.kept_branches,
            (true, false) => &self.kept_leaves,
            (true, true) => &self.kept_lists,
        };
        kept.contains(index(id))
    }

    /// Those that are freed, and those of squares that are.
    fn forget_lost_results(&mut self) {
        for number in 1..self.branches.capacity() {
            for result in [WHOLE_RESULT, PART_RESULT] {
                let id = result_in(self.branches.entry(number)[result]);
                if !(self.kept_branches.contains(number) && self.is_kept(id)) {
                    self.branches.entry_mut(number)[result] = 0;
                }
            }
        }
    }
}
