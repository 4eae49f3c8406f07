//! Writes the formats that draw every cell. [`crate::learner`] reads them.

use life_core::{BigInt, Rule, Topology};

use crate::output::{Output, too_large};
use crate::{Document, Error, Format};

pub(crate) fn write(document: &Document, format: Format) -> Result<String, Error> {
    let mut area = document.topology.frame(document.drawn_area());
    // A dead cell stands for an empty world, since an empty file is an error.
    (area.width, area.height) = (area.width.max(1u32.into()), area.height.max(1u32.into()));
    let mut start = String::new();
    if format == Format::Cells {
        start = document.notes(["!Name: ", "!Author: ", "! "]);
        if document.rule != Rule::LIFE || document.topology != Topology::PLANE {
            start += &format!("!Rule: {}\n", document.full_rule());
        }
        if (&area.x, &area.y) != (&BigInt::ZERO, &BigInt::ZERO) {
            start += &format!("!Position: {},{}\n", area.x, area.y);
        }
        if document.generation != 0u32.into() {
            start += &format!("!Generation: {}\n", document.generation);
        }
    }
    // Each cell is one mark in a row of blanks.
    let (first, blank, last, mark) = match format {
        Format::Table => ("| ", "| ", "|\n", b'X'),
        Format::Csv => ("0", ",0", "\n", b'1'),
        Format::Cells => (".", ".", "\n", b'O'),
        _ => (".", ".", "\n", b'#'),
    };
    let size = (&area.width * blank.len() + 2u32) * &area.height + start.len();
    let output = Output::new(format, start, size)?;
    let [width, height] =
        [&area.width, &area.height].map(|side| usize::try_from(side).map_err(|_| too_large(format)));
    let row = [first, &blank.repeat(width? - 1), last].concat();
    let mut rows = row.repeat(height?).into_bytes();
    document.pattern.cropped(&area).translated(-area.x, -area.y).try_for_each_run(|run| {
        let at = run.y as usize * row.len() + first.len() - 1 + run.x as usize * blank.len();
        rows[at..].iter_mut().step_by(blank.len()).take(run.length as usize).for_each(|cell| *cell = mark);
        Ok::<(), Error>(())
    })?;
    Ok(output.text + &String::from_utf8_lossy(&rows))
}
