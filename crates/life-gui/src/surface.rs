//! Rectangles and text on a buffer of pixels.

use std::convert::Infallible;

use embedded_graphics::mono_font::iso_8859_15::{FONT_8X13, FONT_9X18, FONT_9X18_BOLD};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};

pub(crate) const SMALL: &MonoFont<'_> = &FONT_8X13;
pub(crate) const BODY: &MonoFont<'_> = &FONT_9X18;
pub(crate) const BOLD: &MonoFont<'_> = &FONT_9X18_BOLD;

/// A rectangle, in the window's pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area { x, y, width, height }
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub(crate) fn inset(self, by: i32) -> Area {
        Area::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    pub(crate) fn within(self, other: Area) -> Area {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Area::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0),
            (self.bottom().min(other.bottom()) - y).max(0),
        )
    }
}

pub(crate) struct Surface {
    pub(crate) pixels: Vec<u32>,
    pub(crate) whole: Area,
    /// Nothing is drawn outside this.
    pub(crate) clip: Area,
    /// The side of a pixel of text.
    pub(crate) scale: i32,
}

impl Surface {
    pub(crate) fn new(width: usize, height: usize, scale: i32) -> Surface {
        let whole = Area::new(0, 0, width as i32, height as i32);
        Surface { pixels: vec![0; width * height], whole, clip: whole, scale }
    }

    fn rows(&mut self, area: Area) -> impl Iterator<Item = &mut [u32]> {
        let area = area.within(self.clip).within(self.whole);
        let rows = self.pixels.chunks_mut(self.whole.width.max(1) as usize).skip(area.y as usize);
        rows.take(if area.width > 0 { area.height as usize } else { 0 })
            .map(move |row| &mut row[area.x as usize..area.right() as usize])
    }

    pub(crate) fn fill(&mut self, area: Area, colour: u32) {
        self.rows(area).for_each(|row| row.fill(colour));
    }

    /// Mixes a quarter of `colour` in.
    pub(crate) fn tint(&mut self, area: Area, colour: u32) {
        let quarter = |colour: u32| colour >> 2 & 0x3f3f3f;
        self.rows(area)
            .for_each(|row| row.iter_mut().for_each(|pixel| *pixel = 3 * quarter(*pixel) + quarter(colour)));
    }

    pub(crate) fn outline(&mut self, area: Area, colour: u32) {
        let line = self.scale;
        self.fill(Area { height: line, ..area }, colour);
        self.fill(Area { width: line, ..area }, colour);
        self.fill(Area { y: area.bottom() - line, height: line, ..area }, colour);
        self.fill(Area { x: area.right() - line, width: line, ..area }, colour);
    }

    /// A box with its corners cut.
    pub(crate) fn plate(&mut self, area: Area, colour: u32) {
        for (across, down) in
            [(0, 2), (1, 1), (2, 0)].map(|(across, down)| (across * self.scale, down * self.scale))
        {
            self.fill(
                Area::new(area.x + across, area.y + down, area.width - 2 * across, area.height - 2 * down),
                colour,
            );
        }
    }

    pub(crate) fn text_width(&self, text: &str, font: &MonoFont<'_>) -> i32 {
        text.chars().count() as i32 * font.character_size.width as i32 * self.scale
    }

    /// One line of text at the left of `area`, centred in its height and cut at its edge.
    pub(crate) fn text(&mut self, text: &str, area: Area, font: &MonoFont<'_>, colour: u32) {
        let outer = self.clip;
        self.clip = area.within(outer);
        let origin = (area.x, area.y + (area.height - font.character_size.height as i32 * self.scale) / 2);
        // The font has no such letters.
        let text: String =
            text.replace('…', "...").replace('’', "'").replace('∞', "inf").chars().take(400).collect();
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let Ok(_) = Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut Pen {
            surface: self,
            origin,
            colour,
        });
        self.clip = outer;
    }

    /// A small picture whose rows are bits, the highest of `width` leftmost.
    pub(crate) fn icon(&mut self, rows: &[u16], width: i32, (x, y): (i32, i32), colour: u32) {
        for (down, row) in (0..).zip(rows) {
            for across in (0..width).filter(|across| row >> (width - 1 - across) & 1 == 1) {
                self.fill(
                    Area::new(x + across * self.scale, y + down * self.scale, self.scale, self.scale),
                    colour,
                );
            }
        }
    }
}

struct Pen<'a> {
    surface: &'a mut Surface,
    origin: (i32, i32),
    colour: u32,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(1 << 14, 1 << 8)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        let scale = self.surface.scale;
        for Pixel(point, _) in pixels {
            self.surface.fill(
                Area::new(self.origin.0 + point.x * scale, self.origin.1 + point.y * scale, scale, scale),
                self.colour,
            );
        }
        Ok(())
    }
}
