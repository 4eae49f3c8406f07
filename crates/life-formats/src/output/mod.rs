//! What the writers share: the size limit, and refusals that name the way out.

use std::fmt::Write;
use std::io;

use life_core::{BigInt, BigUint, Pattern, Run, text};

use crate::limit::{MAX_BYTES, file_too_large};
use crate::{Error, Format};

const BUFFER_BYTES: usize = 1 << 16;

/// Passes text on in pieces, so that saving needs little memory, and stops at the size that could
/// no longer be read back.
pub(crate) struct Output<'a> {
    /// What has not been passed on yet.
    pub(crate) text: String,
    pub(crate) format: Format,
    sink: &'a mut dyn io::Write,
    passed: u64,
}

pub(crate) fn too_large(format: Format) -> Error {
    if format == Format::Macrocell {
        return file_too_large();
    }
    let name = format.name();
    Error::new(text!(
        "the pattern is too large for the {name} format: save it as macrocell (.mc, or --to mc)",
        "le motif est trop grand pour le format {name} : enregistrez-le en macrocell (.mc, ou --to mc)"
    ))
}

impl<'a> Output<'a> {
    pub(crate) fn new(format: Format, sink: &'a mut dyn io::Write) -> Output<'a> {
        Output { text: String::new(), format, sink, passed: 0 }
    }

    /// Refuses at once if `least_bytes` is already too many.
    pub(crate) fn begin(&mut self, header: String, least_bytes: BigUint) -> Result<(), Error> {
        self.text = header;
        if least_bytes > MAX_BYTES.into() { Err(too_large(self.format)) } else { Ok(()) }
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
            return Err(too_large(self.format));
        }
        self.sink.write_all(self.text.as_bytes())?;
        self.text.clear();
        Ok(())
    }
}

/// Visits the runs of a pattern of any extent. Each is relative to the corner that comes with it.
pub(crate) fn for_each_far_run(
    pattern: &Pattern,
    visit: &mut impl FnMut(&(BigInt, BigInt), Run) -> Result<(), Error>,
) -> Result<(), Error> {
    pattern.parts(62).try_for_each(|(part, bounds)| {
        let corner = (bounds.x, bounds.y);
        part.at_origin().try_for_each_run(|run| visit(&corner, run))
    })
}
