//! A small grid that stands for a vast one, for a few cells and a few generations.
//!
//! The rows and the columns that no cell can reach are left out. The edges are joined as before:
//!
//! ```text
//!   | . # . . . . . . . . # # . . . . . . . . . |         | . # . . # # . . |
//!     -----             -------               -     -->     ----- ------- -
//! ```

use std::ops::Range;

use super::shape::{Join, MAX_SIDE};
use crate::Topology;

/// A column and a row.
pub(crate) type Place = [i64; 2];

pub(crate) struct Squeeze {
    small: Topology,
    axes: [Kept; 2],
    shear: Option<Shear>,
}

/// Whether cells may move by an odd distance, which would turn a triangle over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tiling {
    Squares,
    Triangles,
}

/// The stretches of one axis that are kept, in order.
struct Kept {
    stretches: Vec<Stretch>,
    length: i64,
}

/// Where a stretch starts on each grid. The two differ by an even number.
struct Stretch {
    vast: i64,
    small: i64,
}

/// Makes a plain torus of a shifted one, by moving the shift from its edge to an empty line.
#[derive(Clone, Copy)]
struct Shear {
    /// The coordinate that is shifted, and its side.
    axis: usize,
    side: i64,
    shift: i64,
    /// The empty line, along the other axis.
    line: i64,
}

impl Shear {
    /// `None` if no line is out of the cells' reach.
    fn new(axis: usize, shift: i64, sides: [u32; 2], cells: &[Place], reach: i64) -> Option<Shear> {
        let spans = spans(cells.iter().map(|cell| cell[1 - axis]).collect(), sides[1 - axis], reach);
        let line = spans.get(1)?.start;
        Some(Shear { axis, side: sides[axis].into(), shift, line })
    }

    fn apply(self, mut cell: Place) -> Place {
        if cell[1 - self.axis] >= self.line {
            cell[self.axis] = (cell[self.axis] + self.shift).rem_euclid(self.side);
        }
        cell
    }

    fn inverse(self) -> Shear {
        Shear { shift: -self.shift, ..self }
    }
}

/// What lies within reach of some coordinates, or of an end of a finite side.
fn spans(mut occupied: Vec<i64>, side: u32, reach: i64) -> Vec<Range<i64>> {
    let within = if side == 0 { i64::MIN..i64::MAX } else { 0..side.into() };
    if side > 0 {
        occupied.extend([0, within.end - 1]);
    }
    occupied.sort_unstable();
    let neighbours = occupied.chunk_by(|a, b| b - a <= 2 * reach + 1);
    let span = |group: &[i64]| group[0] - reach..group[group.len() - 1] + reach + 1;
    neighbours.map(span).map(|span| span.start.max(within.start)..span.end.min(within.end)).collect()
}

impl Kept {
    fn new(spans: &[Range<i64>]) -> Kept {
        let mut kept = Kept { stretches: Vec::new(), length: 0 };
        for span in spans {
            let small = kept.length + ((span.start - kept.length) & 1);
            kept.stretches.push(Stretch { vast: span.start, small });
            kept.length = small + (span.end - span.start);
        }
        kept
    }

    fn to_small(&self, at: i64) -> i64 {
        let stretch = &self.stretches[self.stretches.partition_point(|stretch| stretch.vast <= at) - 1];
        at - stretch.vast + stretch.small
    }

    fn to_vast(&self, at: i64) -> i64 {
        let stretch = &self.stretches[self.stretches.partition_point(|stretch| stretch.small <= at) - 1];
        at - stretch.small + stretch.vast
    }
}

impl Squeeze {
    /// For `cells`, of which there is at least one, and all that they can affect within `reach` cells.
    /// `None` if even that is too large for a grid.
    pub(crate) fn new(vast: Topology, cells: &[Place], reach: i64, tiling: Tiling) -> Option<Squeeze> {
        let Topology { sides, mut join } = vast;
        // A Klein bottle may shift by one.
        let mut reaches = [reach + 1; 2];
        let mut shear = None;
        if let Join::Shifted { axis, shift } = join {
            shear = Shear::new(axis, shift, sides, cells, reaches[0]).filter(|_| tiling == Tiling::Squares);
            if shear.is_some() {
                join = Join::Torus;
            } else {
                let crossings = reach / i64::from(sides[1 - axis]) + 1;
                reaches[axis] += crossings * shift.abs();
            }
        }
        let sheared = || cells.iter().map(|&cell| shear.map_or(cell, |shear| shear.apply(cell)));
        let axes = [0, 1].map(|axis| {
            let mut occupied: Vec<i64> = sheared().map(|cell| cell[axis]).collect();
            // Across a twisted edge, the cells turn up at these too.
            match join {
                Join::Klein { axis: twisted, .. } if twisted != axis => {}
                Join::Klein { .. } | Join::Cross => {
                    occupied.extend(sheared().map(|cell| i64::from(sides[axis]) - 1 - cell[axis]));
                }
                Join::Sphere => occupied.extend(sheared().map(|cell| cell[1 - axis])),
                Join::Dead | Join::Torus | Join::Shifted { .. } => {}
            }
            Kept::new(&spans(occupied, sides[axis], reaches[axis]))
        });
        let side = |kept: &Kept| u32::try_from(kept.length).ok().filter(|&side| side <= MAX_SIDE);
        let small = Topology { sides: [side(&axes[0])?, side(&axes[1])?], join };
        Some(Squeeze { small, axes, shear })
    }

    pub(crate) fn small(&self) -> Topology {
        self.small
    }

    pub(crate) fn to_small(&self, cell: Place) -> Place {
        let cell = self.shear.map_or(cell, |shear| shear.apply(cell));
        [0, 1].map(|axis| self.axes[axis].to_small(cell[axis]))
    }

    pub(crate) fn to_vast(&self, cell: Place) -> Place {
        let cell = [0, 1].map(|axis| self.axes[axis].to_vast(cell[axis]));
        self.shear.map_or(cell, |shear| shear.inverse().apply(cell))
    }
}
