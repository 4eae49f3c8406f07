//! The cells near the edges of a vast world, on a small grid that behaves as it does.

use num_bigint::BigInt;

use crate::engine::dense::Dense;
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, drive};
use crate::error::Result;
use crate::topology::squeeze::{Place, Squeeze, Tiling};
use crate::{Error, State, StatePattern, Topology, Watch};

/// What a cell takes while it is moved between the grids.
const CELL_BYTES: usize = 128;
/// Cells that span more than two to this power along a tube cannot be numbered.
const MAX_SPAN_BITS: u64 = 60;

pub(super) struct Rim {
    squeeze: Squeeze,
    /// What the squeeze calls 0,0. Along an infinite side it is near the cells.
    origin: [BigInt; 2],
    grid: Dense,
    /// The generations for which the small grid has room.
    generations: u64,
    /// Whether it is the same after those, and so has room for ever.
    repeats: bool,
}

/// Each cell with its state. They must be near enough to 0,0 to be listed.
fn listed(states: &StatePattern) -> (Vec<Place>, Vec<State>) {
    let mut cells = (Vec::new(), Vec::new());
    let listing = states.try_for_each_run(|run, state| {
        cells.extend((0..run.length as i64).map(|nth| ([run.x + nth, run.y], state)));
        Ok::<(), Error>(())
    });
    listing.expect("the coordinates are small");
    cells
}

fn assembled(places: impl Iterator<Item = Place>, states: Vec<State>) -> StatePattern {
    StatePattern::from_cells(places.zip(states).map(|([x, y], state)| (x, y, state)))
}

impl Rim {
    /// Fails if even the small grid does not fit in memory.
    pub(super) fn new(
        cells: &StatePattern,
        topology: Topology,
        generations: u64,
        task: &Task<'_>,
    ) -> Result<Rim> {
        let memory = task.settings.memory;
        let traits = task.machine.traits();
        let is_listable = cells.occupied_cells().population() <= (memory / CELL_BYTES).into();
        let frame = cells.bounds().map(|bounds| topology.frame(bounds));
        let frame =
            frame.filter(|frame| is_listable && frame.width.bits().max(frame.height.bits()) <= MAX_SPAN_BITS);
        let frame = frame.ok_or_else(|| Error::out_of_memory(memory))?;
        // An even origin keeps triangles the same way up.
        let origin = [frame.x, frame.y].map(|at| at >> 1 << 1);

        let (places, states) = listed(&cells.translated(-&origin[0], -&origin[1]));
        let reach = (generations as i64 + 1) * traits.range as i64;
        let tiling = if traits.is_triangular { Tiling::Triangles } else { Tiling::Squares };
        let squeeze =
            Squeeze::new(topology, &places, reach, tiling).ok_or_else(|| Error::out_of_memory(memory))?;
        let small = assembled(places.into_iter().map(|place| squeeze.to_small(place)), states);
        let mut grid = Dense::new(squeeze.small(), &small, traits, memory)?;
        grid.reserve(memory)?;
        Ok(Rim { squeeze, origin, grid, generations, repeats: false })
    }

    pub(super) fn states(&self) -> StatePattern {
        let (places, states) = listed(&self.grid.snapshot());
        let [x, y] = self.origin.clone();
        assembled(places.into_iter().map(|place| self.squeeze.to_vast(place)), states).translated(x, y)
    }

    pub(super) fn find_whether_it_repeats(&mut self, task: &mut Task<'_>) -> Result<bool> {
        let mut later = self.grid.clone();
        advance_aside(&mut later, self.generations, task)?;
        self.repeats = later.same_cells(&self.grid);
        Ok(self.repeats)
    }

    /// The plane has gone this far already, so nothing may stop it.
    pub(super) fn advance(&mut self, generations: u64, task: &mut Task<'_>) {
        let generations = if self.repeats { generations % self.generations } else { generations };
        advance_aside(&mut self.grid, generations, task).expect("its memory is reserved");
    }
}

/// Advances at the task's expense, but with no part in its progress.
fn advance_aside(grid: &mut Dense, generations: u64, task: &mut Task<'_>) -> Result<()> {
    let watch = Watch::new();
    let mut aside = Task::new(task.machine, task.settings, &watch, generations.into(), Work::INFINITY);
    task.spend(generations as Work * grid.generation_work(task.machine.traits()));
    drive(grid, &mut aside)
}
