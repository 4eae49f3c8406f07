//! An error on its way to the user.

use life_core::{ErrorKind, Lang, Text, tr};

/// Something to tell the user, in place of a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What to say.
    pub message: Text,
    /// The user asked for the stop.
    pub interrupted: bool,
}

impl Problem {
    fn of_kind(message: Text, kind: Option<ErrorKind>) -> Problem {
        let problem = Problem { message, interrupted: kind == Some(ErrorKind::Interrupted) };
        match kind {
            // A page has no command line.
            Some(ErrorKind::OutOfMemory) if !cfg!(target_family = "wasm") => {
                problem.advising(life_core::text!("--memory sets the limit", "--memory règle la limite"))
            }
            _ => problem,
        }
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
        Problem { message, interrupted: false }
    }
}

impl From<life_core::Error> for Problem {
    fn from(error: life_core::Error) -> Problem {
        Problem::of_kind(error.message().clone(), Some(error.kind()))
    }
}

impl From<life_formats::Error> for Problem {
    fn from(error: life_formats::Error) -> Problem {
        let source =
            std::error::Error::source(&error).and_then(|source| source.downcast_ref::<life_core::Error>());
        Problem::of_kind(error.message(), source.map(life_core::Error::kind))
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Problem {
        life_formats::Error::from(error).into()
    }
}
