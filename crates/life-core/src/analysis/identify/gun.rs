//! Recognises a gun: something that, each period, is itself again plus ships that leave for good.

use super::comeback::Comeback;
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::cost::{FILING, GLANCE, each};
use crate::analysis::shared::course::Course;
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::object::{Catalogue, Object};
use crate::analysis::shared::separate::{Group, Separation};
use crate::analysis::shared::settle::Ash;
use crate::{Life, Pace, Pattern};

/// The longest period of the ships that a gun is expected to fire.
const SHIP_PERIOD: u64 = 100;
/// A ship this far from everything that is not a ship has left.
const CLEARANCE: f64 = 16.0;
/// How much the size of a gun may vary with its phase.
const SWAY: f64 = 128.0;
/// The most cells times generations that a body is run for, if it is unlikely to be a gun.
const LONG_SHOT: u64 = 50_000_000;
/// A ship is held against those of this many volleys.
const VOLLEYS: u64 = 256;

/// Those that a gun is suspected to have.
pub(super) enum Periods {
    UpTo(u64),
    Dividing(u64),
}

pub(super) struct Gun {
    pub(super) period: u64,
    pub(super) ships: Vec<Object>,
}

impl Gun {
    /// `last_core` is the box around all but the ships at the last test, and is brought up to date.
    pub(super) async fn of(
        life: &Life,
        periods: Periods,
        last_core: &mut Option<Course>,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Gun> {
        let watch = catalogue.watch;
        let Scene { body, core, departed } = without_departed_ships(life, catalogue).await?;
        // What spreads is seldom a gun. One that fires ships of a long period does seem to.
        let spreads = last_core.replace(core).is_some_and(|last| core.length() > last.length() + SWAY);
        if spreads && matches!(periods, Periods::UpTo(longest) if longest * body.len() as u64 > LONG_SHOT) {
            return None;
        }
        let start = Pattern::from_cells(body.iter().copied());
        watch.pace().spend(each(body.len(), FILING)).await;
        let alone = catalogue.bench(&start);
        let Comeback { period, life: mut gun, .. } = match periods {
            Periods::UpTo(longest) => Comeback::within(&alone, body, longest, catalogue).await?,
            Periods::Dividing(span) => Comeback::dividing(&alone, span, (0, 0), catalogue).await?,
        };

        // All that it has gained must be ships that leave.
        let mut volley = catalogue.bench(&gun.pattern().difference(&start));
        let ships = Ash::of(&volley, SHIP_PERIOD, &Gaps::default(), catalogue).await?.objects;
        if ships.is_empty() || !all_escape(&ships, period, &core, &departed, watch.pace()).await {
            return None;
        }

        // The next volleys must not disturb the first, nor one another.
        for _ in 0..3 {
            let before = gun.pattern();
            for life in [&mut gun, &mut volley] {
                catalogue.tolerate(life.advance_paced(&period.into(), watch).await)?;
            }
            watch.pace().spend(gun.copy_work()).await;
            if gun.pattern() != before.union(&volley.pattern()) {
                return None;
            }
        }
        Some(Gun { period, ships })
    }
}

/// Whether the ships of a volley all leave the core, and meet no ship that was fired before them.
async fn all_escape(ships: &[Object], period: u64, core: &Course, departed: &[Course], pace: &Pace) -> bool {
    let courses: Vec<Course> = ships.iter().map(Object::course).collect();
    let leaves = |ship: &Course| ship.velocity != [0.0; 2] && !ship.meets(core, Course::REACH);
    let collide = |a: &Course, b: &Course| a.velocity != b.velocity && a.meets(b, Course::REACH);
    let crosses = |a: &Course| {
        let volleys = (0..VOLLEYS).flat_map(|k| courses.iter().map(move |b| b.after((k * period) as f64)));
        volleys.chain(departed.iter().copied()).any(|b| collide(a, &b))
    };
    if !courses.iter().all(leaves) {
        return false;
    }
    for ship in &courses {
        if crosses(ship) {
            return false;
        }
        pace.spend(each(VOLLEYS as usize * courses.len() + departed.len(), GLANCE)).await;
    }
    true
}

/// A world, a few generations on, that may be a gun.
struct Scene {
    /// Its cells, without the ships that have left.
    body: Vec<Cell>,
    /// The box around all but ships.
    core: Course,
    departed: Vec<Course>,
}

async fn without_departed_ships(life: &Life, catalogue: &mut Catalogue<'_>) -> Option<Scene> {
    let separation = Separation::new(life, catalogue.budget, catalogue.watch).await;
    let mut separation = catalogue.tolerate(separation)?;
    catalogue.tolerate(separation.run(8).await)?;
    let mut body = Vec::new();
    let mut ships = Vec::new();
    for Group { cells, .. } in separation.groups().await {
        match catalogue.object(&cells, 8).await.filter(|object| object.orbit.moves()) {
            Some(ship) => ships.push((ship.course(), cells)),
            None => body.extend(cells),
        }
    }
    let core = Course::around(&body)?;
    let mut departed = Vec::new();
    for (course, cells) in ships {
        if course.meets(&core, CLEARANCE) { body.extend(cells) } else { departed.push(course) }
    }
    Some(Scene { body, core, departed })
}
