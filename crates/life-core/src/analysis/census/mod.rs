//! Counts the objects that a world leaves behind.

mod sightings;
mod soups;
mod world;

pub use self::sightings::{Sighting, objects};
pub use self::soups::{SoupCensus, Tally, soup_census};
pub use self::world::{Census, census};
