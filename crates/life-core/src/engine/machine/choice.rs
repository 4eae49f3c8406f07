//! Gives each family of rules the fastest machine that can run it.

use std::sync::Arc;

use super::cellwise::Cellwise;
use super::combined::{Alternating, ShortCut};
use super::sliced::{self, Near, Sensor, TwoClasses, wide};
use super::stepper::{Stepper, Traits};
use crate::Rule;
use crate::engine::kernel::{InstructionSet, Kernel};
use crate::rule::{Family, Phases, Table, Variant, WALL};

/// A rule made ready for this CPU.
#[derive(Clone)]
pub(crate) enum Machine {
    OnePlane(Kernel),
    Planes(Arc<dyn Stepper>),
}

impl Machine {
    pub(crate) fn new(rule: &Rule) -> Machine {
        Machine::with_instructions(rule, InstructionSet::fastest())
    }

    pub(crate) fn with_instructions(rule: &Rule, cpu: InstructionSet) -> Machine {
        let near = |table: Table| -> Box<dyn Sensor> { Box::new(Near::new(&table, cpu)) };
        let shown = || rule.base().table();
        let short_cut = |last_fast_state, fast| -> Box<dyn Stepper> {
            Box::new(ShortCut { last_fast_state, fast, general: Box::new(Cellwise::new(rule)) })
        };
        let stepper = match &rule.family {
            Family::TwoState(table) => match table.phases() {
                Phases::Steady(table) => return Machine::OnePlane(Kernel::new(&table, cpu)),
                phases => in_phases(phases, |table| sliced::decay(near(table), 2, cpu)),
            },
            Family::Marked(_, Variant::History) => sliced::history(&shown(), cpu),
            Family::Marked(_, Variant::Super) => short_cut(WALL, sliced::history(&shown(), cpu)),
            Family::Marked(_, Variant::Investigator) => short_cut(1, sliced::decay(near(shown()), 2, cpu)),
            Family::Generations(table, states) => sliced::decay(near(*table), *states, cpu),
            Family::Range(rule) => in_phases(rule.phases(), |thresholds| {
                sliced::decay(wide(rule, &thresholds), rule.states, cpu)
            }),
            Family::Named(_) if rule.state_count() == 2 => {
                return Machine::OnePlane(Kernel::new(&shown(), cpu));
            }
            Family::Named(named) => match TwoClasses::of(named) {
                Some(classes) => sliced::lookup(&classes, cpu),
                None => Box::new(Cellwise::new(rule)),
            },
        };
        Machine::Planes(stepper.into())
    }

    pub(crate) fn traits(&self) -> Traits {
        match self {
            Machine::OnePlane(_) => Traits::PLAIN,
            Machine::Planes(stepper) => stepper.traits(),
        }
    }
}

fn in_phases<R>(phases: Phases<R>, stepper: impl Fn(R) -> Box<dyn Stepper>) -> Box<dyn Stepper> {
    match phases {
        Phases::Steady(rule) => stepper(rule),
        Phases::Alternating { from_even, from_odd } => {
            Box::new(Alternating { from_even: stepper(from_even), from_odd: stepper(from_odd) })
        }
    }
}
