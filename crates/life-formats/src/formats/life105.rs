//! Life 1.05: blocks of `*` and `.`, each at a position.
//!
//! ```text
//! #Life 1.05
//! #D Name: Glider
//! #R 23/36
//! #P -1 -1
//! .*
//! ..*
//! ***
//! ```

use std::collections::BTreeMap;

use life_core::{BigInt, BigUint, text};

use crate::error::{Fault, Parsed};
use crate::output::{Output, Prefixes, for_each_far_run, notes, stars};
use crate::reading::{Reading, Scatter, data_lines};
use crate::syntax::{after, offset_of, position};
use crate::{Document, Error, Format};

const PREFIXES: Prefixes = Prefixes { name: "#D Name: ", author: "#D Author: ", comment: "#D " };
/// The side of the blocks written. Lines may have 80 characters.
const BLOCK: i64 = 64;

/// The blocks that lie side by side, by their top and left. A row is a word, its lowest bit leftmost.
type Band = BTreeMap<(BigInt, BigInt), Vec<u64>>;

pub(crate) fn is_mark(line: &str) -> bool {
    after("#Life", line).is_some_and(|version| version.trim_start().starts_with("1.05"))
}

/// A `#P` line with a row under it. RLE files have `#P` lines too.
pub(crate) fn opens_block(line: &str, next: Option<&str>) -> bool {
    let is_position = after("#P", line).is_some_and(|rest| rest.is_empty() || position(rest).is_ok());
    is_position && next.is_some_and(|row| row.chars().all(|c| ".*".contains(c)))
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let lines = data_lines(text, reading, |line| line.starts_with(['.', '*']))?;
    let mut cells = Scatter::default();
    let mut left = BigInt::ZERO;
    let mut y = BigInt::ZERO;
    for (i, line) in lines.into_iter().enumerate() {
        match after("#P", line) {
            // The first block need not say where it is.
            Some("") if i == 0 => {}
            Some(corner) => (left, y) = position(corner)?,
            None => {
                read_row(line, &left, &y, &mut cells)?;
                y += 1;
            }
        }
    }
    reading.centred_cells(cells.build().into(), None);
    Ok(())
}

fn read_row<'a>(row: &'a str, left: &BigInt, y: &BigInt, cells: &mut Scatter) -> Parsed<'a, ()> {
    if let Some(at) = row.find(|c| !".*Oo".contains(c)) {
        return Err(Fault::stray(&row[at..], text!(". (dead) or * (alive)", ". (morte) ou * (vivante)")));
    }
    for run in row.split('.').filter(|run| !run.is_empty()) {
        let x = left + offset_of(row, run);
        cells.add(&x, y, run.len() as u64, run)?;
    }
    Ok(())
}

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    output.begin(header(document), document.pattern.population() * 2u32)?;
    // Runs come row by row, so a band is complete when a run falls outside it.
    let mut band = Band::new();
    for_each_far_run(&document.file_pattern(), &mut |(left, top), run| {
        let end = run.x + run.length as i64;
        let row = (run.y % BLOCK) as usize;
        for block in run.x / BLOCK..=(end - 1) / BLOCK {
            let block_x = block * BLOCK;
            let band_top = top + run.y / BLOCK * BLOCK;
            if band.keys().next().is_some_and(|(current_top, _)| *current_top != band_top) {
                write_band(std::mem::take(&mut band), output)?;
            }
            let rows = band.entry((band_top, left + block_x)).or_default();
            rows.resize(rows.len().max(row + 1), 0);
            let from = (run.x - block_x).max(0);
            let to = (end - block_x).min(BLOCK);
            let ones = u64::MAX >> (BLOCK - (to - from));
            rows[row] |= ones << from;
        }
        Ok(())
    })?;
    write_band(band, output)
}

fn header(document: &Document) -> String {
    let mut header = "#Life 1.05\n".to_owned();
    for line in notes(document, &PREFIXES).split_inclusive('\n') {
        if after("#D Generation:", line).is_some() {
            // A second space keeps a comment from being read as the field.
            header += &line.replacen(' ', "  ", 1);
        } else {
            header += line;
        }
    }
    if document.generation != BigUint::ZERO {
        header += &format!("#D Generation: {}\n", document.generation);
    }
    header + &rule_line(document)
}

/// It has the format's own spelling where there is one: `#N` for "normal", or survival before birth.
fn rule_line(document: &Document) -> String {
    if document.is_life_on_plane() {
        return "#N\n".into();
    }
    let rule = document.rule_field(Format::Life105);
    if let Some((birth, survival)) = rule.strip_prefix('B').and_then(|counts| counts.split_once("/S"))
        && birth.chars().chain(survival.chars()).all(|c| c.is_ascii_digit())
    {
        return format!("#R {survival}/{birth}\n");
    }
    format!("#R {rule}\n")
}

fn write_band(band: Band, output: &mut Output<'_>) -> Result<(), Error> {
    for ((top, left), rows) in band {
        let empty_above = rows.iter().take_while(|&&row| row == 0).count();
        output.write(format_args!("#P {left} {}\n", top + empty_above))?;
        for &row in &rows[empty_above..] {
            // A blank line would not count as a row.
            if row == 0 {
                output.text.push('.');
            }
            output.text.extend(stars(row));
            output.text.push('\n');
        }
    }
    Ok(())
}
