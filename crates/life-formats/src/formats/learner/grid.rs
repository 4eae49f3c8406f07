//! Puts the rows of a printed grid together.

use life_core::{PatternBuilder, Rect, text};

use super::row::{Mark, Style};
use super::{ambiguous, block, coordinates, doubts, is_remark, is_ruling, no_pattern};
use crate::Format;
use crate::error::{Fault, Parsed};
use crate::reading::Reading;

pub(super) struct Row<'a> {
    pub(super) line: &'a str,
    /// Empty for a blank line.
    pub(super) cells: Vec<Mark>,
}

/// `commented` says that the file has plaintext's `!` lines.
pub(super) fn read<'a>(
    lines: &[&'a str],
    style: Style,
    commented: bool,
    reading: &mut Reading<'_>,
) -> Parsed<'a, ()> {
    let drawn = matches!(style, Style::Characters | Style::Gaps);
    let dashes = Dashes::of(lines, style);
    let skipped = |line: &str| {
        is_remark(line) || (is_ruling(line) && !style.cells(line).is_ok_and(|row| dashes.are_cells(&row)))
    };
    let is_blank =
        |line: &str| line.trim().is_empty() && !(style == Style::Separated('\t') && line.contains('\t'));
    let mut span =
        block(lines, reading, |line| !is_blank(line) && !skipped(line) && style.cells(line).is_ok());
    let prose = lines
        .iter()
        .enumerate()
        .filter(|(i, line)| !span.contains(i) && !is_blank(line) && !skipped(line))
        .count();
    if span.is_empty() || (span.len() == 1 && prose > 1) {
        return Err(no_pattern(lines.iter().find(|line| !is_blank(line)).copied().unwrap_or_default()));
    }
    let neighbours = [span.start.checked_sub(1), Some(span.end)]
        .map(|at| lines.get(at?).copied().filter(|line| !skipped(line)));
    if states_size(&lines[span.clone()], style) {
        span.start += 1;
    }
    let padding = |line: &str| match style {
        Style::Gaps => !line.is_empty() && line.len() == lines[span.start].len(),
        _ => false,
    };
    let above = lines[..span.start]
        .iter()
        .rev()
        .take_while(|line| is_blank(line) && ((commented && drawn) || padding(line)))
        .count();
    let below = lines[span.end..].iter().take_while(|line| is_blank(line) && padding(line)).count();
    span = span.start - above..span.end + below;

    let mut rows = Vec::new();
    for &line in lines[span].iter().filter(|line| !skipped(line)) {
        rows.push(Row { line, cells: if is_blank(line) { Vec::new() } else { style.cells(line)? } });
    }
    let forced = matches!(reading.options.format, Some(Format::Cells | Format::Ascii));
    let plaintext = commented || rows.iter().all(|row| row.line.trim().chars().all(|c| ".Oo*".contains(c)));
    match style {
        Style::Gaps => check_gaps(&mut rows, plaintext, forced)?,
        Style::Characters if plaintext || forced => {}
        Style::Characters
            if !is_rectangle(&rows) && !rows.iter().any(|row| row.line.contains(['0', '1'])) => {}
        _ => {
            drop_padding(&mut rows, style);
            check_rectangle(&rows)?;
            drop_blank_lines(&mut rows, drawn)?;
        }
    }

    if !forced {
        doubts::check_marks(&rows, style)?;
    }
    if !commented {
        doubts::check_neighbours(&rows, neighbours, style)?;
    }

    let mut cells = PatternBuilder::new();
    for (y, row) in (0..).zip(&rows) {
        (0..)
            .zip(&row.cells)
            .filter(|(_, mark)| **mark == Mark::Alive)
            .for_each(|(x, _)| cells.add_run(x, y, 1));
    }
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    reading.document.frame = Some(Rect::new(0, 0, width as u64, rows.len() as u64));
    reading.document.pattern = cells.build();
    Ok(())
}

/// When a line of `-` or `_` is a row of dead cells and not a ruling.
enum Dashes {
    Always,
    OfWidth(usize),
    Never,
}

impl Dashes {
    fn of(lines: &[&str], style: Style) -> Dashes {
        if !matches!(style, Style::Characters | Style::Bars) {
            return Dashes::Never;
        }
        if lines.iter().any(|line| line.contains(['-', '_']) && !is_ruling(line) && style.cells(line).is_ok())
        {
            return Dashes::Always;
        }
        let parsed = |rulings: bool| {
            let lines =
                lines.iter().filter(move |line| is_ruling(line) == rulings && !line.trim().is_empty());
            lines.filter_map(move |line| style.cells(line).ok())
        };
        // No other row shows what a dead cell looks like. One line alone underlines a title.
        let solid = parsed(false).all(|row| row.iter().all(|&mark| mark == Mark::Alive));
        match parsed(false).next().or_else(|| parsed(true).nth(1)) {
            Some(row) if solid => Dashes::OfWidth(row.len()),
            _ => Dashes::Never,
        }
    }

    fn are_cells(&self, row: &[Mark]) -> bool {
        matches!(self, Dashes::Always) || matches!(self, Dashes::OfWidth(width) if *width == row.len())
    }
}

/// Whether the first line is the size of the rest, in either order, as exercises often have it.
fn states_size(lines: &[&str], style: Style) -> bool {
    let [first, second, ..] = lines else { return false };
    let (Err(_), Ok(pairs), Ok(row)) = (style.cells(first), coordinates::pairs(first), style.cells(second))
    else {
        return false;
    };
    let (width, height) = (row.len().into(), (lines.len() - 1).into());
    matches!(&pairs[..], [(a, b)] if [(&width, &height), (&height, &width)].contains(&(a, b)))
}

fn odd_row<'r, 'a>(rows: &'r [Row<'a>]) -> Option<(&'r Row<'a>, usize)> {
    let mut filled = rows.iter().filter(|row| !row.cells.is_empty());
    let width = filled.next()?.cells.len();
    filled.find(|row| row.cells.len() != width).map(|row| (row, width))
}

fn is_rectangle(rows: &[Row<'_>]) -> bool {
    odd_row(rows).is_none()
}

fn check_rectangle<'a>(rows: &[Row<'a>]) -> Parsed<'a, ()> {
    let Some((row, width)) = odd_row(rows) else { return Ok(()) };
    let found = row.cells.len();
    Err(Fault::new(
        row.line.trim_start(),
        text!(
            "this row has {found} cells, but the first has {width}",
            "cette ligne a {found} cellules, alors que la première en a {width}"
        ),
    ))
}

/// Where dead cells are written out, a spreadsheet's empty rows and outer columns are not cells.
fn drop_padding(rows: &mut [Row<'_>], style: Style) {
    if style == Style::Bars || !rows.iter().any(|row| row.cells.contains(&Mark::Dead)) {
        return;
    }
    let written = |mark: &Mark| *mark != Mark::Blank;
    let first = rows.iter().filter_map(|row| row.cells.iter().position(written)).min().unwrap_or(0);
    let end =
        rows.iter().filter_map(|row| row.cells.iter().rposition(written)).max().map_or(0, |last| last + 1);
    for row in rows {
        row.cells.truncate(if row.cells.iter().any(written) { end } else { 0 });
        row.cells.drain(..first.min(row.cells.len()));
    }
}

/// In a full rectangle a blank line is double spacing, or else the gap between two grids.
fn drop_blank_lines<'a>(rows: &mut Vec<Row<'a>>, drawn: bool) -> Parsed<'a, ()> {
    let parts: Vec<&[Row<'a>]> =
        rows.split(|row| row.cells.is_empty()).filter(|part| !part.is_empty()).collect();
    if parts.len() > 1
        && parts.iter().any(|part| part.len() > 1)
        && (drawn || parts.iter().all(|part| part.len() == parts[0].len()))
    {
        return Err(ambiguous(
            parts[1][0].line,
            text!(
                "the blank line above may separate two grids (keep one) or be a dead row (write it out, or for # and . use --from cells)",
                "la ligne vide au-dessus peut séparer deux grilles (gardez-en une) ou être une rangée morte (écrivez-la, ou pour # et . utilisez --from cells)"
            ),
        ));
    }
    rows.retain(|row| !row.cells.is_empty());
    Ok(())
}

/// With no mark for a dead cell, spaces may also be indentation or separators.
fn check_gaps<'a>(rows: &mut [Row<'a>], plaintext: bool, forced: bool) -> Parsed<'a, ()> {
    let columns = |row: &Row<'_>| -> Vec<usize> {
        (0..row.cells.len()).filter(|&x| row.cells[x] == Mark::Alive).collect()
    };
    let spans: Vec<Vec<usize>> = rows.iter().map(columns).filter(|columns| !columns.is_empty()).collect();
    let left = spans.iter().map(|columns| columns[0]).min().unwrap_or(0);
    let solid = spans
        .iter()
        .all(|columns| columns[0] == left && columns[columns.len() - 1] - left + 1 == columns.len());
    if solid && plaintext {
        rows.iter_mut().for_each(|row| row.cells.retain(|&mark| mark == Mark::Alive));
    } else if !solid && !forced && spans.iter().flatten().all(|x| (x - left) % 2 == 0) {
        return Err(ambiguous(
            rows.iter().find(|row| !row.cells.is_empty()).map_or("", |row| row.line),
            text!(
                "each space may be a dead cell (--from ascii) or only separate cells (write dead cells as .)",
                "chaque espace peut être une cellule morte (--from ascii) ou seulement séparer les cellules (écrivez les cellules mortes avec .)"
            ),
        ));
    }
    Ok(())
}
