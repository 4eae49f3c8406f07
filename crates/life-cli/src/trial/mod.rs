//! Tries someone's program on grids that expose the classic mistakes.

mod blank_grid;
mod doubts;
mod examinee;
mod judge;
mod narrow;
mod printout;
mod reader;
mod style;

pub(crate) use self::judge::{Counterexample, Failure, Fault, Trial, Verdict};
pub(crate) use self::narrow::narrow_grids;
pub(crate) use self::style::{STYLES, Style};
