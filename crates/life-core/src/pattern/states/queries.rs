//! Counts, changes and lists the states of a pattern.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::planes::StatePattern;
use super::stack::{Stack, unstack};
use crate::pattern::leaf::{Leaf, set_bits};
use crate::pattern::runs::{Run, check_listable};
use crate::pattern::tree::{EMPTY, Id, index, is_leaf};
use crate::state::MAX_PLANES;
use crate::topology::geometry::side;
use crate::{Error, State};

impl StatePattern {
    /// How many cells are in each state that has any, but 0.
    pub fn counts(&self) -> BTreeMap<State, BigUint> {
        if self.plane_count() == 1 {
            let population = (!self.is_empty()).then(|| (1, self.occupied_cells().population()));
            return population.into_iter().collect();
        }
        let stack = Stack::new(self, self.centre());
        let mut counts = BTreeMap::new();
        for (layers, copies) in stack.tree.leaves.iter().zip(copies_of_leaves(&stack)) {
            for (state, cells) in stack.split(layers) {
                *counts.entry(state).or_default() += &copies * cells.population();
            }
        }
        counts
    }

    /// 0 if it is empty.
    #[doc(hidden)]
    pub fn highest_state(&self) -> State {
        let planes: Vec<_> = self.planes().collect();
        // From the top bit down, keep the cells that have it, if any do.
        let mut highest = planes[planes.len() - 1].clone();
        let mut state = State::from(!highest.is_empty());
        for plane in planes.iter().rev().skip(1) {
            let with_bit = highest.intersection(plane);
            state = state << 1 | State::from(!with_bit.is_empty());
            if !with_bit.is_empty() {
                highest = with_bit;
            }
        }
        state
    }

    /// The same cells, with each state but 0 replaced by what `change` makes of it.
    pub fn mapped(&self, change: impl Fn(State) -> State) -> StatePattern {
        if self.plane_count() == 1 {
            return StatePattern::filled(self.occupied_cells(), change(1));
        }
        let stack = Stack::new(self, self.centre());
        let changed = |id: Id| {
            let mut planes = [Leaf::EMPTY; MAX_PLANES];
            for (state, cells) in stack.split(stack.tree.leaf(id)) {
                for bit in set_bits(change(state).into()) {
                    let plane = &mut planes[bit as usize];
                    *plane = Leaf::from_rows(|y| plane.row(y) | cells.row(y));
                }
            }
            planes
        };
        unstack(stack.root, stack.level, &stack.centre, |id| stack.tree.children(id), changed)
    }

    /// Calls `visit` on each longest run of one state but 0, in reading order, until it fails. Time
    /// follows the number of cells, so check that first. Fails if a coordinate is outside `i64`.
    pub fn try_for_each_run<E: From<Error>>(
        &self,
        mut visit: impl FnMut(Run, State) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.plane_count() == 1 {
            return self.occupied_cells().try_for_each_run(|run| visit(run, 1));
        }
        let Some(bounds) = self.bounds() else { return Ok(()) };
        check_listable(&bounds)?;
        let stack = Stack::new(self, [bounds.x, bounds.y]);
        let [left, top] =
            stack.centre.each_ref().map(|at| (at - side(stack.level - 1)).to_i128().unwrap_or_default());
        let mut pending: Option<(Run, State)> = None;
        let mut add = |x: i64, y: i64, state: State| match &mut pending {
            Some((run, its)) if (run.y, run.x.wrapping_add_unsigned(run.length), *its) == (y, x, state) => {
                run.length += 1;
                Ok(())
            }
            _ => {
                pending.replace((Run { x, y, length: 1 }, state)).map_or(Ok(()), |(run, its)| visit(run, its))
            }
        };
        stack.tree.walk_bands(&[(left, stack.root)], top, stack.level, &mut |band, top| {
            for y in 0..32 {
                for &(left, id) in band {
                    let layers = stack.tree.leaf(id);
                    let occupied = stack.leaves(layers).fold(0, |all, leaf| all | leaf.row(y));
                    for x in set_bits(occupied.into()) {
                        let state = stack.state(layers, x as usize, y);
                        add((left + i128::from(x)) as i64, (top + y as i128) as i64, state)?;
                    }
                }
            }
            Ok::<(), E>(())
        })?;
        pending.map_or(Ok(()), |(run, state)| visit(run, state))
    }
}

/// How often each leaf occurs in the pattern.
fn copies_of_leaves(stack: &Stack) -> Vec<BigUint> {
    let mut of_leaves = vec![BigUint::ZERO; stack.tree.leaves.len()];
    let mut of_branches = vec![BigUint::ZERO; stack.tree.branches.len()];
    of_branches[index(stack.root)] = 1u32.into();
    // A parent comes after its children, so going backwards finds each total complete.
    for (parent, children) in stack.tree.branches.iter().enumerate().rev() {
        let copies = std::mem::take(&mut of_branches[parent]);
        for &child in children.iter().filter(|&&child| child != EMPTY) {
            let totals = if is_leaf(child) { &mut of_leaves } else { &mut of_branches };
            totals[index(child)] += &copies;
        }
    }
    of_leaves
}
