//! Draws a world as a PNG or an animated GIF.

mod film;
mod gif;
mod layout;
mod options;
mod palette;
mod png;
mod render;

pub use self::options::{ImageFormat, Picture};
pub use self::render::Image;
