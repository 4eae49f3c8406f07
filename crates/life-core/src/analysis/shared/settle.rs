//! Proves that a world on the plane has settled into objects that will never meet.

use num_integer::Integer;

use super::bisect::Bisection;
use super::cells::{Cell, population};
use super::cost::{BIG_ARITHMETIC, FILING, GLANCE, SETTING_UP, each};
use super::course::Course;
use super::far::Gaps;
use super::footprint::Footprint;
use super::object::{Catalogue, Object};
use super::separate::Separation;
use crate::error::Result;
use crate::{Life, Pace, Pattern, Watch};

/// Enough for the commonest ash: still lifes, blinkers and gliders.
const FIRST_WINDOW: u64 = 4;
/// Enough for all that soups commonly leave.
const USUAL_WINDOW: u64 = 32;
/// The longest that neighbours are watched.
const LONGEST_WINDOW: u64 = 1 << 20;

/// The objects of a settled world, as they are `delay` generations after the world that was examined.
pub(crate) struct Ash {
    pub(crate) objects: Vec<Object>,
    delay: u64,
    /// They were all there so many generations after that world.
    pub(crate) since: u64,
}

impl Ash {
    /// `None` unless every group repeats within `max_period` and none will ever touch another.
    pub(crate) async fn of(
        life: &Life,
        max_period: u64,
        gaps: &Gaps,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Ash> {
        let ash = Ash::separated(life, max_period, gaps, catalogue).await?;
        if ash.is_all_of(life, 0, catalogue.watch.pace()).await {
            return Some(ash);
        }
        // The world settled while it was watched. Objects with a common past were taken as one.
        let settled = catalogue.later(life, ash.delay).await?;
        let later = Ash::separated(&settled, max_period, gaps, catalogue).await?;
        Some(Ash { delay: ash.delay + later.delay, since: ash.delay, ..later })
    }

    async fn separated(
        life: &Life,
        max_period: u64,
        gaps: &Gaps,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Ash> {
        let mut splitter = Splitter::new(life, catalogue).await?;
        let mut window = FIRST_WINDOW;
        let mut delay = 0;
        loop {
            if window > USUAL_WINDOW {
                catalogue.patience = catalogue.patience.checked_sub(population(life) * window)?;
            }
            let (groups, was_quiet) = splitter.run(window, catalogue).await?;
            delay += window;
            let Some(objects) = all_objects(groups, (2 * delay).min(max_period), catalogue).await else {
                if delay > max_period {
                    return None;
                }
                window = delay;
                continue;
            };
            let needed = longest_shared_period(&objects, reach(life), gaps, catalogue.watch).await?;
            if was_quiet && needed <= window {
                return Some(Ash { objects, delay, since: 0 });
            }
            window = Some(window.max(needed)).filter(|&window| window <= LONGEST_WINDOW)?;
        }
    }

    /// The objects alone, in reading order, `time` generations after the world that was examined.
    pub(crate) async fn cells_at(&self, time: i64, pace: &Pace) -> Vec<Cell> {
        let cells = self.objects.iter().flat_map(|object| object.cells_at(time - self.delay as i64));
        let mut cells: Vec<Cell> = cells.collect();
        cells.sort_unstable_by_key(|&(x, y)| (y, x));
        pace.spend(each(cells.len(), FILING)).await;
        cells
    }

    /// Whether `life`, which is `time` generations after the world that was examined, is only the objects.
    async fn is_all_of(&self, life: &Life, time: i64, pace: &Pace) -> bool {
        let cells = self.cells_at(time, pace).await;
        let work = SETTING_UP + each(cells.len(), FILING);
        let is_all = life.pattern() == Pattern::from_cells(cells);
        pace.spend(work + life.copy_work()).await;
        is_all
    }

    /// The generation after `start` from which the world is only these objects, found `age` after it.
    pub(crate) async fn lifespan(&self, start: &Life, age: u64, watch: &Watch) -> Result<u64> {
        let since_examined = |at: u64| at as i64 - age as i64;
        let mut bisection = Bisection::new(start, age + self.delay);
        while let Some((life, at)) = bisection.next_try(watch).await? {
            bisection.judge(&life, self.is_all_of(&life, since_examined(at), watch.pace()).await);
        }
        let mut lifespan = bisection.found();
        // The world may look settled before two objects graze each other and recover.
        let last_meeting = (age + self.delay) as f64 + self.last_meeting(reach(start), watch).await?;
        let mut at = lifespan;
        if last_meeting >= at as f64 {
            let mut life = start.clone();
            life.advance_paced(&at.into(), watch).await?;
            while at as f64 <= last_meeting || at < lifespan {
                life.advance_paced(&1u32.into(), watch).await?;
                at += 1;
                if !self.is_all_of(&life, since_examined(at), watch.pace()).await {
                    lifespan = at + 1;
                }
            }
        }
        Ok(lifespan)
    }

    /// When objects that now draw apart were last within reach of each other, as a negative time.
    async fn last_meeting(&self, reach: f64, watch: &Watch) -> Result<f64> {
        let courses: Vec<Course> = self.objects.iter().map(Object::course).collect();
        let mut last = f64::NEG_INFINITY;
        for ship in &courses {
            if ship.velocity == [0.0; 2] {
                continue;
            }
            watch.check()?;
            watch.pace().spend(each(courses.len(), GLANCE)).await;
            let others = courses.iter().filter(|other| other.velocity != ship.velocity);
            let partings = others.filter_map(|other| ship.parting(other, reach));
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

/// What tells the groups of a world apart.
enum Splitter<'a> {
    /// For a plain rule.
    ByInfluence(Separation<'a>),
    ByDistance(Box<Life>),
}

impl<'a> Splitter<'a> {
    async fn new<'w: 'a>(life: &'a Life, catalogue: &mut Catalogue<'w>) -> Option<Splitter<'a>> {
        if !life.full_rule().is_plain() {
            return Some(Splitter::ByDistance(life.clone().into()));
        }
        let separation = Separation::new(life, catalogue.budget, catalogue.watch).await;
        catalogue.tolerate(separation).map(Splitter::ByInfluence)
    }

    /// The groups some generations on, smallest first, and whether those have shown all that binds them.
    async fn run(
        &mut self,
        generations: u64,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<(Vec<Vec<Cell>>, bool)> {
        match self {
            Splitter::ByInfluence(separation) => {
                let was_quiet = catalogue.tolerate(separation.run(generations).await)?;
                Some((separation.groups().await.into_iter().map(|group| group.cells).collect(), was_quiet))
            }
            Splitter::ByDistance(life) => {
                let footprint = Footprint::of(life, generations, catalogue).await?;
                let groups = footprint.independent_groups(catalogue).await?;
                **life = footprint.life;
                Some((groups, true))
            }
        }
    }
}

/// Cells further apart than this share no neighbour.
fn reach(life: &Life) -> f64 {
    Course::REACH * f64::from(life.rule().range())
}

/// The object that each of `groups` is, unless one does not repeat within `max_period`.
async fn all_objects(
    groups: Vec<Vec<Cell>>,
    max_period: u64,
    catalogue: &mut Catalogue<'_>,
) -> Option<Vec<Object>> {
    let mut objects = Vec::new();
    // The largest group is the likeliest not to repeat.
    for group in groups.into_iter().rev() {
        objects.push(catalogue.object(&group, max_period).await?);
    }
    Some(objects)
}

/// How long neighbours must be watched to see them in every pair of phases; `None` if a ship may hit something.
async fn longest_shared_period(objects: &[Object], reach: f64, gaps: &Gaps, watch: &Watch) -> Option<u64> {
    let courses: Vec<Course> = objects.iter().map(Object::course).collect();
    let mut longest = 2;
    for (a, course) in objects.iter().zip(&courses) {
        if !a.orbit.moves() && a.orbit.period() <= 2 {
            continue;
        }
        watch.check().ok()?;
        let comparison = if gaps.is_empty() { GLANCE } else { BIG_ARITHMETIC };
        watch.pace().spend(each(courses.len(), comparison)).await;
        let meets =
            |other: &Course| course.meets(&other.moved(gaps.between(course.corner, other.corner)), reach);
        for (b, other) in objects.iter().zip(&courses).filter(|(_, other)| meets(other)) {
            if course.velocity != other.velocity {
                return None;
            }
            longest = longest.max(a.orbit.period().lcm(&b.orbit.period()));
        }
    }
    Some(longest)
}
