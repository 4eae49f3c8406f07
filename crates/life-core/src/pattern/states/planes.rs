//! The pattern of states itself, and what can be done to it a plane at a time.

use std::sync::OnceLock;

use num_bigint::BigInt;

use crate::state::{Living, MAX_PLANES};
use crate::{Pattern, Rect, State, Transform, View};

/// An immutable set of cells that each have a [`State`], at any coordinates.
///
/// It is to [`Life::states`](crate::Life::states) what a [`Pattern`] is to the live cells, and is as
/// cheap to clone and to move.
///
/// ```
/// use life_core::StatePattern;
///
/// let wire = StatePattern::from_cells([(0, 0, 2), (1, 0, 1), (2, 0, 3), (3, 0, 3)]);
/// assert_eq!(wire.translated(0, 5).get(1, 5), 1);
/// assert_eq!(wire.counts()[&3], 2u32.into());
/// ```
#[derive(Clone, Debug, Default)]
pub struct StatePattern {
    /// The cells whose state is odd. It stands apart so that two states need no list.
    lowest: Pattern,
    /// Those that have each further bit. The last is not empty.
    higher: Vec<Pattern>,
    occupied: OnceLock<Pattern>,
}

/// Every live cell is in state 1.
impl From<Pattern> for StatePattern {
    fn from(pattern: Pattern) -> StatePattern {
        StatePattern { lowest: pattern, higher: Vec::new(), occupied: OnceLock::new() }
    }
}

/// Patterns are equal when every cell has the same state.
impl PartialEq for StatePattern {
    fn eq(&self, other: &StatePattern) -> bool {
        self.lowest == other.lowest && self.higher == other.higher
    }
}

impl Eq for StatePattern {}

impl StatePattern {
    /// A pattern whose cells are all in state 0.
    pub fn new() -> StatePattern {
        StatePattern::default()
    }

    /// The live cells of `pattern`, all in one state.
    pub fn filled(pattern: &Pattern, state: State) -> StatePattern {
        let bits = 0..State::BITS - state.leading_zeros();
        let plane = |bit: u32| if state >> bit & 1 == 1 { pattern.clone() } else { Pattern::new() };
        StatePattern::from_planes(bits.map(plane))
    }

    /// The lowest bit comes first.
    pub(crate) fn from_planes(planes: impl IntoIterator<Item = Pattern>) -> StatePattern {
        let mut planes = planes.into_iter();
        let lowest = planes.next().unwrap_or_default();
        let mut higher: Vec<Pattern> = planes.collect();
        while higher.pop_if(|plane| plane.is_empty()).is_some() {}
        StatePattern { lowest, higher, occupied: OnceLock::new() }
    }

    /// At least one, and none past the highest bit in use.
    pub(crate) fn planes(&self) -> impl Iterator<Item = &Pattern> + Clone {
        std::iter::once(&self.lowest).chain(&self.higher)
    }

    pub(crate) fn plane_count(&self) -> usize {
        1 + self.higher.len()
    }

    fn with_each_plane(&self, change: impl Fn(&Pattern) -> Pattern) -> StatePattern {
        StatePattern::from_planes(self.planes().map(change))
    }

    /// The state of the cell in column `x` and row `y`.
    pub fn get(&self, x: i64, y: i64) -> State {
        self.planes().enumerate().map(|(bit, plane)| State::from(plane.get(x, y)) << bit).sum()
    }

    /// Whether every cell is in state 0.
    pub fn is_empty(&self) -> bool {
        self.lowest.is_empty() && self.higher.is_empty()
    }

    /// The cells that are not in state 0.
    pub fn occupied(&self) -> Pattern {
        self.occupied_cells().clone()
    }

    pub(crate) fn occupied_cells(&self) -> &Pattern {
        if self.higher.is_empty() {
            return &self.lowest;
        }
        self.occupied
            .get_or_init(|| self.higher.iter().fold(self.lowest.clone(), |all, plane| all.union(plane)))
    }

    /// The cells in one state. For state 0, which has no end, it is empty.
    pub fn cells_in(&self, state: State) -> Pattern {
        if state == 0 || usize::from(state) >> self.plane_count() != 0 {
            return Pattern::new();
        }
        let (with, without): (Vec<_>, Vec<_>) =
            self.planes().enumerate().partition(|&(bit, _)| state >> bit & 1 == 1);
        let with_all =
            with[1..].iter().fold(with[0].1.clone(), |cells, (_, plane)| cells.intersection(plane));
        without.iter().fold(with_all, |cells, (_, plane)| cells.difference(plane))
    }

    pub(crate) fn live_cells(&self, living: Living) -> Pattern {
        match living {
            Living::AllButZero => self.occupied(),
            Living::Odd => self.lowest.clone(),
            Living::OnlyOne => self.cells_in(1),
        }
    }

    /// The smallest rectangle around the cells that are not in state 0, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        self.planes().filter_map(Pattern::bounds).reduce(|all, bounds| all.union(&bounds))
    }

    /// The same cells, moved right by `dx` and down by `dy`.
    pub fn translated(&self, dx: impl Into<BigInt>, dy: impl Into<BigInt>) -> StatePattern {
        let dx = dx.into();
        let dy = dy.into();
        self.with_each_plane(|plane| plane.translated(dx.clone(), dy.clone()))
    }

    /// The same cells, moved so that the top-left corner of their bounds is 0,0.
    pub fn at_origin(&self) -> StatePattern {
        self.bounds().map_or_else(StatePattern::new, |bounds| self.translated(-bounds.x, -bounds.y))
    }

    /// The pattern mirrored or turned about the top-left corner of cell 0,0. No state changes.
    pub fn transformed(&self, transform: Transform) -> StatePattern {
        self.with_each_plane(|plane| plane.transformed(transform))
    }

    /// The cells inside `area`.
    pub fn cropped(&self, area: &Rect) -> StatePattern {
        self.with_each_plane(|plane| plane.cropped(area))
    }

    /// The same, but that `cells` are in state 0.
    pub fn without(&self, cells: &Pattern) -> StatePattern {
        self.with_each_plane(|plane| plane.difference(cells))
    }

    /// The same, but that all but `cells` are in state 0.
    #[doc(hidden)]
    pub fn within(&self, cells: &Pattern) -> StatePattern {
        self.with_each_plane(|plane| plane.intersection(cells))
    }

    /// The cells of `top`, and this pattern's wherever those are in state 0.
    pub fn overlaid(&self, top: &StatePattern) -> StatePattern {
        if self.is_empty() {
            return top.clone();
        }
        if self.higher.is_empty() && top.higher.is_empty() {
            return self.lowest.union(&top.lowest).into();
        }
        let below = self.without(top.occupied_cells());
        let empty = Pattern::new();
        let [below, top] = [&below, top].map(|pattern| pattern.planes().chain([&empty; MAX_PLANES]));
        StatePattern::from_planes(below.zip(top).take(MAX_PLANES).map(|(below, top)| below.union(top)))
    }

    /// The memory that its trees hold.
    pub(crate) fn bytes(&self) -> usize {
        self.planes().map(|plane| plane.tree().bytes()).sum()
    }

    /// See [`Life::sample_states`](crate::Life::sample_states).
    pub(crate) fn sample(&self, view: &View, living: Living) -> Vec<State> {
        let planes = self.planes().map(|plane| plane.sample(view));
        sampled_states(planes, view, living, || self.live_cells(living).sample(view))
    }
}

/// Puts together the samples of each plane. A shrunk sample covers cells in many states, whose bits
/// must not be mixed.
pub(crate) fn sampled_states(
    planes: impl Iterator<Item = Vec<bool>>,
    view: &View,
    living: Living,
    live_samples: impl FnOnce() -> Vec<bool>,
) -> Vec<State> {
    let mut states = vec![0; view.width * view.height];
    for (bit, plane) in planes.enumerate() {
        states.iter_mut().zip(plane).for_each(|(state, is_set)| *state |= State::from(is_set) << bit);
    }
    if view.shrink == 0 {
        return states;
    }
    if living == Living::AllButZero {
        return states.into_iter().map(|state| state.min(1)).collect();
    }
    let shown = |(state, is_alive): (State, bool)| if is_alive { 1 } else { 2 * state.min(1) };
    states.into_iter().zip(live_samples()).map(shown).collect()
}
