//! A two-state rule, as a table of what each block becomes.

use super::block::{Block, CENTRE, FULL, Neighbourhood, images};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    /// One bit for each [`Block`].
    bits: [u64; 8],
    /// The table ignores every other cell.
    pub(crate) neighbourhood: Neighbourhood,
}

/// A totalistic rule. Bit n of each mask stands for n live neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Counts {
    pub(crate) birth: u16,
    pub(crate) survival: u16,
}

/// A two-state rule as it is shown, with a background that stays dead.
///
/// Under B0 the whole background comes to life. If it then stays alive, every generation is shown
/// inverted. If it dies again, the odd ones are, and two rules take turns.
#[derive(Clone, Copy)]
pub(crate) enum Phases<R> {
    Steady(R),
    Alternating { from_even: R, from_odd: R },
}

impl<R> Phases<R> {
    /// `inverted(before, after)` is the rule with the cells inverted on either side of it.
    pub(super) fn of(fills: bool, stays_full: bool, inverted: impl Fn(bool, bool) -> R) -> Phases<R> {
        match (fills, stays_full) {
            (false, _) => Phases::Steady(inverted(false, false)),
            (true, true) => Phases::Steady(inverted(true, true)),
            (true, false) => {
                Phases::Alternating { from_even: inverted(false, true), from_odd: inverted(true, false) }
            }
        }
    }

    pub(crate) fn at(self, is_odd_generation: bool) -> R {
        match self {
            Phases::Steady(rule) => rule,
            Phases::Alternating { from_odd, .. } if is_odd_generation => from_odd,
            Phases::Alternating { from_even, .. } => from_even,
        }
    }
}

impl Table {
    pub(crate) const LIFE: Table =
        Table::totalistic(Counts { birth: 1 << 3, survival: 1 << 2 | 1 << 3 }, Neighbourhood::Moore);

    pub(crate) const fn totalistic(
        Counts { birth, survival }: Counts,
        neighbourhood: Neighbourhood,
    ) -> Table {
        let mut bits = [0; 8];
        let mut block: usize = 0;
        while block < 512 {
            let counts = if block & CENTRE as usize == 0 { birth } else { survival };
            let neighbors = (block & neighbourhood.mask() as usize).count_ones();
            bits[block / 64] |= ((counts >> neighbors & 1) as u64) << (block % 64);
            block += 1;
        }
        Table { bits, neighbourhood }
    }

    /// `lives` is asked only about blocks with nothing outside the neighbourhood.
    pub(crate) fn from_fn(neighbourhood: Neighbourhood, lives: impl Fn(Block) -> bool) -> Table {
        let mut bits = [0; 8];
        for block in (0..512).filter(|&block| lives(block & (neighbourhood.mask() | CENTRE))) {
            bits[usize::from(block / 64)] |= 1 << (block % 64);
        }
        Table { bits, neighbourhood }
    }

    /// The same rule, with all eight cells taken for neighbours.
    pub(crate) fn on_moore(self) -> Table {
        Table { neighbourhood: Neighbourhood::Moore, ..self }
    }

    /// Whether the centre of `block` is alive in the next generation.
    #[inline]
    pub(crate) fn next(&self, block: Block) -> bool {
        self.bits[usize::from(block / 64 % 8)] >> (block % 64) & 1 == 1
    }

    pub(crate) fn has_b0(&self) -> bool {
        self.next(0)
    }

    /// Whether the background blinks.
    pub(super) fn alternates(&self) -> bool {
        self.has_b0() && !self.next(FULL)
    }

    pub(crate) fn phases(&self) -> Phases<Table> {
        Phases::of(self.has_b0(), self.next(FULL), |before, after| match (before, after) {
            (false, false) => *self,
            _ => Table::from_fn(self.neighbourhood, |block| self.next_inverted(block, before, after)),
        })
    }

    /// Like [`Table::next`], on cells as [`Phases`] shows them.
    #[inline]
    pub(super) fn next_shown(&self, block: Block, is_odd_generation: bool) -> bool {
        let next = |before, after| self.next_inverted(block, before, after);
        Phases::of(self.has_b0(), self.next(FULL), next).at(is_odd_generation)
    }

    #[inline]
    fn next_inverted(&self, block: Block, before: bool, after: bool) -> bool {
        self.next(if before { block ^ FULL } else { block }) ^ after
    }

    /// The totalistic rule that differs from this one the least: each count goes with most of its blocks.
    pub(crate) fn nearest_totalistic(&self) -> Counts {
        let mut for_birth = [0; 9];
        let mut for_survival = [0; 9];
        for block in 0..512 {
            let votes = if block & CENTRE == 0 { &mut for_birth } else { &mut for_survival };
            let count = (block & self.neighbourhood.mask()).count_ones();
            votes[count as usize] += if self.next(block) { 1 } else { -1 };
        }
        let mask = |votes: [i32; 9]| (0..9).map(|count| u16::from(votes[count] > 0) << count).sum();
        Counts { birth: mask(for_birth), survival: mask(for_survival) }
    }

    /// Whether only the number of live neighbours matters, not their places.
    pub(crate) fn is_totalistic(&self) -> bool {
        *self == Table::totalistic(self.nearest_totalistic(), self.neighbourhood)
    }

    /// Whether a rotated or mirrored pattern behaves like the original.
    pub(crate) fn is_isotropic(&self) -> bool {
        (0..512).all(|block| images(block).iter().all(|&image| self.next(image) == self.next(block)))
    }
}
