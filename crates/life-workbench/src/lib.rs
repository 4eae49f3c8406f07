//! What a viewer does, with no screen, command line, file, thread or clock.
//!
//! A front end passes keys and pointer events in, calls [`Workbench::tick`] each frame, performs
//! the [`Effect`]s, and draws the [`Scene`] when something has changed. All that the workbench has
//! of the outside world is the [`host::Host`] that it is given.
//!
//! This crate is a part of the `life` and `life-window` programs and of the page, which pin its exact version.
//! Other programs should use `life-core` and `life-formats`.

mod board;
mod command;
mod controls;
mod diagram;
mod dialogs;
mod edges;
mod edition;
mod editor;
mod foresight;
pub mod host;
mod input;
mod inspector;
mod keys;
pub mod library;
mod memory;
pub mod nature;
mod notes;
mod outlook;
pub mod paths;
pub mod picture;
mod playback;
mod problem;
mod reasons;
pub mod rules;
mod scene;
mod setup;
mod stakes;
pub mod states;
mod storage;
pub mod values;
mod view;
pub mod wording;
mod work;
mod workbench;
mod world;

pub use crate::command::{Command, Effect};
pub use crate::diagram::Diagram;
pub use crate::dialogs::{Chooser, Folder, Loss, Panel, PanelKind, Purpose, Tone};
pub use crate::edges::Edges;
pub use crate::edition::Edition;
pub use crate::editor::{PasteMode, Tool};
pub use crate::foresight::REACHES;
pub use crate::input::{Button, Direction, Key, Pixel, Pointing, Wheel};
pub use crate::inspector::{Coverage, Survey};
pub use crate::keys::{command as command_on, help};
pub use crate::notes::Notes;
pub use crate::outlook::AtTheEnd;
pub use crate::playback::{Course, Speed};
pub use crate::problem::{Cause, Problem};
pub use crate::reasons::{Explained, Figure};
pub use crate::scene::{Scene, Status};
pub use crate::setup::{OnResize, Setup};
pub use crate::view::{Colours, Ink, Outline, Raster, Tints};
pub use crate::work::{Edited, Work};
pub use crate::workbench::Workbench;
pub use crate::world::{Soup, World, other_rule};
