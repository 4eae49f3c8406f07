//! A world and its evolution.

use std::fmt;

use num_bigint::{BigInt, BigUint};

use crate::engine::dense::Dense;
use crate::engine::kernel::Kernel;
use crate::engine::plane::Plane;
use crate::engine::task::Task;
use crate::engine::{Algorithm, drive};
use crate::error::Result;
use crate::pace::{Pace, Work, work_of};
use crate::rule::Block;
use crate::{Engine, ErrorKind, Pattern, Rect, Rule, Settings, Topology, View, Watch, text};

/// The most cells that `Display` draws.
const MAX_DISPLAYED: u64 = 1 << 28;
/// An estimate of what a call to advance costs, however little there is to compute.
const CALL_WORK: Work = 2.0;
/// An estimate of the bytes of a world's footprint that are copied in one unit of work.
const BYTES_PER_WORK: Work = 128.0;
/// An estimate of the work of counting the cells of a grid, over that of copying them.
const COUNTING_SHARE: Work = 1.0 / 8.0;

/// A world of cells, with its rule, its shape and its generation.
///
/// `x` is the column and `y` the row, growing downwards. Cloning is cheap: clones share their
/// cells until one of them changes.
///
/// ```
/// use life_core::Life;
///
/// let mut life = Life::new(5, 3)?;
/// for x in 1..=3 {
///     life.set(x, 1, true)?;
/// }
/// life.evolve()?;
/// assert_eq!(life.to_string(), "..#..\n..#..\n..#..\n");
/// # Ok::<(), life_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Life {
    rule: Rule,
    pub(crate) kernel: Kernel,
    topology: Topology,
    generation: BigUint,
    settings: Settings,
    cells: Cells,
}

#[derive(Clone)]
enum Cells {
    Finite(Dense),
    Infinite(Box<Plane>),
}

/// Making a world.
impl Life {
    /// An empty torus under Conway's rule. Fails if a side is 0 or the grid does not fit in memory.
    ///
    /// ```
    /// assert_eq!(life_core::Life::new(3, 2)?.to_string(), "...\n...\n");
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn new(width: u32, height: u32) -> Result<Life> {
        Life::with_topology(Topology::torus(width, height)?)
    }

    /// The infinite plane under Conway's rule, holding `pattern`.
    ///
    /// ```
    /// use life_core::{Life, Pattern};
    ///
    /// let mut life = Life::plane(&Pattern::from_apgcode("xq4_153")?);
    /// life.advance(10u128.pow(30))?;
    /// assert_eq!(life.population(), 5u32.into());
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn plane(pattern: &Pattern) -> Life {
        let cells = Cells::Infinite(Box::new(Plane::new(pattern.clone())));
        Life::assemble(Topology::PLANE, Settings::default(), cells)
    }

    /// An empty world of any shape.
    ///
    /// ```
    /// use life_core::{Life, Topology};
    ///
    /// let mut life = Life::with_topology(Topology::bounded(4, 4)?)?;
    /// assert!(life.set(4, 0, true).is_err());
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn with_topology(topology: Topology) -> Result<Life> {
        Life::with_settings(topology, Settings::default())
    }

    /// An empty world of any shape, with a chosen engine, threads or memory limit.
    pub fn with_settings(topology: Topology, settings: Settings) -> Result<Life> {
        let cells = match topology.size() {
            Some(_) => Cells::Finite(Dense::new(topology, &Pattern::new(), settings.memory)?),
            None => Cells::Infinite(Box::new(Plane::new(Pattern::new()))),
        };
        Ok(Life::assemble(topology, settings, cells))
    }

    fn assemble(topology: Topology, settings: Settings, cells: Cells) -> Life {
        Life {
            rule: Rule::LIFE,
            kernel: Kernel::new(&Rule::LIFE),
            topology,
            generation: BigUint::ZERO,
            settings,
            cells,
        }
    }

    /// The plane with this world's rule and settings, holding `pattern`.
    pub(crate) fn plane_with(&self, pattern: &Pattern) -> Life {
        Life {
            rule: self.rule.clone(),
            kernel: self.kernel.clone(),
            settings: self.settings.clone(),
            ..Life::plane(pattern)
        }
    }

    /// Makes each cell of a finite grid alive with probability `fraction`, and returns the seed
    /// that repeats it.
    ///
    /// ```
    /// let mut life = life_core::Life::new(8, 8)?;
    /// life.init_random(1.0)?;
    /// assert_eq!(life.population(), 64u32.into());
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn init_random(&mut self, fraction: f64) -> Result<u64> {
        let seed = crate::seed::fresh_seed();
        self.init_random_seeded(fraction, seed)?;
        Ok(seed)
    }

    /// Like [`Life::init_random`]. A seed gives the same soup on every machine and in every release.
    ///
    /// ```
    /// let mut life = life_core::Life::new(8, 2)?;
    /// let mut again = life.clone();
    /// again.init_random_seeded(0.5, life.init_random(0.5)?)?;
    /// assert_eq!(life, again);
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn init_random_seeded(&mut self, fraction: f64, seed: u64) -> Result<()> {
        if !(0.0..=1.0).contains(&fraction) {
            return Err(ErrorKind::Invalid.because(text!(
                "the density {fraction} is not between 0 and 1",
                "la densité {fraction} n'est pas comprise entre 0 et 1"
            )));
        }
        match &mut self.cells {
            Cells::Infinite(_) => Err(ErrorKind::Invalid.because(text!(
                "an infinite world cannot be filled at random: fill a finite grid and insert its pattern",
                "un monde infini ne peut pas être rempli au hasard : remplissez une grille finie et insérez son motif"
            ))),
            Cells::Finite(dense) => {
                dense.fill_random(fraction, seed, &self.settings);
                Ok(())
            }
        }
    }
}

/// Its properties.
impl Life {
    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// Changes the rule from this generation on.
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.rule {
            self.kernel = Kernel::new(&rule);
            self.rule = rule;
            self.restart_engines();
        }
    }

    /// The size and the edges.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// The number of this generation.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// Renumbers this generation. No cell changes.
    pub fn set_generation(&mut self, generation: impl Into<BigUint>) {
        self.generation = generation.into();
    }

    /// The engine, threads and memory limit.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the engine, threads or memory limit from this generation on.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.restart_engines();
    }

    fn restart_engines(&mut self) {
        match &mut self.cells {
            Cells::Finite(dense) => dense.forget_history(),
            // A clone has the cells, and nothing that the engines have learnt.
            Cells::Infinite(plane) => **plane = plane.as_ref().clone(),
        }
    }

    /// The engine at work, which is never [`Engine::Auto`].
    pub fn engine(&self) -> Engine {
        match &self.cells {
            Cells::Infinite(plane) if self.topology == Topology::PLANE => match self.settings.engine {
                Engine::Auto => plane.last_engine(),
                forced => forced,
            },
            _ => Engine::Dense,
        }
    }

    /// About how many bytes a clone keeps alive once this world has moved on.
    pub fn footprint(&self) -> usize {
        let cells = match &self.cells {
            Cells::Finite(dense) => dense.bytes(),
            Cells::Infinite(plane) => {
                plane.pattern().tree().bytes().saturating_mul(3).saturating_add(size_of::<Plane>())
            }
        };
        cells.saturating_add(size_of::<Life>())
    }

    /// About the work of making or reading a [`Pattern`] of this world, for [`Pace::spend`].
    #[doc(hidden)]
    pub fn copy_work(&self) -> f64 {
        self.footprint() as Work / BYTES_PER_WORK
    }
}

/// Reading cells.
impl Life {
    /// Whether a cell is alive. Joined edges are crossed, and past a dead edge no cell is.
    ///
    /// ```
    /// let mut life = life_core::Life::new(5, 5)?;
    /// life.set(4, 0, true)?;
    /// assert!(life.get(-1, 5));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn get(&self, x: i64, y: i64) -> bool {
        self.topology.resolve(x, y).is_some_and(|(x, y)| match &self.cells {
            Cells::Finite(dense) => dense.get(x, y),
            Cells::Infinite(plane) => plane.get(x, y),
        })
    }

    /// Whether `x, y` is on the grid, without crossing an edge. The plane contains every cell.
    ///
    /// ```
    /// let life = life_core::Life::new(5, 3)?;
    /// assert!(life.contains(4, 2) && !life.contains(2, 4));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn contains(&self, x: i64, y: i64) -> bool {
        self.topology.contains(x, y)
    }

    /// The eight cells around one, in reading order, without those past a dead edge or outside
    /// `i64`. On a tiny torus the same cell comes more than once.
    ///
    /// ```
    /// let life = life_core::Life::new(5, 5)?;
    /// assert_eq!(life.neighbors(0, 0).next(), Some((4, 4)));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn neighbors(&self, x: i64, y: i64) -> impl Iterator<Item = (i64, i64)> + '_ {
        (0..9).filter(|&i| i != 4).filter_map(move |i| self.around(x, y, i))
    }

    /// Cell `i`, in reading order, of the 3x3 block centred on `x, y`.
    pub(crate) fn around(&self, x: i64, y: i64, i: i64) -> Option<(i64, i64)> {
        // On a torus, crossing first changes nothing, and keeps the step below within `i64`.
        let (x, y) = if self.topology.wraps_straight() { self.topology.resolve(x, y)? } else { (x, y) };
        self.topology.resolve(x.checked_add(i % 3 - 1)?, y.checked_add(i / 3 - 1)?)
    }

    /// Those of [`Life::neighbors`] that are alive.
    ///
    /// ```
    /// let life = life_core::Life::plane(&life_core::Pattern::from_cells([(0, 0), (1, 1), (3, 3)]));
    /// assert_eq!(life.live_neighbors(0, 0).collect::<Vec<_>>(), [(1, 1)]);
    /// ```
    pub fn live_neighbors(&self, x: i64, y: i64) -> impl Iterator<Item = (i64, i64)> + '_ {
        self.neighbors(x, y).filter(|&(x, y)| self.get(x, y))
    }

    /// The number of live neighbours, from 0 to 8.
    ///
    /// ```
    /// let mut life = life_core::Life::new(1, 1)?;
    /// life.set(0, 0, true)?;
    /// assert_eq!(life.count_neighbors(0, 0), 8);
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn count_neighbors(&self, x: i64, y: i64) -> usize {
        self.live_neighbors(x, y).count()
    }

    /// The number of live cells.
    pub fn population(&self) -> BigUint {
        match &self.cells {
            Cells::Finite(dense) => dense.population().into(),
            Cells::Infinite(plane) => plane.population(),
        }
    }

    /// The smallest rectangle around the live cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.cells {
            Cells::Finite(dense) => dense.bounds(),
            Cells::Infinite(plane) => plane.pattern().bounds(),
        }
    }

    /// The whole grid along a finite side, and the live cells along an infinite one.
    pub fn frame(&self) -> Rect {
        // A finite grid need not be searched for its bounds.
        let live = if self.topology.size().is_some() { None } else { self.bounds() };
        self.topology.frame(live.unwrap_or(Rect::new(0, 0, 0, 0)))
    }

    /// The live cells.
    pub fn pattern(&self) -> Pattern {
        match &self.cells {
            Cells::Finite(dense) => dense.snapshot(),
            Cells::Infinite(plane) => plane.pattern().clone(),
        }
    }

    /// The live cells inside `area`.
    pub fn region(&self, area: &Rect) -> Pattern {
        match &self.cells {
            Cells::Finite(dense) => dense.region(area),
            Cells::Infinite(plane) => plane.pattern().cropped(area),
        }
    }

    /// For each sample of `view`, in reading order, whether it holds a live cell. See [`Pattern::sample`].
    pub fn sample(&self, view: &View) -> Vec<bool> {
        match &self.cells {
            Cells::Finite(dense) => dense.sample(view),
            Cells::Infinite(plane) => plane.pattern().sample(view),
        }
    }

    pub(crate) fn same_cells(&self, other: &Life) -> bool {
        match (&self.cells, &other.cells) {
            (Cells::Finite(a), Cells::Finite(b)) => a.same_cells(b),
            _ => self.population() == other.population() && self.pattern() == other.pattern(),
        }
    }
}

/// Changing cells.
impl Life {
    /// Makes a cell alive or dead. Joined edges are crossed; past a dead edge it fails.
    ///
    /// ```
    /// let mut life = life_core::Life::new(3, 1)?;
    /// life.set(-1, 0, true)?;
    /// assert_eq!(life.to_string(), "..#\n");
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn set(&mut self, x: i64, y: i64, alive: bool) -> Result<()> {
        let (x, y) = self.topology.resolve(x, y).ok_or_else(|| self.topology.outside(x, y))?;
        match &mut self.cells {
            Cells::Finite(dense) => dense.set(x, y, alive),
            Cells::Infinite(plane) => plane.set(x, y, alive),
        }
        Ok(())
    }

    /// Adds the live cells of `pattern`, moved so that its cell 0,0 is at `x, y`. They cross joined
    /// edges. It fails, changing nothing, if one passes a dead edge or the pattern is larger than the grid.
    ///
    /// ```
    /// let mut life = life_core::Life::new(4, 1)?;
    /// life.insert(&life_core::Pattern::from_cells([(0, 0), (1, 0)]), 3, 0)?;
    /// assert_eq!(life.to_string(), "#..#\n");
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn insert(&mut self, pattern: &Pattern, x: impl Into<BigInt>, y: impl Into<BigInt>) -> Result<()> {
        self.paint(&pattern.translated(x, y), true)
    }

    /// Kills the cells that [`Life::insert`] would bring to life.
    pub fn erase(&mut self, pattern: &Pattern, x: impl Into<BigInt>, y: impl Into<BigInt>) -> Result<()> {
        self.paint(&pattern.translated(x, y), false)
    }

    fn paint(&mut self, pattern: &Pattern, alive: bool) -> Result<()> {
        let pattern = pattern.wrapped(self.topology)?;
        match &mut self.cells {
            Cells::Finite(dense) => dense.paint(&pattern, alive),
            Cells::Infinite(plane) if alive => plane.replace(plane.pattern().union(&pattern)),
            Cells::Infinite(plane) => plane.replace(plane.pattern().difference(&pattern)),
        }
        Ok(())
    }
}

/// Evolving. A step fails only for lack of memory or when stopped, and then leaves the last whole generation.
impl Life {
    /// Whether a cell will be alive in the next generation: the plain definition of the rule.
    ///
    /// ```
    /// let life = life_core::Life::plane(&life_core::Pattern::from_cells([(0, 0), (1, 0), (2, 0)]));
    /// assert!(life.evolve_cell(1, 1)); // born, with three neighbours
    /// assert!(!life.evolve_cell(0, 0)); // dies, with one
    /// ```
    pub fn evolve_cell(&self, x: i64, y: i64) -> bool {
        self.topology.resolve(x, y).is_some_and(|(x, y)| self.rule.next(self.block(x, y)))
    }

    /// The 3x3 cells centred on `x, y`.
    pub(crate) fn block(&self, x: i64, y: i64) -> Block {
        let is_alive = |i: i64| self.around(x, y, i).is_some_and(|(x, y)| self.get(x, y));
        (0..9).map(|i| Block::from(is_alive(i)) << i).sum()
    }

    /// Advances one generation.
    ///
    /// ```
    /// let mut life = life_core::Life::plane(&life_core::Pattern::from_cells([(0, 0), (1, 0), (0, 1)]));
    /// life.evolve()?;
    /// assert_eq!(life.to_string(), "##\n##\n");
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn evolve(&mut self) -> Result<()> {
        self.advance(1)
    }

    /// The world one generation later, leaving this one as it is.
    ///
    /// ```
    /// let life = life_core::Life::plane(&life_core::Pattern::from_cells([(0, 0)]));
    /// assert!(!life.next_generation()?.get(0, 0) && life.get(0, 0));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn next_generation(&self) -> Result<Life> {
        let mut next = self.clone();
        next.evolve()?;
        Ok(next)
    }

    /// Advances many generations, far faster than one at a time.
    ///
    /// ```
    /// let r_pentomino = life_core::Pattern::from_cells([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]);
    /// let mut life = life_core::Life::plane(&r_pentomino);
    /// life.advance(1103)?;
    /// assert_eq!(life.population(), 116u32.into());
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn advance(&mut self, generations: u128) -> Result<()> {
        self.advance_watched(&generations.into(), &Watch::new())
    }

    /// Advances any number of generations, while another thread may follow or stop it.
    pub fn advance_watched(&mut self, generations: &BigUint, watch: &Watch) -> Result<()> {
        self.advance_within(generations, u64::MAX, watch)
    }

    /// Like [`Life::advance_watched`], but returns early, at a whole generation, after about `budget`
    /// units of work. It is for a host that has no threads and must yield. Read [`Life::generation`]
    /// to see how far it got, and call again with the rest. `u64::MAX` is no limit.
    ///
    /// A unit is one tile of 32x32 cells advanced 8 generations. It takes less than a microsecond, and
    /// several times more on one engine than on another, so a host does best to adjust its budget.
    ///
    /// A call may advance no generation, when HashLife is in the middle of a jump. What it has
    /// computed is kept, so repeated calls on the same world always get to the end; a clone starts
    /// afresh. Some work cannot be cut, and overruns the budget: two generations of a grid, one step
    /// of all active tiles, moving the world to another engine, and doubling HashLife's tables.
    #[doc(hidden)]
    pub fn advance_within(&mut self, generations: &BigUint, budget: u64, watch: &Watch) -> Result<()> {
        self.advance_until_spent(generations, work_of(budget), watch).map(drop)
    }

    /// Like [`Life::advance_watched`], but gives way at the watch's [`Pace`].
    #[doc(hidden)]
    pub async fn advance_paced(&mut self, generations: &BigUint, watch: &Watch) -> Result<()> {
        self.advance_at(watch.pace(), generations, watch).await
    }

    /// The same for a side calculation, which is no part of any watch's progress.
    pub(crate) async fn advance_aside(&mut self, generations: u64, pace: &Pace) -> Result<()> {
        self.advance_at(pace, &generations.into(), &Watch::new()).await
    }

    async fn advance_at(&mut self, pace: &Pace, generations: &BigUint, watch: &Watch) -> Result<()> {
        if !pace.is_limited() {
            return self.advance_watched(generations, watch);
        }
        let target = &self.generation + generations;
        while self.generation < target {
            pace.spend(CALL_WORK).await;
            let budget = pace.left();
            let left = self.advance_until_spent(&(&target - &self.generation), budget, watch)?;
            pace.count(budget - left);
        }
        pace.spend(self.population_work()).await;
        Ok(())
    }

    /// What a caller's next look at the world costs, if it asks for no more than the population.
    fn population_work(&self) -> Work {
        match &self.cells {
            Cells::Finite(_) => self.copy_work() * COUNTING_SHARE,
            Cells::Infinite(_) if self.engine() == Engine::HashLife => self.copy_work(),
            Cells::Infinite(_) => 0.0,
        }
    }

    /// Returns what is left of the budget, which is negative if it was overrun.
    fn advance_until_spent(&mut self, generations: &BigUint, budget: Work, watch: &Watch) -> Result<Work> {
        // An engine with nothing to compute does not look, and a caller's loop would never stop.
        if *generations != BigUint::ZERO {
            watch.check()?;
        }
        let mut task = Task::new(&self.kernel, &self.settings, watch, generations.clone(), budget);
        let outcome = match &mut self.cells {
            Cells::Finite(dense) => drive(dense, &mut task),
            Cells::Infinite(plane) => plane.advance(self.topology, &mut task),
        };
        let left = task.budget();
        self.generation += generations - task.remaining;
        outcome.map(|()| left)
    }

    /// This generation and every later one. It ends only after an error.
    ///
    /// ```
    /// let life = life_core::Life::plane(&life_core::Pattern::from_cells([(0, 0), (1, 0), (2, 0)]));
    /// let frames: Vec<String> = life.generations().take(2).flatten().map(|life| life.to_string()).collect();
    /// assert_eq!(frames, ["###\n", "#\n#\n#\n"]);
    /// ```
    pub fn generations(&self) -> impl Iterator<Item = Result<Life>> + use<> {
        let mut running = Some(self.clone());
        let mut is_first = true;
        std::iter::from_fn(move || {
            let life = running.as_mut()?;
            if !is_first && let Err(error) = life.evolve() {
                running = None;
                return Some(Err(error));
            }
            is_first = false;
            Some(Ok(life.clone()))
        })
    }
}

/// Worlds are equal when their rule, shape, generation and cells are.
impl PartialEq for Life {
    fn eq(&self, other: &Life) -> bool {
        self.rule == other.rule
            && self.topology == other.topology
            && self.generation == other.generation
            && self.same_cells(other)
    }
}

impl Eq for Life {}

/// Draws [`Life::frame`] in `#` and `.`, or a one-line summary if that is over 2<sup>28</sup> cells.
impl fmt::Display for Life {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frame = self.frame();
        if &frame.width * &frame.height > MAX_DISPLAYED.into() {
            return writeln!(f, "{} cells in {}x{}", self.population(), frame.width, frame.height);
        }
        let [width, height] = [&frame.width, &frame.height].map(|side| usize::try_from(side).unwrap_or(0));
        let samples = self.sample(&View { x: frame.x, y: frame.y, width, height, shrink: 0 });
        for row in samples.chunks(width.max(1)) {
            let line: String = row.iter().map(|&alive| if alive { '#' } else { '.' }).collect();
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Life {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Life({}:{}, generation {}, {:?})",
            self.rule,
            self.topology,
            self.generation,
            self.pattern()
        )
    }
}
