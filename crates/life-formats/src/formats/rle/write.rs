//! Writes an RLE.

use life_core::{BigInt, BigUint, Rect, Topology};

use crate::output::{Output, Prefixes, notes};
use crate::syntax::MAX_SIDE;
use crate::{Document, Error};

const LINE_WIDTH: usize = 70;

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let area = document.drawn_area();
    if area.width > MAX_SIDE.into() || area.height > MAX_SIDE.into() {
        return Err(output.too_large());
    }
    // Golly reads this line only if it is the first.
    let mut header = extended_line(document, &area);
    header += &notes(document, &Prefixes::TAGS);
    header += &format!("x = {}, y = {}, rule = {}\n", area.width, area.height, document.full_rule());
    output.begin(header, document.pattern.population())?;

    let mut body = Body { output, column: 0 };
    let mut x = 0;
    let mut y = 0;
    document.pattern.translated(-area.x, -area.y).try_for_each_run(|run| {
        if run.y != y {
            body.push((run.y - y) as u64, '$')?;
            x = 0;
            y = run.y;
        }
        if run.x != x {
            body.push((run.x - x) as u64, 'b')?;
        }
        x = run.x + run.length as i64;
        body.push(run.length, 'o')
    })?;
    body.push(1, '!')?;
    output.write(format_args!("\n"))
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
}

impl Body<'_, '_> {
    #[inline]
    fn push(&mut self, count: u64, symbol: char) -> Result<(), Error> {
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        if self.column + digits >= LINE_WIDTH {
            self.output.text.push('\n');
            self.column = 0;
        }
        self.column += digits + 1;
        match count {
            1 => self.output.text.push(symbol),
            // Most counts have one digit, which is quicker to write than to format.
            2..10 => self.output.text.extend([char::from(b'0' + count as u8), symbol]),
            _ => self.output.write(format_args!("{count}{symbol}"))?,
        }
        self.output.flush_if_full()
    }
}
