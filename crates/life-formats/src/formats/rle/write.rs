//! Writes an RLE.

use life_core::{BigInt, BigUint, Rect, State, Topology};

use super::letters::spelling;
use crate::output::{Output, Prefixes, attach_rule, notes};
use crate::syntax::MAX_SIDE;
use crate::{Document, Error, Format};

const LINE_WIDTH: usize = 70;

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let states = document.states();
    let cells = states.occupied();
    let area = document.drawn_area(&cells);
    if area.width > MAX_SIDE.into() || area.height > MAX_SIDE.into() {
        return Err(output.too_large());
    }
    // Golly reads this line only if it is the first.
    let mut header = extended_line(document, &area);
    header += &notes(document, &Prefixes::TAGS);
    header +=
        &format!("x = {}, y = {}, rule = {}\n", area.width, area.height, document.rule_field(Format::Rle));
    output.begin(header, cells.population())?;

    let has_letters = document.full_rule().state_count() > 2 || states.highest_state() > 1;
    let mut body = Body { output, column: 0, has_letters };
    let mut x = 0;
    let mut y = 0;
    states.translated(-area.x, -area.y).try_for_each_run(|run, state| {
        if run.y != y {
            body.push((run.y - y) as u64, None, '$')?;
            x = 0;
            y = run.y;
        }
        if run.x != x {
            body.cells((run.x - x) as u64, 0)?;
        }
        x = run.x + run.length as i64;
        body.cells(run.length, state)
    })?;
    body.push(1, None, '!')?;
    output.write(format_args!("\n"))?;
    attach_rule(&document.rule, "", output)
}

/// The `#CXRLE` line, or nothing if a reader would assume what it says.
fn extended_line(document: &Document, area: &Rect) -> String {
    let (origin_x, origin_y) = document.file_origin();
    let left = &area.x - origin_x;
    let top = &area.y - origin_y;
    if document.generation != BigUint::ZERO {
        format!("#CXRLE Pos={left},{top} Gen={}\n", document.generation)
    } else if left != BigInt::ZERO || top != BigInt::ZERO || document.topology != Topology::PLANE {
        format!("#CXRLE Pos={left},{top}\n")
    } else {
        String::new()
    }
}

/// Folds the runs into lines, never between a count and its symbol.
struct Body<'o, 's> {
    output: &'o mut Output<'s>,
    column: usize,
    /// Whether cells are written as states, and not as `b` and `o`.
    has_letters: bool,
}

impl Body<'_, '_> {
    #[inline]
    fn cells(&mut self, count: u64, state: State) -> Result<(), Error> {
        let (prefix, symbol) = match state {
            _ if self.has_letters => spelling(state),
            0 => (None, 'b'),
            _ => (None, 'o'),
        };
        self.push(count, prefix, symbol)
    }

    #[inline]
    fn push(&mut self, count: u64, prefix: Option<char>, symbol: char) -> Result<(), Error> {
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        let width = digits + usize::from(prefix.is_some()) + 1;
        if self.column + width > LINE_WIDTH {
            self.output.text.push('\n');
            self.column = 0;
        }
        self.column += width;
        match count {
            1 => {}
            // Most counts have one digit, which is quicker to write than to format.
            2..10 => self.output.text.push(char::from(b'0' + count as u8)),
            _ => self.output.write(format_args!("{count}"))?,
        }
        if let Some(prefix) = prefix {
            self.output.text.push(prefix);
        }
        self.output.text.push(symbol);
        self.output.flush_if_full()
    }
}
