//! Builds a quadtree bottom up. Work follows the number of runs, not their length.

use num_bigint::BigInt;

use super::leaf::Leaf;
use super::tree::{EMPTY, Forest, Id};
use super::{MIN_LEVEL, Pattern};

/// Collects runs of live cells, in any order, into a [`Pattern`].
///
/// ```
/// let mut builder = life_core::PatternBuilder::new();
/// builder.add_run(0, 7, 1_000_000_000_000);
/// assert_eq!(builder.build().population(), 1_000_000_000_000u64.into());
/// ```
#[derive(Debug, Default)]
pub struct PatternBuilder {
    marks: Vec<Mark>,
}

/// Something that happens in one row of one leaf.
#[derive(Clone, Copy, Debug)]
struct Mark {
    band: i64,
    column: i64,
    cells: u32,
    row: u8,
    /// 1 where a stretch of full leaves starts, and -1 just past its end.
    fill: i8,
}

impl PatternBuilder {
    /// A builder with no live cell.
    pub fn new() -> PatternBuilder {
        PatternBuilder::default()
    }

    /// Brings `length` cells to life, from `x, y` rightwards. Runs may overlap.
    #[inline]
    pub fn add_run(&mut self, x: i64, y: i64, length: u64) {
        let mark = Mark { band: y >> 5, column: x >> 5, cells: 0, row: (y & 31) as u8, fill: 0 };
        let start = (x & 31) as u64;
        if length <= 32 - start {
            return self.add_cells(Mark { cells: (((1u64 << length) - 1) << start) as u32, ..mark });
        }
        self.add_cells(Mark { cells: u32::MAX << start, ..mark });
        let rest = length - (32 - start);
        let last = mark.column + 1 + (rest / 32) as i64;
        if rest >= 32 {
            self.marks.push(Mark { column: mark.column + 1, fill: 1, ..mark });
            self.marks.push(Mark { column: last, fill: -1, ..mark });
        }
        self.add_cells(Mark { column: last, cells: (1 << (rest % 32)) - 1, ..mark });
    }

    #[inline]
    fn add_cells(&mut self, mark: Mark) {
        match self.marks.last_mut() {
            Some(last) if (last.column, last.row, last.band) == (mark.column, mark.row, mark.band) => {
                last.cells |= mark.cells;
            }
            _ => self.marks.push(mark),
        }
    }

    /// The pattern of every run added.
    pub fn build(mut self) -> Pattern {
        let mut mosaic = Mosaic::new();
        self.marks.sort_unstable_by_key(|mark| mark.band);
        for band in self.marks.chunk_by_mut(|a, b| a.band == b.band) {
            band.sort_unstable_by_key(|mark| mark.column);
            let mut fills = [0i64; 32];
            let mut filled = Leaf::EMPTY;
            let mut next_column = band[0].column;
            for marks in band.chunk_by(|a, b| a.column == b.column) {
                let x = marks[0].column;
                let y = marks[0].band;
                mosaic.add(next_column..x, y, &filled);
                for mark in marks.iter().filter(|mark| mark.fill != 0) {
                    let row = usize::from(mark.row);
                    fills[row] += i64::from(mark.fill);
                    *filled.row_mut(row) = if fills[row] > 0 { u32::MAX } else { 0 };
                }
                let mut leaf = filled;
                marks.iter().for_each(|mark| *leaf.row_mut(mark.row.into()) |= mark.cells);
                mosaic.add(x..x + 1, y, &leaf);
                next_column = x + 1;
            }
        }
        drop(self);
        mosaic.finish(Default::default())
    }
}

impl Pattern {
    /// A pattern with these live cells, given as `(x, y)`.
    pub fn from_cells(cells: impl IntoIterator<Item = (i64, i64)>) -> Pattern {
        let mut builder = PatternBuilder::new();
        cells.into_iter().for_each(|(x, y)| builder.add_run(x, y, 1));
        builder.build()
    }
}

/// Equal squares side by side, in units of their size.
#[derive(Clone, Copy)]
struct Stretch {
    y: i64,
    start: i64,
    end: i64,
    id: Id,
}

/// Leaves placed on a grid, in any order and without overlap.
pub(crate) struct Mosaic {
    forest: Forest,
    stretches: Vec<Stretch>,
}

impl Mosaic {
    pub(crate) fn new() -> Mosaic {
        Mosaic { forest: Forest::new(), stretches: Vec::new() }
    }

    pub(crate) fn add(&mut self, columns: std::ops::Range<i64>, y: i64, leaf: &Leaf) {
        if !columns.is_empty() {
            let id = self.forest.leaf(leaf);
            push(&mut self.stretches, Stretch { y, start: columns.start, end: columns.end, id });
        }
    }

    /// The pattern in which leaf 0,0 has its top-left cell at `centre`.
    pub(crate) fn finish(self, centre: [BigInt; 2]) -> Pattern {
        let Mosaic { mut forest, mut stretches } = self;
        stretches.sort_unstable_by_key(|stretch| (stretch.y, stretch.start));
        let mut level = MIN_LEVEL;
        while stretches.iter().any(|s| !(-1..=0).contains(&s.y) || s.start < -1 || s.end > 1) {
            let mut parents = Vec::new();
            for rows in stretches.chunk_by(|a, b| a.y >> 1 == b.y >> 1) {
                pair_rows(&mut forest, rows, &mut parents);
            }
            stretches = parents;
            level += 1;
        }
        let at = |x, y| {
            stretches.iter().find(|s| s.y == y && (s.start..s.end).contains(&x)).map_or(EMPTY, |s| s.id)
        };
        let root = forest.branch([at(-1, -1), at(0, -1), at(-1, 0), at(0, 0)]);
        Pattern::from_tree(forest.tree, root, level, centre)
    }
}

fn push(stretches: &mut Vec<Stretch>, new: Stretch) {
    match stretches.last_mut() {
        _ if new.id == EMPTY => {}
        Some(last) if (last.y, last.end, last.id) == (new.y, new.start, new.id) => last.end = new.end,
        _ => stretches.push(new),
    }
}

/// The square at `x` in a row, and where the row next changes. Drops the stretches left of `x`.
fn square_at(row: &mut &[Stretch], x: i64) -> (Id, i64) {
    while let [first, rest @ ..] = *row {
        if x < first.end {
            return if x < first.start { (EMPTY, first.start) } else { (first.id, first.end) };
        }
        *row = rest;
    }
    (EMPTY, i64::MAX)
}

/// Joins the stretches of an even row and the odd row below into squares twice as large.
fn pair_rows(forest: &mut Forest, rows: &[Stretch], parents: &mut Vec<Stretch>) {
    let (mut north, mut south) = rows.split_at(rows.partition_point(|stretch| stretch.y & 1 == 0));
    let mut x =
        north.iter().take(1).chain(south.first()).map(|stretch| stretch.start >> 1).min().unwrap_or(0);
    while !(north.is_empty() && south.is_empty()) {
        let (nw, north_change) = square_at(&mut north, 2 * x);
        let (sw, south_change) = square_at(&mut south, 2 * x);
        let ne = square_at(&mut north, 2 * x + 1).0;
        let se = square_at(&mut south, 2 * x + 1).0;
        let end = (north_change.min(south_change) >> 1).max(x + 1);
        push(parents, Stretch { y: rows[0].y >> 1, start: x, end, id: forest.branch([nw, ne, sw, se]) });
        x = end;
    }
}
