//! Writes a command's result to the file, stream or standard output that the user named.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use life_core::{Settings, Watch, printable, text};
use life_formats::{Destination, Document, Format};
use life_workbench::{Cause, Problem};
use tempfile::SpooledTempFile;

use crate::console::{Console, OnStop};
use crate::signals;

pub(crate) enum Output {
    /// `-`
    Printed,
    Saved(Destination),
}

impl Output {
    /// Fails if the path cannot be written, before the work that would be lost.
    pub(crate) fn new(path: &Path) -> Result<Output, Problem> {
        Ok(if path == Path::new("-") { Output::Printed } else { Output::Saved(Destination::checked(path)?) })
    }

    pub(crate) fn is_printed(&self) -> bool {
        matches!(self, Output::Printed)
    }

    /// Also by a name such as `/dev/stdout`.
    pub(crate) fn reaches_stdout(&self) -> bool {
        match self {
            Output::Printed => true,
            Output::Saved(destination) => destination.is_stdout(),
        }
    }

    /// Whether writing would replace this file.
    pub(crate) fn replaces(&self, path: &Path) -> bool {
        let is_same =
            |file: &Destination| Destination::new(path).is_ok_and(|other| file.clashes_with(&other));
        path.is_file() && self.file().is_some_and(is_same)
    }

    /// The regular file, unless it is a stream.
    pub(crate) fn file(&self) -> Option<&Destination> {
        match self {
            Output::Saved(destination) if !destination.is_stream() => Some(destination),
            _ => None,
        }
    }

    pub(crate) fn clashes_with(&self, other: &Output) -> bool {
        let destination = |output: &Output| match output {
            Output::Saved(destination) => Some(destination.clone()),
            Output::Printed => Destination::new("/dev/stdout").ok(),
        };
        destination(self).zip(destination(other)).is_some_and(|(a, b)| a.clashes_with(&b))
    }

    /// The format that the extension names. A stream without one gets RLE.
    pub(crate) fn format(&self) -> Result<Format, Problem> {
        match self {
            Output::Printed => Ok(Format::Rle),
            Output::Saved(stream) if stream.is_stream() => {
                Ok(Format::from_path(stream.path()).unwrap_or(Format::Rle))
            }
            Output::Saved(file) => Ok(Format::from_path(file.path())?),
        }
    }

    /// Holds what is written here later: in memory while it is small, and then in a nameless file.
    pub(crate) fn spool(&self) -> SpooledTempFile {
        const IN_MEMORY: usize = 1 << 20;
        match self.file().and_then(Destination::folder) {
            Some(folder) => tempfile::spooled_tempfile_in(IN_MEMORY, folder),
            None => tempfile::spooled_tempfile(IN_MEMORY),
        }
    }

    /// Ctrl-C waits for a file to be whole, but not for a stream to be read.
    pub(crate) fn copy_from(&self, source: &mut impl io::Read, console: Console) -> Result<(), Problem> {
        let mut copy = |sink: &mut dyn Write| io::copy(source, sink).map(drop);
        match self {
            Output::Printed => console.print_with(copy),
            Output::Saved(stream) if stream.is_stream() => Ok(stream.write(|sink| Ok(copy(sink)?))?),
            Output::Saved(file) => Ok(signals::deferred(|| file.write(|sink| Ok(copy(sink)?)))?),
        }
    }

    /// Writes a document, and warns of what the format loses. Finding an apgcode runs the pattern,
    /// within `settings`.
    pub(crate) fn write(
        &self,
        document: &Document,
        format: Format,
        settings: &Settings,
        console: Console,
    ) -> Result<(), Problem> {
        match self {
            Output::Printed => {
                // Nothing is printed unless all of it can be.
                let mut text = Vec::new();
                document.write(format, &mut text, settings, &Watch::new())?;
                self.copy_from(&mut &text[..], console)?;
            }
            Output::Saved(stream) if stream.is_stream() => {
                document.save_to(stream, format, settings, &Watch::new())?;
            }
            Output::Saved(file) => console
                .watched(OnStop::Finish, None, |watch| document.save_to(file, format, settings, watch))?,
        }
        console.warn(&document.losses(format));
        Ok(())
    }
}

/// After a save has failed, keeps the world beside it in the one format that holds any pattern.
pub(crate) fn rescue(document: &Document, failed: &Destination, problem: Problem) -> Problem {
    let Some(path) = free_macrocell_name(failed) else { return problem };
    if signals::deferred(|| document.save(&path, Format::Macrocell)).is_err() {
        return problem;
    }
    let name = printable(&path.to_string_lossy());
    let kept =
        text!("The world is saved in {name} instead", "Le monde est enregistré dans {name} à la place");
    // It must be said even after Ctrl-C.
    Problem { cause: Cause::Other, ..problem.advising(kept) }
}

/// `a.mc` for `a.rle`, or `a-2.mc` if that is taken.
fn free_macrocell_name(failed: &Destination) -> Option<PathBuf> {
    let beside = failed.path();
    let is_packed = failed.is_packed();
    let plain = if is_packed { beside.with_extension("") } else { beside.into() };
    let extension = if is_packed { "mc.gz" } else { "mc" };
    let stem = plain.file_stem()?;
    let numbered = |number: u32| {
        let mut name = stem.to_owned();
        name.push(if number == 1 { format!(".{extension}") } else { format!("-{number}.{extension}") });
        beside.with_file_name(name)
    };
    (1..10_000).map(numbered).find(|path| path.symlink_metadata().is_err())
}
