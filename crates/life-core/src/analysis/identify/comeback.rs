//! Finds when all the cells of a gun or a puffer are alive again, among others that it has made.

use num_integer::Integer;

use crate::Life;
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::cost::{GLANCE, each};
use crate::analysis::shared::object::Catalogue;

/// A body that is whole again.
pub(super) struct Comeback {
    pub(super) period: u64,
    pub(super) displacement: Cell,
    /// The body and all that it has made.
    pub(super) life: Life,
}

impl Comeback {
    /// The first that is in place and takes at most `max_period`. `cells` are those of `body`.
    pub(super) async fn within(
        body: &Life,
        mut cells: Vec<Cell>,
        max_period: u64,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Comeback> {
        let pace = catalogue.watch.pace();
        let mut life = body.clone();
        for period in 1..=max_period {
            catalogue.watch.check().ok()?;
            catalogue.tolerate(life.advance_aside(1, pace).await)?;
            let Some(missing) = first_missing(&mut cells, |(x, y)| life.get(x, y)) else {
                return Some(Comeback { period, displacement: (0, 0), life });
            };
            pace.count(each(missing, GLANCE));
        }
        None
    }

    /// The first that, done again and again, covers `travel` in `span` generations.
    pub(super) async fn dividing(
        body: &Life,
        span: u64,
        travel: Cell,
        catalogue: &mut Catalogue<'_>,
    ) -> Option<Comeback> {
        let most_laps = travel.0.gcd(&travel.1).gcd(&(span as i64));
        let start = body.pattern();
        let mut life = body.clone();
        let mut age = 0;
        for laps in (1..=most_laps).rev().filter(|laps| most_laps % laps == 0) {
            let period = span / laps as u64;
            let (dx, dy) = (travel.0 / laps, travel.1 / laps);
            life = catalogue.later(&life, period - age).await?;
            age = period;
            catalogue.watch.pace().spend(life.copy_work()).await;
            if start.translated(dx, dy).difference(&life.pattern()).is_empty() {
                return Some(Comeback { period, displacement: (dx, dy), life });
            }
        }
        None
    }
}

/// The index that the first dead cell had. It is likely to be dead at the next try too, so it moves to the front.
pub(super) fn first_missing(cells: &mut [Cell], is_alive: impl Fn(Cell) -> bool) -> Option<usize> {
    let missing = cells.iter().position(|&cell| !is_alive(cell))?;
    cells[..=missing].rotate_right(1);
    Some(missing)
}
