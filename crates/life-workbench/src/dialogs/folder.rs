//! Where a file dialog is, and what is there.

use std::path::Path;

use life_formats::Format;

use crate::host::Files;
use crate::{paths, picture};

/// What a file is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Purpose {
    Open,
    Save,
    Picture,
}

impl Purpose {
    /// Any other file can still be typed.
    fn concerns(self, name: &str) -> bool {
        let is_of_kind = match self {
            Purpose::Picture => picture::format(Path::new(name)).is_ok(),
            Purpose::Open if paths::is_rule_file(name) || paths::has_extension(name, &["mcl", "zip"]) => true,
            Purpose::Open | Purpose::Save => {
                paths::extension(name).is_none() || Format::from_path(name).is_ok()
            }
        };
        is_of_kind || name.ends_with('/')
    }
}

/// The folder that a file dialog shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder {
    /// In full.
    pub path: String,
    /// Its folders, which end in a slash, then its files of the kind that is wanted.
    pub entries: Vec<String>,
}

impl Folder {
    /// `typed` is empty, or ends in a separator.
    pub(super) fn list(typed: &str, purpose: Purpose, files: &dyn Files) -> Folder {
        let paths = files.completions(typed);
        let names = paths.iter().filter_map(|path| path.strip_prefix(typed));
        let mut entries: Vec<String> =
            names.filter(|name| purpose.concerns(name)).map(String::from).collect();
        entries.sort_by_cached_key(|name| (!name.ends_with('/'), name.to_lowercase()));
        Folder { path: files.absolute(typed), entries }
    }
}

/// Whether a typed path means the same from any folder.
pub(super) fn is_rooted(typed: &str, files: &dyn Files) -> bool {
    Path::new(&files.expand(typed)).has_root()
}
