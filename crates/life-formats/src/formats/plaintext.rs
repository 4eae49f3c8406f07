//! Writes the formats that draw every cell. They are read as any printed grid is.

use life_core::{BigInt, Rule, Topology};

use crate::output::{Output, too_large};
use crate::{Document, Error, Format};

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let format = output.format;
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
        Format::Table => ("| ", "| ", "|\n", "X"),
        Format::Csv => ("0", ",0", "\n", "1"),
        Format::Cells => (".", ".", "\n", "O"),
        _ => (".", ".", "\n", "#"),
    };
    let size = (&area.width * blank.len() + 2u32) * &area.height + start.len();
    output.begin(start, size)?;
    let [width, height] =
        [&area.width, &area.height].map(|side| usize::try_from(side).map_err(|_| too_large(format)));
    let row = [first, &blank.repeat(width? - 1), last].concat();
    let (mut current, mut y) = (row.clone(), 0);
    let mut move_to = |next_y: usize, current: &mut String| {
        while y < next_y {
            output.write(format_args!("{current}"))?;
            current.clone_from(&row);
            y += 1;
        }
        Ok::<(), Error>(())
    };
    document.pattern.cropped(&area).translated(-area.x, -area.y).try_for_each_run(|run| {
        move_to(run.y as usize, &mut current)?;
        for at in (run.x as usize..).take(run.length as usize).map(|x| first.len() - 1 + x * blank.len()) {
            current.replace_range(at..=at, mark);
        }
        Ok::<(), Error>(())
    })?;
    move_to(height?, &mut current)
}
