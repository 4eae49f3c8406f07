//! Puts the rows of a printed grid together.

mod dashes;
mod doubts;
mod look;
mod page;
mod row;
mod shape;

pub(super) use self::look::settle_look;
pub(super) use self::page::{Grid, Page, names_drawing};
