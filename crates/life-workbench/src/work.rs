//! The user's work, as a host keeps it from one visit to the next.

use life_core::Life;

use crate::editor::Version;
use crate::notes::Notes;

/// What the run follows from, with its rule alone.
#[derive(Clone, Debug)]
pub struct Work {
    /// Its first generation.
    pub start: Life,
    /// The last at which the user drew, if that is a later one.
    pub drawing: Option<Life>,
    /// The last at which anything was changed, such as the rule, if that is later still.
    pub change: Option<Life>,
    /// Whether a drawing or a note is in no file.
    pub is_unsaved: bool,
}

/// Changes whenever the [`Work`], its notes or its path do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    pub(crate) version: Version,
    pub(crate) notes: Notes,
    pub(crate) path: Option<String>,
    pub(crate) is_unsaved: bool,
}
