//! One tile, and the two places that it takes in turn.

use crate::engine::kernel::BATCH_GENERATIONS;
use crate::pattern::leaf::Leaf;

/// The generations in a full step, and the offset between the phases.
pub(crate) const TILE_STEP: u64 = BATCH_GENERATIONS as u64;

/// A tile's column and row, counted in tiles.
pub(super) type Key = [i64; 2];

/// Where the tiles lie. Every step goes from one phase to the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Aligned,
    /// [`TILE_STEP`] cells right of and below the aligned place.
    Offset,
}

impl Phase {
    pub(super) const BOTH: [Phase; 2] = [Phase::Aligned, Phase::Offset];

    #[inline(always)]
    pub(super) fn other(self) -> Phase {
        match self {
            Phase::Aligned => Phase::Offset,
            Phase::Offset => Phase::Aligned,
        }
    }

    /// How far right and down the tiles lie, in cells.
    pub(super) fn offset(self) -> i64 {
        match self {
            Phase::Aligned => 0,
            Phase::Offset => TILE_STEP as i64,
        }
    }

    /// The four tiles, relative to one, that it reads in a step from this phase. They are also those
    /// that read its result in the step after.
    #[inline(always)]
    pub(super) fn inputs(self) -> &'static [Key; 4] {
        match self {
            Phase::Aligned => &[[0, 0], [1, 0], [0, 1], [1, 1]],
            Phase::Offset => &[[-1, -1], [0, -1], [-1, 0], [0, 0]],
        }
    }
}

/// Rows in pairs, the upper in the low half of a word. Bit x of a row is column x.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Tile(pub(super) [u64; 16]);

impl From<&Leaf> for Tile {
    fn from(leaf: &Leaf) -> Tile {
        Tile(std::array::from_fn(|i| u64::from(leaf.row(2 * i)) | u64::from(leaf.row(2 * i + 1)) << 32))
    }
}

impl Tile {
    pub(super) const EMPTY: Tile = Tile([0; 16]);

    pub(super) fn row(&self, y: usize) -> u32 {
        (self.0[y / 2] >> (y % 2 * 32)) as u32
    }

    #[inline(always)]
    pub(super) fn population(&self) -> i64 {
        self.0.iter().map(|pair| i64::from(pair.count_ones())).sum()
    }

    pub(super) fn leaf(&self) -> Leaf {
        Leaf::from_rows(|y| self.row(y))
    }

    /// A bit for each of the four tiles that read one of these cells in a step from `phase`.
    ///
    /// A tile reads all of its own place and only the nearer half of its neighbours, so a change in
    /// the far half of a tile wakes fewer of them.
    #[inline(always)]
    pub(super) fn readers(&self, phase: Phase) -> u8 {
        const WEST: u64 = 0xffff_0000_ffff;
        let columns = |pairs: &[u64]| pairs.iter().fold(0, |all, pair| all | pair);
        let north = columns(&self.0[..8]);
        let south = columns(&self.0[8..]);
        let read = match phase {
            Phase::Aligned => [north & WEST, north, (north | south) & WEST, north | south],
            Phase::Offset => [north | south, (north | south) & !WEST, south, south & !WEST],
        };
        (0..4).map(|i| u8::from(read[i] != 0) << i).sum()
    }
}
