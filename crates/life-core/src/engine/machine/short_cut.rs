//! A rule whose first states keep to themselves, and have a faster stepper.

use super::sheet::Sheet;
use super::stepper::{Stepper, Traits};
use crate::State;

pub(super) struct ShortCut {
    pub(super) last_fast_state: State,
    pub(super) fast: Box<dyn Stepper>,
    pub(super) general: Box<dyn Stepper>,
}

impl Stepper for ShortCut {
    fn advance(&self, sheet: &mut Sheet, generations: usize) {
        let stepper = if sheet.has_state_above(self.last_fast_state) { &self.general } else { &self.fast };
        stepper.advance(sheet, generations);
    }

    fn traits(&self) -> Traits {
        self.general.traits()
    }
}
