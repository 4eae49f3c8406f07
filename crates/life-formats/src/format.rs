//! The formats, their names and their extensions.

use std::path::Path;

use life_core::text;

use crate::Error;

/// A way of writing cells down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Run-length encoding, with Golly's extensions.
    Rle,
    /// Plaintext: `O` and `.`, with `!` comments.
    Cells,
    /// Golly's macrocell, which holds a pattern of any size.
    Macrocell,
    /// Life 1.05: blocks of `*` and `.`.
    Life105,
    /// Life 1.06: a cell on each line.
    Life106,
    /// The code of a periodic object, such as `xq4_153`.
    Apgcode,
    /// Rows of `#` and `.`.
    Ascii,
    /// Rows such as `|X| |X|`.
    Table,
    /// Rows such as `1,0,1`.
    Csv,
    /// One `x,y` on each line.
    Coords,
    /// A list of lists of `True` and `False`, to paste into code.
    Python,
    /// A portable bitmap, with a black pixel for each live cell.
    Pbm,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = &[
        Format::Rle,
        Format::Cells,
        Format::Macrocell,
        Format::Life105,
        Format::Life106,
        Format::Apgcode,
        Format::Ascii,
        Format::Table,
        Format::Csv,
        Format::Coords,
        Format::Python,
        Format::Pbm,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Format::Rle => "rle",
            Format::Cells => "cells",
            Format::Macrocell => "mc",
            Format::Life105 => "life105",
            Format::Life106 => "life106",
            Format::Apgcode => "apgcode",
            Format::Ascii => "ascii",
            Format::Table => "table",
            Format::Csv => "csv",
            Format::Coords => "coords",
            Format::Python => "python",
            Format::Pbm => "pbm",
        }
    }

    /// The format with this [name](Format::name).
    pub fn from_name(name: &str) -> Option<Format> {
        Format::ALL.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// The format that a path's extension asks for, before any `.gz`: a format's name, `.lif` or
    /// `.life` for Life 1.05, `.py` for Python, or `.txt` for `#` and `.`.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Format, Error> {
        let name = path.as_ref().file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let unpacked = name.strip_suffix(".gz").unwrap_or(&name);
        if let Some((_, extension @ ("mcl" | "zip"))) = unpacked.rsplit_once('.') {
            let cause = text!(
                "the .{extension} format is read but not written: use .rle or .mc",
                "le format .{extension} est lu, mais pas écrit : utilisez .rle ou .mc"
            );
            return Err(Error::new(cause).in_file(path));
        }
        let format = match unpacked.rsplit_once('.') {
            Some((_, "lif" | "life")) => Some(Format::Life105),
            Some((_, "py")) => Some(Format::Python),
            Some((_, "txt")) => Some(Format::Ascii),
            Some((_, extension)) => Format::from_name(extension),
            None => None,
        };
        format.ok_or_else(|| {
            let cause = text!(
                "the extension names no format: use .rle, .cells, .mc, .lif, .txt or .csv",
                "l'extension ne désigne aucun format : utilisez .rle, .cells, .mc, .lif, .txt ou .csv"
            );
            Error::new(cause).in_file(path)
        })
    }

    /// Whether states past 1, and the file of a rule, are written.
    pub(crate) fn holds_states(self) -> bool {
        matches!(self, Format::Rle | Format::Macrocell)
    }

    /// Whether the rule, the grid and the generation are written.
    pub(crate) fn holds_world(self) -> bool {
        match self {
            Format::Rle | Format::Cells | Format::Macrocell | Format::Life105 => true,
            Format::Life106
            | Format::Apgcode
            | Format::Ascii
            | Format::Table
            | Format::Csv
            | Format::Coords
            | Format::Python
            | Format::Pbm => false,
        }
    }
}
