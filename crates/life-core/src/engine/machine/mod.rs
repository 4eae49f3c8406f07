//! What applies a rule of any family, so that the engines need know none.
//!
//! A two-state rule of range 1 is one bit plane and a [`Kernel`](super::kernel::Kernel), which each
//! engine drives in its own fastest way. Every other rule is a [`Stepper`]: an engine copies a
//! rectangle of cells and its margins onto a [`Sheet`], has it advanced, and takes the middle back.
//!
//! | Stepper | For | How |
//! |---|---|---|
//! | `sliced` | Generations, History, B0, wide neighbourhoods, many rule files | Logic gates on bit planes |
//! | `cellwise` | Any other rule of range 1 | A cell at a time, and only near a change |
//! | `short_cut` | Super and Investigator | Sliced where the sheet has only their first states, or else cellwise |
//! | `wireworld` | WireWorld | Sliced, with a loop of its own for HashLife |

mod cellwise;
mod choice;
mod sheet;
mod short_cut;
mod sliced;
mod stepper;
mod wireworld;

pub(crate) use self::choice::Machine;
pub(crate) use self::sheet::{Area, Sheet};
pub(crate) use self::sliced::ODD_GENERATION_MARK;
pub(crate) use self::stepper::{Stepper, Traits};
