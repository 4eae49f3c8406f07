//! B0 with a background that blinks: two rules of one plane that take turns.

use super::fates::Decay;
use super::sensor::Sensor;
use super::step::Sliced;
use crate::State;
use crate::engine::kernel::{InstructionSet, Kernel};
use crate::engine::machine::sheet::{Line, Sheet};
use crate::engine::machine::stepper::{Stepper, Traits};

/// Under a rule that alternates, the live cells of an odd generation have this bit too. So the cells
/// alone decide their future, as HashLife and the skipping of cycles assume.
pub(crate) const ODD_GENERATION_MARK: State = 2;

pub(crate) fn alternating(
    from_even: Box<dyn Sensor>,
    from_odd: Box<dyn Sensor>,
    cpu: InstructionSet,
) -> Box<dyn Stepper> {
    Box::new(Alternating { even: Sliced::new(from_even, Decay::new(2), cpu), from_odd })
}

struct Alternating {
    even: Sliced<Decay<1>, 1>,
    from_odd: Box<dyn Sensor>,
}

impl Stepper for Alternating {
    fn advance(&self, sheet: &mut Sheet, generations: usize) {
        let starts_odd = sheet.has_state_above(1);
        let mut sensors = [&*self.even.sensor, &*self.from_odd];
        sensors.rotate_left(starts_odd.into());
        self.even.advance_in_turns(sheet, generations, sensors);
        let ends_odd = starts_odd != (generations % 2 == 1);
        for column in sheet.cells.chunks_exact_mut(2 * sheet.lines) {
            let (alive, marks) = column.split_at_mut(sheet.lines);
            if ends_odd { marks.copy_from_slice(alive) } else { marks.fill(Line::EMPTY) }
        }
    }

    fn alternating_kernels(&self) -> Option<[&Kernel; 2]> {
        Some([self.even.sensor.kernel()?, self.from_odd.kernel()?])
    }

    fn traits(&self) -> Traits {
        Traits { planes: 2, ..self.even.traits() }
    }
}
