//! Draws the frames of a film, and hands them to an encoder.

use life_core::{Life, Watch, at_once};

use super::film::{Film, Framing};
use super::gif::Animation;
use super::layout::Layout;
use super::options::{ImageFormat, Picture};
use super::palette::Palette;
use super::png;
use crate::Error;

/// An estimate of the work of compressing a pixel of a GIF.
const COMPRESSION_WORK: f64 = 0.02;

/// What [`Picture::render`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// 1 for a PNG.
    pub frames: u32,
}

impl Picture {
    /// An image of `life`, which is left as it is.
    pub fn render(&self, life: &Life, format: ImageFormat, watch: &Watch) -> Result<Image, Error> {
        at_once(self.render_paced(life, format, watch))
    }

    /// Like [`Picture::render`], but gives way at the watch's pace. A frame of a GIF is compressed in one go.
    #[doc(hidden)]
    pub async fn render_paced(
        &self,
        life: &Life,
        format: ImageFormat,
        watch: &Watch,
    ) -> Result<Image, Error> {
        let film = Film::new(self, life, format, watch).await?;
        let Framing { area, cameras } = film.framing().await?;
        let layout = Layout::new(self, area)?;
        let palette = Palette::new(self, life.full_rule());

        // A frame, its samples and its compressed copy, and the file with its room to grow.
        let frame_bytes = layout.width() * layout.height();
        let afford = |written: usize| {
            life.settings().afford(written.saturating_mul(2).saturating_add(3 * frame_bytes))
        };
        afford(0)?;
        let bytes = match format {
            ImageFormat::Png => {
                let pixels = layout.draw(life, &cameras[0], &palette, watch.pace()).await;
                png::encode(&layout, palette.bytes(), &pixels, watch.pace()).await?
            }
            ImageFormat::Gif => {
                let mut animation = Animation::new(&layout, palette.bytes(), self.delay)?;
                let mut now = life.clone();
                for (frame, camera) in cameras.iter().enumerate() {
                    film.wind(&mut now, frame).await?;
                    afford(animation.bytes_written())?;
                    animation.push(layout.draw(&now, camera, &palette, watch.pace()).await)?;
                    watch.pace().spend(frame_bytes as f64 * COMPRESSION_WORK).await;
                }
                animation.finish()?
            }
        };
        Ok(Image {
            bytes,
            width: layout.width() as u32,
            height: layout.height() as u32,
            frames: film.frames as u32,
        })
    }
}
