//! Paths as users type them.

use std::path::is_separator;

/// The path of what comes from no file, such as standard input.
pub const NAMELESS: &str = "-";

/// In letters. `apgcode` is the longest of ours.
const LONGEST_EXTENSION: usize = 7;

/// A path's folder with its separator, and the name after it. Either may be empty.
pub fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(is_separator).map_or(0, |at| at + 1))
}

/// What follows the last dot, unless that is part of the name, as in "lesson 2.1" or "M. Dupont".
pub fn extension(path: &str) -> Option<&str> {
    let (stem, end) = split(path).1.rsplit_once('.')?;
    let is_word =
        end.starts_with(|c: char| c.is_ascii_alphabetic()) && end.chars().all(|c| c.is_ascii_alphanumeric());
    (!stem.is_empty() && is_word && end.len() <= LONGEST_EXTENSION).then_some(end)
}

pub(crate) fn has_extension(path: &str, among: &[&str]) -> bool {
    extension(path).is_some_and(|own| among.iter().any(|other| own.eq_ignore_ascii_case(other)))
}

/// Whether it names a rule, and no pattern.
pub(crate) fn is_rule_file(path: &str) -> bool {
    has_extension(path, &["rule"])
}

/// The path with this extension in place of its own, if it has one.
pub fn with_extension(path: &str, new: &str) -> String {
    let stem = extension(path).map_or(path, |old| &path[..path.len() - old.len() - 1]);
    format!("{stem}.{new}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dot_in_a_name_is_no_extension() {
        let names = ["a.cells", "Leçon 2.1", "M. Dupont", "v1.b/a", "a.b.life106"];
        let expected = ["a.rle", "Leçon 2.1.rle", "M. Dupont.rle", "v1.b/a.rle", "a.b.rle"];
        assert_eq!(names.map(|name| with_extension(name, "rle")), expected);
    }
}
