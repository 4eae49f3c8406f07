//! A line and a column, with the text around them.

use life_core::printable;

/// Characters shown on each side of a fault.
const CONTEXT: usize = 36;

/// Where in a file a fault is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    before: String,
    after: String,
}

impl Place {
    /// The place between two halves of a file.
    pub(super) fn between(before: &str, after: &str) -> Place {
        let line_start = before.rsplit('\n').next().unwrap_or_default();
        let length = line_start.chars().count();
        let dots = if length > CONTEXT { "..." } else { "" };
        let shown_before: String = line_start.chars().skip(length.saturating_sub(CONTEXT)).collect();
        let shown_after: String = after.chars().take_while(|&c| c != '\n').take(CONTEXT).collect();
        Place {
            line: 1 + memchr::memchr_iter(b'\n', before.as_bytes()).count(),
            column: length + 1,
            before: dots.to_owned() + &printable(&shown_before),
            after: printable(&shown_after),
        }
    }

    /// Two lines to follow a message: the text, and a mark under the fault.
    pub(super) fn excerpt(&self) -> String {
        let Place { line, before, after, .. } = self;
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.chars().count());
        format!("\n {line} | {before}{after}\n {gutter} | {indent}^")
    }
}
