//! Counts the objects that a world leaves behind.

mod apart;
mod clusters;
mod sightings;
mod soups;
mod world;

pub use self::sightings::{Sighting, objects, objects_now, objects_now_paced};
pub use self::soups::{SoupCensus, Tally, soup_census};
pub use self::world::{Census, census};
