//! Life 1.06, and its plainer cousin with commas: the coordinates of one cell on each line.

use crate::error::Parsed;
use crate::output::{Output, for_each_far_run};
use crate::reading::{Reading, Scatter, data_lines};
use crate::syntax::{after, position};
use crate::{Document, Error, Format};

pub(crate) fn is_mark(line: &str) -> bool {
    after("#Life", line).is_some_and(|version| version.trim_start().starts_with("1.06"))
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut cells = Scatter::default();
    for line in data_lines(text, reading, |line| {
        line.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
    })? {
        let (x, y) = position(line)?;
        cells.add(&x, &y, 1, line)?;
    }
    reading.centred_cells(cells.build(), None);
    Ok(())
}

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let (start, separator) = if output.format == Format::Life106 { ("#Life 1.06\n", ' ') } else { ("", ',') };
    let digits =
        document.pattern.bounds().map_or(0, |bounds| (bounds.width.bits() + bounds.height.bits()) / 4);
    output.begin(start.into(), document.pattern.population() * (digits + 2).max(4))?;
    for_each_far_run(&document.pattern, &mut |(left, top), run| {
        let row = format!("{separator}{}\n", top + run.y);
        (run.x..run.x + run.length as i64).try_for_each(|x| output.write(format_args!("{}{row}", left + x)))
    })
}
