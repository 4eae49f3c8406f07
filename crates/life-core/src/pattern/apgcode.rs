//! apgcodes: the names, such as `xq4_153`, that censuses give to periodic objects.
//!
//! After the prefix, each character is a column of five cells, top cell lowest, in base 32. `w`,
//! `x` and `y` with one more character stand for 2, 3 and 4 to 39 empty columns, and `z` starts
//! the next five rows.

use std::ops::Range;

use crate::error::Result;
use crate::{ErrorKind, Pattern, Text, excerpt, text, tr};

impl Pattern {
    /// The object that an apgcode such as `xs4_33`, `xp2_7` or `xq4_153` describes.
    ///
    /// ```
    /// let block = life_core::Pattern::from_apgcode("xs4_33")?;
    /// assert_eq!(block.cells()?, [(0, 0), (1, 0), (0, 1), (1, 1)]);
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn from_apgcode(code: &str) -> Result<Pattern> {
        decode(&code.to_ascii_lowercase()).map(Pattern::from_cells).ok_or_else(|| {
            ErrorKind::Invalid.because(without_cells(code).unwrap_or_else(|| {
                let code = excerpt(code);
                text!(
                    "\"{code}\" is not the apgcode of a still life, an oscillator or a spaceship",
                    "« {code} » n'est pas l'apgcode d'une structure stable, d'un oscillateur ou d'un vaisseau"
                )
            }))
        })
    }

    /// Whether this is one of the codes of a census that do not spell out cells, such as `zz_LINEAR`.
    #[doc(hidden)]
    pub fn is_code_without_cells(code: &str) -> bool {
        without_cells(code).is_some()
    }
}

/// Explains a code that Catagolue gives to a kind of thing, and not to cells.
fn without_cells(code: &str) -> Option<Text> {
    let is_one_word = code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let lower_case = code.to_ascii_lowercase();
    let unclassified = (code == "PATHOLOGICAL").then_some((code, ""));
    let (prefix, _) = lower_case.split_once('_').filter(|_| is_one_word).or(unclassified)?;
    let period = prefix.strip_prefix("yl").and_then(|period| period.parse::<u32>().ok());
    let meaning = match (prefix, period) {
        (_, Some(period)) => text!(
            "linear growth, whose population gains the same every {period} generations",
            "une croissance linéaire, dont la population augmente d'autant toutes les {period} générations"
        ),
        ("zz", _) => text!("growth with no known period", "une croissance sans période connue"),
        ("ov", _) => text!("an oversized object", "un objet trop grand"),
        ("methuselah" | "messless" | "megasized", _) => text!("a kind of soup", "un type de soupe"),
        ("PATHOLOGICAL", _) => text!("what could not be classified", "ce qui n'a pas pu être classé"),
        _ => return None,
    };
    let code = excerpt(code);
    Some(Text::new(|lang| {
        let meaning = meaning.get(lang);
        tr!(
            lang,
            "\"{code}\" is Catagolue's code for {meaning}. It does not hold the cells: open a soup that the census gives for it, with --soup ID",
            "« {code} » est le code de Catagolue pour {meaning}. Il ne contient pas les cellules : ouvrez une soupe que le recensement donne pour lui, avec --soup ID"
        )
    }))
}

fn decode(code: &str) -> Option<Vec<(i64, i64)>> {
    let (prefix, body) = code.split_once('_').filter(|(_, body)| !body.is_empty())?;
    let (kind, number) = prefix.split_at_checked(2).filter(|(kind, _)| ["xs", "xp", "xq"].contains(kind))?;
    let number: u64 = number.parse().ok()?;
    let mut cells = Vec::new();
    let mut x = 0;
    let mut y = 0;
    let mut digits = body.chars().map(|c| c.to_digit(36).map(i64::from));
    while let Some(digit) = digits.next() {
        match digit? {
            column @ ..32 => {
                cells.extend((0..5).filter(|row| column >> row & 1 == 1).map(|row| (x, y + row)));
                x += 1;
            }
            32 => x += 2,
            33 => x += 3,
            34 => x += 4 + digits.next()??,
            _ => {
                x = 0;
                y += 5;
            }
        }
    }
    // A still life's number is its population, which catches a code that was cut short.
    (kind != "xs" || number == cells.len() as u64).then_some(cells)
}

/// The orientations that count as the same object.
#[derive(Clone, Copy)]
pub(crate) enum Orientations {
    /// Under a rule that tells directions apart.
    AsGiven,
    AllEight,
}

impl Orientations {
    /// The number of each, for [`body`].
    pub(crate) fn numbers(self) -> Range<u8> {
        match self {
            Orientations::AsGiven => 0..1,
            Orientations::AllEight => 0..8,
        }
    }
}

/// The body of some cells in one orientation, unless it has more than `longest` characters.
pub(crate) fn body(cells: &[(i64, i64)], orientation: u8, longest: usize) -> Option<String> {
    encode(cells.iter().map(|&cell| oriented(cell, orientation)).collect(), longest)
}

/// The three bits of `orientation` mirror x, mirror y and swap the axes.
fn oriented((x, y): (i64, i64), orientation: u8) -> (i64, i64) {
    let sign = |bit: u8| if orientation & bit == 0 { 1 } else { -1 };
    let (x, y) = if orientation & 4 == 0 { (x, y) } else { (y, x) };
    (x * sign(1), y * sign(2))
}

/// An object is named by its shortest, then alphabetically first, body.
pub(crate) fn precedence(a: &String, b: &String) -> std::cmp::Ordering {
    (a.len(), a).cmp(&(b.len(), b))
}

fn encode(mut cells: Vec<(i64, i64)>, longest: usize) -> Option<String> {
    let digit = |value: i64| char::from_digit(value as u32, 36).unwrap_or('0');
    if cells.is_empty() {
        return Some("0".into());
    }
    let left = cells.iter().map(|cell| cell.0).min()?;
    let top = cells.iter().map(|cell| cell.1).min()?;
    let place = |&(x, y): &(i64, i64)| ((y - top) / 5, x - left);
    cells.sort_unstable_by_key(place);
    let mut body = String::new();
    let mut strip = 0;
    let mut next_x = 0;
    for column in cells.chunk_by(|a, b| place(a) == place(b)) {
        let (its_strip, x) = place(&column[0]);
        while strip < its_strip && body.len() <= longest {
            body.push('z');
            strip += 1;
            next_x = 0;
        }
        while next_x < x && body.len() <= longest {
            let gap = (x - next_x).min(39);
            match gap {
                1 => body.push('0'),
                2 => body.push('w'),
                3 => body.push('x'),
                _ => body.extend(['y', digit(gap - 4)]),
            }
            next_x += gap;
        }
        body.push(digit(column.iter().map(|&(_, y)| 1 << ((y - top) % 5)).sum()));
        next_x += 1;
        if body.len() > longest {
            return None;
        }
    }
    Some(body)
}
