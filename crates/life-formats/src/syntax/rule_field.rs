//! Finds where a rule ends in a line of a file.
//!
//! For Golly it ends at a space, so `B3/S23 4` is not `B3/S234`. People also write `B3 / S23` and
//! `Day & Night`, where what comes before the space cannot be all that they meant.

use life_core::{Rule, Topology};

use super::{end_of, from_part};

/// The letters that start the two halves of a rule.
const HALVES: [char; 4] = ['B', 'b', 'S', 's'];
/// What may stand between the halves.
const JOINERS: [char; 3] = ['/', '_', '\\'];
/// The spaces that are tried as the end.
const MAX_CUTS: usize = 100;

pub(crate) struct RuleField<'a> {
    pub(crate) rule: &'a str,
    /// What follows the colon.
    pub(crate) grid: &'a str,
    /// What follows both, unless it is plainly a remark.
    pub(crate) unread: &'a str,
}

impl<'a> RuleField<'a> {
    pub(crate) fn new(field: &'a str) -> RuleField<'a> {
        let field = without_remark(field).trim();
        let end = end_of(field);
        let (words, suffix) = field.split_once(':').unwrap_or((field, end));
        let is_name = !is_counts(words) && words.parse::<Rule>().is_ok();
        let (rule, unread) = if is_name { (words, end) } else { leading(words, is_rule) };
        // A colon in the unread text does not start a grid.
        if !unread.is_empty() {
            return RuleField { rule, grid: end, unread: from_part(field, unread) };
        }
        let (grid, unread) = leading(suffix.trim_start(), |grid| grid.parse::<Topology>().is_ok());
        RuleField { rule: rule.trim(), grid, unread }
    }
}

/// The remark is as in `B36/S23 (HighLife)`.
fn without_remark(field: &str) -> &str {
    match field.split_once(" (").or(field.split_once(" #")) {
        Some((rule, _remark)) => rule,
        None => field,
    }
}

/// Whether it starts as `B3`, `S/` or `23/3` do.
fn is_counts(words: &str) -> bool {
    let counts = words.trim_start_matches(['B', 'b', 'S', 's', 'W', 'w', ' ']);
    counts.starts_with(|c: char| c.is_ascii_digit() || c == '/')
}

/// Whether it is a rule, or may be the name of a file that has one. A number is the start of a name
/// such as `34 Life`.
fn is_rule(words: &str) -> bool {
    words.parse::<Rule>().is_ok() || (Rule::file_name(words).is_some() && words.contains(char::is_alphabetic))
}

/// Cuts at the first space that is not inside a value, if a value comes before it.
fn leading(text: &str, is_value: fn(&str) -> bool) -> (&str, &str) {
    for (at, _) in text.match_indices(char::is_whitespace).take(MAX_CUTS) {
        let before = text[..at].trim_end();
        let after = text[at..].trim();
        if goes_on(before, after) {
            continue;
        }
        let value = before.trim_end_matches([',', ';']);
        if is_value(value) {
            return (value, after);
        }
        // Left whole, it is all quoted in the error.
        break;
    }
    (text, end_of(text))
}

/// Whether the space between these two is inside a rule or a grid.
fn goes_on(before: &str, after: &str) -> bool {
    if before.ends_with(JOINERS) || after.starts_with(JOINERS) || after.starts_with([',', '*', '+']) {
        return true;
    }
    let has_both_halves = before.contains(JOINERS) || before.matches(HALVES).count() >= 2;
    if has_both_halves {
        return false;
    }
    // As in `B3 S23`, `B 3/S23` and `T30, 20`.
    let other_half_follows = after.starts_with(HALVES) && (after.len() == 1 || is_counts(after));
    let is_lone_letter = before.len() == 1;
    let height_follows = before.ends_with(',') && is_counts(after);
    other_half_follows || is_lone_letter || height_follows
}
