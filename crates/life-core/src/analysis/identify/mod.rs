//! Says what a world is.

mod gun;

use num_integer::Integer;

use self::gun::Gun;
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

/// What a world does in the long run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Never changes.
    StillLife,
    /// Comes back to its starting state.
    Oscillator,
    /// Comes back to its starting shape somewhere else.
    Spaceship,
    /// Repeats in place while it sends ships away.
    Gun,
    /// Ends with no live cell.
    Dies,
    /// Ends as still lifes, oscillators and escaping ships.
    Settles,
    /// None of these was shown within the [`Limit`].
    Unknown,
}

impl Kind {
    /// `still-life`, `oscillator`, `spaceship`, `gun`, `dies`, `settles` or `unknown`.
    pub fn name(self) -> &'static str {
        match self {
            Kind::StillLife => "still-life",
            Kind::Oscillator => "oscillator",
            Kind::Spaceship => "spaceship",
            Kind::Gun => "gun",
            Kind::Dies => "dies",
            Kind::Settles => "settles",
            Kind::Unknown => "unknown",
        }
    }
}

/// What [`identify`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// What the world does.
    pub kind: Kind,
    /// Its period; for a world that settles, that of what remains.
    pub period: Option<u64>,
    /// How far a spaceship moves right and down in one period.
    pub displacement: Option<(i64, i64)>,
    /// The apgcode of a periodic object, unless it needs the grid's edges or is too large: over 20
    /// million cells in its phases, over 16 million characters, or more than the memory limit allows.
    pub apgcode: Option<String>,
    /// The generations until it has died or settled.
    pub lifespan: Option<u64>,
    /// The apgcodes of the ships that a gun fires in one period.
    pub emits: Vec<String>,
    /// The generations that were searched.
    pub searched: u64,
}

impl Identity {
    fn new(kind: Kind, searched: u64) -> Identity {
        Identity {
            kind,
            period: None,
            displacement: None,
            apgcode: None,
            lifespan: None,
            emits: Vec::new(),
            searched,
        }
    }

    /// A spaceship's speed as a fraction of one cell a generation: `c/4`, `2c/5`, or `(2,1)c/6` if oblique.
    pub fn speed(&self) -> Option<String> {
        let ((dx, dy), period) = self.displacement.zip(self.period)?;
        let (long, short) =
            (dx.unsigned_abs().max(dy.unsigned_abs()), dx.unsigned_abs().min(dy.unsigned_abs()));
        let common = long.gcd(&short).gcd(&period).max(1);
        let (long, short, period) = (long / common, short / common, period / common);
        let distance = match long {
            _ if short != 0 && short != long => format!("({long},{short})"),
            1 => String::new(),
            _ => long.to_string(),
        };
        Some(if period == 1 { format!("{distance}c") } else { format!("{distance}c/{period}") })
    }
}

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
    let plane = start.topology() == Topology::PLANE;
    let (landmark, mut cycles, mut lookout) =
        (Landmark::new(&start), CycleSearch::new(&start), Lookout::default());
    let (mut life, mut age, mut alive) = (start.clone(), 0u64, population(&start));
    let (mut next_gun_test, mut alive_at_last_gun_test) = (64, 0);
    while alive > 0 {
        if !limit.spend(1, &life, alive) {
            return catalogue.check().map(|()| Identity::new(Kind::Unknown, age));
        }
        life.advance_watched(&1u32.into(), watch)?;
        (age, alive) = (age + 1, population(&life));
        if let Some(displacement) = landmark.displacement(&life, alive, age) {
            return periodic(&start, age, displacement, age, catalogue);
        }
        if !plane {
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
        if age == next_gun_test && gaps.is_empty() {
            // A gun may hide in some phases, so no period must bring every test to the same one.
            next_gun_test = age.saturating_mul(5) / 2 + 7;
            let grew = alive > std::mem::replace(&mut alive_at_last_gun_test, alive);
            if let Some(gun) = grew.then(|| Gun::of(&life, age, catalogue)).flatten() {
                let mut emits: Vec<String> = gun.ships.iter().map(|ship| ship.orbit.code().into()).collect();
                emits.sort();
                return Ok(Identity { period: Some(gun.period), emits, ..Identity::new(Kind::Gun, age) });
            }
        }
    }
    Ok(Identity { lifespan: Some(age), ..Identity::new(Kind::Dies, age) })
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
    let (lifespan, first) = (ash.lifespan(start, age, catalogue.watch)?, &ash.objects[0]);
    let together = ash.objects.iter().all(|object| object.course().velocity == first.course().velocity);
    match ash.period() {
        // Separate objects whose joint period is longer than the search has been.
        Some(period) if lifespan == 0 && together && period < 1 << 62 => {
            let (laps, (dx, dy)) = ((period / first.orbit.period()) as i64, first.orbit.displacement);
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
