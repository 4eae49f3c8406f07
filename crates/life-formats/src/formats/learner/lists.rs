//! Nested lists, as Python, NumPy, JavaScript, Java or OCaml print them.

use life_core::text;

use super::row::{Style, word};
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::from_part;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub(super) struct Nested<'a> {
    /// The inside of each innermost list.
    pub(super) rows: Vec<&'a str>,
    /// They are in round brackets.
    pub(super) tuples: bool,
    /// They are strings of cells, taken from one list.
    pub(super) strings: bool,
}

/// The inside of a string of several cells.
fn drawn_string(item: &str) -> Option<&str> {
    let inside = item.trim().strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    (inside.chars().count() > 1 && Style::Gaps.cells(inside).is_ok()).then_some(inside)
}

/// A bracket that holds a cell, a string of them or a number first.
fn opens_row(from_bracket: &str) -> bool {
    let inside = from_bracket[1..].trim_start();
    let item = inside
        .split(|c: char| {
            c == ',' || c.is_whitespace() && !inside.starts_with(['"', '\'']) || CLOSERS.contains(&c)
        })
        .next();
    item.is_some_and(|item| {
        !item.is_empty()
            && (word(item).is_some() || drawn_string(item).is_some() || item.parse::<f64>().is_ok())
    })
}

/// `None` unless some line starts with a list, or with a name and then a list.
pub(super) fn rows<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, Option<Nested<'a>>> {
    let start_in = |line: &'a str| {
        let is_boxed = Style::Boxes.cells(line).is_ok_and(|cells| cells.len() > 1);
        // A type such as `int[][]` may come before the name.
        let value = line.find('=').filter(|&at| line[..at].contains("[]")).unwrap_or(0);
        let at = value
            + line[value..]
                .find(OPENERS)
                .filter(|_| !is_boxed && !line.trim_start().starts_with(['#', '!']))?;
        let (name, list) = (line[..at].trim(), from_part(text, &line[at..]));
        let inner = list.trim_start_matches(|c: char| OPENERS.contains(&c) || c.is_whitespace());
        let outer = &list[..list.len() - inner.len()];
        let named = name.is_empty()
            || (name.ends_with('=') && inner.starts_with(['"', '\'']))
            || outer.matches(OPENERS).count() > 1;
        (named && opens_row(&list[outer.rfind(OPENERS)?..])).then_some(list)
    };
    let Some(start) = text.lines().find_map(start_in) else { return Ok(None) };
    let before = &text[..text.len() - start.len()];
    if before.lines().any(|line| super::resembles_data(line) && !super::is_remark(line)) {
        return Ok(None);
    }
    reading.prose(before.rsplit_once('\n').map_or("", |(lines, _)| lines));

    let (mut nested, mut rest, mut depth) =
        (Nested { rows: Vec::new(), tuples: true, strings: false }, start, 0usize);
    let mut closed = false;
    while let Some(c) = rest.chars().next() {
        let inside = &rest[c.len_utf8()..];
        let end = OPENERS
            .contains(&c)
            .then(|| inside.find(|c| OPENERS.contains(&c) || CLOSERS.contains(&c)))
            .flatten();
        rest = match end {
            _ if closed && OPENERS.contains(&c) => {
                return Err(Fault::new(
                    rest,
                    text!(
                        "a second list starts here: keep only one",
                        "une deuxième liste commence ici : n'en gardez qu'une"
                    ),
                ));
            }
            Some(end) if inside[end..].starts_with(CLOSERS) => {
                nested.rows.push(&inside[..end]);
                nested.tuples &= c == '(';
                &inside[end + 1..]
            }
            _ if OPENERS.contains(&c) => {
                depth += 1;
                inside
            }
            _ if CLOSERS.contains(&c) && depth > 0 => {
                depth -= 1;
                closed = depth == 0;
                inside
            }
            _ if c.is_whitespace() || c == ',' || c == ';' => inside,
            _ if c == '#' => inside.find('\n').map_or(&inside[inside.len()..], |at| &inside[at..]),
            _ if rest.starts_with("dtype") => {
                rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '=')
            }
            _ if depth == 0
                && !rest.lines().any(|line| super::resembles_data(line) || start_in(line).is_some()) =>
            {
                break;
            }
            _ => return Err(Fault::stray(rest, text!("a list in brackets", "une liste entre crochets"))),
        };
    }
    if depth > 0 {
        return Err(Fault::stray(
            &text[text.trim_end().len()..],
            text!("a closing bracket", "un crochet fermant"),
        ));
    }
    reading.prose(rest);
    if let [only] = nested.rows[..]
        && let Some(rows) = only.trim_end().trim_end_matches(',').split(',').map(drawn_string).collect()
    {
        (nested.rows, nested.strings) = (rows, true);
    }
    Ok(Some(nested))
}
