//! Splits a world on the plane by where its cells have been. It serves any two-state rule.

use super::cells::{Cell, NEIGHBOURS};
use super::clusters::Pool;
use super::cost::SETTING_UP;
use super::object::Catalogue;
use super::separate::MAX_CELLS;
use crate::{Life, Pattern, Topology, Variant};

/// Every cell that was alive during a stretch of generations.
pub(crate) struct Footprint {
    /// At the end of the stretch.
    pub(crate) life: Life,
    trodden: Vec<Cell>,
    generations: u64,
}

impl Footprint {
    /// `None` if it is too large, or the watch is stopped.
    pub(crate) async fn of(
        start: &Life,
        generations: u64,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Footprint> {
        let mut life = start.clone();
        let mut trodden = start.pattern();
        if let Ok(history) = start.rule().with_variant(Some(Variant::History)) {
            // Its engine does the same far faster.
            life.set_rule(history);
            life = catalogue.later(&life, generations).await?;
            trodden = life.states().occupied();
            life.set_rule(start.rule().clone());
        } else {
            for _ in 0..generations {
                life = catalogue.later(&life, 1).await?;
                trodden = trodden.union(&life.pattern());
                catalogue.watch.pace().spend(SETTING_UP + life.copy_work()).await;
            }
        }
        let is_listable = trodden.population() <= MAX_CELLS.min(catalogue.room()).into();
        Some(Footprint { life, trodden: is_listable.then(|| trodden.cells().ok())??, generations })
    }

    /// The live cells at the end, in groups that have shared no neighbour.
    pub(crate) async fn groups(&self, catalogue: &Catalogue<'_>) -> Option<Vec<Vec<Cell>>> {
        let clusters = clusters(&self.trodden, NEIGHBOURS * self.range(), catalogue).await?;
        Some(self.alive_in(clusters))
    }

    /// Like [`Footprint::groups`], but one is cut up if its islands go on alone just as they do together.
    pub(crate) async fn independent_groups(&self, catalogue: &mut Catalogue<'_>) -> Option<Vec<Vec<Cell>>> {
        let mut groups = Vec::new();
        for cluster in clusters(&self.trodden, NEIGHBOURS * self.range(), catalogue).await? {
            let islands = self.alive_in(clusters(&cluster, self.range(), catalogue).await?);
            if islands.len() < 2 || self.are_independent(&islands, catalogue).await? {
                groups.extend(islands);
            } else {
                groups.push(islands.concat());
            }
        }
        groups.sort_by_key(Vec::len);
        Some(groups)
    }

    async fn are_independent(&self, islands: &[Vec<Cell>], catalogue: &mut Catalogue<'_>) -> Option<bool> {
        let bench = |cells: &[Cell]| catalogue.bench(&Pattern::from_cells(cells.iter().copied()));
        let mut whole = bench(&islands.concat());
        let mut parts: Vec<Life> = islands.iter().map(|island| bench(island)).collect();
        for _ in 0..self.generations {
            whole = catalogue.later(&whole, 1).await?;
            let mut together = Pattern::new();
            for part in &mut parts {
                *part = catalogue.later(part, 1).await?;
                together = together.union(&part.pattern());
            }
            if together != whole.pattern() {
                return Some(false);
            }
        }
        Some(true)
    }

    fn range(&self) -> i64 {
        self.life.rule().range().into()
    }

    fn alive_in(&self, mut clusters: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
        clusters.iter_mut().for_each(|cluster| cluster.retain(|&(x, y)| self.life.get(x, y)));
        clusters.retain(|cluster| !cluster.is_empty());
        clusters
    }
}

async fn clusters(cells: &[Cell], reach: i64, catalogue: &Catalogue<'_>) -> Option<Vec<Vec<Cell>>> {
    Pool::new(cells.iter().copied(), Topology::PLANE, reach).clusters(catalogue.watch).await.ok()
}
