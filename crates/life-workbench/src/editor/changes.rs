//! What each edit does to the cells and to the selection.

use life_core::{BigInt, Error, Life, Pattern, Rect, Rule, Topology, Transform};

use super::undo::Draft;
use crate::world::empty_like;

impl Draft {
    /// Takes the cells of `area` out of the world.
    pub(super) fn lift(&mut self, area: &Rect) -> Result<Pattern, Error> {
        let cells = self.life.region(area);
        self.life.erase(&cells, 0, 0)?;
        Ok(cells)
    }

    pub(super) fn fill_at_random(&mut self, area: &Rect, density: f64) -> Result<(), Error> {
        let [width, height] = [&area.width, &area.height].map(|side| side.try_into().unwrap_or(u32::MAX));
        let mut soup = Life::with_settings(Topology::torus(width, height)?, self.life.settings().clone())?;
        soup.init_random(density)?;
        self.lift(area)?;
        self.life.insert(&soup.pattern(), area.x.clone(), area.y.clone())
    }

    pub(super) fn shift(&mut self, area: Rect, dx: BigInt, dy: BigInt) -> Result<(), Error> {
        let cells = self.lift(&area)?;
        self.selection = on_grid(Rect { x: &area.x + &dx, y: &area.y + &dy, ..area }, self.life.topology());
        self.life.insert(&cells, dx, dy)
    }

    /// Flips or turns the cells of `area` about its middle.
    pub(super) fn transform(&mut self, area: Rect, transform: Transform) -> Result<(), Error> {
        let cells = self.lift(&area)?.translated(-&area.x, -&area.y).transformed(transform);
        let width = BigInt::from(area.width.clone());
        let height = BigInt::from(area.height.clone());
        // The cells were moved about 0,0, and are now above it or to its left.
        let (target, dx, dy) = match transform {
            Transform::FlipX => (area, width, BigInt::ZERO),
            Transform::Clockwise => (turned(area), height, BigInt::ZERO),
            Transform::Anticlockwise => (turned(area), BigInt::ZERO, width),
            _ => (area, BigInt::ZERO, height),
        };
        self.life.insert(&cells, &target.x + dx, &target.y + dy)?;
        self.selection = on_grid(target, self.life.topology());
        Ok(())
    }

    /// Changes the rule, the grid or both.
    pub(super) fn reshape(&mut self, rule: Rule, topology: Topology) -> Result<(), Error> {
        if topology != self.life.topology() {
            self.life = moved_onto(&self.life, topology)?;
            self.selection = None;
        }
        self.life.set_rule(rule);
        Ok(())
    }
}

/// The rectangle after a quarter turn about its middle.
fn turned(area: Rect) -> Rect {
    // Rounding towards zero lets four turns bring the selection back to where it was.
    let shift: BigInt = (BigInt::from(area.width.clone()) - BigInt::from(area.height.clone())) / 2;
    Rect { x: area.x + &shift, y: area.y - &shift, width: area.height, height: area.width }
}

/// Cells stay where they are if only the edges change, and are centred otherwise.
fn moved_onto(life: &Life, topology: Topology) -> Result<Life, Error> {
    let mut moved = empty_like(life, topology)?;
    moved.set_generation(life.generation().clone());
    let Some(live) = life.bounds() else { return Ok(moved) };
    let is_same_size = life.topology().size() == topology.size();
    let fits = on_grid(live.clone(), topology).as_ref() == Some(&live);
    let (dx, dy) = if is_same_size && fits { Default::default() } else { topology.centring(&live)? };
    moved.insert(&life.pattern(), dx, dy)?;
    Ok(moved)
}

/// The part of `area` that is on the grid.
pub(super) fn on_grid(area: Rect, topology: Topology) -> Option<Rect> {
    let grid = topology.frame(area.clone());
    let right: BigInt = area.right().min(grid.right()) - 1;
    let bottom: BigInt = area.bottom().min(grid.bottom()) - 1;
    let left = area.x.max(grid.x);
    let top = area.y.max(grid.y);
    (left <= right && top <= bottom).then(|| Rect::spanning((left, top), (right, bottom)))
}
