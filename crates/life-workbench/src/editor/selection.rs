//! What is selected: a rectangle, and with it the piece that was last put down there.

use life_core::{Error, Life, Rect, StatePattern, text};

use super::piece::{Patch, Piece};
use crate::problem::Problem;
use crate::view::Cell;
use crate::world::on_grid;

#[derive(Clone)]
pub(super) struct Selection {
    pub(super) area: Rect,
    /// Set if the last edit put these cells here. They can then move on without taking others along.
    pub(super) loose: Option<Loose>,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The user drew its rectangle, which stays however the world runs.
    Drawn,
    /// It came with a paste, and belongs to the generation of that.
    Pasted,
}

/// A piece, and the world without it.
#[derive(Clone)]
pub(super) struct Loose {
    pub(super) piece: Piece,
    pub(super) ground: Life,
}

impl From<Rect> for Selection {
    fn from(area: Rect) -> Selection {
        Selection { area, loose: None, origin: Origin::Drawn }
    }
}

impl Selection {
    fn holds(&self, cell: &Cell) -> bool {
        self.area.union(&Rect::spanning(cell.clone(), cell.clone())) == self.area
    }

    /// Its piece, unless the world has run since that was put down.
    pub(super) fn loose_in(&self, life: &Life) -> Option<&Loose> {
        self.loose.as_ref().filter(|loose| loose.ground.generation() == life.generation())
    }

    /// Parts the selected cells from the rest of the world.
    pub(super) fn lifted(&self, life: &Life) -> Result<Loose, Error> {
        if let Some(loose) = self.loose_in(life) {
            return Ok(loose.clone());
        }
        let cells = life.region_states(&self.area);
        let mut ground = life.clone();
        ground.erase(&cells.occupied(), 0, 0)?;
        Ok(Loose { piece: Patch { cells, frame: self.area.clone() }.into(), ground })
    }
}

/// Keeps the selection, if there is one, as the run moves.
#[derive(Default)]
pub(crate) struct Selector {
    current: Option<Selection>,
    /// A pasted selection, while the run is at another generation.
    left_behind: Option<Selection>,
}

/// Reading it.
impl Selector {
    pub(super) fn current(&self) -> Option<&Selection> {
        self.current.as_ref()
    }

    pub(crate) fn area(&self) -> Option<&Rect> {
        self.current().map(|selection| &selection.area)
    }

    pub(super) fn required(&self) -> Result<&Selection, Problem> {
        let advice = || {
            text!(
                "Select some cells first: s and drag, or Ctrl+A",
                "Sélectionnez d'abord des cellules : s puis glisser, ou Ctrl+A"
            )
        };
        Ok(self.current().ok_or_else(advice)?)
    }

    pub(crate) fn required_area(&self) -> Result<Rect, Problem> {
        Ok(self.required()?.area.clone())
    }

    fn paste(&self) -> Option<&Selection> {
        self.current().filter(|selection| selection.origin == Origin::Pasted)
    }

    pub(super) fn loose_in(&self, life: &Life) -> Option<&Loose> {
        self.current()?.loose_in(life)
    }

    pub(super) fn pasted_in(&self, life: &Life) -> Option<&Loose> {
        self.paste()?.loose_in(life)
    }

    pub(crate) fn has_paste_at(&self, cell: &Cell) -> bool {
        self.paste().is_some_and(|paste| paste.holds(cell))
    }

    /// The whole of what is selected, even where it has gone past a joined edge.
    pub(crate) fn frame(&self, life: &Life) -> Option<&Rect> {
        self.loose_in(life).map(|loose| &loose.piece.patch().frame).or(self.area())
    }

    /// A paste alone, or else all that is in the selection, with what has gone past a joined edge.
    pub(super) fn cells(&self, life: &Life) -> Result<StatePattern, Problem> {
        if let Some(paste) = self.pasted_in(life) {
            return Ok(paste.piece.patch().cells.clone());
        }
        let area = &self.required()?.area;
        let piece = self.loose_in(life).map(|loose| &loose.piece.patch().cells);
        let beyond = piece.map(|cells| cells.without(&cells.cropped(area).occupied())).unwrap_or_default();
        Ok(life.region_states(area).overlaid(&beyond))
    }
}

/// Changing it.
impl Selector {
    /// A paste that was left behind can still come back.
    pub(super) fn set_area(&mut self, area: Option<Rect>) {
        self.current = area.map(Selection::from);
    }

    /// Returns the one before. Nothing stays left behind.
    pub(super) fn replace(&mut self, selection: Option<Selection>) -> Option<Selection> {
        self.left_behind = None;
        std::mem::replace(&mut self.current, selection)
    }

    pub(crate) fn deselect(&mut self) {
        self.replace(None);
    }

    /// Whoever draws or asks why has done with what they pasted.
    pub(super) fn leave_paste(&mut self) {
        self.current.take_if(|selection| selection.origin == Origin::Pasted);
        self.left_behind = None;
    }

    /// What a drag from `cell` would move. A selection that is elsewhere is dropped.
    pub(super) fn grab(&mut self, cell: &Cell, life: &Life) -> Option<Patch> {
        self.current.take_if(|selection| !selection.holds(cell));
        match self.loose_in(life) {
            Some(loose) => Some(loose.piece.patch().clone()),
            None => self.area().map(|area| Patch { cells: life.region_states(area), frame: area.clone() }),
        }
    }

    /// What was pasted is selected at its own generation only, and again when the run comes back there.
    pub(super) fn follow(&mut self, life: &Life) {
        let is_here = |selection: &Selection| selection.loose_in(life).is_some();
        let is_pasted_elsewhere =
            |selection: &mut Selection| selection.origin == Origin::Pasted && !is_here(selection);
        if let Some(pasted) = self.current.take_if(is_pasted_elsewhere) {
            self.left_behind = Some(pasted);
        } else if self.current.is_none() {
            self.current = self.left_behind.take_if(|selection| is_here(selection));
        }
    }

    /// Only what was last placed at `start` stays selected, to be aimed again.
    pub(super) fn reset_to(&mut self, start: &Life) {
        let latest = self.current.take().or(self.left_behind.take());
        self.replace(latest.filter(|selection| selection.loose_in(start).is_some()));
    }

    pub(crate) fn shrink(&mut self, life: &Life) -> Result<(), Problem> {
        let empty = || text!("The selection has no live cell", "La sélection n'a aucune cellule vivante");
        let live = self.cells(life)?.bounds().ok_or_else(empty)?;
        if Some(&live) != self.frame(life) {
            self.set_area(on_grid(live, life.topology()));
        }
        Ok(())
    }
}
