//! A cell with its eight neighbours, which is all that most rules look at.

use crate::State;

/// A 3x3 block of cells as nine bits in reading order: bit 0 is the north-west neighbour.
pub(crate) type Block = u16;

/// The cell itself within a [`Block`].
pub(crate) const CENTRE: Block = 1 << 4;

/// Every cell of a [`Block`].
pub(super) const FULL: Block = 0o777;

/// The states of a 3x3 block, in reading order.
pub(crate) type StateBlock = [State; 9];

/// The cells that a rule counts as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Neighbourhood {
    /// The eight around.
    Moore,
    /// The four that share a side.
    VonNeumann,
    /// A hexagonal grid drawn askew: the eight but north-east and south-west.
    Hexagonal,
    /// Any other, of any range.
    Other,
}

impl Neighbourhood {
    /// Its cells within a block, without the centre. Each octal digit is a row, the top one last.
    pub(crate) const fn mask(self) -> Block {
        match self {
            Neighbourhood::Moore | Neighbourhood::Other => 0o757,
            Neighbourhood::VonNeumann => 0o252,
            Neighbourhood::Hexagonal => 0o653,
        }
    }
}

/// The cells of a block whose state passes a test.
#[inline]
pub(crate) fn block_of(states: &StateBlock, passes: impl Fn(State) -> bool) -> Block {
    (0..9).map(|i| Block::from(passes(states[i])) << i).sum()
}

pub(crate) fn live_neighbors(block: Block) -> u32 {
    (block & !CENTRE).count_ones()
}

/// The eight rotations and reflections of a block.
pub(super) fn images(block: Block) -> [Block; 8] {
    let mirror = |b: Block| (b & 0o111) << 2 | b & 0o222 | (b & 0o444) >> 2;
    let transpose = |b: Block| (0..9).map(|bit| (b >> bit & 1) << (bit % 3 * 3 + bit / 3)).sum();
    let mut images = [block; 8];
    for i in 1..8 {
        images[i] = if i % 2 == 1 { mirror(images[i - 1]) } else { transpose(images[i - 1]) };
    }
    images
}
