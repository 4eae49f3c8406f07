//! Which mark is a live cell and which a dead one.
//!
//! Most marks mean the same anywhere. Some are known only by their partner: `⬛` is alive beside `⬜`
//! and dead beside `🟩`, and `V` and `M` are letters of a title unless they are all that the rows have.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::syntax::lines::{is_ruling, resembles_data};
use crate::syntax::marks::{self, COLOURED, Mark, unquoted};

/// Alive, then dead.
const LETTERS: [[&str; 2]; 6] = [["V", "M"], ["V", "F"], ["T", "F"], ["v", "m"], ["v", "f"], ["t", "f"]];
/// What a coloured cell may stand on.
const BACKGROUNDS: &str = "⬛⬜⚫⚪◼◻";
const SEPARATORS: [char; 12] = [' ', '\t', ',', ';', '|', '│', '[', ']', '(', ')', '"', '\''];
/// It follows `◼` and the like, to ask for an emoji.
pub(super) const VARIATION_SELECTOR: char = '\u{fe0f}';
/// A line is judged on this many of its marks.
const SAMPLE: usize = 200;

/// Marks that overrule their usual meaning.
#[derive(Clone, Copy, Default)]
pub(crate) struct Legend<'m> {
    live: Option<&'m str>,
    dead: Option<&'m str>,
    /// The user named the live mark, so no other is alive.
    is_given: bool,
}

impl<'m> Legend<'m> {
    pub(crate) fn of<'a: 'm>(lines: impl Iterator<Item = &'a str>, live: Option<&'m str>) -> Legend<'m> {
        let Some(live) = live else {
            let lines: Vec<&str> = lines.collect();
            let pair = signs_in(&lines).or_else(|| pair_in(lines.into_iter()));
            return Legend {
                live: pair.map(|[live, _]| live),
                dead: pair.map(|[_, dead]| dead),
                is_given: false,
            };
        };
        Legend { live: Some(live), dead: commonest_beside(live, lines), is_given: true }
    }

    /// Whether most of a line is the marks that this legend names.
    pub(super) fn fills(self, line: &str) -> bool {
        let named = [self.live, self.dead].into_iter().flatten().filter(|mark| !mark.trim().is_empty());
        let covered: usize = named.map(|mark| line.matches(mark).count() * mark.chars().count()).sum();
        covered > 0 && 3 * covered >= 2 * line.chars().filter(|c| !SEPARATORS.contains(c)).count()
    }

    pub(crate) fn is_given(self) -> bool {
        self.is_given
    }

    /// In characters, if the user's live mark may be a cell of a drawing that no other style cuts out.
    pub(crate) fn cell_width(self) -> Option<usize> {
        let live = self.live.filter(|_| self.is_given)?;
        let width = live.chars().filter(|&c| c != VARIATION_SELECTOR).count();
        (width > 1 || live == " ").then_some(width)
    }

    pub(crate) fn symbol(self, c: char) -> Option<Mark> {
        if self.live.is_none() {
            return marks::symbol(c);
        }
        self.overruling(c.encode_utf8(&mut [0; 4]), marks::symbol(c))
    }

    pub(crate) fn word(self, word: &str) -> Option<Mark> {
        self.overruling(unquoted(word), marks::word(word.trim_end_matches([' ', VARIATION_SELECTOR])))
    }

    /// A cell of several characters, spaces included.
    pub(crate) fn wide(self, cell: &str) -> Option<Mark> {
        let is_known = cell.chars().all(|c| c == ' ' || self.symbol(c).is_some());
        self.overruling(cell, is_known.then_some(Mark::Dead))
    }

    fn overruling(self, written: &str, usual: Option<Mark>) -> Option<Mark> {
        let is = |mark: Option<&str>| {
            mark.is_some_and(|mark| {
                mark.trim_end_matches(VARIATION_SELECTOR) == written.trim_end_matches(VARIATION_SELECTOR)
            })
        };
        match usual {
            _ if is(self.live) => Some(Mark::Alive),
            _ if is(self.dead) => Some(Mark::Dead),
            Some(Mark::Alive) if self.is_given => Some(Mark::Dead),
            _ => usual,
        }
    }
}

fn characters(line: &str) -> impl Iterator<Item = &str> {
    line.matches(|c| c != VARIATION_SELECTOR && !SEPARATORS.contains(&c)).take(SAMPLE)
}

/// `+` and `-` draw rulings, unless they are all that there is below the title.
fn signs_in(lines: &[&str]) -> Option<[&'static str; 2]> {
    let is_signs = |line: &&str| line.chars().all(|c| "+- ".contains(c));
    let has_rows =
        lines.len() > 1 && lines[1..].iter().all(is_signs) && lines.iter().any(|it| it.contains('+'));
    let is_drawn = resembles_data(lines.first()?);
    (has_rows && !is_drawn).then_some(["+", "-"])
}

/// The two commonest marks of the lines that have two at most, if they go together. The live one is first.
fn pair_in<'a>(lines: impl Iterator<Item = &'a str>) -> Option<[&'a str; 2]> {
    let is_drawn = |line: &&str| BTreeSet::from_iter(characters(line)).len() <= 2 && !is_ruling(line);
    let marks = lines.filter(is_drawn).flat_map(characters).filter(|mark| mark.parse::<u8>().is_err());
    let mut pair = *by_frequency(marks).first_chunk()?;
    // A colour comes before a background, and the letter for life is the later in the alphabet.
    pair.sort_by_key(|mark| (COLOURED.find(mark).unwrap_or(usize::MAX), Reverse(*mark)));
    let [live, dead] = pair;
    let is_coloured = COLOURED.contains(live) && (COLOURED.contains(dead) || BACKGROUNDS.contains(dead));
    (is_coloured || LETTERS.contains(&pair)).then_some(pair)
}

/// The commonest other mark in the lines that have `live`: a word if that is one, and else a character.
fn commonest_beside<'a>(live: &str, lines: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let is_word = live.chars().filter(|c| c.is_alphanumeric()).count() > 1;
    let marks_in = |part: &'a str| -> Vec<&'a str> {
        let words = part.split(SEPARATORS).filter(|word| !word.is_empty()).take(SAMPLE);
        if is_word { words.collect() } else { characters(part).collect() }
    };
    let parts = lines.filter(|line| line.contains(live)).flat_map(|line| line.split(live).take(SAMPLE));
    by_frequency(parts.flat_map(marks_in)).first().copied()
}

/// Each mark once, the commonest first.
fn by_frequency<'a>(marks: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    marks.for_each(|mark| *counts.entry(mark).or_default() += 1);
    let mut marks: Vec<&str> = counts.keys().copied().collect();
    marks.sort_by_key(|mark| Reverse(counts[mark]));
    marks
}
