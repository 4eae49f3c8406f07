//! How a patch meets the cells that are already there.

use life_core::{
    Error, Life, Pattern, PatternBuilder, Rect, StatePattern, Text, Topology, TopologyKind, text,
};

use super::piece::Patch;
use crate::world::{empty_like, on_grid};

/// What pasted cells do to those under them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PasteMode {
    /// They are added.
    #[default]
    Or,
    /// Their whole rectangle replaces what was there.
    Copy,
    /// They switch the cells that they land on: one that has their state already goes to 0.
    Xor,
}

impl PasteMode {
    /// In the order in which the key goes through them.
    pub const ALL: [PasteMode; 3] = [PasteMode::Or, PasteMode::Copy, PasteMode::Xor];

    /// What it does, in a sentence.
    pub fn description(self) -> Text {
        match self {
            PasteMode::Or => text!(
                "Pasting adds its cells to those already there (or)",
                "Le collage ajoute ses cellules à celles qui sont déjà là (ou)"
            ),
            PasteMode::Copy => text!(
                "Pasting replaces all that is under its rectangle (copy)",
                "Le collage remplace tout ce qui est sous son rectangle"
            ),
            PasteMode::Xor => text!(
                "Pasting switches the cells that it lands on (xor)",
                "Le collage inverse les cellules qu'il recouvre (ou exclusif)"
            ),
        }
    }

    pub(crate) fn lay(self, patch: &Patch, life: &mut Life) -> Result<(), Error> {
        let cells = &patch.cells;
        match self {
            PasteMode::Or => life.insert_states(cells, 0, 0),
            PasteMode::Copy => {
                life.erase(&all_under(&patch.frame, life), 0, 0)?;
                life.insert_states(cells, 0, 0)
            }
            PasteMode::Xor => {
                let cells = folded(cells, life)?;
                let under = cells.bounds().map(|area| life.region_states(&area)).unwrap_or_default();
                life.erase(&cells.occupied(), 0, 0)?;
                life.insert_states(&cells.without(&alike(&cells, &under)), 0, 0)
            }
        }
    }
}

/// The cells that have the same state in both, other than 0.
fn alike(first: &StatePattern, second: &StatePattern) -> Pattern {
    let in_both = |state| second.within(&first.cells_in(state)).cells_in(state);
    first.counts().into_keys().fold(Pattern::new(), |all, state| all.union(&in_both(state)))
}

fn crosses_a_joined_edge(area: &Rect, topology: Topology) -> bool {
    let has_dead_edges = matches!(topology.kind(), TopologyKind::Bounded | TopologyKind::Strip);
    !has_dead_edges && on_grid(area.clone(), topology).as_ref() != Some(area)
}

/// The cells where they land, once those past a joined edge have come round.
fn folded(cells: &StatePattern, life: &Life) -> Result<StatePattern, Error> {
    if !cells.bounds().is_some_and(|area| crosses_a_joined_edge(&area, life.topology())) {
        return Ok(cells.clone());
    }
    let mut grid = empty_like(life, life.topology())?;
    grid.insert_states(cells, 0, 0)?;
    Ok(grid.states())
}

/// What to erase to leave nothing under `frame`.
fn all_under(frame: &Rect, life: &Life) -> Pattern {
    let topology = life.topology();
    if !crosses_a_joined_edge(frame, topology) {
        return life.region_states(frame).occupied();
    }
    // Once round the grid covers it all.
    let side =
        |length, grid: Option<u32>| u32::try_from(length).unwrap_or(u32::MAX).min(grid.unwrap_or(1 << 16));
    let mut solid = PatternBuilder::new();
    for row in 0..side(&frame.height, topology.height()) {
        solid.add_run(0, row.into(), side(&frame.width, topology.width()).into());
    }
    solid.build().translated(frame.x.clone(), frame.y.clone())
}
