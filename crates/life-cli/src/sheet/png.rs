//! Paints a page, and encodes it as a PNG.

use std::io;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use super::page::{Anchor, LETTER_WIDTH, Label, PAPER, Page, Rectangle, Rgb, text_width};

/// A pixel of a letter is the mean of this many samples of the font, each way.
const SAMPLES: u32 = 4;

pub(crate) fn png(page: &Page) -> io::Result<Vec<u8>> {
    let mut canvas =
        Canvas { width: page.width, pixels: vec![PAPER; page.width as usize * page.height as usize] };
    page.rectangles.iter().for_each(|rectangle| canvas.fill(rectangle));
    page.labels.iter().for_each(|label| canvas.write(label));

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, page.width, page.height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}

struct Canvas {
    width: u32,
    pixels: Vec<Rgb>,
}

impl Canvas {
    fn pixel(&mut self, x: u32, y: u32) -> Option<&mut Rgb> {
        let width = self.width;
        self.pixels.get_mut(y as usize * width as usize + x as usize).filter(|_| x < width)
    }

    fn fill(&mut self, &Rectangle { x, y, width, height, colour }: &Rectangle) {
        for (x, y) in (y..y + height).flat_map(|y| (x..x + width).map(move |x| (x, y))) {
            if let Some(pixel) = self.pixel(x, y) {
                *pixel = colour;
            }
        }
    }

    fn write(&mut self, label: &Label) {
        let width = text_width(&label.text, label.height);
        let left = label.x.saturating_sub(match label.anchor {
            Anchor::Start => 0,
            Anchor::Middle => width / 2,
            Anchor::End => width,
        });
        let top = label.y.saturating_sub(label.height / 2);
        let raster = |letter| get_raster(letter, FontWeight::Regular, RasterHeight::Size32);
        let letters: Vec<_> = label.text.chars().map(raster).collect();
        // `across` counts letters, and `down` goes from 0 to 1.
        let ink_at = |across: f64, down: f64| {
            let letter = letters.get(across as usize)?.as_ref()?;
            let (x, y) = (across.fract() * letter.width() as f64, down * letter.height() as f64);
            letter.pixel(x as usize, y as usize).map(u32::from)
        };
        let line = f64::from(label.height);
        for (x, y) in (0..label.height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let within =
                |pixel: u32, sample: u32| f64::from(pixel) + (f64::from(sample) + 0.5) / f64::from(SAMPLES);
            let sample = |i: u32| {
                ink_at(within(x, i % SAMPLES) / (line * LETTER_WIDTH), within(y, i / SAMPLES) / line)
            };
            let ink = (0..SAMPLES * SAMPLES).filter_map(sample).sum::<u32>() / (SAMPLES * SAMPLES);
            if let Some(pixel) = self.pixel(left + x, top + y) {
                let blend =
                    |i: usize| (u32::from(label.colour[i]) * ink + u32::from(pixel[i]) * (255 - ink)) / 255;
                *pixel = std::array::from_fn(|i| blend(i) as u8);
            }
        }
    }
}
