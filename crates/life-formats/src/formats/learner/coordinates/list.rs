//! The cells of a list.

use super::doubts::{after_counts, size_as_first_pair};
use super::pairs::pairs;
use crate::error::Parsed;
use crate::formats::learner::block::{block, keep_prose};
use crate::reading::{Reading, Scatter};
use crate::syntax::heading::{Axis, first_axis};
use crate::syntax::lines::{is_remark, is_ruling};

pub(crate) fn read<'a>(lines: &[&'a str], reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let span = block(lines, |line| pairs(line).is_ok());
    keep_prose(lines, &span, reading);
    // An empty list may have a heading. Other text shows that this is no list.
    if span.is_empty()
        && let Some(line) = lines.iter().find(|line| !line.trim().is_empty() && first_axis(line).is_none())
    {
        pairs(line)?;
    }
    let leading_axis = lines[..span.start].iter().rev().find_map(|line| first_axis(line));
    let is_empty = |line: &str| line.chars().all(|c| c.is_whitespace() || ",;".contains(c));
    let listed =
        lines[span].iter().copied().filter(|line| !is_empty(line) && !is_remark(line) && !is_ruling(line));
    let listed: Vec<&str> = listed.collect();
    let listed = after_counts(&listed, reading.options.format)?;
    let mut cells = Scatter::default();
    for &line in listed {
        for (first, second) in pairs(line)? {
            match leading_axis {
                Some(Axis::Row) => cells.add(&second, &first, 1, line)?,
                Some(Axis::Column) | None => cells.add(&first, &second, 1, line)?,
            }
        }
    }
    if leading_axis.is_none() && reading.options.format.is_none() {
        reading.document.warnings.extend(size_as_first_pair(listed));
    }
    reading.document.pattern = cells.build();
    Ok(())
}
