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
    /// The generations to advance first.
    pub advance: BigUint,
    /// Whether it then runs.
    pub running: bool,
    /// How fast.
    pub speed: Speed,
    /// The steps after which it ends.
    pub steps: Option<u64>,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            lang: Lang::En,
            size: [800, 800],
            largest_cell: 24,
            advance: BigUint::ZERO,
            running: true,
            speed: Speed { delay: Duration::from_millis(50), step: 1u32.into() },
            steps: None,
        }
    }
}
