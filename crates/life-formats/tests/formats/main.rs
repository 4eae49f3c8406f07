//! The readers and writers, from outside.

mod bad_input;
mod dialects;
mod encodings;
mod golly;
mod printouts;
mod round_trip;
#[cfg(unix)]
mod saving;
mod spellings;

use life_core::Pattern;
use life_formats::Document;

fn glider() -> Pattern {
    Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Document {
    let text = String::from_utf8_lossy(bytes.as_ref());
    Document::parse(bytes.as_ref()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Document::parse(bytes.as_ref()).unwrap_err().to_string()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packed, bytes).unwrap();
    packed.finish().unwrap()
}
