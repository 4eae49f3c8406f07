//! The editor: the tool, the selection, the clipboard and undo.
//!
//! It does not own the world. An edit is given the world on screen, so that it lands where the user
//! saw it, and returns the revision to make to the run. An edit that fails changes nothing.

mod clip;
mod draft;
mod gesture;
mod hand;
mod paste;
mod phase;
mod piece;
mod selection;
mod undo;

use life_core::{BigUint, Life, Rect, Rule, State, StatePattern, Text, Topology, Variant, text};

pub(crate) use self::clip::{Clip, Copied};
use self::draft::Draft;
pub(crate) use self::draft::Excess;
pub use self::gesture::Tool;
use self::gesture::{Gesture, Stroke};
use self::hand::Hand;
pub use self::paste::PasteMode;
pub(crate) use self::piece::{Patch, Rework};
use self::selection::{Loose, Origin, Selection, Selector};
pub(crate) use self::undo::Version;
use self::undo::{Edits, Return, Step};
use crate::playback::Revision;
use crate::problem::Problem;
use crate::states;
use crate::view::{Cell, Viewport};
use crate::work::{Edited, Work};
use crate::world::on_grid;

/// Each part can be used alone. What concerns two of them is a method here.
#[derive(Default)]
pub(crate) struct Editor {
    pub(crate) hand: Hand,
    pub(crate) selector: Selector,
    pub(crate) edits: Edits,
    clipboard: Option<Clip>,
    paste_mode: PasteMode,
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

/// Edits, and undoing them.
impl Editor {
    fn edit<E: Into<Problem>>(
        &mut self,
        life: &Life,
        step: Step,
        change: impl FnOnce(&mut Draft) -> Result<(), E>,
    ) -> Result<Revision, Problem> {
        // Whatever was loose becomes part of the world.
        let mut after =
            Draft { life: life.clone(), selection: self.selector.area().cloned().map(Selection::from) };
        change(&mut after).map_err(E::into)?;
        Ok(self.record(life, after, step))
    }

    fn record(&mut self, life: &Life, after: Draft, step: Step) -> Revision {
        let selection = self.selector.replace(after.selection.clone());
        self.edits.record(Draft { life: life.clone(), selection }, after, step)
    }

    fn put_down(&mut self, life: &Life, loose: Loose, origin: Origin) -> Result<Revision, Problem> {
        Ok(self.record(life, Draft::laid(loose, origin, self.paste_mode)?, Step::New))
    }

    fn restore(&mut self, way_back: Return) -> Vec<Revision> {
        self.hand.gesture = None;
        self.selector.replace(way_back.selection);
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
            false => self.edits.mark_saved(self.edits.version()),
        }
        revisions
    }

    /// The run is back at `start`.
    pub(crate) fn reset_to(&mut self, start: &Life) {
        self.edits.forget_after(start.generation());
        self.selector.reset_to(start);
        self.hand.gesture = None;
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
        self.selector.deselect();
        self.hand.gesture = None;
    }
}

/// The selection and the clipboard.
impl Editor {
    /// By how many generations what is in hand, or else what is selected, has been advanced.
    pub(crate) fn phase(&self, life: &Life) -> i64 {
        match self.hand.carried() {
            Some(carried) => carried.piece.phase,
            None => self.selector.loose_in(life).map_or(0, |loose| loose.piece.phase),
        }
    }

    pub(crate) fn select(&mut self, area: Rect) {
        self.hand.tool = Tool::Select;
        self.selector.set_area(Some(area));
    }

    /// Keeps the selection up with the run, unless it is being made or moved.
    pub(crate) fn follow(&mut self, life: &Life) {
        if !self.hand.is_selecting() {
            self.selector.follow(life);
        }
    }

    pub(crate) fn clear(&mut self, life: &Life) -> Result<Revision, Problem> {
        if let Some(ground) = self.selector.pasted_in(life).map(|paste| paste.ground.clone()) {
            return Ok(self.record(life, Draft { life: ground, selection: None }, Step::New));
        }
        let cells = self.selector.cells(life)?;
        self.edit(life, Step::New, |draft| draft.life.erase(&cells.occupied(), 0, 0))
    }

    pub(crate) fn fill_at_random(&mut self, life: &Life, density: f64) -> Result<Revision, Problem> {
        let area = self.selector.required_area()?;
        // A soup of state 0 would be no soup.
        let state = self.hand.state(life).max(1);
        self.edit(life, Step::New, |draft| draft.fill(&area, state, density))
    }

    pub(crate) fn fill(&mut self, life: &Life) -> Result<Revision, Problem> {
        let area = self.selector.required_area()?;
        let state = self.hand.state(life);
        self.edit(life, Step::New, |draft| draft.fill(&area, state, 1.0))
    }

    /// Changes what is in hand, which is no edit, or else the selected cells.
    pub(crate) fn rework(&mut self, life: &Life, rework: &Rework) -> Result<Option<Revision>, Problem> {
        if let Some(Gesture::Placing(carried)) = &mut self.hand.gesture {
            carried.suit(life)?;
            carried.piece = carried.piece.reworked(rework, &carried.ground(life))?;
            self.hand.handlings += 1;
            return Ok(None);
        }
        let selection = self.selector.required()?;
        let origin = selection.origin;
        let Loose { piece, ground } = selection.lifted(life)?;
        let piece = piece.reworked(rework, life)?;
        self.hand.abandon_drag();
        self.put_down(life, Loose { piece, ground }, origin).map(Some)
    }

    pub(crate) fn copy(&mut self, life: &Life) -> Result<Copied, Problem> {
        let cells = self.selector.cells(life)?.at_origin();
        let clip = Clip { cells, rule: life.full_rule().clone(), names_rule: true };
        Ok(self.clipboard.insert(clip).copied())
    }

    pub(crate) fn clipboard(&self) -> Result<Clip, Text> {
        self.clipboard.clone().ok_or_else(|| text!("The clipboard is empty", "Le presse-papiers est vide"))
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
        self.hand.handlings += 1;
        let loose = self.selector.loose_in(life).filter(|_| is_new && self.hand.gesture.is_none()).cloned();
        let origin = self.selector.current().map(|selection| selection.origin);
        loose.zip(origin).map(|(loose, origin)| self.put_down(life, loose, origin)).transpose()
    }
}

/// What is being placed: carried, dragged, or just put down.
impl Editor {
    pub(crate) fn placement(&self, life: &Life, pointer: Option<&Cell>) -> Option<Placement> {
        let pointer = match &self.hand.gesture {
            Some(Gesture::Placing(_) | Gesture::Moving { .. }) => Some(pointer?.clone()),
            Some(Gesture::Stroke(_) | Gesture::Selecting { .. }) => return None,
            None => self.selector.loose_in(life).map(|_| None)?,
        };
        let generation = life.generation().clone();
        Some(Placement { version: self.edits.version(), generation, handlings: self.hand.handlings, pointer })
    }

    /// `None` if what is held has more than `max_cells`.
    pub(crate) fn placing(&self, life: &Life, pointer: Option<&Cell>, max_cells: u32) -> Option<Placing> {
        let held =
            self.hand.gesture.as_ref().zip(pointer).and_then(|(gesture, pointer)| gesture.held(pointer));
        if held.is_some_and(|(patch, _)| patch.cells.occupied().population() > max_cells.into()) {
            return None;
        }
        let (ground, patch) = match &self.hand.gesture {
            Some(Gesture::Placing(carried)) => (carried.ground(life), self.hand.preview(pointer?)?),
            Some(_) => (self.selector.current()?.lifted(life).ok()?.ground, self.hand.preview(pointer?)?),
            None => self
                .selector
                .loose_in(life)
                .map(|loose| (loose.ground.clone(), loose.piece.patch().clone()))?,
        };
        Some(Placing { ground, patch, mode: self.paste_mode })
    }

    /// Puts down what is carried, which stays selected.
    pub(crate) fn place(&mut self, life: &Life, (x, y): &Cell) -> Result<Option<Revision>, Problem> {
        self.hand.suit_carried(life)?;
        let Some(carried) = self.hand.carried() else { return Ok(None) };
        let loose = Loose { piece: carried.piece.shifted(x, y), ground: carried.ground(life) };
        let placed = self.put_down(life, loose, Origin::Pasted)?;
        self.hand.gesture = None;
        Ok(Some(placed))
    }
}

/// The tool in the user's hand.
impl Editor {
    pub(crate) fn choose(&mut self, tool: Tool) {
        self.hand.tool = tool;
        self.hand.gesture = None;
        if !matches!(tool, Tool::Select | Tool::Pan) {
            self.selector.leave_paste();
        }
    }

    /// `pick` is given the state that is chosen now, and after the last comes the first. It takes the
    /// pencil too, unless there is a selection to fill. Returns the state's title.
    pub(crate) fn choose_state(
        &mut self,
        pick: impl FnOnce(State) -> isize,
        life: &Life,
    ) -> Result<Text, Problem> {
        let rule = life.full_rule();
        states::check_choice(rule)?;
        let state = pick(self.hand.state(life)).rem_euclid(rule.state_count() as isize) as State;
        self.hand.pen.choose(rule, state);
        if self.hand.tool != Tool::Select || self.selector.area().is_none() {
            self.choose(Tool::Draw);
        }
        Ok(Text::new(|lang| states::title(rule, state, lang)))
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
        self.selector.leave_paste();
        let state = if self.hand.tool == Tool::Erase { 0 } else { self.hand.pen.stroke_from(life, &cell) };
        self.hand.gesture = Some(Gesture::Stroke(Stroke::start(state, cell)));
        Ok(())
    }

    /// Grabs the selection if `cell` is in it, and otherwise starts another.
    pub(crate) fn start_selecting(&mut self, life: &Life, cell: Cell) {
        let patch = self.selector.grab(&cell, life);
        self.hand.handlings += 1;
        self.hand.gesture = Some(match patch {
            Some(patch) => Gesture::Moving { patch: Box::new(patch), grabbed_at: cell },
            None => Gesture::Selecting { corner: cell },
        });
    }

    /// The pointer is now at `cell`.
    pub(crate) fn drag_to(&mut self, cell: &Cell, topology: Topology, viewport: &Viewport) {
        match &mut self.hand.gesture {
            Some(Gesture::Stroke(stroke)) if viewport.tells_cells_apart() => stroke.extend_to(cell),
            Some(Gesture::Selecting { corner }) => {
                let area = on_grid(Rect::spanning(corner.clone(), cell.clone()), topology);
                self.selector.set_area(area);
            }
            _ => {}
        }
    }

    /// Applies what a stroke has passed over since the last call.
    pub(crate) fn flush_stroke(&mut self, life: &Life) -> Result<Option<Revision>, Problem> {
        let Some(Gesture::Stroke(stroke)) = &mut self.hand.gesture else { return Ok(None) };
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
        let Some(Gesture::Moving { grabbed_at, .. }) = self.hand.take_drag() else { return Ok(None) };
        let Some((x, y)) = pointer.filter(|&pointer| *pointer != grabbed_at) else {
            self.selector.set_area(None);
            return Ok(None);
        };
        self.rework(life, &Rework::Shift(x - grabbed_at.0, y - grabbed_at.1))
    }
}
