//! A world with an infinite side: its cells, the edits made to them, and what advances them.

use std::sync::OnceLock;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::auto;
use super::hashlife::HashLife;
use super::policy::Ledger;
use super::storage::Storage;
use super::task::Task;
use crate::error::Result;
use crate::{Engine, Pattern, State, StatePattern, Topology};

pub(crate) struct Plane {
    storage: Storage,
    /// Cells set since the last advance. They lie on top of the storage, so that setting one is cheap.
    edits: FxHashMap<(i64, i64), State>,
    /// The storage with the edits applied, once someone has looked.
    edited: OnceLock<StatePattern>,
    ledger: Ledger,
}

/// A clone has the same cells, and nothing that the engines have learnt.
impl Clone for Plane {
    fn clone(&self) -> Plane {
        let mut storage = self.storage.clone();
        if !self.edits.is_empty() {
            storage.replace(self.states().clone());
        }
        Plane::holding(storage)
    }
}

impl Plane {
    pub(crate) fn new(states: StatePattern) -> Plane {
        Plane::holding(Storage::new(states))
    }

    fn holding(storage: Storage) -> Plane {
        Plane { storage, edits: FxHashMap::default(), edited: OnceLock::new(), ledger: Ledger::default() }
    }

    pub(crate) fn last_engine(&self) -> Engine {
        self.storage.last_engine()
    }

    pub(crate) fn states(&self) -> &StatePattern {
        let stored = self.storage.states();
        if self.edits.is_empty() {
            return stored;
        }
        self.edited.get_or_init(|| {
            let edits = || self.edits.iter().map(|(&(x, y), &state)| (x, y, state));
            let erased = Pattern::from_cells(edits().filter(|edit| edit.2 == 0).map(|(x, y, _)| (x, y)));
            stored.overlaid(&StatePattern::from_cells(edits())).without(&erased)
        })
    }

    pub(crate) fn get(&self, x: i64, y: i64) -> State {
        self.edits.get(&(x, y)).copied().unwrap_or_else(|| self.storage.get(x, y))
    }

    /// The number of cells that are not in state 0.
    pub(crate) fn occupied(&self) -> BigUint {
        if self.edits.is_empty() {
            self.storage.occupied()
        } else {
            self.states().occupied_cells().population()
        }
    }

    pub(crate) fn set(&mut self, x: i64, y: i64, state: State) {
        self.edits.insert((x, y), state);
        self.edited.take();
    }

    /// Holds other cells, of which the run so far says nothing.
    pub(crate) fn replace(&mut self, states: StatePattern) {
        self.storage.replace(states);
        self.edits = FxHashMap::default();
        self.edited.take();
        self.ledger = Ledger::default();
    }

    /// Advances until the task is done or its budget is spent.
    pub(crate) fn advance(&mut self, topology: Topology, task: &mut Task<'_>) -> Result<()> {
        if !self.edits.is_empty() {
            self.replace(self.states().clone());
        }
        let engine = match task.settings.engine {
            // Only the dense engine knows about edges.
            _ if topology != Topology::PLANE => Engine::Dense,
            Engine::Auto if HashLife::check_range(task.machine).is_err() => Engine::Tiles,
            engine => engine,
        };
        if engine == Engine::Auto {
            return auto::advance(&mut self.storage, &mut self.ledger, task);
        }
        while task.goes_on() {
            match self.storage.running() {
                Some(running) => _ = running.advance(task, running.allowance(task))?,
                None => self.storage.start(engine, topology, task)?,
            }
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
