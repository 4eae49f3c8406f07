//! Says what a world is.

mod comeback;
mod cycle;
mod doubt;
mod gun;
mod identity;
mod puffer;
mod returns;
mod search;
mod sources;
#[cfg(test)]
mod tests;
mod trend;
mod verdicts;

pub use self::cycle::Cycle;
pub use self::identity::{Growth, Identity, Kind, Seen};
pub use self::search::{identify, identify_paced};
