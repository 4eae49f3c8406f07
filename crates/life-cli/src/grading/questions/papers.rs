//! The calls that test each function, smallest first.
//!
//! Each function gets square, wide and tall grids, since that is what tells swapped axes from other mistakes.

use life_core::analysis::trial_grids;
use life_core::{Error, Life, Rule};

use super::call::{Argument, Call};
use crate::grading::exercise::{Exercise, Role};
use crate::grading::grid::{Cell, Grid};

const GLIDER: [Cell; 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
/// A slow but right function must get through the largest grid within its limit of work.
const MAX_CELLS: i64 = 400;
/// The marks of a live cell in a file, both of which are plaintext to a pupil.
const FILE_MARKS: [char; 2] = ['O', '#'];

/// A function is right if it gets all of any one paper right. There are several where the exercise leaves a choice.
pub(crate) fn papers(role: Role) -> Result<Vec<Vec<Call>>, Error> {
    let call = |grid: &Grid, arguments: Vec<Argument>| Call {
        role,
        grid: Some(grid.clone()),
        arguments,
        repeats: 0,
    };
    let on_each = |grids: &[Grid]| grids.iter().map(|grid| call(grid, Vec::new())).collect::<Vec<_>>();
    let at_each = |grids: &[Grid], cells: &dyn Fn(&Grid) -> Vec<Cell>| {
        let at = |grid| cells(grid).into_iter().map(move |cell| call(grid, vec![Argument::Cell(cell)]));
        grids.iter().flat_map(at).collect::<Vec<_>>()
    };
    let inside = |grid: &Grid| grid.cells().collect();
    let small = small_grids(role.exercise())?;
    let dead = |(width, height)| Grid::with_cells(width, height, &[]);
    let glider = |(width, height)| Grid::with_cells(width, height, &GLIDER);

    let paper = match role {
        Role::NewGrid | Role::Init => {
            let sized = |(height, width)| Call {
                role,
                grid: None,
                arguments: vec![Argument::Whole(height), Argument::Whole(width)],
                repeats: 0,
            };
            [(2, 2), (2, 3), (3, 2), (1, 1), (5, 5), (4, 7), (24, 13)].map(sized).into()
        }
        Role::Width | Role::Height => on_each(&[(2, 2), (3, 2), (2, 3), (7, 4), (13, 24)].map(dead)),
        Role::Print | Role::Draw => on_each(&small),
        Role::Fill | Role::InitRandom => {
            let sure = [(3, 3), (4, 3), (3, 4)].into_iter().flat_map(|size| [(size, 1.0), (size, 0.0)]);
            let large = [((40, 40), 0.0), ((40, 40), 1.0), ((40, 40), 0.2), ((50, 30), 0.5), ((30, 50), 0.9)];
            let calls =
                sure.chain(large).map(|(size, share)| call(&dead(size), vec![Argument::Fraction(share)]));
            calls.chain((role == Role::InitRandom).then(|| call(&dead((40, 40)), Vec::new()))).collect()
        }
        Role::IsOnGrid => at_each(&small[..3], &|grid| around(grid, 2)),
        Role::Get => at_each(&small[..4], &|grid| [around(grid, 1), far(grid)].concat()),
        Role::IsAlive | Role::Neighbours | Role::LiveNeighbours | Role::Count => at_each(&small, &inside),
        Role::EvolveCell => [at_each(&crowds(), &|_| vec![(2, 2)]), at_each(&small, &inside)].concat(),
        Role::NextGrid | Role::Evolve => {
            let mut calls = on_each(&worlds(role.exercise())?);
            // Two grids that take turns are easily left as one after the first step.
            calls.push(Call { repeats: 2, ..call(&glider((6, 6)), Vec::new()) });
            calls
        }
        Role::Animate | Role::Show => {
            let mut calls = Vec::new();
            for (size, count) in [((5, 5), 3), ((5, 5), 1), ((6, 5), 4), ((5, 6), 6)] {
                calls.push(call(&glider(size), vec![Argument::Whole(count)]));
            }
            calls.push(call(&small[5], vec![Argument::Whole(3)]));
            if role == Role::Show {
                calls
                    .extend([Vec::new(), vec![Argument::Whole(0)]].map(|count| call(&glider((5, 5)), count)));
            }
            calls
        }
        Role::Dump => small.iter().map(|grid| call(grid, vec![Argument::NewFile])).collect(),
        Role::Load | Role::LoadPattern => {
            let load = |grid: &Grid, live| Call {
                grid: (role == Role::Load).then(|| dead(grid.size())),
                ..call(grid, vec![Argument::File(grid.clone(), live)])
            };
            return Ok(FILE_MARKS.map(|live| small.iter().map(|grid| load(grid, live)).collect()).into());
        }
        Role::Insert => {
            let pattern = Grid::with_cells(3, 2, &[(0, 0), (1, 0), (2, 0), (0, 1)]);
            let forms = [Argument::Pattern(pattern.clone())].into_iter();
            let forms = forms.chain(FILE_MARKS.map(|live| Argument::Loaded(pattern.clone(), live)));
            let places =
                [((5, 5), None), ((6, 6), Some((2, 1))), ((8, 5), Some((4, 1))), ((5, 8), Some((1, 5)))];
            let paper = |form: Argument| {
                let arguments =
                    |at: Option<Cell>| [form.clone()].into_iter().chain(at.map(Argument::Cell)).collect();
                places.map(|(size, at)| call(&dead(size), arguments(at))).into()
            };
            return Ok(forms.map(paper).collect());
        }
    };
    Ok(vec![paper])
}

fn small_grids(exercise: Exercise) -> Result<Vec<Grid>, Error> {
    let mut grids = vec![
        Grid::with_cells(3, 3, &[(0, 0), (1, 0), (1, 1), (2, 1), (0, 2)]),
        Grid::with_cells(5, 3, &[(1, 0), (4, 0), (0, 1), (2, 1), (3, 1), (0, 2), (3, 2), (4, 2)]),
        Grid::with_cells(3, 5, &[(0, 0), (2, 0), (1, 1), (2, 2), (0, 3), (1, 4), (2, 4)]),
    ];
    for (seed, (side, density)) in (0..).zip([(5, 0.5), (4, 1.0), (6, 0.5)]) {
        let mut life = Life::with_topology(exercise.topology(side, side)?)?;
        life.init_random_seeded(density, seed)?;
        grids.push(Grid::of_life(&life));
    }
    Ok(grids)
}

/// A live and a dead cell at 2,2, with each number of neighbours.
fn crowds() -> Vec<Grid> {
    let ring = [(1, 1), (3, 2), (2, 3), (2, 1), (1, 3), (3, 3), (1, 2), (3, 1)];
    let crowd = |count: usize| {
        [&[][..], &[(2, 2)]].map(|centre| Grid::with_cells(5, 5, &[&ring[..count], centre].concat()))
    };
    (0..=ring.len()).flat_map(crowd).collect()
}

fn worlds(exercise: Exercise) -> Result<Vec<Grid>, Error> {
    let trial = trial_grids(|width, height| exercise.topology(width, height), &Rule::LIFE)?;
    let mut grids: Vec<Grid> = trial.iter().map(Grid::of_life).chain(crowds()).collect();
    grids.retain(|grid| grid.width() * grid.height() <= MAX_CELLS);
    grids.sort_by_key(|grid| (grid.width() * grid.height(), grid.live_cells().len()));
    Ok(grids)
}

/// The cells of the grid, and then those outside up to `margin` past its longer side, the nearest first.
fn around(grid: &Grid, margin: i64) -> Vec<Cell> {
    let span = || -margin..grid.width().max(grid.height()) + margin;
    let mut cells: Vec<Cell> = span().flat_map(|y| span().map(move |x| (x, y))).collect();
    let beyond = |at: i64, length: i64| (at - at.clamp(0, length - 1)).abs();
    cells.sort_by_key(|&(x, y)| beyond(x, grid.width()) + beyond(y, grid.height()));
    cells
}

/// Cells that are several turns of the torus away.
fn far(grid: &Grid) -> Vec<Cell> {
    let turns = |(i, (x, y)): (i64, Cell)| (x + (i % 7 - 3) * grid.width(), y + (i % 5 - 2) * grid.height());
    (0..).zip(grid.cells()).map(turns).collect()
}
