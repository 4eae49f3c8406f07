//! Runs a world a generation at a time, trying each way in which it might be recognised.

use super::gun::Gun;
use super::identity::{Identity, Kind};
use crate::analysis::shared::bisect::Bisection;
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::{Cell, population};
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::on_grid::object_in;
use crate::analysis::shared::plain::plain;
use crate::analysis::shared::recurrence::{CycleSearch, Landmark};
use crate::analysis::shared::settle::{Ash, Lookout, SAMPLE_GAP};
use crate::analysis::shared::start::Start;
use crate::error::Result;
use crate::{Life, Topology, Variant, Watch, at_once};

/// An apgcode spells out the gaps in a pattern, so two blocks far apart have one of any length.
const LONGEST_APGCODE: usize = 1 << 24;

/// Runs a copy of `life` until it can say what it is. Every match is confirmed cell for cell.
///
/// Under a rule that has more states, a longer range or a blinking background, it finds only a world
/// that dies or repeats as a whole, and gives no apgcode.
pub fn identify(life: &Life, limit: Limit, watch: &Watch) -> Result<Identity> {
    at_once(identify_paced(life, limit, watch))
}

/// Like [`identify`], but gives way at the watch's pace.
pub async fn identify_paced(life: &Life, limit: Limit, watch: &Watch) -> Result<Identity> {
    let plain = plain(life);
    let life = plain.as_deref().unwrap_or(life);
    let budget = Budget::of(life)?;
    let start = Start::new(life, limit, budget, watch).await?;
    let found = search(start, &mut Catalogue::new(life, budget, watch)).await;
    found.map_err(|error| budget.explain(error))
}

async fn search(start: Start, catalogue: &mut Catalogue<'_>) -> Result<Identity> {
    let Start { life: start, gaps, mut limit } = start;
    let watch = catalogue.watch;
    let has_objects = start.topology() == Topology::PLANE && start.full_rule().is_plain();
    // Investigator's fixed cells may give birth.
    let is_lasting = start.full_rule().variant() == Some(Variant::Investigator);
    let landmark = Landmark::new(&start);
    let mut cycles = CycleSearch::new(&start);
    let mut lookout = Lookout::default();
    let mut life = start.clone();
    let mut age = 0u64;
    let mut alive = population(&start);
    let mut gun_tests = GunTests::new();
    while alive > 0 || is_lasting {
        if !limit.spend(1, &life, alive) {
            return catalogue.check().map(|()| Identity::new(Kind::Unknown, age));
        }
        life.advance_paced(&1u32.into(), watch).await?;
        age += 1;
        alive = population(&life);
        if let Some(displacement) = landmark.displacement(&life, alive, age, watch.pace()) {
            return periodic(&start, age, displacement, age, catalogue).await;
        }
        if !has_objects {
            if let Some(period) =
                cycles.period(&life, alive, age, watch.pace()).filter(|_| alive > 0 || is_lasting)
            {
                let lifespan = Some(cycle_start(&start, age - period, period, watch).await?);
                return Ok(Identity { period: Some(period), lifespan, ..Identity::new(Kind::Settles, age) });
            }
            continue;
        }
        if age.is_multiple_of(SAMPLE_GAP)
            && let Some(ash) =
                lookout.observe(&life, alive, &gaps, catalogue).await.filter(|ash| !ash.objects.is_empty())
        {
            drop(life);
            return settled(&start, &ash, age, catalogue).await;
        }
        if gaps.is_empty()
            && gun_tests.is_due(age, alive)
            && let Some(gun) = Gun::of(&life, age, catalogue).await
        {
            let mut emits = Vec::new();
            for ship in &gun.ships {
                emits.push(ship.orbit.code_paced(watch).await?.to_owned());
            }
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

async fn periodic(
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
    let apgcode = apgcode(start, period, catalogue).await;
    catalogue.watch.check()?;
    let displacement = (kind == Kind::Spaceship).then_some(displacement);
    Ok(Identity { period: Some(period), displacement, apgcode, ..Identity::new(kind, searched) })
}

async fn apgcode(life: &Life, period: u64, catalogue: &mut Catalogue<'_>) -> Option<String> {
    if !life.full_rule().is_plain() {
        return None;
    }
    // Naming takes a few more copies of one phase.
    if population(life).saturating_mul(period.saturating_add(3)) > catalogue.room() {
        return None;
    }
    let bounds = life.bounds()?;
    if bounds.width.max(bounds.height) > (20 * LONGEST_APGCODE).into() {
        return None;
    }
    let object = object_in(life, &life.pattern().cells().ok()?, period, catalogue).await?;
    let longest = LONGEST_APGCODE.min(catalogue.budget.lists() / 4);
    if object.orbit.period() != period {
        return None;
    }
    object.orbit.code_within(longest, catalogue.watch).await
}

async fn settled(start: &Life, ash: &Ash, age: u64, catalogue: &mut Catalogue<'_>) -> Result<Identity> {
    let lifespan = ash.lifespan(start, age, catalogue.watch).await?;
    let first = &ash.objects[0];
    let together = ash.objects.iter().all(|object| object.course().velocity == first.course().velocity);
    match ash.period() {
        // Separate objects whose joint period is longer than the search has been.
        Some(period) if lifespan == 0 && together && period < 1 << 62 => {
            let laps = (period / first.orbit.period()) as i64;
            let (dx, dy) = first.orbit.displacement;
            periodic(start, period, (dx * laps, dy * laps), age, catalogue).await
        }
        period => Ok(Identity { period, lifespan: Some(lifespan), ..Identity::new(Kind::Settles, age) }),
    }
}

/// The first generation that lies on a cycle, given one that does.
async fn cycle_start(start: &Life, on_cycle: u64, period: u64, watch: &Watch) -> Result<u64> {
    let mut bisection = Bisection::new(start, on_cycle);
    while let Some((life, _)) = bisection.next_try(watch).await? {
        let mut later = life.clone();
        later.advance_paced(&period.into(), watch).await?;
        let displacement =
            Landmark::new(&life).displacement(&later, population(&later), period, watch.pace());
        bisection.judge(&life, displacement.is_some());
    }
    Ok(bisection.found())
}
