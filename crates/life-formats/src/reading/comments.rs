//! Sorts the text in a file into its name, its author, its other fields and plain comments.

use life_core::{BigInt, Rule, printable};

use super::Reading;
use crate::error::Parsed;
use crate::syntax::{self, after};

impl Reading<'_> {
    pub(crate) fn comment(&mut self, line: &str) {
        let line = line.strip_prefix(' ').unwrap_or(line);
        self.document.comments.push(printable(line.trim_end()));
    }

    /// Keeps the lines of some text around a pattern.
    pub(crate) fn prose(&mut self, text: &str) {
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            self.comment(line);
        }
    }

    /// Takes what follows the `#` of a line such as `#N name`, `#O author` or `#C comment`.
    pub(crate) fn tagged_comment(&mut self, line: &str) {
        let (tag, rest) = line.split_at_checked(1).unwrap_or((line, ""));
        let field = match tag {
            "C" | "D" => return self.comment(rest),
            // The first letter of `#Oscillator` is not a tag.
            _ if rest.starts_with(char::is_alphanumeric) => return self.comment(line),
            "c" | "d" => return self.comment(rest),
            "N" | "n" => &mut self.document.name,
            "O" | "o" => &mut self.document.author,
            _ => return self.comment(line),
        };
        if field.is_some() {
            self.comment(rest);
        } else if !rest.trim().is_empty() {
            *field = Some(printable(rest.trim()));
        }
    }

    /// Takes a comment that may be a field such as `Name: Glider`, in formats with no other place for one.
    pub(crate) fn field_comment(&mut self, line: &str) {
        let field = |label| after(label, line.trim_start()).map(str::trim);
        let document = &mut self.document;
        if let Some(name) = field("Name:")
            && document.name.is_none()
        {
            document.name = Some(printable(name));
        } else if let Some(author) = field("Author:")
            && document.author.is_none()
        {
            document.author = Some(printable(author));
        } else if let Some(Ok(generation)) = after("Generation:", line).map(syntax::generation) {
            document.generation = generation;
        } else {
            self.comment(line);
        }
    }

    /// Takes what follows the `!` of a plaintext comment. Returns the position, if it gives one.
    pub(crate) fn plaintext_comment<'a>(&mut self, comment: &'a str) -> Parsed<'a, Option<(BigInt, BigInt)>> {
        if let Some(Ok(corner)) = after("Position:", comment).map(syntax::position) {
            return Ok(Some(corner));
        }
        match after("Rule:", comment) {
            Some(rule) if is_meant_as_rule(rule) => self.rule(rule)?,
            _ => self.field_comment(comment),
        }
        Ok(None)
    }
}

/// A sentence about the rule is only a comment.
fn is_meant_as_rule(text: &str) -> bool {
    text.contains(['/', '&']) || text.split_whitespace().count() < 3 || text.parse::<Rule>().is_ok()
}
