//! The dense engine: every cell of a rectangle, one bit each, in two grids that take turns.
//!
//! The kernel computes cells faster than main memory delivers them. So a *pass* does not sweep the
//! grid once a generation. It cuts it into blocks that fit the cache, and advances each by up to 64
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
//! A block that goes from edge to edge needs just one cell past each, so a grid that fits the cache
//! whole has far longer passes. Threads share such a grid by handing margins over (`relay.rs`).
//!
//! A rule that needs a stepper has a grid for each bit of its states, and its blocks go onto sheets.
//!
//! Along an infinite axis the rectangle is a window with dead edges, which is moved and widened
//! before any cell can reach them.

mod block;
mod deal;
mod grid;
mod grids;
mod loaded;
mod pass;
mod plan;
mod relay;
mod ring;
mod sheets;
mod soup;
mod strides;

use std::ops::Range;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};

use self::grid::{Extent, Grid};
use self::grids::Grids;
use self::loaded::Kernels;
use self::pass::{alternating_pass, pass};
use self::plan::{Plan, SHORT_PASS};
use self::sheets::SheetPlan;
use self::strides::Strides;
use crate::engine::cycles::CycleSearch;
use crate::engine::kernel::Kernel;
use crate::engine::machine::{Machine, Traits};
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, Allowance};
use crate::error::Result;
use crate::pattern::states::sampled_states;
use crate::state::{Living, planes_for};
use crate::topology::geometry::clamped;
use crate::{Engine, Error, Pattern, Rect, Settings, State, StatePattern, Topology, View};

/// Along an infinite axis, the cells have room to spread for this many passes.
const WINDOW_PASSES: u64 = 3;

/// The mark of a cycle search is a third copy of the grid, so only grids of up to this many words have one.
const MAX_MARKED_WORDS: usize = 1 << 19;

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
    grids: Arc<Grids>,
    /// What the next pass writes to.
    spare: Option<Grids>,
    /// The grid's top-left cell, or `None` for 0,0.
    origin: Option<[BigInt; 2]>,
    /// Kept when a budget cuts a run short, since a cycle may be longer than any one call.
    paused_search: Option<Strides>,
}

impl Clone for Dense {
    fn clone(&self) -> Dense {
        Dense {
            topology: self.topology,
            grids: self.grids.clone(),
            spare: None,
            origin: self.origin.clone(),
            paused_search: None,
        }
    }
}

/// The furthest that a cell spreads in one pass.
fn pass_reach(traits: Traits) -> usize {
    traits.range.max(SHORT_PASS)
}

/// Writes the first grids, some generations later, to the second.
type Pass<'a> = &'a (dyn Fn(&Grids, &mut Grids, usize) + Sync);

/// What the grid covers along one axis.
struct Span {
    start: BigInt,
    length: u64,
}

impl Span {
    /// All of a finite side. Along an infinite one, the live cells and room for them to spread, which
    /// grows with them so that the window moves ever more rarely.
    fn new(side: Option<u32>, live_start: BigInt, live_length: BigUint, traits: Traits) -> Span {
        if let Some(side) = side {
            return Span { start: BigInt::ZERO, length: side.into() };
        }
        let length = clamped(&live_length.into(), 1 << 60) as u64;
        let margin = WINDOW_PASSES * pass_reach(traits) as u64 + length / 8;
        Span { start: live_start - margin, length: length + 2 * margin }
    }
}

impl Dense {
    /// `states` lies within the topology. `traits` are those of the rule that will run.
    pub(crate) fn new(
        topology: Topology,
        states: &StatePattern,
        traits: Traits,
        memory: usize,
    ) -> Result<Dense> {
        let bounds = states.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
        let columns = Span::new(topology.width(), bounds.x, bounds.width, traits);
        let rows = Span::new(topology.height(), bounds.y, bounds.height, traits);
        let is_window = topology.size().is_none();
        // Moving a window takes a snapshot too.
        if is_window
            && 3 * traits.planes as u128 * Grid::bytes_for(columns.length, rows.length) > memory as u128
        {
            return Err(Error::out_of_memory(memory));
        }
        let mut grids = Grids::new(columns.length, rows.length, traits.planes, memory)?;
        grids.paint(&states.translated(-&columns.start, -&rows.start));
        let origin = is_window.then_some([columns.start, rows.start]);
        Ok(Dense { topology, grids: Arc::new(grids), spare: None, origin, paused_search: None })
    }

    /// Forgets the earlier generations, which say nothing once the rule or a cell has changed.
    pub(crate) fn forget_history(&mut self) {
        self.paused_search = None;
    }

    fn grids_to_edit(&mut self) -> &mut Grids {
        self.forget_history();
        Arc::make_mut(&mut self.grids)
    }

    /// Takes now the memory that a pass needs.
    pub(crate) fn reserve(&mut self, memory: usize) -> Result<()> {
        let Grid { width, height, .. } = *self.grids.first();
        self.spare = Some(Grids::new(width as u64, height as u64, self.plane_count(), memory)?);
        Ok(())
    }

    /// Makes sure of this many planes.
    fn deepen(&mut self, planes: usize, memory: usize) -> Result<()> {
        if planes <= self.grids.0.len() { Ok(()) } else { self.grids_to_edit().deepen(planes, memory) }
    }

    fn local(&self, x: &BigInt, y: &BigInt) -> [i64; 2] {
        let [left, top] = self.origin.clone().unwrap_or_default();
        [x - left, y - top].map(|at| clamped(&at, 1 << 62))
    }

    fn to_world(&self, states: StatePattern) -> StatePattern {
        let [left, top] = self.origin.clone().unwrap_or_default();
        states.translated(left, top)
    }

    pub(crate) fn get(&self, x: i64, y: i64) -> State {
        let [x, y] = if self.origin.is_some() { self.local(&x.into(), &y.into()) } else { [x, y] };
        self.grids.get(x, y)
    }

    /// The topology must be finite and contain the cell.
    pub(crate) fn set(&mut self, x: i64, y: i64, state: State, memory: usize) -> Result<()> {
        self.deepen(planes_for(usize::from(state) + 1), memory)?;
        self.grids_to_edit().set(x as usize, y as usize, state);
        Ok(())
    }

    /// The topology must be finite and contain the pattern, here and in `erase`.
    pub(crate) fn paint(&mut self, states: &StatePattern, memory: usize) -> Result<()> {
        self.deepen(states.plane_count(), memory)?;
        self.grids_to_edit().paint(states);
        Ok(())
    }

    pub(crate) fn erase(&mut self, pattern: &Pattern) {
        self.grids_to_edit().0.iter_mut().for_each(|grid| grid.paint(pattern, false));
    }

    /// Replaces each state but 0 by what `change` makes of it, which must fit in `planes` planes.
    /// Fails only if those are more than it has.
    pub(crate) fn map(
        &mut self,
        planes: usize,
        memory: usize,
        change: impl Fn(State) -> State,
    ) -> Result<()> {
        self.deepen(planes, memory)?;
        let grids = self.grids_to_edit();
        grids.map(change);
        grids.0.truncate(planes);
        Ok(())
    }

    pub(crate) fn plane_count(&self) -> usize {
        self.grids.0.len()
    }

    /// Every cell is then in state 0 or 1.
    pub(crate) fn fill_random(&mut self, density: f64, seed: u64, settings: &Settings) {
        let grids = self.grids_to_edit();
        grids.0.truncate(1);
        grids.0[0].fill_random(density, seed, settings);
    }

    pub(crate) fn population(&self, living: Living) -> u64 {
        self.grids.live_cells(living).population()
    }

    /// Whether more than this many leaves hold a cell, in any one plane.
    pub(crate) fn occupies_more_than(&self, leaves: usize) -> bool {
        self.grids.0.iter().any(|grid| grid.occupies_more_than(leaves))
    }

    pub(crate) fn same_cells(&self, other: &Dense) -> bool {
        self.grids == other.grids
    }

    pub(crate) fn bounds(&self, living: Living) -> Option<Rect> {
        let Extent { columns, rows } = match living {
            Living::AllButZero => self.grids.extent()?,
            _ => self.grids.live_cells(living).extent()?,
        };
        let [left, top] = self.origin.clone().unwrap_or_default();
        Some(Rect::new(left + columns.start, top + rows.start, columns.len() as u64, rows.len() as u64))
    }

    /// The topology must be finite, here and in the samples.
    pub(crate) fn live_cells(&self, living: Living) -> Pattern {
        let grid = self.grids.live_cells(living);
        grid.pattern(0..grid.width, 0..grid.height)
    }

    pub(crate) fn region(&self, area: &Rect) -> StatePattern {
        let [left, top] = self.local(&area.x, &area.y);
        let [right, bottom] = self.local(&area.right(), &area.bottom());
        let Grid { width, height, .. } = *self.grids.first();
        let within = |at: i64, side: usize| at.clamp(0, side as i64) as usize;
        let columns = within(left, width)..within(right, width);
        let rows = within(top, height)..within(bottom, height);
        self.to_world(self.grids.pattern(columns, rows)).cropped(area)
    }

    pub(crate) fn sample(&self, view: &View, living: Living) -> Vec<bool> {
        self.grids.live_cells(living).sample(view)
    }

    pub(crate) fn sample_states(&self, view: &View, living: Living) -> Vec<State> {
        let planes = self.grids.0.iter().map(|grid| grid.sample(view));
        sampled_states(planes, view, living, || self.sample(view, living))
    }

    /// Whether a cell could reach an edge of the window within one pass.
    fn is_cramped(&self, traits: Traits) -> bool {
        if self.origin.is_none() {
            return false;
        }
        let Some(Extent { columns, rows }) = self.grids.extent() else { return false };
        let reach = pass_reach(traits);
        let near = |live: Range<usize>, side: usize| live.start <= reach || live.end + reach >= side;
        (self.topology.width().is_none() && near(columns, self.grids.first().width))
            || (self.topology.height().is_none() && near(rows, self.grids.first().height))
    }

    /// Makes passes of up to `longest` generations until the task is done, the budget is spent or
    /// the window must move.
    fn follow(&mut self, longest: usize, task: &mut Task<'_>, budget: Work, pass: Pass<'_>) -> Result<Work> {
        let traits = task.machine.traits();
        let Grid { width, height, .. } = *self.grids.first();
        let mut search = match self.paused_search.take() {
            Some(search) => search,
            None if self.grids.words() > MAX_MARKED_WORDS => Strides::new(CycleSearch::without_mark()),
            None => Strides::new(CycleSearch::default()),
        };
        let longest = longest as u64;
        let mut work = 0.0;
        while !task.is_done() && !self.is_cramped(traits) {
            let generations = search.next(longest, task.next(u64::MAX));
            let mut next = match self.spare.take().filter(|spare| spare.0.len() == traits.planes) {
                Some(spare) => spare,
                None => Grids::new(width as u64, height as u64, traits.planes, task.settings.memory)?,
            };
            pass(&self.grids, &mut next, generations as usize);
            task.watch.check()?;
            task.complete(generations);

            let previous = std::mem::replace(&mut self.grids, Arc::new(next));
            if let Some(period) = search.period(&previous, &self.grids, generations, longest) {
                task.skip_cycles(period);
            }
            self.spare = Arc::into_inner(previous);

            work += PASS_WORK + generations as Work * self.generation_work(traits);
            if work >= budget && !task.is_done() {
                self.paused_search = Some(search);
                break;
            }
        }
        Ok(work)
    }

    /// About what one generation costs.
    pub(crate) fn generation_work(&self, traits: Traits) -> Work {
        let Grid { width, height, stride, .. } = *self.grids.first();
        let words = stride.max(NARROWEST_ROW) * height;
        let is_plain = self.topology.wraps_straight() || self.topology.has_dead_edges();
        let looked_up = if is_plain { 0 } else { (width + height) * traits.planes * traits.range };
        words as Work * traits.cost / WORDS_PER_WORK + looked_up as Work * TWISTED_EDGE_WORK
    }

    /// The generations that a pass may advance within a budget. It is a power of two and even, so
    /// that the commonest periods divide it and show at once.
    fn affordable_generations(&self, traits: Traits, budget: Work) -> u64 {
        let generations = (budget / self.generation_work(traits)) as u64;
        1 << generations.max(2).ilog2()
    }
}

impl Algorithm for Dense {
    fn engine(&self) -> Engine {
        Engine::Dense
    }

    fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work> {
        let Task { machine, settings, watch, .. } = *task;
        let traits = machine.traits();
        if self.is_cramped(traits) {
            self.spare = None;
            self.forget_history();
            *self = Dense::new(self.topology, &self.snapshot(), traits, settings.memory)?;
        }
        self.deepen(traits.planes, settings.memory)?;
        let wanted = task.next(self.affordable_generations(traits, allowance.work));
        let threads = || settings.thread_count();
        let mut follow = |dense: &mut Dense, longest: usize, parallel: bool, pass: Pass<'_>| {
            let mut follow = || dense.follow(longest, task, allowance.work, pass);
            if parallel { settings.in_pool(follow) } else { follow() }
        };
        let plan = |dense: &Dense, kernel: &Kernel| {
            Plan::new(dense.grids.first(), dense.topology, kernel.lanes(), wanted, threads)
        };
        match machine {
            Machine::OnePlane(kernel) => {
                let plan = plan(self, kernel);
                follow(self, plan.generations, plan.threads > 1, &|from, to, generations| {
                    pass(&plan, from.first(), &mut to.0[0], generations, Kernels::Steady(kernel), watch)
                })
            }
            Machine::Planes(stepper) => {
                if let Some(kernels) = stepper.alternating_kernels() {
                    let plan = plan(self, kernels[0]);
                    return follow(self, plan.generations, plan.threads > 1, &|from, to, generations| {
                        alternating_pass(&plan, from, to, generations, kernels, watch)
                    });
                }
                let [left, top] = self.origin.clone().unwrap_or_default();
                let is_corner_odd = (left + top).bit(0);
                let plan = SheetPlan::new(
                    &**stepper,
                    self.grids.first(),
                    self.topology,
                    is_corner_odd,
                    wanted,
                    threads,
                );
                follow(self, plan.generations, plan.parallel, &|from, to, generations| {
                    plan.pass(from, to, generations, watch)
                })
            }
        }
    }

    fn snapshot(&self) -> StatePattern {
        let Grid { width, height, .. } = *self.grids.first();
        self.to_world(self.grids.pattern(0..width, 0..height))
    }

    /// One set of grids, which is what a clone keeps alive.
    fn bytes(&self) -> usize {
        8 * self.grids.words()
    }

    fn try_get(&self, x: i64, y: i64) -> Option<State> {
        Some(self.get(x, y))
    }

    fn try_population(&self) -> Option<u64> {
        Some(self.population(Living::AllButZero))
    }
}
