//! Writes the formats that draw every cell. They are read as any printed grid is.
//!
//! ```text
//! cells             ascii     table       csv
//!
//! !Name: Glider     .#.       | |X| |     0,1,0
//! .O.               ..#       | | |X|     0,0,1
//! ..O               ###       |X|X|X|     1,1,1
//! OOO
//! ```

use life_core::{BigInt, BigUint, Rect};

use crate::output::{Output, Prefixes, notes};
use crate::{Document, Error};

const PREFIXES: Prefixes = Prefixes { name: "!Name: ", author: "!Author: ", comment: "! " };

/// A dead row is `first`, then `next` for each further cell, then `end`. A live cell has `alive` in
/// place of its last character.
pub(crate) struct RowStyle {
    first: &'static str,
    next: &'static str,
    end: &'static str,
    alive: &'static str,
}

const CELLS: RowStyle = RowStyle { first: ".", next: ".", end: "\n", alive: "O" };
pub(crate) const ASCII: RowStyle = RowStyle { first: ".", next: ".", end: "\n", alive: "#" };
pub(crate) const TABLE: RowStyle = RowStyle { first: "| ", next: "| ", end: "|\n", alive: "X" };
pub(crate) const CSV: RowStyle = RowStyle { first: "0", next: ",0", end: "\n", alive: "1" };

pub(crate) fn write_cells(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let area = area(document);
    let mut header = notes(document, &PREFIXES);
    if !document.is_life_on_plane() {
        header += &format!("!Rule: {}\n", document.full_rule());
    }
    if area.x != BigInt::ZERO || area.y != BigInt::ZERO {
        header += &format!("!Position: {},{}\n", area.x, area.y);
    }
    if document.generation != BigUint::ZERO {
        header += &format!("!Generation: {}\n", document.generation);
    }
    draw(document, area, header, &CELLS, output)
}

pub(crate) fn write_grid(
    document: &Document,
    output: &mut Output<'_>,
    style: &RowStyle,
) -> Result<(), Error> {
    draw(document, area(document), String::new(), style, output)
}

fn area(document: &Document) -> Rect {
    let area = document.topology.frame(document.drawn_area());
    // A dead cell stands for an empty world, since an empty file is an error.
    Rect { width: area.width.max(1u32.into()), height: area.height.max(1u32.into()), ..area }
}

fn draw(
    document: &Document,
    area: Rect,
    header: String,
    style: &RowStyle,
    output: &mut Output<'_>,
) -> Result<(), Error> {
    let row_bytes = &area.width * style.next.len() + 2u32;
    let bytes = row_bytes * &area.height + header.len();
    output.begin(header, bytes)?;
    let width = usize::try_from(&area.width).map_err(|_| output.too_large())?;
    let height = usize::try_from(&area.height).map_err(|_| output.too_large())?;

    let mut pen = Pen::new(style, width);
    let cells = document.pattern.cropped(&area).translated(-area.x, -area.y);
    cells.try_for_each_run(|run| -> Result<(), Error> {
        pen.move_to(run.y as usize, output)?;
        for x in (run.x as usize..).take(run.length as usize) {
            pen.mark(x);
        }
        Ok(())
    })?;
    pen.move_to(height, output)
}

/// Fills in one row at a time, from the top.
struct Pen<'s> {
    style: &'s RowStyle,
    dead_row: String,
    row: String,
    y: usize,
}

impl<'s> Pen<'s> {
    fn new(style: &'s RowStyle, width: usize) -> Pen<'s> {
        let dead_row = [style.first, &style.next.repeat(width - 1), style.end].concat();
        Pen { style, row: dead_row.clone(), dead_row, y: 0 }
    }

    fn mark(&mut self, x: usize) {
        let at = self.style.first.len() - 1 + x * self.style.next.len();
        self.row.replace_range(at..=at, self.style.alive);
    }

    /// Writes the rows above `y`.
    fn move_to(&mut self, y: usize, output: &mut Output<'_>) -> Result<(), Error> {
        while self.y < y {
            output.write(format_args!("{}", self.row))?;
            self.row.clone_from(&self.dead_row);
            self.y += 1;
        }
        Ok(())
    }
}
