//! What each edit does to the cells and to the selection.

use life_core::{BigInt, BigUint, Error, Life, Rect, Rule, State, StatePattern, Topology};

use super::paste::PasteMode;
use super::selection::{Loose, Origin, Selection};
use crate::memory::Share;
use crate::problem::Problem;
use crate::states::converted;
use crate::world::on_grid;

/// What an edit changes.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) life: Life,
    pub(super) selection: Option<Selection>,
}

/// What becomes of cells for which a new grid has no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excess {
    Refuse,
    /// The middle is kept.
    Crop,
}

impl Draft {
    /// The world with the piece put down, and selected.
    pub(super) fn laid(loose: Loose, origin: Origin, mode: PasteMode) -> Result<Draft, Error> {
        let mut life = loose.ground.clone();
        mode.lay(loose.piece.patch(), &mut life)?;
        let area = on_grid(loose.piece.patch().frame.clone(), life.topology());
        Ok(Draft { life, selection: area.map(|area| Selection { area, loose: Some(loose), origin }) })
    }

    pub(super) fn bytes(&self) -> usize {
        let loose = self.selection.as_ref().and_then(|selection| selection.loose.as_ref());
        self.life.footprint() + loose.map_or(0, |loose| loose.ground.footprint())
    }

    /// Each cell of `area` goes to `state` with a probability of `density`, and otherwise to 0.
    pub(super) fn fill(&mut self, area: &Rect, state: State, density: f64) -> Result<(), Problem> {
        let [width, height] = [&area.width, &area.height].map(|side| side.try_into().unwrap_or(u32::MAX));
        // On a grid, the soup is no larger than the world.
        let share = if self.life.has_grid() { Share::Run } else { Share::Request };
        let allowance = share.beside(&self.life);
        let mut soup = Life::with_settings(Topology::torus(width, height)?, allowance.settings(&self.life))
            .map_err(|error| allowance.explain(error))?;
        soup.init_random(density).map_err(|error| allowance.explain(error))?;
        self.life.erase(&self.life.region_states(area).occupied(), 0, 0)?;
        let cells = StatePattern::filled(&soup.pattern(), state);
        Ok(self.life.insert_states(&cells, area.x.clone(), area.y.clone())?)
    }

    /// Changes the rule, the grid or both.
    pub(super) fn reshape(&mut self, rule: Rule, topology: Topology, excess: Excess) -> Result<(), Error> {
        rule.check_grid(topology)?;
        if topology == self.life.topology() {
            self.life.set_rule(rule);
        } else {
            self.life = moved_onto(&self.life, rule, topology, excess)?;
            self.selection = None;
        }
        Ok(())
    }
}

/// Cells stay where they are if only the edges change, and are centred otherwise.
fn moved_onto(life: &Life, rule: Rule, topology: Topology, excess: Excess) -> Result<Life, Error> {
    let mut moved = Life::with_settings(topology, life.settings().clone())?;
    moved.set_rule(rule.clone());
    moved.set_generation(life.generation().clone());
    let cells = converted(&life.states(), life.full_rule(), &rule)?;
    let Some(live) = cells.bounds() else { return Ok(moved) };
    let live = if excess == Excess::Crop { middle_that_fits(live, topology) } else { live };
    let is_same_size = life.topology().size() == topology.size();
    let fits = on_grid(live.clone(), topology).as_ref() == Some(&live);
    let (dx, dy) = if is_same_size && fits { Default::default() } else { topology.centring(&live)? };
    moved.insert_states(&cells.cropped(&live), dx, dy)?;
    Ok(moved)
}

fn middle_that_fits(area: Rect, topology: Topology) -> Rect {
    let narrowed = |start: BigInt, length: BigUint, side: Option<u32>| {
        let kept = side.map_or(length.clone(), |side| length.clone().min(side.into()));
        (start + BigInt::from((length - &kept) / 2u32), kept)
    };
    let (x, width) = narrowed(area.x, area.width, topology.width());
    let (y, height) = narrowed(area.y, area.height, topology.height());
    Rect { x, y, width, height }
}
