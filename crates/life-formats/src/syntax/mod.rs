//! Small pieces of syntax that several formats share.

pub(crate) mod heading;
pub(crate) mod lines;
pub(crate) mod marks;
mod numbers;
pub(crate) mod rule_field;
mod slices;

pub(crate) use self::numbers::{MAX_SIDE, blanks, generation, integer, position};
pub(crate) use self::slices::{after, before_part, end_of, from_part, offset_of};
