//! Rules: the families, what each makes of a cell, and how each is written.
//!
//! Everything here is the plain definition, a cell at a time. The engines are held against it.

mod block;
mod extremes;
mod family;
pub(crate) mod file;
mod hensel;
mod looks;
mod notation;
pub(crate) mod range;
mod states;
mod table;
mod variant;

pub use self::block::Neighbourhood;
pub(crate) use self::block::{Block, CENTRE, StateBlock, block_of, live_neighbors};
pub(crate) use self::extremes::{BlockSet, Grain};
pub use self::family::Rule;
pub(crate) use self::family::{Family, Parity};
pub(crate) use self::table::{Counts, Phases, Table};
pub use self::variant::Variant;
pub(crate) use self::variant::WALL;
