//! Where a file is written, so that nothing already there is lost or laid open.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::atomic;
use super::target::{Target, follow, is_same_file};
use crate::Error;

/// A path that is about to be written.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Destination {
    /// As the user wrote it.
    path: PathBuf,
    target: Target,
}

impl Destination {
    /// Finds what the path leads to.
    pub fn new(path: impl AsRef<Path>) -> Result<Destination, Error> {
        let path = path.as_ref();
        let target = follow(path).map_err(|error| Error::from(error).in_file(path))?;
        Ok(Destination { path: path.into(), target })
    }

    /// Like [`Destination::new`], and fails now if writing is sure to fail later. It changes nothing.
    pub fn checked(path: impl AsRef<Path>) -> Result<Destination, Error> {
        let destination = Destination::new(path)?;
        if let Target::File(file) = &destination.target {
            atomic::check(file).map_err(|error| Error::from(error).in_file(&destination.path))?;
        }
        Ok(destination)
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the name asks for gzip.
    pub fn is_packed(&self) -> bool {
        is_packed(&self.path)
    }

    /// The folder that holds the file, unless it is a stream.
    pub fn folder(&self) -> Option<&Path> {
        match &self.target {
            Target::File(file) => file.parent(),
            _ => None,
        }
    }

    /// Whether writing may wait for ever on a reader, and cannot be taken back.
    pub fn is_stream(&self) -> bool {
        !matches!(self.target, Target::File(_))
    }

    /// Whether it is this program's standard output.
    pub fn is_stdout(&self) -> bool {
        self.target == Target::Stdout
    }

    /// Whether writing one of the two would discard what was written to the other.
    pub fn clashes_with(&self, other: &Destination) -> bool {
        if self.is_stream() && other.is_stream() {
            return false;
        }
        self.target == other.target || is_same_file(&self.path, &other.path)
    }

    /// Writes what `fill` gives. A file is then either whole or as it was.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<(), Error> {
        let written = match &self.target {
            Target::File(file) => atomic::replace(file, fill),
            Target::Stdout => pour(io::stdout().lock(), fill),
            Target::Stderr => pour(io::stderr().lock(), fill),
            Target::Stream => {
                let opened = OpenOptions::new().append(true).open(&self.path);
                opened.map_err(Error::from).and_then(|stream| pour(stream, fill))
            }
        };
        written.map_err(|error| error.in_file(&self.path))
    }
}

fn pour(mut stream: impl Write, fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<(), Error> {
    fill(&mut stream)?;
    Ok(stream.flush()?)
}

pub(super) fn is_packed(name: &Path) -> bool {
    name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}
