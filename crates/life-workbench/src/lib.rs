//! What a viewer does, with no screen, command line, file, thread or clock.
//!
//! A front end passes keys and pointer events in, calls [`Workbench::tick`] each frame, performs
//! the [`Effect`]s, and draws the [`Scene`] when something has changed. All that the workbench has
//! of the outside world is the [`host::Host`] that it is given.
//!
//! This crate is a part of the `life` and `life-window` programs, which pin its exact version.
//! Other programs should use `life-core` and `life-formats`.

mod command;
mod dialogs;
mod edges;
mod editor;
pub mod host;
mod input;
mod inspector;
mod keys;
pub mod library;
mod playback;
mod problem;
mod scene;
mod setup;
mod storage;
pub mod values;
mod view;
pub mod wording;
mod workbench;
mod world;

pub use crate::command::{Command, Effect};
pub use crate::dialogs::{Panel, Tone};
pub use crate::edges::Edges;
pub use crate::input::{Button, Direction, Key, Pixel, Wheel};
pub use crate::keys::help;
pub use crate::playback::Speed;
pub use crate::problem::Problem;
pub use crate::scene::{Scene, Status};
pub use crate::setup::Setup;
pub use crate::view::{Ink, Outline, Raster};
pub use crate::workbench::Workbench;
pub use crate::world::{Soup, World, other_rule};
