//! Proves that a world on the plane has settled into objects that will never meet.

use num_integer::Integer;

use super::object::{Catalogue, Course, Object};
use super::separate::Separation;
use crate::error::Result;
use crate::{Life, Pattern};

/// Generations between two looks at the population.
pub(super) const SAMPLE_GAP: u64 = 16;

/// The objects of a settled world, as they are `delay` generations after the world that was examined.
pub(super) struct Ash {
    pub(super) objects: Vec<Object>,
    delay: u64,
}

impl Ash {
    /// `None` unless every group repeats within `max_period` and none will ever touch another.
    pub(super) fn of(life: &Life, max_period: u64, catalogue: &mut Catalogue<'_>) -> Option<Ash> {
        let (mut separation, watch) = (Separation::new(life)?, catalogue.watch);
        separation.run(2, watch);
        while separation.elapsed <= 4 * max_period && !watch.is_stopped() {
            let delay = separation.elapsed;
            let groups = separation.groups();
            let objects =
                groups.iter().rev().map(|(_, cells)| catalogue.object(cells, (2 * delay).min(max_period)));
            match objects.collect::<Option<Vec<Object>>>() {
                Some(objects) => {
                    let period = longest_shared_period(&objects)?;
                    if period > 1 << 20 || !separation.run(period, watch) {
                        return (period <= 1 << 20 && !watch.is_stopped()).then_some(Ash { objects, delay });
                    }
                }
                None if delay > max_period => return None,
                None => _ = separation.run(delay, watch),
            }
        }
        None
    }

    /// The objects alone, `time` generations after the world that was examined.
    pub(super) fn pattern_at(&self, time: i64) -> Pattern {
        Pattern::from_cells(self.objects.iter().flat_map(|object| object.cells_at(time - self.delay as i64)))
    }

    /// The first generation after `start` that is only these objects, which were found `age` after it.
    pub(super) fn lifespan(&self, start: &Life, age: u64) -> Result<u64> {
        let is_ash = |life: &Life, at: u64| Ok(life.pattern() == self.pattern_at(at as i64 - age as i64));
        super::first_generation(start, age + self.delay, is_ash)
    }

    /// The period of all the objects together, if it fits.
    pub(super) fn period(&self) -> Option<u64> {
        let periods = self.objects.iter().map(|object| object.orbit.period());
        periods.into_iter().try_fold(1u64, |all, period| (all / all.gcd(&period)).checked_mul(period))
    }
}

/// How long neighbours must be watched to see them in every pair of phases; `None` if a ship may hit something.
fn longest_shared_period(objects: &[Object]) -> Option<u64> {
    let courses: Vec<Course> = objects.iter().map(Object::course).collect();
    let mut longest = 2;
    for (a, course) in objects.iter().zip(&courses).filter(|(a, _)| a.orbit.moves() || a.orbit.period() > 2) {
        for (b, other) in objects.iter().zip(&courses).filter(|(_, other)| course.meets(other, Course::REACH))
        {
            if course.velocity != other.velocity {
                return None;
            }
            longest = longest.max(a.orbit.period().lcm(&b.orbit.period()));
        }
    }
    Some(longest)
}

/// Watches the population, and looks for [`Ash`] only when that seems periodic.
#[derive(Default)]
pub(super) struct Lookout {
    populations: Vec<u64>,
    next_look: usize,
}

impl Lookout {
    /// Takes the world every [`SAMPLE_GAP`] generations.
    pub(super) fn observe(
        &mut self,
        life: &Life,
        population: u64,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Ash> {
        self.populations.push(population);
        let (seen, count) = (&self.populations, self.populations.len());
        if count < self.next_look {
            return None;
        }
        self.next_look = count + count / 128;
        let repeats = |&lag: &usize| {
            count >= 2 * lag + 2 && (1..=lag + 2).all(|i| seen[count - i] == seen[count - i - lag])
        };
        let lag = (1..count / 2).find(repeats)?;
        self.next_look = count + count / 8 + 2;
        Ash::of(life, SAMPLE_GAP * (lag as u64).max(count as u64 / 16).max(2), catalogue)
    }
}
