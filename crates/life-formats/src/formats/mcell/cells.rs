//! Reads the runs of the `#L` lines: `.` is state 0, `A` to `X` are 1 to 24, `aA` is 25 and `$` ends a row.

use life_core::{StatePattern, StatePatternBuilder, text};

use super::game::Numbering;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::MAX_SIDE;

const STATES_PER_PREFIX: u32 = 24;

pub(super) fn read_cells<'a>(
    lines: &[&'a str],
    numbering: Numbering,
    reading: &mut Reading<'_>,
) -> Parsed<'a, StatePattern> {
    let mut cells = StatePatternBuilder::new();
    let (mut x, mut y) = (0u64, 0u64);
    // Both are 0 until they are given, and may be on the line before their symbol.
    let (mut count, mut prefix) = (0u64, 0);
    let mut has_unknown_states = false;
    let symbols = lines.iter().flat_map(|line| line.char_indices().map(|(at, symbol)| (&line[at..], symbol)));
    for (at, symbol) in symbols.filter(|(_, symbol)| !symbol.is_whitespace()) {
        let length = count.max(1);
        match (symbol, prefix) {
            ('0'..='9', 0) => {
                count = count.saturating_mul(10).saturating_add(u64::from(symbol) - u64::from('0'));
                within_limit(count, at)?;
                continue;
            }
            ('a'..='j', 0) => {
                prefix = u32::from(symbol) - u32::from('a') + 1;
                continue;
            }
            ('$', 0) => (x, y) = (0, within_limit(y + length, at)?),
            ('.', 0) => x = within_limit(x + length, at)?,
            ('A'..='X', _) => {
                let number = STATES_PER_PREFIX * prefix + u32::from(symbol) - u32::from('A') + 1;
                let state = reading.states.admit(numbering.ours(number));
                has_unknown_states |= state.is_none();
                let end = within_limit(x + length, at)?;
                cells.add_run(x as i64, y as i64, length, state.unwrap_or(1));
                x = end;
            }
            _ => return Err(unexpected(at)),
        }
        (count, prefix) = (0, 0);
    }
    if let Some(last) = lines.last().filter(|_| count != 0 || prefix != 0) {
        return Err(unexpected(&last[last.len()..]));
    }
    if has_unknown_states {
        // MCell saves a cell's age as its state, even in a rule that has two.
        reading.document.warnings.push(text!(
            "some cells have a state that the rule lacks: as in MCell and Golly, they are read as state 1",
            "des cellules ont un état que la règle n'a pas : comme dans MCell et Golly, elles sont lues à l'état 1"
        ));
    }
    Ok(cells.build())
}

fn unexpected(at: &str) -> Fault<'_> {
    Fault::stray(
        at,
        text!("a state (., A to X, aA...), a count or $", "un état (., de A à X, aA...), un nombre ou $"),
    )
}

fn within_limit(distance: u64, at: &str) -> Parsed<'_, u64> {
    if distance <= MAX_SIDE {
        return Ok(distance);
    }
    let cause = text!(
        "this count takes the pattern past 2^62 cells a side",
        "ce nombre porte le motif au-delà de 2^62 cellules de côté"
    );
    Err(Fault::new(at, cause))
}
