//! Recognises a puffer: something that, each period, is itself again further on, plus objects that it leaves for good.
//!
//! Its *body* is all that is not yet an object, with whatever is near that or in its way. The body is
//! run alone. It must come back moved, and go on doing so while its output keeps to its own courses.

use rustc_hash::FxHashSet;

use super::comeback::{Comeback, first_missing};
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::cost::{FILING, GLANCE, each};
use crate::analysis::shared::course::Course;
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::object::{Catalogue, Object};
use crate::analysis::shared::separate::{Group, Separation};
use crate::analysis::shared::settle::Ash;
use crate::{Life, Pace, Pattern};

/// Long enough to give sparks to their owners.
const SEPARATION: u64 = 8;
/// A group that does not repeat alone within this is at work, unless it comes back in place.
const GROUP_PERIOD: u64 = 32;
/// The longest period of what a puffer is expected to leave.
const OUTPUT_PERIOD: u64 = 256;
/// How far around its working parts the body is cut out. Some parts rest for most of a period.
const CLEARANCES: [f64; 3] = [16.0, 64.0, 256.0];
/// Streams that cross do so within this many generations for each cell of the body's length.
const CROSSING_TIME: u64 = 8;
const LEAST_LAPS: u64 = 4;

pub(super) struct Puffer {
    pub(super) period: u64,
    pub(super) displacement: Cell,
    /// What it leaves and emits in one period.
    pub(super) output: Vec<Object>,
}

impl Puffer {
    /// Looks for one whose period divides `span`.
    pub(super) async fn of(life: &Life, span: u64, catalogue: &mut Catalogue<'_>) -> Option<Puffer> {
        let scene = Scene::of(life, span, catalogue).await?;
        let mut tried = 0;
        for clearance in CLEARANCES {
            let body = scene.body(clearance);
            if body.len() > tried
                && let Some(puffer) = confirmed(&body, &scene, catalogue).await
            {
                return Some(puffer);
            }
            tried = body.len();
        }
        None
    }
}

/// A world that may be a puffer.
struct Scene {
    life: Life,
    /// The cells that travel: those at work, and the ships that keep pace with them.
    engine: Vec<Cell>,
    core: Course,
    others: Vec<(Course, Vec<Cell>)>,
    span: u64,
    /// How far the engine goes in a span.
    travel: Cell,
}

impl Scene {
    async fn of(start: &Life, span: u64, catalogue: &mut Catalogue<'_>) -> Option<Scene> {
        let pace = catalogue.watch.pace();
        let separation = Separation::new(start, catalogue.budget, catalogue.watch).await;
        let mut separation = catalogue.tolerate(separation)?;
        catalogue.tolerate(separation.run(SEPARATION).await)?;
        let life = catalogue.later(start, SEPARATION).await?;
        let after_span = catalogue.later(&life, span).await?.pattern().cells().ok()?;
        let alive: FxHashSet<Cell> = after_span.iter().copied().collect();
        pace.spend(each(alive.len(), FILING)).await;

        let mut engine = Vec::new();
        let mut others = Vec::new();
        for Group { cells, .. } in separation.groups().await {
            match catalogue.object(&cells, GROUP_PERIOD).await {
                Some(object) => others.push((object.course(), cells)),
                None if cells.iter().all(|cell| alive.contains(cell)) => {
                    others.push((Course::around(&cells)?, cells))
                }
                None => engine.extend(cells),
            }
        }
        let travel = move_into(engine.clone(), &after_span, &alive, pace).await?;
        let velocity = [travel.0, travel.1].map(|distance| distance as f64 / span as f64);
        let escorts = others.extract_if(.., |(course, _)| course.velocity == velocity);
        engine.extend(escorts.flat_map(|(_, cells)| cells));
        let core = Course { velocity, ..Course::around(&engine)? };
        Some(Scene { life, engine, core, others, span, travel })
    }

    fn body(&self, clearance: f64) -> Vec<Cell> {
        let near = self.others.iter().filter(|(course, _)| course.meets(&self.core, clearance));
        near.flat_map(|(_, cells)| cells).chain(&self.engine).copied().collect()
    }
}

/// A move that takes all of `cells` onto those that are listed in `targets` and filed in `alive`.
async fn move_into(
    mut cells: Vec<Cell>,
    targets: &[Cell],
    alive: &FxHashSet<Cell>,
    pace: &Pace,
) -> Option<Cell> {
    let anchor = *cells.first()?;
    for &(x, y) in targets.iter().filter(|&&target| target != anchor) {
        let (dx, dy) = (x - anchor.0, y - anchor.1);
        let Some(missing) = first_missing(&mut cells, |(x, y)| alive.contains(&(x + dx, y + dy))) else {
            return Some((dx, dy));
        };
        pace.spend(each(missing + 1, GLANCE)).await;
    }
    None
}

async fn confirmed(body: &[Cell], scene: &Scene, catalogue: &mut Catalogue<'_>) -> Option<Puffer> {
    let pace = catalogue.watch.pace();
    let start = Pattern::from_cells(body.iter().copied());
    pace.spend(each(body.len(), FILING)).await;
    let alone = catalogue.bench(&start);
    let Comeback { period, displacement: (dx, dy), life } =
        Comeback::dividing(&alone, scene.span, scene.travel, catalogue).await?;
    let gained = life.pattern().difference(&start.translated(dx, dy));
    let output = Ash::of(&catalogue.bench(&gained), OUTPUT_PERIOD, &Gaps::default(), catalogue).await?;

    let length = Course::around(body)?.length() as u64;
    let laps = (CROSSING_TIME * length).div_ceil(period).max(LEAST_LAPS);
    let mut trail = Vec::new();
    for lap in 0..laps as i64 {
        let age = (laps as i64 - 1 - lap) * period as i64;
        trail.extend(output.cells_at(age, pace).await.into_iter().map(|(x, y)| (x + lap * dx, y + lap * dy)));
        if trail.len() as u64 > catalogue.room() {
            return None;
        }
    }
    let moved = start.translated(laps as i64 * dx, laps as i64 * dy);
    let goes_on =
        catalogue.later(&alone, laps * period).await?.pattern() == moved.union(&Pattern::from_cells(trail));
    let is_left_alone =
        goes_on && moved.difference(&catalogue.later(&scene.life, laps * period).await?.pattern()).is_empty();
    (is_left_alone && !output.objects.is_empty()).then_some(Puffer {
        period,
        displacement: (dx, dy),
        output: output.objects,
    })
}
