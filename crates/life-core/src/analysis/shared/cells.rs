//! Cells and their number, in the machine integers that analyses work with.

use crate::Life;

/// A column and a row.
pub(crate) type Cell = (i64, i64);

/// Cells further apart than this share no neighbour.
pub(crate) const NEIGHBOURS: i64 = 2;

/// The number of live cells, or `u64::MAX` if there are more.
pub(crate) fn population(life: &Life) -> u64 {
    life.population().try_into().unwrap_or(u64::MAX)
}
