//! Builds a pattern of states from runs or from cells.

use std::collections::BTreeMap;

use super::planes::StatePattern;
use crate::pattern::leaf::set_bits;
use crate::state::MAX_PLANES;
use crate::{PatternBuilder, State};

/// Collects runs of cells, in any order, into a [`StatePattern`].
#[derive(Debug, Default)]
pub struct StatePatternBuilder {
    planes: [PatternBuilder; MAX_PLANES],
}

impl StatePatternBuilder {
    /// A builder whose cells are all in state 0.
    pub fn new() -> StatePatternBuilder {
        StatePatternBuilder::default()
    }

    /// Puts `length` cells in a state, from `x, y` rightwards. Runs of different states must not overlap.
    #[inline]
    pub fn add_run(&mut self, x: i64, y: i64, length: u64, state: State) {
        match state {
            1 => self.planes[0].add_run(x, y, length),
            _ => set_bits(state.into()).for_each(|bit| self.planes[bit as usize].add_run(x, y, length)),
        }
    }

    /// The pattern of every run added.
    pub fn build(self) -> StatePattern {
        StatePattern::from_planes(self.planes.into_iter().map(PatternBuilder::build))
    }
}

impl StatePattern {
    /// A pattern with these cells, given as `(x, y, state)`. A cell given twice takes its last state.
    pub fn from_cells(cells: impl IntoIterator<Item = (i64, i64, State)>) -> StatePattern {
        let mut states = BTreeMap::new();
        states.extend(cells.into_iter().map(|(x, y, state)| ((y, x), state)));
        let mut builder = StatePatternBuilder::new();
        states.into_iter().for_each(|((y, x), state)| builder.add_run(x, y, 1, state));
        builder.build()
    }
}
