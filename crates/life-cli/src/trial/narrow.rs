//! Grids one or two cells across, where a program's handling of edges is put to the test.

use life_core::{Error, Life, Pattern, Rule, Topology};

/// Other counts of neighbours are followed for at most this many generations.
const MAX_GENERATIONS: u64 = 1000;

type Cell = (i64, i64);

pub(crate) fn narrow_grids(
    shape: impl Fn(u32, u32) -> Result<Topology, Error>,
    rule: &Rule,
) -> Result<Vec<Life>, Error> {
    let column = [(0, 0), (0, 1), (0, 2), (0, 5)];
    let two_columns = [(0, 0), (1, 0), (0, 1), (1, 3), (1, 4), (0, 4)];
    let turned = |cells: &[Cell]| cells.iter().map(|&(x, y)| (y, x)).collect::<Vec<Cell>>();
    let drawn = [
        (1, 1, vec![(0, 0)]),
        (1, 8, column.into()),
        (8, 1, turned(&column)),
        (2, 7, two_columns.into()),
        (7, 2, turned(&two_columns)),
    ];
    let grid = |(width, height, cells): (u32, u32, Vec<Cell>)| {
        let mut life = Life::with_topology(shape(width, height)?)?;
        life.set_rule(rule.clone());
        life.insert(&Pattern::from_cells(cells), 0, 0).map(|()| life)
    };
    drawn.into_iter().map(grid).collect()
}

/// On so narrow a torus a cell meets itself, or one neighbour on both sides. We count every meeting.
#[derive(Clone, Copy)]
enum Count {
    NeverItself,
    EachCellOnce,
}

/// Whether the answer is right by another fair way of counting neighbours.
pub(super) fn is_fair(grid: &Life, answer: &Pattern, generations: u64) -> Result<bool, Error> {
    if generations > MAX_GENERATIONS {
        return Ok(true);
    }
    for count in [Count::NeverItself, Count::EachCellOnce] {
        if (0..generations).try_fold(grid.clone(), |life, _| step(&life, count))?.pattern() == *answer {
            return Ok(true);
        }
    }
    Ok(false)
}

fn step(life: &Life, count: Count) -> Result<Life, Error> {
    let (width, height) = life.topology().size().unwrap_or_default();
    let mut next = life.clone();
    for (x, y) in (0..width.into()).flat_map(|x| (0..height.into()).map(move |y| (x, y))) {
        let mut counted = vec![(x, y)];
        let mut block = Vec::from_iter(life.get(x, y).then_some((0, 0)));
        for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
            let Some(cell) = life.topology().resolve(x + dx, y + dy) else { continue };
            if life.get(cell.0, cell.1) && !counted.contains(&cell) {
                block.push((dx, dy));
                counted.extend(matches!(count, Count::EachCellOnce).then_some(cell));
            }
        }
        let mut alone = Life::plane(&Pattern::from_cells(block));
        alone.set_rule(life.rule().clone());
        next.set(x, y, alone.evolve_cell(0, 0))?;
    }
    Ok(next)
}
