//! The dense engine: every cell of a rectangle, one bit each, in two grids that take turns.
//!
//! Along an infinite axis the rectangle is a window with dead edges, which is moved and widened
//! before any cell can reach them.

mod cycles;
mod folded;
mod grid;
mod pass;
mod soup;

use std::sync::Arc;

use num_bigint::BigInt;

use self::cycles::CycleSearch;
use self::grid::Grid;
use self::pass::Plan;
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, Allowance};
use crate::error::Result;
use crate::topology::geometry::clamped;
use crate::{Engine, Error, ErrorKind, Pattern, Rect, Settings, Topology, View, text};

/// Free cells kept beside the live ones along an infinite axis. A pass uses at most 32.
const WINDOW_MARGIN: u64 = 96;

/// The words, each advanced one generation, that hold as many cell updates as one unit of work.
const WORDS_PER_WORK: Work = 128.0;
/// A narrower row still fills a vector, so it costs about as much as this many words.
const NARROWEST_ROW: usize = 8;
/// An estimate of what a pass costs however small the grid is.
const PASS_WORK: Work = 8.0;
/// An estimate for each row and column of a shifted or twisted grid, whose ends are looked up one by one.
const TWISTED_EDGE_WORK: Work = 0.5;

pub(crate) struct Dense {
    topology: Topology,
    /// Shared with clones until either side changes.
    grid: Arc<Grid>,
    spare: Option<Grid>,
    /// The grid's top-left cell, or `None` for 0,0.
    origin: Option<[BigInt; 2]>,
    /// Kept when a budget cuts a run short, since a cycle may be longer than any one call.
    paused_search: Option<CycleSearch>,
}

impl Clone for Dense {
    fn clone(&self) -> Dense {
        Dense {
            topology: self.topology,
            grid: self.grid.clone(),
            spare: None,
            origin: self.origin.clone(),
            paused_search: None,
        }
    }
}

fn allocate(width: u64, height: u64, memory: usize) -> Result<Grid> {
    let bytes = 2 * Grid::bytes_for(width, height);
    (bytes <= memory as u128).then(|| Grid::new(width as usize, height as usize)).flatten().ok_or_else(|| {
        let (needed, limit) = (bytes.div_ceil(1 << 20), memory >> 20);
        ErrorKind::OutOfMemory.because(text!(
            "a {width}x{height} grid needs {needed} MiB of memory, more than is available (the limit is {limit} MiB)",
            "une grille de {width}x{height} demande {needed} Mio de mémoire, plus qu'il n'y en a (la limite est de {limit} Mio)"
        ))
    })
}

impl Dense {
    /// `pattern` lies within the topology.
    pub(crate) fn new(topology: Topology, pattern: &Pattern, memory: usize) -> Result<Dense> {
        let bounds = pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
        let span = |side: Option<u32>, start: BigInt, length: u64| match side {
            Some(side) => (BigInt::ZERO, side.into()),
            None => (start - (WINDOW_MARGIN + length / 8), length + 2 * (WINDOW_MARGIN + length / 8)),
        };
        let (left, width) = span(topology.width(), bounds.x, clamped(&bounds.width.into(), 1 << 60) as u64);
        let (top, height) = span(topology.height(), bounds.y, clamped(&bounds.height.into(), 1 << 60) as u64);
        // Moving a window takes a snapshot too.
        if topology.size().is_none() && 3 * Grid::bytes_for(width, height) > memory as u128 {
            return Err(Error::out_of_memory(memory));
        }
        let mut grid = allocate(width, height, memory)?;
        grid.paint(&pattern.translated(-&left, -&top), true);
        let origin = topology.size().is_none().then_some([left, top]);
        Ok(Dense { topology, grid: Arc::new(grid), spare: None, origin, paused_search: None })
    }

    /// Forgets the earlier generations, which say nothing once the rule or a cell has changed.
    pub(crate) fn forget_history(&mut self) {
        self.paused_search = None;
    }

    fn grid_to_edit(&mut self) -> &mut Grid {
        self.forget_history();
        Arc::make_mut(&mut self.grid)
    }

    fn local(&self, x: &BigInt, y: &BigInt) -> [i64; 2] {
        let [left, top] = self.origin.clone().unwrap_or_default();
        [x - left, y - top].map(|at| clamped(&at, 1 << 62))
    }

    fn to_world(&self, pattern: Pattern) -> Pattern {
        let [left, top] = self.origin.clone().unwrap_or_default();
        pattern.translated(left, top)
    }

    pub(crate) fn get(&self, x: i64, y: i64) -> bool {
        let [x, y] = if self.origin.is_some() { self.local(&x.into(), &y.into()) } else { [x, y] };
        self.grid.get(x, y)
    }

    /// The topology must be finite and contain the cell.
    pub(crate) fn set(&mut self, x: i64, y: i64, alive: bool) {
        self.grid_to_edit().set(x as usize, y as usize, alive);
    }

    /// The topology must be finite and contain the pattern.
    pub(crate) fn paint(&mut self, pattern: &Pattern, alive: bool) {
        self.grid_to_edit().paint(pattern, alive);
    }

    pub(crate) fn fill_random(&mut self, density: f64, seed: u64, settings: &Settings) {
        self.grid_to_edit().fill_random(density, seed, settings);
    }

    pub(crate) fn population(&self) -> u64 {
        self.grid.population()
    }

    pub(crate) fn same_cells(&self, other: &Dense) -> bool {
        self.grid == other.grid
    }

    pub(crate) fn bounds(&self) -> Option<Rect> {
        let [columns, rows] = self.grid.extent()?;
        let [left, top] = self.origin.clone().unwrap_or_default();
        Some(Rect::new(left + columns.start, top + rows.start, columns.len() as u64, rows.len() as u64))
    }

    pub(crate) fn region(&self, area: &Rect) -> Pattern {
        let (start, end) = (self.local(&area.x, &area.y), self.local(&area.right(), &area.bottom()));
        let span = |axis: usize, side: usize| {
            start[axis].clamp(0, side as i64) as usize..end[axis].clamp(0, side as i64) as usize
        };
        self.to_world(self.grid.pattern(span(0, self.grid.width), span(1, self.grid.height))).cropped(area)
    }

    /// The topology must be finite.
    pub(crate) fn sample(&self, view: &View) -> Vec<bool> {
        self.grid.sample(view)
    }

    /// Whether a cell could reach an edge of the window within one pass.
    fn is_cramped(&self) -> bool {
        let Some([columns, rows]) = self.origin.as_ref().and_then(|_| self.grid.extent()) else {
            return false;
        };
        let near = |span: std::ops::Range<usize>, side: usize| span.start <= 32 || span.end + 32 >= side;
        (self.topology.width().is_none() && near(columns, self.grid.width))
            || (self.topology.height().is_none() && near(rows, self.grid.height))
    }

    /// Makes passes until the task is done, the budget is spent or the window must move.
    fn follow(&mut self, plan: &Plan, task: &mut Task<'_>, budget: Work) -> Result<Work> {
        let mut search = self.paused_search.take().unwrap_or_default();
        let mut work = 0.0;
        while !task.is_done() && !self.is_cramped() {
            let generations = task.next(plan.generations as u64);
            let mut next = match self.spare.take() {
                Some(spare) => spare,
                None => allocate(self.grid.width as u64, self.grid.height as u64, task.settings.memory)?,
            };
            plan.pass(&self.grid, &mut next, generations as usize, task.kernel, task.watch);
            task.watch.check()?;
            task.complete(generations);

            let previous = std::mem::replace(&mut self.grid, Arc::new(next));
            if let Some(period) = search.period(&previous, &self.grid, generations) {
                task.skip_cycles(period);
            }
            self.spare = Arc::into_inner(previous);

            work += PASS_WORK + generations as Work * self.generation_work();
            if work >= budget && !task.is_done() {
                self.paused_search = Some(search);
                break;
            }
        }
        Ok(work)
    }

    /// About what one generation costs.
    fn generation_work(&self) -> Work {
        let words = self.grid.stride.max(NARROWEST_ROW) * self.grid.height;
        let is_plain = self.topology.wraps_straight() || self.topology.has_dead_edges();
        let looked_up = if is_plain { 0 } else { self.grid.width + self.grid.height };
        words as Work / WORDS_PER_WORK + looked_up as Work * TWISTED_EDGE_WORK
    }

    /// The generations that a pass may advance within a budget. It is a power of two and even, so
    /// that the commonest periods divide it and show at once.
    fn affordable_generations(&self, budget: Work) -> u64 {
        let generations = (budget / self.generation_work()) as u64;
        1 << generations.max(2).ilog2()
    }
}

impl Algorithm for Dense {
    fn engine(&self) -> Engine {
        Engine::Dense
    }

    fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work> {
        let settings = task.settings;
        if self.is_cramped() {
            self.spare = None;
            self.forget_history();
            *self = Dense::new(self.topology, &self.snapshot(), settings.memory)?;
        }
        let wanted = task.next(self.affordable_generations(allowance.work));
        let plan =
            Plan::new(&self.grid, self.topology, task.kernel.lanes(), wanted, || settings.thread_count());
        if plan.parallel {
            settings.in_pool(|| self.follow(&plan, task, allowance.work))
        } else {
            self.follow(&plan, task, allowance.work)
        }
    }

    fn snapshot(&self) -> Pattern {
        self.to_world(self.grid.pattern(0..self.grid.width, 0..self.grid.height))
    }

    /// One grid, which is what a clone keeps alive.
    fn bytes(&self) -> usize {
        size_of_val(&self.grid.words[..])
    }

    fn try_get(&self, x: i64, y: i64) -> Option<bool> {
        Some(self.get(x, y))
    }

    fn try_population(&self) -> Option<u64> {
        Some(self.population())
    }
}
