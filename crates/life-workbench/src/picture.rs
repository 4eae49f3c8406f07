//! What a saved picture shows.

use std::path::Path;

use life_core::{Rect, text};
use life_formats::{ImageFormat, Picture};

use crate::playback::Speed;
use crate::problem::Problem;
use crate::values;
use crate::view::Viewport;

/// In pixels. Where the cells on screen are smaller, the picture chooses their size itself.
const SMALLEST_CELL_KEPT: u32 = 4;

/// The part of the world that goes into a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Subject {
    View,
    Selection,
}

/// A picture of `area`, which plays at the speed of the run. One of the view has its zoom too.
pub(crate) fn framed(style: Picture, area: Rect, zoom: Option<&Viewport>, speed: &Speed) -> Picture {
    let mut picture = style;
    picture.area = Some(area);
    picture.cell_size = zoom.map(Viewport::cell_size).filter(|&cell| cell >= SMALLEST_CELL_KEPT);
    picture.step = speed.step.clone();
    picture.delay = speed.delay;
    picture
}

/// The format that a path's extension names.
pub fn format(path: &Path) -> Result<ImageFormat, Problem> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(ImageFormat::Png),
        Some("gif") => Ok(ImageFormat::Gif),
        _ => Err(values::invalid(
            &path.to_string_lossy(),
            text!("a .png or .gif file", "un fichier .png ou .gif"),
        )),
    }
}
