//! The crate's error, and its message in each language.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use life_core::{Lang, Text, printable, text, tr};

use super::place::Place;

/// A file that cannot be read or written. It displays with its path, line, column and a marked excerpt.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: Text,
    path: Option<PathBuf>,
    /// The file in a zip.
    member: Option<String>,
    place: Option<Place>,
    source: Option<Box<dyn std::error::Error + Send + Sync>>,
}

impl Error {
    pub(crate) fn new(cause: Text) -> Error {
        Error(Box::new(Details { cause, path: None, member: None, place: None, source: None }))
    }

    pub(super) fn at(mut self, place: Place) -> Error {
        self.0.place = Some(place);
        self
    }

    pub(super) fn unplaced(self) -> Error {
        Error(Box::new(Details { path: None, member: None, place: None, ..*self.0 }))
    }

    /// The same error in other words.
    pub(crate) fn saying(mut self, cause: Text) -> Error {
        self.0.cause = cause;
        self
    }

    pub(crate) fn in_member(mut self, name: &str) -> Error {
        self.0.member = Some(name.into());
        self
    }

    /// Names the file or stream that the error is about.
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Error {
        self.0.path = Some(path.as_ref().into());
        self
    }

    /// The place of the fault, if it has one.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The whole message. It is safe to print: no text from the file can act on a terminal.
    pub fn message(&self) -> Text {
        Text::new(|lang| self.describe(lang))
    }

    fn describe(&self, lang: Lang) -> String {
        let mut origin = Vec::new();
        let mut excerpt = String::new();
        if let Some(path) = &self.0.path {
            origin.push(printable(&path.to_string_lossy()));
        }
        origin.extend(self.0.member.as_deref().map(printable));
        if let Some(place) = &self.0.place {
            let Place { line, column, .. } = place;
            origin.push(tr!(lang, "line {line}, column {column}", "ligne {line}, colonne {column}"));
            excerpt = place.excerpt();
        }
        let colon = if origin.is_empty() { "" } else { lang.pick(": ", " : ") };
        format!("{}{colon}{}{excerpt}", origin.join(", "), self.0.cause.get(lang))
    }
}

impl From<life_core::Error> for Error {
    fn from(error: life_core::Error) -> Error {
        let mut converted = Error::new(error.message().clone());
        converted.0.source = Some(error.into());
        converted
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        use io::ErrorKind::*;
        let mut converted = Error::new(match error.kind() {
            NotFound => text!("no such file or folder", "fichier ou dossier introuvable"),
            PermissionDenied => text!("permission denied", "permission refusée"),
            IsADirectory => text!("this is a folder, not a file", "c'est un dossier, pas un fichier"),
            NotADirectory => {
                text!("part of this path is not a folder", "une partie de ce chemin n'est pas un dossier")
            }
            ReadOnlyFilesystem => text!("the disk is read-only", "le disque est en lecture seule"),
            StorageFull | QuotaExceeded => text!("the disk is full", "le disque est plein"),
            FileTooLarge => text!(
                "the file is larger than the system allows",
                "le fichier dépasse la taille permise par le système"
            ),
            _ => {
                let cause = printable(&error.to_string());
                text!("{cause}", "erreur du système : {cause}")
            }
        });
        converted.0.source = Some(error.into());
        converted
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Lang::En))
    }
}

/// The source, if any, is the [`io::Error`] or the [`life_core::Error`].
impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_deref().map(|source| source as _)
    }
}
