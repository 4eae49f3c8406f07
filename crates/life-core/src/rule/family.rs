//! The rule itself: which family it is of, and what it makes of a cell.

use std::sync::Arc;

use super::block::{Block, CENTRE, Neighbourhood, StateBlock, block_of};
use super::file::NamedRule;
use super::range::RangeRule;
use super::table::Table;
use super::variant::Variant;
use crate::State;

/// Decides a cell's next state from its own and its neighbours'.
///
/// It parses from B/S notation in any of its spellings, from isotropic notation, from common names,
/// from Golly's `MAP` and `W` forms, and from the notations of Generations, Larger than Life and
/// HROT. It displays in canonical form. See also [`Rule::parse_full`] and [`Rule::from_rule_file`].
///
/// ```
/// use life_core::Rule;
///
/// assert_eq!("23/3".parse::<Rule>()?, Rule::LIFE);
/// assert_eq!("HighLife".parse::<Rule>()?.to_string(), "B36/S23");
/// assert_eq!("b2cekin_s12".parse::<Rule>()?.to_string(), "B2-a/S12");
/// assert_eq!("B2/S345/C4".parse::<Rule>()?.to_string(), "345/2/4");
/// # Ok::<(), life_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(crate) family: Family,
}

/// A new family is a case here, with its meaning in [`Rule::next_state`]. The compiler then names
/// what else it needs: a notation, and a machine to run on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    TwoState(Table),
    Marked(Table, Variant),
    /// With its number of states. A cell that does not survive passes through each, unseen by its neighbours.
    Generations(Table, usize),
    Range(Arc<RangeRule>),
    Named(Arc<NamedRule>),
}

/// When and where a cell is, as far as any rule cares.
#[derive(Clone, Copy, Default)]
pub(crate) struct Parity {
    /// Under B0 two rules may take turns.
    pub(crate) is_odd_generation: bool,
    /// Whether `x + y` is odd. On a triangular grid such cells point the other way.
    pub(crate) is_odd_cell: bool,
}

impl Parity {
    pub(crate) fn of(is_odd_generation: bool, x: i64, y: i64) -> Parity {
        Parity { is_odd_generation, is_odd_cell: (x ^ y) & 1 == 1 }
    }
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Rule = Rule { family: Family::TwoState(Table::LIFE) };

    /// What a cell becomes. `at(dx, dy)` is the state of the cell at that offset from it.
    pub(crate) fn next_state(&self, at: impl Fn(i64, i64) -> State, parity: Parity) -> State {
        let block = || -> StateBlock { std::array::from_fn(|i| at(i as i64 % 3 - 1, i as i64 / 3 - 1)) };
        let alive = || block_of(&block(), |state| state == 1);
        match &self.family {
            Family::TwoState(table) => table.next_shown(alive(), parity.is_odd_generation).into(),
            Family::Marked(base, variant) => variant.next(base, &block()),
            Family::Generations(table, states) => decayed(at(0, 0), table.next(alive()), *states),
            Family::Range(rule) => {
                let count = rule.count(&at, parity.is_odd_cell);
                let thresholds = rule.phases().at(parity.is_odd_generation);
                decayed(at(0, 0), thresholds.lives(at(0, 0) == 1, count), rule.states)
            }
            Family::Named(rule) => rule.next(&block()),
        }
    }

    /// Whether the centre of `block` is alive next, after an even generation with only states 0 and 1.
    #[inline]
    pub(crate) fn next(&self, block: Block) -> bool {
        if let Family::TwoState(table) = &self.family {
            return table.next_shown(block, false);
        }
        let is_alive = |dx: i64, dy: i64| dx.abs().max(dy.abs()) <= 1 && block >> (4 + 3 * dy + dx) & 1 == 1;
        self.next_state(|dx, dy| is_alive(dx, dy).into(), Parity::default()) == 1
    }

    /// [`Rule::next`] as a table.
    pub(crate) fn table(&self) -> Table {
        match &self.family {
            Family::TwoState(table) => table.phases().at(false),
            _ => Table::from_fn(self.neighbourhood(), |block| self.next(block)),
        }
    }

    /// The neighbours of a cell in reading order, as offsets from it.
    pub(crate) fn neighbours(&self, is_odd_cell: bool) -> Vec<(i64, i64)> {
        let mask = match &self.family {
            Family::Range(rule) => return rule.neighbours(is_odd_cell),
            Family::Named(rule) => rule.inputs() & !CENTRE,
            _ => self.neighbourhood().mask(),
        };
        (0..9).filter(|i| mask >> i & 1 == 1).map(|i| (i % 3 - 1, i / 3 - 1)).collect()
    }

    #[doc(hidden)]
    pub fn neighbourhood(&self) -> Neighbourhood {
        match &self.family {
            Family::TwoState(table) | Family::Marked(table, _) | Family::Generations(table, _) => {
                table.neighbourhood
            }
            Family::Range(_) => Neighbourhood::Other,
            Family::Named(rule) => rule.neighbourhood(),
        }
    }

    /// How far its furthest neighbour is, along either axis.
    #[doc(hidden)]
    pub fn range(&self) -> u32 {
        match &self.family {
            Family::Range(rule) => rule.reach() as u32,
            _ => 1,
        }
    }

    /// Whether it has two states, the eight neighbours, no B0 and no variant.
    #[doc(hidden)]
    pub fn is_life_like(&self) -> bool {
        matches!(&self.family, Family::TwoState(table) if table.neighbourhood == Neighbourhood::Moore && !table.has_b0())
    }

    /// Whether [`Rule::table`] is all there is to it.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(&self.family, Family::TwoState(table) if !table.alternates())
    }

    /// The plain rule that does the same, if this one has two states, range 1 and a steady background.
    pub(crate) fn as_plain(&self) -> Option<Rule> {
        let has_twin = self.has_objects() && self.range() == 1 && !self.alternates();
        let table = has_twin.then(|| self.table())?;
        let table = if table.neighbourhood == Neighbourhood::Other { table.on_moore() } else { table };
        Some(Rule { family: Family::TwoState(table) })
    }

    /// Whether its live cells are all there is to a pattern, wherever that is moved, and its range is
    /// short enough to gather them by.
    pub(crate) fn has_objects(&self) -> bool {
        const LONGEST_RANGE: u32 = 16;
        self.state_count() == 2 && !self.is_triangular() && self.range() <= LONGEST_RANGE
    }

    /// Whether it has two states, and a turned or mirrored pattern behaves like the original.
    pub(crate) fn has_square_symmetry(&self) -> bool {
        let Family::Range(rule) = &self.family else {
            return self.has_objects() && self.table().is_isotropic();
        };
        let weight = |dx, dy| rule.weight(dx, dy, false);
        let is_mirrored = |&(dx, dy): &(i64, i64)| [weight(-dx, dy), weight(dy, dx)] == [weight(dx, dy); 2];
        self.has_objects() && rule.neighbours(false).iter().all(is_mirrored)
    }

    /// Whether odd generations follow another rule than even ones.
    #[doc(hidden)]
    pub fn alternates(&self) -> bool {
        match &self.family {
            Family::TwoState(table) => table.alternates(),
            Family::Range(rule) => rule.alternates(),
            _ => false,
        }
    }

    /// How many rules take turns: one, or two.
    pub(crate) fn turns(&self) -> usize {
        1 + usize::from(self.alternates())
    }

    /// Whether it has B0, so that some generations at least are shown inverted.
    #[doc(hidden)]
    pub fn is_shown_inverted(&self) -> bool {
        match &self.family {
            Family::TwoState(table) | Family::Marked(table, _) => table.has_b0(),
            Family::Range(rule) => rule.has_b0(),
            Family::Generations(..) | Family::Named(_) => false,
        }
    }

    /// Whether a pattern moved by one cell behaves otherwise.
    #[doc(hidden)]
    pub fn is_triangular(&self) -> bool {
        matches!(&self.family, Family::Range(rule) if rule.shape.is_triangular())
    }
}

/// The next of `states` states, given whether a dead cell would be born or a live one survive.
fn decayed(state: State, lives: bool, states: usize) -> State {
    match state {
        0 | 1 if lives => 1,
        0 => 0,
        _ => ((usize::from(state) + 1) % states) as State,
    }
}

impl Default for Rule {
    fn default() -> Rule {
        Rule::LIFE
    }
}
