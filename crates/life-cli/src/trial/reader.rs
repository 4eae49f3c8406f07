//! Takes the grid from what a program printed.

use life_core::{Pattern, Text, text, tr};
use life_formats::{Document, Error, Format, ReadOptions};

use super::layout::Layout;
use super::printout::{Printout, Prompt};

/// A way of reading all that one program prints.
#[derive(Clone, Copy)]
pub(super) enum Reader {
    /// As files are read, in the format given or else detected.
    File(Option<Format>),
    /// As the program was found to draw.
    Learnt(Layout),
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
        files.chain(Layout::fitting(printouts).into_iter().map(Reader::Learnt)).collect()
    }

    /// The characters of a live cell and of a dead one, if they were learnt and differ.
    pub(super) fn marks(self) -> Option<[char; 2]> {
        match self {
            Reader::Learnt(layout) => Some(layout.marks()).filter(|[live, dead]| live != dead),
            Reader::File(_) => None,
        }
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
            Reader::Learnt(layout) => layout.read(printout).ok_or_else(|| {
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
    let whole = printout.text.as_bytes();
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
            "The program's output is not a grid: {}\nPrint the next generation once, one row a line, with one mark for live cells and another for dead ones.",
            "La sortie du programme n'est pas une grille : {}\nAffichez la génération suivante une seule fois, une rangée par ligne, avec un signe pour les cellules vivantes et un autre pour les mortes.",
            error.message().get(lang)
        )
    })
}
