//! Writes a rule's file after a pattern, so that the pattern opens where that file is not.

use life_core::{Rule, printable};

use super::buffer::Output;
use crate::Error;

/// Each line comes after `prefix`. Nothing is written for a rule that needs no file.
pub(crate) fn attach_rule(rule: &Rule, prefix: &str, output: &mut Output<'_>) -> Result<(), Error> {
    let Some(text) = rule.file_text() else { return Ok(()) };
    let text = text.trim_end().replace("\r\n", "\n").replace('\r', "\n");
    let (heading, rest) = text.split_once('\n').unwrap_or((&text, ""));
    // A second heading would end the rule when it is read back.
    let rest = rest.lines().map(|line| match line.trim_start().strip_prefix("@RULE") {
        Some(name) => format!("@ALSO{name}"),
        None => line.to_owned(),
    });
    for line in [heading.to_owned()].into_iter().chain(rest) {
        // Any kind of space parts two entries, and must go on doing so.
        let line = printable(&line.replace(char::is_whitespace, " "));
        output.write(format_args!("{}\n", format!("{prefix}{line}").trim_end()))?;
    }
    Ok(())
}
