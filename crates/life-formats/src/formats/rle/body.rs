//! Reads the runs of an RLE.

use life_core::{Pattern, PatternBuilder, Text, text};

use super::header::Header;
use crate::error::{Fault, Parsed};
use crate::reading::{Reading, StateSet};
use crate::syntax::{MAX_SIDE, end_of};

/// `A` to `X` are the states 1 to 24. `p` before one adds 24, `q` adds 48, and so on.
const STATES_PER_PREFIX: u32 = 24;

/// Returns the cells and what follows the `!`. Files reach 100 MB, so this is one loop over bytes.
pub(super) fn read_body<'a>(
    body: &'a str,
    header: &mut Header,
    reading: &mut Reading<'_>,
) -> Parsed<'a, (Pattern, &'a str)> {
    let bytes = body.as_bytes();
    let mut cells = PatternBuilder::new();
    let mut letters = Letters::default();
    let mut x = 0u64;
    let mut y = 0u64;
    // It is 0 while no count has been given.
    let mut count = 0u64;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        let alive = match byte {
            b'0'..=b'9' if count > MAX_SIDE / 10 => return Err(too_far(&body[start..])),
            b'0'..=b'9' => {
                count = 10 * count + u64::from(byte - b'0');
                continue;
            }
            b'b' => false,
            b'o' => true,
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
            _ => match letters.read(&body[start..], reading)? {
                Symbol::Space { length } => {
                    at = start + length;
                    continue;
                }
                Symbol::Cell { length, alive } => {
                    at = start + length;
                    alive
                }
            },
        };
        let length = std::mem::take(&mut count).max(1);
        if x + length > MAX_SIDE {
            return Err(too_far(&body[start..]));
        }
        if alive {
            cells.add_run(x as i64, y as i64, length);
        }
        x += length;
    }
    if count > 0 {
        return Err(Fault::stray(&body[body.trim_end().len()..], expected_cell()));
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

fn expected_cell() -> Text {
    text!("b (dead), o (alive), a count, $ or !", "b (morte), o (vivante), un nombre, $ ou !")
}

/// What is in a body besides `b`, `o` and the punctuation, with its length in bytes.
enum Symbol {
    Space { length: usize },
    Cell { length: usize, alive: bool },
}

/// The rarer ways to write a cell.
///
/// A capital B is a dead cell in a file that was shouted, but state 2 beside an A. So whichever of
/// the two comes second is taken as state 2, which a two-state rule refuses.
#[derive(Default)]
struct Letters {
    seen_a: bool,
    seen_b: bool,
}

impl Letters {
    /// Kept out of line, so that the loop over the usual symbols stays small.
    #[inline(never)]
    fn read<'a>(&mut self, input: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, Symbol> {
        if let Some(space) = input.chars().next().filter(|c| c.is_whitespace()) {
            return Ok(Symbol::Space { length: space.len_utf8() });
        }
        let (length, state) = match *input.as_bytes() {
            [prefix @ b'p'..=b'y', letter @ b'A'..=b'X', ..] => {
                let prefixes = u32::from(prefix - b'p') + 1;
                (2, Some(STATES_PER_PREFIX * prefixes + rank(letter)))
            }
            [letter, ..] => (1, self.state_of(letter, reading.states.set)),
            [] => (0, None),
        };
        let state = state.ok_or_else(|| Fault::stray(input, expected_cell()))?;
        let Some(alive) = reading.states.is_alive(state) else {
            let symbol = &input[..length];
            let cause = text!(
                "'{symbol}' stands for a state that this rule does not have",
                "« {symbol} » désigne un état que cette règle n'a pas"
            );
            return Err(Fault::new(input, cause));
        };
        Ok(Symbol::Cell { length, alive })
    }

    fn state_of(&mut self, letter: u8, set: StateSet) -> Option<u32> {
        Some(match letter {
            b'.' => 0,
            b'x'..=b'z' | b'Y' | b'Z' => 1,
            b'A'..=b'X' | b'a'..=b'n' if set == StateSet::Marked => rank(letter),
            b'O' | b'X' => 1,
            b'A' => {
                self.seen_a = true;
                if self.seen_b { 2 } else { 1 }
            }
            b'B' => {
                self.seen_b = true;
                if self.seen_a { 2 } else { 0 }
            }
            b'C'..=b'W' => rank(letter),
            _ => return None,
        })
    }
}

/// A letter's place in the alphabet, from 1.
fn rank(letter: u8) -> u32 {
    u32::from(letter.to_ascii_uppercase() - b'A') + 1
}
