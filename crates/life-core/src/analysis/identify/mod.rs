//! Says what a world is.

mod cycle;
mod gun;
mod identity;
mod puffer;
mod returns;
mod search;
mod sources;
mod verdicts;

pub use self::cycle::Cycle;
pub use self::identity::{Growth, Identity, Kind, Seen};
pub use self::search::{identify, identify_paced};
