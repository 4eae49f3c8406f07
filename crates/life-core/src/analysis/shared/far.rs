//! Brings the distant parts of a pattern near enough to list, without letting them meet.
//!
//! After 10<sup>30</sup> generations, escaped gliders are past any `i64`. Taking most of the empty
//! rows and columns out from between them changes nothing that a search can see. Only the question
//! whether two objects will ever meet needs the true distances, which [`Gaps`] keeps.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::cells::Cell;
use super::cost::{SETTING_UP, each};
use super::separate::MAX_CELLS;
use crate::error::Result;
use crate::pace::Work;
use crate::topology::geometry::clamped;
use crate::{Pattern, Rect, Watch};

/// What is left of a wide gap.
const GAP: i64 = 1 << 34;
/// Nothing reaches the middle of a gap in this many generations.
pub(crate) const SAFE_GENERATIONS: u64 = GAP as u64 / 4;
/// The side of a part is below two to this power.
const PART_BITS: u64 = 48;
/// So many parts and gaps side by side stay below 2<sup>61</sup>.
const MAX_PARTS: usize = 4096;
/// A distance of this many bits leaves a float room to compute.
const FLOAT_BITS: u64 = 900;

/// For each axis, where lines were taken out.
#[derive(Default)]
pub(crate) struct Gaps([Vec<Gap>; 2]);

struct Gap {
    /// Where the next part starts in the true pattern.
    true_end: BigInt,
    /// Its middle in the squeezed pattern.
    middle: i64,
    /// The lines taken out of this gap and all those before it.
    removed: BigInt,
}

impl Gaps {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// How much further `to` truly is from `from` than it seems. A distance too great for a float
    /// keeps its direction.
    pub(crate) fn between(&self, from: Cell, to: Cell) -> [f64; 2] {
        if self.is_empty() {
            return [0.0; 2];
        }
        let before = |axis: usize, at: i64| self.removed(axis, |gap| gap.middle <= at);
        let distance = [before(0, to.0) - before(0, from.0), before(1, to.1) - before(1, from.1)];
        let excess = distance[0].bits().max(distance[1].bits()).saturating_sub(FLOAT_BITS);
        distance.map(|lines| (lines >> excess).to_f64().unwrap_or_default())
    }

    fn removed(&self, axis: usize, is_passed: impl FnMut(&Gap) -> bool) -> BigInt {
        let passed = &self.0[axis][..self.0[axis].partition_point(is_passed)];
        passed.last().map_or(BigInt::ZERO, |gap| gap.removed.clone())
    }
}

/// The pattern at the origin, and without its wide gaps if it is vast but has few cells and parts.
pub(crate) async fn squeezed(pattern: &Pattern, watch: &Watch) -> Result<(Pattern, Gaps)> {
    let pattern = pattern.at_origin();
    if pattern.population() > MAX_CELLS.into() {
        return Ok((pattern, Gaps::default()));
    }
    let mut parts: Vec<(Pattern, Rect)> = Vec::new();
    for part in pattern.parts(PART_BITS).take(MAX_PARTS + 1) {
        watch.check()?;
        parts.push(part);
        watch.pace().spend(combining_work(&pattern)).await;
    }
    if !(2..=MAX_PARTS).contains(&parts.len()) {
        return Ok((pattern, Gaps::default()));
    }
    let columns = parts.iter().map(|(_, bounds)| (bounds.x.clone(), bounds.right()));
    let rows = parts.iter().map(|(_, bounds)| (bounds.y.clone(), bounds.bottom()));
    let gaps = Gaps([wide_gaps(columns.collect()), wide_gaps(rows.collect())]);
    let mut near = Pattern::new();
    for (part, bounds) in &parts {
        watch.check()?;
        let left = gaps.removed(0, |gap| gap.true_end <= bounds.x);
        let up = gaps.removed(1, |gap| gap.true_end <= bounds.y);
        near = near.union(&part.translated(-left, -up));
        watch.pace().spend(combining_work(&near)).await;
    }
    Ok((near, gaps))
}

/// Cutting or joining patterns files each square, and follows each level with big coordinates.
fn combining_work(pattern: &Pattern) -> Work {
    let squares = pattern.tree().leaves.len() + pattern.tree().branches.len();
    squares as Work + each(pattern.level() as usize, SETTING_UP)
}

/// The gaps between spans, of which the first starts at 0.
fn wide_gaps(mut spans: Vec<(BigInt, BigInt)>) -> Vec<Gap> {
    spans.sort();
    let mut gaps = Vec::new();
    let mut reached = BigInt::ZERO;
    let mut removed = BigInt::ZERO;
    for (start, end) in spans {
        if &start - &reached > GAP.into() {
            removed += &start - &reached - GAP;
            let middle = clamped(&(&start - &removed), i64::MAX) - GAP / 2;
            gaps.push(Gap { true_end: start, middle, removed: removed.clone() });
        }
        reached = reached.max(end);
    }
    gaps
}
