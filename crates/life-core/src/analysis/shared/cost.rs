//! Estimates of what the steps of an analysis cost. They decide when it gives way, and no result.

use crate::pace::Work;

/// Copying a cell, looking it up or comparing it.
pub(crate) const GLANCE: Work = 0.05;
/// A cell's part in sorting a list, or in filing one in a table or a pattern.
pub(crate) const FILING: Work = 0.25;
/// Visiting the blocks around a cell.
pub(crate) const NEIGHBOURHOOD: Work = 1.0;
/// A few sums with numbers of any size.
pub(crate) const BIG_ARITHMETIC: Work = 1.0;
/// Making a small world or pattern, however few its cells.
pub(crate) const SETTING_UP: Work = 16.0;

/// The work of doing something to each of `count` items.
pub(crate) fn each(count: usize, work: Work) -> Work {
    count as Work * work
}
