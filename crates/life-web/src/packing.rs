//! A world as a word: a macrocell file, gzipped, in the base64 of addresses.
//!
//! Macrocell holds a world of any extent, and gzip's checksum tells a word that has been damaged.

use std::io::{Cursor, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use life_core::{Life, Settings, Watch};
use life_formats::Format;
use life_workbench::Notes;

/// Of macrocell text. More would take long enough to be felt, and browsers would not store it.
const MAX_BYTES: usize = 4 << 20;
/// A grid with more live cells takes long even to measure.
const MAX_CELLS_ON_A_GRID: u32 = 2_000_000;
/// Up to this many bytes, the best compression takes no time.
const SMALL: usize = 50_000;

/// `None` if the world is too large.
pub(crate) fn pack(life: &Life, notes: &Notes) -> Option<String> {
    if life.topology().size().is_some() && life.population() > MAX_CELLS_ON_A_GRID.into() {
        return None;
    }
    let document = notes.document(life);
    let mut room = Cursor::new(vec![0; MAX_BYTES].into_boxed_slice());
    document.write(Format::Macrocell, &mut room, &Settings::default(), &Watch::new()).ok()?;
    let text = &room.get_ref()[..room.position() as usize];

    let effort = if text.len() <= SMALL { Compression::best() } else { Compression::new(2) };
    let mut gzip = GzEncoder::new(Vec::new(), effort);
    gzip.write_all(text).ok()?;
    Some(URL_SAFE_NO_PAD.encode(gzip.finish().ok()?))
}

/// The file in a word. `None` if the word is damaged, or holds more than one ever does.
pub(crate) fn unpack(word: &str) -> Option<Vec<u8>> {
    // Mail folds a long line, and a sentence may end just after it.
    let word: String = word.split_whitespace().collect();
    let gzip = URL_SAFE_NO_PAD.decode(word.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())).ok()?;
    let mut file = Vec::new();
    GzDecoder::new(&gzip[..]).take(MAX_BYTES as u64 + 1).read_to_end(&mut file).ok()?;
    (file.len() <= MAX_BYTES).then_some(file)
}
