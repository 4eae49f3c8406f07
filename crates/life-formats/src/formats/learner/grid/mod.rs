//! Puts the rows of a printed grid together.

mod dashes;
mod doubts;
mod look;
mod page;
mod reader;
mod row;
mod shape;
mod width;

pub(super) use self::reader::Reader;
