//! Encodes one frame as a PNG.

use std::io::{self, Write};

use life_core::Pace;

use super::layout::Layout;

/// An estimate of the work of compressing a pixel of a soup, which is the slowest kind.
const COMPRESSION_WORK: f64 = 0.1;
/// Each chunk of the compressed data costs twelve bytes more.
const CHUNK_BYTES: usize = 1 << 16;

pub(super) async fn encode(
    layout: &Layout,
    palette: &[u8],
    pixels: &[u8],
    pace: &Pace,
) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, layout.width() as u32, layout.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header().map_err(io::Error::other)?;
    let mut rows = writer.stream_writer_with_size(CHUNK_BYTES).map_err(io::Error::other)?;
    for row in pixels.chunks(layout.width()) {
        rows.write_all(row)?;
        pace.spend(row.len() as f64 * COMPRESSION_WORK).await;
    }
    rows.finish().map_err(io::Error::other)?;
    writer.finish().map_err(io::Error::other)?;
    Ok(bytes)
}
