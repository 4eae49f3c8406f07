//! What a world holds.

use std::collections::BTreeMap;
use std::fmt;

use num_bigint::BigUint;

use super::cells::Cells;
use super::world::Life;
use crate::rule::Parity;
use crate::state::Living;
use crate::{Pattern, Rect, State, StatePattern, View};

/// The most cells that `Display` draws.
const MAX_DISPLAYED: u64 = 1 << 28;

/// Reading cells.
impl Life {
    /// Whether a cell is alive. Joined edges are crossed, and past a dead edge no cell is.
    ///
    /// ```
    /// let mut life = life_core::Life::new(5, 5)?;
    /// life.set(4, 0, true)?;
    /// assert!(life.get(-1, 5));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn get(&self, x: i64, y: i64) -> bool {
        self.full_rule.is_alive(self.state(x, y))
    }

    /// Whether `x, y` is on the grid, without crossing an edge. The plane contains every cell.
    ///
    /// ```
    /// let life = life_core::Life::new(5, 3)?;
    /// assert!(life.contains(4, 2) && !life.contains(2, 4));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn contains(&self, x: i64, y: i64) -> bool {
        self.topology.contains(x, y)
    }

    /// The cells that the rule counts around one, which are usually eight. They come in reading order,
    /// without those past a dead edge or outside `i64`. On a tiny torus the same cell comes more than once.
    ///
    /// ```
    /// let life = life_core::Life::new(5, 5)?;
    /// assert_eq!(life.neighbors(0, 0).next(), Some((4, 4)));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn neighbors(&self, x: i64, y: i64) -> impl Iterator<Item = (i64, i64)> + '_ {
        let offsets = self.full_rule.neighbours(self.parity(x, y).is_odd_cell);
        offsets.into_iter().filter_map(move |offset| self.around(x, y, offset))
    }

    pub(crate) fn parity(&self, x: i64, y: i64) -> Parity {
        Parity::of(self.generation.bit(0), x, y)
    }

    /// The cell at an offset from `x, y`.
    pub(crate) fn around(&self, x: i64, y: i64, (dx, dy): (i64, i64)) -> Option<(i64, i64)> {
        // On a torus, crossing first changes nothing, and keeps the step below within `i64`.
        let (x, y) = if self.topology.wraps_straight() { self.topology.resolve(x, y)? } else { (x, y) };
        self.topology.resolve(x.checked_add(dx)?, y.checked_add(dy)?)
    }

    /// Those of [`Life::neighbors`] that are alive.
    ///
    /// ```
    /// let life = life_core::Life::plane(&life_core::Pattern::from_cells([(0, 0), (1, 1), (3, 3)]));
    /// assert_eq!(life.live_neighbors(0, 0).collect::<Vec<_>>(), [(1, 1)]);
    /// ```
    pub fn live_neighbors(&self, x: i64, y: i64) -> impl Iterator<Item = (i64, i64)> + '_ {
        self.neighbors(x, y).filter(|&(x, y)| self.get(x, y))
    }

    /// The number of live neighbours.
    ///
    /// ```
    /// let mut life = life_core::Life::new(1, 1)?;
    /// life.set(0, 0, true)?;
    /// assert_eq!(life.count_neighbors(0, 0), 8);
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn count_neighbors(&self, x: i64, y: i64) -> usize {
        self.live_neighbors(x, y).count()
    }

    /// The number of live cells.
    pub fn population(&self) -> BigUint {
        match &self.cells {
            Cells::Grid(dense) => dense.population(self.living()).into(),
            Cells::Sparse(plane) if self.living() == Living::AllButZero => plane.occupied(),
            Cells::Sparse(_) => self.pattern().population(),
        }
    }

    /// The smallest rectangle around the live cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.cells {
            Cells::Grid(dense) => dense.bounds(self.living()),
            Cells::Sparse(_) => self.pattern().bounds(),
        }
    }

    /// The whole grid along a finite side, and the live cells along an infinite one.
    pub fn frame(&self) -> Rect {
        // A finite grid need not be searched for its bounds.
        let live = if self.topology.size().is_some() { None } else { self.bounds() };
        self.topology.frame(live.unwrap_or(Rect::new(0, 0, 0, 0)))
    }

    /// The live cells.
    pub fn pattern(&self) -> Pattern {
        match &self.cells {
            Cells::Grid(dense) => dense.live_cells(self.living()),
            Cells::Sparse(plane) => self.full_rule.live_cells(&self.unmarked(plane.states().clone())),
        }
    }

    /// The live cells inside `area`.
    pub fn region(&self, area: &Rect) -> Pattern {
        match &self.cells {
            Cells::Grid(dense) => self.full_rule.live_cells(&self.unmarked(dense.region(area))),
            Cells::Sparse(_) => self.pattern().cropped(area),
        }
    }

    /// For each sample of `view`, in reading order, whether it holds a live cell. See [`Pattern::sample`].
    pub fn sample(&self, view: &View) -> Vec<bool> {
        match &self.cells {
            Cells::Grid(dense) => dense.sample(view, self.living()),
            Cells::Sparse(_) => self.pattern().sample(view),
        }
    }

    pub(crate) fn same_cells(&self, other: &Life) -> bool {
        match (&self.cells, &other.cells) {
            (Cells::Grid(a), Cells::Grid(b)) if self.is_marked == other.is_marked => a.same_cells(b),
            _ => self.population() == other.population() && self.states() == other.states(),
        }
    }
}

/// Reading states. Under a two-state rule, 1 is alive and 0 is dead.
impl Life {
    /// A cell's state. Joined edges are crossed, and past a dead edge it is 0.
    ///
    /// ```
    /// let mut life = life_core::Life::new(5, 5)?;
    /// life.set_rule("BriansBrain".parse()?);
    /// life.set(2, 2, true)?;
    /// life.evolve()?;
    /// assert_eq!(life.state(2, 2), 2);
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn state(&self, x: i64, y: i64) -> State {
        let kept = self.topology.resolve(x, y).map_or(0, |(x, y)| match &self.cells {
            Cells::Grid(dense) => dense.get(x, y),
            Cells::Sparse(plane) => plane.get(x, y),
        });
        kept & !self.mark()
    }

    /// Every cell that is not in state 0.
    pub fn states(&self) -> StatePattern {
        self.unmarked(self.cells.states())
    }

    /// Those inside `area`.
    #[doc(hidden)]
    pub fn region_states(&self, area: &Rect) -> StatePattern {
        match &self.cells {
            Cells::Grid(dense) => self.unmarked(dense.region(area)),
            Cells::Sparse(_) => self.states().cropped(area),
        }
    }

    /// The smallest rectangle around them, or `None` if there are none.
    #[doc(hidden)]
    pub fn occupied_bounds(&self) -> Option<Rect> {
        match &self.cells {
            Cells::Grid(dense) => dense.bounds(Living::AllButZero),
            Cells::Sparse(plane) => plane.states().bounds(),
        }
    }

    /// How many cells are in each state that has any, but 0.
    pub fn state_counts(&self) -> BTreeMap<State, BigUint> {
        if self.full_rule.state_count() > 2 {
            return self.states().counts();
        }
        [(1, self.population())].into_iter().filter(|(_, count)| *count != BigUint::ZERO).collect()
    }

    /// The state of each sample of `view`, in reading order. A shrunk sample covers many cells: it is
    /// 1 if any is alive, or else 2 if any is not in state 0.
    pub fn sample_states(&self, view: &View) -> Vec<State> {
        match &self.cells {
            _ if self.full_rule.state_count() == 2 => {
                self.sample(view).into_iter().map(State::from).collect()
            }
            Cells::Grid(dense) => dense.sample_states(view, self.living()),
            Cells::Sparse(plane) => plane.states().sample(view, self.living()),
        }
    }

    fn unmarked(&self, kept: StatePattern) -> StatePattern {
        if self.is_marked { kept.live_cells(Living::Odd).into() } else { kept }
    }
}

/// Worlds are equal when their rule, shape, generation and cells are.
impl PartialEq for Life {
    fn eq(&self, other: &Life) -> bool {
        self.full_rule == other.full_rule
            && self.topology == other.topology
            && self.generation == other.generation
            && self.same_cells(other)
    }
}

impl Eq for Life {}

/// Draws [`Life::frame`] in `#` and `.`, or a one-line summary if that is over 2<sup>28</sup> cells.
impl fmt::Display for Life {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frame = self.frame();
        if &frame.width * &frame.height > MAX_DISPLAYED.into() {
            return writeln!(f, "{} cells in {}x{}", self.population(), frame.width, frame.height);
        }
        let [width, height] = [&frame.width, &frame.height].map(|side| usize::try_from(side).unwrap_or(0));
        let samples = self.sample(&View { x: frame.x, y: frame.y, width, height, shrink: 0 });
        for row in samples.chunks(width.max(1)) {
            let line: String = row.iter().map(|&alive| if alive { '#' } else { '.' }).collect();
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Life {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Life({}:{}, generation {}, {:?})",
            self.full_rule,
            self.topology,
            self.generation,
            self.pattern()
        )
    }
}
