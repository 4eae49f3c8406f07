//! How large the window opens, and where.

use life_gui::BARS;
use life_workbench::Pixel;

/// In pixels: the default soup, with cells of 16.
const CANVAS: f32 = 800.0;
/// In points. It is the room for a title bar and a frame.
const DECORATION: [f32; 2] = [16.0, 48.0];
/// Text is enlarged on a screen that has more rows of pixels than this.
const USUAL_HEIGHT: f32 = 1000.0;

/// The part of the screen that a window may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WorkArea {
    /// `None` where the system places windows well by itself.
    pub(crate) corner: Option<Pixel>,
    pub(crate) size: [u16; 2],
}

impl Default for WorkArea {
    /// A small laptop's.
    fn default() -> WorkArea {
        WorkArea { corner: None, size: [1280, 720] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub(crate) corner: Option<Pixel>,
    pub(crate) size: [u16; 2],
    /// Of text and buttons.
    pub(crate) scale: f32,
}

impl Placement {
    pub(crate) fn within(area: WorkArea, chosen_scale: Option<f32>) -> Placement {
        let screen = area.size.map(f32::from);
        let suited = ((screen[0].min(screen[1]) / USUAL_HEIGHT * 4.0).floor() / 4.0).max(1.0);
        let scale = chosen_scale.unwrap_or(suited);
        let room = [0, 1].map(|axis| (screen[axis] - DECORATION[axis] * suited).max(1.0));
        let wanted = BARS.map(|bars| CANVAS * scale.floor() + bars * scale);
        // What a low screen lacks in height, it gives in width.
        let width = if wanted[1] > room[1] { room[0].min(2.0 * room[1]) } else { wanted[0].min(room[0]) };
        let size = [width.round(), wanted[1].min(room[1]).round()];
        // The corner is that of the title bar, which goes above.
        let [left, top] = [screen[0] - size[0], room[1] - size[1]].map(|spare| (spare / 2.0) as i32);
        let corner = area.corner.map(|(x, y)| (x + left, y + top));
        Placement { corner, size: size.map(|side| side as u16), scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(size: [u16; 2], scale: Option<f32>) -> Placement {
        Placement::within(WorkArea { corner: Some((0, 0)), size }, scale)
    }

    #[test]
    fn it_fits_every_screen_at_every_scale() {
        for size in
            [[1024, 600], [1366, 768], [1280, 1024], [1920, 1080], [1080, 1920], [2560, 1440], [3840, 2160]]
        {
            for scale in [None, Some(1.0), Some(2.0), Some(4.0)] {
                let Placement { corner, size: [width, height], .. } = on(size, scale);
                let (x, y) = corner.unwrap();
                assert!(x >= 0 && x + i32::from(width) < size[0].into(), "{size:?} at {scale:?}");
                assert!(y >= 0 && y + i32::from(height) + 40 < size[1].into(), "{size:?} at {scale:?}");
            }
        }
    }

    #[test]
    fn text_is_twice_as_large_at_4k() {
        let scales = [[1366, 768], [1920, 1080], [2560, 1440], [3840, 2160]].map(|size| on(size, None).scale);
        assert_eq!(scales, [1.0, 1.0, 1.25, 2.0]);
    }
}
