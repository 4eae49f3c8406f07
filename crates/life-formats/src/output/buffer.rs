//! Text on its way out, within the size limit, and refusals that name the way out.

use std::fmt::Write;
use std::io;

use life_core::{BigUint, text};

use crate::limit::{MAX_BYTES, file_too_large};
use crate::{Error, Format};

const BUFFER_BYTES: usize = 1 << 16;

/// Passes text on in pieces, so that saving needs little memory, and stops at the size that could
/// no longer be read back.
pub(crate) struct Output<'a> {
    /// What has not been passed on yet.
    pub(crate) text: String,
    format: Format,
    sink: &'a mut dyn io::Write,
    passed: u64,
}

impl<'a> Output<'a> {
    pub(crate) fn new(format: Format, sink: &'a mut dyn io::Write) -> Output<'a> {
        Output { text: String::new(), format, sink, passed: 0 }
    }

    /// Refuses at once if `least_bytes` is already too many.
    pub(crate) fn begin(&mut self, header: String, least_bytes: BigUint) -> Result<(), Error> {
        self.text = header;
        if least_bytes > MAX_BYTES.into() { Err(self.too_large()) } else { Ok(()) }
    }

    /// The error for a pattern that this format cannot hold.
    pub(crate) fn too_large(&self) -> Error {
        if self.format == Format::Macrocell {
            return file_too_large();
        }
        let name = self.format.name();
        Error::new(text!(
            "the pattern is too large for the {name} format: save it as macrocell (.mc, or --to mc)",
            "le motif est trop grand pour le format {name} : enregistrez-le en macrocell (.mc, ou --to mc)"
        ))
    }

    pub(crate) fn write(&mut self, text: std::fmt::Arguments<'_>) -> Result<(), Error> {
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(text);
        self.flush_if_full()
    }

    #[inline]
    pub(crate) fn flush_if_full(&mut self) -> Result<(), Error> {
        if self.text.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    pub(crate) fn flush(&mut self) -> Result<(), Error> {
        self.passed += self.text.len() as u64;
        if self.passed > MAX_BYTES {
            return Err(self.too_large());
        }
        self.sink.write_all(self.text.as_bytes())?;
        self.text.clear();
        Ok(())
    }
}
