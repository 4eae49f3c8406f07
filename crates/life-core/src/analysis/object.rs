//! A periodic object, alone on the plane.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::recurrence::Landmark;
use super::{Cell, population};
use crate::{Life, Pattern, Watch, apgcode};

/// The most cells that all the phases of an object may hold.
pub(super) const MAX_PHASE_CELLS: u64 = 20_000_000;

/// The phases of an object whose first phase has its top-left corner at 0,0.
pub(super) struct Orbit {
    phases: Vec<Vec<Cell>>,
    pub(super) displacement: Cell,
    /// On each axis, the range that it covers as seen moving along with it.
    envelope: [[f64; 2]; 2],
    orientations: u8,
    code: OnceLock<String>,
}

impl Orbit {
    fn find(like: &Life, cells: &[Cell], max_period: u64, watch: &Watch) -> Option<Orbit> {
        let start = like.plane_with(&Pattern::from_cells(cells.iter().copied()));
        let (landmark, mut life) = (Landmark::new(&start), start.clone());
        for period in 1..=max_period.min(MAX_PHASE_CELLS / cells.len().max(1) as u64) {
            life.evolve().ok().filter(|()| !watch.is_stopped())?;
            let population = Some(population(&life)).filter(|&count| count > 0 && count < MAX_PHASE_CELLS)?;
            if let Some(displacement) = landmark.displacement(&life, population, period) {
                let phases = start.generations().take(period as usize).map(|life| life?.pattern().cells());
                return Some(Orbit::new(phases.collect::<Result<_, _>>().ok()?, displacement, like));
            }
        }
        None
    }

    fn new(phases: Vec<Vec<Cell>>, displacement: Cell, like: &Life) -> Orbit {
        let mut envelope = [[f64::MAX, f64::MIN]; 2];
        for (time, phase) in phases.iter().enumerate() {
            let drift =
                [displacement.0, displacement.1].map(|d| d as f64 * time as f64 / phases.len() as f64);
            for (axis, at) in
                phase.iter().flat_map(|&(x, y)| [(0, x as f64 - drift[0]), (1, y as f64 - drift[1])])
            {
                envelope[axis] = [envelope[axis][0].min(at), envelope[axis][1].max(at)];
            }
        }
        let orientations = if like.rule().is_isotropic() { 8 } else { 1 };
        Orbit { phases, displacement, envelope, orientations, code: OnceLock::new() }
    }

    pub(super) fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub(super) fn moves(&self) -> bool {
        self.displacement != (0, 0)
    }

    pub(super) fn code(&self) -> &str {
        self.code.get_or_init(|| {
            let bodies = self.phases.iter().map(|phase| apgcode::best_body(phase, self.orientations));
            let body = bodies.min_by(apgcode::precedence).unwrap_or_default();
            match (self.moves(), self.period()) {
                (true, period) => format!("xq{period}_{body}"),
                (false, 1) => format!("xs{}_{body}", self.phases[0].len()),
                (false, period) => format!("xp{period}_{body}"),
            }
        })
    }
}

/// An orbit at a place.
#[derive(Clone)]
pub(super) struct Object {
    pub(super) orbit: Arc<Orbit>,
    corner: Cell,
}

impl Object {
    /// Its cells `time` generations from now, or ago.
    pub(super) fn cells_at(&self, time: i64) -> impl Iterator<Item = Cell> + '_ {
        let (period, (dx, dy)) = (self.orbit.period() as i64, self.orbit.displacement);
        let (laps, phase) = (time.div_euclid(period), time.rem_euclid(period));
        let (left, top) = (self.corner.0 + laps * dx, self.corner.1 + laps * dy);
        self.orbit.phases[phase as usize].iter().map(move |&(x, y)| (left + x, top + y))
    }

    pub(super) fn course(&self) -> Course {
        let Orbit { envelope, displacement: (dx, dy), .. } = *self.orbit;
        Course {
            spans: [
                envelope[0].map(|x| x + self.corner.0 as f64),
                envelope[1].map(|y| y + self.corner.1 as f64),
            ],
            velocity: [dx, dy].map(|distance| distance as f64 / self.orbit.period() as f64),
        }
    }
}

/// A box in steady motion.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub(super) spans: [[f64; 2]; 2],
    pub(super) velocity: [f64; 2],
}

impl Course {
    /// Cells further apart than this share no neighbour.
    pub(super) const REACH: f64 = 2.001;

    pub(super) fn after(self, time: f64) -> Course {
        Course {
            spans: [0, 1].map(|axis| self.spans[axis].map(|at| at + self.velocity[axis] * time)),
            ..self
        }
    }

    /// Whether the boxes come within `distance` of each other, now or later.
    pub(super) fn meets(&self, other: &Course, distance: f64) -> bool {
        let (mut from, mut until) = (0.0f64, f64::INFINITY);
        for axis in 0..2 {
            let speed = self.velocity[axis] - other.velocity[axis];
            let nearest = other.spans[axis][0] - self.spans[axis][1] - distance;
            let farthest = other.spans[axis][1] - self.spans[axis][0] + distance;
            if speed != 0.0 {
                let (a, b) = (nearest / speed, farthest / speed);
                (from, until) = (from.max(a.min(b)), until.min(a.max(b)));
            } else if nearest > 0.0 || farthest < 0.0 {
                return false;
            }
        }
        from <= until
    }
}

/// Finds objects' orbits, and remembers them by shape.
pub(super) struct Catalogue<'a> {
    /// Gives the rule and the settings.
    like: Life,
    pub(super) watch: &'a Watch,
    known: FxHashMap<Vec<Cell>, Arc<Orbit>>,
}

impl<'a> Catalogue<'a> {
    pub(super) fn new(like: &Life, watch: &'a Watch) -> Catalogue<'a> {
        Catalogue { like: like.plane_with(&Pattern::new()), watch, known: FxHashMap::default() }
    }

    /// The object that these cells are, if they repeat within `max_period` generations.
    pub(super) fn object(&mut self, cells: &[Cell], max_period: u64) -> Option<Object> {
        let corner = (cells.iter().map(|cell| cell.0).min()?, cells.iter().map(|cell| cell.1).min()?);
        let mut shape: Vec<Cell> = cells.iter().map(|&(x, y)| (x - corner.0, y - corner.1)).collect();
        shape.sort_unstable();
        if let Some(orbit) = self.known.get(&shape) {
            return Some(Object { orbit: orbit.clone(), corner });
        }
        let orbit = Arc::new(Orbit::find(&self.like, &shape, max_period, self.watch)?);
        self.known.insert(shape, orbit.clone());
        Some(Object { orbit, corner })
    }
}
