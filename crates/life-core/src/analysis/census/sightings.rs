//! The objects that a world holds now, and where they are.

use rustc_hash::FxHashMap;

use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::object::Catalogue;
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
    const WINDOW: u64 = 60;
    let budget = Budget::of(life)?;
    let mut catalogue = Catalogue::new(life, budget, watch);
    let mut separation = Separation::new(life, budget)?;
    separation.run(WINDOW, watch)?;
    let now: FxHashMap<_, Vec<Cell>> =
        separation.first_groups().into_iter().map(|group| (group.label, group.cells)).collect();
    let sighting = |later: Group| {
        object_in(life, &later.cells, WINDOW, &mut catalogue)?;
        let cells = now.get(&later.label)?;
        let object = object_in(life, cells, WINDOW, &mut catalogue)?;
        let bounds = Pattern::from_cells(object.cells_at(0)).bounds()?;
        Some(Sighting { bounds, apgcode: object.orbit.code().into() })
    };
    let sightings = separation.groups().into_iter().filter_map(sighting).collect();
    watch.check().map(|()| sightings)
}
