//! Finds the header or the body of an RLE among other text.

use nom::bytes::complete::{tag_no_case, take_till, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::opt;
use nom::{IResult, Parser};

use crate::syntax::{before_part, blanks, end_of, from_part, integer};

/// `key =`, with any spacing.
pub(super) fn key(input: &str) -> IResult<&str, &str> {
    let name = take_while1(char::is_alphabetic);
    (blanks, name, blanks, char('='), blanks).map(|(_, name, ..)| name).parse(input)
}

/// The header in a line, which may have `[code]` or a quotation mark before it.
pub(crate) fn header_in(line: &str) -> Option<&str> {
    let line = line.trim_start();
    if line.starts_with(['#', '!']) {
        return None;
    }
    let equals = memchr::memchr(b'=', line.as_bytes())?;
    let before_key = line[..equals].trim_end().trim_end_matches(char::is_alphabetic);
    let header = &line[before_key.len()..];
    let is_header = both_sides(header).is_ok() || (before_key.is_empty() && starts_with_field(header));
    is_header.then_some(header)
}

/// `x = 3, y =`, which no other text has.
fn both_sides(input: &str) -> IResult<&str, ()> {
    let assignment = |name| (blanks, tag_no_case(name), blanks, char('='), blanks);
    let width = take_till(|c: char| ",;yY".contains(c));
    (assignment("x"), width, opt(one_of(",;")), assignment("y")).map(drop).parse(input)
}

/// `rule =` or one side, as when a header is folded or in another order.
fn starts_with_field(header: &str) -> bool {
    let Ok((value, name)) = key(header) else { return false };
    let ends_field = |rest: &str| rest.is_empty() || rest.starts_with(',');
    match name {
        "x" | "X" | "y" | "Y" => integer(value).is_ok_and(|(rest, _)| ends_field(rest.trim_start())),
        _ => name.eq_ignore_ascii_case("rule"),
    }
}

/// Whether a line can only be the body of an RLE that has no header.
pub(crate) fn is_body(line: &str) -> bool {
    let body = line.split('!').next().unwrap_or_default();
    let has_ending = body.contains('$') || (line.contains('!') && body.contains(['o', 'O']));
    has_ending
        && body.contains(['b', 'o', 'B', 'O'])
        && body.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "boBO$".contains(c))
}

/// Whether a text with no header is the body of an RLE, given that its rule has more than two states.
pub(crate) fn has_body_with_states(text: &str) -> bool {
    // A single row has no `$`, and only by being alone does it differ from a title such as `WOW!`.
    let is_one_row = || {
        let mut lines = text.lines().filter(is_data).map(str::trim);
        lines.next_back().and_then(|last| last.strip_suffix('!')).is_some_and(is_runs_of_states)
            && lines.all(is_runs_of_states)
    };
    text.lines().any(is_rows_of_states) || is_one_row()
}

fn is_rows_of_states(line: &str) -> bool {
    let body = line.split('!').next().unwrap_or_default();
    body.contains('$') && body.contains(is_state_letter) && is_runs_of_states(body)
}

fn is_runs_of_states(text: &str) -> bool {
    let is_symbol =
        |c: char| c.is_ascii_digit() || c.is_whitespace() || is_state_letter(c) || ".bo$".contains(c);
    let is_prefix =
        |at: usize| matches!(text.as_bytes()[at..], [b'p'..=b'y', b'A'..=b'X', ..] | [b'p'..=b'y']);
    text.char_indices().all(|(at, c)| is_symbol(c) || is_prefix(at))
}

fn is_state_letter(c: char) -> bool {
    matches!(c, 'A'..='X')
}

fn is_data(line: &&str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// All of `text` from where the cells start, when there is no header.
pub(super) fn bare_body(text: &str, has_states: bool) -> &str {
    let is_sure = |line: &&str| is_body(line.trim()) || (has_states && is_rows_of_states(line));
    let Some(sure) = text.lines().find(is_sure) else {
        return text.lines().find(is_data).map_or(end_of(text), |line| from_part(text, line));
    };
    // Earlier lines of a long body need have no `$`, and one with a typing error is not a title.
    let above = before_part(text, sure).lines().rev().filter(is_data);
    let is_cells = |line: &&str| {
        is_mostly_runs(line) || line.contains('$') || (has_states && is_start_of_row(line.trim()))
    };
    let first = above.take_while(is_cells).last();
    from_part(text, first.unwrap_or(sure))
}

/// A title in capitals is made of states too, but it has spaces, or is one short word.
fn is_start_of_row(line: &str) -> bool {
    const LONGEST_WORD: usize = 30;
    let is_word = line.len() <= LONGEST_WORD && line.chars().all(char::is_alphabetic);
    is_runs_of_states(line) && !line.contains(' ') && !is_word
}

fn is_mostly_runs(line: &str) -> bool {
    let fitting = line.chars().filter(|&c| c.is_ascii_digit() || "boBO$ ".contains(c)).count();
    4 * fitting as u64 > 3 * line.len() as u64
}
