//! A world with an infinite side: its cells, the engines that advance them, and the choice between them.
//!
//! The library has no clock, so engines are compared by work, in units of one tile computed. Tiles
//! cost much the same at every step. HashLife starts dear and may become almost free, so it is
//! given credit to try: it earns what tiles would have cost, pays for what it does, and hands
//! over when the credit is gone. The credit is a small part of the work that tiles have left, and
//! smaller still after a failed trial or when the population has collapsed, as a soup's does.
//!
//! A caller may cut a run into short calls, to draw or count on the way. So the work that is left is
//! taken to be at least what has been done: a run that has lasted is likely to last as long again.

use std::ops::Range;
use std::sync::OnceLock;

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::engine::dense::Dense;
use crate::engine::hashlife::HashLife;
use crate::engine::task::Task;
use crate::engine::tiles::{TILE_STEP, Tiles};
use crate::error::Result;
use crate::{Engine, Error, ErrorKind, Pattern, Topology};

/// What one square of HashLife costs, in tiles.
const SQUARE_COST: f64 = 2.5;
/// What moving one leaf between engines costs, in tiles.
const SWITCH_COST: f64 = 12.0;
/// What copying one square out of HashLife costs, in tiles.
const SNAPSHOT_COST: f64 = 1.0;
/// The part of the remaining work that the first trial of HashLife may waste.
const TRIAL_SHARE: f64 = 0.12;
/// In steps of every active tile: a smaller credit shows nothing, and a larger one must be earned.
const TRIAL_STEPS: Range<f64> = 40.0..160.0;
/// A credit of a few milliseconds, which need not be earned.
const SMALL_CREDIT: f64 = 300_000.0;
/// How many times dearer than tiles HashLife is when nothing repeats.
const CHAOS_DEARNESS: f64 = 2.0;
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
    /// The steps that tiles would have needed for all the earlier calls.
    steps_done: f64,
    spent: f64,
    /// What had been spent when HashLife last handed over.
    spent_at_handover: f64,
    credit: f64,
    failed_trials: i32,
    peak_population: u64,
    leaves: f64,
    /// Work since the leaves were counted.
    uncounted: f64,
    /// Active tiles for each non-empty leaf, as tiles last found it.
    activity: Option<f64>,
    /// What HashLife cost in its last jump, over what tiles would have.
    dearness: f64,
}

impl Ledger {
    /// The steps that tiles are expected to need until the run ends.
    fn steps_ahead(&self, task: &Task<'_>) -> f64 {
        steps_left(task).max(self.steps_done)
    }

    /// What tiles would spend on this many generations, in one step at least.
    fn tile_cost(&self, generations: f64) -> f64 {
        self.leaves * self.activity.unwrap_or(2.0) * (generations / TILE_STEP as f64).max(1.0)
    }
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
        let steps = steps_left(task).ceil();
        self.charge_for_snapshot();
        while !task.is_done() {
            if matches!(self.running, Running::Nothing) {
                self.start(engine, topology, task)?;
            }
            if engine == Engine::Auto && matches!(self.running, Running::HashLife) && self.ledger.credit < 0.0
            {
                self.hand_over(task);
            }
            self.snapshot.take();
            let tile_memory = self.tile_memory(task);
            match (&mut self.running, &mut self.hashlife) {
                (Running::Dense(dense), _) => dense.advance(task)?,
                (Running::Tiles(tiles), _) if engine == Engine::Tiles => {
                    _ = tiles.advance(task, u64::MAX, tile_memory)?
                }
                (Running::Tiles(_), _) => self.run_tiles(task, tile_memory)?,
                (_, Some(hashlife)) if engine == Engine::HashLife => _ = hashlife.jump(task, u32::MAX)?,
                _ => self.run_hashlife(task)?,
            }
        }
        self.ledger.steps_done += steps;
        Ok(())
    }

    /// A look at the world between two calls, even for its population, copies it out of HashLife.
    fn charge_for_snapshot(&mut self) {
        if let (Running::HashLife, Some(snapshot)) = (&self.running, self.snapshot.get()) {
            let squares = snapshot.tree().leaves.len() + snapshot.tree().branches.len();
            self.ledger.credit -= SNAPSHOT_COST * squares as f64;
        }
    }

    fn tile_memory(&self, task: &Task<'_>) -> usize {
        // The rest is for the snapshot that saving or switching makes.
        (task.settings.memory / 2)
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
                if leaves * TRIAL_STEPS.end < SHORTEST_TRIAL
                    && TRIAL_SHARE * steps_left(task) > SHORTEST_TRIAL
                {
                    // So small a pattern, going so far, would soon earn a trial.
                    self.ledger.credit = SMALL_CREDIT;
                    return self.switch_to_hashlife(task);
                }
                if leaves < 4.0 * distinct + 2048.0 && self.switch_to_tiles(task).is_ok() {
                    return Ok(());
                }
                self.ledger.credit =
                    TRIAL_SHARE * leaves * steps_left(task).min(2048.0) + SWITCH_COST * leaves;
                self.switch_to_hashlife(task)
            }
        }
    }

    fn switch_to_tiles(&mut self, task: &Task<'_>) -> Result<()> {
        let tiles = Tiles::new(self.pattern(), self.tile_memory(task));
        self.running =
            Running::Tiles(Box::new(tiles.ok_or_else(|| Error::out_of_memory(task.settings.memory))?));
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
        self.ledger.dearness =
            CHAOS_DEARNESS * pattern.tree().leaves.len() as f64 / self.ledger.leaves.max(1.0);
        Ok(())
    }

    fn run_tiles(&mut self, task: &mut Task<'_>, memory: usize) -> Result<()> {
        let (Running::Tiles(tiles), ledger) = (&mut self.running, &mut self.ledger) else { return Ok(()) };
        ledger.peak_population = ledger.peak_population.max(tiles.population());
        match tiles.advance(task, (SHORTEST_TRIAL + ledger.spent / 8.0) as u64, memory) {
            Ok(work) => ledger.spent += work as f64,
            Err(error) if error.kind() == ErrorKind::OutOfMemory => {
                ledger.credit = f64::INFINITY;
                return self.switch_to_hashlife(task);
            }
            Err(error) => return Err(error),
        }
        let active = tiles.active_count() as f64;
        let doubts =
            ledger.failed_trials + if tiles.population() < ledger.peak_population / 4 * 3 { 2 } else { 0 };
        let share = TRIAL_SHARE / 2f64.powi(doubts.min(4));
        let credit = (share * active * ledger.steps_ahead(task))
            .min(ledger.spent.max(TRIAL_STEPS.end * active).max(SMALL_CREDIT));
        let due = ledger.spent >= 3.0 * ledger.spent_at_handover;
        if due && credit >= SHORTEST_TRIAL + TRIAL_STEPS.start * active + SWITCH_COST * ledger.leaves {
            let leaves = self.pattern().spread_leaves().max(1.0);
            self.ledger =
                Ledger { credit, leaves, uncounted: 0.0, activity: Some(active / leaves), ..self.ledger };
            self.switch_to_hashlife(task)?;
        }
        Ok(())
    }

    fn run_hashlife(&mut self, task: &mut Task<'_>) -> Result<()> {
        let (Some(hashlife), ledger) = (&mut self.hashlife, &mut self.ledger) else { return Ok(()) };
        // A losing jump is no longer than half the credit can pay for.
        let affordable = ledger.credit / 2.0 / ((ledger.dearness - 1.0).max(0.0) * ledger.tile_cost(0.0));
        let jumped = hashlife.jump(task, (affordable * TILE_STEP as f64).max(32.0).log2() as u32)?;
        let cost = SQUARE_COST * jumped.squares as f64;
        ledger.spent += cost;
        ledger.uncounted += cost;
        // Counting walks the whole tree, so it waits until the answer matters and is stale.
        if cost > ledger.tile_cost(jumped.generations) && ledger.uncounted > 4.0 * SWITCH_COST * ledger.leaves
        {
            (ledger.leaves, ledger.uncounted) = (hashlife.snapshot().spread_leaves(), 0.0);
        }
        let by_tiles = ledger.tile_cost(jumped.generations);
        let loss = cost - by_tiles;
        ledger.credit = (ledger.credit - loss).min(ledger.credit.max(ledger.spent / 4.0));
        ledger.dearness = cost / by_tiles.max(1.0);
        Ok(())
    }

    /// Ends a trial of HashLife that has used up its credit, unless tiles do not fit in memory.
    fn hand_over(&mut self, task: &Task<'_>) {
        self.ledger.spent_at_handover = self.ledger.spent;
        self.ledger.failed_trials += 1;
        if self.switch_to_tiles(task).is_err() {
            self.ledger.credit = f64::INFINITY;
        }
    }
}

/// The steps that tiles need to finish.
fn steps_left(task: &Task<'_>) -> f64 {
    (task.remaining.to_f64().unwrap_or(f64::MAX) / TILE_STEP as f64).min(1e100)
}

#[cfg(test)]
mod tests {
    use crate::{Engine, Life, Pattern};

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

    /// Fires a glider every 30 generations.
    fn gun() -> Life {
        let rows = [
            "........................#...........",
            "......................#.#...........",
            "............##......##............##",
            "...........#...#....##............##",
            "##........#.....#...##..............",
            "##........#...#.##....#.#...........",
            "..........#.....#.......#...........",
            "...........#...#....................",
            "............##......................",
        ];
        let cells =
            (0..).zip(rows).flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x as i64, y)));
        Life::plane(&Pattern::from_cells(cells))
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
