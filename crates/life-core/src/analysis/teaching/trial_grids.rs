//! Grids to try someone's program on.

use super::scope::check_life_like;
use crate::analysis::shared::cells::Cell;
use crate::error::Result;
use crate::{Life, Pattern, Rule, Topology};

/// Grids that expose the classic mistakes, smallest first. `shape` makes a grid of a width and a
/// height, like [`Topology::torus`].
pub fn trial_grids(shape: impl Fn(u32, u32) -> Result<Topology>, rule: &Rule) -> Result<Vec<Life>> {
    let rule = &rule.base();
    check_life_like(rule)?;
    let drawn: [(u32, u32, &[Cell]); 9] = [
        (4, 4, &[(1, 1), (2, 1), (1, 2), (2, 2)]),
        (4, 4, &[(0, 0), (3, 0), (0, 3)]),
        (5, 4, &[(1, 0), (2, 0), (3, 0)]),
        (4, 5, &[(3, 1), (3, 2), (3, 3)]),
        (5, 5, &[]),
        (5, 5, &[(2, 2)]),
        (5, 5, &[(1, 2), (2, 2), (3, 2)]),
        (6, 5, &[(4, 4), (5, 3), (5, 4), (0, 2)]),
        (7, 5, &[(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)]),
    ];
    let random = [
        (6, 6, 0.4),
        (8, 5, 0.5),
        (5, 9, 0.4),
        (7, 7, 1.0),
        (12, 7, 0.7),
        (10, 10, 0.3),
        (9, 14, 0.5),
        (23, 17, 0.8),
        (31, 20, 0.45),
    ];
    let mut grids = Vec::new();
    for (width, height, cells) in drawn {
        let mut life = Life::with_topology(shape(width, height)?)?;
        life.insert(&Pattern::from_cells(cells.iter().copied()), 0, 0)?;
        grids.push(life);
    }
    for (seed, (width, height, density)) in (0..).zip(random) {
        let mut life = Life::with_topology(shape(width, height)?)?;
        life.init_random_seeded(density, seed)?;
        grids.push(life);
    }
    grids.iter_mut().for_each(|life| life.set_rule(rule.clone()));
    Ok(grids)
}
