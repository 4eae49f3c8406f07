//! The `@COLORS` and `@NAMES` sections of a rule file.

use std::collections::BTreeMap;

use super::sections::{Line, Section};
use crate::{State, Text, excerpt};

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

#[derive(Clone, Default)]
pub(crate) struct Looks {
    pub(super) colours: BTreeMap<State, Colour>,
    pub(crate) names: BTreeMap<State, Text>,
}

/// `count` colours in even steps.
pub(crate) fn gradient(from: Colour, to: Colour, count: usize) -> Vec<Colour> {
    let last = count.max(2) - 1;
    let mix =
        |step: usize, i: usize| (usize::from(from[i]) * (last - step) + usize::from(to[i]) * step) / last;
    (0..count).map(|step| [0, 1, 2].map(|i| mix(step, i) as u8)).collect()
}

impl Looks {
    /// States that the rule lacks are ignored, since one file of colours may serve several rules.
    pub(super) fn read(sections: &[Section<'_>], states: usize) -> Looks {
        let mut looks = Looks::default();
        for section in sections {
            match section.keyword() {
                "@COLORS" => section.lines.iter().for_each(|line| looks.read_colour(line, states)),
                "@NAMES" => section.lines.iter().for_each(|line| looks.read_name(line)),
                _ => {}
            }
        }
        looks
    }

    /// A state and its colour, or the two ends of a gradient. Any words may follow.
    fn read_colour(&mut self, line: &Line<'_>, states: usize) {
        let text = line.without_comment().text;
        let words = text.split([' ', '\t', ',', '=']).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words
            .skip_while(|word| word.parse::<usize>().is_err())
            .map_while(|word| word.parse().ok())
            .collect();
        let colour = |at: usize| [0, 1, 2].map(|i| numbers[at + i].min(255) as u8);
        match numbers.len() {
            6.. => self.colours.extend((1..=State::MAX).zip(gradient(colour(0), colour(3), states - 1))),
            4.. => self.colours.extend(State::try_from(numbers[0]).map(|state| (state, colour(1)))),
            // As in Golly: a colour changes no cell, so a bad one must not keep the rule from running.
            _ => {}
        }
    }

    fn read_name(&mut self, line: &Line<'_>) {
        if let Some((state, name)) = line.text.split_once(char::is_whitespace)
            && let Ok(state) = state.parse()
        {
            self.names.insert(state, Text::new(|_| excerpt(name.trim())));
        }
    }

    /// Takes whichever of colours and names it has none of.
    pub(super) fn or(self, other: Looks) -> Looks {
        Looks {
            colours: if self.colours.is_empty() { other.colours } else { self.colours },
            names: if self.names.is_empty() { other.names } else { self.names },
        }
    }

    /// Its colours, and the default ones where it has none.
    pub(crate) fn over(&self, defaults: Vec<Colour>) -> Vec<Colour> {
        (0..=State::MAX)
            .zip(defaults)
            .map(|(state, default)| *self.colours.get(&state).unwrap_or(&default))
            .collect()
    }
}
