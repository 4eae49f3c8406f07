//! Reads the runs of an RLE.

use life_core::{StatePattern, StatePatternBuilder, text};

use super::header::Header;
use super::letters::{Letters, Symbol, expected_cell};
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::{MAX_SIDE, end_of};

/// Returns the cells and what follows the `!`. Files reach 100 MB, so this is one loop over bytes.
pub(super) fn read_body<'a>(
    body: &'a str,
    header: &mut Header,
    reading: &mut Reading<'_>,
) -> Parsed<'a, (StatePattern, &'a str)> {
    let bytes = body.as_bytes();
    let mut cells = StatePatternBuilder::new();
    let mut letters = Letters::default();
    let mut x = 0u64;
    let mut y = 0u64;
    // It is 0 while no count has been given.
    let mut count = 0u64;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        let state = match byte {
            b'0'..=b'9' if count > MAX_SIDE / 10 => return Err(too_far(&body[start..])),
            b'0'..=b'9' => {
                count = 10 * count + u64::from(byte - b'0');
                continue;
            }
            b'b' | b'.' => 0,
            b'o' => 1,
            b'$' => {
                x = 0;
                y += std::mem::take(&mut count).max(1);
                if y > MAX_SIDE {
                    return Err(too_far(&body[start..]));
                }
                continue;
            }
            b'\n' => continue,
            b'!' => return Ok((cells.build(), &body[at..])),
            b'>' if starts_line(body, start) => continue,
            b'#' if starts_line(body, start) => {
                let line = body[at..].lines().next().unwrap_or(end_of(body));
                header.hash_line(line, reading)?;
                at += line.len();
                continue;
            }
            _ => match letters.read(&body[start..], &mut reading.states)? {
                Symbol::Space { length } => {
                    at = start + length;
                    continue;
                }
                Symbol::Cell { length, state } => {
                    at = start + length;
                    state
                }
            },
        };
        let length = std::mem::take(&mut count).max(1);
        if x + length > MAX_SIDE {
            return Err(too_far(&body[start..]));
        }
        if state != 0 {
            cells.add_run(x as i64, y as i64, length, state);
        }
        x += length;
    }
    if count > 0 {
        return Err(Fault::stray(&body[body.trim_end().len()..], expected_cell(&reading.states)));
    }
    check_open_end(body, y + 1, header, reading)?;
    Ok((cells.build(), end_of(body)))
}

/// Whether only indentation and an email's `>` come before `at` on its line.
fn starts_line(body: &str, at: usize) -> bool {
    at == 0 || body[..at].trim_end_matches([' ', '\t', '>']).ends_with('\n')
}

/// A body with no `!` is accepted, unless it is unclear where it ends.
fn check_open_end<'a>(
    body: &'a str,
    rows: u64,
    header: &Header,
    reading: &mut Reading<'_>,
) -> Parsed<'a, ()> {
    if let Some((_, tail)) = body.trim().split_once("\n\n") {
        let cause = text!(
            "the pattern has no final !, so this may or may not be part of it",
            "le motif n'a pas de ! final : on ne sait pas si ceci en fait partie"
        );
        return Err(Fault::new(tail.trim_start(), cause));
    }
    if header.height.as_ref().is_some_and(|height| *height > rows.into()) {
        reading.document.warnings.push(text!(
            "the pattern has no final ! and fewer rows than its header says: it may be cut short",
            "le motif n'a pas de ! final et compte moins de lignes que son en-tête n'en annonce : il est peut-être tronqué"
        ));
    }
    Ok(())
}

#[cold]
fn too_far(at: &str) -> Fault<'_> {
    let cause = text!(
        "this count takes the pattern past 2^62 cells a side",
        "ce nombre porte le motif au-delà de 2^62 cellules de côté"
    );
    Fault::new(at, cause)
}
