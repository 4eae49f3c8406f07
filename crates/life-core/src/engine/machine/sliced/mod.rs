//! Rules that are logic gates on bit planes.
//!
//! Their neighbours are alive or not, whatever their states. So a generation has two halves. A
//! [`Sensor`] looks at the one plane of live cells, and gives each cell a *verdict*: one bit, whether
//! it would be born or survive. A `Fate` then makes the next state from the verdict and the cell's own.

mod alternating;
mod fates;
mod near;
mod sensor;
mod step;
mod sums;
mod taps;
mod two_classes;
mod wide;

pub(crate) use self::alternating::ODD_GENERATION_MARK;
pub(super) use self::alternating::alternating;
pub(super) use self::near::Near;
pub(super) use self::sensor::Sensor;
pub(super) use self::step::{decay, history, lookup};
pub(super) use self::two_classes::TwoClasses;
pub(super) use self::wide::wide;
