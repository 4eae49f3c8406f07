//! Tells the lines that hold cells from the titles, remarks and rulings around them.

use super::{heading, marks};

/// A line is judged on this many of its words or characters, however long it is.
const SAMPLE: usize = 200;

/// Whether a line is too like cells or numbers to pass for a title.
pub(crate) fn resembles_data(line: &str) -> bool {
    let line = line.trim();
    if line.is_empty() || is_ruling(line) || heading::first_axis(line).is_some() {
        return false;
    }
    if is_date(line) {
        return false;
    }
    let words = line.split(|c: char| c.is_whitespace() || ",;|[]()".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(SAMPLE).collect();
    let is_mostly_values = 2 * words.iter().filter(|word| is_value(word)).count() > words.len();
    let starts_as_pair = words.len() == 2 && words[0].parse::<i64>().is_ok() && words[1].len() <= 3;
    let has_real_word = words.iter().any(|word| is_real_word(word));
    is_spoilt_row(line) || is_mostly_values || starts_as_pair || (is_mostly_symbols(line) && !has_real_word)
}

fn is_date(line: &str) -> bool {
    line.len() >= 8
        && line.chars().all(|c| c.is_ascii_digit() || "-/: ".contains(c))
        && line.matches(['-', '/']).count() == 2
}

fn is_value(word: &str) -> bool {
    marks::word(word).is_some() || word.parse::<f64>().is_ok()
}

/// It has three letters that are not cells.
fn is_real_word(word: &str) -> bool {
    word.chars().filter(|&c| c.is_alphabetic() && marks::symbol(c).is_none()).count() >= 3
}

/// Dashes do not count, since they decorate titles too.
fn is_mostly_symbols(line: &str) -> bool {
    let sample = || line.chars().take(SAMPLE);
    let symbols = sample().filter(|&c| marks::symbol(c).is_some() && c != '-' && c != '_').count();
    let visible = sample().filter(|c| !c.is_whitespace()).count();
    2 * symbols >= visible
}

/// A spreadsheet's row in which one value has become something like `n/a` or `#REF!`.
fn is_spoilt_row(line: &str) -> bool {
    let fields = || line.split([',', ';', '\t']).map(str::trim).take(SAMPLE);
    let is_one_word = |field: &str| !field.is_empty() && !field.contains(' ');
    fields().count() > 1
        && fields().all(is_one_word)
        && fields().filter(|field| !is_value(field)).count() == 1
}

/// A line such as `+---+`, `====` or a code fence, which frames or underlines.
pub(crate) fn is_ruling(line: &str) -> bool {
    line.contains(['-', '=', '`', '~', '_', '─', '━', '═'])
        && line.chars().all(|c| "-=+|:`~_ \t".contains(c) || ('─'..='╿').contains(&c))
}

/// A comment as Python or C would have it. `#` is also a live cell, so some text must follow.
pub(crate) fn is_remark(line: &str) -> bool {
    let start = line.trim_start();
    let Some(rest) = start.strip_prefix('#').or_else(|| start.strip_prefix("//")) else { return false };
    let letters = rest.chars().filter(|&c| c.is_alphanumeric() && marks::symbol(c).is_none()).count();
    letters >= 2 && !is_spoilt_row(line)
}
