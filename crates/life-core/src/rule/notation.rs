//! Reads and writes rule strings.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::block::{Block, CENTRE, images};
use super::{Rule, hensel};
use crate::error::Result;
use crate::{Error, ErrorKind, Text, excerpt, text, tr};

/// Golly ignores the last four bits of a MAP string, which stand for no block.
const MAP_CODE: GeneralPurpose =
    GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// Lower case, without spaces or punctuation.
const NAMES: &[(&[&str], &str)] = &[
    (&["life", "conway", "conwayslife", "conwaylife", "gameoflife", "jeudelavie", "vie"], "B3/S23"),
    (&["lifehistory", "lifesuper"], "B3/S23"),
    (&["highlife"], "B36/S23"),
    (&["seeds"], "B2/S"),
    (&["daynight", "dayandnight", "jouretnuit"], "B3678/S34678"),
    (&["lifewithoutdeath", "flakes"], "B3/S012345678"),
    (&["2x2"], "B36/S125"),
    (&["34life"], "B34/S34"),
    (&["anneal"], "B4678/S35678"),
    (&["coral"], "B3/S45678"),
    (&["diamoeba"], "B35678/S5678"),
    (&["drylife"], "B37/S23"),
    (&["eightlife"], "B3/S238"),
    (&["gnarl"], "B1/S1"),
    (&["honeylife"], "B38/S238"),
    (&["justfriends"], "B2-a/S12"),
    (&["livefreeordie"], "B2/S0"),
    (&["longlife"], "B345/S5"),
    (&["maze"], "B3/S12345"),
    (&["mazectric"], "B3/S1234"),
    (&["morley", "move"], "B368/S245"),
    (&["pedestrianlife"], "B38/S23"),
    (&["replicator"], "B1357/S1357"),
    (&["serviettes", "persianrug"], "B234/S"),
    (&["tlife"], "B3/S2-i34q"),
];

impl FromStr for Rule {
    type Err = Error;

    fn from_str(spelling: &str) -> Result<Rule> {
        let spelling = spelling.trim();
        let rule = match spelling.split_at_checked(3) {
            Some((prefix, code)) if prefix.eq_ignore_ascii_case("map") => from_map(code, spelling)?,
            _ => from_words(spelling)?,
        };
        if rule.next(0) {
            return Err(unsupported(spelling, text!("a B0 rule", "une règle B0")));
        }
        Ok(rule)
    }
}

fn from_words(spelling: &str) -> Result<Rule> {
    let lower: String = spelling.to_lowercase().split_whitespace().collect();
    let name: String = lower.chars().filter(char::is_ascii_alphanumeric).collect();
    if let Some((_, rule)) = NAMES.iter().find(|(names, _)| names.contains(&name.as_str())) {
        return rule.parse();
    }
    if let Some(number) = lower.strip_prefix('w').and_then(|number| number.parse().ok()) {
        return Ok(wolfram(number));
    }
    // These suffixes add marker states, which the file readers fold back into two.
    let bare = lower.strip_suffix("history").or(lower.strip_suffix("super")).unwrap_or(&lower);
    from_counts(bare).ok_or_else(|| refusal(spelling, &lower))
}

fn from_counts(rule: &str) -> Option<Rule> {
    let (first, second) = match rule.split_once(['/', '_', ',', '\\']) {
        Some(halves) => halves,
        None if rule.starts_with(['b', 's']) => {
            rule.split_at(rule[1..].find(['b', 's']).map_or(rule.len(), |i| i + 1))
        }
        None => return None,
    };
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let mut lives = [false; 512];
    mark(birth.strip_prefix('b').unwrap_or(birth), 0, &mut lives)?;
    mark(survival.strip_prefix('s').unwrap_or(survival), CENTRE, &mut lives)?;
    Some(Rule::from_fn(|block| lives[usize::from(block)]))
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
fn wolfram(number: u8) -> Rule {
    Rule::from_fn(|block| block & CENTRE != 0 || number >> (map_index(block) >> 6) & 1 == 1)
}

/// MAP strings put the north-west neighbour in the highest bit.
fn map_index(block: Block) -> usize {
    usize::from(block.reverse_bits() >> 7)
}

fn from_map(code: &str, spelling: &str) -> Result<Rule> {
    let code = code.trim_end_matches('=');
    match (code.len(), MAP_CODE.decode(code)) {
        (86, Ok(bytes)) => {
            Ok(Rule::from_fn(|block| bytes[map_index(block) / 8] << (map_index(block) % 8) >= 128))
        }
        (22, _) => Err(unsupported(spelling, hexagonal())),
        (6, _) => Err(unsupported(spelling, von_neumann())),
        _ => Err(malformed(spelling)),
    }
}

/// Says what kind of rule this is, given that it is none of ours.
fn refusal(spelling: &str, lower: &str) -> Error {
    let starts_with_digit = |text: &str| text.starts_with(char::is_numeric);
    let digit_after = |prefix: &str| lower.strip_prefix(prefix).is_some_and(starts_with_digit);
    // Whether it starts like a list of neighbour counts, and not like a name.
    let counts = lower.starts_with(|c: char| c.is_ascii_digit() || c == '/')
        || ["b", "s", "g"].iter().any(|prefix| digit_after(prefix))
        || lower.starts_with("b/")
        || lower.starts_with("s/");
    let has_range = (digit_after("r") && lower.contains(",c")) || (counts && lower.matches(',').count() == 4);
    let has_states =
        lower.matches(['/', '_']).count() == 2 || lower.split('g').skip(1).any(starts_with_digit);
    let kind = if has_range {
        text!("a Larger than Life rule", "une règle Larger than Life")
    } else if counts && has_states {
        text!("a Generations rule", "une règle Generations")
    } else if counts && lower.ends_with('h') {
        hexagonal()
    } else if counts && lower.ends_with('v') {
        von_neumann()
    } else if !counts && lower.starts_with(char::is_alphabetic) {
        let spelling = excerpt(spelling);
        return ErrorKind::Unsupported.because(text!(
            "the rule \"{spelling}\" is not a name we know; if it is a rule table, those are not supported. Try B3/S23 or HighLife",
            "la règle « {spelling} » n'est pas un nom connu ; si c'est une table de règles (rule table), elles ne sont pas prises en charge. Essayez B3/S23 ou HighLife"
        ));
    } else {
        return malformed(spelling);
    };
    unsupported(spelling, kind)
}

fn hexagonal() -> Text {
    text!("a hexagonal rule", "une règle hexagonale")
}

fn von_neumann() -> Text {
    text!("a von Neumann rule", "une règle de von Neumann")
}

fn unsupported(spelling: &str, kind: Text) -> Error {
    let spelling = excerpt(spelling);
    ErrorKind::Unsupported.because(Text::new(|lang| {
        let kind = kind.get(lang);
        tr!(
            lang,
            "{spelling} is {kind}, which is not supported",
            "{spelling} est {kind}, ce qui n'est pas pris en charge"
        )
    }))
}

fn malformed(spelling: &str) -> Error {
    let spelling = excerpt(spelling);
    ErrorKind::Invalid.because(text!(
        "\"{spelling}\" is not a rule: write B and the neighbour counts for a birth, then /S and those for survival, from 0 to 8, as in B3/S23",
        "« {spelling} » n'est pas une règle : écrivez B et les nombres de voisines pour une naissance, puis /S et ceux pour la survie, de 0 à 8, comme dans B3/S23"
    ))
}

impl Rule {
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

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_totalistic() || self.is_isotropic() {
            return write!(f, "B{}/S{}", self.half(0), self.half(CENTRE));
        }
        if let Some(number) = (0..=u8::MAX).find(|&number| wolfram(number) == *self) {
            return write!(f, "W{number}");
        }
        let mut bytes = [0; 64];
        for index in (0..512).filter(|&block| self.next(block)).map(map_index) {
            bytes[index / 8] |= 128 >> (index % 8);
        }
        write!(f, "MAP{}", MAP_CODE.encode(bytes))
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_have_one_canonical_form() {
        let life =
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
        for spelling in ["b3/s23", "23/3", "S23/B3", "B3S23", "s32b3", "Life", "B3/23", " B3 / S23 ", life] {
            assert_eq!(spelling.parse(), Ok(Rule::LIFE), "{spelling}");
        }
        for (spelling, canonical) in [
            ("B234", "B234/S"),
            ("/2", "B2/S"),
            ("Day & Night", "B3678/S34678"),
            ("B2nic/S", "B2cin/S"),
            ("B4-qjrtwz/S", "B4aceikny/S"),
            ("B2-aceikn3/S", "B3/S"),
            ("B3_S23-a4ei6", "B3/S23-a4ei6"),
            ("w22", "W22"),
            ("B2-a2-e/S", "B2-ae/S"),
            ("B2a2e/S3-i3", "B2ae/S3-i"),
            ("B22-a/S2a2", "B2-a/S2a"),
            (&life.replace("MAP", "map"), "B3/S23"),
            (&format!("{}B==", &life[..88]), "B3/S23"),
        ] {
            assert_eq!(spelling.parse::<Rule>().unwrap().to_string(), canonical);
        }
    }

    #[test]
    fn the_letters_cover_every_arrangement_once() {
        let mut seen: Vec<Block> = Vec::new();
        for (_, block) in (0..=8).flat_map(hensel::letters) {
            assert!(!seen.contains(&block));
            seen.extend(images(block));
        }
        seen.sort();
        seen.dedup();
        assert_eq!(seen.len(), 256);
    }

    #[test]
    fn other_families_are_refused_by_name() {
        for (spelling, kind) in [
            ("B03/S23", "B0"),
            ("345/2/4", "Generations"),
            ("B2/S/C3", "Generations"),
            ("g4b2s345", "Generations"),
            ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
            ("B2/S34H", "hexagonal"),
            ("B2o/S2m34H", "hexagonal"),
            ("B2/S013V", "von Neumann"),
            ("WireWorld", "rule table"),
            ("Banks-I", "rule table"),
            ("B9/S23", "not a rule"),
            ("B1a/S", "not a rule"),
            ("B2a2-e/S", "not a rule"),
            ("bé", "rule table"),
            ("", "not a rule"),
        ] {
            let error = spelling.parse::<Rule>().unwrap_err().to_string();
            assert!(error.contains(kind), "{spelling}: {error}");
        }
    }
}
