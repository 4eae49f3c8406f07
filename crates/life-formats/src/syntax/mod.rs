//! Small pieces of syntax that several formats share.

pub(crate) mod rule_field;

use life_core::{BigInt, BigUint, Pattern, PatternBuilder, text};
use nom::bytes::complete::take_while;
use nom::character::complete::{digit1, one_of};
use nom::combinator::{opt, recognize};
use nom::{IResult, Parser};

use crate::error::{Fault, Parsed};

/// The widest and tallest pattern that counts may describe.
pub(crate) const MAX_SIDE: u64 = 1 << 62;
/// Reading a number takes time quadratic in its digits.
const MAX_DIGITS: usize = 10_000;

pub(crate) fn blanks(input: &str) -> IResult<&str, &str> {
    take_while(char::is_whitespace)(input)
}

pub(crate) fn integer(input: &str) -> IResult<&str, BigInt> {
    recognize((opt(one_of("+-")), digit1)).map_opt(number).parse(input)
}

pub(crate) fn number<T: std::str::FromStr>(digits: &str) -> Option<T> {
    (digits.len() <= MAX_DIGITS).then(|| digits.parse().ok()).flatten()
}

/// Two integers and nothing else, apart by spaces or a comma.
pub(crate) fn position(input: &str) -> Parsed<'_, (BigInt, BigInt)> {
    let expected = |at| Fault::stray(at, text!("two whole numbers, x and y", "deux nombres entiers, x et y"));
    let (rest, (_, x)) = (blanks, integer).parse(input).map_err(|_| expected(input.trim_start()))?;
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    let (rest, y) = integer(rest).map_err(|_| expected(rest))?;
    if rest.trim().is_empty() { Ok((x, y)) } else { Err(expected(rest.trim_start())) }
}

/// Golly may group the digits with commas.
pub(crate) fn generation(input: &str) -> Parsed<'_, BigUint> {
    let expected =
        || Fault::stray(input.trim(), text!("a generation, 0 or more", "une génération, 0 ou plus"));
    number(&input.trim().replace(',', "")).ok_or_else(expected)
}

/// `text` without `prefix`, in any letter case.
pub(crate) fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

/// All of `text` from the start of `part`, which is a slice of it.
pub(crate) fn from_part<'a>(text: &'a str, part: &str) -> &'a str {
    &text[part.as_ptr() as usize - text.as_ptr() as usize..]
}

/// Collects runs at coordinates of any size.
#[derive(Default)]
pub(crate) struct Scatter {
    near: PatternBuilder,
    /// By the high bits of their coordinates.
    far: std::collections::BTreeMap<(BigInt, BigInt), PatternBuilder>,
}

impl Scatter {
    const MAX_REGIONS: usize = 256;

    pub(crate) fn add<'a>(&mut self, x: &BigInt, y: &BigInt, length: u64, at: &'a str) -> Parsed<'a, ()> {
        if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
            self.near.add_run(x, y, length);
            return Ok(());
        }
        let region = |at: &BigInt| -> BigInt { at >> 62 << 62 };
        let within = |at: &BigInt| i64::try_from(at - region(at)).unwrap_or_default();
        self.far.entry((region(x), region(y))).or_default().add_run(within(x), within(y), length);
        if self.far.len() > Scatter::MAX_REGIONS {
            return Err(Fault::new(
                at,
                text!(
                    "the cells are too widely scattered for this format: use macrocell (.mc)",
                    "les cellules sont trop dispersées pour ce format : utilisez macrocell (.mc)"
                ),
            ));
        }
        Ok(())
    }

    pub(crate) fn build(self) -> Pattern {
        self.far
            .into_iter()
            .fold(self.near.build(), |all, ((x, y), cells)| all.union(&cells.build().translated(x, y)))
    }
}
