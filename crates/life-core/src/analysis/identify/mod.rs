//! Says what a world is.

mod gun;
mod identity;
mod search;

pub use self::identity::{Identity, Kind};
pub use self::search::{identify, identify_paced};
