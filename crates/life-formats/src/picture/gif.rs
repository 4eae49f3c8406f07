//! Encodes frames as a GIF that loops.

use std::io;
use std::time::Duration;

use super::layout::Layout;

/// In hundredths of a second. Browsers slow down anything faster.
const MIN_DELAY: u128 = 2;

pub(super) struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    width: u16,
    height: u16,
    /// In hundredths of a second.
    delay: u16,
}

impl Animation {
    pub(super) fn new(layout: &Layout, palette: &[u8], delay: Duration) -> io::Result<Animation> {
        let width = layout.width() as u16;
        let height = layout.height() as u16;
        let delay = (delay.as_millis() / 10).clamp(MIN_DELAY, u16::MAX.into()) as u16;
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Animation { encoder, width, height, delay })
    }

    pub(super) fn bytes_written(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub(super) fn push(&mut self, pixels: Vec<u8>) -> io::Result<()> {
        let frame = gif::Frame {
            width: self.width,
            height: self.height,
            delay: self.delay,
            buffer: pixels.into(),
            ..Default::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub(super) fn finish(self) -> io::Result<Vec<u8>> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
