//! What the program around a workbench supplies.

mod files;

pub use self::files::{Files, Occupant};
