//! A world that has no grid of its own: its cells, the edits made to them, and what advances them.

use std::sync::OnceLock;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::auto;
use super::edges::Edges;
use super::hashlife::HashLife;
use super::policy::Ledger;
use super::storage::Storage;
use super::task::Task;
use crate::error::Result;
use crate::{Engine, Pattern, State, StatePattern, Topology};

/// How the cells advance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Route {
    /// There is no edge, and any engine serves.
    Plane,
    /// The dense engine follows them along a tube or a strip.
    Window,
    /// See `edges`.
    Legs,
}

pub(crate) struct Plane {
    route: Route,
    storage: Storage,
    edges: Edges,
    /// Cells set since the last advance. They lie on top of the storage, so that setting one is cheap.
    edits: FxHashMap<(i64, i64), State>,
    /// The storage with the rim and the edits, once someone has looked.
    whole: OnceLock<StatePattern>,
    ledger: Ledger,
}

/// A clone has the same cells, and nothing that the engines have learnt.
impl Clone for Plane {
    fn clone(&self) -> Plane {
        let mut storage = self.storage.clone();
        if !self.is_all_stored() {
            storage.replace(self.states().clone());
        }
        Plane::holding(storage, self.route)
    }
}

impl Plane {
    pub(crate) fn new(states: StatePattern, route: Route) -> Plane {
        Plane::holding(Storage::new(states), route)
    }

    fn holding(storage: Storage, route: Route) -> Plane {
        Plane {
            route,
            storage,
            edges: Edges::default(),
            edits: FxHashMap::default(),
            whole: OnceLock::new(),
            ledger: Ledger::default(),
        }
    }

    pub(crate) fn route(&self) -> Route {
        self.route
    }

    fn is_all_stored(&self) -> bool {
        self.edits.is_empty() && !self.edges.has_rim()
    }

    pub(crate) fn last_engine(&self) -> Engine {
        self.storage.last_engine()
    }

    pub(crate) fn states(&self) -> &StatePattern {
        let stored = self.storage.states();
        if self.is_all_stored() {
            return stored;
        }
        self.whole.get_or_init(|| {
            let edits = || self.edits.iter().map(|(&(x, y), &state)| (x, y, state));
            let erased = Pattern::from_cells(edits().filter(|edit| edit.2 == 0).map(|(x, y, _)| (x, y)));
            self.edges.whole(stored).overlaid(&StatePattern::from_cells(edits())).without(&erased)
        })
    }

    pub(crate) fn get(&self, x: i64, y: i64) -> State {
        match self.edits.get(&(x, y)) {
            Some(&state) => state,
            None if self.edges.has_rim() => self.states().get(x, y),
            None => self.storage.get(x, y),
        }
    }

    /// The number of cells that are not in state 0.
    pub(crate) fn occupied(&self) -> BigUint {
        if self.is_all_stored() {
            self.storage.occupied()
        } else {
            self.states().occupied_cells().population()
        }
    }

    pub(crate) fn set(&mut self, x: i64, y: i64, state: State) {
        if self.edges.has_rim() {
            self.replace(self.states().clone());
        }
        self.edits.insert((x, y), state);
        self.whole.take();
    }

    pub(crate) fn edit_count(&self) -> usize {
        self.edits.len()
    }

    pub(crate) fn apply_edits(&mut self) {
        if !self.edits.is_empty() {
            self.replace(self.states().clone());
        }
    }

    /// Holds other cells, of which the run so far says nothing.
    pub(crate) fn replace(&mut self, states: StatePattern) {
        self.storage.replace(states);
        self.edges = Edges::default();
        self.edits = FxHashMap::default();
        self.whole.take();
        self.ledger = Ledger::default();
    }

    /// Advances until the task is done or its budget is spent.
    pub(crate) fn advance(&mut self, topology: Topology, task: &mut Task<'_>) -> Result<()> {
        self.apply_edits();
        match self.route {
            Route::Plane => self.run(task.settings.engine, topology, task),
            Route::Window => self.run(Engine::Dense, topology, task),
            Route::Legs => self.run_by_legs(topology, task),
        }
    }

    fn run(&mut self, engine: Engine, topology: Topology, task: &mut Task<'_>) -> Result<()> {
        let engine = match engine {
            Engine::Auto if HashLife::check_range(task.machine).is_err() => Engine::Tiles,
            Engine::Auto => return auto::advance(&mut self.storage, &mut self.ledger, task),
            forced => forced,
        };
        while task.goes_on() {
            match self.storage.running() {
                Some(running) => _ = running.advance(task, running.allowance(task))?,
                None => self.storage.start(engine, topology, task)?,
            }
        }
        Ok(())
    }

    fn run_by_legs(&mut self, topology: Topology, task: &mut Task<'_>) -> Result<()> {
        while task.goes_on() {
            if self.edges.left() == 0 {
                self.begin_leg(topology, task)?;
            }
            self.whole.take();
            let left = self.edges.left();
            let (outcome, generations) =
                task.up_to(left, |task| self.run(Engine::Auto, Topology::PLANE, task));
            self.edges.follow(generations, task);
            outcome?;
        }
        Ok(())
    }

    fn begin_leg(&mut self, topology: Topology, task: &mut Task<'_>) -> Result<()> {
        let had_rim = self.edges.has_rim();
        let on_plane = self.edges.begin(&self.states().clone(), topology, task)?;
        // From one clear leg to the next, the engine runs on.
        if had_rim || self.edges.has_rim() {
            self.storage.replace(on_plane);
            self.ledger = Ledger::default();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::conformance::gun;
    use crate::{Engine, Life};

    /// Advances in short calls, looking at the population in between. Returns the share of the
    /// later calls that HashLife served.
    fn hashlife_share(start: &Life, calls: u32, step: u128) -> f64 {
        let mut life = start.clone();
        let mut by_hashlife = 0;
        for call in 0..calls {
            life.advance(step).unwrap();
            assert!(life.population() > 0u32.into());
            by_hashlife += u32::from(call >= calls / 2 && life.engine() == Engine::HashLife);
        }
        let mut at_once = start.clone();
        at_once.advance(u128::from(calls) * step).unwrap();
        assert!(life == at_once);
        f64::from(by_hashlife) / f64::from(calls / 2)
    }

    #[test]
    fn a_regular_pattern_moves_to_hashlife_however_its_run_is_cut() {
        for (calls, step) in [(200, 1000), (2000, 100)] {
            assert_eq!(hashlife_share(&gun(), calls, step), 1.0, "steps of {step}");
        }
    }

    #[test]
    fn chaos_stays_on_tiles_however_its_run_is_cut() {
        let mut soup = Life::new(100, 100).unwrap();
        soup.init_random_seeded(0.4, 1).unwrap();
        let mut chaos = Life::plane(&soup.pattern());
        chaos.set_rule("B34/S34".parse().unwrap());
        for (calls, step) in [(1000, 1), (100, 10)] {
            assert!(hashlife_share(&chaos, calls, step) < 0.2, "steps of {step}");
        }
    }
}
