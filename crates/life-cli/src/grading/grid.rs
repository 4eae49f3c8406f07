//! A grid as a submission holds it: a list of rows.

use life_core::{Error, Life, Pattern};

use super::exercise::Exercise;

pub(crate) type Cell = (i64, i64);

/// Its rows are all as long, and it has at least one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    rows: Vec<Vec<bool>>,
}

impl Grid {
    pub(super) fn from_rows(rows: Vec<Vec<bool>>) -> Option<Grid> {
        let width = rows.first()?.len();
        (width > 0 && rows.iter().all(|row| row.len() == width)).then_some(Grid { rows })
    }

    pub(super) fn from_fn(width: i64, height: i64, is_alive: impl Fn(Cell) -> bool) -> Grid {
        Grid { rows: (0..height).map(|y| (0..width).map(|x| is_alive((x, y))).collect()).collect() }
    }

    pub(super) fn with_cells(width: i64, height: i64, cells: &[Cell]) -> Grid {
        Grid::from_fn(width, height, |cell| cells.contains(&cell))
    }

    pub(super) fn of_life(life: &Life) -> Grid {
        let (width, height) = life.topology().size().unwrap_or((1, 1));
        Grid::from_fn(width.into(), height.into(), |(x, y)| life.get(x, y))
    }

    pub(crate) fn width(&self) -> i64 {
        self.rows[0].len() as i64
    }

    pub(crate) fn height(&self) -> i64 {
        self.rows.len() as i64
    }

    pub(crate) fn size(&self) -> (i64, i64) {
        (self.width(), self.height())
    }

    pub(super) fn has(&self, (x, y): Cell) -> bool {
        (0..self.width()).contains(&x) && (0..self.height()).contains(&y)
    }

    pub(crate) fn is_alive(&self, (x, y): Cell) -> bool {
        self.has((x, y)) && self.rows[y as usize][x as usize]
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub(crate) fn live_cells(&self) -> Vec<Cell> {
        self.cells().filter(|&cell| self.is_alive(cell)).collect()
    }

    pub(super) fn without(&self, killed: Cell) -> Grid {
        Grid::from_fn(self.width(), self.height(), |cell| cell != killed && self.is_alive(cell))
    }

    pub(super) fn turned(&self) -> Grid {
        Grid::from_fn(self.height(), self.width(), |(x, y)| self.is_alive((y, x)))
    }

    pub(super) fn pattern(&self) -> Pattern {
        Pattern::from_cells(self.live_cells())
    }

    pub(super) fn life(&self, exercise: Exercise) -> Result<Life, Error> {
        let mut life = Life::with_topology(exercise.topology(self.width() as u32, self.height() as u32)?)?;
        life.insert(&self.pattern(), 0, 0)?;
        Ok(life)
    }

    /// This one, and the `count` that follow.
    pub(super) fn generations(&self, exercise: Exercise, count: usize) -> Result<Vec<Grid>, Error> {
        let mut life = self.life(exercise)?;
        let mut grids = vec![self.clone()];
        for _ in 0..count {
            life.advance(1)?;
            grids.push(Grid::of_life(&life));
        }
        Ok(grids)
    }

    /// With `.` for a dead cell.
    pub(crate) fn drawn(&self, live: char) -> Vec<String> {
        self.rows
            .iter()
            .map(|row| row.iter().map(|&is_alive| if is_alive { live } else { '.' }).collect())
            .collect()
    }
}
