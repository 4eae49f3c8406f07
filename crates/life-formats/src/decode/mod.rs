//! Turns bytes, however they were saved, into text with `\n` line endings.

mod gzip;
mod lines;
mod text;

pub(crate) use self::gzip::unpacked;
pub use self::text::characters;
pub(crate) use self::text::to_text;
