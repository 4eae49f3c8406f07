//! Draws a world as a PNG or an animated GIF.

use std::borrow::Cow;
use std::io;
use std::time::Duration;

use life_core::analysis::{Identity, Kind, Limit, identify};
use life_core::{BigInt, BigUint, Life, Rect, View, Watch, text};

use crate::Error;

const MAX_SIDE: u32 = 16_384;
const MAX_PIXELS: u64 = 1 << 26;
const MAX_FRAMES: u64 = 10_000;
/// An image is about this many pixels across when no cell size is given, and at most the second.
const USUAL_SIDE: (u32, u32) = (600, 1600);
const MARGIN: u32 = 2;

/// A kind of image file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ImageFormat {
    /// One generation.
    Png,
    /// An animation that loops.
    Gif,
}

/// How to draw a world. What is `None` is chosen to suit it.
///
/// ```
/// use life_core::{Life, Pattern, Watch};
/// use life_formats::{ImageFormat, Picture};
///
/// let blinker = Life::plane(&Pattern::from_apgcode("xp2_7")?);
/// let mut picture = Picture::default();
/// picture.cell_size = Some(10);
/// assert!(picture.render(&blinker, ImageFormat::Gif, &Watch::new())?.bytes.starts_with(b"GIF89a"));
/// # Ok::<(), life_formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The side of a cell, in pixels.
    pub cell_size: Option<u32>,
    /// Red, green and blue of live cells.
    pub alive: [u8; 3],
    /// Red, green and blue of dead cells.
    pub dead: [u8; 3],
    /// Whether to draw lines between cells. By default, when cells are 6 pixels or more.
    pub grid_lines: Option<bool>,
    /// The number of frames, up to 10,000. By default an oscillator gets exactly one period.
    pub frames: Option<u32>,
    /// The generations from one frame to the next.
    pub step: BigUint,
    /// The time that each frame shows.
    pub delay: Duration,
    /// Whether the camera moves with the pattern. A spaceship then loops over one period.
    pub follow: bool,
}

impl Default for Picture {
    fn default() -> Picture {
        let (alive, dead, delay) = ([20, 24, 33], [255; 3], Duration::from_millis(100));
        Picture {
            cell_size: None,
            alive,
            dead,
            grid_lines: None,
            frames: None,
            step: 1u32.into(),
            delay,
            follow: false,
        }
    }
}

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

/// Samples of 2^`shrink` cells, each drawn `cell` pixels wide.
struct Layout {
    area: Rect,
    shrink: u16,
    columns: u16,
    rows: u16,
    cell: usize,
    lines: bool,
}

impl Picture {
    /// An image of `life`, which is left as it is.
    pub fn render(&self, life: &Life, format: ImageFormat, watch: &Watch) -> Result<Image, Error> {
        let animated = format == ImageFormat::Gif;
        let search =
            if life.footprint() < 1 << 18 { Limit::generations(4200) } else { Limit::generations(64) };
        let is_needed = animated && (self.frames.is_none() || self.follow);
        let identity = is_needed.then(|| identify(life, search, watch)).transpose()?;
        let frames = if animated { self.frame_count(life, identity.as_ref())? } else { 1 };

        // A first run finds what the camera must cover.
        let (mut cameras, mut area) = (Vec::new(), None::<Rect>);
        self.run(life, frames, watch, |frame, now| {
            let camera = self.camera(life, now, frame, identity.as_ref());
            let live = now.bounds().filter(|_| life.topology().size().is_none());
            if let Some(live) = live.map(|live| Rect { x: live.x - &camera.0, y: live.y - &camera.1, ..live })
            {
                area = Some(area.take().map_or(live.clone(), |area| area.union(&live)));
            }
            cameras.push(camera);
            Ok(())
        })?;
        let Rect { x, y, width, height } = area.unwrap_or(Rect::new(0, 0, 1, 1));
        let area =
            Rect { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
        let layout = self.layout(life.topology().frame(area))?;

        let line = [0, 1, 2].map(|i| ((u16::from(self.alive[i]) + 6 * u16::from(self.dead[i])) / 7) as u8);
        let (palette, (width, height), mut bytes) =
            ([self.dead, self.alive, line].concat(), layout.size(), Vec::new());
        // A frame, its samples and its compressed copy, and the file with its room to grow.
        let afford = |written: usize| life.settings().afford(3 * width * height + 2 * written);
        afford(0)?;
        if animated {
            let mut gif = gif::Encoder::new(&mut bytes, width as u16, height as u16, &palette)
                .map_err(io::Error::other)?;
            gif.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
            // Browsers slow down anything faster than 20 ms.
            let delay = (self.delay.as_millis() / 10).clamp(2, u16::MAX.into()) as u16;
            self.run(life, frames, watch, |frame, now| {
                afford(gif.get_ref().len())?;
                let buffer = Cow::Owned(layout.draw(now, &cameras[frame as usize]));
                let frame = gif::Frame {
                    width: width as u16,
                    height: height as u16,
                    delay,
                    buffer,
                    ..Default::default()
                };
                Ok(gif.write_frame(&frame).map_err(io::Error::other)?)
            })?;
        } else {
            let mut png = png::Encoder::new(&mut bytes, width as u32, height as u32);
            png.set_color(png::ColorType::Indexed);
            png.set_palette(palette);
            png.write_header()
                .and_then(|mut png| png.write_image_data(&layout.draw(life, &cameras[0])))
                .map_err(io::Error::other)?;
        }
        Ok(Image { bytes, width: width as u32, height: height as u32, frames: frames as u32 })
    }

    fn frame_count(&self, life: &Life, identity: Option<&Identity>) -> Result<u64, Error> {
        let period = identity.and_then(|identity| identity.period).unwrap_or(1);
        let lifespan = identity.and_then(|identity| identity.lifespan).unwrap_or(0);
        let kind = identity.map_or(Kind::Unknown, |identity| identity.kind);
        let lap = (1..=period.min(MAX_FRAMES)).find(|&frames| &self.step * frames % period == BigUint::ZERO);
        let frames = match (self.frames, kind, lap) {
            (Some(frames), _, _) => frames.into(),
            (_, Kind::StillLife | Kind::Oscillator, Some(lap)) => lap,
            (_, Kind::Spaceship, Some(lap)) if self.follow && life.topology().size().is_none() => lap,
            (_, Kind::Spaceship, Some(lap)) => lap * 40u64.div_ceil(lap),
            (_, Kind::Gun, Some(lap)) => lap * 120u64.div_ceil(lap),
            (_, Kind::Dies, _) => lifespan.min(500) + 1,
            _ => 100,
        };
        if (1..=MAX_FRAMES).contains(&frames) {
            return Ok(frames);
        }
        Err(Error::new(text!(
            "{frames} frames is not from 1 to {MAX_FRAMES}",
            "{frames} images : il en faut de 1 à {MAX_FRAMES}"
        )))
    }

    fn run(
        &self,
        life: &Life,
        frames: u64,
        watch: &Watch,
        mut visit: impl FnMut(u64, &Life) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut life = life.clone();
        for frame in 0..frames {
            if frame > 0 {
                life.advance_watched(&self.step, watch)?;
            }
            visit(frame, &life)?;
        }
        Ok(())
    }

    /// How far the camera has moved by a frame.
    fn camera(&self, start: &Life, now: &Life, frame: u64, identity: Option<&Identity>) -> (BigInt, BigInt) {
        let motion = identity.and_then(|identity| identity.displacement.zip(identity.period));
        match (motion, now.bounds()) {
            _ if !self.follow || start.topology().size().is_some() => Default::default(),
            (Some(((dx, dy), period)), _) => {
                let time = BigInt::from(&self.step * frame);
                (&time * dx / period, &time * dy / period)
            }
            (None, Some(live)) => ((&live.x + live.right()) / 2, (&live.y + live.bottom()) / 2),
            (None, None) => Default::default(),
        }
    }

    fn layout(&self, area: Rect) -> Result<Layout, Error> {
        let longest = (&area.width).max(&area.height);
        let shrink = if self.cell_size.is_some() { 0 } else { ((longest - 1u32) / USUAL_SIDE.1).bits() };
        let samples = |start: &BigInt, end: BigInt| {
            u32::try_from(((end - 1) >> shrink) - (start >> shrink) + 1).unwrap_or(u32::MAX)
        };
        let (columns, rows) = (samples(&area.x, area.right()), samples(&area.y, area.bottom()));
        let cell = self.cell_size.unwrap_or(if shrink > 0 {
            1
        } else {
            (USUAL_SIDE.0 / columns.max(rows)).clamp(1, 32)
        });
        let (width, height) = (u64::from(columns) * u64::from(cell), u64::from(rows) * u64::from(cell));
        match u16::try_from(shrink) {
            Ok(shrink)
                if cell > 0 && width.max(height) <= MAX_SIDE.into() && width * height <= MAX_PIXELS =>
            {
                let lines = self.grid_lines.unwrap_or(cell >= 6) && cell > 1;
                Ok(Layout {
                    area,
                    shrink,
                    columns: columns as u16,
                    rows: rows as u16,
                    cell: cell as usize,
                    lines,
                })
            }
            _ => Err(Error::new(text!(
                "an image of {width}x{height} pixels is not possible: choose another cell size, or none",
                "une image de {width}x{height} pixels est impossible : choisissez une autre taille de cellule, ou aucune"
            ))),
        }
    }
}

impl Layout {
    fn size(&self) -> (usize, usize) {
        let pixels = |samples: u16| usize::from(samples) * self.cell + usize::from(self.lines);
        (pixels(self.columns), pixels(self.rows))
    }

    /// An index into the palette for each pixel.
    fn draw(&self, life: &Life, camera: &(BigInt, BigInt)) -> Vec<u8> {
        let (x, y) = ((&self.area.x + &camera.0) >> self.shrink, (&self.area.y + &camera.1) >> self.shrink);
        let samples = life.sample(&View::new(x, y, self.columns, self.rows, self.shrink));
        let (width, height) = self.size();
        let pixel = |x: usize, y: usize| match self.lines
            && (x.is_multiple_of(self.cell) || y.is_multiple_of(self.cell))
        {
            true => 2,
            false => samples[y / self.cell * usize::from(self.columns) + x / self.cell].into(),
        };
        (0..height).flat_map(|y| (0..width).map(move |x| pixel(x, y))).collect()
    }
}
