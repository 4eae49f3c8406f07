//! A world, how one is made, and its properties.

use num_bigint::BigUint;

use super::cells::Cells;
use super::housing::Lease;
use crate::engine::machine::{Machine, ODD_GENERATION_MARK};
use crate::engine::plane::Route;
use crate::error::Result;
use crate::pace::Work;
use crate::state::{Living, planes_for};
use crate::{Engine, Pattern, Rule, Settings, State, Topology};

/// An estimate of the bytes of a world's footprint that are copied in one unit of work.
const BYTES_PER_WORK: Work = 128.0;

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
    pub(super) full_rule: Rule,
    /// The rule without its variant.
    rule: Rule,
    pub(crate) machine: Machine,
    pub(super) topology: Topology,
    pub(super) generation: BigUint,
    pub(super) settings: Settings,
    pub(super) cells: Cells,
    pub(super) lease: Lease,
    /// Whether the live cells are kept with [`ODD_GENERATION_MARK`], which no caller sees.
    pub(super) is_marked: bool,
}

/// Making a world.
impl Life {
    /// An empty torus under Conway's rule. Fails if a side is 0. A vast one costs only what its cells cost.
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
        Life::assemble(
            Topology::PLANE,
            Settings::default(),
            Cells::sparse(pattern.clone().into(), Route::Plane),
        )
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
        let cells = Cells::empty(topology, &settings)?;
        Ok(Life::assemble(topology, settings, cells))
    }

    fn assemble(topology: Topology, settings: Settings, cells: Cells) -> Life {
        Life {
            full_rule: Rule::LIFE,
            rule: Rule::LIFE,
            machine: Machine::new(&Rule::LIFE),
            topology,
            generation: BigUint::ZERO,
            settings,
            cells,
            lease: Lease::default(),
            is_marked: false,
        }
    }

    /// The plane with this world's rule and settings, holding `pattern`.
    pub(crate) fn plane_with(&self, pattern: &Pattern) -> Life {
        Life {
            full_rule: self.full_rule.clone(),
            rule: self.rule.clone(),
            machine: self.machine.clone(),
            settings: self.settings.clone(),
            ..Life::plane(pattern)
        }
    }
}

/// Its properties.
impl Life {
    /// The rule, without its [`Variant`](crate::Variant): under LifeHistory it is B3/S23.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The rule with its variant.
    pub fn full_rule(&self) -> &Rule {
        &self.full_rule
    }

    /// Changes the rule from this generation on. Live cells stay alive. Each keeps its state if the
    /// new rule has it, in the same sense.
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.full_rule {
            let planes = self.cells.plane_count();
            if planes > 1 {
                let mark = self.mark();
                let adopted = |state: State| rule.adopted(state & !mark, &self.full_rule);
                let planes = planes.min(planes_for(rule.state_count()));
                self.cells.map(planes, 0, adopted).expect("it takes no more memory");
            }
            self.is_marked = false;
            self.machine = Machine::new(&rule);
            self.cells.restart_engines();
        }
        // An equal rule may have other colours.
        self.rule = rule.base();
        self.full_rule = rule;
    }

    /// The bit that is kept with each live cell's state, if any.
    pub(super) fn mark(&self) -> State {
        if self.is_marked { ODD_GENERATION_MARK } else { 0 }
    }

    pub(super) fn living(&self) -> Living {
        self.full_rule.living()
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
        self.lease = Lease::default();
        self.cells.restart_engines();
    }

    /// The engine at work, which is never [`Engine::Auto`].
    pub fn engine(&self) -> Engine {
        match &self.cells {
            Cells::Sparse(plane) => match (plane.route(), self.settings.engine) {
                (Route::Window, _) => Engine::Dense,
                (Route::Legs, _) | (Route::Plane, Engine::Auto) => plane.last_engine(),
                (Route::Plane, forced) => forced,
            },
            Cells::Grid(_) => Engine::Dense,
        }
    }

    /// Whether it holds every cell of a finite grid, so that its size does not follow its population.
    #[doc(hidden)]
    pub fn has_grid(&self) -> bool {
        matches!(self.cells, Cells::Grid(_))
    }

    /// About how many bytes a clone keeps alive once this world has moved on.
    pub fn footprint(&self) -> usize {
        self.cells.footprint().saturating_add(size_of::<Life>())
    }

    /// About the work of making or reading a [`Pattern`] of this world, for [`Pace::spend`].
    #[doc(hidden)]
    pub fn copy_work(&self) -> f64 {
        self.footprint() as Work / BYTES_PER_WORK
    }
}
