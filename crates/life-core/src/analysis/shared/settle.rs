//! Proves that a world on the plane has settled into objects that will never meet.

use num_integer::Integer;

use super::bisect::first_generation;
use super::cells::Cell;
use super::course::Course;
use super::far::Gaps;
use super::object::{Catalogue, Object};
use super::separate::Separation;
use crate::error::Result;
use crate::{Life, Pattern, Watch};

/// Generations between two looks at the population.
pub(crate) const SAMPLE_GAP: u64 = 16;
/// Enough for the commonest ash: still lifes, blinkers and gliders.
const FIRST_WINDOW: u64 = 4;
/// The longest that neighbours are watched.
const LONGEST_WINDOW: u64 = 1 << 20;

/// The objects of a settled world, as they are `delay` generations after the world that was examined.
pub(crate) struct Ash {
    pub(crate) objects: Vec<Object>,
    delay: u64,
}

impl Ash {
    /// `None` unless every group repeats within `max_period` and none will ever touch another.
    pub(crate) fn of(
        life: &Life,
        max_period: u64,
        gaps: &Gaps,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Ash> {
        let mut separation = catalogue.tolerate(Separation::new(life, catalogue.budget))?;
        let ash = Ash::separated(&mut separation, max_period, gaps, catalogue)?;
        if ash.cells_at(0) == separation.first_cells() {
            return Some(ash);
        }
        // The world settled while it was watched. Objects with a common past were taken as one.
        let mut settled = life.clone();
        catalogue.tolerate(settled.advance(ash.delay.into()))?;
        separation = catalogue.tolerate(Separation::new(&settled, catalogue.budget))?;
        let later = Ash::separated(&mut separation, max_period, gaps, catalogue)?;
        Some(Ash { delay: ash.delay + later.delay, ..later })
    }

    fn separated(
        separation: &mut Separation<'_>,
        max_period: u64,
        gaps: &Gaps,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Ash> {
        let mut window = FIRST_WINDOW;
        loop {
            let was_quiet = catalogue.tolerate(separation.run(window, catalogue.watch))?;
            let delay = separation.elapsed;
            // The largest group is the likeliest not to repeat.
            let groups = separation.groups().into_iter().rev();
            let objects = groups.map(|group| catalogue.object(&group.cells, (2 * delay).min(max_period)));
            let Some(objects) = objects.collect::<Option<Vec<Object>>>() else {
                if delay > max_period {
                    return None;
                }
                window = delay;
                continue;
            };
            let needed = longest_shared_period(&objects, gaps, catalogue.watch)?;
            if was_quiet && needed <= window {
                return Some(Ash { objects, delay });
            }
            window = Some(window.max(needed)).filter(|&window| window <= LONGEST_WINDOW)?;
        }
    }

    /// The objects alone, in reading order, `time` generations after the world that was examined.
    fn cells_at(&self, time: i64) -> Vec<Cell> {
        let cells = self.objects.iter().flat_map(|object| object.cells_at(time - self.delay as i64));
        let mut cells: Vec<Cell> = cells.collect();
        cells.sort_unstable_by_key(|&(x, y)| (y, x));
        cells
    }

    /// The generation after `start` from which the world is only these objects, found `age` after it.
    pub(crate) fn lifespan(&self, start: &Life, age: u64, watch: &Watch) -> Result<u64> {
        let is_ash = |life: &Life, at: u64| {
            life.pattern() == Pattern::from_cells(self.cells_at(at as i64 - age as i64))
        };
        let mut lifespan = first_generation(start, age + self.delay, watch, |life, at| Ok(is_ash(life, at)))?;
        // The world may look settled before two objects graze each other and recover.
        let last_meeting = (age + self.delay) as f64 + self.last_meeting(watch)?;
        let mut at = lifespan;
        if last_meeting >= at as f64 {
            let mut life = start.clone();
            life.advance_watched(&at.into(), watch)?;
            while at as f64 <= last_meeting || at < lifespan {
                life.advance_watched(&1u32.into(), watch)?;
                at += 1;
                if !is_ash(&life, at) {
                    lifespan = at + 1;
                }
            }
        }
        Ok(lifespan)
    }

    /// When objects that now draw apart were last within reach of each other, as a negative time.
    fn last_meeting(&self, watch: &Watch) -> Result<f64> {
        let courses: Vec<Course> = self.objects.iter().map(Object::course).collect();
        let mut last = f64::NEG_INFINITY;
        for ship in courses.iter().filter(|course| course.velocity != [0.0; 2]) {
            watch.check()?;
            let others = courses.iter().filter(|other| other.velocity != ship.velocity);
            let partings = others.filter_map(|other| ship.parting(other, Course::REACH));
            // A meeting to come is one across a gap that has been squeezed, and is not real.
            last = partings.filter(|&time| time < 0.0).fold(last, f64::max);
        }
        Ok(last)
    }

    /// The period of all the objects together, if it fits.
    pub(crate) fn period(&self) -> Option<u64> {
        let periods = self.objects.iter().map(|object| object.orbit.period());
        periods.into_iter().try_fold(1u64, |all, period| (all / all.gcd(&period)).checked_mul(period))
    }
}

/// How long neighbours must be watched to see them in every pair of phases; `None` if a ship may hit something.
fn longest_shared_period(objects: &[Object], gaps: &Gaps, watch: &Watch) -> Option<u64> {
    let courses: Vec<Course> = objects.iter().map(Object::course).collect();
    let mut longest = 2;
    for (a, course) in objects.iter().zip(&courses).filter(|(a, _)| a.orbit.moves() || a.orbit.period() > 2) {
        watch.check().ok()?;
        let meets = |other: &Course| {
            course.meets(&other.moved(gaps.between(course.corner, other.corner)), Course::REACH)
        };
        for (b, other) in objects.iter().zip(&courses).filter(|(_, other)| meets(other)) {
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
pub(crate) struct Lookout {
    populations: Vec<u64>,
    next_look: usize,
}

impl Lookout {
    /// Takes the world every [`SAMPLE_GAP`] generations.
    pub(crate) fn observe(
        &mut self,
        life: &Life,
        population: u64,
        gaps: &Gaps,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Ash> {
        self.populations.push(population);
        let seen = &self.populations;
        let count = self.populations.len();
        if count < self.next_look {
            return None;
        }
        self.next_look = count + count / 128;
        let repeats = |&lag: &usize| {
            count >= 2 * lag + 2 && (1..=lag + 2).all(|i| seen[count - i] == seen[count - i - lag])
        };
        let lag = (1..count / 2).find(repeats)?;
        self.next_look = count + count / 8 + 2;
        Ash::of(life, SAMPLE_GAP * (lag as u64).max(count as u64 / 16).max(2), gaps, catalogue)
    }
}
