//! Tells the formats apart by content.

use life_core::text;

use crate::Format;
use crate::error::{Fault, Parsed};
use crate::formats::{apgcode, rle};
use crate::syntax::{after, position};

/// The first line that marks a format decides. `None` is for grids and lists, which have no mark.
pub(crate) fn format_of(text: &str) -> Parsed<'_, Option<Format>> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut bare = None;
    while let Some(line) = lines.next() {
        let starts = |mark| after(mark, line).is_some();
        let version = after("#Life", line).map(str::trim_start);
        if starts("#MCell") {
            return Err(Fault::new(
                line,
                text!("MCell files are not supported", "les fichiers MCell ne sont pas pris en charge"),
            ));
        } else if starts("@RULE ") {
            let cause = text!(
                "this is a rule table, which is not supported",
                "c'est une table de règles (rule table), ce qui n'est pas pris en charge"
            );
            return Err(Fault::new(line, cause));
        } else if starts("[M2]") {
            return Ok(Some(Format::Macrocell));
        } else if rle::header_in(line).is_some() {
            // Some RLE files keep the `#Life` line of the file they were made from.
            return Ok(Some(Format::Rle));
        } else if version.is_some_and(|version| version.starts_with("1.06")) {
            bare = Some(Format::Life106);
        } else if version.is_some_and(|version| version.starts_with("1.05")) {
            bare = Some(Format::Life105);
        } else if after("#P", line).is_some_and(|rest| rest.is_empty() || position(rest).is_ok()) {
            if lines.peek().is_some_and(|row| row.chars().all(|c| ".*".contains(c))) {
                return Ok(Some(Format::Life105));
            }
        } else if bare.is_none() && rle::is_body(line) {
            bare = Some(Format::Rle);
        } else if bare.is_none() && apgcode::looks_like(line) {
            bare = Some(Format::Apgcode);
        }
    }
    Ok(bare)
}
