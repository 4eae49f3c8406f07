//! The census of many soups.
//!
//! ```text
//!   search      shares the soups among threads, and hands on their harvests in order
//!   quick       runs one soup in the dish, with its ships lifted out, and looks its clusters up
//!   census::    the careful census: for a cluster that is new, and for a soup that `quick` declines
//! ```
//!
//! The quick way proves what it reports, so that which way a soup goes never changes its count.

mod dish;
mod flights;
mod harvest;
mod queue;
mod quick;
mod search;
mod seeded;
mod symmetry;
#[cfg(test)]
mod tests;

pub use self::harvest::{Find, Harvest, Lifetime};
pub use self::search::{SoupSearch, Soups};
pub use self::seeded::{SoupCensus, Tally, soup_census};
pub use self::symmetry::Symmetry;
