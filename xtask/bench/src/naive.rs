//! Life as a first program would have it: the baseline when there is no peer.

use std::collections::{HashMap, HashSet};

/// One generation of a square torus.
pub(crate) fn step_torus(cells: &[bool], side: usize) -> Vec<bool> {
    let next = |x: usize, y: usize| {
        let at = |i: usize| cells[(y + side + i / 3 - 1) % side * side + (x + side + i % 3 - 1) % side];
        let neighbours = (0..9).filter(|&i| i != 4 && at(i)).count();
        neighbours == 3 || (neighbours == 2 && at(4))
    };
    (0..side * side).map(|i| next(i % side, i / side)).collect()
}

/// One generation of the plane.
pub(crate) fn step_plane(cells: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)> {
    let mut neighbours: HashMap<(i64, i64), u8> = HashMap::new();
    for (x, y) in cells {
        (0..9)
            .filter(|&i| i != 4)
            .for_each(|i| *neighbours.entry((x + i % 3 - 1, y + i / 3 - 1)).or_default() += 1);
    }
    neighbours
        .into_iter()
        .filter(|(cell, count)| *count == 3 || (*count == 2 && cells.contains(cell)))
        .map(|pair| pair.0)
        .collect()
}
