//! The HashLife engine: a quadtree that stores each square once and remembers what it becomes.
//!
//! Nothing travels faster than one cell a generation. So a square of side `4n` decides its centre,
//! of side `2n`, for `n` generations, whatever lies around it:
//!
//! ```text
//!   +---------------+
//!   |   +-------+   |                       +-------+
//!   |   |       |   |   n generations -->   |result |
//!   |   +-------+   |                       +-------+
//!   +---------------+
//! ```
//!
//! The result is put together from those of squares half the size (`recursion.rs`), and is kept
//! with the square. Equal squares are one entry of a table (`table.rs`), wherever and whenever they
//! occur, so each is computed once. A regular pattern soon has no new ones, and then doubling the
//! length of a jump costs only one more level of the tree. In chaos nothing recurs, and all the
//! remembering is wasted.
//!
//! Leaves are 32x32, so the kernel does the first 16 generations of every square with no lookup.
//! Under a rule of longer range, light is faster: a step that is 16 long may be 8, 4, 2 or 1 generations.
//! The tables grow as they fill (`store.rs`). At the memory limit, the squares that are least of
//! use are freed (`collection.rs`). A jump that needs this often is shortened, or it would forget what
//! it is about to need.

mod collection;
mod index;
mod jump;
mod kept;
mod layers;
mod length;
mod pages;
mod recursion;
mod square;
mod store;
mod table;

use num_bigint::BigUint;

use self::jump::Steps;
use self::store::{Outcome, Store, Stored};
use crate::engine::kernel::QUAD_GENERATIONS;
use crate::engine::machine::Machine;
use crate::engine::task::{Task, Work};
use crate::engine::{Algorithm, Allowance};
use crate::error::Result;
use crate::{Engine, Error, ErrorKind, StatePattern, text};

/// An estimate of what the step of one square costs, in tiles.
const STEP_WORK: Work = 1.8;
/// Going back down to where a jump was paused is not free, so a turn may always take this many steps.
const FEWEST_STEPS: u64 = 64;
/// Part steps are the price of stopping, so a jump aims at this many whole steps for each.
const WHOLE_STEPS_PER_PART: u64 = 64;
/// A jump with few part steps still aims at this many whole ones.
const LEAST_AIM: u64 = 1 << 16;
/// At about this stride, even a chaotic world reaches that aim.
const FIRST_STRIDE: u32 = 11;
/// The jumps to make before the stride rises again, after one did not fit in memory.
const COOLDOWN: u32 = 8;
/// After a jump with this many collections, the stride does not rise. Long jumps are still worth some,
/// since all that HashLife gains on a regular pattern comes from them.
const FEW_COLLECTIONS: u32 = 8;
/// A jump that needs more than this many is given up for shorter ones.
const MOST_COLLECTIONS: u32 = 64;

pub(crate) struct HashLife {
    store: Store,
    world: World,
    /// Jumps are kept to two to this power, which rises as they succeed.
    stride: u32,
    /// The jumps still to make before it may rise.
    cooldown: u32,
    /// The jump that the last budget cut short.
    paused: Option<Attempt>,
}

enum World {
    /// Not in the store: it is new, or the store has been emptied.
    Outside(StatePattern),
    Stored(Stored),
}

/// A jump under way. Its results so far are in the store.
struct Attempt {
    generations: BigUint,
    steps: Steps,
    collections: u32,
    /// Whether the store was emptied for it, so that doing so again would not help.
    has_emptied: bool,
}

impl Attempt {
    fn new(generations: BigUint) -> Attempt {
        Attempt { generations, steps: Steps::default(), collections: 0, has_emptied: false }
    }
}

impl HashLife {
    /// An engine with no live cell. `memory` is the limit that an error names.
    pub(crate) fn new(memory: usize) -> Result<HashLife> {
        let world = World::Outside(StatePattern::new());
        Ok(HashLife { store: Store::new(memory)?, world, stride: FIRST_STRIDE, cooldown: 0, paused: None })
    }

    /// Fails if four leaves do not decide their centre for even one generation.
    pub(crate) fn check_range(machine: &Machine) -> Result<()> {
        let range = machine.traits().range;
        if range <= QUAD_GENERATIONS as usize {
            return Ok(());
        }
        Err(ErrorKind::Unsupported.because(text!(
            "HashLife runs rules of range up to {QUAD_GENERATIONS}, and this one has range {range}: choose another engine",
            "HashLife prend en charge les règles de portée {QUAD_GENERATIONS} au plus, et celle-ci a une portée de {range} : choisissez un autre moteur"
        )))
    }

    /// Replaces the world, and keeps what is known about its squares.
    pub(crate) fn load(&mut self, states: &StatePattern) {
        self.world = World::Outside(states.clone());
        self.stride = FIRST_STRIDE;
        self.paused = None;
    }

    /// The paused jump, if it is still the one to make, or else a new one.
    fn begin(&mut self, generations: BigUint) -> Attempt {
        let paused = self.paused.take().filter(|attempt| attempt.generations == generations);
        paused.unwrap_or(Attempt::new(generations))
    }

    fn try_jump(&mut self, generations: &BigUint, allowed: u64, task: &Task<'_>) -> Result<Outcome<()>> {
        task.watch.check()?;
        loop {
            match &mut self.world {
                World::Outside(states) => match self.store.import(states, task)? {
                    Some(stored) => self.world = World::Stored(stored),
                    None => return Ok(Outcome::Full),
                },
                World::Stored(Stored { root, .. }) => {
                    return Ok(match self.store.jump(*root, generations, allowed, task)? {
                        Outcome::Done(later) => {
                            *root = later;
                            Outcome::Done(())
                        }
                        Outcome::Full => Outcome::Full,
                        Outcome::Spent => Outcome::Spent,
                        Outcome::Paused => Outcome::Paused,
                        Outcome::Growing => Outcome::Growing,
                    });
                }
            }
        }
    }

    /// After a jump of at least half its stride, at least doubles the next, and more if it was cheap.
    fn lengthen_stride(&mut self, stride: u32, jump: &Attempt) {
        self.cooldown = self.cooldown.saturating_sub(1);
        if self.cooldown == 0
            && jump.collections < FEW_COLLECTIONS
            && jump.generations.bits() >= stride.into()
        {
            let aim = (WHOLE_STEPS_PER_PART * jump.steps.parts).max(LEAST_AIM);
            let doublings = (aim / (jump.steps.wholes + 1)).max(2).ilog2();
            self.stride = self.stride.max(stride + doublings);
        }
    }

    /// After a jump that is too long for the memory. Fails if it was a single generation.
    fn shorten_stride(&mut self, generations: &BigUint, memory: usize) -> Result<()> {
        let halved =
            (generations.bits() as u32).checked_sub(2).ok_or_else(|| Error::out_of_memory(memory))?;
        self.stride = halved.saturating_sub(1);
        self.cooldown = COOLDOWN;
        Ok(())
    }

    /// Makes room in full tables, and returns the jump to go on with. It may shorten the stride.
    fn make_room(&mut self, attempt: Attempt, stride: &mut u32, task: &Task<'_>) -> Result<Attempt> {
        let memory = task.settings.memory;
        let may_go_on = attempt.collections < MOST_COLLECTIONS;
        let may_shorten = attempt.generations.bits() > 1;
        let has_collected = match &self.world {
            World::Stored(world) if may_go_on || may_shorten => self.store.collect(world).is_some(),
            _ => false,
        };
        if has_collected && may_go_on {
            return Ok(Attempt { collections: attempt.collections + 1, ..attempt });
        }
        if has_collected || attempt.has_emptied {
            self.shorten_stride(&attempt.generations, memory)?;
            *stride = self.stride;
        }
        if !has_collected {
            self.empty_store(memory)?;
        }
        Ok(Attempt { has_emptied: !has_collected, ..Attempt::new(next_jump(task, *stride)) })
    }

    /// Drops everything but the world.
    fn empty_store(&mut self, memory: usize) -> Result<()> {
        self.world = World::Outside(self.snapshot());
        self.store = Store::new(memory)?;
        Ok(())
    }
}

/// The length of the next jump. Jumps end a multiple of their stride before the last, so that all
/// meet the same phases.
fn next_jump(task: &Task<'_>, stride: u32) -> BigUint {
    (&task.remaining - 1u32) % (BigUint::from(1u32) << stride) + 1u32
}

impl Algorithm for HashLife {
    fn engine(&self) -> Engine {
        Engine::HashLife
    }

    /// Makes one jump, or as much of one as the allowance pays for.
    fn advance(&mut self, task: &mut Task<'_>, allowance: Allowance) -> Result<Work> {
        let step_work = STEP_WORK * task.machine.traits().cost;
        let allowed = ((allowance.work / step_work).ceil() as u64).max(FEWEST_STEPS);
        let mut stride = self.stride.min(allowance.stride);
        let mut attempt = self.begin(next_jump(task, stride));
        let mut computed = 0;
        loop {
            let outcome = self.try_jump(&attempt.generations, allowed.saturating_sub(computed), task)?;
            let steps = self.store.take_steps();
            computed += steps.total();
            attempt.steps = attempt.steps.plus(steps);
            match outcome {
                Outcome::Done(()) => {
                    self.lengthen_stride(stride, &attempt);
                    task.complete(attempt.generations);
                    break;
                }
                Outcome::Paused => {
                    self.paused = Some(attempt);
                    break;
                }
                Outcome::Growing => {
                    computed = computed.max(allowed);
                    self.paused = Some(attempt);
                    break;
                }
                Outcome::Full => attempt = self.make_room(attempt, &mut stride, task)?,
                Outcome::Spent => self.empty_store(task.settings.memory)?,
            }
        }
        Ok(step_work * computed as Work)
    }

    fn snapshot(&self) -> StatePattern {
        match &self.world {
            World::Outside(states) => states.clone(),
            World::Stored(stored) => self.store.export(stored),
        }
    }

    fn bytes(&self) -> usize {
        self.store.bytes()
    }
}
