//! The right answer to a call.

use life_core::Error;
use life_core::analysis::explain;

use super::call::{Argument, Call};
use super::value::Value;
use crate::grading::exercise::Role;
use crate::grading::grid::{Cell, Grid};

const DEFAULT_SHARE: f64 = 0.5;
const DEFAULT_STEPS: usize = 100;
/// Of a run that never ends, this many generations are compared.
const STEPS_OF_FOR_EVER: usize = 5;

pub(super) fn expected(call: &Call) -> Result<Value, Error> {
    let exercise = call.role.exercise();
    let (width, height) = call.size().unwrap_or((1, 1));
    let dead = Grid::with_cells(width, height, &[]);
    let grid = call.grid.as_ref().unwrap_or(&dead);
    let pattern = call.pattern().unwrap_or(&dead);
    let (x, y) = call.cell().unwrap_or_default();
    let neighbours = || {
        let is_beside = move |&(u, v): &Cell| (u - x).abs().max((v - y).abs()) == 1;
        grid.cells().filter(is_beside)
    };
    Ok(match call.role {
        Role::NewGrid | Role::Init => Value::Grid(dead),
        Role::Width => Value::Number(width),
        Role::Height => Value::Number(height),
        Role::Print | Role::Draw | Role::Dump => Value::Grid(grid.clone()),
        Role::Load | Role::LoadPattern => Value::Grid(pattern.clone()),
        Role::Fill | Role::InitRandom => match call.arguments[..] {
            [Argument::Fraction(share)] => Value::Random { size: grid.size(), share },
            _ => Value::Random { size: grid.size(), share: DEFAULT_SHARE },
        },
        Role::IsOnGrid => Value::Truth(grid.has((x, y))),
        Role::IsAlive | Role::Get => Value::Truth(grid.is_alive((x.rem_euclid(width), y.rem_euclid(height)))),
        Role::Neighbours => sorted(neighbours()),
        Role::LiveNeighbours => sorted(neighbours().filter(|&cell| grid.is_alive(cell))),
        Role::Count => Value::Number(explain(&grid.life(exercise)?, x, y)?.live_neighbors.into()),
        Role::EvolveCell => Value::Truth(grid.life(exercise)?.evolve_cell(x, y)),
        Role::NextGrid | Role::Evolve => {
            Value::Grid(grid.generations(exercise, call.repeats + 1)?.pop().unwrap_or(dead))
        }
        Role::Animate | Role::Show => {
            let count = match call.arguments[..] {
                [Argument::Whole(0)] => None,
                [Argument::Whole(count)] => Some(count as usize),
                _ => Some(DEFAULT_STEPS),
            };
            Value::Film { grids: grid.generations(exercise, count.unwrap_or(STEPS_OF_FOR_EVER))?, count }
        }
        Role::Insert => Value::Grid(Grid::from_fn(width, height, |(u, v)| pattern.is_alive((u - x, v - y)))),
    })
}

pub(super) fn sorted(cells: impl Iterator<Item = Cell>) -> Value {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_unstable();
    Value::Cells(cells)
}
