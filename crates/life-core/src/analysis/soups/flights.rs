//! Ships that are lifted out of the dish while nothing is near them.
//!
//! A ship in the dish keeps quads awake, and would fly to its edge. One that is lifted is only a course.
//! It is put back as soon as a cell could reach it before the next look, so that no collision is missed.

use rustc_hash::FxHashMap;

use super::dish::{Area, Dish, Piece, Sparse, Spilled};
use crate::analysis::shared::cells::{Cell, NEIGHBOURS};
use crate::analysis::shared::course::{Course, corner};
use crate::analysis::shared::object::{Catalogue, Object};
use crate::at_once;

/// The generations between two looks at what is near the ships.
pub(super) const LOOK_GAP: u64 = 16;

/// Where a glider on its own is found.
pub(super) const LONE_GLIDER: Sparse = Sparse { rows: 16, cells: 5 };
/// Where larger ships are, and those that fly together.
pub(super) const ANY_SHIPS: Sparse = Sparse { rows: usize::MAX, cells: 25 };

/// A ship that is lifted fits in a square of this side, whose cells are the bits of a word.
const SHIP_SIDE: i64 = 8;
/// A cluster that is gathered in more pieces is taken for chaos.
const SHIP_PIECES: usize = 16;
const LONGEST_PERIOD: u64 = 16;
/// Most shapes are sparks that are seldom seen again, and not worth trying.
const GLIMPSES_BEFORE_TRIAL: u8 = 2;
const MAX_SHAPES: usize = 1 << 15;

#[derive(Clone, Copy)]
enum Shape {
    Glimpsed(u8),
    Ship,
    Other,
}

struct Flight {
    ship: Object,
    /// The generation at which it was lifted.
    since: u64,
    /// What [`Flight::airspace`] was then.
    first_airspace: Area,
    velocity: [f64; 2],
}

impl Flight {
    fn new(ship: Object, since: u64) -> Flight {
        let now = ship.course();
        let later = now.after(LOOK_GAP as f64);
        let start = |axis: usize| now.spans[axis].start.min(later.spans[axis].start) as i64;
        let end = |axis: usize| now.spans[axis].end.max(later.spans[axis].end) as i64;
        let path = Area { first: (start(0), start(1)), last: (end(0), end(1)) }.moved(now.corner);
        // Fractions of a cell are cut off twice: here, and as it moves.
        let first_airspace = path.widened(LOOK_GAP as i64 + NEIGHBOURS + 2);
        Flight { ship, since, first_airspace, velocity: now.velocity }
    }

    fn course(&self, age: u64) -> Course {
        self.ship.course().after((age - self.since) as f64)
    }

    fn cells(&self, age: u64) -> Vec<Cell> {
        self.ship.cells_at((age - self.since) as i64).collect()
    }

    /// Nothing outside this can touch it before the next look, even at the speed of light.
    fn airspace(&self, age: u64) -> Area {
        let [dx, dy] = self.velocity.map(|speed| (speed * (age - self.since) as f64) as i64);
        self.first_airspace.moved((dx, dy))
    }
}

#[derive(Default)]
pub(super) struct Flights {
    /// No two of them ever meet.
    aloft: Vec<Flight>,
    /// It outlasts a soup.
    shapes: FxHashMap<u64, Shape>,
}

impl Flights {
    pub(super) fn clear(&mut self) {
        self.aloft.clear();
        if self.shapes.len() > MAX_SHAPES {
            self.shapes.clear();
        }
    }

    /// Lifts every ship that stands apart. [`Flights::land`] must follow before the dish advances.
    pub(super) fn lift(
        &mut self,
        dish: &mut Dish,
        sparse: Sparse,
        age: u64,
        catalogue: &mut Catalogue<'_>,
    ) -> Result<(), Spilled> {
        // What is no ship stays out until the end, so that it is not tried from each of its cells.
        let mut rejected: Vec<Piece> = Vec::new();
        let mut cells = Vec::new();
        for seed in dish.births(sparse) {
            let start = rejected.len();
            if !dish.take_cluster(seed, start + SHIP_PIECES, &mut rejected) {
                continue;
            }
            cells.clear();
            rejected[start..].iter().for_each(|piece| cells.extend(piece.cells()));
            if let Some(flight) = self.flight_of(&cells, age, catalogue) {
                dish.wake_around(&cells)?;
                self.aloft.push(flight);
                rejected.truncate(start);
            }
        }
        dish.restore(&rejected);
        Ok(())
    }

    fn flight_of(&mut self, cells: &[Cell], age: u64, catalogue: &mut Catalogue<'_>) -> Option<Flight> {
        let shape = self.shapes.entry(word_of(cells)?).or_insert(Shape::Glimpsed(0));
        match shape {
            Shape::Other => return None,
            Shape::Glimpsed(times) if *times < GLIMPSES_BEFORE_TRIAL => {
                *times += 1;
                return None;
            }
            _ => {}
        }
        let ship = at_once(catalogue.object(cells, LONGEST_PERIOD)).filter(|object| object.orbit.moves());
        *shape = if ship.is_some() { Shape::Ship } else { Shape::Other };
        let flight = Flight::new(ship?, age);
        (!self.will_meet(&flight.course(age), age)).then_some(flight)
    }

    /// Puts back each ship that a cell could reach before the next look, and says whether there was any.
    pub(super) fn land(&mut self, dish: &mut Dish, age: u64) -> Result<bool, Spilled> {
        let before = self.aloft.len();
        // One that has landed is a danger to the others.
        while let Some(index) = self.aloft.iter().position(|flight| !dish.is_clear(flight.airspace(age))) {
            dish.put(&self.aloft.swap_remove(index).cells(age))?;
        }
        Ok(self.aloft.len() < before)
    }

    pub(super) fn will_meet(&self, other: &Course, age: u64) -> bool {
        self.aloft.iter().any(|flight| flight.course(age).meets(other, Course::REACH))
    }

    /// The cells of each ship.
    pub(super) fn ships(&self, age: u64) -> impl Iterator<Item = Vec<Cell>> {
        self.aloft.iter().map(move |flight| flight.cells(age))
    }
}

/// The cells from their corner as the bits of a word, if they fit.
pub(super) fn word_of(cells: &[Cell]) -> Option<u64> {
    let (left, top) = corner(cells)?;
    cells.iter().try_fold(0, |word, &(x, y)| {
        ((x - left).max(y - top) < SHIP_SIDE).then(|| word | 1 << ((y - top) * SHIP_SIDE + x - left))
    })
}
