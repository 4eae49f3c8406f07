//! A world and its evolution.

mod cells;
mod editing;
mod evolving;
mod housing;
mod reading;
mod world;

pub use self::world::Life;
