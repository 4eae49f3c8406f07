//! The editor: the tool, the selection, the clipboard and undo.
//!
//! It does not own the world. An edit is given the world on screen, so that it lands where the user
//! saw it, and returns the revision to make to the run. An edit that fails changes nothing.

mod clip;
mod draft;
mod gesture;
mod paste;
mod phase;
mod piece;
mod undo;

use life_core::{BigUint, Life, Rect, Rule, State, StatePattern, Text, Topology, Variant, text};

use self::clip::Carried;
pub(crate) use self::clip::Clip;
pub(crate) use self::draft::Excess;
use self::draft::{Draft, Loose, Origin, Selection};
pub use self::gesture::Tool;
use self::gesture::{Gesture, Pen, Stroke};
pub use self::paste::PasteMode;
pub(crate) use self::piece::{Patch, Rework};
pub(crate) use self::undo::Version;
use self::undo::{Edits, Return, Step};
use crate::playback::Revision;
use crate::problem::Problem;
use crate::states;
use crate::view::{Cell, Viewport};
use crate::work::{Edited, Work};
use crate::world::on_grid;

/// A larger selection is copied within the program only.
const MAX_SHARED_CELLS: u32 = 2_000_000;

#[derive(Default)]
pub(crate) struct Editor {
    tool: Tool,
    pen: Pen,
    gesture: Option<Gesture>,
    selection: Option<Selection>,
    /// A pasted selection, while the run is at another generation.
    left_behind: Option<Selection>,
    clipboard: Option<Clip>,
    paste_mode: PasteMode,
    edits: Edits,
    /// How often something has been picked up, or changed in hand.
    handlings: u64,
}

pub(crate) struct Copied {
    pub(crate) population: BigUint,
    /// For other programs. It is empty if there are too many cells.
    pub(crate) rle: String,
}

/// Changes whenever [`Editor::placing`] does, and is cheap to compare.
#[derive(PartialEq, Eq)]
pub(crate) struct Placement {
    version: Version,
    generation: BigUint,
    handlings: u64,
    pointer: Option<Cell>,
}

/// A patch on its way into a world.
pub(crate) struct Placing {
    pub(crate) ground: Life,
    pub(crate) patch: Patch,
    pub(crate) mode: PasteMode,
}

/// Undo, and what has been saved.
impl Editor {
    fn edit<E: Into<Problem>>(
        &mut self,
        life: &Life,
        step: Step,
        change: impl FnOnce(&mut Draft) -> Result<(), E>,
    ) -> Result<Revision, Problem> {
        // Whatever was loose becomes part of the world.
        let mut after =
            Draft { life: life.clone(), selection: self.selection().cloned().map(Selection::from) };
        change(&mut after).map_err(E::into)?;
        Ok(self.record(life, after, step))
    }

    fn record(&mut self, life: &Life, after: Draft, step: Step) -> Revision {
        let selection = std::mem::replace(&mut self.selection, after.selection.clone());
        self.left_behind = None;
        self.edits.record(Draft { life: life.clone(), selection }, after, step)
    }

    fn put_down(&mut self, life: &Life, loose: Loose, origin: Origin) -> Result<Revision, Problem> {
        Ok(self.record(life, Draft::laid(loose, origin, self.paste_mode)?, Step::New))
    }

    fn restore(&mut self, way_back: Return) -> Vec<Revision> {
        self.gesture = None;
        self.selection = way_back.selection;
        self.left_behind = None;
        way_back.revisions
    }

    pub(crate) fn undo(&mut self, now: &BigUint) -> Result<Vec<Revision>, Problem> {
        let way_back = self.edits.undo(now).ok_or_else(|| text!("Nothing to undo", "Rien à annuler"))?;
        Ok(self.restore(way_back))
    }

    pub(crate) fn redo(&mut self) -> Result<Vec<Revision>, Problem> {
        let way_back = self.edits.redo().ok_or_else(|| text!("Nothing to redo", "Rien à rétablir"))?;
        Ok(self.restore(way_back))
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.edits.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.edits.can_redo()
    }

    pub(crate) fn version(&self) -> Version {
        self.edits.version()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.edits.is_unsaved()
    }

    /// Unlike [`Editor::is_unsaved`], it overlooks changes of rule or grid.
    pub(crate) fn is_drawing_unsaved(&self) -> bool {
        self.edits.is_drawing_unsaved()
    }

    pub(crate) fn last_drawing(&self) -> Option<&Life> {
        self.edits.last_drawing()
    }

    pub(crate) fn mark_saved(&mut self, version: Version) {
        self.edits.mark_saved(version);
    }

    pub(crate) fn edits_in_force(&self) -> Vec<Edited> {
        self.edits.worlds_in_force()
    }

    /// Takes the edits of an earlier visit. Undoing one leads back to the one before.
    pub(crate) fn take_up(&mut self, work: &Work) -> Vec<Revision> {
        let mut before = &work.start;
        let mut revisions = Vec::new();
        for edited in &work.edits {
            let step = if matches!(edited, Edited::Drawn(_)) { Step::New } else { Step::Reshape };
            revisions.push(self.record(before, Draft { life: edited.life().clone(), selection: None }, step));
            before = edited.life();
        }
        match work.is_unsaved {
            true => self.edits.mark_unsaved(),
            false => self.edits.mark_saved(self.version()),
        }
        revisions
    }

    /// What the user should know of the last edit. It is given once.
    pub(crate) fn take_warning(&mut self) -> Option<Text> {
        self.edits.take_has_cut_later_edits().then(|| {
            text!(
                "The edits at later generations are gone; Undo brings them back",
                "Les modifications ultérieures sont effacées ; annulez pour les retrouver"
            )
        })
    }

    pub(crate) fn has_edits_after(&self, generation: &BigUint) -> bool {
        self.edits.any_work_after(generation)
    }

    /// The run is back at `start`. What was last placed there stays selected, to be aimed again.
    pub(crate) fn reset_to(&mut self, start: &Life) {
        self.edits.forget_after(start.generation());
        let latest = self.selection.take().or(self.left_behind.take());
        self.selection = latest.filter(|selection| selection.loose_in(start).is_some());
        self.left_behind = None;
        self.gesture = None;
    }

    /// Makes `life` generation 0 of a run that replaces the one from `start`.
    pub(crate) fn restart(&mut self, life: &Life, start: &Life) -> Result<Revision, Problem> {
        if life.full_rule().alternates() && life.generation().bit(0) {
            return Err(text!(
                "In this rule, only an even generation can be the start",
                "Dans cette règle, seule une génération paire peut servir de départ"
            )
            .into());
        }
        self.edit(life, Step::Restart(Box::new(start.clone())), |draft| {
            draft.life.set_generation(0u32);
            Ok::<(), Problem>(())
        })
    }

    pub(crate) fn reshape(
        &mut self,
        life: &Life,
        rule: Rule,
        topology: Topology,
        excess: Excess,
    ) -> Result<Revision, Problem> {
        self.edit(life, Step::Reshape, |draft| draft.reshape(rule, topology, excess))
    }

    /// It is work to save only if switching back would not give the same world from `start`.
    pub(crate) fn switch_history(&mut self, life: &Life, start: &Life) -> Result<Revision, Problem> {
        states::check_no_fixed_cells(life)?;
        let rule = states::with_history_switched(life.full_rule())?;
        let is_work = life.full_rule().variant() == Some(Variant::Investigator)
            || states::lost_with_history(life, start).is_some();
        let step = if is_work { Step::Reshape } else { Step::SwitchHistory };
        self.edit(life, step, |draft| draft.reshape(rule, life.topology(), Excess::Refuse))
    }

    /// There is another world. The tool and the clipboard stay.
    pub(crate) fn start_afresh(&mut self) {
        self.edits.clear();
        self.deselect();
        self.gesture = None;
    }
}

/// The selection and the clipboard.
impl Editor {
    pub(crate) fn selection(&self) -> Option<&Rect> {
        self.selection.as_ref().map(|selection| &selection.area)
    }

    fn selected(&self) -> Result<&Selection, Problem> {
        let advice = || {
            text!(
                "Select some cells first: s and drag, or Ctrl+A",
                "Sélectionnez d'abord des cellules : s puis glisser, ou Ctrl+A"
            )
        };
        Ok(self.selection.as_ref().ok_or_else(advice)?)
    }

    pub(crate) fn selected_area(&self) -> Result<Rect, Problem> {
        Ok(self.selected()?.area.clone())
    }

    fn loose_in(&self, life: &Life) -> Option<&Loose> {
        self.selection.as_ref()?.loose_in(life)
    }

    fn pasted_in(&self, life: &Life) -> Option<&Loose> {
        self.selection.as_ref().filter(|selection| selection.origin == Origin::Pasted)?.loose_in(life)
    }

    pub(crate) fn has_paste_at(&self, cell: &Cell) -> bool {
        self.selection
            .as_ref()
            .is_some_and(|selection| selection.origin == Origin::Pasted && selection.holds(cell))
    }

    /// The whole of what is selected, even where it has gone past a joined edge.
    pub(crate) fn selected_frame(&self, life: &Life) -> Option<&Rect> {
        self.loose_in(life).map(|loose| &loose.piece.patch().frame).or(self.selection())
    }

    /// By how many generations what is in hand, or else what is selected, has been advanced.
    pub(crate) fn phase(&self, life: &Life) -> i64 {
        match &self.gesture {
            Some(Gesture::Placing(carried)) => carried.piece.phase,
            _ => self.loose_in(life).map_or(0, |loose| loose.piece.phase),
        }
    }

    /// A paste alone, or else all that is in the selection, with what has gone past a joined edge.
    fn selected_cells(&self, life: &Life) -> Result<StatePattern, Problem> {
        if let Some(paste) = self.pasted_in(life) {
            return Ok(paste.piece.patch().cells.clone());
        }
        let area = &self.selected()?.area;
        let piece = self.loose_in(life).map(|loose| &loose.piece.patch().cells);
        let beyond = piece.map(|cells| cells.without(&cells.cropped(area).occupied())).unwrap_or_default();
        Ok(life.region_states(area).overlaid(&beyond))
    }

    pub(crate) fn select(&mut self, area: Rect) {
        self.tool = Tool::Select;
        self.selection = Some(area.into());
    }

    pub(crate) fn deselect(&mut self) {
        self.selection = None;
        self.left_behind = None;
    }

    /// What was pasted is selected at its own generation only, and again when the run comes back there.
    pub(crate) fn follow(&mut self, life: &Life) {
        let is_here = |selection: &Selection| selection.loose_in(life).is_some();
        let is_pasted_elsewhere =
            |selection: &mut Selection| selection.origin == Origin::Pasted && !is_here(selection);
        if self.is_selecting() {
            return;
        }
        if let Some(pasted) = self.selection.take_if(is_pasted_elsewhere) {
            self.left_behind = Some(pasted);
        } else if self.selection.is_none() {
            self.selection = self.left_behind.take_if(|selection| is_here(selection));
        }
    }

    pub(crate) fn shrink(&mut self, life: &Life) -> Result<(), Problem> {
        let empty = || text!("The selection has no live cell", "La sélection n'a aucune cellule vivante");
        let live = self.selected_cells(life)?.bounds().ok_or_else(empty)?;
        if Some(&live) != self.selected_frame(life) {
            self.selection = on_grid(live, life.topology()).map(Selection::from);
        }
        Ok(())
    }

    pub(crate) fn clear(&mut self, life: &Life) -> Result<Revision, Problem> {
        if let Some(ground) = self.pasted_in(life).map(|paste| paste.ground.clone()) {
            return Ok(self.record(life, Draft { life: ground, selection: None }, Step::New));
        }
        let cells = self.selected_cells(life)?;
        self.edit(life, Step::New, |draft| draft.life.erase(&cells.occupied(), 0, 0))
    }

    pub(crate) fn fill_at_random(&mut self, life: &Life, density: f64) -> Result<Revision, Problem> {
        let area = self.selected_area()?;
        // A soup of state 0 would be no soup.
        let state = self.state(life).max(1);
        self.edit(life, Step::New, |draft| draft.fill(&area, state, density))
    }

    pub(crate) fn fill(&mut self, life: &Life) -> Result<Revision, Problem> {
        let area = self.selected_area()?;
        let state = self.state(life);
        self.edit(life, Step::New, |draft| draft.fill(&area, state, 1.0))
    }

    /// Changes what is in hand, which is no edit, or else the selected cells.
    pub(crate) fn rework(&mut self, life: &Life, rework: &Rework) -> Result<Option<Revision>, Problem> {
        if let Some(Gesture::Placing(carried)) = &mut self.gesture {
            carried.suit(life)?;
            carried.piece = carried.piece.reworked(rework, &carried.ground(life))?;
            self.handlings += 1;
            return Ok(None);
        }
        let selection = self.selected()?;
        let origin = selection.origin;
        let Loose { piece, ground } = selection.lifted(life)?;
        let piece = piece.reworked(rework, life)?;
        self.abandon_drag();
        self.put_down(life, Loose { piece, ground }, origin).map(Some)
    }

    pub(crate) fn copy(&mut self, life: &Life) -> Result<Copied, Problem> {
        let cells = self.selected_cells(life)?.at_origin();
        let population = cells.occupied().population();
        let clip = Clip { cells, rule: life.full_rule().clone(), names_rule: true };
        let rle = if population > MAX_SHARED_CELLS.into() { String::new() } else { clip.rle() };
        self.clipboard = Some(clip);
        Ok(Copied { population, rle })
    }

    pub(crate) fn clipboard(&self) -> Option<&Clip> {
        self.clipboard.as_ref()
    }

    pub(crate) fn paste_mode(&self) -> PasteMode {
        self.paste_mode
    }

    /// What has just been put down is laid again, in the new mode.
    pub(crate) fn set_paste_mode(
        &mut self,
        mode: PasteMode,
        life: &Life,
    ) -> Result<Option<Revision>, Problem> {
        let is_new = std::mem::replace(&mut self.paste_mode, mode) != mode;
        self.handlings += 1;
        let loose = self.loose_in(life).filter(|_| is_new && self.gesture.is_none()).cloned();
        let origin = self.selection.as_ref().map(|selection| selection.origin);
        loose.zip(origin).map(|(loose, origin)| self.put_down(life, loose, origin)).transpose()
    }
}

/// What is being placed: carried, dragged, or just put down.
impl Editor {
    pub(crate) fn is_carrying(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Placing(_)))
    }

    pub(crate) fn carry(&mut self, clip: &Clip, life: &Life) -> Result<(), Problem> {
        self.gesture = Some(Gesture::Placing(Box::new(Carried::new(clip))));
        self.handlings += 1;
        self.suit_carried(life)
    }

    /// Gives what is carried the states that it would have in this world.
    pub(crate) fn suit_carried(&mut self, life: &Life) -> Result<(), Problem> {
        match &mut self.gesture {
            Some(Gesture::Placing(carried)) => Ok(carried.suit(life)?),
            _ => Ok(()),
        }
    }

    /// The rule that the states of [`Editor::preview`] belong to.
    pub(crate) fn preview_rule<'a>(&'a self, life: &'a Life) -> &'a Rule {
        match &self.gesture {
            Some(Gesture::Placing(carried)) => &carried.rule,
            _ => life.full_rule(),
        }
    }

    /// What a click or a release would put down.
    pub(crate) fn preview(&self, pointer: &Cell) -> Option<Patch> {
        let (patch, (dx, dy)) = self.gesture.as_ref()?.held(pointer)?;
        Some(patch.shifted(&dx, &dy))
    }

    /// The frame of [`Editor::preview`], with no cell moved.
    pub(crate) fn preview_frame(&self, pointer: &Cell) -> Option<Rect> {
        let (patch, (dx, dy)) = self.gesture.as_ref()?.held(pointer)?;
        Some(patch.shifted_frame(&dx, &dy))
    }

    pub(crate) fn placement(&self, life: &Life, pointer: Option<&Cell>) -> Option<Placement> {
        let pointer = match &self.gesture {
            Some(Gesture::Placing(_) | Gesture::Moving { .. }) => Some(pointer?.clone()),
            Some(Gesture::Stroke(_) | Gesture::Selecting { .. }) => return None,
            None => self.loose_in(life).map(|_| None)?,
        };
        let generation = life.generation().clone();
        Some(Placement { version: self.version(), generation, handlings: self.handlings, pointer })
    }

    /// `None` if what is held has more than `max_cells`.
    pub(crate) fn placing(&self, life: &Life, pointer: Option<&Cell>, max_cells: u32) -> Option<Placing> {
        let held = self.gesture.as_ref().zip(pointer).and_then(|(gesture, pointer)| gesture.held(pointer));
        if held.is_some_and(|(patch, _)| patch.cells.occupied().population() > max_cells.into()) {
            return None;
        }
        let (ground, patch) = match &self.gesture {
            Some(Gesture::Placing(carried)) => (carried.ground(life), self.preview(pointer?)?),
            Some(_) => (self.selection.as_ref()?.lifted(life).ok()?.ground, self.preview(pointer?)?),
            None => self.loose_in(life).map(|loose| (loose.ground.clone(), loose.piece.patch().clone()))?,
        };
        Some(Placing { ground, patch, mode: self.paste_mode })
    }

    /// Puts down what is carried, which stays selected.
    pub(crate) fn place(&mut self, life: &Life, (x, y): &Cell) -> Result<Option<Revision>, Problem> {
        self.suit_carried(life)?;
        let Some(Gesture::Placing(carried)) = &self.gesture else { return Ok(None) };
        let loose = Loose { piece: carried.piece.shifted(x, y), ground: carried.ground(life) };
        let placed = self.put_down(life, loose, Origin::Pasted)?;
        self.gesture = None;
        Ok(Some(placed))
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
        if !matches!(tool, Tool::Select | Tool::Pan) {
            self.leave_paste();
        }
    }

    /// The state that drawing and filling give.
    pub(crate) fn state(&self, life: &Life) -> State {
        self.pen.state(life.full_rule())
    }

    /// It takes the pencil too, unless there is a selection to fill.
    pub(crate) fn choose_state(&mut self, state: State, life: &Life) {
        self.pen.choose(life.full_rule(), state);
        if self.tool != Tool::Select || self.selection.is_none() {
            self.choose(Tool::Draw);
        }
    }

    /// Whoever draws or asks why has done with what they pasted.
    fn leave_paste(&mut self) {
        self.selection.take_if(|selection| selection.origin == Origin::Pasted);
        self.left_behind = None;
    }

    pub(crate) fn has_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether a selection is being made or moved.
    pub(crate) fn is_selecting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Selecting { .. } | Gesture::Moving { .. }))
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
        self.leave_paste();
        let state = if self.tool == Tool::Erase { 0 } else { self.pen.stroke_from(life, &cell) };
        self.gesture = Some(Gesture::Stroke(Stroke::start(state, cell)));
        Ok(())
    }

    /// Grabs the selection if `cell` is in it, and otherwise starts another.
    pub(crate) fn start_selecting(&mut self, life: &Life, cell: Cell) {
        self.selection.take_if(|selection| !selection.holds(&cell));
        let patch = match self.loose_in(life) {
            Some(loose) => Some(loose.piece.patch().clone()),
            None => {
                self.selection().map(|area| Patch { cells: life.region_states(area), frame: area.clone() })
            }
        };
        self.handlings += 1;
        self.gesture = Some(match patch {
            Some(patch) => Gesture::Moving { patch: Box::new(patch), grabbed_at: cell },
            None => Gesture::Selecting { corner: cell },
        });
    }

    /// The pointer is now at `cell`.
    pub(crate) fn drag_to(&mut self, cell: &Cell, topology: Topology, viewport: &Viewport) {
        match &mut self.gesture {
            Some(Gesture::Stroke(stroke)) if viewport.tells_cells_apart() => stroke.extend_to(cell),
            Some(Gesture::Selecting { corner }) => {
                let area = on_grid(Rect::spanning(corner.clone(), cell.clone()), topology);
                self.selection = area.map(Selection::from);
            }
            _ => {}
        }
    }

    /// Applies what a stroke has passed over since the last call.
    pub(crate) fn flush_stroke(&mut self, life: &Life) -> Result<Option<Revision>, Problem> {
        let Some(Gesture::Stroke(stroke)) = &mut self.gesture else { return Ok(None) };
        let Some((cells, step)) = stroke.take_pending(life.topology()) else { return Ok(None) };
        let state = stroke.state;
        let draw = |draft: &mut Draft| match state {
            0 => draft.life.erase(&cells, 0, 0),
            _ => draft.life.insert_states(&StatePattern::filled(&cells, state), 0, 0),
        };
        self.edit(life, step, draw).map(Some)
    }

    /// Ends a drag. A selection that was grabbed is put down, or forgotten if it has not moved.
    pub(crate) fn release(
        &mut self,
        life: &Life,
        pointer: Option<&Cell>,
    ) -> Result<Option<Revision>, Problem> {
        let Some(Gesture::Moving { grabbed_at, .. }) = self.take_drag() else { return Ok(None) };
        let Some((x, y)) = pointer.filter(|&pointer| *pointer != grabbed_at) else {
            self.selection = None;
            return Ok(None);
        };
        self.rework(life, &Rework::Shift(x - grabbed_at.0, y - grabbed_at.1))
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
