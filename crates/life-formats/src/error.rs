//! Errors that say where they are.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use life_core::{Lang, Text, printable, text, tr};

/// Characters shown on each side of a fault.
const CONTEXT: usize = 36;

/// A file that cannot be read or written. It displays with its path, line, column and a marked excerpt.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: Text,
    path: Option<PathBuf>,
    place: Option<Place>,
    source: Option<Box<dyn std::error::Error + Send + Sync>>,
}

/// Where in a file a fault is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    before: String,
    after: String,
}

impl Error {
    pub(crate) fn new(cause: Text) -> Error {
        Error(Box::new(Details { cause, path: None, place: None, source: None }))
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
        let mut origin: Vec<String> =
            self.0.path.iter().map(|path| printable(&path.to_string_lossy())).collect();
        let mut excerpt = String::new();
        if let Some(Place { line, column, before, after }) = &self.0.place {
            origin.push(tr!(lang, "line {line}, column {column}", "ligne {line}, colonne {column}"));
            let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.chars().count()));
            excerpt = format!("\n {line} | {before}{after}\n {gutter} | {indent}^");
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

/// What a reader returns: a cause, and the slice of the text where it lies.
pub(crate) struct Fault<'a> {
    at: &'a str,
    error: Error,
}

pub(crate) type Parsed<'a, T> = Result<T, Fault<'a>>;

impl<'a> Fault<'a> {
    pub(crate) fn new(at: &'a str, cause: Text) -> Fault<'a> {
        Fault { at, error: Error::new(cause) }
    }

    pub(crate) fn core(at: &'a str, error: life_core::Error) -> Fault<'a> {
        Fault { at, error: error.into() }
    }

    /// The first character of `at` does not belong in `what`.
    pub(crate) fn stray(at: &'a str, what: Text) -> Fault<'a> {
        let found = printable(&at.chars().take(1).collect::<String>());
        Fault::new(
            at,
            Text::new(|lang| match (found.is_empty(), what.get(lang)) {
                (true, what) => tr!(
                    lang,
                    "the line ends too soon: expected {what}",
                    "la ligne s'arrête trop tôt ; attendu : {what}"
                ),
                (false, what) => tr!(
                    lang,
                    "unexpected '{found}': expected {what}",
                    "« {found} » inattendu ; attendu : {what}"
                ),
            }),
        )
    }

    pub(crate) fn locate(mut self, text: &str) -> Error {
        let offset = (self.at.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize);
        self.error.0.place = text.split_at_checked(offset).map(|(before, after)| {
            let line = 1 + memchr::memchr_iter(b'\n', before.as_bytes()).count();
            let before = before.rsplit('\n').next().unwrap_or_default();
            let length = before.chars().count();
            let shown: String = before.chars().skip(length.saturating_sub(CONTEXT)).collect();
            let after: String = after.chars().take_while(|&c| c != '\n').take(CONTEXT).collect();
            let dots = if length > CONTEXT { "..." } else { "" };
            Place {
                line,
                column: length + 1,
                before: dots.to_owned() + &printable(&shown),
                after: printable(&after),
            }
        });
        self.error
    }
}
