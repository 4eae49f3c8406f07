//! A call, with what came of it and what should have.

use life_core::Error;

use super::call::Call;
use super::expected::expected;
use super::reading;
use super::value::Value;
use crate::grading::exercise::{Order, Role};
use crate::grading::grid::Grid;
use crate::grading::python::{Outcome, Raised};

#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) call: Call,
    pub(crate) expected: Value,
    pub(crate) response: Response,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Response {
    Answered {
        value: Value,
        /// What became of a grid that should only have been read.
        changed: Option<Value>,
        shares_rows: bool,
        /// It returned, though it should have gone on for ever.
        has_stopped: bool,
    },
    Raised(Raised),
}

impl Trial {
    pub(crate) fn new(call: Call, mut outcome: Outcome, order: Order) -> Result<Trial, Error> {
        let expected = expected(&call)?;
        let is_going_on = call.is_for_ever() && outcome.error.as_ref().is_some_and(Raised::is_endless);
        let response = match outcome.error.take() {
            Some(raised) if !is_going_on => Response::Raised(raised),
            _ => Response::Answered {
                value: reading::answer(&call, &outcome, order),
                changed: change(&call, &outcome),
                shares_rows: outcome.shares_rows && makes_a_grid(call.role),
                has_stopped: call.is_for_ever() && !is_going_on,
            },
        };
        Ok(Trial { call, expected, response })
    }

    pub(crate) fn is_right(&self) -> bool {
        let has_no_other_fault = matches!(
            self.response,
            Response::Answered { changed: None, shares_rows: false, has_stopped: false, .. }
        );
        has_no_other_fault && self.has_right_value()
    }

    pub(crate) fn has_right_value(&self) -> bool {
        self.value().is_some_and(|value| self.expected.accepts(value))
    }

    pub(super) fn value(&self) -> Option<&Value> {
        match &self.response {
            Response::Answered { value, .. } => Some(value),
            Response::Raised(_) => None,
        }
    }

    pub(crate) fn raised(&self) -> Option<&Raised> {
        match &self.response {
            Response::Raised(raised) => Some(raised),
            Response::Answered { .. } => None,
        }
    }

    pub(crate) fn leaves_grid_as_it_was(&self) -> bool {
        matches!(self.value(), Some(Value::Grid(grid)) if Some(grid) == self.call.grid.as_ref())
    }

    pub(crate) fn is_square(&self) -> bool {
        self.call.size().is_none_or(|(width, height)| width == height)
    }
}

fn makes_a_grid(role: Role) -> bool {
    matches!(role, Role::NewGrid | Role::Init | Role::NextGrid | Role::Evolve | Role::Fill | Role::InitRandom)
}

fn change(call: &Call, outcome: &Outcome) -> Option<Value> {
    let may_change =
        [Role::Fill, Role::InitRandom, Role::Evolve, Role::Animate, Role::Show, Role::Load, Role::Insert];
    let before: &Grid = call.grid.as_ref().filter(|_| !may_change.contains(&call.role))?;
    match reading::grid(&outcome.grid) {
        Some(after) => (after != *before).then_some(Value::Grid(after)),
        None => Some(Value::Other(reading::python(&outcome.grid))),
    }
}
