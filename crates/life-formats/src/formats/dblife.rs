//! Reads dblife: plaintext in which a count may come before `.` or `O`.
//!
//! ```text
//! ! A glider
//! .O
//! 2.O
//! 3O
//! ```

use life_core::{PatternBuilder, text};

use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::{MAX_SIDE, before_part};

/// It starts with a comment, and has a row with a count. Without one it is plaintext.
pub(crate) fn looks_like(text: &str) -> bool {
    text.trim_start().starts_with('!') && text.lines().map(str::trim).any(is_counted_row)
}

fn is_counted_row(line: &str) -> bool {
    // `0` and `1` may be cells.
    let is_count = |digits: &str| !matches!(digits, "" | "1") && !digits.starts_with('0');
    line.ends_with(['.', 'O'])
        && line.chars().all(|c| c.is_ascii_digit() || ".O".contains(c))
        && line.contains('O')
        && line.split(['.', 'O']).any(is_count)
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut cells = PatternBuilder::new();
    let mut position = None;
    let mut has_commands = false;
    let mut y = 0;
    for line in text.trim_start().lines().map(str::trim) {
        if let Some(comment) = line.strip_prefix('!') {
            position = reading.plaintext_comment(comment)?.or(position);
            continue;
        }
        if is_command(line) {
            has_commands = true;
        } else {
            read_row(line, y, &mut cells)?;
        }
        y += 1;
    }
    if has_commands {
        reading.document.warnings.push(text!(
            "dblife's commands to move the cursor are not followed: as in Golly, such a line is a dead row",
            "les commandes dblife qui déplacent le curseur ne sont pas suivies : comme dans Golly, une telle ligne est une rangée morte"
        ));
    }
    let (x, y) = position.unwrap_or_default();
    reading.document.pattern = cells.build().translated(x, y);
    Ok(())
}

/// A line such as `5k10h@`.
fn is_command(line: &str) -> bool {
    line.ends_with(|c| "hjkl@".contains(c))
        && line.chars().all(|c| c.is_ascii_digit() || "hjkl@!".contains(c))
}

fn read_row<'a>(mut row: &'a str, y: i64, cells: &mut PatternBuilder) -> Parsed<'a, ()> {
    let mut x = 0;
    while !row.is_empty() {
        let symbol = row.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = before_part(row, symbol);
        let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        let count = count.filter(|count| (1..=MAX_SIDE - x).contains(count)).ok_or_else(|| {
            let cause = text!(
                "this count is 0, or takes the pattern past 2^62 cells a side",
                "ce nombre vaut 0, ou porte le motif au-delà de 2^62 cellules de côté"
            );
            Fault::new(row, cause)
        })?;
        match symbol.bytes().next() {
            Some(b'O') => cells.add_run(x as i64, y, count),
            Some(b'.') => {}
            _ => {
                let expected = text!(". (dead), O (alive) or a count", ". (morte), O (vivante) ou un nombre");
                return Err(Fault::stray(symbol, expected));
            }
        }
        x += count;
        row = &symbol[1..];
    }
    Ok(())
}
