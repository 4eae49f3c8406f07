//! A rule's states, its variant, and the grids that it runs on.

use super::family::{Family, Rule};
use super::variant::Variant;
use crate::error::Result;
use crate::state::Living;
use crate::{ErrorKind, Pattern, State, StatePattern, Topology, TopologyKind, View, text};

impl Rule {
    /// How many states a cell may be in, from 2 to 256.
    pub fn state_count(&self) -> usize {
        match &self.family {
            Family::TwoState(_) => 2,
            Family::Marked(_, variant) => variant.state_count(),
            Family::Generations(_, states) => *states,
            Family::Range(rule) => rule.states,
            Family::Named(rule) => rule.state_count(),
        }
    }

    /// Its marker states, if it has any.
    pub fn variant(&self) -> Option<Variant> {
        match self.family {
            Family::Marked(_, variant) => Some(variant),
            _ => None,
        }
    }

    /// The same rule with another variant, or none. Only a two-state rule of range 1 takes one, and
    /// not if its background blinks.
    ///
    /// ```
    /// use life_core::{Rule, Variant};
    ///
    /// assert_eq!(Rule::LIFE.with_variant(Some(Variant::History))?.to_string(), "LifeHistory");
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn with_variant(&self, variant: Option<Variant>) -> Result<Rule> {
        let base = self.base();
        let Some(variant) = variant else { return Ok(base) };
        let name = variant.name();
        match base.family {
            Family::TwoState(table) if !table.alternates() => Ok(Rule { family: Family::Marked(table, variant) }),
            Family::TwoState(_) => Err(ErrorKind::Unsupported.because(text!(
                "{base} cannot have {name} states: with B0, its background blinks",
                "{base} ne peut pas avoir d'états {name} : avec B0, son fond clignote"
            ))),
            _ => Err(ErrorKind::Unsupported.because(text!(
                "{base} cannot have {name} states: they need a two-state rule in B/S notation, such as B3/S23",
                "{base} ne peut pas avoir d'états {name} : il leur faut une règle à deux états en notation B/S, comme B3/S23"
            ))),
        }
    }

    /// The rule without its variant.
    #[doc(hidden)]
    pub fn base(&self) -> Rule {
        match self.family {
            Family::Marked(table, _) => Rule { family: Family::TwoState(table) },
            _ => self.clone(),
        }
    }

    pub(crate) fn living(&self) -> Living {
        self.variant().map_or(Living::AllButZero, Variant::living)
    }

    /// Whether cells in this state count in the population.
    #[doc(hidden)]
    pub fn is_alive(&self, state: State) -> bool {
        self.living().holds(state)
    }

    #[doc(hidden)]
    pub fn live_cells(&self, states: &StatePattern) -> Pattern {
        states.live_cells(self.living())
    }

    /// See [`Life::sample_states`](crate::Life::sample_states).
    #[doc(hidden)]
    pub fn sample(&self, states: &StatePattern, view: &View) -> Vec<State> {
        states.sample(view, self.living())
    }

    /// What a state of the rule `former` becomes under this one.
    #[doc(hidden)]
    pub fn adopted(&self, state: State, former: &Rule) -> State {
        let last = (self.state_count() - 1) as State;
        // A rule file may give any meaning to a number, so it is kept, as in Golly.
        let is_named = [self, former].iter().any(|rule| matches!(rule.family, Family::Named(_)));
        let keeps_numbers = last > 1 && (is_named || self.living() == former.living());
        match self.living() {
            Living::AllButZero if keeps_numbers => state.min(last),
            _ if keeps_numbers && state <= last => state,
            _ => former.is_alive(state).into(),
        }
    }

    /// Fails if the rule has no such state.
    #[doc(hidden)]
    pub fn check_state(&self, state: State) -> Result<()> {
        let last = self.state_count() - 1;
        if usize::from(state) <= last {
            return Ok(());
        }
        Err(ErrorKind::Invalid.because(text!(
            "{self} has no state {state}: its states go from 0 to {last}",
            "{self} n'a pas d'état {state} : ses états vont de 0 à {last}"
        )))
    }

    /// The shortest finite side that it runs on.
    #[doc(hidden)]
    pub fn least_side(&self) -> u32 {
        if matches!(self.family, Family::Range(_)) { 2 * self.range() } else { 1 }
    }

    /// Fails if a cell's neighbours have no accepted meaning on this grid.
    #[doc(hidden)]
    pub fn check_grid(&self, topology: Topology) -> Result<()> {
        let range = self.range();
        let least = self.least_side();
        if [topology.width(), topology.height()].into_iter().flatten().any(|side| side < least) {
            return Err(ErrorKind::Unsupported.because(text!(
                "a rule that looks {range} cells away needs a grid of at least {least}x{least} cells",
                "une règle qui voit à {range} cases demande une grille d'au moins {least}x{least} cellules"
            )));
        }
        if range > 1 && matches!(topology.kind(), TopologyKind::Sphere | TopologyKind::CrossSurface) {
            return Err(ErrorKind::Unsupported.because(text!(
                "a rule that looks {range} cells away cannot run on a sphere or a cross-surface, whose corners have no such neighbourhood",
                "une règle qui voit à {range} cases ne s'applique pas sur une sphère ou un plan projectif, dont les coins n'ont pas un tel voisinage"
            )));
        }
        Ok(())
    }
}
