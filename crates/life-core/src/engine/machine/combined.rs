//! Steppers that are made of two others.

use super::sheet::{Line, Sheet};
use super::stepper::{Stepper, Traits};
use crate::State;

/// Under a rule that alternates, the live cells of an odd generation have this bit too. So the cells
/// alone decide their future, as HashLife and the skipping of cycles assume.
pub(crate) const ODD_GENERATION_MARK: State = 2;

/// Two rules of one plane that take turns.
pub(super) struct Alternating {
    pub(super) from_even: Box<dyn Stepper>,
    pub(super) from_odd: Box<dyn Stepper>,
}

impl Stepper for Alternating {
    fn advance(&self, sheet: &mut Sheet, generations: usize) {
        let mut is_odd = sheet.has_state_above(1);
        for _ in 0..generations {
            if is_odd { &self.from_odd } else { &self.from_even }.advance(sheet, 1);
            is_odd = !is_odd;
        }
        for column in sheet.cells.chunks_exact_mut(2 * sheet.lines) {
            let (alive, marks) = column.split_at_mut(sheet.lines);
            if is_odd { marks.copy_from_slice(alive) } else { marks.fill(Line::EMPTY) }
        }
    }

    fn traits(&self) -> Traits {
        Traits { planes: 2, ..self.from_even.traits() }
    }
}

/// A rule whose first states keep to themselves, and have a faster stepper.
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
