//! Where the cells of an infinite world are: in a pattern, or in the engine that is running.

use std::sync::OnceLock;

use num_bigint::BigUint;

use super::registry::{Registry, World};
use super::task::{Task, Work};
use super::{Algorithm, Allowance};
use crate::error::Result;
use crate::{Engine, State, StatePattern, Topology};

pub(super) struct Storage {
    cells: Cells,
    registry: Registry,
    last_engine: Engine,
}

enum Cells {
    AtRest(StatePattern),
    Running(Running),
}

/// An engine that holds the cells.
pub(super) struct Running {
    algorithm: Box<dyn Algorithm>,
    /// Made when someone looks, and dropped when the engine advances.
    snapshot: OnceLock<StatePattern>,
    /// The bytes that idle engines hold meanwhile.
    reserved: usize,
}

impl Running {
    pub(super) fn algorithm(&self) -> &dyn Algorithm {
        self.algorithm.as_ref()
    }

    /// The snapshot, if one has been made since the engine last advanced.
    pub(super) fn snapshot_made(&self) -> Option<&StatePattern> {
        self.snapshot.get()
    }

    /// Everything that the task has left, beside the idle engines.
    pub(super) fn allowance(&self, task: &Task<'_>) -> Allowance {
        Allowance { reserved: self.reserved, ..Allowance::all_of(task) }
    }

    /// Calls the engine once, and takes its work from the task's budget.
    pub(super) fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work> {
        self.snapshot.take();
        let work = self.algorithm.advance(task, allowance)?;
        task.spend(work);
        Ok(work)
    }
}

/// A clone has the same cells and no engine.
impl Clone for Storage {
    fn clone(&self) -> Storage {
        Storage { last_engine: self.last_engine, ..Storage::new(self.states().clone()) }
    }
}

impl Storage {
    pub(super) fn new(states: StatePattern) -> Storage {
        Storage { cells: Cells::AtRest(states), registry: Registry::default(), last_engine: Engine::Tiles }
    }

    pub(super) fn last_engine(&self) -> Engine {
        self.last_engine
    }

    pub(super) fn running(&mut self) -> Option<&mut Running> {
        match &mut self.cells {
            Cells::AtRest(_) => None,
            Cells::Running(running) => Some(running),
        }
    }

    fn algorithm(&self) -> Option<&dyn Algorithm> {
        match &self.cells {
            Cells::AtRest(_) => None,
            Cells::Running(running) => Some(running.algorithm()),
        }
    }

    pub(super) fn states(&self) -> &StatePattern {
        match &self.cells {
            Cells::AtRest(states) => states,
            Cells::Running(running) => running.snapshot.get_or_init(|| running.algorithm.snapshot()),
        }
    }

    pub(super) fn get(&self, x: i64, y: i64) -> State {
        let in_place = self.algorithm().and_then(|algorithm| algorithm.try_get(x, y));
        in_place.unwrap_or_else(|| self.states().get(x, y))
    }

    /// The number of cells that are not in state 0.
    pub(super) fn occupied(&self) -> BigUint {
        match self.algorithm().and_then(Algorithm::try_population) {
            Some(population) => population.into(),
            None => self.states().occupied_cells().population(),
        }
    }

    /// Stops the engine, and holds other cells.
    pub(super) fn replace(&mut self, states: StatePattern) {
        if let Cells::Running(running) = std::mem::replace(&mut self.cells, Cells::AtRest(states)) {
            self.registry.retire(running.algorithm);
        }
    }

    /// Moves the cells into an engine. If that fails, they stay where they were.
    pub(super) fn start(&mut self, engine: Engine, topology: Topology, task: &Task<'_>) -> Result<()> {
        let memory = task.settings.memory;
        let states = self.states().clone();
        let reserved = self.algorithm().map_or(0, Algorithm::bytes);
        let world = World { states: &states, machine: task.machine, topology, memory, reserved };
        let algorithm = self.registry.start(engine, world)?;
        self.replace(states.clone());
        self.registry.trim(memory);
        self.last_engine = algorithm.engine();
        let reserved = self.registry.bytes();
        self.cells = Cells::Running(Running { algorithm, snapshot: states.into(), reserved });
        Ok(())
    }
}
