//! What is said to the harness, and what it says back: a line of JSON each time.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

#[derive(Serialize)]
pub(super) struct Load<'a> {
    pub(super) folder: &'a Path,
    pub(super) file: &'a str,
    pub(super) names: BTreeMap<&'static str, &'a str>,
    /// Statements not to run, as `Reply::Running` gave them.
    pub(super) skipped: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct Request<'a> {
    pub(super) role: &'static str,
    pub(super) stand_ins: Vec<&'static str>,
    pub(super) row_first: bool,
    pub(super) calls: &'a [Sent],
}

#[derive(Serialize)]
pub(crate) struct Sent {
    pub(crate) grid: Option<Vec<String>>,
    pub(crate) arguments: Vec<SentArgument>,
    pub(crate) repeats: usize,
    pub(crate) for_ever: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum SentArgument {
    Whole(i64),
    Fraction(f64),
    /// The name of a file that holds this text.
    File {
        file: String,
    },
    Pattern {
        pattern: Vec<String>,
    },
    /// What the submission's `load_pattern` makes of this text.
    Loaded {
        loaded: String,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Reply {
    /// The harness runs, and has not touched the submission yet.
    Ready,
    /// A statement outside the functions is about to run.
    Running(String),
    Loaded(Contents),
    Outcome(Box<Outcome>),
    Done,
}

#[derive(Clone, Default, Deserialize)]
pub(crate) struct Contents {
    /// The usual names of the roles that are written.
    pub(crate) roles: Vec<String>,
    /// Every function, class and method.
    pub(crate) names: Vec<String>,
    /// Functions that have the name of a method.
    pub(crate) outside_class: Vec<String>,
    pub(crate) syntax_errors: Vec<Raised>,
    pub(crate) missing_modules: Vec<String>,
}

/// What one call did.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Outcome {
    pub(crate) error: Option<Raised>,
    pub(crate) returned: serde_json::Value,
    /// What was returned, as Python writes it.
    pub(crate) shown: String,
    /// The argument or the object's world, afterwards.
    pub(crate) grid: serde_json::Value,
    pub(crate) shares_rows: bool,
    pub(crate) printed: String,
    /// What the file holds afterwards.
    pub(crate) saved: String,
}

/// A Python exception.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Raised {
    /// The name of its class.
    pub(crate) kind: String,
    pub(crate) message: String,
    pub(crate) place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Place {
    pub(crate) file: String,
    pub(crate) line: u32,
    pub(crate) text: String,
}

impl Raised {
    /// The harness raises it when a call has done too much work.
    const ENDLESS: &str = "Endless";

    pub(super) fn endless() -> Raised {
        Raised { kind: Raised::ENDLESS.into(), message: String::new(), place: None }
    }

    pub(super) fn exit() -> Raised {
        Raised { kind: "SystemExit".into(), message: String::new(), place: None }
    }

    pub(crate) fn is_endless(&self) -> bool {
        self.kind == Raised::ENDLESS
    }

    pub(crate) fn is_index_error(&self) -> bool {
        self.kind == "IndexError"
    }
}
