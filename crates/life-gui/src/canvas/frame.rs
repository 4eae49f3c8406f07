//! Where the cells are, in egui's points and in the buffer's pixels.

use egui::{Align2, Area, Id, Order, Pos2, Rect, Vec2, pos2};
use life_workbench::{Outline, Pixel};

/// In points. An outline is cut off this far past the canvas, where its border cannot show.
const OVERHANG: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Canvas {
    /// In points, on whole pixels.
    pub(crate) area: Rect,
    /// Its top-left pixel in the buffer.
    pub(crate) corner: Pixel,
    pub(crate) size: [u16; 2],
    scale: f32,
}

impl Canvas {
    pub(crate) fn within(area: Rect, scale: f32) -> Canvas {
        let corner = (area.min * scale).round();
        let size = ((area.max * scale).round() - corner).max(Vec2::splat(1.0));
        Canvas {
            area: Rect::from_min_size(corner, size) / scale,
            corner: (corner.x as i32, corner.y as i32),
            size: [size.x as u16, size.y as u16],
            scale,
        }
    }

    pub(crate) fn place(&self, Outline { start, end }: Outline) -> Rect {
        let limits = self.area.expand(OVERHANG);
        let point =
            |(x, y): Pixel| limits.clamp(self.area.min + pos2(x as f32, y as f32).to_vec2() / self.scale);
        Rect::from_min_max(point(start), point(end))
    }

    /// From the canvas's corner.
    pub(crate) fn pixel_at(&self, point: Pos2) -> Pixel {
        let offset = (point - self.area.min) * self.scale;
        (offset.x as i32, offset.y as i32)
    }

    /// For something that floats against one of its edges or corners.
    pub(super) fn floating(&self, name: &str, side: Align2) -> Area {
        let anchor = side.pos_in_rect(&self.area.shrink(10.0));
        Area::new(Id::new(name)).order(Order::Middle).pivot(side).fixed_pos(anchor).fade_in(false)
    }
}
