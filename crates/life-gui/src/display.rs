//! What the interface is shown on, and the form and the scale that suit it.

/// In points, for each form. Text is not enlarged beyond what leaves this much room.
const DESKTOP_ROOM: [f32; 2] = [760.0, 500.0];
const COMPACT_ROOM: [f32; 2] = [352.0, 300.0];
/// In points. With less, the desktop's text would have to be too small to read.
const SMALLEST_DESKTOP: [f32; 2] = [660.0, 420.0];

/// The surface that a host gives the interface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// The buffer's width and height.
    pub size: [u16; 2],
    /// Its pixels to a point. Phones have two or three.
    pub density: f32,
    /// Whether it has no mouse.
    pub is_for_fingers: bool,
}

/// How the parts of the screen are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Desktop,
    /// One menu, few bars, and large targets.
    Compact,
}

impl Display {
    /// A window's, whose scale is the user's to choose.
    pub fn plain(size: [u16; 2]) -> Display {
        Display { size, density: 1.0, is_for_fingers: false }
    }

    /// How many times it holds this width, and this height.
    fn holds(&self, room: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| f32::from(self.size[axis]) / self.density / room[axis])
    }

    pub(crate) fn form(&self) -> Form {
        let is_small = self.holds(SMALLEST_DESKTOP).into_iter().any(|times| times < 1.0);
        if is_small || self.is_for_fingers { Form::Compact } else { Form::Desktop }
    }

    /// The most that text and buttons have room to be enlarged by.
    pub(crate) fn largest_scale(&self) -> f32 {
        let [across, down] = match self.form() {
            Form::Desktop => self.holds(DESKTOP_ROOM),
            // A phone's keyboard takes half the height, and must not shrink the text.
            Form::Compact => {
                let [across, down] = self.holds(COMPACT_ROOM);
                [across, down.max(1.0)]
            }
        };
        // In eighths, so that dragging the window's edge does not redraw every letter at each size.
        (across.min(down) * 8.0).floor() / 8.0
    }
}
