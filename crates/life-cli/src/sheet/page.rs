//! What is on a sheet, in pixels from its top left.

pub(super) type Rgb = [u8; 3];

pub(super) const PAPER: Rgb = [255; 3];
pub(super) const INK: Rgb = [20, 24, 33];
pub(super) const FAINT_INK: Rgb = [96; 3];
/// A letter's width, for a line's height of 1. It is that of the PNG's font, and no less than an SVG's.
pub(super) const LETTER_WIDTH: f64 = 0.44;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SheetFormat {
    Png,
    Svg,
}

/// The labels go over the rectangles.
pub(crate) struct Page {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(super) rectangles: Vec<Rectangle>,
    pub(super) labels: Vec<Label>,
}

pub(super) struct Rectangle {
    pub(super) x: u32,
    pub(super) y: u32,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) colour: Rgb,
}

pub(super) struct Label {
    /// Our own words, or a number: never a user's text.
    pub(super) text: String,
    pub(super) x: u32,
    /// Of the middle of the line.
    pub(super) y: u32,
    /// Which part of the text is at `x`.
    pub(super) anchor: Anchor,
    /// Of the line.
    pub(super) height: u32,
    pub(super) colour: Rgb,
}

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

pub(super) fn label(text: String, (x, y): (u32, u32), anchor: Anchor, height: u32) -> Label {
    Label { text, x, y, anchor, height, colour: INK }
}

pub(super) fn text_width(text: &str, height: u32) -> u32 {
    (text.chars().count() as f64 * LETTER_WIDTH * f64::from(height)).ceil() as u32
}
