//! The numbers of the rows and columns, as pandas, a spreadsheet or a loop with `enumerate` writes them.
//!
//! ```text
//!    0  1  2        ,0,1,2        Row 1: .#.
//! 0  0  1  0        0,0,1,0       Row 2: ..#
//! 1  0  0  1        1,0,0,1       Row 3: ###
//! ```
//!
//! Cells are never more than 1, so a first line or a first column that counts is not cells.

use crate::syntax::heading::first_axis;
use crate::syntax::lines::{is_remark, is_ruling, resembles_data};
use crate::syntax::marks::unquoted;

const SEPARATORS: [char; 5] = [' ', '\t', ',', ';', '|'];
/// Fewer numbers may count by chance.
const MIN_COUNT: usize = 3;
/// Labels start within this many lines.
pub(super) const MAX_LINES_ABOVE: usize = 40;

/// Takes them out of the lines, and says whether the rows were numbered.
pub(crate) fn remove(lines: &mut Vec<&str>) -> bool {
    let ruler = lines.iter().take(MAX_LINES_ABOVE).position(|line| is_ruler(line));
    let ruler = ruler.filter(|&at| !lines[..at].iter().any(|line| is_row_like(line)));
    if let Some(at) = ruler {
        lines.remove(at);
    }
    let mut starts = 0..lines.len().min(MAX_LINES_ABOVE);
    let Some((start, rows)) =
        starts.find_map(|start| Some((start, numbered_rows(lines, start, ruler.is_some())?)))
    else {
        return false;
    };
    lines.splice(start..start + rows.len(), rows);
    true
}

/// Wider than a line of sizes.
fn is_row_like(line: &str) -> bool {
    let is_sizes = line.split_whitespace().count() <= 3 && line.contains(|c: char| ('2'..='9').contains(&c));
    resembles_data(line) && !is_remark(line) && !is_sizes
}

/// Whether a line numbers or letters the columns. Its first word may name the corner.
pub(super) fn is_ruler(line: &str) -> bool {
    let mut words: Vec<&str> = words(line).collect();
    if let [digits] = words[..] {
        words = digits.split_inclusive(|_| true).collect();
    }
    let counts = |words: &[&str], name: fn(usize) -> String| {
        words.len() >= MIN_COUNT && words.iter().enumerate().all(|(i, word)| *word == name(i))
    };
    let names: [fn(usize) -> String; 5] = [
        |i| i.to_string(),
        |i| (i + 1).to_string(),
        |i| (i % 10).to_string(),
        |i| ((i + 1) % 10).to_string(),
        |i| char::from(b'A' + (i % 26) as u8).to_string(),
    ];
    let has_corner = words.first().is_some_and(|first| first.parse::<f64>().is_err() && first.len() <= 5);
    names.into_iter().any(|name| counts(&words, name) || (has_corner && counts(&words[1..], name)))
}

/// The lines from `start` without their labels, if they count from 0 or 1 and no row is left over.
fn numbered_rows<'a>(lines: &[&'a str], start: usize, has_ruler: bool) -> Option<Vec<&'a str>> {
    let first = Label::of(lines[start]).filter(|label| label.number <= 1)?;
    let mut rows = Vec::new();
    let mut numbered = Vec::new();
    for &line in &lines[start..] {
        match Label::of(line) {
            Some(Label { word, number, row })
                if word == first.word && number == first.number + numbered.len() =>
            {
                numbered.push((line, row));
                rows.push(row);
            }
            _ if is_ruling(line) || line.trim().is_empty() => rows.push(line),
            _ => break,
        }
    }
    let mut others = lines[..start].iter().chain(&lines[start + rows.len()..]);
    let is_whole = !others.any(|line| is_row_like(line));
    let counts = (numbered.len() >= MIN_COUNT || has_ruler) && !may_be_coordinates(&numbered, has_ruler);
    let is_indexed = lines[..start].last().is_some_and(|heading| has_empty_corner(heading, lines[start]));
    (is_whole && (counts || is_indexed)).then(|| aligned(rows, &numbered))
}

/// pandas writes no heading over its index.
fn has_empty_corner(heading: &str, row: &str) -> bool {
    let fields: Vec<&str> = heading.split([',', ';', '\t']).map(unquoted).collect();
    let is_spaced =
        heading.starts_with("  ") && first_axis(heading).is_some() && row.split_whitespace().count() == 3;
    is_spaced || (fields.len() > 2 && fields[0].is_empty() && fields[1..].iter().all(|it| !it.is_empty()))
}

/// `0,1` over `1,1` over `2,1` is a blinker, with or without a third column for its state.
fn may_be_coordinates(numbered: &[(&str, &str)], has_ruler: bool) -> bool {
    let is_row = |word: &str| {
        let is_long_binary = word.len() >= 5 && word.chars().all(|c| "01".contains(c));
        let is_no_number = word.starts_with("00") || word.starts_with("01");
        is_no_number || (is_long_binary && word[1..].contains('1')) || (has_ruler && word.len() >= MIN_COUNT)
    };
    numbered.iter().all(|(line, _)| {
        (2..=3).contains(&words(line).count())
            && words(line).all(|word| word.parse::<f64>().is_ok() && !is_row(word))
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).map(unquoted).filter(|word| !word.is_empty())
}

/// Labels that are padded on their right leave more blanks before the shorter ones' rows.
fn aligned<'a>(rows: Vec<&'a str>, numbered: &[(&str, &str)]) -> Vec<&'a str> {
    let length = |text: &str| text.chars().count();
    let is_padded = numbered.iter().all(|(line, _)| length(line) == length(numbered[0].0));
    let shortest = numbered.iter().map(|(_, row)| length(row)).min().unwrap_or(0);
    let trimmed = |row: &'a str| match length(row).checked_sub(shortest) {
        Some(extra) if is_padded && row.bytes().take(extra).all(|byte| byte == b' ') => &row[extra..],
        _ => row,
    };
    rows.into_iter().map(trimmed).collect()
}

/// The number that starts a line, perhaps after a word, and the row that follows it.
struct Label<'a> {
    word: &'a str,
    number: usize,
    row: &'a str,
}

impl Label<'_> {
    fn of(line: &str) -> Option<Label<'_>> {
        let start = line.trim_start_matches([' ', '\t', '"', '|']);
        let (word, rest) = start.split_at(start.find(|c: char| !c.is_alphabetic())?);
        let rest = rest.trim_start_matches([' ', '=']);
        let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let punctuation = [" :", ":", ")", "\"", " ->"].into_iter().find_map(|mark| rest.strip_prefix(mark));
        let rest = punctuation.unwrap_or(rest);
        // A bar that is not closed at the end of the line belongs to the label.
        let is_open = |row: &&str| !row.trim_end().ends_with('|');
        let rest = rest.trim_start().strip_prefix('|').filter(is_open).unwrap_or(rest);
        let row = rest.strip_prefix([' ', '\t', ',', ';']).unwrap_or(rest);
        Some(Label { word, number: digits.parse().ok()?, row })
    }
}
