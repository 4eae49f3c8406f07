//! Counts the objects that a world leaves behind.

mod apart;
pub(super) mod fate;
mod growing;
pub(super) mod remains;
mod sightings;
mod world;

pub use self::sightings::{Sighting, objects, objects_now, objects_now_paced};
pub use self::world::{Census, census, census_with_growth};
