//! A world's later generations.

use num_bigint::BigUint;

use super::cells::Cells;
use super::world::Life;
use crate::engine::machine::ODD_GENERATION_MARK;
use crate::engine::task::Task;
use crate::error::Result;
use crate::pace::{Pace, Work, work_of};
use crate::{Engine, State, Watch};

/// An estimate of what a call to advance costs, however little there is to compute.
const CALL_WORK: Work = 2.0;
/// A few milliseconds of work.
const INSTALMENT: Work = 10_000.0;
/// An estimate of the work of counting the cells of a grid, over that of copying them.
const COUNTING_SHARE: Work = 1.0 / 8.0;

/// Evolving. A step fails for lack of memory, when stopped, or if the grid or the engine cannot run the
/// rule. It then leaves the last whole generation.
impl Life {
    /// Whether a cell will be alive in the next generation: the plain definition of the rule.
    ///
    /// ```
    /// let life = life_core::Life::plane(&life_core::Pattern::from_cells([(0, 0), (1, 0), (2, 0)]));
    /// assert!(life.evolve_cell(1, 1)); // born, with three neighbours
    /// assert!(!life.evolve_cell(0, 0)); // dies, with one
    /// ```
    pub fn evolve_cell(&self, x: i64, y: i64) -> bool {
        self.full_rule.is_alive(self.next_state(x, y))
    }

    /// A cell's state in the next generation: the plain definition of the rule.
    pub fn next_state(&self, x: i64, y: i64) -> State {
        let Some((x, y)) = self.topology.resolve(x, y) else { return 0 };
        self.full_rule.next_state(|dx, dy| self.state_around(x, y, (dx, dy)), self.parity(x, y))
    }

    /// The state of the cell at an offset from `x, y`.
    pub(crate) fn state_around(&self, x: i64, y: i64, offset: (i64, i64)) -> State {
        self.around(x, y, offset).map_or(0, |(x, y)| self.state(x, y))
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

    pub(crate) async fn advance_at(
        &mut self,
        pace: &Pace,
        generations: &BigUint,
        watch: &Watch,
    ) -> Result<()> {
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

    /// Advances as far as `allowance` pays for, and says whether that was all the way. The work is cut
    /// up in the same way at any pace, so that it gets as far.
    pub(crate) async fn advance_paying(
        &mut self,
        generations: u64,
        allowance: &mut Work,
        watch: &Watch,
    ) -> Result<bool> {
        let target = &self.generation + generations;
        while self.generation < target && *allowance > 0.0 {
            let left = self.advance_until_spent(&(&target - &self.generation), INSTALMENT, &watch.aside())?;
            let spent = CALL_WORK + INSTALMENT - left;
            *allowance -= spent;
            watch.pace().spend(spent).await;
        }
        Ok(self.generation == target)
    }

    /// What a caller's next look at the world costs, if it asks for no more than the population.
    fn population_work(&self) -> Work {
        match &self.cells {
            Cells::Grid(_) => self.copy_work() * COUNTING_SHARE,
            Cells::Sparse(_) if self.engine() == Engine::HashLife => self.copy_work(),
            Cells::Sparse(_) => 0.0,
        }
    }

    /// Returns what is left of the budget, which is negative if it was overrun.
    fn advance_until_spent(&mut self, generations: &BigUint, budget: Work, watch: &Watch) -> Result<Work> {
        // An engine with nothing to compute does not look, and a caller's loop would never stop.
        if *generations != BigUint::ZERO {
            watch.check()?;
            self.full_rule.check_grid(self.topology)?;
            self.mark_generation()?;
        }
        let mut task = Task::new(&self.machine, &self.settings, watch, generations.clone(), budget);
        let outcome = self.cells.advance(self.topology, &mut self.lease, &mut task);
        let left = task.budget();
        let advanced = generations - task.remaining;
        self.is_marked ^= advanced.bit(0) && self.full_rule.alternates();
        self.generation += advanced;
        outcome.map(|()| left)
    }

    /// Tells the cells which of two alternating rules comes next. That changes when generations are renumbered.
    fn mark_generation(&mut self) -> Result<()> {
        let is_odd = self.generation.bit(0) && self.full_rule.alternates();
        if self.is_marked != is_odd {
            self.cells.map(2, self.settings.memory, |_| if is_odd { 1 | ODD_GENERATION_MARK } else { 1 })?;
            self.is_marked = is_odd;
        }
        Ok(())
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
