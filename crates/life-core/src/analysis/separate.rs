//! Splits a world into groups of cells that do not affect one another.
//!
//! Cells that touch start in one group, and a new cell joins the group that gave birth to it.
//! Groups merge wherever the world differs from what each of them would have done alone.

use rustc_hash::FxHashMap;

use super::Cell;
use crate::rule::Block;
use crate::{Life, Topology};

/// The most cells that are worth separating one by one.
const MAX_CELLS: u64 = 4_000_000;
/// The label of a dead cell.
const NONE: u32 = u32::MAX;

pub(super) struct Separation<'a> {
    /// Gives the rule and the edges.
    life: &'a Life,
    first_cells: Vec<Cell>,
    labels: FxHashMap<Cell, u32>,
    /// A union-find over the indices of `first_cells`.
    parents: Vec<u32>,
    merged: bool,
    pub(super) elapsed: u64,
}

impl<'a> Separation<'a> {
    /// `None` if the world is too large.
    pub(super) fn new(life: &'a Life) -> Option<Separation<'a>> {
        let first_cells = (super::population(life) <= MAX_CELLS).then(|| life.pattern().cells().ok())??;
        if first_cells.iter().any(|&(x, y)| x.unsigned_abs().max(y.unsigned_abs()) > 1 << 50) {
            return None;
        }
        let labels = first_cells.iter().copied().zip(0..).collect();
        let parents = (0..first_cells.len() as u32).collect();
        let mut separation = Separation { life, first_cells, labels, parents, merged: false, elapsed: 0 };
        for labels in separation.neighbourhoods().values().filter(|labels| labels[4] != NONE) {
            separation.merge(labels);
        }
        Some(separation)
    }

    fn root(&mut self, mut label: u32) -> u32 {
        while self.parents[label as usize] != label {
            let grandparent = self.parents[self.parents[label as usize] as usize];
            (self.parents[label as usize], label) = (grandparent, grandparent);
        }
        label
    }

    fn merge(&mut self, labels: &[u32; 9]) -> u32 {
        let mut kept = NONE;
        for &label in labels.iter().filter(|&&label| label != NONE) {
            let root = self.root(label);
            kept = if kept == NONE { root } else { kept };
            self.merged |= root != kept;
            self.parents[root as usize] = kept;
        }
        kept
    }

    /// The labels of the 3x3 block around each cell that has a live one in it.
    fn neighbourhoods(&self) -> FxHashMap<Cell, [u32; 9]> {
        let mut blocks = FxHashMap::with_capacity_and_hasher(5 * self.labels.len(), Default::default());
        let plane = self.life.topology() == Topology::PLANE;
        for (&(x, y), &label) in &self.labels {
            for i in 0..9 {
                let reader =
                    if plane { Some((x + i % 3 - 1, y + i / 3 - 1)) } else { self.life.around(x, y, i) };
                if let Some(reader) = reader {
                    blocks.entry(reader).or_insert([NONE; 9])[8 - i as usize] = label;
                }
            }
        }
        // Across a twisted edge, a cell is not on the opposite side of its neighbour.
        for (&(x, y), block) in blocks.iter_mut().filter(|_| !plane) {
            let label = |i: usize| self.labels.get(&self.life.around(x, y, i as i64)?).copied();
            *block = std::array::from_fn(|i| label(i).unwrap_or(NONE));
        }
        blocks
    }

    /// Advances, and says whether any groups merged.
    pub(super) fn run(&mut self, generations: u64, watch: &crate::Watch) -> bool {
        self.merged = false;
        for _ in (0..generations).take_while(|_| !watch.is_stopped()) {
            let blocks = self.neighbourhoods();
            self.labels.clear();
            for (cell, labels) in blocks {
                if let Some(label) = self.next_label(labels) {
                    self.labels.insert(cell, label);
                }
            }
            self.elapsed += 1;
        }
        self.merged
    }

    fn next_label(&mut self, mut labels: [u32; 9]) -> Option<u32> {
        labels.iter_mut().filter(|label| **label != NONE).for_each(|label| *label = self.root(*label));
        let block_of = |group: u32| -> Block { (0..9).map(|i| Block::from(labels[i] == group) << i).sum() };
        let (rule, block) = (self.life.rule(), block_of(NONE) ^ 0o777);
        let lives = rule.next(block);
        let (mut claims, mut claimant, mut rest) = (0, NONE, block);
        while rest != 0 {
            let group = labels[rest.trailing_zeros() as usize];
            rest &= !block_of(group);
            if rule.next(block_of(group)) {
                (claims, claimant) = (claims + 1, group);
            }
        }
        if claims != u32::from(lives) {
            claimant = self.merge(&labels);
        }
        lives.then_some(claimant)
    }

    /// The cells of each group as they are now, smallest group first, with the group's label.
    pub(super) fn groups(&mut self) -> Vec<(u32, Vec<Cell>)> {
        let labels: Vec<(Cell, u32)> = self.labels.iter().map(|(&cell, &label)| (cell, label)).collect();
        self.grouped(labels)
    }

    /// The same groups as they were at the start.
    pub(super) fn first_groups(&mut self) -> Vec<(u32, Vec<Cell>)> {
        self.grouped(self.first_cells.iter().copied().zip(0..).collect())
    }

    fn grouped(&mut self, labels: Vec<(Cell, u32)>) -> Vec<(u32, Vec<Cell>)> {
        let mut groups: FxHashMap<u32, Vec<Cell>> = FxHashMap::default();
        for (cell, label) in labels {
            groups.entry(self.root(label)).or_default().push(cell);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_unstable_by_key(|(label, cells)| (cells.len(), *label));
        groups
    }
}
