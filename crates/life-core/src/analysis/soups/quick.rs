//! The quick census of one soup.
//!
//! It ends when the dish repeats cell for cell and no lifted ship heads for anything. The ash is then
//! clusters that never share a neighbour. Each does what it would do alone, so the careful splitter is
//! asked once for each shape.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::dish::{CENTRE, Clusters, Dish, STEP, Spilled};
use super::flights::{ANY_SHIPS, Flights, LONE_GLIDER, LOOK_GAP, word_of};
use crate::analysis::census::remains::Settled;
use crate::analysis::shared::cells::Cell;
use crate::analysis::shared::course::{Course, corner};
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::settle::Ash;
use crate::engine::kernel::Kernel;
use crate::{Pattern, at_once};

/// The generations between two searches for gliders to lift.
const SEARCH_GAP: u64 = 64;
/// The same for other ships, and for a period that does not divide a step. The commonest is three.
const THOROUGH_GAP: u64 = 3 * SEARCH_GAP;
const MAX_SPLITS: usize = 1 << 16;

/// The code of an object, shared by all its copies.
pub(super) type Code = Arc<str>;

/// The soup is left to the careful census.
pub(super) struct Declined;

impl From<Spilled> for Declined {
    fn from(_: Spilled) -> Declined {
        Declined
    }
}

pub(super) struct Quick {
    dish: Dish,
    flights: Flights,
    /// The generation at which the dish had each fingerprint.
    fingerprints: FxHashMap<u64, u64>,
    /// The objects of each cluster.
    splits: FxHashMap<Shape, Vec<Code>>,
}

/// Cells, from their corner.
#[derive(PartialEq, Eq, Hash)]
enum Shape {
    Small(u64),
    /// In order.
    Large(Vec<[u16; 2]>),
}

impl Shape {
    fn of(cells: &[Cell]) -> Shape {
        word_of(cells).map(Shape::Small).unwrap_or_else(|| {
            let (left, top) = corner(cells).unwrap_or_default();
            let mut cells: Vec<[u16; 2]> =
                cells.iter().map(|&(x, y)| [(x - left) as u16, (y - top) as u16]).collect();
            cells.sort_unstable();
            Shape::Large(cells)
        })
    }
}

impl Quick {
    /// About the most that it holds.
    pub(super) const BYTES: usize = Dish::BYTES + MAX_SPLITS * 256;

    pub(super) fn new(kernel: Kernel) -> Quick {
        Quick {
            dish: Dish::new(kernel),
            flights: Flights::default(),
            fingerprints: FxHashMap::default(),
            splits: FxHashMap::default(),
        }
    }

    /// The objects that a soup near 0,0 leaves, if it settles within `horizon` generations.
    pub(super) fn census(
        &mut self,
        soup: &[Cell],
        horizon: u64,
        catalogue: &mut Catalogue<'_>,
    ) -> Result<(Vec<Code>, Settled), Declined> {
        self.dish.clear();
        self.flights.clear();
        self.fingerprints.clear();
        let centred: Vec<Cell> = soup.iter().map(|&(x, y)| (CENTRE.0 + x, CENTRE.1 + y)).collect();
        self.dish.put(&centred)?;
        let (ash, age) = self.settle(horizon, catalogue)?;

        let ships: Vec<Vec<Cell>> = self.flights.ships(age).collect();
        let mut codes = Vec::with_capacity(2 * ash.footprints.len() + ships.len());
        let mut population = 0;
        for cluster in ash.iter().chain(ships.iter().map(Vec::as_slice)) {
            self.split(cluster, age, catalogue, &mut codes)?;
            population += cluster.len() as u64;
        }
        Ok((codes, Settled { by: age, population }))
    }

    fn settle(&mut self, horizon: u64, catalogue: &mut Catalogue<'_>) -> Result<(Clusters, u64), Declined> {
        // The dish repeats, but a ship is on its way to it.
        let mut awaits_ship = false;
        let mut age = 0;
        while age < horizon {
            self.dish.advance(LOOK_GAP / STEP)?;
            age += LOOK_GAP;
            let is_thorough = age.is_multiple_of(THOROUGH_GAP);
            if is_thorough {
                catalogue.watch.check().map_err(|_| Declined)?;
                self.flights.lift(&mut self.dish, ANY_SHIPS, age, catalogue)?;
            } else if age.is_multiple_of(SEARCH_GAP) {
                self.flights.lift(&mut self.dish, LONE_GLIDER, age, catalogue)?;
            }
            if self.flights.land(&mut self.dish, age)? {
                awaits_ship = false;
            }
            let period = match self.dish.is_asleep() {
                _ if awaits_ship => None,
                true => Some(STEP),
                false if is_thorough => {
                    self.fingerprints.insert(self.dish.fingerprint(), age).map(|then| age - then)
                }
                false => None,
            };
            if let Some(period) = period {
                let ash = self.dish.ash(period)?.ok_or(Declined)?;
                let mut boxes =
                    ash.footprints.iter().filter_map(|area| Course::around(&[area.first, area.last]));
                awaits_ship = boxes.any(|cluster| self.flights.will_meet(&cluster, age));
                if !awaits_ship {
                    return Ok((ash, age));
                }
                self.fingerprints.clear();
            }
        }
        Err(Declined)
    }

    /// Adds the codes of a cluster's objects.
    fn split(
        &mut self,
        cluster: &[Cell],
        max_period: u64,
        catalogue: &mut Catalogue<'_>,
        codes: &mut Vec<Code>,
    ) -> Result<(), Declined> {
        let shape = Shape::of(cluster);
        if let Some(known) = self.splits.get(&shape) {
            codes.extend_from_slice(known);
            return Ok(());
        }
        // The dish has shown that it repeats.
        catalogue.patience = u64::MAX;
        let alone = catalogue.bench(&Pattern::from_cells(cluster.iter().copied()));
        let ash = at_once(Ash::of(&alone, max_period, &Gaps::default(), catalogue)).ok_or(Declined)?;
        let found: Vec<Code> = ash.objects.iter().map(|object| object.orbit.census_code().into()).collect();
        codes.extend_from_slice(&found);
        if self.splits.len() == MAX_SPLITS {
            self.splits.clear();
        }
        self.splits.insert(shape, found);
        Ok(())
    }
}
