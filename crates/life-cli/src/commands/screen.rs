//! Takes the grid from what a program printed for a screen. Unlike a file's, its size is known.

use life_core::{Pattern, Rect, without_escape_codes};
use life_formats::{Document, Error};

/// The grid, or else why the output is not one. `read` is the reader for files.
pub(super) fn grid(
    output: &[u8],
    size: (u32, u32),
    read: impl Fn(&[u8]) -> Result<Document, Error>,
) -> Result<Document, Error> {
    let Ok(text) = str::from_utf8(output).map(without_escape_codes) else { return read(output) };
    let read = |text: &str| sparse_grid(text, size).map_or_else(|| read(text.as_bytes()), Ok);
    let fits = |document: &Document| {
        document
            .frame
            .as_ref()
            .is_none_or(|frame| (&frame.width, &frame.height) == (&size.0.into(), &size.1.into()))
    };
    // A prompt shares its line with the first row, since the input is not echoed.
    let after_prompt = || {
        read(text.split_once([':', '?', '>']).map(|(_, rest)| rest.strip_prefix(' ').unwrap_or(rest))?)
            .ok()
            .filter(fits)
    };
    match read(&text) {
        Ok(document) if fits(&document) => Ok(document),
        as_printed => after_prompt().map_or(as_printed, Ok),
    }
}

/// A grid whose dead cells are blank: one or two columns each, or apart by tabs.
fn sparse_grid(text: &str, (width, height): (u32, u32)) -> Option<Document> {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    let mark = marks.next().unwrap_or('#');
    if !"#*XxOo@1█■●".contains(mark)
        || marks.any(|other| other != mark)
        || text.lines().count() < height as usize
    {
        return None;
    }
    let pitch = if text.lines().any(|line| line.chars().count() > width as usize) { 2 } else { 1 };
    let row = |line: &str| -> Vec<bool> {
        match line.contains('\t') {
            true => line.split('\t').map(|field| field.contains(mark)).collect(),
            false => line.chars().step_by(pitch).map(|c| c == mark).collect(),
        }
    };
    let cells = (0..)
        .zip(text.lines())
        .flat_map(|(y, line)| (0..).zip(row(line)).filter(|cell| cell.1).map(move |(x, _)| (x, y)));
    let (mut document, frame) =
        (Document::from(Pattern::from_cells(cells)), Rect::new(0, 0, width.into(), height.into()));
    document.frame = Some(frame.clone());
    (document.pattern.cropped(&frame) == document.pattern).then_some(document)
}
