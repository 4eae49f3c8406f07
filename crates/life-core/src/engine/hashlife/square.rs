//! How a square lies in its table.

use crate::pattern::tree::{EMPTY, Id, Quad};

pub(super) const LEAF_WORDS: usize = 16;
/// A branch is two words of children, then its results for a whole and for a part step.
pub(super) const BRANCH_WORDS: usize = 4;
/// A result is in the low half of its word. The high half is a [`Stamp`], or 0 if there is no result.
pub(super) const WHOLE_RESULT: usize = 2;
/// Here the high half is the mark of the jump's length.
pub(super) const PART_RESULT: usize = 3;

pub(super) fn pack(children: Quad) -> [u64; 2] {
    zerocopy::transmute!(children)
}

pub(super) fn unpack(words: [u64; 2]) -> Quad {
    zerocopy::transmute!(words)
}

/// The square that a result's word names, if any.
pub(super) fn result_in(word: u64) -> Id {
    if word >> 32 == 0 { EMPTY } else { word as Id }
}

/// What tells a collection whether a whole result has been of use since the last.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub(super) made: u64,
    pub(super) reused: u64,
}

impl Stamp {
    /// Most runs never collect, so until then using a result writes nothing.
    pub(super) const FIRST: Stamp = Stamp { made: 1, reused: 1 };

    #[inline(always)]
    pub(super) fn tells_reuse(self) -> bool {
        self.made != self.reused
    }

    /// After a collection. The numbers may come round again, which at worst keeps a square for nothing.
    pub(super) fn next(self) -> Stamp {
        let made = self.reused % (1 << 31) + 1;
        Stamp { made, reused: made + 1 }
    }
}
