//! Where a file dialog is, and what is there.

use std::path::{Path, is_separator};

use crate::host::Files;

/// What a file is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Purpose {
    Open,
    Save,
    Picture,
}

/// The folder that a file dialog shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder {
    /// In full.
    pub path: String,
    /// The names in it, folders first. Those end in a slash.
    pub entries: Vec<String>,
}

impl Folder {
    /// `typed` is empty, or ends in a separator.
    pub(super) fn list(typed: &str, files: &dyn Files) -> Folder {
        let paths = files.completions(typed);
        let mut entries: Vec<String> =
            paths.iter().filter_map(|path| path.strip_prefix(typed)).map(String::from).collect();
        entries.sort_by_cached_key(|name| (!name.ends_with('/'), name.to_lowercase()));
        Folder { path: files.absolute(typed), entries }
    }
}

/// A path's folder with its separator, and the name after it. Either may be empty.
pub fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(is_separator).map_or(0, |at| at + 1))
}

/// Whether a typed path means the same from any folder.
pub(super) fn is_rooted(typed: &str, files: &dyn Files) -> bool {
    Path::new(&files.expand(typed)).has_root()
}
