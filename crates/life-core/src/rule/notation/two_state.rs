//! The notations of a two-state table: neighbour counts, Hensel's letters, `MAP` and `W`.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use crate::rule::block::{Block, CENTRE, Neighbourhood, images};
use crate::rule::hensel;
use crate::rule::table::Table;

/// Golly ignores the last four bits of a MAP string, which stand for no block.
const MAP_CODE: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// The characters of a MAP string in each neighbourhood.
const MAP_LENGTHS: [(usize, Neighbourhood); 3] =
    [(86, Neighbourhood::Moore), (22, Neighbourhood::Hexagonal), (6, Neighbourhood::VonNeumann)];

/// Takes off the last letter, if it names a neighbourhood. `lower` is in lower case.
pub(super) fn split_neighbourhood(lower: &str) -> (&str, Neighbourhood) {
    let hexagonal = lower.strip_suffix('h').map(|rest| (rest, Neighbourhood::Hexagonal));
    let von_neumann = lower.strip_suffix('v').map(|rest| (rest, Neighbourhood::VonNeumann));
    hexagonal.or(von_neumann).unwrap_or((lower, Neighbourhood::Moore))
}

/// Reads `b3/s23` and its other spellings, in lower case and without spaces.
pub(super) fn from_counts(lower: &str) -> Option<Table> {
    let (rule, neighbourhood) = split_neighbourhood(lower);
    let (first, second) = match rule.split_once(['/', '_', ',', '\\']) {
        Some(halves) => halves,
        None if rule.starts_with(['b', 's']) => {
            rule.split_at(rule[1..].find(['b', 's']).map_or(rule.len(), |i| i + 1))
        }
        None => return None,
    };
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let birth = birth.strip_prefix('b').unwrap_or(birth);
    let survival = survival.strip_prefix('s').unwrap_or(survival);

    // Letters name arrangements of eight neighbours only.
    let is_count = |c: char| c.to_digit(10).is_some_and(|count| count <= neighbourhood.mask().count_ones());
    if neighbourhood != Neighbourhood::Moore && !birth.chars().chain(survival.chars()).all(is_count) {
        return None;
    }
    let mut lives = [false; 512];
    mark(birth, 0, &mut lives)?;
    mark(survival, CENTRE, &mut lives)?;
    Some(Table::from_fn(neighbourhood, |block| lives[usize::from(block)]))
}

/// Marks the blocks that one half of a rule, such as `2-i34q`, names.
///
/// A count may come again, as in Golly: each letter then adds or takes away its own blocks, so
/// `2-a2-e` is `2-ae`. Letters both to add and to take away are refused.
fn mark(mut half: &str, centre: Block, lives: &mut [bool; 512]) -> Option<()> {
    let mut seen = [false; 9];
    let mut effects: [Option<Effect>; 9] = [None; 9];
    while let Some(digit) = half.chars().next() {
        let count = digit.to_digit(9)? as usize;
        let after_digit = &half[1..];
        let (suffix, rest) =
            after_digit.split_at(after_digit.find(|c: char| c.is_ascii_digit()).unwrap_or(after_digit.len()));
        let letters = suffix.strip_prefix('-').unwrap_or(suffix);
        let effect = if suffix.starts_with(char::is_alphabetic) { Effect::Adds } else { Effect::TakesAway };

        let arrangements = hensel::letters(count);
        let is_known = |letter: char| arrangements.iter().any(|&(known, _)| known == letter);
        if !letters.chars().all(is_known) {
            return None;
        }
        if !letters.is_empty() && *effects[count].get_or_insert(effect) != effect {
            return None;
        }

        // The first time, `2` and `2-a` start from every arrangement, and `2a` from none.
        let starts_full = !seen[count] && effect == Effect::TakesAway;
        seen[count] = true;
        for (letter, block) in arrangements {
            let is_named = letters.contains(letter);
            if is_named || starts_full {
                for image in images(block | centre) {
                    lives[usize::from(image)] = effect == Effect::Adds || !is_named;
                }
            }
        }
        half = rest;
    }
    Some(())
}

/// What the letters after a count do to the arrangements that they name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Adds,
    TakesAway,
}

/// A one-dimensional rule drawn down the plane: each row is born from the one above, and stays.
pub(super) fn wolfram(number: u8) -> Table {
    let above = |block: Block| map_index(block, Neighbourhood::Moore) >> 6;
    Table::from_fn(Neighbourhood::Moore, |block| block & CENTRE != 0 || number >> above(block) & 1 == 1)
}

/// MAP strings number a block by the cells of its neighbourhood, with the first in the highest bit.
fn map_index(block: Block, neighbourhood: Neighbourhood) -> usize {
    let cells = (0..9).filter(|cell| (neighbourhood.mask() | CENTRE) >> cell & 1 == 1);
    cells.fold(0, |index, cell| index << 1 | usize::from(block >> cell & 1))
}

/// Each table that the text after `MAP` may start with, and what follows it.
pub(super) fn from_map(text: &str) -> impl Iterator<Item = (Table, &str)> {
    MAP_LENGTHS.into_iter().filter_map(|(length, neighbourhood)| {
        let (code, rest) = text.split_at_checked(length)?;
        let bytes = MAP_CODE.decode(code).ok()?;
        let lives = |index: usize| bytes[index / 8] << (index % 8) >= 128;
        let table = Table::from_fn(neighbourhood, |block| lives(map_index(block, neighbourhood)));
        Some((table, rest.trim_start_matches('=')))
    })
}

/// A table written as neighbour counts.
pub(super) struct Halves {
    pub(super) birth: String,
    pub(super) survival: String,
    /// The letter of the neighbourhood, if it needs one.
    pub(super) suffix: &'static str,
}

impl Table {
    /// `None` if counts and letters cannot say it.
    pub(super) fn halves(&self) -> Option<Halves> {
        let suffix = match self.neighbourhood {
            Neighbourhood::Hexagonal => "H",
            Neighbourhood::VonNeumann => "V",
            _ => "",
        };
        if self.is_totalistic() {
            let counts = self.nearest_totalistic();
            let digits = |mask: u16| {
                (0..=8).filter(|count| mask >> count & 1 == 1).map(|count| count.to_string()).collect()
            };
            return Some(Halves { birth: digits(counts.birth), survival: digits(counts.survival), suffix });
        }
        (suffix.is_empty() && self.is_isotropic()).then(|| Halves {
            birth: self.half(0),
            survival: self.half(CENTRE),
            suffix,
        })
    }

    pub(super) fn map(&self) -> String {
        let mut bytes = vec![0; (2 << self.neighbourhood.mask().count_ones()) / 8];
        for block in (0..512).filter(|&block| self.next(block)) {
            let index = map_index(block, self.neighbourhood);
            bytes[index / 8] |= 128 >> (index % 8);
        }
        format!("MAP{}", MAP_CODE.encode(bytes))
    }

    fn half(&self, centre: Block) -> String {
        let mut half = String::new();
        for count in 0..=8 {
            let letters = hensel::letters(count);
            let those = |lives: bool| -> String {
                letters
                    .iter()
                    .filter(|(_, block)| self.next(block | centre) == lives)
                    .map(|pair| pair.0)
                    .collect()
            };
            let with = those(true);
            let without = those(false);
            half += &match (with.len(), without.len()) {
                (0, _) => continue,
                (_, 0) => count.to_string(),
                (kept, dropped) if kept <= dropped + 1 => format!("{count}{with}"),
                _ => format!("{count}-{without}"),
            };
        }
        half
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Halves { birth, survival, suffix }) = self.halves() {
            return write!(f, "B{birth}/S{survival}{suffix}");
        }
        match (0..=u8::MAX).step_by(2).find(|&number| wolfram(number) == *self) {
            Some(number) => write!(f, "W{number}"),
            None => f.write_str(&self.map()),
        }
    }
}
