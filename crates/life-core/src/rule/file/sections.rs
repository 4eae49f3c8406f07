//! Cuts a rule file into its sections, and those into numbered lines.

use crate::error::Result;
use crate::{Error, ErrorKind, State, Text, excerpt, text, tr};

/// A line that says something.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    number: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn error(&self, cause: Text) -> Error {
        self.error_of_kind(ErrorKind::Invalid, cause)
    }

    pub(super) fn error_of_kind(&self, kind: ErrorKind, cause: Text) -> Error {
        let number = self.number;
        kind.because(Text::new(|lang| tr!(lang, "line {number}: {}", "ligne {number} : {}", cause.get(lang))))
    }

    pub(super) fn without_comment(self) -> Line<'a> {
        Line { text: self.text.split('#').next().unwrap_or_default().trim_end(), ..self }
    }

    /// The value, if the line is `key`, a `separator`, and a value.
    pub(super) fn setting(&self, key: &str, separator: char) -> Option<&'a str> {
        Some(self.text.strip_prefix(key)?.trim_start().strip_prefix(separator)?.trim())
    }

    pub(super) fn state_count(&self, value: &str) -> Result<usize> {
        value.parse().ok().filter(|count| (2..=256).contains(count)).ok_or_else(|| {
            let value = excerpt(value);
            self.error(text!(
                "a rule has from 2 to 256 states, not \"{value}\"",
                "une règle a de 2 à 256 états, et non « {value} »"
            ))
        })
    }

    /// Fails unless `number` is one of `count` states.
    pub(super) fn state(&self, number: usize, count: usize) -> Result<State> {
        let last = count - 1;
        if number <= last {
            return Ok(number as State);
        }
        Err(self.error(text!(
            "there is no state {number}: the states go from 0 to {last}",
            "il n'y a pas d'état {number} : les états vont de 0 à {last}"
        )))
    }
}

pub(super) struct Section<'a> {
    pub(super) heading: Line<'a>,
    /// Without blank lines and comment lines.
    pub(super) lines: Vec<Line<'a>>,
}

impl Section<'_> {
    /// The first word of its heading, with the `@`.
    pub(super) fn keyword(&self) -> &str {
        self.heading.text.split([' ', '\t', '#']).next().unwrap_or_default()
    }
}

/// Lines before the first heading are counted, so that a rule may follow a pattern.
pub(super) fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section<'_>> = Vec::new();
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    for (number, text) in (1..).zip(lines) {
        let line = Line { number, text: text.trim() };
        if line.text.starts_with('@') {
            sections.push(Section { heading: line, lines: Vec::new() });
        } else if let Some(section) = sections.last_mut()
            && !line.without_comment().text.is_empty()
        {
            section.lines.push(line);
        }
    }
    sections
}
