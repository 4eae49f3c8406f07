//! What a program, or one of its functions, says of a grid.

use crate::Pattern;
use crate::analysis::shared::cells::Cell;

/// All but `World` are about one cell of a finite grid, which comes first. Lists of cells are sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The live cells, some generations later.
    World(Pattern),
    /// Whether the cell is on the grid.
    IsOnGrid(Cell, bool),
    /// Whether it is alive.
    IsAlive(Cell, bool),
    /// Its neighbours.
    Neighbours(Cell, Vec<Cell>),
    /// The live ones.
    LiveNeighbours(Cell, Vec<Cell>),
    /// How many are alive.
    Count(Cell, i64),
    /// Whether it is alive a generation later.
    WillLive(Cell, bool),
}
