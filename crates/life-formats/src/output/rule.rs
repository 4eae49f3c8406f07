//! Writes a rule's file after a pattern, so that the pattern opens where that file is not.

use life_core::{Rule, printable};

use super::buffer::Output;
use crate::Error;

/// Each line comes after `prefix`. Nothing is written for a rule that needs no file.
pub(crate) fn attach_rule(rule: &Rule, prefix: &str, output: &mut Output<'_>) -> Result<(), Error> {
    let Some(text) = rule.file_text() else { return Ok(()) };
    let lines = text.trim_end().lines().skip_while(|line| !line.trim_start().starts_with("@RULE"));
    for (i, line) in lines.enumerate() {
        let line = if i == 0 { line.trim_start() } else { line };
        output.write(format_args!("{}\n", format!("{prefix}{}", printable(line)).trim_end()))?;
    }
    Ok(())
}
