//! How a workbench starts.

use std::time::Duration;

use life_core::{BigUint, Lang};

use crate::playback::Speed;

/// How a workbench starts. Each part takes what it needs, and the rest is not kept.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The language of its text.
    pub lang: Lang,
    /// The canvas, in pixels.
    pub size: [u16; 2],
    /// The largest cell that fitting chooses, in pixels.
    pub largest_cell: u32,
    /// What a new size of the canvas or of the grid does to the zoom.
    pub on_resize: OnResize,
    /// The path or the name that the world was opened by.
    pub opened_as: Option<String>,
    /// The generations to advance first.
    pub advance: BigUint,
    /// Whether it then runs.
    pub running: bool,
    /// How fast.
    pub speed: Speed,
    /// The steps after which it ends.
    pub steps: Option<u64>,
}

/// What a new size does to the zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnResize {
    /// A new grid is fitted, and so is a world that was fitted to the old canvas.
    Fit,
    /// Nothing. Among few pixels, the next zoom out would lose the cells.
    KeepZoom,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            lang: Lang::En,
            size: [800, 800],
            largest_cell: 24,
            on_resize: OnResize::Fit,
            opened_as: None,
            advance: BigUint::ZERO,
            running: true,
            speed: Speed { delay: Duration::from_millis(50), step: 1u32.into() },
            steps: None,
        }
    }
}
