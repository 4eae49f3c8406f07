//! An error on its way to the user.

use life_core::{ErrorKind, Lang, Text, tr};

/// Something to tell the user, in place of a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What to say.
    pub message: Text,
    /// Why it came about.
    pub cause: Cause,
}

/// The causes that are not all dealt with alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The user asked for the stop.
    Interruption,
    /// The memory limit was reached.
    LackOfMemory,
    /// Anything else.
    Other,
}

impl From<ErrorKind> for Cause {
    fn from(kind: ErrorKind) -> Cause {
        match kind {
            ErrorKind::Interrupted => Cause::Interruption,
            ErrorKind::OutOfMemory => Cause::LackOfMemory,
            _ => Cause::Other,
        }
    }
}

impl Problem {
    /// With the advice that goes with the cause, if any.
    pub fn caused_by(cause: Cause, message: Text) -> Problem {
        let problem = Problem { message, cause };
        match cause {
            // A page has no command line.
            Cause::LackOfMemory if !cfg!(target_family = "wasm") => {
                problem.advising(life_core::text!("--memory sets the limit", "--memory règle la limite"))
            }
            _ => problem,
        }
    }

    /// Whether the user asked for the stop.
    pub fn is_interruption(&self) -> bool {
        self.cause == Cause::Interruption
    }

    /// Adds a sentence that says what to do.
    pub fn advising(self, advice: Text) -> Problem {
        Problem { message: followed_by(self.message, advice), ..self }
    }

    /// The line for standard error.
    pub fn report(&self, lang: Lang) -> String {
        tr!(lang, "error: {}", "erreur : {}", self.message.get(lang))
    }
}

/// One sentence, then another.
pub(crate) fn followed_by(first: Text, second: Text) -> Text {
    Text::new(|lang| format!("{}. {}", first.get(lang), second.get(lang)))
}

impl From<Text> for Problem {
    fn from(message: Text) -> Problem {
        Problem { message, cause: Cause::Other }
    }
}

impl From<life_core::Error> for Problem {
    fn from(error: life_core::Error) -> Problem {
        Problem::caused_by(error.kind().into(), error.message().clone())
    }
}

impl From<life_formats::Error> for Problem {
    fn from(error: life_formats::Error) -> Problem {
        let source =
            std::error::Error::source(&error).and_then(|source| source.downcast_ref::<life_core::Error>());
        Problem::caused_by(source.map_or(Cause::Other, |source| source.kind().into()), error.message())
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Problem {
        life_formats::Error::from(error).into()
    }
}
