//! Tells the lines that hold cells from the titles, remarks and rulings around them.

use super::{coordinates, row};
use crate::reading::Reading;

/// Whether a line is too like cells or numbers to pass for a title.
pub(crate) fn resembles_data(line: &str) -> bool {
    let line = line.trim();
    if line.is_empty() || is_ruling(line) || coordinates::row_first(line).is_some() {
        return false;
    }
    if line.contains('\x1b') {
        let end = line.match_indices('\x1b').nth(199).map_or(line.len(), |(at, _)| at);
        return resembles_data(&anstream::adapter::strip_str(&line[..end]).to_string());
    }
    let words: Vec<&str> = line
        .split(|c: char| c.is_whitespace() || ",;|[]()".contains(c))
        .filter(|word| !word.is_empty())
        .take(200)
        .collect();
    let cells = words.iter().filter(|word| is_value(word)).count();
    let symbols =
        line.chars().take(200).filter(|&c| row::symbol(c).is_some() && c != '-' && c != '_').count();
    let length = line.chars().take(200).filter(|c| !c.is_whitespace()).count();
    let starts_as_pair = words.len() == 2 && words[0].parse::<i64>().is_ok() && words[1].len() <= 3;
    let titled = words
        .iter()
        .any(|word| word.chars().filter(|&c| c.is_alphabetic() && row::symbol(c).is_none()).count() >= 3);
    let is_date = line.len() >= 8
        && line.chars().all(|c| c.is_ascii_digit() || "-/: ".contains(c))
        && line.matches(['-', '/']).count() == 2;
    !is_date
        && (is_spoilt_row(line)
            || 2 * cells > words.len()
            || starts_as_pair
            || (2 * symbols >= length && !titled))
}

fn is_value(word: &str) -> bool {
    row::word(word).is_some() || word.parse::<f64>().is_ok()
}

/// A spreadsheet's row in which one value has become something like `n/a` or `#REF!`.
fn is_spoilt_row(line: &str) -> bool {
    let fields = || line.split([',', ';', '\t']).map(str::trim).take(200);
    let is_one_word = |field: &str| !field.is_empty() && !field.contains(' ');
    fields().count() > 1
        && fields().all(is_one_word)
        && fields().filter(|field| !is_value(field)).count() == 1
}

/// A line such as `+---+`, `====` or a code fence, which frames or underlines.
pub(super) fn is_ruling(line: &str) -> bool {
    line.contains(['-', '=', '`', '~', '_', '─'])
        && line.chars().all(|c| "-=+|:`~_ \t".contains(c) || ('─'..='╿').contains(&c))
}

/// The lines from the first that `fits` to the last. Those around them go to the comments.
pub(super) fn block<'a>(
    lines: &[&'a str],
    reading: &mut Reading<'_>,
    fits: impl Fn(&'a str) -> bool,
) -> std::ops::Range<usize> {
    let belongs = |line: &&'a str| fits(line) || (resembles_data(line) && !is_remark(line));
    let first = lines.iter().position(belongs).unwrap_or(lines.len());
    let end = lines.iter().rposition(belongs).map_or(first, |last| last + 1);
    lines[..first]
        .iter()
        .chain(&lines[end..])
        .filter(|line| !is_ruling(line))
        .for_each(|line| reading.prose(line));
    first..end
}

/// A line without the codes that clear the screen before a frame.
pub(super) fn after_clearing(mut line: &str) -> &str {
    while let Some(code) = line.strip_prefix("\x1b[")
        && let Some(rest) =
            code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix(['H', 'J'])
    {
        line = rest;
    }
    line
}

/// A comment as Python or C would have it.
pub(super) fn is_remark(line: &str) -> bool {
    let rest = line.trim_start().strip_prefix('#').or_else(|| line.trim_start().strip_prefix("//"));
    rest.is_some_and(|rest| {
        rest.chars().filter(|&c| c.is_alphanumeric() && row::symbol(c).is_none()).count() >= 2
    }) && !is_spoilt_row(line)
}
