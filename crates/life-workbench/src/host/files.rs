//! The files that a user can open and save.

use life_core::{Rule, Settings};
use life_formats::{Document, Format};

use crate::problem::Problem;

/// What is at a path before a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// The name is free.
    Nothing,
    /// A file, which a save would replace.
    File,
    /// A pipe or a device, which may never be read.
    Stream,
}

/// A disk, or whatever stands for one. Paths are text, since users type them.
pub trait Files: Send + Sync {
    /// The pattern that a path or a name stands for. Where its rule's file is not found, one of
    /// the `known` rules may stand in.
    fn open(&self, name: &str, known: &[Rule]) -> Result<Document, Problem>;

    /// The same for some pasted text.
    fn parse(&self, text: &str, known: &[Rule]) -> Result<Document, Problem>;

    /// The rule that a notation or a name stands for, with its variant. Its file may be beside
    /// the open pattern's.
    fn rule(&self, spelling: &str, pattern: Option<&str>) -> Result<Rule, Problem>;

    /// Writes a file whole, or leaves it as it was. Finding an apgcode keeps to `settings`.
    fn save(
        &self,
        path: &str,
        document: &Document,
        format: Format,
        settings: &Settings,
    ) -> Result<(), Problem>;

    /// The same, for a picture.
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), Problem>;

    /// What a save to `path` would meet.
    fn occupant(&self, path: &str) -> Result<Occupant, Problem>;

    /// The paths that begin with `start`, in order. Folders end in a slash.
    fn completions(&self, start: &str) -> Vec<String>;

    /// The names of the downloaded patterns that hold `query`, in order.
    fn downloads(&self, query: &str) -> Vec<String>;

    /// A typed folder from its root, with a separator at its end. The empty one is the current one.
    fn absolute(&self, folder: &str) -> String;

    /// A typed path with its shorthands, such as `~`, written out.
    fn expand(&self, typed: &str) -> String;
}
