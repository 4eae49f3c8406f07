//! Runs a world a generation at a time, trying each way in which it might be recognised.

use super::gun::Gun;
use super::identity::{Identity, Kind};
use crate::analysis::shared::bisect::first_generation;
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::{Cell, population};
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::on_grid::object_in;
use crate::analysis::shared::recurrence::{CycleSearch, Landmark};
use crate::analysis::shared::settle::{Ash, Lookout, SAMPLE_GAP};
use crate::analysis::shared::start::Start;
use crate::error::Result;
use crate::{Life, Topology, Watch};

/// An apgcode spells out the gaps in a pattern, so two blocks far apart have one of any length.
const LONGEST_APGCODE: usize = 1 << 24;

/// Runs a copy of `life` until it can say what it is. Every match is confirmed cell for cell.
pub fn identify(life: &Life, limit: Limit, watch: &Watch) -> Result<Identity> {
    let budget = Budget::of(life)?;
    let start = Start::new(life, limit, budget, watch)?;
    let found = search(start, &mut Catalogue::new(life, budget, watch));
    found.map_err(|error| budget.explain(error))
}

fn search(start: Start, catalogue: &mut Catalogue<'_>) -> Result<Identity> {
    let Start { life: start, gaps, mut limit } = start;
    let watch = catalogue.watch;
    let is_plane = start.topology() == Topology::PLANE;
    let landmark = Landmark::new(&start);
    let mut cycles = CycleSearch::new(&start);
    let mut lookout = Lookout::default();
    let mut life = start.clone();
    let mut age = 0u64;
    let mut alive = population(&start);
    let mut gun_tests = GunTests::new();
    while alive > 0 {
        if !limit.spend(1, &life, alive) {
            return catalogue.check().map(|()| Identity::new(Kind::Unknown, age));
        }
        life.advance_watched(&1u32.into(), watch)?;
        age += 1;
        alive = population(&life);
        if let Some(displacement) = landmark.displacement(&life, alive, age) {
            return periodic(&start, age, displacement, age, catalogue);
        }
        if !is_plane {
            if let Some(period) = cycles.period(&life, alive, age).filter(|_| alive > 0) {
                let lifespan = Some(cycle_start(&start, age - period, period, watch)?);
                return Ok(Identity { period: Some(period), lifespan, ..Identity::new(Kind::Settles, age) });
            }
            continue;
        }
        if age.is_multiple_of(SAMPLE_GAP)
            && let Some(ash) =
                lookout.observe(&life, alive, &gaps, catalogue).filter(|ash| !ash.objects.is_empty())
        {
            drop(life);
            return settled(&start, &ash, age, catalogue);
        }
        if gaps.is_empty()
            && gun_tests.is_due(age, alive)
            && let Some(gun) = Gun::of(&life, age, catalogue)
        {
            let mut emits: Vec<String> = gun.ships.iter().map(|ship| ship.orbit.code().into()).collect();
            emits.sort();
            return Ok(Identity { period: Some(gun.period), emits, ..Identity::new(Kind::Gun, age) });
        }
    }
    Ok(Identity { lifespan: Some(age), ..Identity::new(Kind::Dies, age) })
}

/// Testing for a gun is dear, so it is done ever more rarely, and only on a world that has grown.
struct GunTests {
    next_age: u64,
    last_population: u64,
}

impl GunTests {
    fn new() -> GunTests {
        GunTests { next_age: 64, last_population: 0 }
    }

    /// Takes each generation in turn.
    fn is_due(&mut self, age: u64, population: u64) -> bool {
        if age != self.next_age {
            return false;
        }
        // A gun may hide in some phases, so no period must bring every test to the same one.
        self.next_age = age.saturating_mul(5) / 2 + 7;
        let has_grown = population > self.last_population;
        self.last_population = population;
        has_grown
    }
}

fn periodic(
    start: &Life,
    period: u64,
    displacement: Cell,
    searched: u64,
    catalogue: &mut Catalogue<'_>,
) -> Result<Identity> {
    let kind = match (displacement, period) {
        ((0, 0), 1) => Kind::StillLife,
        ((0, 0), _) => Kind::Oscillator,
        _ => Kind::Spaceship,
    };
    let apgcode = apgcode(start, period, catalogue);
    catalogue.watch.check()?;
    let displacement = (kind == Kind::Spaceship).then_some(displacement);
    Ok(Identity { period: Some(period), displacement, apgcode, ..Identity::new(kind, searched) })
}

fn apgcode(life: &Life, period: u64, catalogue: &mut Catalogue<'_>) -> Option<String> {
    // Naming takes a few more copies of one phase.
    if population(life).saturating_mul(period.saturating_add(3)) > catalogue.room() {
        return None;
    }
    let bounds = life.bounds()?;
    if bounds.width.max(bounds.height) > (20 * LONGEST_APGCODE).into() {
        return None;
    }
    let object = object_in(life, &life.pattern().cells().ok()?, period, catalogue)?;
    let longest = LONGEST_APGCODE.min(catalogue.budget.lists() / 4);
    (object.orbit.period() == period).then(|| object.orbit.code_within(longest, catalogue.watch))?
}

fn settled(start: &Life, ash: &Ash, age: u64, catalogue: &mut Catalogue<'_>) -> Result<Identity> {
    let lifespan = ash.lifespan(start, age, catalogue.watch)?;
    let first = &ash.objects[0];
    let together = ash.objects.iter().all(|object| object.course().velocity == first.course().velocity);
    match ash.period() {
        // Separate objects whose joint period is longer than the search has been.
        Some(period) if lifespan == 0 && together && period < 1 << 62 => {
            let laps = (period / first.orbit.period()) as i64;
            let (dx, dy) = first.orbit.displacement;
            periodic(start, period, (dx * laps, dy * laps), age, catalogue)
        }
        period => Ok(Identity { period, lifespan: Some(lifespan), ..Identity::new(Kind::Settles, age) }),
    }
}

/// The first generation that lies on a cycle, given one that does.
fn cycle_start(start: &Life, on_cycle: u64, period: u64, watch: &Watch) -> Result<u64> {
    first_generation(start, on_cycle, watch, |life, _| {
        let mut later = life.clone();
        later.advance_watched(&period.into(), watch)?;
        Ok(Landmark::new(life).displacement(&later, population(&later), period).is_some())
    })
}
