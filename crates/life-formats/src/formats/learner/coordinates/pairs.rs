//! One line of a list.

use life_core::{BigInt, text};
use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit0, one_of};
use nom::combinator::{consumed, opt};
use nom::sequence::{delimited, preceded};

use crate::error::{Fault, Parsed};
use crate::syntax::{blanks, integer};

/// `3`, `"3"`, `3.0`, or NumPy's `3.000e+00`.
fn whole_number(input: &str) -> nom::IResult<&str, BigInt> {
    let quote = || opt(one_of("\"'"));
    let fraction = opt(preceded(char('.'), digit0));
    let exponent = opt(preceded(tag_no_case("e+"), nom::character::complete::u8));
    let number = (consumed(integer), fraction, exponent).map_opt(|((digits, whole), fraction, exponent)| {
        let Some(fraction): Option<&str> = fraction else { return exponent.is_none().then_some(whole) };
        let fraction = fraction.trim_end_matches('0');
        let zeros = usize::from(exponent.unwrap_or(0)).checked_sub(fraction.len())?;
        format!("{digits}{fraction}{}", "0".repeat(zeros)).parse().ok()
    });
    delimited((blanks, quote()), number, quote()).parse(input)
}

/// The pairs on a line. If there are several, each must have its comma.
pub(super) fn pairs<'a>(line: &'a str) -> Parsed<'a, Vec<(BigInt, BigInt)>> {
    let expected = |at: &'a str| {
        Fault::stray(at.trim_start(), text!("two whole numbers, x and y", "deux nombres entiers, x et y"))
    };
    let mut pairs = Vec::new();
    let mut rest = line.trim().trim_matches([',', ';']);
    while pairs.is_empty() || !rest.is_empty() {
        let (after_x, x) = whole_number(rest).map_err(|_| expected(rest))?;
        let after_comma = after_x.trim_start().strip_prefix([',', ';']);
        let after_space = after_x.strip_prefix(char::is_whitespace);
        let second = after_comma.or(after_space).ok_or_else(|| expected(after_x))?;
        let (after_y, y) = whole_number(second).map_err(|_| expected(second))?;

        let is_joined = after_x.starts_with(',') && !after_x[1..].starts_with(char::is_whitespace);
        let is_alone = pairs.is_empty() && after_y.is_empty();
        let is_ended = after_y.is_empty() || after_y.starts_with(char::is_whitespace);
        rest = after_y.trim_start();
        if !(is_alone || (is_joined && is_ended)) {
            return Err(Fault::stray(rest, text!("the end of the line", "la fin de la ligne")));
        }
        pairs.push((x, y));
    }
    Ok(pairs)
}
