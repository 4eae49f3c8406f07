//! Nested lists, as Python, NumPy, JavaScript, Java or OCaml print them.

use life_core::text;

use super::numbers::numbers;
use crate::error::{Fault, Parsed};
use crate::formats::learner::marks::{Legend, Notation, Style};
use crate::reading::Reading;
use crate::syntax::heading::first_axis;
use crate::syntax::lines::{is_remark, resembles_data};
use crate::syntax::marks::word;
use crate::syntax::{before_part, from_part};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];

pub(crate) struct Nested<'a> {
    /// The lines before the list that say how to read it: a size, a count, the order of the axes.
    pub(crate) above: Vec<&'a str>,
    /// The inside of each innermost list.
    pub(crate) rows: Vec<&'a str>,
    pub(crate) wrapping: Wrapping,
}

/// What is around each row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wrapping {
    /// `[[0, 1], [1, 1]]`
    Lists,
    /// `[(0, 1), (1, 1)]`
    Tuples,
    /// `['.#', '##']`
    Strings,
}

/// `None` unless some line starts with a list, or with a name and then a list.
pub(crate) fn rows<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, Option<Nested<'a>>> {
    let shape = shape_line(text);
    let mut lines = text.lines().filter(|&line| Some(line) != shape);
    let Some(start) = lines.find_map(|line| list_in(text, line)) else { return Ok(None) };
    let before = before_part(text, start);
    let (lines_above, name) = before.rsplit_once('\n').unwrap_or(("", before));
    let (above, prose): (Vec<&str>, Vec<&str>) =
        lines_above.lines().partition(|line| numbers(line).is_some() || first_axis(line).is_some());
    if prose.iter().chain([&name]).any(|line| resembles_data(line) && !is_remark(line)) {
        return Ok(None);
    }
    let (mut nested, rest) = innermost_lists(start)?;
    // Among pairs, a size would pass for one more cell.
    let is_pair = |line: &&str| numbers(line).is_some_and(|numbers| numbers.len() == 2);
    if above.iter().any(is_pair) && nested.rows.first().is_some_and(is_pair) {
        return Ok(None);
    }
    prose.into_iter().chain([rest]).for_each(|part| reading.prose(part));
    if let [only] = nested.rows[..]
        && let Some(rows) = only.trim_end().trim_end_matches(',').split(',').map(drawn_string).collect()
    {
        (nested.rows, nested.wrapping) = (rows, Wrapping::Strings);
    }
    Ok(Some(Nested { above, ..nested }))
}

/// NumPy's `(7, 10)`, above rows that are not tuples too.
fn shape_line(text: &str) -> Option<&str> {
    let mut data = text.lines().filter(|line| resembles_data(line) && !is_remark(line));
    let (first, second) = data.next().zip(data.next())?;
    let is_tuple = |line: &str| line.trim_start().starts_with('(');
    (is_tuple(first) && numbers(first).is_some() && !is_tuple(second)).then_some(first)
}

/// For rows that were numbered, and are each a list.
pub(crate) fn one_a_line<'a>(lines: &[&'a str]) -> Option<Nested<'a>> {
    let mut nested = Nested { above: Vec::new(), rows: Vec::new(), wrapping: Wrapping::Lists };
    for &line in lines.iter().filter(|line| resembles_data(line)) {
        nested.rows.extend(innermost_lists(list_in(line, line)?).ok()?.0.rows);
    }
    (!nested.rows.is_empty()).then_some(nested)
}

/// All of `text` from the list that starts in `line`.
fn list_in<'a>(text: &'a str, line: &'a str) -> Option<&'a str> {
    // A type such as `int[][]` may come before the name.
    let value = line.find('=').filter(|&at| line[..at].contains("[]")).unwrap_or(0);
    let at = value + line[value..].find(OPENERS)?;
    let is_boxed = Notation { style: Style::Boxes, legend: Legend::default() }
        .cells(line)
        .is_ok_and(|cells| cells.len() > 1);
    if is_boxed || line.trim_start().starts_with(['#', '!']) {
        return None;
    }
    let name = line[..at].trim();
    let list = from_part(text, &line[at..]);
    let opened = |text: &'a str| text.trim_start_matches(|c: char| OPENERS.contains(&c) || c.is_whitespace());
    let items = opened(opened(list).trim_start_matches("array"));
    let brackets = before_part(list, items);
    // After other words, one bracket is most likely an aside in a sentence.
    let is_code = name.is_empty()
        || (name.ends_with('=') && items.starts_with(QUOTES))
        || brackets.matches(OPENERS).count() > 1;
    (is_code && starts_row(items)).then_some(list)
}

/// Whether the first item is a cell, a string of them or a number.
fn starts_row(items: &str) -> bool {
    let is_string = items.starts_with(QUOTES);
    let ends_item = |c: char| c == ',' || CLOSERS.contains(&c) || (c.is_whitespace() && !is_string);
    let item = items.split(ends_item).next().unwrap_or_default();
    !item.is_empty() && (word(item).is_some() || drawn_string(item).is_some() || item.parse::<f64>().is_ok())
}

/// The inside of a string of several cells.
fn drawn_string(item: &str) -> Option<&str> {
    let inside = item.trim().strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    let is_drawn = inside.matches(|_| true).all(|mark| word(mark).is_some());
    (inside.chars().count() > 1 && is_drawn).then_some(inside)
}

/// Walks through the brackets that open `text`. Returns the rows, and the prose after them.
fn innermost_lists(text: &str) -> Parsed<'_, (Nested<'_>, &str)> {
    let mut nested = Nested { above: Vec::new(), rows: Vec::new(), wrapping: Wrapping::Tuples };
    let mut depth = 0usize;
    let mut is_closed = false;
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let next = &rest[c.len_utf8()..];
        if OPENERS.contains(&c) {
            if is_closed {
                let cause = text!(
                    "a second list starts here: keep only one",
                    "une deuxième liste commence ici : n'en gardez qu'une"
                );
                return Err(Fault::new(rest, cause));
            }
            if let Some((row, after_row)) = flat_list(next) {
                nested.rows.push(row);
                if c != '(' {
                    nested.wrapping = Wrapping::Lists;
                }
                rest = after_row;
            } else {
                depth += 1;
                rest = next;
            }
        } else if CLOSERS.contains(&c) && depth > 0 {
            depth -= 1;
            is_closed = depth == 0;
            rest = next;
        } else if let Some(after_filler) = skip_filler(rest) {
            rest = after_filler;
        } else if depth == 0
            && !rest.lines().any(|line| resembles_data(line) || list_in(text, line).is_some())
        {
            break;
        } else {
            return Err(Fault::stray(rest, text!("a list in brackets", "une liste entre crochets")));
        }
    }
    if depth > 0 {
        let end = &text[text.trim_end().len()..];
        return Err(Fault::stray(end, text!("a closing bracket", "un crochet fermant")));
    }
    Ok((nested, rest))
}

/// The inside of a list that holds no other, and what follows it.
fn flat_list(after_opener: &str) -> Option<(&str, &str)> {
    let end = after_opener.find(|c| OPENERS.contains(&c) || CLOSERS.contains(&c))?;
    let (inside, rest) = after_opener.split_at(end);
    Some((inside, rest.strip_prefix(CLOSERS)?))
}

/// What follows a separator, a comment, or NumPy's `array` or `dtype=int8`.
fn skip_filler(text: &str) -> Option<&str> {
    if text.starts_with('#') {
        Some(&text[text.find('\n').unwrap_or(text.len())..])
    } else if text.starts_with("dtype") || text.starts_with("array(") {
        Some(text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '='))
    } else {
        text.strip_prefix(|c: char| c.is_whitespace() || c == ',' || c == ';')
    }
}
