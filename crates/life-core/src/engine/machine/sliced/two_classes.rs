//! Finds out whether a rule file only asks which neighbours are alive, as WireWorld does.

use crate::State;
use crate::rule::file::NamedRule;
use crate::rule::{Block, CENTRE, StateBlock, Table, block_of};

/// A guess is checked on every block, so there must be no more than this: four states of nine cells.
const MAX_BLOCKS: usize = 1 << 18;
/// What the largest `Lookup` holds.
const MAX_STATES: usize = 8;

/// A rule whose states fall in two classes, as far as their neighbours can tell.
pub(crate) struct TwoClasses {
    /// The verdicts, from the cells of the live class.
    pub(super) table: Table,
    /// For each state.
    pub(super) outcomes: Vec<Outcomes>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Outcomes {
    pub(super) is_alive: bool,
    /// The next state with no live neighbour, and wherever the verdict is no.
    pub(super) idle: State,
    /// The next state wherever it is yes.
    pub(super) roused: State,
}

impl TwoClasses {
    pub(crate) fn of(rule: &NamedRule) -> Option<TwoClasses> {
        let states = rule.state_count();
        let blocks = states.checked_pow(rule.inputs().count_ones())?;
        if states > MAX_STATES || blocks > MAX_BLOCKS {
            return None;
        }
        let guess = TwoClasses::guess(rule);
        let is_right = |block: StateBlock| guess.next(&block) == rule.next(&block);
        (0..blocks).map(|number| numbered_block(number, rule)).all(is_right).then_some(guess)
    }

    /// From the blocks whose neighbours are in state 0 and one other.
    pub(crate) fn guess(rule: &NamedRule) -> TwoClasses {
        let states = || 0..rule.state_count() as State;
        let next = |centre: State, neighbour: State, block: Block| {
            rule.next(&std::array::from_fn(|i| {
                if i == 4 { centre } else { neighbour * (block >> i & 1) as State }
            }))
        };
        let roused_by = |centre: State, neighbour: State| {
            let idle = next(centre, 0, 0);
            (0..512).map(|block| next(centre, neighbour, block)).find(|&next| next != idle)
        };
        let is_alive = |state: State| states().any(|centre| roused_by(centre, state).is_some());
        let live = states().find(|&state| is_alive(state)).unwrap_or(0);
        let outcomes_of = |state: State| {
            let idle = next(state, 0, 0);
            Outcomes { is_alive: is_alive(state), idle, roused: roused_by(state, live).unwrap_or(idle) }
        };
        let outcomes: Vec<Outcomes> = states().map(outcomes_of).collect();
        let verdict = |block: Block| {
            let mut class = states().zip(&outcomes).filter(|(_, its)| its.is_alive == (block & CENTRE != 0));
            class.any(|(state, its)| next(state, live, block) != its.idle)
        };
        TwoClasses { table: Table::from_fn(rule.neighbourhood(), verdict), outcomes }
    }

    fn next(&self, block: &StateBlock) -> State {
        let outcomes = |state: State| self.outcomes[usize::from(state)];
        let Outcomes { idle, roused, .. } = outcomes(block[4]);
        if self.table.next(block_of(block, |state| outcomes(state).is_alive)) { roused } else { idle }
    }
}

/// The block whose inputs are the digits of a number.
fn numbered_block(mut number: usize, rule: &NamedRule) -> StateBlock {
    let inputs = rule.inputs();
    let states = rule.state_count();
    let mut block = [0; 9];
    for (_, cell) in block.iter_mut().enumerate().filter(|(i, _)| inputs >> i & 1 == 1) {
        *cell = (number % states) as State;
        number /= states;
    }
    block
}
