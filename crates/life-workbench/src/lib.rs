//! What a viewer does.
//!
//! This crate is a part of the `life` and `life-window` programs, which pin its exact version.
//! Other programs should use `life-core` and `life-formats`.

mod edges;
pub mod host;
pub mod library;
mod playback;
mod problem;
pub mod values;
pub mod wording;
mod workbench;
mod world;

pub use crate::edges::Edges;
pub use crate::playback::Speed;
pub use crate::problem::Problem;
pub use crate::workbench::*;
pub use crate::world::{Soup, World, other_rule};
