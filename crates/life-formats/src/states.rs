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

/// As when a world changes rule, except that live cells always stay alive and the others do not.
fn carried(states: &StatePattern, from: &Rule, to: &Rule) -> StatePattern {
    if from == to {
        return states.clone();
    }
    states.mapped(|state| {
        let is_alive = from.is_alive(state);
        let adopted = to.adopted(state, from);
        if to.is_alive(adopted) == is_alive { adopted } else { State::from(is_alive) }
    })
}
