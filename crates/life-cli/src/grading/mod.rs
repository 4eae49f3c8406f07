//! Marks Python modules written to one of two exercises.
//!
//! `submissions` finds them on the disk. `python` runs one, through the package in `harness/`, which
//! only makes calls and says what they did. `questions` knows the calls that test each function, the
//! right answers and the usual mistakes. `marker` asks, and tells a wrong function from one that
//! calls a wrong one.

mod exercise;
mod grid;
mod marked;
mod marker;
mod python;
mod questions;
mod submissions;

pub(crate) use self::exercise::{Exercise, Order, Role, Syllabus};
pub(crate) use self::grid::Grid;
pub(crate) use self::marked::{Example, Marked, Question, Verdict};
pub(crate) use self::marker::mark;
pub(crate) use self::python::{Place, Python, Raised};
pub(crate) use self::questions::{Argument, Call, Response, Value};
pub(crate) use self::submissions::{Source, Submission, find, listed};
