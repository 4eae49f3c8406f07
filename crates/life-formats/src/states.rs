//! The states that a document holds beside its live cells.

use life_core::{Pattern, Rule, State, StatePattern};

/// A document's fields are public, so the states remember the rule and the live cells they go with.
#[derive(Clone, Debug)]
pub(crate) struct KeptStates {
    states: StatePattern,
    rule: Rule,
    live: Pattern,
}

impl KeptStates {
    /// `None` if the live cells say it all.
    pub(crate) fn new(states: StatePattern, rule: Rule, live: &Pattern) -> Option<KeptStates> {
        (states.highest_state() > 1).then(|| KeptStates { states, rule, live: live.clone() })
    }

    /// The states under `rule`, unless the live cells have changed.
    pub(crate) fn under(&self, rule: &Rule, live: &Pattern) -> Option<StatePattern> {
        (self.live == *live).then(|| carried(&self.states, &self.rule, rule))
    }
}

/// Live cells stay alive and the others do not. A state is kept if that allows it.
fn carried(states: &StatePattern, from: &Rule, to: &Rule) -> StatePattern {
    if from == to {
        return states.clone();
    }
    states.mapped(|state| {
        let is_alive = from.is_alive(state);
        let is_kept = usize::from(state) < to.state_count() && to.is_alive(state) == is_alive;
        if is_kept { state } else { State::from(is_alive) }
    })
}
