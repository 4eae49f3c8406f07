//! Chooses between a grid and the engines of the plane, for a world that has edges. Like `policy.rs`,
//! it is arithmetic alone, and its numbers change no result.
//!
//! Sizes are counted in leaves of 32x32 cells. An occupied leaf costs the plane's engines about ten
//! times what any leaf costs a grid. The two thresholds lie far apart, so that a world seldom moves.

/// A grid of up to this many leaves is as quick as the plane's engines are near an edge, however empty it is.
const TINY_GRID: f64 = 512.0;
/// One of up to this many, 2048x2048 cells, is quick enough for a short run.
const SMALL_GRID: f64 = 4096.0;
/// A world of more than this many leaves, 16384x16384 cells, has no grid until its cells call for one.
const LARGE_GRID: f64 = 262_144.0;
/// A world leaves its grid if at most this part of it is occupied.
const SPARSE_SHARE: f64 = 1.0 / 64.0;
/// It goes back once this part is.
const CROWDED_SHARE: f64 = 1.0 / 16.0;
/// The generations of a grid between two reviews, each of which costs less than one.
const GRID_GENERATIONS_PER_REVIEW: f64 = 1024.0;
/// The work of the plane's engines between two reviews, for each leaf that would make a crowd. A review
/// copies the world, which costs a few units for each leaf.
const WORK_PER_CROWDING_LEAF: f64 = 128.0;

/// The leaves of a grid, or of the part of a tube that its cells span.
#[derive(Clone, Copy)]
pub(crate) struct Area(pub(crate) f64);

impl Area {
    pub(crate) fn is_tiny(self) -> bool {
        self.0 <= TINY_GRID
    }

    pub(crate) fn is_small(self) -> bool {
        self.0 <= SMALL_GRID
    }

    pub(crate) fn is_large(self) -> bool {
        self.0 > LARGE_GRID
    }

    /// The most occupied leaves with which a world leaves its grid.
    pub(crate) fn sparse_leaves(self) -> f64 {
        self.0 * SPARSE_SHARE
    }

    /// The most with which it stays off it.
    pub(crate) fn crowding_leaves(self) -> f64 {
        self.0 * CROWDED_SHARE
    }

    /// The work between two reviews of a world on a grid, under a rule as dear as B3/S23.
    pub(crate) fn grid_turn(self) -> f64 {
        // A unit of work is eight generations of one leaf.
        self.0.max(SMALL_GRID) * GRID_GENERATIONS_PER_REVIEW / 8.0
    }

    /// The same for a world that has none.
    pub(crate) fn sparse_turn(self) -> f64 {
        self.0.max(SMALL_GRID) * CROWDED_SHARE * WORK_PER_CROWDING_LEAF
    }
}
