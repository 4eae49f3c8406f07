//! Finds where a rule ends in a line of a file.
//!
//! For Golly it ends at a space, so `B3/S23 4` is not `B3/S234`. People also write `B3 / S23` and
//! `Day & Night`, where what comes before the space cannot be all that they meant.

use std::str::FromStr;

use life_core::{Rule, Topology};

use super::from_part;

pub(crate) struct RuleField<'a> {
    pub(crate) rule: &'a str,
    /// What follows the colon.
    pub(crate) grid: &'a str,
    /// What follows both, unless it is plainly a remark.
    pub(crate) unread: &'a str,
}

impl<'a> RuleField<'a> {
    pub(crate) fn new(field: &'a str) -> RuleField<'a> {
        // As in `B36/S23 (HighLife)`.
        let field = field.split_once(" (").or(field.split_once(" #")).map_or(field, |pair| pair.0).trim();
        let end = &field[field.len()..];
        let (words, suffix) = field.split_once(':').unwrap_or((field, end));
        let is_name = !is_counts(words) && words.parse::<Rule>().is_ok();
        let (rule, unread) = if is_name { (words, end) } else { leading::<Rule>(words) };
        if !unread.is_empty() {
            return RuleField { rule, grid: end, unread: from_part(field, unread) };
        }
        let (grid, unread) = leading::<Topology>(suffix.trim_start());
        RuleField { rule: rule.trim(), grid, unread }
    }
}

/// Whether it starts as `B3`, `S/` or `23/3` do.
fn is_counts(words: &str) -> bool {
    let counts = words.trim_start_matches(['B', 'b', 'S', 's', 'W', 'w', ' ']);
    counts.starts_with(|c: char| c.is_ascii_digit() || c == '/')
}

/// Cuts at the first space that is not inside a `T`, if a `T` comes before it.
fn leading<T: FromStr>(text: &str) -> (&str, &str) {
    let cuts =
        text.match_indices(char::is_whitespace).map(|(at, _)| (text[..at].trim_end(), text[at..].trim()));
    let cut = cuts.take(100).find(|(before, after)| !goes_on(before, after));
    let cut = cut.map(|(before, after)| (before.trim_end_matches([',', ';']), after));
    cut.filter(|(before, _)| before.parse::<T>().is_ok()).unwrap_or((text, &text[text.len()..]))
}

fn goes_on(before: &str, after: &str) -> bool {
    const JOINERS: [char; 3] = ['/', '_', '\\'];
    let lacks_a_half = !before.contains(JOINERS) && before.matches(['B', 'b', 'S', 's']).count() < 2;
    let is_half = after.starts_with(['B', 'b', 'S', 's']) && (after.len() == 1 || is_counts(after));
    before.ends_with(JOINERS)
        || after.starts_with(JOINERS)
        || after.starts_with([',', '*', '+'])
        || (lacks_a_half && (is_half || before.len() == 1 || (before.ends_with(',') && is_counts(after))))
}
