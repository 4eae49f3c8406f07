//! Writes the formats that draw every cell. All but PBM are read as any printed grid is.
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
use crate::{Document, Error, Format};

const PREFIXES: Prefixes = Prefixes { name: "!Name: ", author: "!Author: ", comment: "! " };

/// What a grid is written with.
pub(crate) struct GridStyle {
    around_grid: [&'static str; 2],
    around_row: [&'static str; 2],
    separator: &'static str,
    dead: &'static str,
    alive: &'static str,
}

const CELLS: GridStyle =
    GridStyle { around_grid: ["", ""], around_row: ["", "\n"], separator: "", dead: ".", alive: "O" };
pub(crate) const ASCII: GridStyle = GridStyle { alive: "#", ..CELLS };
pub(crate) const TABLE: GridStyle =
    GridStyle { around_row: ["|", "|\n"], separator: "|", dead: " ", alive: "X", ..CELLS };
pub(crate) const CSV: GridStyle = GridStyle { separator: ",", dead: "0", alive: "1", ..CELLS };
pub(crate) const PYTHON: GridStyle = GridStyle {
    around_grid: ["[\n", "]\n"],
    around_row: ["    [", "],\n"],
    separator: ", ",
    dead: "False",
    alive: "True",
};
const BITMAP: GridStyle = GridStyle { separator: " ", ..CSV };

pub(crate) fn write_cells(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let area = area(document);
    let mut header = notes(document, &PREFIXES);
    if !document.is_life_on_plane() {
        header += &format!("!Rule: {}\n", document.rule_field(Format::Cells));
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
    style: &GridStyle,
) -> Result<(), Error> {
    draw(document, area(document), String::new(), style, output)
}

pub(crate) fn write_bitmap(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let area = area(document);
    let header = format!("P1\n{} {}\n", area.width, area.height);
    draw(document, area, header, &BITMAP, output)
}

fn area(document: &Document) -> Rect {
    let area = document.topology.frame(document.drawn_area(&document.pattern));
    // A dead cell stands for an empty world, since an empty file is an error.
    Rect { width: area.width.max(1u32.into()), height: area.height.max(1u32.into()), ..area }
}

fn draw(
    document: &Document,
    area: Rect,
    header: String,
    style: &GridStyle,
    output: &mut Output<'_>,
) -> Result<(), Error> {
    let row_bytes = &area.width * (style.separator.len() + style.alive.len()) + 2u32;
    let bytes = row_bytes * &area.height + header.len();
    output.begin(header + style.around_grid[0], bytes)?;
    let width = usize::try_from(&area.width).map_err(|_| output.too_large())?;
    let height = usize::try_from(&area.height).map_err(|_| output.too_large())?;

    let mut pen = Pen::new(style, width);
    let cells = document.pattern.cropped(&area).translated(-area.x, -area.y);
    cells.try_for_each_run(|run| -> Result<(), Error> {
        pen.move_to(run.y as usize, output)?;
        pen.mark(run.x as usize, run.length as usize);
        Ok(())
    })?;
    pen.move_to(height, output)?;
    output.write(format_args!("{}", style.around_grid[1]))
}

/// Fills in one row at a time, from the top and from the left.
struct Pen<'s> {
    style: &'s GridStyle,
    width: usize,
    /// Whole rows to copy from, with a separator before each cell.
    dead_row: String,
    live_row: String,
    row: String,
    x: usize,
    y: usize,
}

impl<'s> Pen<'s> {
    fn new(style: &'s GridStyle, width: usize) -> Pen<'s> {
        let [dead_row, live_row] =
            [style.dead, style.alive].map(|cell| [style.separator, cell].concat().repeat(width));
        Pen { style, width, dead_row, live_row, row: String::new(), x: 0, y: 0 }
    }

    /// Adds dead cells up to `x`, and then `length` live ones.
    fn mark(&mut self, x: usize, length: usize) {
        let separator = self.style.separator.len();
        self.row += &self.dead_row[..(x - self.x) * (separator + self.style.dead.len())];
        self.row += &self.live_row[..length * (separator + self.style.alive.len())];
        self.x = x + length;
    }

    /// Writes the rows above `y`.
    fn move_to(&mut self, y: usize, output: &mut Output<'_>) -> Result<(), Error> {
        let [start, end] = self.style.around_row;
        while self.y < y {
            self.mark(self.width, 0);
            output.write(format_args!("{start}{}{end}", &self.row[self.style.separator.len()..]))?;
            self.row.clear();
            self.x = 0;
            self.y += 1;
        }
        Ok(())
    }
}
