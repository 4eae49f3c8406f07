//! Ways to go through the cells that are to be written.

use life_core::{BigInt, Pattern, Run};

use crate::Error;

/// A part whose sides fit in this many bits is small enough for 64-bit coordinates.
const PART_BITS: u64 = 62;

/// Visits the runs of a pattern of any extent. Each is relative to the corner that comes with it.
pub(crate) fn for_each_far_run(
    pattern: &Pattern,
    visit: &mut impl FnMut(&(BigInt, BigInt), Run) -> Result<(), Error>,
) -> Result<(), Error> {
    pattern.parts(PART_BITS).try_for_each(|(part, bounds)| {
        let corner = (bounds.x, bounds.y);
        part.at_origin().try_for_each_run(|run| visit(&corner, run))
    })
}

/// A row of bits, the lowest leftmost, as `*` and `.` up to the last live cell.
pub(crate) fn stars(row: u64) -> impl Iterator<Item = char> {
    let width = u64::BITS - row.leading_zeros();
    (0..width).map(move |x| if row >> x & 1 == 1 { '*' } else { '.' })
}
