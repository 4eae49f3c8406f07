//! The states that a file may use, and the highest that it has used.

use life_core::{Rule, State, Text, text};

pub(crate) struct States {
    last: State,
    /// Whether the rule has a variant.
    are_marks: bool,
    highest_seen: State,
}

impl States {
    pub(super) fn new(rule: &Rule) -> States {
        let last = State::try_from(rule.state_count() - 1).unwrap_or(State::MAX);
        States { last, are_marks: rule.variant().is_some(), highest_seen: 0 }
    }

    /// Changes rule. Fails if a cell that is already read has a state that the new one lacks.
    pub(super) fn follow(&mut self, rule: &Rule) -> Result<(), Text> {
        let seen = self.highest_seen;
        *self = States { highest_seen: seen, ..States::new(rule) };
        if seen <= self.last {
            return Ok(());
        }
        Err(text!(
            "this rule has no state {seen}, which a cell above has",
            "cette règle n'a pas l'état {seen}, qui est celui d'une cellule plus haut"
        ))
    }

    /// The rule's highest state.
    pub(crate) fn last(&self) -> State {
        self.last
    }

    pub(crate) fn are_marks(&self) -> bool {
        self.are_marks
    }

    /// The state with this number, if the rule has it.
    pub(crate) fn admit(&mut self, number: u32) -> Option<State> {
        let state = State::try_from(number).ok().filter(|&state| state <= self.last)?;
        self.highest_seen = self.highest_seen.max(state);
        Some(state)
    }
}
