//! Decides how a pass cuts a grid into blocks, and how many generations it advances.

use std::ops::RangeInclusive;

use super::deal::MAX_COLUMNS;
use super::grid::Grid;
use crate::Topology;

/// The most generations in a pass through blocks with margins, and so the widest margin.
const LONG_PASS: usize = 64;
/// The most in a window, whose cells have room to spread only so far, and on sheets.
pub(super) const SHORT_PASS: usize = 32;
/// The generations in a pass whose margins do not grow with it. Copying is then all that a pass costs.
const UNBOUNDED_GENERATIONS: usize = 1024;
/// The widest ring, in cells.
const MAX_RING_WIDTH: usize = 64 * MAX_COLUMNS;
/// The most rows in a block. It then takes 512 KiB at most, and stays in the level 2 or 3 cache.
const MAX_BLOCK_HEIGHT: usize = 2048;
/// The heights of the grids that threads advance in a relay, which takes one more copy of the grid.
const RELAYED_HEIGHTS: RangeInclusive<usize> = 2 * LOWEST_RELAYED_BAND..=4096;
const LOWEST_RELAYED_BAND: usize = 128;
/// With more than one, a thread that is faster can take more of the work.
const RELAYED_BANDS_PER_THREAD: usize = 2;
const RELAYED_ROWS: usize = 16;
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

/// What a block needs past its two ends along an axis.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Margin {
    /// The block goes all round a torus, and fills its ring exactly.
    None,
    /// The block goes from edge to edge. One cell stands for what lies past each, and is set again after
    /// every generation.
    Mended,
    /// This many rows, which neighbouring bands hand each other: see `relay.rs`.
    Relayed(usize),
    /// A cell for each generation, since each spoils one.
    Spoiling,
}

/// How one side of the grid is cut.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) edge: Edge,
    /// The length of a block, in cells.
    pub(super) block: usize,
    margin: Margin,
}

impl Axis {
    /// A side that is not cut. The length of a ring is a multiple of `grain`.
    fn whole(edge: Edge, side: usize, grain: usize) -> Axis {
        let margin = match edge {
            Edge::Wraps if side.is_multiple_of(grain) => Margin::None,
            Edge::Dead | Edge::Wraps => Margin::Mended,
            Edge::Twisted => Margin::Spoiling,
        };
        Axis { edge, block: side, margin }
    }

    fn cut(self, block: usize) -> Axis {
        if block < self.block { Axis { block, margin: Margin::Spoiling, ..self } } else { self }
    }

    /// The cells that a block needs past each end.
    pub(super) fn margin(self, generations: usize) -> usize {
        match self.margin {
            Margin::None => 0,
            Margin::Mended => 1,
            Margin::Relayed(rows) => rows,
            Margin::Spoiling => generations,
        }
    }

    /// Whether the cell past each end must be copied from the other end after every generation.
    pub(super) fn is_wrapped_by_copy(self) -> bool {
        self.edge == Edge::Wraps && self.margin == Margin::Mended
    }

    pub(super) fn is_relayed(self) -> bool {
        matches!(self.margin, Margin::Relayed(_))
    }

    /// Cuts a height into bands that stay on their rings for a whole pass.
    fn relayed(self, threads: usize) -> Axis {
        let bands = (RELAYED_BANDS_PER_THREAD * threads).min(self.block / LOWEST_RELAYED_BAND);
        let block = self.block.div_ceil(bands);
        let rows = if block < 2 * LOWEST_RELAYED_BAND { RELAYED_ROWS / 2 } else { RELAYED_ROWS };
        Axis { block, margin: Margin::Relayed(rows), ..self }
    }

    /// The length of a block with its margins.
    fn length(self, generations: usize) -> usize {
        self.block + 2 * self.margin(generations)
    }
}

pub(super) struct Plan {
    pub(super) topology: Topology,
    pub(super) across: Axis,
    pub(super) down: Axis,
    /// The words in a vector.
    pub(super) lanes: usize,
    /// The most generations that a pass may advance.
    pub(super) generations: usize,
    pub(super) threads: usize,
}

impl Plan {
    /// `wanted` is the most generations that are of use. Asking for the `threads` starts them, so that
    /// is left until they are needed.
    pub(super) fn new(
        grid: &Grid,
        topology: Topology,
        lanes: usize,
        wanted: u64,
        threads: impl Fn() -> usize,
    ) -> Plan {
        let at_most = |most: usize| wanted.clamp(1, most as u64) as usize;
        let across = Axis::whole(Edge::of(topology, topology.width()), grid.width, 64);
        let down = Axis::whole(Edge::of(topology, topology.height()), grid.height, 2 * lanes);
        let is_window = topology.size().is_none();
        let most = if is_window { SHORT_PASS } else { LONG_PASS };
        let mut generations = at_most(longest_pass(grid, across.edge, most));
        let across = across.cut(block_width(across, generations));

        let updates = grid.words.len().saturating_mul(64 * generations);
        let threads = if updates >= PARALLEL_UPDATES { threads() } else { 1 };
        let may_be_long = across.margin != Margin::Spoiling && !is_window;
        let suits_relay =
            may_be_long && wanted > generations as u64 && RELAYED_HEIGHTS.contains(&grid.height);
        let down = if threads > 1 && suits_relay {
            down.relayed(threads)
        } else {
            down.cut(block_height(down, generations, threads))
        };
        if may_be_long && down.margin != Margin::Spoiling {
            generations = at_most(UNBOUNDED_GENERATIONS);
        }
        Plan { topology, across, down, lanes, generations, threads }
    }
}

/// The margins above and below are computed for nothing, so they are kept to a small part of the
/// grid's height. A power of two lets the commonest periods divide a pass.
pub(super) fn longest_pass(grid: &Grid, west_east: Edge, most: usize) -> usize {
    if west_east == Edge::Twisted {
        return 1;
    }
    1 << (grid.height / 8).clamp(4, most).ilog2()
}

/// The width, in whole words, that shares a row evenly among the fewest blocks.
fn block_width(whole: Axis, generations: usize) -> usize {
    if whole.length(generations) <= MAX_RING_WIDTH {
        return whole.block;
    }
    let widest = MAX_RING_WIDTH - (2 * generations).next_multiple_of(64);
    whole.block.div_ceil(whole.block.div_ceil(widest)).next_multiple_of(64)
}

/// The height at which a block fits the caches, and every thread has as many bands of blocks.
fn block_height(whole: Axis, generations: usize, threads: usize) -> usize {
    let bands = whole.block.div_ceil(MAX_BLOCK_HEIGHT).next_multiple_of(threads);
    whole.block.div_ceil(bands).max(generations)
}
