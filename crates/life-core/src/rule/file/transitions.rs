//! A rule table, ready to be searched.
//!
//! Transitions go in groups of 64. For each cell and each of its states, a group has a word whose
//! bits are the transitions that allow it. The words of a block's cells leave those that match.

use super::symmetry::Layout;
use crate::State;
use crate::rule::block::StateBlock;

#[derive(PartialEq, Eq)]
pub(super) struct Transitions {
    pub(super) states: usize,
    pub(super) layout: &'static Layout,
    /// Indexed by group, then by cell, then by state.
    allowed: Vec<u64>,
    outputs: Vec<State>,
}

impl Transitions {
    pub(super) fn new(states: usize, layout: &'static Layout) -> Transitions {
        Transitions { states, layout, allowed: Vec::new(), outputs: Vec::new() }
    }

    /// The most that fit in 128 MiB, and that can be searched in a bearable time.
    pub(super) fn capacity(&self) -> usize {
        ((1 << 30) / self.group_words()).min(4_000_000)
    }

    fn group_words(&self) -> usize {
        self.layout.cells.len() * self.states
    }

    /// Adds one, given the states that it allows in each cell of the layout.
    pub(super) fn push<'a>(&mut self, inputs: impl Iterator<Item = &'a [State]>, output: State) {
        let number = self.outputs.len();
        let start = number / 64 * self.group_words();
        self.allowed.resize(start + self.group_words(), 0);
        for (words, states) in self.allowed[start..].chunks_mut(self.states).zip(inputs) {
            states.iter().for_each(|&state| words[usize::from(state)] |= 1 << (number % 64));
        }
        self.outputs.push(output);
    }

    /// The first transition that matches decides. With none, the cell stays as it is.
    pub(super) fn next(&self, block: &StateBlock) -> State {
        for (group, words) in self.allowed.chunks_exact(self.group_words()).enumerate() {
            let matching = self.layout.cells.iter().enumerate().try_fold(u64::MAX, |matching, (i, &cell)| {
                Some(matching & words[i * self.states + usize::from(block[cell])]).filter(|&left| left != 0)
            });
            if let Some(matching) = matching {
                return self.outputs[64 * group + matching.trailing_zeros() as usize];
            }
        }
        block[4]
    }
}
