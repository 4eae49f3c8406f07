//! The graphical interface: input in, pixels out. It knows no window.
//!
//! The widgets are egui's, and the cells are painted straight into the buffer under them. Each part
//! of the screen is a function of a `Desk`, which holds the workbench and what it shows now.
//!
//! This crate is a part of the `life-window` program and of the page, which pin its exact version.

mod action;
mod backend;
mod bars;
mod canvas;
mod cells;
mod chart;
mod desk;
mod dialogs;
mod display;
mod gui;
mod input;
mod keyboard;
mod layout;
mod mouse;
mod output;
mod platform;
mod preferences;
mod screen;
mod side;
mod swatch;
mod theme;
mod touch;
mod wording;

pub use crate::display::Display;
pub use crate::gui::Gui;
pub use crate::input::{Input, Keystroke, Named};
pub use crate::layout::BARS;
pub use crate::output::{Control, PageRequest, PointerShape, Request};
pub use crate::platform::Platform;
