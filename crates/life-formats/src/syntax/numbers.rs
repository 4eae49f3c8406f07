//! Numbers and positions, of any size.

use life_core::{BigInt, BigUint, text};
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

fn number<T: std::str::FromStr>(digits: &str) -> Option<T> {
    if digits.len() > MAX_DIGITS {
        return None;
    }
    digits.parse().ok()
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
