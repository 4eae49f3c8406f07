//! What can go wrong.

use std::fmt;

use crate::text::memory_size;
use crate::{Text, text, tr};

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A malformed rule, grid, size, density or code.
    Invalid,
    /// A well-formed request that this library does not serve, such as a 3D rule.
    Unsupported,
    /// Cells that lie past a grid's edges.
    OutOfBounds,
    /// A pattern too large for the operation.
    TooLarge,
    /// The world does not fit in the memory limit.
    OutOfMemory,
    /// [`Watch::stop`](crate::Watch::stop) was called.
    Interrupted,
}

/// An error with a message for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: Text,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The cause, for programs.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, for people.
    pub fn message(&self) -> &Text {
        &self.message
    }

    pub(crate) fn interrupted() -> Error {
        ErrorKind::Interrupted.because(text!("interrupted", "interrompu"))
    }

    pub(crate) fn out_of_memory(limit: usize) -> Error {
        let limit = memory_size(limit);
        ErrorKind::OutOfMemory.because(Text::new(|lang| {
            let limit = limit.get(lang);
            tr!(
                lang,
                "the world does not fit in the memory limit of {limit}",
                "le monde ne tient pas dans la limite de mémoire de {limit}"
            )
        }))
    }
}

impl ErrorKind {
    pub(crate) fn because(self, message: Text) -> Error {
        Error { kind: self, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}
