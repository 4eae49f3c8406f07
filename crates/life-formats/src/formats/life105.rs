//! Life 1.05: blocks of `*` and `.`, each at a position.

use std::collections::BTreeMap;

use life_core::{BigInt, Rule, Topology, text};

use crate::error::{Fault, Parsed};
use crate::output::{Output, for_each_far_run};
use crate::reading::{Reading, Scatter, data_lines};
use crate::syntax::{after, offset_of, position};
use crate::{Document, Error};

/// The side of the blocks written. Lines may have 80 characters.
const BLOCK: i64 = 64;

pub(crate) fn is_mark(line: &str) -> bool {
    after("#Life", line).is_some_and(|version| version.trim_start().starts_with("1.05"))
}

/// A `#P` line with a row under it. RLE files have `#P` lines too.
pub(crate) fn opens_block(line: &str, next: Option<&str>) -> bool {
    let is_position = after("#P", line).is_some_and(|rest| rest.is_empty() || position(rest).is_ok());
    is_position && next.is_some_and(|row| row.chars().all(|c| ".*".contains(c)))
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let (mut cells, (mut left, mut y)) = (Scatter::default(), <(BigInt, BigInt)>::default());
    for (i, line) in data_lines(text, reading, |line| line.starts_with(['.', '*']))?.into_iter().enumerate() {
        if let Some(rest) = after("#P", line) {
            // The first block need not say where it is.
            if i > 0 || !rest.is_empty() {
                (left, y) = position(rest)?;
            }
            continue;
        }
        if let Some(at) = line.find(|c| !".*Oo".contains(c)) {
            return Err(Fault::stray(
                &line[at..],
                text!(". (dead) or * (alive)", ". (morte) ou * (vivante)"),
            ));
        }
        for run in line.split('.').filter(|run| !run.is_empty()) {
            cells.add(&(&left + offset_of(line, run)), &y, run.len() as u64, run)?;
        }
        y += 1;
    }
    reading.centred_cells(cells.build(), None);
    Ok(())
}

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let mut start = "#Life 1.05\n".to_owned();
    for line in document.notes(["#D Name: ", "#D Author: ", "#D "]).split_inclusive('\n') {
        // A second space keeps a comment from being read as the field.
        start += &after("#D Generation:", line).map_or(line.into(), |_| line.replacen(' ', "  ", 1));
    }
    if document.generation != 0u32.into() {
        start += &format!("#D Generation: {}\n", document.generation);
    }
    let rule = document.full_rule();
    start += &match rule.strip_prefix('B').and_then(|rule| rule.split_once("/S")) {
        _ if document.rule == Rule::LIFE && document.topology == Topology::PLANE => "#N\n".into(),
        // The format's own spelling, where it has one.
        Some((birth, survival)) if birth.chars().chain(survival.chars()).all(|c| c.is_ascii_digit()) => {
            format!("#R {survival}/{birth}\n")
        }
        _ => format!("#R {rule}\n"),
    };
    output.begin(start, document.pattern.population() * 2u32)?;
    let mut blocks: BTreeMap<(BigInt, BigInt), Vec<u64>> = BTreeMap::new();
    for_each_far_run(&document.file_pattern(), &mut |(left, top), run| {
        let (end, row) = (run.x + run.length as i64, (run.y % BLOCK) as usize);
        for block in run.x / BLOCK..=(end - 1) / BLOCK {
            let key = (top + run.y / BLOCK * BLOCK, left + block * BLOCK);
            if blocks.first_key_value().is_some_and(|(first, _)| first.0 != key.0) {
                write_blocks(std::mem::take(&mut blocks), output)?;
            }
            let rows = blocks.entry(key).or_default();
            rows.resize(rows.len().max(row + 1), 0);
            let (from, to) = ((run.x - block * BLOCK).max(0), (end - block * BLOCK).min(BLOCK));
            rows[row] |= u64::MAX >> (BLOCK - (to - from)) << from;
        }
        Ok(())
    })?;
    write_blocks(blocks, output)
}

fn write_blocks(blocks: BTreeMap<(BigInt, BigInt), Vec<u64>>, output: &mut Output<'_>) -> Result<(), Error> {
    for ((top, left), rows) in blocks {
        let above = rows.iter().take_while(|&&row| row == 0).count();
        output.write(format_args!("#P {left} {}\n", top + above))?;
        for row in &rows[above..] {
            output.text.extend(
                (0..=row.checked_ilog2().unwrap_or(0)).map(|x| if row >> x & 1 == 1 { '*' } else { '.' }),
            );
            output.text.push('\n');
        }
    }
    Ok(())
}
