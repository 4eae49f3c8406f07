//! Gives each family of rules the fastest machine that can run it.

use std::sync::Arc;

use super::cellwise::Cellwise;
use super::short_cut::ShortCut;
use super::sliced::{self, Near, Sensor, TwoClasses, wide};
use super::stepper::{Stepper, Traits};
use super::wireworld::WireWorld;
use crate::Rule;
use crate::engine::kernel::{InstructionSet, Kernel};
use crate::rule::file::NamedRule;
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
                Phases::Alternating { from_even, from_odd } => {
                    sliced::alternating(near(from_even), near(from_odd), cpu)
                }
            },
            Family::Marked(_, Variant::History) => sliced::history(&shown(), cpu),
            Family::Marked(_, Variant::Super) => short_cut(WALL, sliced::history(&shown(), cpu)),
            Family::Marked(_, Variant::Investigator) => short_cut(1, sliced::decay(near(shown()), 2, cpu)),
            Family::Generations(table, states) => sliced::decay(near(*table), *states, cpu),
            Family::Range(rule) => match rule.phases() {
                Phases::Steady(thresholds) => sliced::decay(wide(rule, &thresholds), rule.states, cpu),
                Phases::Alternating { from_even, from_odd } => {
                    sliced::alternating(wide(rule, &from_even), wide(rule, &from_odd), cpu)
                }
            },
            Family::Named(_) if rule.state_count() == 2 => {
                return Machine::OnePlane(Kernel::new(&shown(), cpu));
            }
            Family::Named(named)
                if NamedRule::built_in("wireworld").is_some_and(|its| its.acts_like(named)) =>
            {
                Box::new(WireWorld { cpu, general: sliced::lookup(&TwoClasses::guess(named), cpu) })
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
