//! Reads an RLE from top to bottom, and places its cells.

use life_core::{BigInt, Rect, Topology};

use super::body::read_body;
use super::header::Header;
use super::recognise::{bare_body, header_in, key};
use crate::Document;
use crate::error::Parsed;
use crate::reading::Reading;
use crate::syntax::{after, before_part, from_part};

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut header = Header::default();
    let header_line = text.lines().find_map(header_in);
    let mut rest = match header_line {
        Some(line) => from_part(text, line),
        None => bare_body(text, reading.states.last() > 1),
    };
    read_text_before(before_part(text, rest), &mut header, reading)?;
    // A header may be folded over several lines.
    while header_line.is_some()
        && let Some(line) = rest.lines().next()
        && key(line).is_ok()
    {
        let after_fields = header.fields(line, reading)?;
        rest = from_part(text, after_fields).trim_start();
    }
    let (pattern, rest) = read_body(rest, &mut header, reading)?;
    read_text_after(rest, &mut header, reading)?;

    let size = usable_side(header.width).zip(usable_side(header.height));
    let (x, y) = header.position.unwrap_or_else(|| default_corner(size, &reading.document));
    let frame = size.map(|(width, height)| Rect::new(x.clone(), y.clone(), width, height));
    reading.centred_cells(pattern.translated(x, y), frame);
    Ok(())
}

fn read_text_before<'a>(text: &'a str, header: &mut Header, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    for line in text.lines() {
        // A forum post or an email may quote the pattern.
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        match after("[code]", line).unwrap_or(line).strip_prefix('#') {
            Some(tagged) => header.hash_line(tagged, reading)?,
            None => reading.prose(line),
        }
    }
    Ok(())
}

/// `#` lines still count here, unless they give a rule or may belong to a second pattern.
fn read_text_after<'a>(text: &'a str, header: &mut Header, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let has_second_pattern = text.lines().any(|line| header_in(line).is_some());
    for line in text.lines() {
        match line.trim().strip_prefix('#') {
            Some(tagged) if !has_second_pattern && after("r", tagged).is_none() => {
                header.hash_line(tagged, reading)?;
            }
            _ => reading.prose(line),
        }
    }
    Ok(())
}

fn usable_side(side: Option<BigInt>) -> Option<u64> {
    u64::try_from(side?).ok().filter(|&side| side > 0)
}

/// Where Golly puts cells that have no position: in the middle of a grid if the header's box fits
/// in it, and else at the grid's top-left.
fn default_corner(size: Option<(u64, u64)>, document: &Document) -> (BigInt, BigInt) {
    let grid = document.topology;
    let fits = |length: u64, side: Option<u32>| side.is_none_or(|side| length <= side.into());
    if grid != Topology::PLANE
        && let Some((width, height)) = size
        && fits(width, grid.width())
        && fits(height, grid.height())
    {
        return (-BigInt::from(width / 2), -BigInt::from(height / 2));
    }
    let (x, y) = document.file_origin();
    (-BigInt::from(x), -BigInt::from(y))
}
