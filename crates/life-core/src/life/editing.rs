//! Changes to a world's cells.

use num_bigint::BigInt;

use super::cells::Cells;
use super::housing::Lease;
use super::world::Life;
use crate::error::Result;
use crate::{ErrorKind, Pattern, State, StatePattern, text};

/// A sparse grid is reviewed each time that this many cells have been set, in case it is being filled.
const EDITS_PER_REVIEW: usize = 1 << 18;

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
        self.set_state(x, y, alive.into())
    }

    /// Like [`Life::set`], with any state. It fails if the rule has no such state.
    ///
    /// ```
    /// let mut life = life_core::Life::new(3, 1)?;
    /// assert!(life.set_state(0, 0, 3).is_err());
    /// life.set_rule("WireWorld".parse()?);
    /// life.set_state(0, 0, 3)?;
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn set_state(&mut self, x: i64, y: i64, state: State) -> Result<()> {
        self.full_rule.check_state(state)?;
        let (x, y) = self.topology.resolve(x, y).ok_or_else(|| self.topology.outside(x, y))?;
        let kept = if state == 0 { 0 } else { state | self.mark() };
        match &mut self.cells {
            Cells::Grid(dense) => dense.set(x, y, kept, self.settings.memory)?,
            Cells::Sparse(plane) => {
                plane.set(x, y, kept);
                if self.topology.size().is_some() && plane.edit_count() >= EDITS_PER_REVIEW {
                    plane.apply_edits();
                    self.cells.review(self.topology, &mut self.lease, self.machine.traits(), &self.settings);
                }
            }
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
        self.insert_states(&pattern.clone().into(), x, y)
    }

    /// Like [`Life::insert`], with states. Cells in state 0 leave what is under them. It also fails
    /// if the rule lacks one of the states.
    pub fn insert_states(
        &mut self,
        states: &StatePattern,
        x: impl Into<BigInt>,
        y: impl Into<BigInt>,
    ) -> Result<()> {
        self.full_rule.check_state(states.highest_state())?;
        let mut kept = states.translated(x, y).wrapped(self.topology)?;
        if self.is_marked {
            kept = kept.mapped(|state| state | self.mark());
        }
        match &mut self.cells {
            Cells::Grid(dense) => dense.paint(&kept, self.settings.memory)?,
            Cells::Sparse(plane) => plane.replace(plane.states().overlaid(&kept)),
        }
        self.lease = Lease::default();
        Ok(())
    }

    /// Kills the cells that [`Life::insert`] would bring to life, leaving them in state 0.
    pub fn erase(&mut self, pattern: &Pattern, x: impl Into<BigInt>, y: impl Into<BigInt>) -> Result<()> {
        let pattern = pattern.translated(x, y).wrapped(self.topology)?;
        match &mut self.cells {
            Cells::Grid(dense) => dense.erase(&pattern),
            Cells::Sparse(plane) => plane.replace(plane.states().without(&pattern)),
        }
        Ok(())
    }

    /// Makes each cell of a finite grid alive with probability `fraction`, and returns the seed
    /// that repeats it. It fails if the whole grid does not fit in memory.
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
        if self.topology.size().is_none() {
            return Err(ErrorKind::Invalid.because(text!(
                "an infinite world cannot be filled at random: fill a finite grid and insert its pattern",
                "un monde infini ne peut pas être rempli au hasard : remplissez une grille finie et insérez son motif"
            )));
        }
        self.cells.fill_random(self.topology, fraction, seed, &self.settings)?;
        self.lease = Lease::default();
        self.is_marked = false;
        Ok(())
    }
}
