//! The editor: the tool, the selection, the clipboard and undo.
//!
//! It does not own the world. An edit is given the world on screen, so that it lands where the user
//! saw it, and returns the world to show next. An edit that fails changes nothing.

mod changes;
mod gesture;
mod undo;

use life_core::{BigUint, Life, Pattern, Rect, Rule, Topology, Transform, text};
use life_formats::{Document, Format};

use self::changes::on_grid;
pub(crate) use self::gesture::Tool;
use self::gesture::{Gesture, Pen, Stroke};
pub(crate) use self::undo::Version;
use self::undo::{Draft, Edits, Step};
use crate::problem::Problem;
use crate::view::{Cell, Viewport};

/// A larger selection is copied within the program only.
const MAX_SHARED_CELLS: u32 = 2_000_000;

#[derive(Default)]
pub(crate) struct Editor {
    tool: Tool,
    gesture: Option<Gesture>,
    selection: Option<Rect>,
    clipboard: Option<Pattern>,
    edits: Edits,
}

pub(crate) struct Copied {
    pub(crate) population: BigUint,
    /// For other programs. It is empty if there are too many cells.
    pub(crate) rle: String,
}

/// Undo, and what has been saved.
impl Editor {
    fn edit(
        &mut self,
        life: &Life,
        step: Step,
        change: impl FnOnce(&mut Draft) -> Result<(), life_core::Error>,
    ) -> Result<Life, Problem> {
        let before = Draft { life: life.clone(), selection: self.selection.clone() };
        let mut after = before.clone();
        change(&mut after)?;
        self.edits.record(before, after.clone(), step);
        Ok(self.restore(after))
    }

    fn restore(&mut self, draft: Draft) -> Life {
        self.selection = draft.selection;
        draft.life
    }

    pub(crate) fn undo(&mut self) -> Result<Life, Problem> {
        let draft = self.edits.undo().ok_or_else(|| text!("Nothing to undo", "Rien à annuler"))?;
        self.gesture = None;
        Ok(self.restore(draft))
    }

    pub(crate) fn redo(&mut self) -> Result<Life, Problem> {
        let draft = self.edits.redo().ok_or_else(|| text!("Nothing to redo", "Rien à rétablir"))?;
        self.gesture = None;
        Ok(self.restore(draft))
    }

    pub(crate) fn version(&self) -> Version {
        self.edits.version()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.edits.is_unsaved()
    }

    pub(crate) fn mark_saved(&mut self, version: Version) {
        self.edits.mark_saved(version);
    }

    pub(crate) fn has_edits_after(&self, generation: &BigUint) -> bool {
        self.edits.any_after(generation)
    }

    /// The run is back at this generation.
    pub(crate) fn reset_to(&mut self, generation: &BigUint) {
        self.edits.forget_after(generation);
        self.selection = None;
        self.gesture = None;
    }

    /// There is another world. The tool and the clipboard stay.
    pub(crate) fn start_afresh(&mut self) {
        self.edits.clear();
        self.selection = None;
        self.gesture = None;
    }
}

/// The selection and the clipboard.
impl Editor {
    pub(crate) fn selection(&self) -> Option<&Rect> {
        self.selection.as_ref()
    }

    fn selected(&self) -> Result<Rect, Problem> {
        let advice = || {
            text!(
                "Select some cells first: s and drag, or Ctrl+A",
                "Sélectionnez d'abord des cellules : s puis glisser, ou Ctrl+A"
            )
        };
        Ok(self.selection.clone().ok_or_else(advice)?)
    }

    pub(crate) fn select(&mut self, area: Rect) {
        self.tool = Tool::Select;
        self.selection = Some(area);
    }

    pub(crate) fn deselect(&mut self) {
        self.selection = None;
    }

    pub(crate) fn clear(&mut self, life: &Life) -> Result<Life, Problem> {
        let area = self.selected()?;
        self.edit(life, Step::New, |draft| draft.lift(&area).map(drop))
    }

    pub(crate) fn fill_at_random(&mut self, life: &Life, density: f64) -> Result<Life, Problem> {
        let area = self.selected()?;
        self.edit(life, Step::New, |draft| draft.fill_at_random(&area, density))
    }

    pub(crate) fn transform(&mut self, life: &Life, transform: Transform) -> Result<Life, Problem> {
        let area = self.selected()?;
        self.edit(life, Step::New, |draft| draft.transform(area, transform))
    }

    pub(crate) fn reshape(&mut self, life: &Life, rule: Rule, topology: Topology) -> Result<Life, Problem> {
        self.edit(life, Step::New, |draft| draft.reshape(rule, topology))
    }

    pub(crate) fn copy(&mut self, life: &Life) -> Result<Copied, Problem> {
        let cells = life.region(&self.selected()?).at_origin();
        self.clipboard = Some(cells.clone());
        let population = cells.population();
        if population > MAX_SHARED_CELLS.into() {
            return Ok(Copied { population, rle: String::new() });
        }
        let mut document = Document::from(cells);
        document.rule = life.rule().clone();
        Ok(Copied { population, rle: document.to_text(Format::Rle).unwrap_or_default() })
    }

    pub(crate) fn clipboard(&self) -> Option<&Pattern> {
        self.clipboard.as_ref()
    }
}

/// The tool in the user's hand.
impl Editor {
    pub(crate) fn tool(&self) -> Tool {
        self.tool
    }

    pub(crate) fn choose(&mut self, tool: Tool) {
        self.tool = tool;
        self.gesture = None;
    }

    pub(crate) fn has_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether a selection is being made or moved.
    pub(crate) fn is_selecting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Selecting { .. } | Gesture::Moving { .. }))
    }

    /// The pattern that a click would put down.
    pub(crate) fn carried(&self) -> Option<&Pattern> {
        match &self.gesture {
            Some(Gesture::Placing(pattern)) => Some(pattern),
            _ => None,
        }
    }

    pub(crate) fn carry(&mut self, pattern: &Pattern) {
        self.gesture = Some(Gesture::Placing(pattern.at_origin()));
    }

    pub(crate) fn preview(&self, pointer: &Cell) -> Option<Pattern> {
        self.gesture.as_ref()?.preview(pointer)
    }

    /// Puts down what is carried.
    pub(crate) fn place(&mut self, life: &Life, pointer: &Cell) -> Result<Life, Problem> {
        let cells = self.preview(pointer).unwrap_or_default();
        let placed = self.edit(life, Step::New, |draft| draft.life.insert(&cells, 0, 0))?;
        self.gesture = None;
        Ok(placed)
    }

    pub(crate) fn start_stroke(
        &mut self,
        life: &Life,
        cell: Cell,
        viewport: &Viewport,
    ) -> Result<(), Problem> {
        if !viewport.tells_cells_apart() {
            return Err(text!("Zoom in to draw", "Zoomez pour dessiner").into());
        }
        self.gesture = Some(Gesture::Stroke(Stroke::start(life, cell)));
        Ok(())
    }

    /// Grabs the selection if `cell` is in it, and otherwise starts another.
    pub(crate) fn start_selecting(&mut self, life: &Life, cell: Cell) {
        let alone = Rect::spanning(cell.clone(), cell.clone());
        self.selection.take_if(|area| area.union(&alone) != *area);
        self.gesture = Some(match &self.selection {
            Some(area) => Gesture::Moving { cells: life.region(area), grabbed_at: cell },
            None => Gesture::Selecting { corner: cell },
        });
    }

    /// The pointer is now at `cell`.
    pub(crate) fn drag_to(&mut self, cell: &Cell, topology: Topology, viewport: &Viewport) {
        match &mut self.gesture {
            Some(Gesture::Stroke(stroke)) if viewport.tells_cells_apart() => stroke.extend_to(cell),
            Some(Gesture::Selecting { corner }) => {
                self.selection = on_grid(Rect::spanning(corner.clone(), cell.clone()), topology);
            }
            _ => {}
        }
    }

    /// Applies what a stroke has passed over since the last call.
    pub(crate) fn flush_stroke(&mut self, life: &Life) -> Result<Option<Life>, Problem> {
        let Some(Gesture::Stroke(stroke)) = &mut self.gesture else { return Ok(None) };
        let Some((cells, step)) = stroke.take_pending(life.topology()) else { return Ok(None) };
        let pen = stroke.pen;
        let drawn = self.edit(life, step, |draft| match pen {
            Pen::Draws => draft.life.insert(&cells, 0, 0),
            Pen::Erases => draft.life.erase(&cells, 0, 0),
        })?;
        Ok(Some(drawn))
    }

    /// Ends a drag. A selection that was grabbed is put down, or forgotten if it has not moved.
    pub(crate) fn release(&mut self, life: &Life, pointer: Option<&Cell>) -> Result<Option<Life>, Problem> {
        let Some(Gesture::Moving { grabbed_at, .. }) = self.take_drag() else { return Ok(None) };
        let Some((x, y)) = pointer.filter(|&pointer| *pointer != grabbed_at) else {
            self.selection = None;
            return Ok(None);
        };
        let area = self.selected()?;
        let moved =
            self.edit(life, Step::New, |draft| draft.shift(area, x - grabbed_at.0, y - grabbed_at.1))?;
        Ok(Some(moved))
    }

    /// Ends a drag, and does no more of it.
    pub(crate) fn abandon_drag(&mut self) {
        self.take_drag();
    }

    /// What is carried stays in hand when the button comes up.
    fn take_drag(&mut self) -> Option<Gesture> {
        self.gesture.take_if(|gesture| !matches!(gesture, Gesture::Placing(_)))
    }

    pub(crate) fn drop_gesture(&mut self) {
        self.gesture = None;
    }
}
