//! Says what a world is, what it leaves behind, why a cell changes, and whether an answer is right.
//!
//! ```
//! use life_core::analysis::{Kind, Limit, identify};
//! use life_core::{Life, Pattern, Watch};
//!
//! let life = Life::plane(&Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]));
//! let glider = identify(&life, Limit::default(), &Watch::new())?;
//! assert_eq!((glider.kind, glider.period), (Kind::Spaceship, Some(4)));
//! assert_eq!(glider.apgcode.as_deref(), Some("xq4_153"));
//! # Ok::<(), life_core::Error>(())
//! ```

mod census;
#[cfg(test)]
mod family_tests;
mod identify;
mod shared;
mod soups;
mod teaching;
#[cfg(test)]
mod tests;

pub use self::census::{Census, Sighting, census, objects};
#[doc(hidden)]
pub use self::census::{census_with_growth, objects_now, objects_now_paced};
#[doc(hidden)]
pub use self::identify::{Cycle, Seen, identify_paced};
pub use self::identify::{Growth, Identity, Kind, identify};
pub use self::shared::limit::Limit;
#[doc(hidden)]
pub use self::soups::{Find, Harvest, Lifetime, SoupSearch, Soups, Symmetry};
pub use self::soups::{SoupCensus, Tally, soup_census};
#[doc(hidden)]
pub use self::teaching::{Answer, diagnoses};
pub use self::teaching::{Check, Diagnosis, Explanation, Mistake, check, diagnose, explain, trial_grids};
