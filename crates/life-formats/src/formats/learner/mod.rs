//! Reads what has no header: plaintext, the grids that learners print, and lists of coordinates.
//!
//! The style that explains the most text wins. Its lines must then form one block. Prose may stand
//! around the block, but a line that only nearly fits is an error, never a title.

mod coordinates;
mod doubts;
mod grid;
mod lines;
mod lists;
mod row;

use life_core::{Text, text};

pub(crate) use self::lines::resembles_data;
use self::lines::{after_clearing, block, is_remark, is_ruling};
use self::row::Style;
use crate::Format;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;
use crate::syntax::{self, after};

/// The lines that a style is judged on.
const SAMPLE_LINES: usize = 400;

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let text = last_frame(text, reading);
    let mut position = None;
    let mut lines = Vec::new();
    let mut commented = false;
    for line in text.lines().map(after_clearing) {
        let Some(comment) = line.trim_start().strip_prefix('!') else {
            lines.push(line);
            continue;
        };
        if lines.iter().rev().take(SAMPLE_LINES).all(|line| line.trim().is_empty()) {
            lines.clear();
        }
        commented = true;
        position = reading.plaintext_comment(comment)?.or(position);
    }
    let nested = lists::rows(text, reading)?;
    let styles: &[Style] = match reading.options.format {
        _ if nested.as_ref().is_some_and(|nested| nested.strings) => &[Style::Characters, Style::Gaps],
        _ if nested.is_some() => &[Style::Items],
        Some(Format::Cells | Format::Ascii) => &[Style::Characters, Style::Gaps],
        Some(Format::Table) => &[Style::Bars],
        _ => Style::ALL,
    };
    let lines = nested.as_ref().map_or(&lines, |nested| &nested.rows);
    let sample = || lines.iter().copied().filter(|line| !line.trim().is_empty()).take(SAMPLE_LINES);
    let scores = styles.iter().rev().map(|&style| (style.score(sample()), style));
    let (grid_score, style) = scores.max_by_key(|pair| pair.0).unwrap_or((0, Style::Characters));
    let list_score: usize = sample().filter(|line| coordinates::pairs(line).is_ok()).map(weight).sum();

    let is_list = match reading.options.format {
        Some(format) => format == Format::Coords,
        None if list_score == 0 || list_score < grid_score => false,
        None if list_score > grid_score => true,
        None => coordinates::settle_ambiguity(lines, nested.as_ref().is_some_and(|nested| nested.tuples))?,
    };
    if is_list {
        return coordinates::read(lines, reading);
    }
    if grid_score == 0 {
        return match sample().find(|line| resembles_data(line)) {
            Some(line) if style == Style::Bars && !line.contains('|') => {
                Style::Characters.cells(line).and(Err(no_pattern(line)))
            }
            Some(line) => style.cells(line).and(Err(no_pattern(line))),
            // A plaintext file with no live cell may have no row at all.
            None if commented && sample().next().is_none() => Ok(()),
            None => Err(no_pattern(sample().next().unwrap_or(text))),
        };
    }
    grid::read(lines, style, commented, reading)?;
    if let (Some((x, y)), Some(frame)) = (position, &mut reading.document.frame) {
        reading.document.pattern = reading.document.pattern.translated(x.clone(), y.clone());
        (frame.x, frame.y) = (x, y);
    }
    Ok(())
}

fn weight(line: &str) -> usize {
    line.trim().len()
}

fn no_pattern(line: &str) -> Fault<'_> {
    let line = line.trim_start();
    let cause = if line.starts_with('<') {
        text!(
            "this is a web page, not a pattern: save the pattern itself",
            "c'est une page web, pas un motif : enregistrez le motif lui-même"
        )
    } else {
        text!(
            "this is not a pattern: expected RLE, plaintext, macrocell, Life 1.05 or 1.06, an apgcode, a grid or a list of coordinates",
            "ce n'est pas un motif ; attendu : RLE, texte brut, macrocell, Life 1.05 ou 1.06, un apgcode, une grille ou une liste de coordonnées"
        )
    };
    Fault::new(line, cause)
}

/// Of our own frames, each under `generation G, population P`, the rows of the last.
fn last_frame<'a>(text: &'a str, reading: &mut Reading<'_>) -> &'a str {
    let heading = |line: &'a str| {
        let rest =
            after("generation ", line.trim_start()).or_else(|| after("génération ", line.trim_start()))?;
        let (generation, population) = rest.split_once(',')?;
        after("population ", population.trim_start())?;
        Some((line, syntax::generation(generation).ok()?))
    };
    let (count, last) =
        text.lines().filter_map(heading).fold((0, None), |(count, _), heading| (count + 1, Some(heading)));
    let Some((line, generation)) = last else { return text };
    if count > 1 {
        reading.document.warnings.push(text!(
            "the file has {count} frames; the last one is read",
            "le fichier contient {count} images ; la dernière est lue"
        ));
    }
    reading.document.generation = generation;
    &syntax::from_part(text, line)[line.len()..]
}

fn ambiguous<'a>(at: &'a str, readings: Text) -> Fault<'a> {
    Fault::new(
        at,
        Text::new(|lang| {
            life_core::tr!(lang, "this is ambiguous: {}", "c'est ambigu : {}", readings.get(lang))
        }),
    )
}
