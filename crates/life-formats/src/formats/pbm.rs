//! Reads a portable bitmap, in which a black pixel is a live cell.
//!
//! ```text
//! P1
//! # Glider
//! 3 3
//! 0 1 0
//! 0 0 1 1 1 1
//! ```
//!
//! Lines may break anywhere. After `P4` and the size come bytes, with each row starting a new one.

use life_core::{PatternBuilder, Rect, text};

use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::end_of;
use crate::{Error, decode};

/// The header of a raw bitmap is sought in this many bytes.
const MAX_HEADER: usize = 4096;

#[derive(Clone, Copy)]
struct Size {
    width: u32,
    height: u32,
}

impl Size {
    fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

pub(crate) fn is_plain(text: &str) -> bool {
    header(text, "P1").is_ok_and(|(_, pixels)| pixels.is_empty() || pixels.starts_with(['0', '1']))
}

pub(crate) fn is_raw(bytes: &[u8]) -> bool {
    raw_header(bytes).is_some()
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let (size, mut rest) = header(text, "P1")?;
    let Size { width, height } = size;
    let mut pixels = Vec::new();
    while (pixels.len() as u64) < size.pixels() {
        let Some(after) = rest.strip_prefix(['0', '1']) else {
            let found = pixels.len();
            let cause = text!(
                "the bitmap ends after {found} of its {width}x{height} pixels",
                "l'image s'arrête après {found} de ses {width}x{height} pixels"
            );
            return Err(match rest {
                "" => Fault::new(end_of(text.trim_end()), cause),
                _ => Fault::stray(rest, text!("0 or 1", "0 ou 1")),
            });
        };
        pixels.push(rest.starts_with('1'));
        rest = after_filler(after);
    }
    if !rest.is_empty() {
        let cause = text!(
            "the bitmap goes on after its {width}x{height} pixels",
            "l'image continue après ses {width}x{height} pixels"
        );
        return Err(Fault::new(rest, cause));
    }
    for comment in text.lines().filter_map(|line| line.trim_start().strip_prefix('#')) {
        reading.comment(comment);
    }
    fill(size, |x, y| pixels[y * width as usize + x], reading);
    Ok(())
}

pub(crate) fn read_raw(bytes: &[u8], reading: &mut Reading<'_>) -> Result<(), Error> {
    let (size, pixels) = raw_header(bytes).unwrap_or((Size { width: 0, height: 0 }, bytes));
    let Size { width, height } = size;
    let row_bytes = width.div_ceil(8) as usize;
    let needed = row_bytes as u64 * u64::from(height);
    let found = pixels.len();
    if found as u64 != needed {
        return Err(Error::new(text!(
            "a bitmap of {width}x{height} has {needed} bytes of pixels, but this one has {found}",
            "une image de {width}x{height} a {needed} octets de pixels, mais celle-ci en a {found}"
        )));
    }
    fill(size, |x, y| pixels[y * row_bytes + x / 8] << (x % 8) & 0x80 != 0, reading);
    Ok(())
}

/// The size, and the text from the first pixel.
fn header<'a>(text: &'a str, magic: &str) -> Parsed<'a, (Size, &'a str)> {
    let (size, rest) = size_after(text, magic)?;
    Ok((size, after_filler(rest)))
}

/// The size, and the bytes after the one blank that follows it.
fn raw_header(bytes: &[u8]) -> Option<(Size, &[u8])> {
    if !bytes.starts_with(b"P4") {
        return None;
    }
    // One character for each byte, so that places carry over.
    let ascii = bytes.iter().take(MAX_HEADER).map(|&byte| if byte.is_ascii() { byte as char } else { '?' });
    let start: String = ascii.collect();
    let (size, rest) = size_after(&start, "P4").ok()?;
    let pixels = bytes.get(start.len() - rest.len() + 1..)?;
    // `P4` may also be a title, above a size and a grid of text.
    let is_text = pixels.len() as u64 >= size.pixels() && !decode::characters(pixels).contains('\0');
    (!is_text || size.width == 1).then_some((size, pixels))
}

fn size_after<'a>(text: &'a str, magic: &str) -> Parsed<'a, (Size, &'a str)> {
    let start = text.trim_start();
    let rest = start.strip_prefix(magic).filter(|rest| !rest.starts_with(char::is_alphanumeric));
    let rest = rest.ok_or_else(|| Fault::stray(start, text!("P1 or P4", "P1 ou P4")))?;
    let (width, rest) = side(after_filler(rest))?;
    let (height, rest) = side(after_filler(rest))?;
    Ok((Size { width, height }, rest))
}

fn side(text: &str) -> Parsed<'_, (u32, &str)> {
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let side = digits.parse().ok().filter(|_| !digits.starts_with('0'));
    let expected = || Fault::stray(text, text!("the width and the height", "la largeur et la hauteur"));
    Ok((side.ok_or_else(expected)?, rest))
}

/// What follows blanks and comments.
fn after_filler(mut text: &str) -> &str {
    while let Some(comment) = text.trim_start().strip_prefix('#') {
        text = comment.split_once('\n').map_or(end_of(comment), |(_, rest)| rest);
    }
    text.trim_start()
}

fn fill(size: Size, is_black: impl Fn(usize, usize) -> bool, reading: &mut Reading<'_>) {
    let live = reading.options.live.as_deref();
    let is_black_alive = live != Some("0");
    let mut cells = PatternBuilder::new();
    let mut population = 0;
    for y in 0..size.height as usize {
        for x in (0..size.width as usize).filter(|&x| is_black(x, y) == is_black_alive) {
            cells.add_run(x as i64, y as i64, 1);
            population += 1;
        }
    }
    let is_mostly_alive = population > 8 && population > size.pixels() / 3 * 2;
    if is_mostly_alive && live.is_none() {
        reading.document.warnings.push(text!(
            "most pixels are black, and are read as live cells; for white on black, add --live 0",
            "la plupart des pixels sont noirs, et lus comme des cellules vivantes ; pour du blanc sur noir, ajoutez --live 0"
        ));
    }
    reading.document.pattern = cells.build();
    reading.document.frame = Some(Rect::new(0, 0, size.width.into(), size.height.into()));
}
