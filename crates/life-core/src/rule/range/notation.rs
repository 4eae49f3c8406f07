//! Reads and writes the notations of wide rules.
//!
//! ```text
//!   R5,C0,M1,S34..58,B34..45,NM     Larger than Life: one span each, and M1 if a cell counts itself
//!   5,34,45,34,58                   Kellie Evans's: range, birth and survival, with M1
//!   r5b34t45s34t58                  Catagolue's for the same, perhaps after g and the states
//!   R2,C0,S6-9,12,B7-8,NN           HROT: lists of counts, with M0
//! ```

use std::fmt;
use std::ops::RangeInclusive;

use super::definition::{Notation, RangeRule, WeightSums};
use super::shape::{Drawn, LETTERS, Shape};
use super::thresholds::{Spans, Thresholds};
use crate::{Text, text};

/// Fails with the reason.
type Parsed<T> = Result<T, Text>;

fn malformed() -> Text {
    text!(
        "write it as in R5,C0,M1,S34..58,B34..45,NM or R2,C0,S6-9,B7-8",
        "écrivez-la comme R5,C0,M1,S34..58,B34..45,NM ou R2,C0,S6-9,B7-8"
    )
}

fn number(digits: &str) -> Parsed<i64> {
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(malformed());
    }
    // What is too long to read is past every limit too.
    Ok(digits.parse::<u32>().unwrap_or(u32::MAX).into())
}

/// `3`, `2-3` or `2..3`.
fn span(text: &str) -> Parsed<RangeInclusive<i64>> {
    let (low, high) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let span = number(low)?..=number(high)?;
    if span.is_empty() {
        return Err(text!(
            "the counts {low} to {high} go backwards",
            "les nombres de {low} à {high} sont à l'envers"
        ));
    }
    Ok(span)
}

fn spans(list: &str) -> Parsed<Spans> {
    let spans: Parsed<Vec<_>> = list.split(',').filter(|item| !item.is_empty()).map(span).collect();
    spans.map(Spans::new)
}

impl RangeRule {
    /// Whether a spelling in upper case is meant as one of these notations.
    pub(crate) fn is_spelt_by(upper: &str) -> bool {
        let first = upper.split_once(',').map_or("", |(first, _)| first);
        match first.strip_prefix('R') {
            Some(range) => number(range).is_ok(),
            None => number(first).is_ok() && upper.matches(',').count() == 4,
        }
    }

    /// Catagolue's spelling, which is in lower case, as Golly's.
    pub(crate) fn from_catagolue(lower: &str) -> Option<String> {
        let (states, rest) = lower.split_once('r')?;
        let states = if states.is_empty() { "0" } else { states.strip_prefix('g')? };
        let (range, counts) = rest.split_once('b')?;
        let (birth, survival) = counts.split_once('s')?;
        let (b1, b2) = birth.split_once('t')?;
        let (s1, s2) = survival.split_once('t')?;
        let are_numbers = [states, range, b1, b2, s1, s2].iter().all(|digits| number(digits).is_ok());
        are_numbers.then(|| format!("R{range},C{states},M1,S{s1}..{s2},B{b1}..{b2},NM"))
    }

    /// `upper` is in upper case, without spaces.
    pub(crate) fn parse(upper: &str) -> Parsed<RangeRule> {
        if let [range, b1, b2, s1, s2] = upper.split(',').collect::<Vec<_>>()[..]
            && !range.starts_with('R')
        {
            return RangeRule::parse(&format!("R{range},C0,M1,S{s1}..{s2},B{b1}..{b2},NM"));
        }
        let (counts, shape) = upper.split_once(",N").unwrap_or((upper, "M"));
        let (counts, birth) = counts.split_once(",B").ok_or_else(malformed)?;
        let (counts, survival) = counts.split_once(",S").ok_or_else(malformed)?;
        let (counts, middle) =
            counts.split_once(",M").map_or((counts, None), |(rest, middle)| (rest, Some(middle)));
        let (range, states) = counts.split_once(",C").ok_or_else(malformed)?;

        let range = number(range.strip_prefix('R').ok_or_else(malformed)?)?;
        let states = number(states)?.max(2) as usize;
        if states > 256 {
            return Err(text!("it may have up to 256 states", "elle peut avoir jusqu'à 256 états"));
        }
        check_range(range, &Shape::Moore)?;
        let shape = read_shape(shape, range, states)?;
        check_range(range, &shape)?;

        let thresholds = Thresholds { birth: spans(birth)?, survival: spans(survival)? };
        let are_single =
            [&thresholds.birth, &thresholds.survival].iter().all(|spans| spans.iter().count() == 1);
        let notation = match middle {
            None => Notation::Hrot,
            Some(middle @ ("0" | "1")) if are_single => {
                Notation::LargerThanLife { counts_middle: middle == "1" }
            }
            Some(_) => return Err(malformed()),
        };
        let weights = WeightSums::of(&shape, range);
        let rule = RangeRule { range, states, shape, thresholds, notation, weights };
        rule.check_counts()?;
        Ok(rule)
    }

    fn check_counts(&self) -> Parsed<()> {
        let counts_middle = self.notation == Notation::LargerThanLife { counts_middle: true };
        let most = self.possible_counts().end() + i64::from(counts_middle);
        let Thresholds { birth, survival } = &self.thresholds;
        if birth.iter().chain(survival.iter()).any(|span| *span.end() > most) {
            return Err(text!(
                "in this neighbourhood the counts go up to {most}",
                "dans ce voisinage, les nombres vont jusqu'à {most}"
            ));
        }
        if self.has_b0() && (self.states > 2 || self.state_weights().is_some_and(|weights| weights[0] != 0)) {
            return Err(text!(
                "its empty background would come to life (B0), which needs two states and a dead one that counts for nothing",
                "son fond vide prendrait vie (B0), ce qui demande deux états, dont un mort qui ne compte pour rien"
            ));
        }
        Ok(())
    }
}

fn check_range(range: i64, shape: &Shape) -> Parsed<()> {
    let longest = shape.longest_range();
    if (1..=longest).contains(&range) {
        return Ok(());
    }
    Err(text!("its range must be from 1 to {longest}", "sa portée doit aller de 1 à {longest}"))
}

/// Reads what follows the `N`.
fn read_shape(text: &str, range: i64, states: usize) -> Parsed<Shape> {
    let cells = ((2 * range + 1) * (2 * range + 1)) as usize;
    if let Some(spelling) = text.strip_prefix('@') {
        return read_custom(spelling, cells).map(Shape::Custom);
    }
    if let Some(spelling) = text.strip_prefix('W') {
        return read_weighted(spelling, cells, states).map(Shape::Weighted);
    }
    let known = LETTERS.into_iter().find(|(letter, _)| text.chars().eq([*letter]));
    known.map(|(_, shape)| shape).ok_or_else(|| {
        let letters = LETTERS.map(|(letter, _)| letter.to_string()).join(" ");
        text!(
            "its neighbourhood, after N, must be one of {letters} @ W",
            "son voisinage, après N, doit être l'un de {letters} @ W"
        )
    })
}

fn hex_digits(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|digit| digit.to_digit(16).map(|digit| digit as u8)).collect()
}

/// A last letter may name the grid: `H` for hexagonal, which changes nothing, or `L` for triangular.
fn without_grid(spelling: &str) -> &str {
    spelling.strip_suffix(['H', 'L']).unwrap_or(spelling)
}

fn drawn(spelling: &str, weights: Vec<i8>, state_weights: Vec<u8>) -> Drawn {
    Drawn { weights, state_weights, is_triangular: spelling.ends_with('L'), spelling: spelling.to_owned() }
}

/// One bit for each cell but the centre.
fn read_custom(spelling: &str, cells: usize) -> Parsed<Drawn> {
    let needed = cells / 4;
    let digits =
        hex_digits(without_grid(spelling)).filter(|digits| digits.len() == needed).ok_or_else(|| {
            text!(
                "at this range, N@ takes {needed} hexadecimal digits",
                "à cette portée, N@ prend {needed} chiffres hexadécimaux"
            )
        })?;
    let mut weights: Vec<i8> =
        digits.iter().flat_map(|digit| [3, 2, 1, 0].map(|bit| (digit >> bit & 1) as i8)).collect();
    weights.insert(cells / 2, 0);
    Ok(drawn(spelling, weights, Vec::new()))
}

/// One or two digits for each cell, whose highest bit is the sign. Then perhaps one for each state.
fn read_weighted(spelling: &str, cells: usize, states: usize) -> Parsed<Drawn> {
    let digits = without_grid(spelling);
    let (of_cells, of_states) = digits.split_once(',').map_or((digits, None), |(a, b)| (a, Some(b)));
    let signed = |value: u8, sign: u8| if value & sign == 0 { value as i8 } else { -((value ^ sign) as i8) };
    let twice = 2 * cells;
    let weights = match hex_digits(of_cells) {
        Some(digits) if digits.len() == cells => digits.iter().map(|&digit| signed(digit, 8)).collect(),
        Some(digits) if digits.len() == twice => {
            digits.chunks(2).map(|pair| signed(pair[0] << 4 | pair[1], 128)).collect()
        }
        _ => {
            return Err(text!(
                "at this range, NW takes {cells} or {twice} hexadecimal digits",
                "à cette portée, NW prend {cells} ou {twice} chiffres hexadécimaux"
            ));
        }
    };
    let state_weights = match of_states {
        None => Vec::new(),
        Some(digits) => hex_digits(digits).filter(|digits| digits.len() == states).ok_or_else(|| {
            text!(
                "its state weights take {states} hexadecimal digits, one for each state",
                "les poids de ses états prennent {states} chiffres hexadécimaux, un par état"
            )
        })?,
    };
    Ok(drawn(spelling, weights, state_weights))
}

impl fmt::Display for RangeRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{},C{}", self.range, if self.states > 2 { self.states } else { 0 })?;
        if let Notation::LargerThanLife { counts_middle } = self.notation {
            write!(f, ",M{}", u8::from(counts_middle))?;
        }
        let written = |span: RangeInclusive<i64>| match (self.notation, span.into_inner()) {
            (Notation::Hrot, (low, high)) if low == high => low.to_string(),
            (Notation::Hrot, (low, high)) => format!("{low}-{high}"),
            (_, (low, high)) => format!("{low}..{high}"),
        };
        let list = |spans: &Spans| spans.iter().map(written).collect::<Vec<_>>().join(",");
        write!(f, ",S{},B{}", list(&self.thresholds.survival), list(&self.thresholds.birth))?;
        match &self.shape {
            Shape::Moore if self.notation == Notation::Hrot => Ok(()),
            Shape::Custom(drawn) => write!(f, ",N@{}", drawn.spelling),
            Shape::Weighted(drawn) => write!(f, ",NW{}", drawn.spelling),
            shape => LETTERS
                .iter()
                .filter(|(_, its)| its == shape)
                .try_for_each(|(letter, _)| write!(f, ",N{letter}")),
        }
    }
}
