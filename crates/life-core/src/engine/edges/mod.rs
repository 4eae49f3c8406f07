//! Runs a sparse world that has edges on the engines of the plane, which know none.
//!
//! A run is cut into *legs*. While no cell can reach an edge, the world is a plane, and a leg lasts
//! until one could. Otherwise the leg is short, and the cells near the edges, called the *rim*, run on
//! a small grid of their own. Each of the two is right where the other is not:
//!
//! ```text
//!   edge |   the rim's result   |   the plane's result ...
//!        |<------- reach ------>|
//!        |<------------- the rim's cells -------------->|
//! ```
//!
//! What is left where a ship hit a wall would keep the legs short for ever. So if the rim repeats, the
//! leg lasts until the other cells could come near it.

mod rim;

use num_bigint::BigUint;

use self::rim::Rim;
use crate::engine::cycles::CycleSearch;
use crate::engine::task::{Task, Work};
use crate::error::Result;
use crate::{Rect, StatePattern, Topology};

/// The reach of a short leg, in cells. Under a rule of range 1 it is also its generations, which
/// the commonest periods divide.
const SHORT_REACH: u64 = 60;
/// A rim that repeats lies within two reaches of the edges, and its other phases within this many.
const REPEATING_RIM_REACHES: u64 = 3;
/// The other cells must then stay this many from the edges.
const CLEAR_OF_RIM_REACHES: u64 = 5;
/// An estimate of what it costs to begin a leg, however small the world is.
const LEG_WORK: Work = 500.0;
/// No cell is this far from an edge.
const BEYOND_ALL: u64 = 1 << 32;

/// What a world with edges needs besides the cells that are on the plane.
#[derive(Default)]
pub(super) struct Edges {
    leg: Leg,
    cycles: CycleSearch<StatePattern>,
}

#[derive(Default)]
struct Leg {
    /// The world when it began.
    start: StatePattern,
    generations: u64,
    done: u64,
    split: Option<Split>,
}

/// A rim, and the distance from the edges at which the plane's cells take over from its own.
struct Split {
    topology: Topology,
    rim: Rim,
    depth: u64,
}

impl Edges {
    /// The generations for which the plane may still run.
    pub(super) fn left(&self) -> u64 {
        self.leg.generations - self.leg.done
    }

    /// Whether the cells on the plane are not the whole world.
    pub(super) fn has_rim(&self) -> bool {
        self.leg.split.is_some()
    }

    /// The whole world, from the cells on the plane.
    pub(super) fn whole(&self, plane: &StatePattern) -> StatePattern {
        let Some(Split { topology, rim, depth }) = &self.leg.split else { return plane.clone() };
        let rim = rim.states();
        let outer = rim.without(deeper_than(*depth, &rim, *topology).occupied_cells());
        deeper_than(*depth, plane, *topology).overlaid(&outer)
    }

    /// Begins a leg, once the last has none left, and returns the cells that the plane must hold.
    pub(super) fn begin(
        &mut self,
        world: &StatePattern,
        topology: Topology,
        task: &mut Task<'_>,
    ) -> Result<StatePattern> {
        let (leg, plane) = Leg::new(world, topology, task)?;
        let ended = std::mem::replace(&mut self.leg, leg);
        if ended.done > 0
            && let Some(period) = self.cycles.period(&ended.start, world, ended.done)
        {
            task.skip_cycles(period);
        }
        Ok(plane)
    }

    /// Keeps up with the plane.
    pub(super) fn follow(&mut self, generations: u64, task: &mut Task<'_>) {
        self.leg.done += generations;
        if self.left() == 0 {
            task.spend(LEG_WORK);
        }
        if let Some(split) = &mut self.leg.split {
            split.rim.advance(generations, task);
        }
    }
}

impl Leg {
    /// It depends on nothing but the cells, so that a world that repeats comes to repeat its legs.
    fn new(world: &StatePattern, topology: Topology, task: &mut Task<'_>) -> Result<(Leg, StatePattern)> {
        let range = task.machine.traits().range as u64;
        let short = (SHORT_REACH / range).max(1);
        let reach = short * range;
        let leg = |generations, split| Leg { start: world.clone(), generations, done: 0, split };
        let clearance = depth_of(world, topology);
        if clearance >= reach {
            return Ok((leg(clearance / range, None), world.clone()));
        }
        let inner = deeper_than(2 * reach, world, topology);
        let mut rim = Rim::new(&world.without(inner.occupied_cells()), topology, short, task)?;
        let split = |rim, depth| Some(Split { topology, rim, depth });
        if inner.is_empty() {
            return Ok((leg(short, split(rim, BEYOND_ALL)), inner));
        }
        let long = depth_of(&inner, topology).saturating_sub(CLEAR_OF_RIM_REACHES * reach) / range;
        if long > 2 * short && rim.find_whether_it_repeats(task)? {
            // A whole number of its periods brings the rim back to the same phase for the next leg.
            return Ok((leg(long / short * short, split(rim, REPEATING_RIM_REACHES * reach)), inner));
        }
        Ok((leg(short, split(rim, reach)), world.clone()))
    }
}

/// The fewest cells that lie between one of these and an edge.
fn depth_of(states: &StatePattern, topology: Topology) -> u64 {
    let Some(bounds) = states.bounds() else { return BEYOND_ALL };
    let across = topology.width().map(|width| (width - bounds.right()).min(bounds.x.clone()));
    let down = topology.height().map(|height| (height - bounds.bottom()).min(bounds.y.clone()));
    across.into_iter().chain(down).min().map_or(BEYOND_ALL, |depth| depth.try_into().unwrap_or(0))
}

/// The cells that have at least `depth` others between them and every edge.
fn deeper_than(depth: u64, states: &StatePattern, topology: Topology) -> StatePattern {
    let Some(Rect { x, y, width, height }) = states.bounds() else { return StatePattern::new() };
    let inner = |side: u32| (depth.into(), BigUint::from(u64::from(side).saturating_sub(2 * depth)));
    let (x, width) = topology.width().map_or((x, width), inner);
    let (y, height) = topology.height().map_or((y, height), inner);
    states.cropped(&Rect { x, y, width, height })
}
