//! Visits the 3x3 blocks of a list of live cells, each of which carries a label.

use super::cells::Cell;
use super::cost::{FILING, NEIGHBOURHOOD, each};
use crate::rule::Block;
use crate::{Pace, Topology};

/// Rows are swept until they have held this many cells, and only then may the sweep give way.
const STRETCH_CELLS: usize = 256;

/// Says which group a live cell belongs to.
pub(crate) type Label = u32;
/// The label of a dead cell.
pub(crate) const DEAD: Label = Label::MAX;
/// A 3x3 block, in reading order.
pub(crate) type Labels = [Label; 9];

/// A live cell. The order of the fields makes it sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Labelled {
    y: i64,
    x: i64,
    pub(crate) label: Label,
}

impl Labelled {
    pub(crate) fn new((x, y): Cell, label: Label) -> Labelled {
        Labelled { y, x, label }
    }

    pub(crate) fn cell(&self) -> Cell {
        (self.x, self.y)
    }
}

/// The block in which only the cells with this label are alive.
pub(crate) fn block_of(label: Label, labels: &Labels) -> Block {
    (0..9).map(|i| Block::from(labels[i] == label) << i).sum()
}

/// The block of all the live cells.
pub(crate) fn live_block(labels: &Labels) -> Block {
    block_of(DEAD, labels) ^ 0o777
}

/// Calls `visit` on each place with a live cell in its block. The cells come, and the places are
/// visited, in reading order.
pub(crate) async fn for_each_block(
    cells: &[Labelled],
    topology: Topology,
    pace: &Pace,
    mut visit: impl FnMut(Cell, Labels),
) {
    if topology == Topology::PLANE {
        return sweep(cells, pace, visit).await;
    }
    let cells = with_images(cells, topology);
    pace.spend(each(cells.len(), FILING)).await;
    let visit_inside = |(x, y), labels| {
        if topology.contains(x, y) {
            visit((x, y), labels);
        }
    };
    sweep(&cells, pace, visit_inside).await;
}

fn around((x, y): Cell) -> impl Iterator<Item = Cell> {
    (0..9).map(move |i| (x + i % 3 - 1, y + i / 3 - 1))
}

/// The cells, and the places just outside the grid where those on a joined edge are seen again.
fn with_images(cells: &[Labelled], topology: Topology) -> Vec<Labelled> {
    let is_outside = |&(x, y): &Cell| !topology.contains(x, y);
    let mut all = cells.to_vec();
    for live in cells.iter().filter(|live| around(live.cell()).any(|place| is_outside(&place))) {
        let neighbours = around(live.cell()).filter_map(|(x, y)| topology.resolve(x, y));
        let outside = neighbours.flat_map(around).filter(is_outside);
        let images = outside.filter(|&(x, y)| topology.resolve(x, y) == Some(live.cell()));
        all.extend(images.map(|image| Labelled::new(image, live.label)));
    }
    all.sort();
    all.dedup();
    all
}

async fn sweep(cells: &[Labelled], pace: &Pace, mut visit: impl FnMut(Cell, Labels)) {
    let mut front = Front { cells, y: i64::MIN };
    while !front.cells.is_empty() {
        let passed = front.sweep_stretch(&mut visit);
        pace.spend(each(passed, NEIGHBOURHOOD)).await;
    }
}

/// How far a sweep has come.
struct Front<'a> {
    /// Those from the row above `y` on.
    cells: &'a [Labelled],
    /// No row before this is left to visit.
    y: i64,
}

impl Front<'_> {
    /// Returns the number of cells that it has left behind.
    fn sweep_stretch(&mut self, visit: &mut impl FnMut(Cell, Labels)) -> usize {
        let mut passed = 0;
        while passed < STRETCH_CELLS
            && let Some(first) = self.cells.first()
        {
            let y = self.y.max(first.y - 1);
            let (above, rest) = split_row(self.cells, y - 1);
            let (level, lower) = split_row(rest, y);
            let (below, _) = split_row(lower, y + 1);
            sweep_row([above, level, below], |x, labels| visit((x, y), labels));
            passed += above.len();
            *self = Front { cells: rest, y: y + 1 };
        }
        passed
    }
}

/// The leading cells that are in row `y`, and the others.
fn split_row(cells: &[Labelled], y: i64) -> (&[Labelled], &[Labelled]) {
    cells.split_at(cells.iter().take_while(|cell| cell.y == y).count())
}

fn sweep_row(mut rows: [&[Labelled]; 3], mut visit: impl FnMut(i64, Labels)) {
    let mut x = i64::MIN;
    while let Some(leftmost) = rows.iter().filter_map(|row| Some(row.first()?.x)).min() {
        x = x.max(leftmost - 1);
        let mut labels = [DEAD; 9];
        for (row, labels) in rows.iter_mut().zip(labels.chunks_mut(3)) {
            for cell in row.iter().take_while(|cell| cell.x <= x + 1) {
                labels[(cell.x - x + 1) as usize] = cell.label;
            }
            if labels[0] != DEAD {
                *row = &row[1..];
            }
        }
        visit(x, labels);
        x += 1;
    }
}
