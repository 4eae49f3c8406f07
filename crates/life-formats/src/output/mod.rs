//! What the writers share.

mod buffer;
mod cells;
mod notes;
mod rule;

pub(crate) use self::buffer::Output;
pub(crate) use self::cells::{for_each_far_run, stars};
pub(crate) use self::notes::{Prefixes, notes};
pub(crate) use self::rule::attach_rule;
