//! Tells one state of the user's work from another.

use crate::editor::Version;
use crate::notes::Notes;

/// Changes whenever the [`Work`](crate::Work), its notes or its path do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    pub(crate) version: Version,
    pub(crate) notes: Notes,
    pub(crate) path: Option<String>,
    pub(crate) is_unsaved: bool,
}
