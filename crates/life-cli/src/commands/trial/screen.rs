//! Takes the grid from what a program printed for a screen. Unlike a file's, its size is known.

use life_core::{Pattern, Text, text, tr};
use life_formats::{Document, Error, Format, ReadOptions};

use super::blank_grid::Layout;

/// In characters.
const LONGEST_PROMPT: usize = 1000;

/// What a program printed in answer to one grid.
pub(super) struct Printout {
    pub(super) bytes: Vec<u8>,
    /// Without its escape codes.
    pub(super) text: String,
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
    /// `mark` is how a live cell is drawn.
    pub(super) fn candidates(printouts: &[&Printout], mark: char) -> Vec<Prompt> {
        let first = printouts.first().map_or("", |printout| &printout.text);
        let is_shared = |start: &&str| printouts.iter().all(|printout| printout.text.starts_with(start));
        let starts = first.char_indices().take(LONGEST_PROMPT).map(|(at, c)| &first[..at + c.len_utf8()]);
        let shared = starts.take_while(is_shared).last().unwrap_or_default();
        let is_cells = shared.trim_end().ends_with(mark);
        // Its last spaces may be dead cells.
        let lengths = (shared.trim_end_matches(' ').len()..=shared.len()).take(3).map(Prompt::Shared);
        [Prompt::None, Prompt::Spaced, Prompt::Bare]
            .into_iter()
            .chain(lengths.filter(|_| !is_cells))
            .collect()
    }
}

impl Printout {
    pub(super) fn new(bytes: Vec<u8>, size: (u32, u32)) -> Printout {
        let text = anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string();
        Printout { bytes, text, size }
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

    fn has_escape_codes(&self) -> bool {
        self.bytes.contains(&0x1b)
    }
}

/// A way of reading all that one program prints.
#[derive(Clone, Copy)]
pub(super) enum Reader {
    /// As files are read, in the format given or else detected.
    File(Option<Format>),
    Blanks(Layout),
}

impl Reader {
    /// Those worth trying. `from` is the format that the user named.
    pub(super) fn candidates(printouts: &[&Printout], from: Option<Format>) -> Vec<Reader> {
        // One plain list settles that the others are lists too, even one that is empty or square.
        let is_list = |printout: &&Printout| {
            parse(printout.text.as_bytes(), None).is_ok_and(|it| it.frame.is_none() && !it.pattern.is_empty())
        };
        let list = (from.is_none() && printouts.iter().any(is_list)).then_some(Some(Format::Coords));
        let files = list.into_iter().chain([from]).map(Reader::File);
        files.chain(Layout::fitting(printouts).into_iter().map(Reader::Blanks)).collect()
    }

    /// The grid, or else why the output is not one.
    pub(super) fn read(self, printout: &Printout) -> Result<Document, Text> {
        let bare = printout.text.trim();
        match self {
            Reader::File(Some(Format::Coords)) if ["", "set()", "[]"].contains(&bare) => {
                Ok(Pattern::new().into())
            }
            Reader::File(_) if !printout.text.is_empty() && bare.is_empty() => Err(text!(
                "The program printed only blanks, perhaps in colours. Print the cells as # and . instead.",
                "Le programme n'a affiché que des blancs, peut-être en couleur. Affichez plutôt les cellules avec # et des points."
            )),
            Reader::File(_) if bare.is_empty() => {
                Err(text!("The program printed nothing.", "Le programme n'a rien affiché."))
            }
            Reader::File(format) => as_file(printout, format).map_err(|error| not_a_grid(&error)),
            Reader::Blanks(layout) => layout.read(printout).ok_or_else(|| {
                text!(
                    "This grid is not laid out like the others.",
                    "Cette grille n'est pas disposée comme les autres."
                )
            }),
        }
    }
}

fn parse(bytes: &[u8], format: Option<Format>) -> Result<Document, Error> {
    let mut options = ReadOptions::default();
    options.format = format;
    Document::parse_with(bytes, &options)
}

/// The first reading that has the grid's size, or else that of the output as it stands.
fn as_file(printout: &Printout, format: Option<Format>) -> Result<Document, Error> {
    // The file reader knows more encodings.
    let is_utf8 = str::from_utf8(&printout.bytes).is_ok() || printout.has_escape_codes();
    let whole = if is_utf8 { printout.text.as_bytes() } else { &printout.bytes };
    let as_printed = parse(whole, format);
    if as_printed.as_ref().is_ok_and(|answer| printout.fits(answer)) {
        return as_printed;
    }
    // The size settles what a file leaves ambiguous.
    let formats = [format, format.or(Some(Format::Ascii)), format.or(Some(Format::Csv))];
    let texts =
        [Some(whole), printout.after(Prompt::Bare).map(|rest| rest.trim_start_matches(' ').as_bytes())];
    let readings = texts.into_iter().flatten().flat_map(|text| formats.map(|format| parse(text, format)));
    readings.flatten().find(|answer| printout.fits(answer)).map_or(as_printed, Ok)
}

fn not_a_grid(error: &Error) -> Text {
    Text::new(|lang| {
        tr!(
            lang,
            "The program's output is not a grid: {}\nPrint the next generation once, one row a line, with no box around it.",
            "La sortie du programme n'est pas une grille : {}\nAffichez la génération suivante une seule fois, une rangée par ligne, sans cadre autour.",
            error.message().get(lang)
        )
    })
}
