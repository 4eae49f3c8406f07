//! What the caller may choose about an image.

use std::time::Duration;

use life_core::{BigUint, Rect};

/// A kind of image file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ImageFormat {
    /// One generation.
    Png,
    /// An animation that loops.
    Gif,
}

/// How to draw a world. What is `None` is chosen to suit it.
///
/// ```
/// use life_core::{Life, Pattern, Watch};
/// use life_formats::{ImageFormat, Picture};
///
/// let blinker = Life::plane(&Pattern::from_apgcode("xp2_7")?);
/// let mut picture = Picture::default();
/// picture.cell_size = Some(10);
/// assert!(picture.render(&blinker, ImageFormat::Gif, &Watch::new())?.bytes.starts_with(b"GIF89a"));
/// # Ok::<(), life_formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The side of a cell, in pixels.
    pub cell_size: Option<u32>,
    /// Red, green and blue of live cells. With more than two states it is that of state 1, and the
    /// rule's own colour is used unless this is changed.
    pub alive: [u8; 3],
    /// Red, green and blue of dead cells, with the same exception.
    pub dead: [u8; 3],
    /// Whether to draw lines between cells. By default, when cells are 6 pixels or more.
    pub grid_lines: Option<bool>,
    /// The number of frames, up to 10,000. By default an oscillator gets exactly one period.
    pub frames: Option<u32>,
    /// The generations from one frame to the next.
    pub step: BigUint,
    /// The time that each frame shows.
    pub delay: Duration,
    /// Whether the camera moves with the pattern. A spaceship then loops over one period.
    pub follow: bool,
    /// The cells to show, in place of all that live. The camera then stays still.
    #[doc(hidden)]
    pub area: Option<Rect>,
    /// With more than two states, a colour for each, in place of the rule's.
    #[doc(hidden)]
    pub state_colours: Option<Vec<[u8; 3]>>,
}

impl Default for Picture {
    fn default() -> Picture {
        Picture {
            cell_size: None,
            alive: [20, 24, 33],
            dead: [255; 3],
            grid_lines: None,
            frames: None,
            step: 1u32.into(),
            delay: Duration::from_millis(100),
            follow: false,
            area: None,
            state_colours: None,
        }
    }
}
