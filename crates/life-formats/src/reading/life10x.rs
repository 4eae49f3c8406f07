//! The `#` lines and the surrounding text that Life 1.05 and Life 1.06 have in common.

use super::Reading;
use crate::error::Parsed;
use crate::syntax::after;
use crate::syntax::lines::resembles_data;

/// The lines that hold cells or `#P`; the others go into `reading`.
pub(crate) fn data_lines<'a>(
    text: &'a str,
    reading: &mut Reading<'_>,
    is_data: fn(&str) -> bool,
) -> Parsed<'a, Vec<&'a str>> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    // Prose may stand before the `#Life` line and after the last cells. Between them it is a fault.
    let first = lines.iter().position(|line| after("#Life", line).is_some()).unwrap_or(0);
    let holds_cells = |line: &&str| is_data(line) || (!line.starts_with('#') && resembles_data(line));
    let end = lines.iter().rposition(holds_cells).map_or(0, |last| last + 1);

    let mut data = Vec::new();
    for (i, &line) in lines.iter().enumerate() {
        let tagged = |tag| after(tag, line).filter(|rest| !rest.starts_with(char::is_alphabetic));
        if let Some(rule) = tagged("#R") {
            reading.rule(rule)?;
        } else if let Some(comment) = after("#D", line) {
            // Two spaces are kept, since they mark a comment that only looks like a field.
            let unindented = comment.strip_prefix(' ').filter(|text| !text.starts_with(' '));
            reading.field_comment(unindented.unwrap_or(comment));
        } else if tagged("#P").is_some() {
            data.push(line);
        } else if let Some(comment) = line.strip_prefix('#') {
            if after("#Life", line).is_none() {
                reading.tagged_comment(comment);
            }
        } else if (first..end).contains(&i) {
            data.push(line);
        } else {
            reading.prose(line);
        }
    }
    Ok(data)
}
