//! Plaintext's `!` comments.

use life_core::BigInt;

use crate::error::Parsed;
use crate::reading::Reading;

/// More blank lines than this before a comment are not looked through.
const MAX_BLANK_LINES: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// The file has `!` comments, so its rows may be ragged and a blank line is a dead row.
    Plaintext,
    Printout,
}

/// A file without its comments.
pub(crate) struct Body<'a> {
    pub(crate) lines: Vec<&'a str>,
    pub(crate) dialect: Dialect,
    pub(crate) position: Option<(BigInt, BigInt)>,
}

pub(crate) fn take<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, Body<'a>> {
    let mut body = Body { lines: Vec::new(), dialect: Dialect::Printout, position: None };
    for line in text.lines() {
        let Some(comment) = line.trim_start().strip_prefix('!') else {
            body.lines.push(line);
            continue;
        };
        // Blank lines among the first comments are not dead rows.
        if body.lines.iter().rev().take(MAX_BLANK_LINES).all(|line| line.trim().is_empty()) {
            body.lines.clear();
        }
        body.dialect = Dialect::Plaintext;
        if let Some(position) = reading.plaintext_comment(comment)? {
            body.position = Some(position);
        }
    }
    Ok(body)
}
