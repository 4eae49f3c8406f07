//! What a program printed for a screen. Unlike a file's, the size of its grid is known.

use anstream::adapter::WinconBytes;
use anstyle::Style;
use life_formats::Document;

/// In characters.
const LONGEST_PROMPT: usize = 1000;

/// What a program printed in answer to one grid.
pub(super) struct Printout {
    pub(super) bytes: Vec<u8>,
    /// Without its escape codes.
    pub(super) text: String,
    /// Where in the text each style starts.
    styles: Vec<(usize, Style)>,
    /// The grid's width and height.
    pub(super) size: (u32, u32),
}

/// A prompt shares its line with the first row, since the input is not echoed.
#[derive(Clone, Copy)]
pub(super) enum Prompt {
    None,
    /// `Grid: `
    Spaced,
    /// `Grid:`
    Bare,
    /// This many bytes, with which every answer starts.
    Shared(usize),
}

impl Prompt {
    pub(super) fn candidates(printouts: &[&Printout]) -> Vec<Prompt> {
        let first = printouts.first().map_or("", |printout| &printout.text);
        let is_shared = |start: &&str| printouts.iter().all(|printout| printout.text.starts_with(start));
        let starts = first.char_indices().take(LONGEST_PROMPT).map(|(at, c)| &first[..at + c.len_utf8()]);
        let shared = starts.take_while(is_shared).last().unwrap_or_default();

        // Its last spaces may be dead cells.
        let lengths = (shared.trim_end_matches(' ').len()..=shared.len()).take(3).map(Prompt::Shared);
        [Prompt::None, Prompt::Spaced, Prompt::Bare].into_iter().chain(lengths).collect()
    }
}

impl Printout {
    pub(super) fn new(bytes: Vec<u8>, size: (u32, u32)) -> Printout {
        let mut text = String::new();
        let mut styles = Vec::new();
        for (style, run) in WinconBytes::new().extract_next(life_formats::characters(&bytes).as_bytes()) {
            styles.push((text.len(), style));
            text += &run;
        }
        Printout { bytes, text, styles, size }
    }

    pub(super) fn has_colours(&self) -> bool {
        self.styles.iter().any(|(_, style)| !style.is_plain())
    }

    /// `at` is a place in the text.
    pub(super) fn style_at(&self, at: usize) -> Style {
        self.styles[self.styles.partition_point(|&(start, _)| start <= at) - 1].1
    }

    /// What follows the prompt, if there is one. A program may prompt once for each row.
    pub(super) fn after(&self, prompt: Prompt) -> Option<&str> {
        const ENDINGS: [char; 3] = [':', '?', '>'];
        let rest = || {
            let (_, rest) = self.text.split_once(ENDINGS)?;
            Some(&rest[rest.split('\n').next()?.rfind(ENDINGS).map_or(0, |at| at + 1)..])
        };
        match prompt {
            Prompt::None => Some(&self.text),
            Prompt::Spaced => rest()?.strip_prefix(' '),
            Prompt::Bare => rest(),
            Prompt::Shared(length) => self.text.get(length..),
        }
    }

    /// Whether a reading has the grid's size. A list of cells has none to differ by.
    pub(super) fn fits(&self, answer: &Document) -> bool {
        let size = (&self.size.0.into(), &self.size.1.into());
        answer.frame.as_ref().is_none_or(|frame| (&frame.width, &frame.height) == size)
    }

    /// Whether a reading has the grid's width for its height, and its height for its width.
    pub(super) fn fits_turned(&self, answer: &Document) -> bool {
        let size = (&self.size.1.into(), &self.size.0.into());
        answer.frame.as_ref().is_some_and(|frame| (&frame.width, &frame.height) == size)
    }
}
