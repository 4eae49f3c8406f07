//! Turns the workbench into pixels, and says what is under the mouse. It knows no window.
//!
//! This crate is a part of the `life-window` program, which pins its exact version.

mod cells;
mod painter;
mod panel;
mod screen;
mod status;
mod surface;
mod theme;
mod toolbar;

pub use crate::painter::Target;
pub use crate::screen::Screen;
