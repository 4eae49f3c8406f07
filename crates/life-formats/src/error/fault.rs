//! An error while a file is being read. Its line and column are counted only if it is reported.

use life_core::{Text, printable, tr};

use super::message::Error;
use super::place::Place;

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

    /// An error in another file, to which `at` has led.
    pub(crate) fn elsewhere(at: &'a str, error: Error) -> Fault<'a> {
        let message = error.message();
        Fault { at, error: error.unplaced().saying(message) }
    }

    /// The first character of `at` does not belong in `what`.
    pub(crate) fn stray(at: &'a str, what: Text) -> Fault<'a> {
        let Some(first) = at.chars().next() else {
            let cause = Text::new(|lang| {
                let what = what.get(lang);
                tr!(
                    lang,
                    "the line ends too soon: expected {what}",
                    "la ligne s'arrête trop tôt ; attendu : {what}"
                )
            });
            return Fault::new(at, cause);
        };
        let found = printable(&first.to_string());
        let cause = Text::new(|lang| {
            let what = what.get(lang);
            tr!(lang, "unexpected '{found}': expected {what}", "« {found} » inattendu ; attendu : {what}")
        });
        Fault::new(at, cause)
    }

    /// Finds its place now, in a copy of the file that will not last.
    pub(crate) fn placed_in(self, text: &str) -> Fault<'static> {
        Fault { at: "", error: self.locate(text) }
    }

    /// The error with its place in `text`. It has none if the slice is from somewhere else.
    pub(crate) fn locate(self, text: &str) -> Error {
        let offset = (self.at.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize);
        match text.split_at_checked(offset) {
            Some((before, after)) => self.error.at(Place::between(before, after)),
            None => self.error,
        }
    }
}
