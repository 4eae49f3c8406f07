//! What the caller of a reader may choose.

use std::path::PathBuf;

use life_core::Rule;

use crate::Format;

/// Settles what a file leaves open, or overrides what it says.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Reads the file as this format, for when its content is ambiguous.
    pub format: Option<Format>,
    /// Replaces the file's rule, even one that is not supported.
    pub rule: Option<Rule>,
    /// How a printed grid writes a live cell. Every other mark is then a dead one.
    #[doc(hidden)]
    pub live: Option<String>,
    /// Where to look for a `.rule` file, after the pattern's own file and folder.
    pub rule_folders: Vec<PathBuf>,
    /// Rules that stand in for their files, where no file is found.
    #[doc(hidden)]
    pub known_rules: Vec<Rule>,
    /// The file that the bytes came from.
    pub(crate) file: Option<PathBuf>,
    /// The pattern to take from a zip that holds several.
    pub(crate) member: Option<String>,
}
