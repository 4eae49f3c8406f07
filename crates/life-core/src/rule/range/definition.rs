//! A rule of any range, and the count that it makes around a cell.

use std::ops::RangeInclusive;

use super::shape::Shape;
use super::thresholds::Thresholds;
use crate::State;
use crate::rule::table::Phases;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct RangeRule {
    pub(super) range: i64,
    /// With more than two, cells decay as under Generations.
    pub(crate) states: usize,
    pub(crate) shape: Shape,
    /// As they were written.
    pub(super) thresholds: Thresholds,
    pub(super) notation: Notation,
    pub(super) weights: WeightSums,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Notation {
    Hrot,
    LargerThanLife { counts_middle: bool },
}

/// The sums of a neighbourhood's weights, by sign.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WeightSums {
    negative: i64,
    positive: i64,
}

impl WeightSums {
    pub(super) fn of(shape: &Shape, range: i64) -> WeightSums {
        let weights = || offsets(shape.reach(range)).map(|(dx, dy)| shape.weight(range, dx, dy));
        WeightSums {
            negative: weights().filter(|&weight| weight < 0).sum(),
            positive: weights().filter(|&weight| weight > 0).sum(),
        }
    }
}

/// The square around a cell, in reading order.
fn offsets(reach: i64) -> impl Iterator<Item = (i64, i64)> {
    (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| (dx, dy)))
}

impl RangeRule {
    /// How far its furthest neighbour may be, along either axis.
    pub(crate) fn reach(&self) -> i64 {
        self.shape.reach(self.range)
    }

    pub(crate) fn weight(&self, dx: i64, dy: i64, is_odd_cell: bool) -> i64 {
        let is_flipped = is_odd_cell && self.shape.is_triangular();
        self.shape.weight(self.range, dx, if is_flipped { -dy } else { dy })
    }

    /// What each state counts for, unless state 1 alone counts.
    pub(crate) fn state_weights(&self) -> Option<&[u8]> {
        match &self.shape {
            Shape::Weighted(drawn) if !drawn.state_weights.is_empty() => Some(&drawn.state_weights),
            _ => None,
        }
    }

    fn state_weight(&self, state: State) -> i64 {
        self.state_weights().map_or((state == 1).into(), |weights| weights[usize::from(state)].into())
    }

    pub(crate) fn neighbours(&self, is_odd_cell: bool) -> Vec<(i64, i64)> {
        let counts = |&(dx, dy): &(i64, i64)| (dx, dy) != (0, 0) && self.weight(dx, dy, is_odd_cell) != 0;
        offsets(self.reach()).filter(counts).collect()
    }

    /// The weighted sum around a cell, which [`RangeRule::phases`] judges.
    pub(crate) fn count(&self, at: impl Fn(i64, i64) -> State, is_odd_cell: bool) -> i64 {
        let term = |(dx, dy): (i64, i64)| match self.weight(dx, dy, is_odd_cell) {
            0 => 0,
            weight => weight * self.state_weight(at(dx, dy)),
        };
        offsets(self.reach()).map(term).sum()
    }

    /// No count is outside these limits.
    pub(crate) fn possible_counts(&self) -> RangeInclusive<i64> {
        let heaviest =
            self.state_weights().and_then(|weights| weights.iter().max()).map_or(1, |&most| most.into());
        self.weights.negative * heaviest..=self.weights.positive * heaviest
    }

    /// What a live cell adds to its own count in the written thresholds, beyond its weight.
    pub(crate) fn middle(&self) -> i64 {
        let counts_middle = self.notation == Notation::LargerThanLife { counts_middle: true };
        i64::from(counts_middle && !matches!(self.shape, Shape::Weighted(_)))
    }

    /// Under B0 this follows Golly, which inverts the written counts from 0 to the most that the
    /// neighbours can make. With M1 or negative weights, that is not quite the rule's own inverse.
    pub(crate) fn phases(&self) -> Phases<Thresholds> {
        let written = &self.thresholds;
        let full = *self.possible_counts().end();
        Phases::of(self.has_b0(), written.survival.contains(full), |before, after| {
            let Thresholds { birth, survival } = match (before, after) {
                (false, false) => written.clone(),
                (true, false) => written.on_inverted_cells(full),
                (false, true) => written.opposite(full, written),
                (true, true) => written.on_inverted_cells(full).opposite(full, written),
            };
            Thresholds { birth, survival: survival.shifted(-self.middle()) }
        })
    }

    pub(crate) fn alternates(&self) -> bool {
        self.has_b0() && matches!(self.phases(), Phases::Alternating { .. })
    }

    /// Whether the empty background comes to life.
    pub(crate) fn has_b0(&self) -> bool {
        self.thresholds.birth.contains((self.weights.negative + self.weights.positive) * self.state_weight(0))
    }
}
