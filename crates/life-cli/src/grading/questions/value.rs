//! What a function answers, or should.

use crate::grading::grid::{Cell, Grid};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Truth(bool),
    Number(i64),
    /// Sorted, and column first.
    Cells(Vec<Cell>),
    Grid(Grid),
    /// Grids that are printed one after another.
    Frames(Vec<Grid>),
    /// Expected only: a grid of this width and height, with about this share of live cells.
    Random {
        size: (i64, i64),
        share: f64,
    },
    /// Expected only: `count` of these grids in a row, from the first or the second, or all of them.
    Film {
        grids: Vec<Grid>,
        count: Option<usize>,
    },
    /// Answered only: something of another kind, as it was returned, printed or saved.
    Other(String),
}

impl Value {
    /// Whether `given` is what this value asks for.
    pub(crate) fn accepts(&self, given: &Value) -> bool {
        match (self, given) {
            (&Value::Random { size, share }, Value::Grid(grid)) => {
                grid.size() == size && is_random(grid, share)
            }
            (Value::Film { grids, count }, Value::Frames(frames)) => match *count {
                Some(count) => *frames == *grids || (frames.len() == count && follows(frames, grids)),
                None => frames.len() >= grids.len() - 1 && follows(&frames[..grids.len() - 1], grids),
            },
            _ => self == given,
        }
    }
}

/// Whether the frames are the first of these generations, with or without the start.
pub(super) fn follows(frames: &[Grid], generations: &[Grid]) -> bool {
    generations.starts_with(frames) || generations[1..].starts_with(frames)
}

/// One draw for the whole grid, a row or a column would not do, even if the share were right.
fn is_random(grid: &Grid, share: f64) -> bool {
    /// In standard deviations. A right function is further off about once in two million seeds.
    const TOLERANCE: f64 = 5.0;
    let cells = (grid.width() * grid.height()) as f64;
    let is_near = |count: usize, share: f64, slack: f64| {
        (count as f64 - share * cells).abs() <= slack * (cells * share * (1.0 - share)).sqrt()
    };
    let pairs = |(dx, dy): Cell| {
        let next = |(x, y): Cell| ((x + dx) % grid.width(), (y + dy) % grid.height());
        grid.cells().filter(|&cell| grid.is_alive(cell) != grid.is_alive(next(cell))).count()
    };
    // Pairs overlap, so their count varies more.
    let is_mixed = |step| is_near(pairs(step), 2.0 * share * (1.0 - share), 2.0 * TOLERANCE);
    is_near(grid.live_cells().len(), share, TOLERANCE) && is_mixed((1, 0)) && is_mixed((0, 1))
}
