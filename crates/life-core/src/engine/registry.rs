//! Starts an engine by name. This is the one place that knows them all.

use std::any::Any;

use super::dense::Dense;
use super::hashlife::HashLife;
use super::machine::Machine;
use super::patches::Patches;
use super::tiles::Tiles;
use super::{Algorithm, room_for_tiles};
use crate::error::Result;
use crate::{Engine, StatePattern, Topology};

/// An idle engine is dropped when another starts, if it holds over one part in this many of the memory.
const IDLE_MEMORY_PARTS: usize = 8;

/// A world for an engine to start on.
pub(super) struct World<'a> {
    pub(super) states: &'a StatePattern,
    pub(super) machine: &'a Machine,
    pub(super) topology: Topology,
    /// The memory limit.
    pub(super) memory: usize,
    /// The bytes of it that the engine being replaced still holds.
    pub(super) reserved: usize,
}

/// The engines that are not running.
#[derive(Default)]
pub(super) struct Registry {
    /// Kept for what it has learnt, which holds for any world under the same rule.
    idle_hashlife: Option<Box<HashLife>>,
}

impl Registry {
    /// Fails if the engine cannot hold the world within the memory limit.
    pub(super) fn start(&mut self, engine: Engine, world: World<'_>) -> Result<Box<dyn Algorithm>> {
        let World { states, machine, topology, memory, reserved } = world;
        let room = room_for_tiles(memory, reserved + self.bytes());
        Ok(match engine {
            Engine::Dense => Box::new(Dense::new(topology, states, machine.traits(), memory)?),
            // `auto.rs` always names its choice. Tiles are the engine that suits most worlds.
            Engine::Tiles | Engine::Auto => match machine {
                Machine::OnePlane(kernel) => {
                    Box::new(Tiles::new(kernel.clone(), states.occupied_cells(), room, memory)?)
                }
                Machine::Planes(stepper) => Box::new(Patches::new(stepper.clone(), states, room, memory)?),
            },
            Engine::HashLife => {
                HashLife::check_range(machine)?;
                let mut hashlife = match self.idle_hashlife.take() {
                    Some(hashlife) => hashlife,
                    None => Box::new(HashLife::new(memory)?),
                };
                hashlife.load(states);
                hashlife
            }
        })
    }

    /// Takes back an engine that has stopped running, and keeps it if it is worth starting again.
    pub(super) fn retire(&mut self, algorithm: Box<dyn Algorithm>) {
        let algorithm: Box<dyn Any> = algorithm;
        if let Ok(hashlife) = algorithm.downcast() {
            self.idle_hashlife = Some(hashlife);
        }
    }

    /// Drops what would take too much of the memory limit from the running engine.
    pub(super) fn trim(&mut self, memory: usize) {
        self.idle_hashlife.take_if(|hashlife| hashlife.bytes() > memory / IDLE_MEMORY_PARTS);
    }

    /// The memory that idle engines hold.
    pub(super) fn bytes(&self) -> usize {
        self.idle_hashlife.as_ref().map_or(0, |hashlife| hashlife.bytes())
    }
}
