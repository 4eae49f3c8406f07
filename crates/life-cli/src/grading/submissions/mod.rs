//! Finds who handed in what, and makes the copy that is run.

mod folders;
mod source;
mod submission;

pub(crate) use self::folders::find;
pub(crate) use self::source::Source;
pub(crate) use self::submission::{Submission, listed};
