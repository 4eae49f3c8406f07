//! The forms in which a grid is sent to a program.

use life_core::Life;
use life_formats::{Document, Format};
use life_workbench::Problem;

/// How a grid is sent.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    File(Format),
    /// A word for each cell, apart by spaces.
    Words {
        dead: &'static str,
        alive: &'static str,
    },
    Lists,
}

pub(crate) const STYLES: [(&str, Style); 8] = [
    ("ascii", Style::File(Format::Ascii)),
    ("table", Style::File(Format::Table)),
    ("csv", Style::File(Format::Csv)),
    ("digits", Style::Words { dead: "0", alive: "1" }),
    ("booleans", Style::Words { dead: "False", alive: "True" }),
    ("lists", Style::Lists),
    ("cells", Style::File(Format::Cells)),
    ("rle", Style::File(Format::Rle)),
];

impl Default for Style {
    fn default() -> Style {
        Style::File(Format::Ascii)
    }
}

impl Style {
    pub(super) fn write(self, life: &Life) -> Result<String, Problem> {
        // The bare grid: a beginner's parser does not expect a comment.
        let mut document = Document::from(life.pattern());
        document.frame = Some(life.frame());
        let format = if let Style::File(format) = self { format } else { Format::Csv };
        if format == Format::Rle {
            document.rule = life.rule().clone();
        }
        let text = document.to_text(format)?;
        Ok(match self {
            Style::File(_) => text,
            Style::Words { dead, alive } => text.replace(',', " ").replace('0', dead).replace('1', alive),
            Style::Lists => format!("[[{}]]\n", text.trim_end().replace(',', ", ").replace('\n', "], [")),
        })
    }
}
