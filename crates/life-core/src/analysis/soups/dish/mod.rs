//! A small plane, made for running one soup after another.
//!
//! A soup is mostly ash that repeats every four generations, and a few patches of chaos. A step is
//! four generations, so the ash looks still and sleeps. Only the quads near a change are computed, by
//! windows that slide down each strip to where they are needed.
//!
//! Two sheets take turns. They agree on every quad that sleeps, since it did not change in the last step.

mod places;
mod sheet;
mod step;

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

pub(super) use self::places::{Area, CENTRE};
use self::places::{Places, QUAD_ROWS};
pub(super) use self::sheet::Piece;
use self::sheet::{MARGIN, Sheet};
use self::step::Step;
use crate::analysis::shared::cells::Cell;
use crate::engine::kernel::Kernel;

/// The generations in a step.
pub(super) const STEP: u64 = MARGIN as u64;

/// Room for the cells of most ash.
const USUAL_ASH: usize = 256;

/// The soup has reached the edge of the dish.
pub(super) struct Spilled;

/// The most that a stretch of a strip may have.
#[derive(Clone, Copy)]
pub(super) struct Sparse {
    pub(super) rows: usize,
    pub(super) cells: u32,
}

pub(super) struct Dish {
    kernel: Kernel,
    now: Sheet,
    before: Sheet,
    /// Empty, except while ash is being gathered.
    footprint: Sheet,
    awake: Box<Places>,
    /// Empty, except during a step.
    woken: Box<Places>,
    /// Every quad that has been awake. No cell is anywhere else.
    visited: Box<Places>,
}

impl Dish {
    pub(super) const BYTES: usize = 3 * Sheet::BYTES;

    pub(super) fn new(kernel: Kernel) -> Dish {
        Dish {
            kernel,
            now: Sheet::new(),
            before: Sheet::new(),
            footprint: Sheet::new(),
            awake: Places::new(),
            woken: Places::new(),
            visited: Places::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.visited.for_each_stretch(|stretch| {
            self.now.clear(&stretch);
            self.before.clear(&stretch);
        });
        self.visited.clear();
        self.awake.clear();
    }

    /// Makes cells alive.
    pub(super) fn put(&mut self, cells: &[Cell]) -> Result<(), Spilled> {
        self.wake_around(cells)?;
        cells.iter().for_each(|&cell| self.now.set(Piece::of(cell)));
        Ok(())
    }

    /// Must follow any change to these cells.
    pub(super) fn wake_around(&mut self, cells: &[Cell]) -> Result<(), Spilled> {
        let Some(area) = Area::of(cells.iter().copied()) else { return Ok(()) };
        let area = area.widened(STEP as i64);
        self.awake.add_area(area);
        self.visited.add_area(area);
        if self.awake.touches_fence() { Err(Spilled) } else { Ok(()) }
    }

    /// Whether the last step changed nothing.
    pub(super) fn is_asleep(&self) -> bool {
        self.awake.is_empty()
    }

    pub(super) fn advance(&mut self, steps: u64) -> Result<(), Spilled> {
        (0..steps).try_for_each(|_| self.step(MARGIN))
    }

    fn step(&mut self, generations: usize) -> Result<(), Spilled> {
        if self.awake.touches_fence() {
            return Err(Spilled);
        }
        self.kernel.run(Step {
            generations,
            from: &self.now,
            to: &mut self.before,
            awake: &mut self.awake,
            woken: &mut self.woken,
            visited: &mut self.visited,
        });
        std::mem::swap(&mut self.now, &mut self.before);
        std::mem::swap(&mut self.awake, &mut self.woken);
        Ok(())
    }

    /// Whether no cell is in the area. It may also see those up to three rows above or below.
    pub(super) fn is_clear(&self, area: Area) -> bool {
        let visited = self.visited.all_strips();
        area.strips().all(|strip| visited >> strip & 1 == 0 || self.now.is_clear(area, strip))
    }

    /// The same for two worlds that are alike wherever they change.
    pub(super) fn fingerprint(&self) -> u64 {
        let mut hasher = FxHasher::default();
        self.awake.for_each_stretch(|stretch| {
            self.now.for_each_quad(&stretch, |quad, rows| (stretch.strip, quad, rows).hash(&mut hasher));
        });
        hasher.finish()
    }

    /// The cells that the last step brought to life, in the awake stretches that are sparse.
    pub(super) fn births(&self, sparse: Sparse) -> Vec<Piece> {
        let mut pieces = Vec::new();
        self.awake.for_each_stretch(|stretch| {
            if stretch.quads.len() * QUAD_ROWS <= sparse.rows && self.now.population(&stretch) <= sparse.cells
            {
                self.now.list(&stretch, &mut pieces);
            }
        });
        pieces.into_iter().filter_map(|piece| self.before.outside(piece)).collect()
    }

    /// See [`Sheet::take_cluster`]. The cells must then be restored, or their surroundings woken.
    pub(super) fn take_cluster(&mut self, seed: Piece, most_pieces: usize, cluster: &mut Vec<Piece>) -> bool {
        self.now.take_cluster(seed, most_pieces, cluster)
    }

    /// Undoes [`Dish::take_cluster`].
    pub(super) fn restore(&mut self, pieces: &[Piece]) {
        pieces.iter().for_each(|&piece| self.now.set(piece));
    }

    /// The live cells, in clusters that never share a neighbour, if the world has this period.
    /// It is then as it was.
    pub(super) fn ash(&mut self, period: u64) -> Result<Option<Clusters>, Spilled> {
        // A dish that sleeps has shown already that it repeats.
        let start = (!self.is_asleep()).then(|| self.pieces(&self.now));
        let traced = self.trace(period);
        let clusters = self.take_footprint();
        traced?;
        Ok(start.is_none_or(|start| start == self.pieces(&self.now)).then_some(clusters))
    }

    /// Goes a generation at a time, and adds each to the footprint.
    fn trace(&mut self, generations: u64) -> Result<(), Spilled> {
        // What sleeps through steps of one length may not through those of another.
        self.awake.add_all(&self.visited);
        for _ in 0..generations {
            self.awake.for_each_stretch(|stretch| self.footprint.add(&self.now, &stretch));
            self.step(1)?;
        }
        self.awake.add_all(&self.visited);
        Ok(())
    }

    fn take_footprint(&mut self) -> Clusters {
        let mut clusters = Clusters { cells: Vec::with_capacity(USUAL_ASH), ..Clusters::default() };
        let mut trodden = Vec::new();
        for seed in self.pieces(&self.footprint) {
            while !self.footprint.within(seed).is_empty() {
                self.footprint.take_cluster(seed, usize::MAX, &mut trodden);
                clusters.footprints.extend(Area::of(trodden.iter().flat_map(|piece| piece.cells())));
                trodden.drain(..).for_each(|piece| clusters.cells.extend(self.now.within(piece).cells()));
                clusters.ends.push(clusters.cells.len());
            }
        }
        clusters
    }

    #[cfg(test)]
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.pieces(&self.now).into_iter().flat_map(Piece::cells)
    }

    fn pieces(&self, sheet: &Sheet) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(USUAL_ASH);
        self.visited.for_each_stretch(|stretch| sheet.list(&stretch, &mut pieces));
        pieces
    }
}

/// Lists of cells, end to end.
#[derive(Default)]
pub(super) struct Clusters {
    cells: Vec<Cell>,
    ends: Vec<usize>,
    /// The box around all the phases of each.
    pub(super) footprints: Vec<Area>,
}

impl Clusters {
    pub(super) fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.cells[start..end])
    }
}
