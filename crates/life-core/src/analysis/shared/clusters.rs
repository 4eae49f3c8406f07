//! Gathers cells by how near they are, across the edges of a grid too.

use rustc_hash::FxHashMap;

use super::cells::Cell;
use super::cost::{GLANCE, each};
use crate::error::Result;
use crate::{Topology, Watch};

const SQUARE_SIDE: i64 = 8;

/// Cells that are shared out into clusters, each cell once.
pub(crate) struct Pool {
    /// The cells that are left, filed by square so that those near a place are found quickly.
    squares: FxHashMap<Cell, Vec<Cell>>,
    topology: Topology,
    /// The most columns or rows from one cell of a cluster to the next.
    reach: i64,
}

impl Pool {
    pub(crate) fn new(cells: impl Iterator<Item = Cell>, topology: Topology, reach: i64) -> Pool {
        let mut squares: FxHashMap<Cell, Vec<Cell>> = FxHashMap::default();
        for cell in cells {
            squares.entry(square_of(cell)).or_default().push(cell);
        }
        Pool { squares, topology, reach }
    }

    /// Every cluster.
    pub(crate) async fn clusters(self, watch: &Watch) -> Result<Vec<Vec<Cell>>> {
        let mut cells: Vec<Cell> = self.squares.values().flatten().copied().collect();
        cells.sort_unstable();
        self.clusters_around(cells.chunks(1), watch).await
    }

    /// The cluster that grows from each of `seeds`, unless an earlier one took all its cells.
    pub(crate) async fn clusters_around<'a>(
        mut self,
        seeds: impl Iterator<Item = &'a [Cell]>,
        watch: &Watch,
    ) -> Result<Vec<Vec<Cell>>> {
        let places_near = (2 * self.reach + 1).pow(2) as usize;
        let mut clusters = Vec::new();
        for seed in seeds {
            let mut cluster = Vec::new();
            seed.iter().for_each(|&cell| self.take_box(cell, cell, &mut cluster));
            let mut visited = 0;
            while let Some(&cell) = cluster.get(visited) {
                watch.check()?;
                self.take_near(cell, &mut cluster);
                visited += 1;
                watch.pace().spend(each(places_near, GLANCE)).await;
            }
            if !cluster.is_empty() {
                cluster.sort_unstable();
                clusters.push(cluster);
            }
        }
        Ok(clusters)
    }

    fn take_near(&mut self, (x, y): Cell, cluster: &mut Vec<Cell>) {
        let topology = self.topology;
        let (left, top) = (x - self.reach, y - self.reach);
        let (right, bottom) = (x + self.reach, y + self.reach);
        self.take_box((left, top), (right, bottom), cluster);
        if topology.contains(left, top) && topology.contains(right, bottom) {
            return;
        }
        let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
        let past_an_edge = places.filter(|&(x, y)| !topology.contains(x, y));
        for cell in past_an_edge.filter_map(|(x, y)| topology.fold(x, y)) {
            self.take_box(cell, cell, cluster);
        }
    }

    /// Moves to `cluster` the cells between two corners, which are included.
    fn take_box(&mut self, first: Cell, last: Cell, cluster: &mut Vec<Cell>) {
        let is_inside = |(x, y): &Cell| (first.0..=last.0).contains(x) && (first.1..=last.1).contains(y);
        let (left, top) = square_of(first);
        let (right, bottom) = square_of(last);
        for square in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y))) {
            if let Some(cells) = self.squares.get_mut(&square) {
                cluster.extend(cells.extract_if(.., |cell| is_inside(cell)));
            }
        }
    }
}

fn square_of((x, y): Cell) -> Cell {
    (x.div_euclid(SQUARE_SIDE), y.div_euclid(SQUARE_SIDE))
}
