//! What a saved picture shows.

use std::path::Path;

use life_core::{Rect, text};
use life_formats::{ImageFormat, Picture};

use crate::board::Board;
use crate::problem::Problem;
use crate::values;
use crate::view::Look;
use crate::world::on_grid;

/// In pixels. Where the cells on screen are smaller, the picture chooses their size itself.
const SMALLEST_CELL_KEPT: u32 = 4;

/// The part of the world that goes into a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Subject {
    View,
    Selection,
}

impl Subject {
    pub(crate) fn area(self, board: &Board) -> Result<Rect, Problem> {
        match self {
            Subject::Selection => board.editor.selector.required_area(),
            Subject::View => on_grid(board.view.viewport().area(), board.life().topology())
                .ok_or_else(|| text!("The grid is out of view", "La grille est hors de la vue").into()),
        }
    }

    /// It plays at the speed of the run. One of the view has its zoom too.
    pub(crate) fn picture(self, board: &Board, look: &Look) -> Result<Picture, Problem> {
        let zoom = (self == Subject::View).then(|| board.view.viewport().cell_size());
        let speed = board.playback.speed();
        let mut picture = look.picture_style(board.life().full_rule());
        picture.area = Some(self.area(board)?);
        picture.cell_size = zoom.filter(|&cell| cell >= SMALLEST_CELL_KEPT);
        picture.step = speed.step.clone();
        picture.delay = speed.delay;
        Ok(picture)
    }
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
