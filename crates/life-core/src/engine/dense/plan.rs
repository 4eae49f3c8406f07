//! Decides how a pass cuts a grid into blocks, and how many generations it advances.

use super::folded::{FOLDED_GENERATIONS, can_fold};
use super::grid::Grid;
use crate::Topology;

/// The most generations in a pass through blocks, and so the widest margin.
pub(super) const MAX_GENERATIONS: usize = 32;
/// A narrower margin saves one vector a row, and is worth it down to this many generations a pass.
const NARROWEST_MARGIN: usize = 12;
/// The widest block, in cells.
const MAX_BLOCK_WIDTH: usize = 8192;
/// The bytes of a block, which should fit the level 2 cache.
const BLOCK_BYTES: usize = 320 << 10;
/// The columns that a block needs besides its own, to write the next generation to.
pub(super) const SPARE_COLUMNS: usize = 3;
/// Below this many cell updates a pass, waking a thread costs more than it saves.
pub(super) const PARALLEL_UPDATES: usize = 1 << 23;

/// What lies past a pair of opposite edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edge {
    Dead,
    Wraps,
    /// Shifted or twisted: the margin is one cell, which the topology looks up.
    Twisted,
}

impl Edge {
    /// Along an infinite axis the grid is a window, with dead edges.
    pub(super) fn of(topology: Topology, side: Option<u32>) -> Edge {
        if side.is_none() || topology.has_dead_edges() {
            Edge::Dead
        } else if topology.wraps_straight() {
            Edge::Wraps
        } else {
            Edge::Twisted
        }
    }
}

pub(super) struct Plan {
    /// The most generations that a pass may advance.
    pub(super) generations: usize,
    pub(super) parallel: bool,
    pub(super) layout: Layout,
}

pub(super) enum Layout {
    /// The whole grid at once: see `folded.rs`.
    Folded,
    Blocks(Blocks),
}

/// The size of the blocks, and what their margins hold.
pub(super) struct Blocks {
    pub(super) topology: Topology,
    pub(super) west_east: Edge,
    pub(super) north_south: Edge,
    /// In cells.
    pub(super) width: usize,
    pub(super) height: usize,
    /// The vectors that hold one row and its margins.
    pub(super) columns: usize,
    /// The row repeats around the ring, so the ring's own wrapping is the torus's.
    pub(super) periodic: bool,
}

impl Plan {
    /// `lanes` is the words in a vector, and `wanted` the most generations that are of use. Asking
    /// for the `threads` starts them, so that is left until they are needed.
    pub(super) fn new(
        grid: &Grid,
        topology: Topology,
        lanes: usize,
        wanted: u64,
        threads: impl Fn() -> usize,
    ) -> Plan {
        let west_east = Edge::of(topology, topology.width());
        let north_south = Edge::of(topology, topology.height());
        let at_most = |most: usize| wanted.clamp(1, most as u64) as usize;
        if lanes == 8 && west_east == Edge::Wraps && north_south == Edge::Wraps && can_fold(grid) {
            return Plan {
                generations: at_most(FOLDED_GENERATIONS),
                parallel: false,
                layout: Layout::Folded,
            };
        }

        let vector_cells = 64 * lanes;
        let width = block_width(grid);
        let periodic = west_east == Edge::Wraps && width == grid.width && fills_ring(width, vector_cells);

        // Each generation spoils one more cell of the margins, so the two are as many. A row takes the
        // fewest vectors that leave fair margins, and the margins then take all the room in those.
        let mut generations = at_most(longest_pass(grid, west_east));
        let least_margins = if periodic { 0 } else { 2 * generations.min(NARROWEST_MARGIN) };
        let columns = (width + least_margins).div_ceil(vector_cells);
        if !periodic {
            generations = generations.min((columns * vector_cells - width) / 2);
        }

        let updates = grid.words.len().saturating_mul(64 * generations);
        let threads = if updates >= PARALLEL_UPDATES { threads() } else { 1 };
        let row_bytes = (columns + SPARE_COLUMNS) * vector_cells / 8;
        let height = block_height(grid, row_bytes, generations, threads);

        let blocks = Blocks { topology, west_east, north_south, width, height, columns, periodic };
        Plan { generations, parallel: threads > 1, layout: Layout::Blocks(blocks) }
    }
}

/// The margins above and below are computed for nothing, so they are kept to a small part of the
/// grid's height. A power of two lets the commonest periods divide a pass.
pub(super) fn longest_pass(grid: &Grid, west_east: Edge) -> usize {
    if west_east == Edge::Twisted {
        return 1;
    }
    1 << (grid.height / 8).clamp(4, MAX_GENERATIONS).ilog2()
}

/// The width, in whole words, that shares a row evenly among the fewest blocks.
fn block_width(grid: &Grid) -> usize {
    let across = grid.width.div_ceil(MAX_BLOCK_WIDTH);
    grid.width.div_ceil(across).next_multiple_of(64).min(grid.width)
}

/// Whether copies of a row fill some vectors exactly.
fn fills_ring(width: usize, vector_cells: usize) -> bool {
    width.is_multiple_of(64) && width.next_multiple_of(vector_cells).is_multiple_of(width)
}

/// The height at which a block fits the cache, and every thread has as many bands of blocks.
fn block_height(grid: &Grid, row_bytes: usize, generations: usize, threads: usize) -> usize {
    let fitting = (BLOCK_BYTES / row_bytes).max(4 * generations);
    let bands = grid.height.div_ceil(fitting).next_multiple_of(threads);
    grid.height.div_ceil(bands).max(generations)
}
