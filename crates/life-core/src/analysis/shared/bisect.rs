//! Finds when something became true of a world, by halving.

use crate::error::Result;
use crate::{Life, Watch};

/// A generation of `0..=last` at which `holds` is true of the world and was not just before, given
/// that it is true at `last`.
pub(crate) fn first_generation(
    start: &Life,
    mut last: u64,
    watch: &Watch,
    mut holds: impl FnMut(&Life, u64) -> Result<bool>,
) -> Result<u64> {
    let mut first = 0;
    // A world cannot run backwards, so each try starts from the latest one at which it was false.
    let mut known = start.clone();
    let mut known_at = 0;
    while first < last {
        let middle = first + (last - first) / 2;
        let mut life = known.clone();
        life.advance_watched(&(middle - known_at).into(), watch)?;
        if holds(&life, middle)? {
            last = middle;
        } else {
            first = middle + 1;
            known = life.clone();
            known_at = middle;
        }
    }
    Ok(first)
}
