//! The census of one world.

use std::collections::BTreeMap;

use super::fate::Growing;
use super::remains::{Remains, unsettled};
use crate::analysis::shared::budget::Budget;
use crate::analysis::shared::cells::population;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::on_grid::objects_of_cycle;
use crate::analysis::shared::plain::countable;
use crate::analysis::shared::recurrence::CycleSearch;
use crate::analysis::shared::start::Start;
use crate::error::Result;
use crate::{Life, Topology, Watch, at_once};

/// What [`census`] counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// How many of each object there are, by apgcode. As on Catagolue, one that is over about 200x200
    /// cells or 1,280 characters is `ov_` and the prefix of its code, such as `ov_p30`.
    pub objects: BTreeMap<String, u64>,
    /// Groups that last only thanks to a grid's edges, and so have no apgcode.
    pub unidentified: u64,
}

/// Runs a copy of `life` until it settles and counts its objects, escaping ships included.
/// Neighbours that do not interact count apart. Fails if it has not settled within the limit,
/// and under a rule that has more states. On a grid it also needs range 1 and a steady background.
///
/// ```
/// use life_core::analysis::{Limit, census};
/// use life_core::{Life, Pattern, Watch};
///
/// let t_tetromino = Pattern::from_cells([(0, 0), (1, 0), (2, 0), (1, 1)]);
/// let traffic_light = census(&Life::plane(&t_tetromino), Limit::default(), &Watch::new())?;
/// assert_eq!(traffic_light.objects["xp2_7"], 4);
/// # Ok::<(), life_core::Error>(())
/// ```
pub fn census(life: &Life, limit: Limit, watch: &Watch) -> Result<Census> {
    count(life, limit, Growing::Refused, watch)
}

/// Like [`census`], but on the plane what grows for ever is counted too, under a `yl` or `zz_` code.
/// The other objects are then those of the generation at which that became clear.
pub fn census_with_growth(life: &Life, limit: Limit, watch: &Watch) -> Result<Census> {
    count(life, limit, Growing::Counted, watch)
}

fn count(life: &Life, limit: Limit, growing: Growing, watch: &Watch) -> Result<Census> {
    let life = &*countable(life)?;
    let budget = Budget::of(life)?;
    let start = at_once(Start::new(life, limit, budget, watch))?;
    let mut catalogue = Catalogue::new(life, budget, watch);
    let codes = if life.topology() == Topology::PLANE {
        let remains = Remains::of(start, growing, &mut catalogue, watch);
        remains.map(|remains| remains.codes.into_iter().map(Some).collect())
    } else {
        settle_on_grid(start, &mut catalogue)
    };
    let mut census = Census::default();
    for code in codes.map_err(|error| budget.explain(error))? {
        match code {
            Some(code) => *census.objects.entry(code).or_default() += 1,
            None => census.unidentified += 1,
        }
    }
    Ok(census)
}

/// The code of each group that a grid ends as, or `None` if it is no object of the plane.
fn settle_on_grid(start: Start, catalogue: &mut Catalogue<'_>) -> Result<Vec<Option<String>>> {
    let Start { mut life, mut limit, .. } = start;
    let mut cycles = CycleSearch::new(&life);
    let mut age = 0;
    let mut alive = population(&life);
    while alive > 0 {
        if !limit.spend(1, &life, alive) {
            return Err(unsettled(age));
        }
        life.advance_watched(&1u32.into(), catalogue.watch)?;
        age += 1;
        alive = population(&life);
        if let Some(period) = cycles.period(&life, alive, age, catalogue.watch.pace()) {
            let groups = at_once(objects_of_cycle(&life, period, catalogue))?;
            return Ok(groups.into_iter().map(|group| Some(group?.orbit.census_code().into())).collect());
        }
    }
    Ok(Vec::new())
}
