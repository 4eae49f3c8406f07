//! The states beyond dead and alive that LifeHistory and LifeSuper add to Life.

use life_core::{Text, text};

/// Cells in this state kill their neighbours.
const BOUNDARY: u32 = 6;

/// Which states a rule has. In either set, the odd ones are alive.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum StateSet {
    #[default]
    Two,
    /// A History or Super rule, whose extra states mark cells.
    Marked,
}

impl StateSet {
    pub(super) fn of_rule(name: &str) -> StateSet {
        let name = name.to_lowercase();
        if name.ends_with("history") || name.ends_with("super") { StateSet::Marked } else { StateSet::Two }
    }

    fn count(self) -> u32 {
        match self {
            StateSet::Two => 2,
            StateSet::Marked => 26,
        }
    }
}

/// The states that a file may use, and those that it has used.
#[derive(Default)]
pub(crate) struct States {
    pub(crate) set: StateSet,
    /// A bit for each state.
    seen: u32,
}

impl States {
    /// Whether a cell in this state is alive; `None` if the rule has no such state.
    pub(crate) fn is_alive(&mut self, state: u32) -> Option<bool> {
        if state >= self.set.count() {
            return None;
        }
        self.seen |= 1 << state;
        Some(state % 2 == 1)
    }

    pub(super) fn warn(&self, warnings: &mut Vec<Text>) {
        if self.seen >> StateSet::Two.count() != 0 {
            warnings.push(text!(
                "the extra states of a History or Super rule are not kept: odd states are read as alive, even ones as dead",
                "les états supplémentaires d'une règle History ou Super ne sont pas conservés : les états impairs sont lus comme vivants, les pairs comme morts"
            ));
        }
        if self.seen & (1 << BOUNDARY) != 0 {
            warnings.push(text!(
                "cells in state 6 kill their neighbours, which Life cannot show; they are read as dead",
                "les cellules à l'état 6 tuent leurs voisines, ce que Life ne peut pas montrer ; elles sont lues comme mortes"
            ));
        }
    }
}
