//! What a cell holds.

/// A cell's state. 0 is the empty background, and in a two-state rule 1 is alive.
pub type State = u8;

/// The bits of a [`State`], and so the most bit planes that a world has.
pub(crate) const MAX_PLANES: usize = State::BITS as usize;

/// The bit planes that the states below `count` need.
pub(crate) fn planes_for(count: usize) -> usize {
    (count.max(2) - 1).ilog2() as usize + 1
}

/// Which states count as alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Living {
    AllButZero,
    Odd,
    OnlyOne,
}

impl Living {
    pub(crate) fn holds(self, state: State) -> bool {
        match self {
            Living::AllButZero => state != 0,
            Living::Odd => state % 2 == 1,
            Living::OnlyOne => state == 1,
        }
    }
}
