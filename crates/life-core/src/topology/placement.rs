//! Fits rectangles onto a grid.

use num_bigint::{BigInt, BigUint};

use crate::error::Result;
use crate::{Error, ErrorKind, Rect, Topology, text};

impl Topology {
    /// `area`, replaced along each finite side by the whole grid.
    pub fn frame(&self, area: Rect) -> Rect {
        let span = |side: Option<u32>, start, length| {
            side.map_or((start, length), |side| (BigInt::ZERO, side.into()))
        };
        let (x, width) = span(self.width(), area.x, area.width);
        let (y, height) = span(self.height(), area.y, area.height);
        Rect { x, y, width, height }
    }

    /// How far to move `area` to put it in the middle of each finite side. Fails if it is larger than the grid.
    pub fn centring(&self, area: &Rect) -> Result<(BigInt, BigInt)> {
        self.check_size(area)?;
        let shift = |side: Option<u32>, start: &BigInt, length: &BigUint| {
            side.map_or(BigInt::ZERO, |side| BigInt::from(side / 2 - length / 2u32) - start)
        };
        Ok((shift(self.width(), &area.x, &area.width), shift(self.height(), &area.y, &area.height)))
    }

    fn size_text(&self) -> String {
        let [width, height] =
            [self.width(), self.height()].map(|side| side.map_or("∞".into(), |side| side.to_string()));
        format!("{width}x{height}")
    }

    /// Fails if `bounds` are larger than the grid, wherever they are.
    pub(crate) fn check_size(&self, bounds: &Rect) -> Result<()> {
        let frame = self.frame(bounds.clone());
        if bounds.width <= frame.width && bounds.height <= frame.height {
            return Ok(());
        }
        let Rect { width, height, .. } = bounds;
        let grid = self.size_text();
        Err(ErrorKind::OutOfBounds.because(text!(
            "the pattern is {width}x{height} and does not fit in a {grid} grid",
            "le motif mesure {width}x{height} et ne tient pas dans une grille de {grid}"
        )))
    }

    pub(crate) fn outside(&self, x: impl std::fmt::Display, y: impl std::fmt::Display) -> Error {
        let grid = self.size_text();
        ErrorKind::OutOfBounds.because(text!(
            "the cell {x},{y} is outside the {grid} grid",
            "la cellule {x},{y} est hors de la grille de {grid}"
        ))
    }
}
