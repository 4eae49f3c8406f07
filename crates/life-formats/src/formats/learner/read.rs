//! The steps from text to cells.

use life_core::Rect;

use super::around::comments::{self, Body, Dialect};
use super::around::lists::{self, Nested};
use super::around::{colours, frames, labels, ruler, scalars, sides};
use super::faults::abridged;
use super::marks::{Legend, sample};
use super::{coordinates, grid, packed};
use crate::Format;
use crate::error::Parsed;
use crate::reading::Reading;

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let text = colours::without_codes(text, &mut reading.document.warnings);
    let text = scalars::unwrapped(&text);
    let text = ruler::with_dots(&text);
    read_plain(&text, reading).map_err(|fault| abridged(&text).unwrap_or(fault).placed_in(&text))
}

fn read_plain<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let frame = frames::last(text, reading);
    let Body { mut lines, dialect, position } = comments::take(frame.text, reading)?;
    if let Some(packing) = packed::packing(&lines, frame.population) {
        return packed::read(&lines, packing, reading);
    }
    let nested = if labels::remove(&mut lines) {
        lists::one_a_line(&lines)
    } else {
        lists::rows(frame.text, reading)?
    };
    sides::remove(&mut lines);
    let (lines, wrapping) = match nested {
        Some(Nested { above, rows, wrapping }) => ([above, rows].concat(), Some(wrapping)),
        None => (lines, None),
    };

    let format = reading.options.format;
    let legend = Legend::of(sample(&lines), reading.options.live.as_deref());
    let reader = grid::Reader { text: frame.text, legend, dialect, wrapping, format };
    let is_list = match format {
        Some(format) => format == Format::Coords,
        None => coordinates::are_likelier(&lines, reader.notation(&lines).1, wrapping)?,
    };
    if is_list {
        return coordinates::read(&lines, reading);
    }
    // A plaintext file with no live cell may have no row at all.
    if dialect == Dialect::Plaintext && sample(&lines).next().is_none() {
        return Ok(());
    }
    let grid = reader.read(&lines, reading)?;
    let (x, y) = position.unwrap_or_default();
    reading.document.pattern = grid.live_cells().translated(x.clone(), y.clone());
    reading.document.frame = Some(Rect { x, y, ..grid.frame() });
    Ok(())
}
