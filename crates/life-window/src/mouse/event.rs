//! What the mouse does.

use life_workbench::{Button, Pixel, Wheel};

#[derive(Clone, Copy, Debug)]
pub(crate) enum MouseEvent {
    Moved(Option<Pixel>),
    Pressed(Button),
    Released,
    Turned(Wheel),
    /// Part of the window needs drawing again.
    #[cfg_attr(not(all(unix, not(target_os = "macos"))), allow(dead_code))]
    Uncovered,
}
