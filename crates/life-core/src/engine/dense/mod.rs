//! The dense engine: every cell of a rectangle, one bit each, in two grids that take turns.
//!
//! The kernel computes cells faster than main memory delivers them. So a *pass* does not sweep the
//! grid once a generation. It cuts it into blocks that fit the cache, and advances each by up to 32
//! generations before it writes it to the other grid.
//!
//! A block is copied out with a margin of its neighbours' cells. Nothing is known beyond that, so
//! each generation spoils the outermost cells that were still right:
//!
//! ```text
//!                  margin |     block     | margin
//!   generation 0    # # # | # # # # # # # | # # #
//!   generation 1    . # # | # # # # # # # | # # .
//!   generation 2    . . # | # # # # # # # | # . .
//!   generation 3    . . . | # # # # # # # | . . .
//! ```
//!
//! With a margin as wide as the number of generations, the block itself comes out right. Blocks thus
//! need nothing from each other, and bands of them go to different threads. Every kind of edge is
//! only a way to fill a margin.
//!
//! Along an infinite axis the rectangle is a window with dead edges, which is moved and widened
//! before any cell can reach them.

mod block;
mod cycles;
mod folded;
mod grid;
mod pass;
mod plan;
mod ring;
mod soup;

use std::ops::Range;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};

use self::cycles::CycleSearch;
use self::grid::{Extent, Grid};
use self::pass::pass;
use self::plan::{MAX_GENERATIONS, Plan};
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, Allowance};
use crate::error::Result;
use crate::topology::geometry::clamped;
use crate::{Engine, Error, ErrorKind, Pattern, Rect, Settings, Topology, View, text};

/// Free cells kept beside the live ones along an infinite axis. A pass uses at most [`MAX_GENERATIONS`].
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
    /// The grid that the next pass writes to.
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

/// An empty grid. Fails unless a second one would fit too.
fn allocate(width: u64, height: u64, memory: usize) -> Result<Grid> {
    let bytes = 2 * Grid::bytes_for(width, height);
    if bytes <= memory as u128
        && let Some(grid) = Grid::new(width, height)
    {
        return Ok(grid);
    }
    let needed = bytes.div_ceil(1 << 20);
    let limit = memory >> 20;
    Err(ErrorKind::OutOfMemory.because(text!(
        "a {width}x{height} grid needs {needed} MiB of memory, more than is available (the limit is {limit} MiB)",
        "une grille de {width}x{height} demande {needed} Mio de mémoire, plus qu'il n'y en a (la limite est de {limit} Mio)"
    )))
}

/// What the grid covers along one axis.
struct Span {
    start: BigInt,
    length: u64,
}

impl Span {
    /// All of a finite side. Along an infinite one, the live cells and room for them to spread, which
    /// grows with them so that the window moves ever more rarely.
    fn new(side: Option<u32>, live_start: BigInt, live_length: BigUint) -> Span {
        if let Some(side) = side {
            return Span { start: BigInt::ZERO, length: side.into() };
        }
        let length = clamped(&live_length.into(), 1 << 60) as u64;
        let margin = WINDOW_MARGIN + length / 8;
        Span { start: live_start - margin, length: length + 2 * margin }
    }
}

impl Dense {
    /// `pattern` lies within the topology.
    pub(crate) fn new(topology: Topology, pattern: &Pattern, memory: usize) -> Result<Dense> {
        let bounds = pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
        let columns = Span::new(topology.width(), bounds.x, bounds.width);
        let rows = Span::new(topology.height(), bounds.y, bounds.height);
        let is_window = topology.size().is_none();
        // Moving a window takes a snapshot too.
        if is_window && 3 * Grid::bytes_for(columns.length, rows.length) > memory as u128 {
            return Err(Error::out_of_memory(memory));
        }
        let mut grid = allocate(columns.length, rows.length, memory)?;
        grid.paint(&pattern.translated(-&columns.start, -&rows.start), true);
        let origin = is_window.then_some([columns.start, rows.start]);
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
        let Extent { columns, rows } = self.grid.extent()?;
        let [left, top] = self.origin.clone().unwrap_or_default();
        Some(Rect::new(left + columns.start, top + rows.start, columns.len() as u64, rows.len() as u64))
    }

    pub(crate) fn region(&self, area: &Rect) -> Pattern {
        let [left, top] = self.local(&area.x, &area.y);
        let [right, bottom] = self.local(&area.right(), &area.bottom());
        let within = |at: i64, side: usize| at.clamp(0, side as i64) as usize;
        let columns = within(left, self.grid.width)..within(right, self.grid.width);
        let rows = within(top, self.grid.height)..within(bottom, self.grid.height);
        self.to_world(self.grid.pattern(columns, rows)).cropped(area)
    }

    /// The topology must be finite.
    pub(crate) fn sample(&self, view: &View) -> Vec<bool> {
        self.grid.sample(view)
    }

    /// Whether a cell could reach an edge of the window within one pass.
    fn is_cramped(&self) -> bool {
        if self.origin.is_none() {
            return false;
        }
        let Some(Extent { columns, rows }) = self.grid.extent() else { return false };
        let near = |live: Range<usize>, side: usize| {
            live.start <= MAX_GENERATIONS || live.end + MAX_GENERATIONS >= side
        };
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
            pass(plan, &self.grid, &mut next, generations as usize, task.kernel, task.watch);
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
