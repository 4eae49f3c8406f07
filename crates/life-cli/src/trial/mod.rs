//! Tries someone's program on grids that expose the classic mistakes.

mod doubts;
mod edges;
mod examinee;
mod judge;
mod layout;
mod narrow;
mod printout;
mod reader;
mod screen;
mod style;

pub(crate) use self::edges::could_explain as edges_could_explain;

pub(crate) use self::judge::{Counterexample, Failure, Fault, Trial, Verdict};
pub(crate) use self::narrow::narrow_grids;
pub(crate) use self::style::{STYLES, Style};
