//! Reads grids whose dead cells are blank.
//!
//! One such grid cannot be told from the blank lines and the indentation around it. A program lays
//! out all its answers alike, though, so a layout must account for every mark in every one of them.

use life_core::{Pattern, Rect};
use life_formats::Document;

use super::printout::{Printout, Prompt};

/// More kinds of lone marks than this are decoration.
const MAX_MARKS: usize = 8;
/// The most columns from one cell to the next.
const MAX_PITCH: usize = 4;
/// Among all the answers, one has a live cell this near the left edge.
const MAX_DEAD_COLUMNS: usize = 4;

/// How a program's output is cut into lines of marks.
#[derive(Clone, Copy)]
struct Ink {
    mark: char,
    prompt: Prompt,
    /// Cells are apart by tabs, whatever their widths.
    tabbed: bool,
}

/// The lines that are not the grid's, counted on the side where their number does not vary.
#[derive(Clone, Copy)]
enum Margin {
    Above(usize),
    Below(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    ink: Ink,
    margin: Margin,
    /// The lines from one row to the next.
    leading: usize,
    indent: usize,
    /// The columns from one cell to the next.
    pitch: usize,
    /// The marks in a live cell.
    thickness: usize,
}

/// A printout as lines of marks, blank lines and prose.
struct Sheet<'a> {
    size: [usize; 2],
    line_count: usize,
    /// The number of each line that holds only marks, and their columns.
    marked: Vec<(usize, Vec<usize>)>,
    prose: Vec<(usize, &'a str)>,
}

impl<'a> Sheet<'a> {
    fn new(printout: &'a Printout, ink: Ink) -> Option<Sheet<'a>> {
        let size = [printout.size.0 as usize, printout.size.1 as usize];
        let mut sheet = Sheet { size, line_count: 0, marked: Vec::new(), prose: Vec::new() };
        for (number, line) in printout.after(ink.prompt)?.lines().enumerate() {
            sheet.line_count += 1;
            match lone_mark(line) {
                Some(mark) if mark == ink.mark => sheet.marked.push((number, columns(line, ink))),
                _ if line.trim().is_empty() => {}
                _ => sheet.prose.push((number, line)),
            }
        }
        Some(sheet)
    }
}

/// The one character that a line repeats among its blanks.
fn lone_mark(line: &str) -> Option<char> {
    let mut marks = line.chars().filter(|c| !c.is_whitespace());
    marks.next().filter(|&mark| marks.all(|other| other == mark))
}

fn columns(line: &str, ink: Ink) -> Vec<usize> {
    if ink.tabbed {
        let fields = line.split('\t').enumerate();
        return fields.flat_map(|(i, field)| field.matches(ink.mark).map(move |_| i)).collect();
    }
    line.chars().enumerate().filter(|&(_, c)| c == ink.mark).map(|(i, _)| i).collect()
}

impl Layout {
    /// Every layout that fits all the printouts.
    pub(super) fn fitting(printouts: &[&Printout]) -> Vec<Layout> {
        let mut layouts = Vec::new();
        for ink in inks(printouts) {
            let sheets: Option<Vec<Sheet<'_>>> = printouts.iter().map(|it| Sheet::new(it, ink)).collect();
            let sheets = sheets.unwrap_or_default();
            let fits = |layout: &Layout| sheets.iter().rev().all(|sheet| layout.cells(sheet).is_some());
            layouts.extend(Layout::candidates(&sheets, ink).into_iter().filter(fits));
        }
        layouts
    }

    fn candidates(sheets: &[Sheet<'_>], ink: Ink) -> Vec<Layout> {
        let plain = Layout { ink, margin: Margin::Above(0), leading: 1, indent: 0, pitch: 1, thickness: 1 };
        let Some(sample) = sheets.iter().rfind(|sheet| !sheet.marked.is_empty()) else {
            let is_dead_grid =
                |sheet: &Sheet<'_>| sheet.prose.is_empty() && sheet.line_count >= sheet.size[1];
            return Vec::from_iter((!sheets.is_empty() && sheets.iter().all(is_dead_grid)).then_some(plain));
        };
        let first_line = sample.marked[0].0;
        let first_columns = sheets.iter().flat_map(|sheet| &sheet.marked).map(|(_, columns)| columns[0]);
        let leftmost = first_columns.min().unwrap_or(0);
        let mut candidates = Vec::new();
        for leading in [1, 2] {
            let lines = sample.size[1] * leading;
            for top in first_line.saturating_sub(lines)..=first_line {
                let below = sample.line_count.checked_sub(top + lines).map(Margin::Below);
                for margin in below.into_iter().chain([Margin::Above(top)]) {
                    candidates.extend(Layout { margin, leading, ..plain }.spacings(leftmost));
                }
            }
        }
        candidates
    }

    /// This layout with each way of spacing cells that puts one at column `leftmost`.
    fn spacings(self, leftmost: usize) -> impl Iterator<Item = Layout> {
        let shapes = (1..=MAX_PITCH).flat_map(|pitch| (1..=pitch).map(move |thickness| (pitch, thickness)));
        shapes.flat_map(move |(pitch, thickness)| {
            let indents = (0..=MAX_DEAD_COLUMNS).filter_map(move |dead| leftmost.checked_sub(dead * pitch));
            indents.map(move |indent| Layout { indent, pitch, thickness, ..self })
        })
    }

    /// `None` if a mark is out of place, or other text is where the grid should be.
    fn cells(&self, sheet: &Sheet<'_>) -> Option<Vec<(i64, i64)>> {
        let [width, height] = sheet.size;
        let top = match self.margin {
            Margin::Above(lines) => lines,
            Margin::Below(lines) => sheet.line_count.checked_sub(lines + height * self.leading)?,
        };
        let index = |at: usize, start: usize, step: usize, count: usize| {
            let offset = at.checked_sub(start)?;
            (offset % step == 0 && offset / step < count).then_some((offset / step) as i64)
        };
        let mut cells = Vec::new();
        for (line, columns) in &sheet.marked {
            let y = index(*line, top, self.leading, height)?;
            for marks in columns.chunks(self.thickness) {
                let is_whole = marks.iter().copied().eq(marks[0]..marks[0] + self.thickness);
                let cell = (index(marks[0], self.indent, self.pitch, width)?, y);
                if !is_whole || cells.last() == Some(&cell) {
                    return None;
                }
                cells.push(cell);
            }
        }
        let rows = top..=top + (height - 1) * self.leading;
        sheet.prose.iter().all(|(line, _)| !rows.contains(line)).then_some(cells)
    }

    /// The grid, with the text around it as comments.
    pub(super) fn read(&self, printout: &Printout) -> Option<Document> {
        let sheet = Sheet::new(printout, self.ink)?;
        let mut document = Document::from(Pattern::from_cells(self.cells(&sheet)?));
        document.frame = Some(Rect::new(0, 0, printout.size.0.into(), printout.size.1.into()));
        document.comments = sheet.prose.iter().map(|&(_, line)| line.into()).collect();
        Some(document)
    }
}

fn inks(printouts: &[&Printout]) -> Vec<Ink> {
    let mut marks = vec!['#'];
    for mark in printouts.iter().rev().flat_map(|printout| printout.text.lines()).filter_map(lone_mark) {
        if !marks.contains(&mark) && marks.len() < MAX_MARKS {
            marks.push(mark);
        }
    }
    let has_tabs = printouts.iter().any(|printout| printout.text.contains('\t'));
    let mut inks = Vec::new();
    for mark in marks {
        for prompt in Prompt::candidates(printouts, mark) {
            inks.push(Ink { mark, prompt, tabbed: false });
            inks.extend(has_tabs.then_some(Ink { mark, prompt, tabbed: true }));
        }
    }
    inks
}
