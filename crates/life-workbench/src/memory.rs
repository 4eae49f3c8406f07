//! Shares the memory limit among everything that keeps or runs a copy of the world.
//!
//! The running world comes first, with half. Then come the few copies that a viewer cannot do
//! without. The other shares are parts of what is left, so they shrink as the world grows.
//!
//! Every world that is kept or shown has the user's limit in its settings. Only a copy that is about
//! to run is given the lower one of its share.

use life_core::{Life, Settings, Text, memory_size, tr};

use crate::problem::{Cause, Problem};

const MIB: usize = 1 << 20;
/// The start, the last edit, the frame on screen and the frame on its way there.
const NEEDED_COPIES: usize = 4;
/// A running grid, the one that it writes to, and one to tell a cycle by. It has no use for more.
const RUNNING_GRIDS: usize = 3;
/// So much counts as the program's own size, and lets small things work beside the largest world.
const SMALLEST_SHARE: usize = MIB;
/// More would hardly make a step back quicker, or an undo longer.
const MOST_KEPT: usize = 512 * MIB;

/// What memory is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    /// The running world and its engine.
    Run,
    Checkpoints,
    /// With redo.
    Undo,
    /// What the user has asked for: an identity, labels, a picture, an apgcode, a fill or a phase.
    Request,
    Outlook,
    LookAhead,
    /// The generation after the one on screen, which colours its changes.
    NextGeneration,
}

impl Share {
    /// What it has while `world` is the one on screen.
    pub(crate) fn beside(self, world: &Life) -> Allowance {
        let limit = world.settings().memory_limit();
        let sixteenth = left_beside(world) / 16;
        let bytes = match self {
            Share::Run => limit / 2,
            Share::Checkpoints => (4 * sixteenth).min(MOST_KEPT),
            Share::Undo => (3 * sixteenth).min(MOST_KEPT),
            // Even a world that leaves nothing must be pictured.
            Share::Request => (6 * sixteenth).max(limit / 8),
            Share::Outlook | Share::LookAhead | Share::NextGeneration => sixteenth,
        };
        Allowance { bytes: bytes.max(SMALLEST_SHARE).min(limit), limit }
    }
}

fn left_beside(world: &Life) -> usize {
    let limit = world.settings().memory_limit();
    let copies = |count| world.footprint().saturating_mul(count);
    let running = if world.has_grid() { copies(RUNNING_GRIDS).min(limit / 2) } else { limit / 2 };
    (limit - running).saturating_sub(copies(NEEDED_COPIES))
}

/// The size of a [`Share`].
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) bytes: usize,
    /// The user's, which errors name.
    limit: usize,
}

impl Allowance {
    pub(crate) fn settings(self, like: &Life) -> Settings {
        like.settings().clone().memory(self.bytes)
    }

    /// A copy that runs within it, and has no engine yet.
    pub(crate) fn copy_to_run(self, life: &Life) -> Life {
        with_limit(life, self.bytes)
    }

    /// A copy of one that has run, with the user's limit again.
    pub(crate) fn copy_to_keep(self, life: &Life) -> Life {
        with_limit(life, self.limit)
    }

    /// An engine names the limit that it was given, which the user has never heard of.
    pub(crate) fn explain(self, error: impl Into<Problem>) -> Problem {
        let problem = error.into();
        if problem.cause != Cause::LackOfMemory {
            return problem;
        }
        let limit = memory_size(self.limit);
        let message = Text::new(|lang| {
            let limit = limit.get(lang);
            tr!(
                lang,
                "this needs more than its share of the memory limit of {limit}",
                "ce calcul dépasse sa part de la limite de mémoire de {limit}"
            )
        });
        Problem::caused_by(Cause::LackOfMemory, message)
    }
}

fn with_limit(life: &Life, bytes: usize) -> Life {
    let mut copy = life.clone();
    copy.set_settings(life.settings().clone().memory(bytes));
    copy
}

#[cfg(test)]
mod tests {
    use life_core::Topology;

    use super::*;

    const BESIDE_THE_RUN: [Share; 6] = [
        Share::Checkpoints,
        Share::Undo,
        Share::Request,
        Share::Outlook,
        Share::LookAhead,
        Share::NextGeneration,
    ];

    #[test]
    fn the_shares_and_the_needed_copies_fit_in_the_limit() {
        let limit = 256 * MIB;
        let grids = [64, 4096, 8192].map(|side| Topology::torus(side, side).unwrap());
        for topology in grids.into_iter().chain([Topology::PLANE]) {
            let world = Life::with_settings(topology, Settings::default().memory(limit)).unwrap();
            let running = match topology.size() {
                Some(_) => RUNNING_GRIDS * world.footprint(),
                None => Share::Run.beside(&world).bytes,
            };
            let others: usize = BESIDE_THE_RUN.iter().map(|share| share.beside(&world).bytes).sum();
            let total = running + NEEDED_COPIES * world.footprint() + others;
            assert!((limit - MIB..=limit).contains(&total), "{topology}: {total}");
        }
    }
}
