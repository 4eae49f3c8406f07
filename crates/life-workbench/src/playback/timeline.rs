//! The world at one generation of its run, and the way to any other.

use life_core::{BigUint, Error, Life, Watch};
use num_traits::CheckedSub;

use super::history::History;
use crate::memory::{Allowance, Share};
use crate::problem::Problem;

/// The checkpoints left on the way back, each four times nearer the target than the one before.
const REWIND_STOPS: usize = 8;

/// Where to go in the run.
#[derive(Clone, Debug)]
pub(crate) enum Trip {
    Forward(BigUint),
    Back(BigUint),
    To(BigUint),
}

/// What is left of a trip.
pub(super) enum Route {
    Ahead {
        target: BigUint,
    },
    /// Life cannot run backwards, so an earlier checkpoint runs forwards. The present stays as it
    /// is until that has arrived.
    Replay {
        life: Box<Life>,
        /// The next is last.
        stops: Vec<BigUint>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    OnTheWay,
    Arrived,
}

pub(super) struct Timeline {
    /// It runs within the allowance.
    life: Life,
    allowance: Allowance,
    history: History,
}

impl Timeline {
    pub(super) fn new(life: &Life) -> Timeline {
        let allowance = Share::Run.beside(life);
        Timeline { life: allowance.copy_to_run(life), allowance, history: History::new(life) }
    }

    pub(super) fn present(&self) -> Life {
        self.allowance.copy_to_keep(&self.life)
    }

    /// A running engine may know it, where a copy would have to count.
    pub(super) fn population(&self) -> BigUint {
        self.life.population()
    }

    /// Makes `life` the truth at its generation, and forgets the future.
    pub(super) fn edit(&mut self, life: &Life) {
        self.history.edit(life);
        self.life = self.allowance.copy_to_run(life);
    }

    /// Keeps the present as a checkpoint.
    pub(super) fn remember(&mut self) {
        self.history.record(&self.present());
    }

    pub(super) fn set_out(&mut self, trip: Trip) -> Route {
        let now = self.life.generation();
        let target = match trip {
            Trip::Forward(count) => now + count,
            Trip::Back(count) => now.checked_sub(&count).unwrap_or_default(),
            Trip::To(generation) => generation,
        };
        if target < *now {
            // The share has room for one engine, so the present gives up its own.
            self.life = self.allowance.copy_to_run(&self.life);
            let life = self.allowance.copy_to_run(self.history.before(&target).unwrap_or(&self.life));
            return Route::Replay { stops: stops(life.generation(), &target), life: Box::new(life) };
        }
        // Going forward again passes through the edits that were made on the way.
        if let Some(edited) = self.history.edit_between(now, &target) {
            self.life = self.allowance.copy_to_run(edited);
        }
        Route::Ahead { target }
    }

    /// Goes as far along the route as `budget` allows.
    pub(super) fn follow(
        &mut self,
        route: &mut Route,
        budget: u64,
        watch: &Watch,
    ) -> Result<Progress, Problem> {
        self.proceed(route, budget, watch).map_err(|error| self.allowance.explain(error))
    }

    fn proceed(&mut self, route: &mut Route, budget: u64, watch: &Watch) -> Result<Progress, Error> {
        let (life, stops) = match route {
            Route::Ahead { target } => return approach(&mut self.life, target, budget, watch),
            Route::Replay { life, stops } => (life, stops),
        };
        let Some(stop) = stops.last() else {
            std::mem::swap(&mut self.life, life);
            return Ok(Progress::Arrived);
        };
        if approach(life, stop, budget, watch)? == Progress::Arrived {
            self.history.record(&self.allowance.copy_to_keep(life));
            stops.pop();
        }
        Ok(Progress::OnTheWay)
    }
}

fn approach(life: &mut Life, target: &BigUint, budget: u64, watch: &Watch) -> Result<Progress, Error> {
    life.advance_within(&(target - life.generation()), budget, watch)?;
    Ok(if life.generation() == target { Progress::Arrived } else { Progress::OnTheWay })
}

/// Checkpoints ever nearer the target make the next step back quick. A target before the start of
/// the run has none.
fn stops(start: &BigUint, target: &BigUint) -> Vec<BigUint> {
    let Some(distance) = target.checked_sub(start) else { return Vec::new() };
    let mut stops = vec![target.clone()];
    let quartered = |times: usize| &distance >> (2 * times);
    stops.extend((1..REWIND_STOPS).rev().map(|times| target - quartered(times)));
    stops.dedup();
    stops
}
