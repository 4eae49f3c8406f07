//! Lines of numbers above a grid: its size, a count of generations, a density.

use std::fmt;

use crate::syntax::lines::{is_remark, is_ruling, resembles_data};

const MAX_LINES: usize = 6;
const MAX_NUMBERS_IN_LINE: usize = 4;
const COUNTER_DIGITS: usize = 2;

pub(crate) struct NumbersAbove<'a> {
    /// The first of their lines.
    pub(crate) start: usize,
    /// The line after the last.
    pub(crate) end: usize,
    lines: Vec<Vec<&'a str>>,
}

impl<'a> NumbersAbove<'a> {
    /// `None` unless the first data is short lines of numbers, which do not look like the last row.
    pub(crate) fn of(lines: &[&'a str], is_row: impl Fn(&str) -> bool) -> Option<NumbersAbove<'a>> {
        let is_data = |line: &&str| {
            let is_written_row = !line.trim().is_empty() && !is_ruling(line) && is_row(line);
            is_written_row || numbers(line).is_some() || (resembles_data(line) && !is_remark(line))
        };
        let start = lines.iter().position(is_data)?;
        let last = lines.iter().rposition(is_data)?;
        let is_binary = |line: &str| line.chars().all(|c| "01 \t,;".contains(c));
        let is_like_last_row = |line: &str| {
            is_binary(line) && is_binary(lines[last]) && line.trim().len() == lines[last].trim().len()
        };
        let above = lines[start..last].iter().take(MAX_LINES).take_while(|line| !is_like_last_row(line));
        let found: Vec<Vec<&str>> = above.map_while(|line| numbers(line)).collect();
        (!found.is_empty()).then(|| NumbersAbove { start, end: start + found.len(), lines: found })
    }

    /// Each two neighbouring numbers, both ways round.
    fn pairs(&self) -> Vec<(usize, usize)> {
        let numbers: Vec<usize> =
            self.lines.iter().flatten().filter_map(|number| number.parse().ok()).collect();
        numbers.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]).collect()
    }

    /// In either order. One number is enough for a square.
    pub(crate) fn give_size(&self, width: usize, height: usize) -> bool {
        let is_side_of_square = |line: &Vec<&str>| width == height && *line == [width.to_string()];
        self.pairs().contains(&(width, height)) || self.lines.iter().any(is_side_of_square)
    }

    /// If one of two neighbouring numbers is `height`, the other, provided that it is at least `least`.
    pub(crate) fn other_side(&self, height: usize, least: usize) -> Option<usize> {
        self.pairs().into_iter().find(|&(one, other)| one == height && other >= least).map(|(_, other)| other)
    }

    /// As are the rows of a grid that is drawn in ones and blanks.
    pub(crate) fn have_only_ones(&self) -> bool {
        self.lines.iter().flatten().all(|number| number.chars().all(|c| c == '1'))
    }

    /// One short number, such as that of a generation.
    pub(crate) fn is_one_counter(&self) -> bool {
        matches!(self.lines.concat()[..], [number] if number.len() <= COUNTER_DIGITS)
    }

    /// A row that is cut short, or that has a wrong cell, must be reported and not passed over.
    pub(crate) fn may_be_rows(&self, width: usize) -> bool {
        let is_binary = |number: &&str| number.chars().all(|c| c == '0' || c == '1');
        let is_as_wide = |line: &[&str]| line.len() == width || (line.len() == 1 && line[0].len() == width);
        self.lines.iter().any(|line| line.iter().all(is_binary) || is_as_wide(line))
    }
}

impl fmt::Display for NumbersAbove<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.concat().join(" "))
    }
}

/// Those of a short line that has nothing else, such as `7 10`, `7x10` or `(7, 10)`.
pub(super) fn numbers(line: &str) -> Option<Vec<&str>> {
    let line = line.trim().strip_prefix('(').and_then(|line| line.strip_suffix(')')).unwrap_or(line);
    let words = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MAX_NUMBERS_IN_LINE + 1).collect();
    let is_number = |word: &&str| match word.split_once('.') {
        Some((whole, fraction)) => whole == "0" && fraction.parse::<u64>().is_ok_and(|digits| digits > 0),
        None => word.parse::<u32>().is_ok_and(|number| number.to_string() == *word),
    };
    ((1..=MAX_NUMBERS_IN_LINE).contains(&words.len()) && words.iter().all(is_number)).then_some(words)
}
