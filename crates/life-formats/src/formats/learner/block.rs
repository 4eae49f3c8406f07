//! Finds the lines that hold the cells.

use std::ops::Range;

use crate::reading::Reading;
use crate::syntax::lines::{is_remark, is_ruling, resembles_data};

/// The lines from the first that `fits` to the last.
///
/// A line that only resembles data is taken in too, so that its fault is reported.
pub(super) fn block<'a>(lines: &[&'a str], fits: impl Fn(&'a str) -> bool) -> Range<usize> {
    let belongs = |line: &&'a str| fits(line) || (resembles_data(line) && !is_remark(line));
    let first = lines.iter().position(belongs).unwrap_or(lines.len());
    let end = lines.iter().rposition(belongs).map_or(first, |last| last + 1);
    first..end
}

/// The text above and below a block goes to the comments.
pub(super) fn keep_prose(lines: &[&str], block: &Range<usize>, reading: &mut Reading<'_>) {
    for line in lines[..block.start].iter().chain(&lines[block.end..]).filter(|line| !is_ruling(line)) {
        reading.prose(line);
    }
}
