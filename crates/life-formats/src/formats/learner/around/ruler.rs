//! Dead cells that are blank, under a line that numbers the columns. Only the numbers show where they are.
//!
//! ```text
//!    0  1  2
//! 0     X
//! 1        X
//! ```

use std::borrow::Cow;

use super::labels::{MAX_LINES_ABOVE, is_ruler};
use crate::syntax::lines::resembles_data;
use crate::syntax::marks::{Mark, symbol};

/// A ruler is only one line of the file, but each row is filled out to its length.
const MAX_COLUMNS: usize = 1000;

/// With a dot for each of those cells.
pub(crate) fn with_dots(text: &str) -> Cow<'_, str> {
    dotted_text(text).map_or(text.into(), Cow::Owned)
}

fn dotted_text(text: &str) -> Option<String> {
    let (at, ruler) = text.lines().take(MAX_LINES_ABOVE).enumerate().find(|(_, line)| is_ruler(line))?;
    let columns = last_column_of_each_word(ruler);
    if !(2..=MAX_COLUMNS).contains(&columns.len()) || ruler.contains(['\t', ',', ';', '|']) {
        return None;
    }
    let rows: Vec<String> = text.lines().skip(at + 1).map_while(|line| dotted_row(line, &columns)).collect();
    let below = || text.lines().skip(at + 1 + rows.len());
    if rows.is_empty() || below().any(resembles_data) {
        return None;
    }
    let lines = text.lines().take(at + 1).chain(rows.iter().map(String::as_str)).chain(below());
    Some(lines.flat_map(|line| [line, "\n"]).collect())
}

fn last_column_of_each_word(line: &str) -> Vec<usize> {
    let characters: Vec<char> = line.chars().chain([' ']).collect();
    let ends_word = |&column: &usize| characters[column] != ' ' && characters[column + 1] == ' ';
    (0..characters.len() - 1).filter(ends_word).collect()
}

/// `None` unless the line holds only a label, and live marks in these columns.
fn dotted_row(line: &str, columns: &[usize]) -> Option<String> {
    let mut row: Vec<char> = line.chars().collect();
    let is_in_place = |(column, &c): (usize, &char)| match c {
        ' ' => true,
        _ if column < columns[0] => c.is_ascii_digit() || ":|".contains(c),
        _ => symbol(c) == Some(Mark::Alive) && columns.binary_search(&column).is_ok(),
    };
    if row.is_empty() || !row.iter().enumerate().all(is_in_place) {
        return None;
    }
    row.resize(columns.last()? + 1, ' ');
    for &column in columns {
        if row[column] == ' ' {
            row[column] = '.';
        }
    }
    Some(row.into_iter().collect())
}
