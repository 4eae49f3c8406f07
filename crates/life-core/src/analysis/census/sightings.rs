//! The objects that a world holds now, and where they are.

use rustc_hash::FxHashMap;

use super::apart::{MAX_PERIOD, objects_apart};
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::cost::SETTING_UP;
use crate::analysis::shared::object::{Catalogue, Object};
use crate::analysis::shared::on_grid::object_in;
use crate::analysis::shared::plain::with_objects;
use crate::analysis::shared::separate::{Group, Separation};
use crate::error::Result;
use crate::{Life, Pattern, Rect, Watch, at_once};

/// An object seen in a world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sighting {
    /// Where its cells are.
    pub bounds: Rect,
    /// What it is.
    pub apgcode: String,
}

/// The objects of period up to 60 that `life` holds now and that are left alone for as long.
pub fn objects(life: &Life, watch: &Watch) -> Result<Vec<Sighting>> {
    let life = &*with_objects(life)?;
    let mut catalogue = Catalogue::new(life, Budget::of(life)?, watch);
    let forecast = at_once(Forecast::of(life, &mut catalogue))?;
    at_once(sightings(&forecast.left_alone, watch))
}

/// What [`objects`] finds, then the objects of period up to 60 and up to 400 cells that stand apart
/// now, even if they are about to be hit. A tiny oscillator that a reaction is about to swallow is
/// taken for a part of it. An oscillator that is left alone and in which ships fly, such as a gun
/// with its eater, is listed both whole and by its parts.
#[doc(hidden)]
pub fn objects_now(life: &Life, watch: &Watch) -> Result<Vec<Sighting>> {
    at_once(objects_now_paced(life, watch))
}

/// Like [`objects_now`], but gives way at the watch's pace.
pub async fn objects_now_paced(life: &Life, watch: &Watch) -> Result<Vec<Sighting>> {
    let life = &*with_objects(life)?;
    let mut catalogue = Catalogue::new(life, Budget::of(life)?, watch);
    let Forecast { destinies, left_alone } = Forecast::of(life, &mut catalogue).await?;
    let apart = objects_apart(life, &destinies, &left_alone, &mut catalogue).await?;
    sightings(&[left_alone, apart].concat(), watch).await
}

/// What running a world for the longest period tells of its cells as they are now.
struct Forecast {
    /// The groups of cells that will affect one another, smallest first.
    destinies: Vec<Group>,
    /// Those that are objects, and still are at the end.
    left_alone: Vec<Object>,
}

impl Forecast {
    async fn of(life: &Life, catalogue: &mut Catalogue<'_>) -> Result<Forecast> {
        let mut separation = Separation::new(life, catalogue.budget, catalogue.watch).await?;
        separation.run(MAX_PERIOD).await?;
        let destinies = separation.first_groups().await;
        let now: FxHashMap<_, &[Cell]> =
            destinies.iter().map(|group| (group.label, &group.cells[..])).collect();
        let mut left_alone = Vec::new();
        for later in separation.groups().await {
            if object_in(life, &later.cells, MAX_PERIOD, catalogue).await.is_some()
                && let Some(cells) = now.get(&later.label)
            {
                left_alone.extend(object_in(life, cells, MAX_PERIOD, catalogue).await);
            }
        }
        Ok(Forecast { destinies, left_alone })
    }
}

async fn sightings(objects: &[Object], watch: &Watch) -> Result<Vec<Sighting>> {
    let mut sightings = Vec::new();
    for object in objects {
        watch.check()?;
        watch.pace().spend(SETTING_UP).await;
        if let Some(bounds) = Pattern::from_cells(object.cells_at(0)).bounds() {
            sightings.push(Sighting { bounds, apgcode: object.orbit.code_paced(watch).await?.into() });
        }
    }
    watch.check().map(|()| sightings)
}
