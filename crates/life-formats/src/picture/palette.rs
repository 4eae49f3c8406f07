//! The three colours of an image.

use super::options::Picture;

/// A pixel, as its place in the palette.
pub(super) enum Ink {
    Dead,
    Alive,
    Line,
}

/// Red, green and blue of each [`Ink`].
pub(super) fn palette(picture: &Picture) -> Vec<u8> {
    // A grid line is the dead colour with a little of the live one.
    let blend = |i: usize| ((u16::from(picture.alive[i]) + 6 * u16::from(picture.dead[i])) / 7) as u8;
    let line: [u8; 3] = std::array::from_fn(blend);
    [picture.dead, picture.alive, line].concat()
}
