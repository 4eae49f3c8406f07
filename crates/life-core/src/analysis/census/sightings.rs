//! The objects that a world holds now, and where they are.

use rustc_hash::FxHashMap;

use super::apart::{MAX_PERIOD, objects_apart};
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::object::{Catalogue, Object};
use crate::analysis::shared::on_grid::object_in;
use crate::analysis::shared::separate::{Group, Separation};
use crate::error::Result;
use crate::{Life, Pattern, Rect, Watch};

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
    let mut catalogue = Catalogue::new(life, Budget::of(life)?, watch);
    sightings(&Forecast::of(life, &mut catalogue)?.left_alone, watch)
}

/// What [`objects`] finds, then the objects of period up to 60 and up to 400 cells that stand apart
/// now, even if they are about to be hit. A tiny oscillator that a reaction is about to swallow is
/// taken for a part of it. An oscillator that is left alone and in which ships fly, such as a gun
/// with its eater, is listed both whole and by its parts.
#[doc(hidden)]
pub fn objects_now(life: &Life, watch: &Watch) -> Result<Vec<Sighting>> {
    let mut catalogue = Catalogue::new(life, Budget::of(life)?, watch);
    let Forecast { destinies, left_alone } = Forecast::of(life, &mut catalogue)?;
    let apart = objects_apart(life, &destinies, &left_alone, &mut catalogue)?;
    sightings(&[left_alone, apart].concat(), watch)
}

/// What running a world for the longest period tells of its cells as they are now.
struct Forecast {
    /// The groups of cells that will affect one another, smallest first.
    destinies: Vec<Group>,
    /// Those that are objects, and still are at the end.
    left_alone: Vec<Object>,
}

impl Forecast {
    fn of(life: &Life, catalogue: &mut Catalogue<'_>) -> Result<Forecast> {
        let mut separation = Separation::new(life, catalogue.budget)?;
        separation.run(MAX_PERIOD, catalogue.watch)?;
        let destinies = separation.first_groups();
        let now: FxHashMap<_, &[Cell]> =
            destinies.iter().map(|group| (group.label, &group.cells[..])).collect();
        let lasting = |later: Group| {
            object_in(life, &later.cells, MAX_PERIOD, catalogue)?;
            object_in(life, now.get(&later.label)?, MAX_PERIOD, catalogue)
        };
        let left_alone = separation.groups().into_iter().filter_map(lasting).collect();
        Ok(Forecast { destinies, left_alone })
    }
}

fn sightings(objects: &[Object], watch: &Watch) -> Result<Vec<Sighting>> {
    let sighting = |object: &Object| {
        let bounds = Pattern::from_cells(object.cells_at(0)).bounds()?;
        Some(Sighting { bounds, apgcode: object.orbit.code().into() })
    };
    let sightings = objects.iter().take_while(|_| !watch.is_stopped()).filter_map(sighting).collect();
    watch.check().map(|()| sightings)
}
