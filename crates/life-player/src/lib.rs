//! What the `life` and `life-window` programs share: their options, their words, and the workbench.
//!
//! This crate is a part of those two programs, which pin its exact version. Other programs should
//! use `life-core` and `life-formats`.
//!
//! ```
//! use life_player::workbench::{Key, Setup, Workbench};
//!
//! let world = life_player::World::from(life_core::Life::new(8, 8)?);
//! let mut bench = Workbench::new(world, Setup { running: false, ..Setup::default() });
//! bench.press(Key::Char(' '));
//! bench.wait();
//! assert_eq!(*bench.life().generation(), 1u32.into());
//! # Ok::<(), life_core::Error>(())
//! ```

pub mod arguments;
pub mod library;
mod memory;
pub mod options;
mod problem;
pub mod values;
pub mod wording;
pub mod workbench;
mod world;

pub use crate::problem::Problem;
pub use crate::world::{Soup, World};
