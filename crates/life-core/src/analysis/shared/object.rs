//! A periodic object, alone on the plane.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::cells::{Cell, population};
use super::cost::{FILING, GLANCE, SETTING_UP, each};
use super::course::{Course, Span, corner};
use super::recurrence::Landmark;
use crate::error::Result;
use crate::pattern::apgcode::{self, Orientations};
use crate::{ErrorKind, Life, Pace, Pattern, Watch, at_once};

/// The most cells that all the phases of an object may hold.
const MAX_PHASE_CELLS: u64 = 20_000_000;
/// Catagolue spells out no phase with a larger framed area, or a longer code.
const MAX_CENSUS_AREA: f64 = 40_000.0;
const LONGEST_CENSUS_BODY: usize = 1280;

/// The phases of an object whose first phase has its top-left corner at 0,0.
pub(crate) struct Orbit {
    phases: Vec<Vec<Cell>>,
    pub(crate) displacement: Cell,
    /// On each axis, the range that it covers as seen moving along with it.
    envelope: [Span; 2],
    orientations: Orientations,
    /// Where two rules take turns, only the even phases can be opened from a code.
    named_every: usize,
    code: OnceLock<String>,
    census_code: OnceLock<String>,
}

impl Orbit {
    async fn new(phases: Vec<Vec<Cell>>, displacement: Cell, like: &Life, pace: &Pace) -> Orbit {
        let mut envelope = [Span { start: f64::MAX, end: f64::MIN }; 2];
        for (time, phase) in phases.iter().enumerate() {
            let drift =
                [displacement.0, displacement.1].map(|d| d as f64 * time as f64 / phases.len() as f64);
            for (axis, at) in
                phase.iter().flat_map(|&(x, y)| [(0, x as f64 - drift[0]), (1, y as f64 - drift[1])])
            {
                envelope[axis] = envelope[axis].including(at);
            }
            pace.spend(each(phase.len(), GLANCE)).await;
        }
        let orientations =
            if like.rule().has_square_symmetry() { Orientations::AllEight } else { Orientations::AsGiven };
        let named_every = like.rule().turns();
        Orbit {
            phases,
            displacement,
            envelope,
            orientations,
            named_every,
            code: OnceLock::new(),
            census_code: OnceLock::new(),
        }
    }

    pub(crate) fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub(crate) fn moves(&self) -> bool {
        self.displacement != (0, 0)
    }

    fn cell_count(&self) -> u64 {
        self.phases.iter().map(|phase| phase.len() as u64).sum()
    }

    /// What Catagolue calls it: its apgcode, or `ov_` and that code's prefix if it is oversized.
    pub(crate) fn census_code(&self) -> &str {
        self.census_code.get_or_init(|| {
            let small_phases = self.named_phases().filter(|phase| framed_area(phase) <= MAX_CENSUS_AREA);
            match at_once(self.best_body(small_phases, LONGEST_CENSUS_BODY, &Watch::new())) {
                Some(body) => format!("x{}_{body}", self.kind_and_number()),
                None => format!("ov_{}", self.kind_and_number()),
            }
        })
    }

    /// The apgcode of an object that hangs together, and so has no long gap to spell out.
    pub(crate) async fn code_paced(&self, watch: &Watch) -> Result<&str> {
        if let Some(code) = self.code.get() {
            return Ok(code);
        }
        let code = self.code_within(usize::MAX, watch).await;
        watch.check()?;
        Ok(self.code.get_or_init(|| code.unwrap_or_default()))
    }

    /// The apgcode, unless its body is longer than `longest` or the watch is stopped.
    pub(crate) async fn code_within(&self, longest: usize, watch: &Watch) -> Option<String> {
        let body = self.best_body(self.named_phases(), longest, watch).await?;
        Some(format!("x{}_{body}", self.kind_and_number()))
    }

    fn named_phases(&self) -> impl Iterator<Item = &Vec<Cell>> {
        self.phases.iter().step_by(self.named_every)
    }

    async fn best_body(
        &self,
        phases: impl Iterator<Item = &Vec<Cell>>,
        longest: usize,
        watch: &Watch,
    ) -> Option<String> {
        let mut best = None;
        for phase in phases {
            for orientation in self.orientations.numbers() {
                watch.check().ok()?;
                let body = apgcode::body(phase, orientation, longest);
                best = best.into_iter().chain(body).min_by(apgcode::precedence);
                watch.pace().spend(each(phase.len(), FILING)).await;
            }
        }
        best
    }

    fn kind_and_number(&self) -> String {
        match (self.moves(), self.period()) {
            (true, period) => format!("q{period}"),
            (false, 1) => format!("s{}", self.phases[0].len()),
            (false, period) => format!("p{period}"),
        }
    }
}

/// The cells in the bounds of a phase, with a border of one.
fn framed_area(phase: &[Cell]) -> f64 {
    Course::around(phase).map_or(0.0, |bounds| bounds.spans.iter().map(|span| span.end + 3.0).product())
}

/// An orbit at a place.
#[derive(Clone)]
pub(crate) struct Object {
    pub(crate) orbit: Arc<Orbit>,
    corner: Cell,
}

impl Object {
    /// Its cells `time` generations from now, or ago.
    pub(crate) fn cells_at(&self, time: i64) -> impl Iterator<Item = Cell> + '_ {
        let period = self.orbit.period() as i64;
        let (dx, dy) = self.orbit.displacement;
        let laps = time.div_euclid(period);
        let phase = time.rem_euclid(period);
        let left = self.corner.0 + laps * dx;
        let top = self.corner.1 + laps * dy;
        self.orbit.phases[phase as usize].iter().map(move |&(x, y)| (left + x, top + y))
    }

    pub(crate) fn course(&self) -> Course {
        let (dx, dy) = self.orbit.displacement;
        let velocity = [dx, dy].map(|distance| distance as f64 / self.orbit.period() as f64);
        Course { corner: self.corner, spans: self.orbit.envelope, velocity }
    }
}

/// Finds objects' orbits, and remembers them by shape.
pub(crate) struct Catalogue<'a> {
    /// Gives the rule and the settings.
    like: Life,
    pub(crate) budget: Budget,
    pub(crate) watch: &'a Watch,
    known: FxHashMap<Vec<Cell>, Arc<Orbit>>,
    /// The cells in the phases of `known`.
    known_cells: u64,
    /// Whether something was left unexamined for lack of memory.
    went_short: bool,
    /// How many more cells may be followed for a generation, in the hope of objects with long periods.
    pub(crate) patience: u64,
}

impl<'a> Catalogue<'a> {
    pub(crate) fn new(like: &Life, budget: Budget, watch: &'a Watch) -> Catalogue<'a> {
        let like = budget.bench(like);
        Catalogue {
            like,
            budget,
            watch,
            known: FxHashMap::default(),
            known_cells: 0,
            went_short: false,
            patience: u64::MAX,
        }
    }

    /// A plane for trying out a part of the world.
    pub(crate) fn bench(&self, pattern: &Pattern) -> Life {
        self.like.plane_with(pattern)
    }

    /// A copy of a world, some generations on. Failing ends only the attempt that needed it.
    pub(crate) async fn later(&mut self, life: &Life, generations: u64) -> Option<Life> {
        let mut life = life.clone();
        let advanced = life.advance_at(self.watch.pace(), &generations.into(), &self.watch.aside()).await;
        self.tolerate(advanced).map(|()| life)
    }

    /// Gives up on one attempt without ending the search, which may succeed another way.
    pub(crate) fn tolerate<T>(&mut self, attempt: Result<T>) -> Option<T> {
        attempt.inspect_err(|error| self.went_short |= error.kind() == ErrorKind::OutOfMemory).ok()
    }

    /// Fails if a search that found nothing was stopped, or might have done better with more memory.
    pub(crate) fn check(&self) -> Result<()> {
        self.watch.check()?;
        if self.went_short { Err(self.budget.exceeded()) } else { Ok(()) }
    }

    /// Keeps what one world lacked from failing the next.
    pub(crate) fn forget_shortage(&mut self) {
        self.went_short = false;
    }

    /// The most cells that phases may hold. Each is also listed while it is sought and named.
    pub(crate) fn room(&self) -> u64 {
        MAX_PHASE_CELLS.min((self.budget.lists() / (3 * size_of::<Cell>() / 2)) as u64)
    }

    /// The object that these cells are, if they repeat within `max_period` generations.
    pub(crate) async fn object(&mut self, cells: &[Cell], max_period: u64) -> Option<Object> {
        let corner = corner(cells)?;
        let mut shape: Vec<Cell> = cells.iter().map(|&(x, y)| (x - corner.0, y - corner.1)).collect();
        shape.sort_unstable();
        self.watch.pace().spend(each(shape.len(), FILING)).await;
        if let Some(orbit) = self.known.get(&shape) {
            return Some(Object { orbit: orbit.clone(), corner });
        }
        // Its worlds would make the state of every caller large.
        let found = Box::pin(self.find_orbit(&shape, max_period)).await;
        let orbit = Arc::new(self.tolerate(found)??);
        self.known.insert(shape, orbit.clone());
        Some(Object { orbit, corner })
    }

    async fn find_orbit(&mut self, shape: &[Cell], max_period: u64) -> Result<Option<Orbit>> {
        let start = self.bench(&Pattern::from_cells(shape.iter().copied()));
        let pace = self.watch.pace();
        pace.spend(SETTING_UP + each(shape.len(), FILING)).await;
        let landmark = Landmark::new(&start);
        let mut life = start.clone();
        let mut cells_so_far = 0;
        for period in 1..=max_period {
            self.watch.check()?;
            life.advance_aside(1, pace).await?;
            let alive = population(&life);
            cells_so_far += alive;
            if alive == 0 || cells_so_far > MAX_PHASE_CELLS {
                break;
            }
            if let Some(displacement) = landmark.displacement(&life, alive, period, pace) {
                self.make_room(cells_so_far)?;
                let phases = phases(start, period, self.watch).await?;
                return Ok(Some(Orbit::new(phases, displacement, &self.like, pace).await));
            }
        }
        Ok(None)
    }

    /// Forgets the orbits that no object uses, if that is what it takes to hold more cells.
    fn make_room(&mut self, cells: u64) -> Result<()> {
        if self.known_cells + cells > self.room() {
            self.known.retain(|_, orbit| Arc::strong_count(orbit) > 1);
            self.known_cells = self.known.values().map(|orbit| orbit.cell_count()).sum();
        }
        if self.known_cells + cells > self.room() {
            return Err(self.budget.exceeded());
        }
        self.known_cells += cells;
        Ok(())
    }
}

/// The cells of `life` in each generation of one period.
async fn phases(mut life: Life, period: u64, watch: &Watch) -> Result<Vec<Vec<Cell>>> {
    let mut phases = Vec::new();
    for time in 0..period {
        watch.check()?;
        if time > 0 {
            life.advance_aside(1, watch.pace()).await?;
        }
        let cells = life.pattern().cells()?;
        watch.pace().spend(SETTING_UP + each(cells.len(), GLANCE)).await;
        phases.push(cells);
    }
    Ok(phases)
}
