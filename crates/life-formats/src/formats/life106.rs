//! Life 1.06: the coordinates of one cell on each line.
//!
//! ```text
//! #Life 1.06
//! 1 0
//! 2 1
//! ```
//!
//! Its plainer cousin, with commas and no header, is written here too.

use crate::error::Parsed;
use crate::output::{Output, for_each_far_run};
use crate::reading::{Reading, Scatter, data_lines};
use crate::syntax::{after, position};
use crate::{Document, Error};

pub(crate) fn is_mark(line: &str) -> bool {
    after("#Life", line).is_some_and(|version| version.trim_start().starts_with("1.06"))
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut cells = Scatter::default();
    for line in data_lines(text, reading, starts_with_number)? {
        let (x, y) = position(line)?;
        cells.add(&x, &y, 1, line)?;
    }
    reading.centred_cells(cells.build().into(), None);
    Ok(())
}

fn starts_with_number(line: &str) -> bool {
    line.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
}

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    write_list(document, "#Life 1.06\n", ' ', output)
}

pub(crate) fn write_coords(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    write_list(document, "", ',', output)
}

fn write_list(
    document: &Document,
    header: &str,
    separator: char,
    output: &mut Output<'_>,
) -> Result<(), Error> {
    let pattern = &document.pattern;
    // A decimal digit holds less than four bits, and the shortest line is `0 0` with its end.
    let digits = pattern.bounds().map_or(0, |bounds| (bounds.width.bits() + bounds.height.bits()) / 4);
    let line_bytes = (digits + 2).max(4);
    output.begin(header.into(), pattern.population() * line_bytes)?;
    for_each_far_run(pattern, &mut |(left, top), run| {
        let line_end = format!("{separator}{}\n", top + run.y);
        for x in run.x..run.x + run.length as i64 {
            output.write(format_args!("{}{line_end}", left + x))?;
        }
        Ok(())
    })
}
