//! Two-state rules on the eight-cell neighbourhood.

mod block;
mod hensel;
mod notation;
mod table;

pub(crate) use self::block::{Block, CENTRE, live_neighbors};
pub(crate) use self::table::Counts;
pub use self::table::Rule;
