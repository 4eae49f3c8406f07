//! The letters that stand for states.

use life_core::{State, Text, text};

use crate::error::{Fault, Parsed};
use crate::reading::States;

/// `A` to `X` are the states 1 to 24. `p` before one adds 24, `q` adds 48, and so on.
const STATES_PER_PREFIX: u8 = 24;

/// A state's prefix, if it needs one, and its symbol.
pub(super) fn spelling(state: State) -> (Option<char>, char) {
    let Some(index) = state.checked_sub(1) else { return (None, '.') };
    let prefix = (index / STATES_PER_PREFIX).checked_sub(1).map(|prefix| char::from(b'p' + prefix));
    (prefix, char::from(b'A' + index % STATES_PER_PREFIX))
}

pub(super) fn expected_cell(states: &States) -> Text {
    if states.last() == 1 {
        return text!("b (dead), o (alive), a count, $ or !", "b (morte), o (vivante), un nombre, $ ou !");
    }
    let (prefix, letter) = spelling(states.last());
    let last = String::from_iter(prefix.into_iter().chain([letter]));
    text!("a state (. or A to {last}), a count, $ or !", "un état (. ou de A à {last}), un nombre, $ ou !")
}

/// What is in a body besides `b`, `o`, `.` and the punctuation, with its length in bytes.
pub(super) enum Symbol {
    Space { length: usize },
    Cell { length: usize, state: State },
}

/// Reads the letters of one body.
///
/// In a rule with two states, a capital B is a dead cell in a file that was shouted, but state 2
/// beside an A. So whichever of the two comes second is taken as state 2, which the rule refuses.
#[derive(Default)]
pub(super) struct Letters {
    seen_a: bool,
    seen_b: bool,
}

impl Letters {
    /// Kept out of line, so that the loop over the usual symbols stays small.
    #[inline(never)]
    pub(super) fn read<'a>(&mut self, input: &'a str, states: &mut States) -> Parsed<'a, Symbol> {
        if let Some(space) = input.chars().next().filter(|c| c.is_whitespace()) {
            return Ok(Symbol::Space { length: space.len_utf8() });
        }
        let (length, number) = match *input.as_bytes() {
            [prefix @ b'p'..=b'y', letter @ b'A'..=b'X', ..] => (2, Some(prefixed(prefix, letter))),
            // A mailer may fold a line anywhere.
            [prefix @ b'p'..=b'y', b'\n', letter @ b'A'..=b'X', ..] if states.last() > STATES_PER_PREFIX => {
                (3, Some(prefixed(prefix, letter)))
            }
            [letter, ..] => (1, self.number_of(letter, states)),
            [] => (0, None),
        };
        let number = number.ok_or_else(|| Fault::stray(input, expected_cell(states)))?;
        let Some(state) = states.admit(number) else {
            let symbol = input[..length].replace('\n', "");
            let last = states.last();
            let cause = text!(
                "'{symbol}' stands for a state that this rule does not have: its states go from 0 to {last}",
                "« {symbol} » désigne un état que cette règle n'a pas : ses états vont de 0 à {last}"
            );
            return Err(Fault::new(input, cause));
        };
        Ok(Symbol::Cell { length, state })
    }

    fn number_of(&mut self, letter: u8, states: &States) -> Option<u32> {
        Some(match letter {
            b'A'..=b'X' if states.last() > 1 => rank(letter),
            b'a'..=b'n' if states.are_marks() => rank(letter),
            // With more states, one of these is a prefix that has lost its letter, or a slip.
            b'x'..=b'z' | b'Y' | b'Z' if states.last() == 1 || states.are_marks() => 1,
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

fn prefixed(prefix: u8, letter: u8) -> u32 {
    u32::from(STATES_PER_PREFIX) * u32::from(prefix - b'p' + 1) + rank(letter)
}

/// A letter's place in the alphabet, from 1.
fn rank(letter: u8) -> u32 {
    u32::from(letter.to_ascii_uppercase() - b'A') + 1
}
