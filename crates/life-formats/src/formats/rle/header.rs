//! Reads what an RLE says about its cells: the `x = 3, y = 3` line and the `#` lines.

use life_core::{BigInt, Rule, text};

use super::recognise::key;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::rule_field::RuleField;
use crate::syntax::{self, after, integer};

const SEPARATORS: [char; 2] = [',', ';'];
/// The characters of a value that are searched for its end.
const MAX_VALUE_LENGTH: usize = 400;

/// The box that a file claims for its cells. The body need not keep to it.
#[derive(Default)]
pub(super) struct Header {
    pub(super) width: Option<BigInt>,
    pub(super) height: Option<BigInt>,
    pub(super) position: Option<(BigInt, BigInt)>,
}

impl Header {
    /// Takes a line of `key = value`. Returns the end of the line, or the body if it shares the line.
    pub(super) fn fields<'a>(&mut self, line: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, &'a str> {
        let mut rest = line;
        while let Ok((value, name)) = key(rest.trim_start_matches(SEPARATORS)) {
            rest = match name {
                "x" | "X" => read_side(value, &mut self.width)?,
                "y" | "Y" => read_side(value, &mut self.height)?,
                _ => {
                    let (value, after_value) = value.split_at(value_length(value));
                    if name.eq_ignore_ascii_case("rule") {
                        reading.rule(value.trim_end().trim_end_matches(SEPARATORS))?;
                    }
                    after_value
                }
            };
        }
        Ok(rest.trim_start_matches(SEPARATORS))
    }

    /// Takes what follows the `#` of a comment line.
    pub(super) fn hash_line<'a>(&mut self, line: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
        if let Some(fields) = after("CXRLE", line) {
            return self.extended_fields(fields, reading);
        }
        match rule_in(line) {
            Some(field) if !reading.has_rule => reading.rule(field)?,
            Some(field) => {
                // As in Golly, it comes too late to count.
                if let Ok(other) = RuleField::new(field).rule.parse() {
                    reading.pass_over(&other);
                }
                reading.comment(line);
            }
            None => reading.tagged_comment(line),
        }
        Ok(())
    }

    /// Takes `Pos=-1,-1 Gen=4`, and skips any other field or word.
    fn extended_fields<'a>(&mut self, fields: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
        let mut rest = fields.trim_start();
        while !rest.is_empty() {
            let Ok((tail, name)) = key(rest) else {
                rest = rest.trim_start_matches(|c: char| !c.is_whitespace()).trim_start();
                continue;
            };
            // A value may have spaces, so it goes on to the next letter.
            let (value, next) = tail.split_at(tail.find(char::is_alphabetic).unwrap_or(tail.len()));
            if name.eq_ignore_ascii_case("pos") {
                self.position = Some(syntax::position(value)?);
            } else if name.eq_ignore_ascii_case("gen") {
                reading.document.generation = syntax::generation(value)?;
            }
            rest = next;
        }
        Ok(())
    }
}

/// Returns what follows the number.
fn read_side<'a>(value: &'a str, side: &mut Option<BigInt>) -> Parsed<'a, &'a str> {
    let (rest, size) = integer(value).map_err(|_| Fault::stray(value, text!("a size", "une taille")))?;
    *side = Some(size);
    Ok(rest.trim_start())
}

/// A rule may have commas and spaces of its own, so a value ends only at the next key or at the body.
fn value_length(text: &str) -> usize {
    let starts_body = |rest: &str| {
        let word = rest.split(char::is_whitespace).next().unwrap_or_default();
        word.contains(['$', '!'])
    };
    for (at, c) in text.char_indices().take(MAX_VALUE_LENGTH) {
        match c {
            ',' | ';' if key(&text[at + 1..]).is_ok() => return at,
            ' ' | '\t' if starts_body(&text[at + 1..]) => return at,
            _ => {}
        }
    }
    text.len()
}

/// The rule of a `#r` line. Old files also use `#R` for a position, and a comment may start with an r.
fn rule_in(line: &str) -> Option<&str> {
    let field = after("r", line)?;
    if field.trim().is_empty() || syntax::position(field).is_ok() {
        return None;
    }
    let is_known = RuleField::new(field).rule.parse::<Rule>().is_ok();
    let is_rule = if field.starts_with(char::is_whitespace) {
        line.starts_with('r') || field.contains('/') || is_known
    } else {
        is_known && field.contains(|c: char| c.is_ascii_digit())
    };
    is_rule.then_some(field)
}
