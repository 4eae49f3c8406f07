//! Lists a pattern's cells in reading order.

use std::fmt;

use num_traits::ToPrimitive;

use super::Pattern;
use super::leaf::{LEAF_LEVEL, Leaf};
use super::tree::{EMPTY, Id, Tree};
use crate::error::Result;
use crate::{Error, ErrorKind, Rect, text};

/// The most cells that [`Pattern::cells`] lists.
const MAX_LISTED: u64 = 1 << 27;

/// Consecutive live cells in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// The column of the first cell.
    pub x: i64,
    /// The row.
    pub y: i64,
    /// The number of cells.
    pub length: u64,
}

impl Pattern {
    /// Calls `visit` on each longest run, in reading order, until it fails. Time follows the
    /// population, so check that first. Fails if a coordinate is outside `i64`.
    pub fn try_for_each_run<E: From<Error>>(
        &self,
        mut visit: impl FnMut(Run) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let Some(bounds) = self.bounds() else { return Ok(()) };
        check_listable(&bounds)?;
        let near = self.level() < 100 && self.centre.iter().all(|at| at.bits() < 100);
        let pattern = if near { self.clone() } else { self.centred_on(Default::default()) };
        let [left, top] = pattern.corner().map(|at| at.to_i128().unwrap_or_default());
        let mut pending: Option<Run> = None;
        pattern.tree().walk_bands(&[(left, pattern.root())], top, pattern.level(), &mut |band, top| {
            for row in 0..32 {
                let y = (top + row as i128) as i64;
                for &(left, leaf) in band {
                    let mut bits = u64::from(pattern.tree().leaf(leaf).row(row));
                    while bits != 0 {
                        let x = (left as i64).wrapping_add(bits.trailing_zeros().into());
                        let length = (bits >> bits.trailing_zeros()).trailing_ones().into();
                        // The carry runs through the lowest stretch of ones, which clears it.
                        bits &= bits + (1 << bits.trailing_zeros());
                        match &mut pending {
                            Some(run) if run.y == y && run.x.wrapping_add_unsigned(run.length) == x => {
                                run.length += length;
                            }
                            _ => pending.replace(Run { x, y, length }).map_or(Ok(()), &mut visit)?,
                        }
                    }
                }
            }
            Ok::<(), E>(())
        })?;
        pending.map_or(Ok(()), visit)
    }

    /// Every live cell as `(x, y)`, in reading order. Fails if there are more than
    /// 2<sup>27</sup>, or if a coordinate is outside `i64`.
    pub fn cells(&self) -> Result<Vec<(i64, i64)>> {
        let population =
            self.population().to_u64().filter(|&count| count <= MAX_LISTED).ok_or_else(too_large)?;
        let mut cells = Vec::new();
        cells.try_reserve_exact(population as usize).map_err(|_| too_large())?;
        self.try_for_each_run(|run| {
            cells.extend((0..run.length as i64).map(|i| (run.x + i, run.y)));
            Ok::<(), Error>(())
        })?;
        Ok(cells)
    }

    /// Calls `visit` on each non-empty leaf with its column and row, counted in leaves from the
    /// centre. The level must be below 64.
    pub(crate) fn for_each_leaf(&self, mut visit: impl FnMut(i64, i64, &Leaf)) {
        let corner = -(1 << (self.level() - 1));
        let Ok(()) =
            self.tree().walk_bands(&[(corner, self.root())], corner, self.level(), &mut |band, top| {
                for &(left, leaf) in band {
                    visit((left >> LEAF_LEVEL) as i64, (top >> LEAF_LEVEL) as i64, self.tree().leaf(leaf));
                }
                Ok::<(), std::convert::Infallible>(())
            });
    }
}

impl<L> Tree<L> {
    /// Splits a row of squares, each given with its left column, down to rows of leaves.
    pub(super) fn walk_bands<E>(
        &self,
        band: &[(i128, Id)],
        top: i128,
        level: u32,
        visit: &mut impl FnMut(&[(i128, Id)], i128) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        if level == LEAF_LEVEL {
            return visit(band, top);
        }
        let half = 1 << (level - 1);
        for (west, top) in [(0, top), (2, top + half)] {
            let halves = band.iter().flat_map(|&(left, id)| {
                let children = self.children(id);
                [(left, children[west]), (left + half, children[west + 1])]
            });
            let halves: Vec<(i128, Id)> = halves.filter(|&(_, id)| id != EMPTY).collect();
            if !halves.is_empty() {
                self.walk_bands(&halves, top, level - 1, visit)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.population() <= 200u32.into()
            && let Ok(cells) = self.cells()
        {
            return write!(f, "Pattern({cells:?})");
        }
        write!(f, "Pattern({} cells in {:?})", self.population(), self.bounds())
    }
}

/// Fails if a cell within these bounds could have a coordinate outside `i64`.
pub(super) fn check_listable(bounds: &Rect) -> Result<()> {
    let edges = [&(bounds.right() - 1), &(bounds.bottom() - 1), &bounds.x, &bounds.y];
    if edges.iter().all(|edge| edge.to_i64().is_some()) { Ok(()) } else { Err(too_large()) }
}

fn too_large() -> Error {
    ErrorKind::TooLarge.because(text!(
        "the pattern is too large or too far away to list cell by cell",
        "le motif est trop grand ou trop éloigné pour être énuméré cellule par cellule"
    ))
}
