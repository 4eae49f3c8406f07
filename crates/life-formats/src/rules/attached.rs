//! The rules that share a file with their pattern.
//!
//! ```text
//! x = 2, y = 1, rule = Spark
//! AB!
//! @RULE Spark
//! @TABLE
//! ...
//! ```

use crate::syntax::{before_part, end_of, from_part, offset_of};

const MARK: &str = "@RULE";
/// What starts each line of a rule in a macrocell, where Golly accepts nothing but nodes and comments.
pub(crate) const QUOTED_RULE: &str = "#| ";

pub(crate) struct Attachments<'a> {
    file: &'a str,
    /// The part of the file that holds the rules.
    text: &'a str,
}

impl<'a> Attachments<'a> {
    /// Parts a file into its pattern and its rules.
    pub(crate) fn split(file: &'a str) -> (&'a str, Attachments<'a>) {
        let Some((first, _)) = openings(file).next() else {
            return (file, Attachments { file, text: end_of(file) });
        };
        let (before, text) = (before_part(file, first), from_part(file, first));
        match pattern_below(text).filter(|_| before.trim().is_empty()) {
            Some(pattern) => (pattern, Attachments { file, text: before_part(text, pattern) }),
            None => (before, Attachments { file, text }),
        }
    }

    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    pub(crate) fn first_name(&self) -> Option<&'a str> {
        openings(self.text).next().map(|(_, name)| name)
    }

    /// The rule that would be in this file, after enough blank lines to keep its line numbers.
    pub(super) fn get(&self, file_name: &str) -> Option<String> {
        let wanted = file_name.strip_suffix(".rule")?;
        let mut from_it = openings(self.text).skip_while(|&(_, name)| name != wanted);
        let (start, _) = from_it.next()?;
        let rule = from_part(self.text, start);
        let rule = from_it.next().map_or(rule, |(next, _)| before_part(rule, next));
        let mut text = "\n".repeat(before_part(self.file, rule).lines().count());
        for line in rule.lines() {
            text += unquoted(line);
            text.push('\n');
        }
        Some(text)
    }
}

/// The lines that start a rule, each with the rule's name.
fn openings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    // Most files have no rule, and some have 100 MB.
    let first = memchr::memmem::find(text.as_bytes(), MARK.as_bytes()).unwrap_or(text.len());
    let line_start =
        if first == text.len() { first } else { text[..first].rfind('\n').map_or(0, |end| end + 1) };
    text[line_start..].lines().filter_map(|line| {
        let rest = unquoted(line).trim_start().strip_prefix(MARK)?;
        let name =
            rest.split('#').next()?.split_whitespace().next().filter(|name| offset_of(rest, name) > 0)?;
        Some((line, name))
    })
}

fn unquoted(line: &str) -> &str {
    let rest = line.strip_prefix(QUOTED_RULE.trim_end());
    rest.map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest))
}

/// An RLE that was pasted under its rule. One in the rule's description is only an example.
fn pattern_below(rule: &str) -> Option<&str> {
    let starts_with = |line: &str, starts: &[&str]| starts.iter().any(|it| line.trim_start().starts_with(it));
    let last_section = rule.lines().rfind(|line| starts_with(line, &["@"]) && !starts_with(line, &[MARK]))?;
    let header = from_part(rule, last_section).lines().find(|line| starts_with(line, &["x =", "x="]))?;
    let above = before_part(rule, header).trim_end().lines().rev();
    let notes = above.take_while(|line| starts_with(line, &["#C", "#N ", "#O "]));
    Some(from_part(rule, notes.last().unwrap_or(header)))
}
