//! A world with an infinite side: its cells, the engines that advance them, and the choice between them.
//!
//! The library has no clock, so engines are compared by work, in units of one tile computed. Tiles
//! cost much the same at every step. HashLife starts dear and may become almost free, so it is
//! given credit to try: it earns what tiles would have cost, pays for what it does, and hands
//! over when the credit is gone. Later trials get more credit, in proportion to the work so far,
//! and never more than a small part of the work that tiles have left.

use std::sync::OnceLock;

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::dense::Dense;
use crate::error::Result;
use crate::hashlife::HashLife;
use crate::settings::Task;
use crate::tiles::Tiles;
use crate::{Engine, ErrorKind, Pattern, Topology};

/// What one square of HashLife costs, in tiles.
const SQUARE_COST: f64 = 2.2;
/// What moving one leaf between engines costs, in tiles.
const SWITCH_COST: f64 = 8.0;
/// The part of the remaining work that a trial of HashLife may waste.
const TRIAL_SHARE: f64 = 0.06;
/// A trial shorter than this many tiles shows nothing.
const SHORTEST_TRIAL: f64 = 2000.0;

enum Running {
    Nothing,
    Dense(Dense),
    Tiles(Box<Tiles>),
    HashLife,
}

pub(crate) struct Plane {
    /// Filled whenever no engine is running.
    snapshot: OnceLock<Pattern>,
    /// Cells set since, which apply on top of the engine or the snapshot.
    edits: FxHashMap<(i64, i64), bool>,
    edited: OnceLock<Pattern>,
    running: Running,
    /// Kept while another engine runs, for what it has learnt.
    hashlife: Option<Box<HashLife>>,
    ledger: Ledger,
    last_engine: Engine,
}

#[derive(Clone, Copy, Default)]
struct Ledger {
    spent: f64,
    /// What had been spent when HashLife last handed over.
    spent_at_handover: f64,
    credit: f64,
    leaves: f64,
    /// Work since the leaves were counted.
    uncounted: f64,
    /// Active tiles for each non-empty leaf, as tiles last found it.
    activity: Option<f64>,
    hashlife_losing: bool,
}

impl Clone for Plane {
    fn clone(&self) -> Plane {
        Plane { last_engine: self.last_engine, ..Plane::new(self.pattern().clone()) }
    }
}

impl Plane {
    pub(crate) fn new(pattern: Pattern) -> Plane {
        Plane {
            snapshot: pattern.into(),
            edits: FxHashMap::default(),
            edited: OnceLock::new(),
            running: Running::Nothing,
            hashlife: None,
            ledger: Ledger::default(),
            last_engine: Engine::Tiles,
        }
    }

    pub(crate) fn last_engine(&self) -> Engine {
        self.last_engine
    }

    pub(crate) fn pattern(&self) -> &Pattern {
        let snapshot = self.snapshot.get_or_init(|| match (&self.running, &self.hashlife) {
            (Running::Dense(dense), _) => dense.snapshot(),
            (Running::Tiles(tiles), _) => tiles.snapshot(),
            (_, hashlife) => hashlife.as_ref().map(|hashlife| hashlife.snapshot()).unwrap_or_default(),
        });
        if self.edits.is_empty() {
            return snapshot;
        }
        let set_to = |alive| {
            Pattern::from_cells(self.edits.iter().filter(|edit| *edit.1 == alive).map(|edit| *edit.0))
        };
        self.edited.get_or_init(|| snapshot.union(&set_to(true)).difference(&set_to(false)))
    }

    pub(crate) fn replace(&mut self, pattern: Pattern) {
        *self =
            Plane { hashlife: self.hashlife.take(), last_engine: self.last_engine, ..Plane::new(pattern) };
    }

    pub(crate) fn get(&self, x: i64, y: i64) -> bool {
        match (self.edits.get(&(x, y)), &self.running, self.snapshot.get()) {
            (Some(&alive), _, _) => alive,
            (_, Running::Tiles(tiles), _) => tiles.get(x, y),
            (_, Running::Dense(dense), _) => dense.get(x, y),
            (_, _, Some(snapshot)) => snapshot.get(x, y),
            _ => self.pattern().get(x, y),
        }
    }

    pub(crate) fn set(&mut self, x: i64, y: i64, alive: bool) {
        self.edits.insert((x, y), alive);
        self.edited.take();
    }

    pub(crate) fn population(&self) -> num_bigint::BigUint {
        match &self.running {
            Running::Tiles(tiles) if self.edits.is_empty() => tiles.population().into(),
            Running::Dense(dense) if self.edits.is_empty() => dense.population().into(),
            _ => self.pattern().population(),
        }
    }

    pub(crate) fn advance(&mut self, topology: Topology, task: &mut Task<'_>) -> Result<()> {
        if !self.edits.is_empty() {
            self.replace(self.pattern().clone());
        }
        let engine = if topology == Topology::PLANE { task.settings.engine } else { Engine::Dense };
        while !task.is_done() {
            if matches!(self.running, Running::Nothing) {
                self.start(engine, topology, task)?;
            }
            self.snapshot.take();
            let tile_memory = self.tile_memory(task);
            match (&mut self.running, &mut self.hashlife) {
                (Running::Dense(dense), _) => dense.advance(task)?,
                (Running::Tiles(tiles), _) if engine == Engine::Tiles => {
                    _ = tiles.advance(task, u64::MAX, tile_memory)?
                }
                (Running::Tiles(_), _) => self.run_tiles(task, tile_memory)?,
                (_, Some(hashlife)) if engine == Engine::HashLife => _ = hashlife.jump(task, true)?,
                _ => self.run_hashlife(task)?,
            }
        }
        Ok(())
    }

    fn tile_memory(&self, task: &Task<'_>) -> usize {
        // The rest is for the snapshot that saving or switching makes.
        (task.settings.memory / 3 * 2)
            .saturating_sub(self.hashlife.as_ref().map_or(0, |hashlife| hashlife.bytes()))
    }

    fn start(&mut self, engine: Engine, topology: Topology, task: &Task<'_>) -> Result<()> {
        let pattern = self.pattern();
        match engine {
            Engine::Dense => {
                self.running = Running::Dense(Dense::new(topology, pattern, task.settings.memory)?);
                self.last_engine = Engine::Dense;
                Ok(())
            }
            Engine::Tiles => self.switch_to_tiles(task),
            Engine::HashLife => self.switch_to_hashlife(task),
            Engine::Auto => {
                let (leaves, distinct) = (pattern.spread_leaves(), pattern.tree().leaves.len() as f64);
                self.ledger.leaves = leaves;
                if leaves < 4.0 * distinct + 2048.0 && self.switch_to_tiles(task).is_ok() {
                    return Ok(());
                }
                self.ledger.credit =
                    TRIAL_SHARE * leaves * steps_left(task).min(4096.0) + SWITCH_COST * leaves;
                self.switch_to_hashlife(task)
            }
        }
    }

    fn switch_to_tiles(&mut self, task: &Task<'_>) -> Result<()> {
        self.running = Running::Tiles(Box::new(Tiles::new(self.pattern(), self.tile_memory(task))?));
        self.hashlife.take_if(|hashlife| hashlife.bytes() > task.settings.memory / 8);
        self.last_engine = Engine::Tiles;
        Ok(())
    }

    fn switch_to_hashlife(&mut self, task: &Task<'_>) -> Result<()> {
        let pattern = self.pattern().clone();
        let mut hashlife = self.hashlife.take().map_or_else(|| HashLife::new(task).map(Box::new), Ok)?;
        hashlife.load(&pattern);
        (self.hashlife, self.running, self.last_engine) =
            (Some(hashlife), Running::HashLife, Engine::HashLife);
        self.ledger.hashlife_losing = false;
        Ok(())
    }

    fn run_tiles(&mut self, task: &mut Task<'_>, memory: usize) -> Result<()> {
        let (Running::Tiles(tiles), ledger) = (&mut self.running, &mut self.ledger) else { return Ok(()) };
        match tiles.advance(task, (SHORTEST_TRIAL + ledger.spent / 8.0) as u64, memory) {
            Ok(work) => ledger.spent += work as f64,
            Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                ledger.credit = f64::INFINITY;
                return self.switch_to_hashlife(task);
            }
            Err(error) => return Err(error),
        }
        let active = tiles.active_count() as f64;
        let credit = (TRIAL_SHARE * active * steps_left(task)).min(ledger.spent);
        let due = ledger.spent >= 3.0 * ledger.spent_at_handover;
        if due && credit >= SHORTEST_TRIAL + SWITCH_COST * active.max(ledger.leaves) {
            let leaves = self.pattern().spread_leaves().max(1.0);
            self.ledger =
                Ledger { credit, leaves, uncounted: 0.0, activity: Some(active / leaves), ..self.ledger };
            self.switch_to_hashlife(task)?;
        }
        Ok(())
    }

    fn run_hashlife(&mut self, task: &mut Task<'_>) -> Result<()> {
        let (Some(hashlife), ledger) = (&mut self.hashlife, &mut self.ledger) else { return Ok(()) };
        // A losing jump is not lengthened beyond what the credit can pay for.
        let (squares, step) = hashlife.jump(task, !ledger.hashlife_losing)?;
        let cost = SQUARE_COST * squares as f64;
        ledger.spent += cost;
        ledger.uncounted += cost;
        let steps = f64::from(step.max(4) - 4).exp2();
        let by_tiles = |ledger: &Ledger| ledger.leaves * ledger.activity.unwrap_or(1.0) * steps;
        // Counting walks the whole tree, so it waits until the answer matters and is stale.
        if cost > by_tiles(ledger) && ledger.uncounted > 4.0 * SWITCH_COST * ledger.leaves {
            (ledger.leaves, ledger.uncounted) = (hashlife.snapshot().spread_leaves(), 0.0);
        }
        let loss = cost - by_tiles(ledger);
        ledger.credit = (ledger.credit - loss).min(ledger.credit.max(ledger.spent / 4.0));
        ledger.hashlife_losing = 4.0 * loss > ledger.credit;
        if ledger.credit < 0.0 && !task.is_done() {
            ledger.spent_at_handover = ledger.spent;
            if self.switch_to_tiles(task).is_err() {
                self.ledger.credit = f64::INFINITY;
            }
        }
        Ok(())
    }
}

/// The steps that tiles need to finish.
fn steps_left(task: &Task<'_>) -> f64 {
    (task.remaining.to_f64().unwrap_or(f64::MAX) / 16.0).min(1e100)
}
