//! What is in the user's hand: a tool, a state to draw with, and perhaps a gesture under way.

use life_core::{Life, Rect, Rule, State};

use super::clip::{Carried, Clip};
use super::gesture::{Gesture, Pen, Tool};
use super::piece::Patch;
use crate::problem::Problem;
use crate::view::Cell;

#[derive(Default)]
pub(crate) struct Hand {
    pub(super) tool: Tool,
    pub(super) pen: Pen,
    pub(super) gesture: Option<Gesture>,
    /// How often something has been picked up, or changed in hand.
    pub(super) handlings: u64,
}

impl Hand {
    pub(crate) fn tool(&self) -> Tool {
        self.tool
    }

    /// The state that drawing and filling give.
    pub(crate) fn state(&self, life: &Life) -> State {
        self.pen.state(life.full_rule())
    }

    pub(crate) fn has_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether a selection is being made or moved.
    pub(crate) fn is_selecting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Selecting { .. } | Gesture::Moving { .. }))
    }

    pub(super) fn carried(&self) -> Option<&Carried> {
        match &self.gesture {
            Some(Gesture::Placing(carried)) => Some(carried),
            _ => None,
        }
    }

    pub(crate) fn is_carrying(&self) -> bool {
        self.carried().is_some()
    }

    pub(crate) fn carry(&mut self, clip: &Clip, life: &Life) -> Result<(), Problem> {
        self.gesture = Some(Gesture::Placing(Box::new(Carried::new(clip))));
        self.handlings += 1;
        self.suit_carried(life)
    }

    /// Gives what is carried the states that it would have in this world.
    pub(crate) fn suit_carried(&mut self, life: &Life) -> Result<(), Problem> {
        match &mut self.gesture {
            Some(Gesture::Placing(carried)) => Ok(carried.suit(life)?),
            _ => Ok(()),
        }
    }

    /// The rule that the states of [`Hand::preview`] belong to.
    pub(crate) fn preview_rule<'a>(&'a self, life: &'a Life) -> &'a Rule {
        self.carried().map_or(life.full_rule(), |carried| &carried.rule)
    }

    /// What a click or a release would put down.
    pub(crate) fn preview(&self, pointer: &Cell) -> Option<Patch> {
        let (patch, (dx, dy)) = self.gesture.as_ref()?.held(pointer)?;
        Some(patch.shifted(&dx, &dy))
    }

    /// The frame of [`Hand::preview`], with no cell moved.
    pub(crate) fn preview_frame(&self, pointer: &Cell) -> Option<Rect> {
        let (patch, (dx, dy)) = self.gesture.as_ref()?.held(pointer)?;
        Some(patch.shifted_frame(&dx, &dy))
    }

    /// Ends a drag, and does no more of it.
    pub(crate) fn abandon_drag(&mut self) {
        self.take_drag();
    }

    /// What is carried stays in hand when the button comes up.
    pub(super) fn take_drag(&mut self) -> Option<Gesture> {
        self.gesture.take_if(|gesture| !matches!(gesture, Gesture::Placing(_)))
    }

    pub(crate) fn drop_gesture(&mut self) {
        self.gesture = None;
    }
}
