//! A rule, as a table of what each block becomes.

use super::block::{Block, CENTRE, images, live_neighbors};

/// Decides a cell's next state from its own and its eight neighbours'.
///
/// It parses from B/S notation in any of its spellings, from isotropic notation, from common names,
/// and from Golly's `MAP` and `W` forms. It displays in canonical form.
///
/// ```
/// use life_core::Rule;
///
/// assert_eq!("23/3".parse::<Rule>()?, Rule::LIFE);
/// assert_eq!("HighLife".parse::<Rule>()?.to_string(), "B36/S23");
/// assert_eq!("b2cekin_s12".parse::<Rule>()?.to_string(), "B2-a/S12");
/// # Ok::<(), life_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    /// One bit for each [`Block`].
    table: [u64; 8],
}

/// A totalistic rule. Bit n of each mask stands for n live neighbours.
#[derive(Clone, Copy)]
pub(crate) struct Counts {
    pub(crate) birth: u16,
    pub(crate) survival: u16,
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Rule = Rule::totalistic(Counts { birth: 1 << 3, survival: 1 << 2 | 1 << 3 });

    pub(crate) const fn totalistic(Counts { birth, survival }: Counts) -> Rule {
        let mut table = [0; 8];
        let mut block: usize = 0;
        while block < 512 {
            let counts = if block & CENTRE as usize == 0 { birth } else { survival };
            let neighbors = (block & !(CENTRE as usize)).count_ones();
            table[block / 64] |= ((counts >> neighbors & 1) as u64) << (block % 64);
            block += 1;
        }
        Rule { table }
    }

    pub(crate) fn from_fn(lives: impl Fn(Block) -> bool) -> Rule {
        let mut table = [0; 8];
        for block in (0..512).filter(|&block| lives(block)) {
            table[usize::from(block / 64)] |= 1 << (block % 64);
        }
        Rule { table }
    }

    /// Whether the centre of `block` is alive in the next generation.
    pub(crate) fn next(&self, block: Block) -> bool {
        self.table[usize::from(block / 64 % 8)] >> (block % 64) & 1 == 1
    }

    /// The totalistic rule that differs from this one the least: each count goes with most of its blocks.
    pub(crate) fn nearest_totalistic(&self) -> Counts {
        let mut for_birth = [0; 9];
        let mut for_survival = [0; 9];
        for block in 0..512 {
            let votes = if block & CENTRE == 0 { &mut for_birth } else { &mut for_survival };
            votes[live_neighbors(block) as usize] += if self.next(block) { 1 } else { -1 };
        }
        let mask = |votes: [i32; 9]| (0..9).map(|count| u16::from(votes[count] > 0) << count).sum();
        Counts { birth: mask(for_birth), survival: mask(for_survival) }
    }

    /// Whether only the number of live neighbours matters, not their places.
    pub(crate) fn is_totalistic(&self) -> bool {
        *self == Rule::totalistic(self.nearest_totalistic())
    }

    /// Whether a rotated or mirrored pattern behaves like the original.
    pub(crate) fn is_isotropic(&self) -> bool {
        (0..512).all(|block| images(block).iter().all(|&image| self.next(image) == self.next(block)))
    }
}

impl Default for Rule {
    fn default() -> Rule {
        Rule::LIFE
    }
}
