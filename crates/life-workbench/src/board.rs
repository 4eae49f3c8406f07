//! The board: the running world, the view of it, and what the user's hands do there.

use std::cmp::Ordering;

use life_core::{BigUint, Life, Rule, Text, Topology, text};

use crate::editor::{Clip, Editor, Excess, Rework, Tool};
use crate::host::Executor;
use crate::input::{Button, Direction, Pixel, Pointing};
use crate::playback::{Event, Playback, Revision, Trip};
use crate::problem::Problem;
use crate::setup::{OnResize, Setup};
use crate::states;
use crate::view::{Arrows, Cell, View};
use crate::work::Work;

/// Each part can be used alone. What concerns two of them is a method here.
pub(crate) struct Board {
    pub(crate) playback: Playback,
    pub(crate) editor: Editor,
    pub(crate) view: View,
    on_resize: OnResize,
}

/// What is left to do of a click.
pub(crate) enum Click {
    Done,
    Explain(Cell),
}

/// The run.
impl Board {
    /// It sets out for the generation that the setup asks for.
    pub(crate) fn new(life: &Life, setup: &Setup, executor: &mut dyn Executor) -> Board {
        let mut board = Board {
            playback: Playback::new(life, setup.speed.clone(), setup.steps, executor),
            editor: Editor::default(),
            view: View::new(setup.size, setup.largest_cell),
            on_resize: setup.on_resize,
        };
        board.fit();
        if setup.advance != BigUint::ZERO {
            board.view.await_start();
        }
        board.playback.travel(Trip::Forward(setup.advance.clone()));
        if setup.running {
            board.playback.run();
        }
        board
    }

    pub(crate) fn life(&self) -> &Life {
        self.playback.life()
    }

    /// Takes in what the running world has done, and keeps the view and the selection up with it.
    pub(crate) fn catch_up(&mut self) -> Vec<Event> {
        let events = self.playback.catch_up();
        if self.view.fits_each_frame() && events.iter().any(|event| matches!(event, Event::NewFrame)) {
            self.fit();
        }
        self.editor.follow(self.playback.life());
        if !self.playback.is_busy() {
            self.view.start_reached();
        }
        events
    }

    /// Puts another world on the board.
    pub(crate) fn open(&mut self, life: &Life) {
        self.playback.open(life);
        self.editor.start_afresh();
        self.fit();
    }

    /// A history that was switched on along the run stays on.
    pub(crate) fn reset(&mut self) -> Result<(), Problem> {
        let start = self.playback.start().clone();
        let keeps_history =
            states::shows_history(self.life().full_rule()) && start.full_rule() == self.life().rule();
        self.editor.reset_to(&start);
        self.revise([Revision::Start(start)]);
        if keeps_history { self.switch_history() } else { Ok(()) }
    }
}

/// Editing.
impl Board {
    /// Unlike other edits, it leaves a running world running.
    pub(crate) fn switch_history(&mut self) -> Result<(), Problem> {
        let was_running = self.playback.is_running();
        let start = self.playback.start().clone();
        self.edit(|editor, life| editor.switch_history(life, &start))?;
        if was_running {
            self.playback.run();
        }
        Ok(())
    }

    pub(crate) fn make_start(&mut self) -> Result<(), Problem> {
        let start = self.playback.start().clone();
        self.edit(|editor, life| editor.restart(life, &start))
    }

    /// Returns a warning if cells or states were lost.
    pub(crate) fn reshape(
        &mut self,
        rule: Rule,
        topology: Topology,
        excess: Excess,
    ) -> Result<Option<Text>, Problem> {
        let population = self.playback.frame().population.clone();
        let loses_states = states::would_be_lost(self.life(), &rule);
        self.edit(|editor, life| editor.reshape(life, rule, topology, excess))?;
        if loses_states {
            return Ok(Some(text!(
                "This rule lacks some of the cells' states; Undo brings them back",
                "Certains états n'existent pas dans cette règle ; annulez pour les retrouver"
            )));
        }
        let is_cropped = excess == Excess::Crop && self.playback.frame().population < population;
        Ok(is_cropped.then(|| {
            text!(
                "Some cells did not fit; Undo brings them back",
                "Des cellules ne tenaient pas dans la grille ; annulez pour les retrouver"
            )
        }))
    }

    pub(crate) fn rework(&mut self, rework: Rework) -> Result<(), Problem> {
        self.edit_if(|editor, life| editor.rework(life, &rework))
    }

    pub(crate) fn nudge(&mut self, direction: Direction) -> Result<(), Problem> {
        let (dx, dy) = direction.step();
        self.rework(Rework::Shift(dx.into(), dy.into()))
    }

    /// Whether there is something to flip, nudge or advance.
    pub(crate) fn has_piece(&self) -> bool {
        self.editor.hand.is_carrying() || self.editor.selector.area().is_some()
    }

    pub(crate) fn carry(&mut self, clip: &Clip, pointing: Pointing) -> Result<(), Problem> {
        if let Some(area) = clip.cells.bounds().filter(|_| pointing == Pointing::Finger) {
            self.move_view(|view| view.make_room_for(&area));
        }
        self.view.point_somewhere();
        self.editor.hand.carry(clip, self.playback.life())
    }

    pub(crate) fn edit(
        &mut self,
        change: impl FnOnce(&mut Editor, &Life) -> Result<Revision, Problem>,
    ) -> Result<(), Problem> {
        self.edit_if(|editor, life| change(editor, life).map(Some))
    }

    /// For a change that may come to no revision, or to several.
    pub(crate) fn edit_if<R: IntoIterator<Item = Revision>>(
        &mut self,
        change: impl FnOnce(&mut Editor, &Life) -> Result<R, Problem>,
    ) -> Result<(), Problem> {
        let revisions = change(&mut self.editor, self.playback.life())?;
        self.revise(revisions);
        self.editor.hand.suit_carried(self.playback.life())
    }

    fn revise(&mut self, revisions: impl IntoIterator<Item = Revision>) {
        let topology = self.life().topology();
        for revision in revisions {
            self.playback.revise(revision);
        }
        if self.life().topology() == topology {
            return;
        }
        self.view.point_at(None);
        match self.on_resize {
            OnResize::Fit => self.fit(),
            OnResize::KeepZoom => {
                self.view.centre(self.playback.frame());
                self.follow_mouse();
            }
        }
    }

    pub(crate) fn flush_stroke(&mut self) -> Result<(), Problem> {
        self.edit_if(Editor::flush_stroke)
    }

    /// Escape gives up a trip, and drops one thing: the gesture if there is one, or else the selection.
    pub(crate) fn cancel(&mut self) {
        if self.playback.is_busy() {
            self.playback.pause();
        }
        if self.editor.hand.has_gesture() || self.view.is_dragged() {
            self.view.let_go();
            self.editor.hand.drop_gesture();
        } else {
            self.editor.selector.deselect();
        }
    }
}

/// What a save must keep.
impl Board {
    /// The drawing, and not what it has run to, even if the rule or the grid was changed there.
    pub(crate) fn work(&self) -> &Life {
        match self.editor.edits.is_drawing_unsaved() {
            true => self.editor.edits.last_drawing().unwrap_or(self.playback.start()),
            false => self.playback.last_edit(),
        }
    }

    pub(crate) fn return_to_work(&mut self) {
        self.playback.revisit(&self.work().clone());
    }

    pub(crate) fn work_to_keep(&self, is_unsaved: bool) -> Work {
        let start = self.playback.start();
        let mut edits = self.editor.edits.worlds_in_force();
        edits.retain(|edited| edited.life().generation() > start.generation());
        Work { start: start.clone(), edits, is_unsaved }
    }

    pub(crate) fn take_up(&mut self, work: Work, generation: BigUint) {
        self.open(&work.start);
        for revision in self.editor.take_up(&work) {
            self.playback.revise(revision);
        }
        self.view.await_start();
        self.playback.revise(Revision::GoTo(generation));
    }

    /// An earlier generation lacks the work, and nothing is left of it in a world that has died.
    pub(crate) fn shows_work(&self) -> bool {
        match self.life().generation().cmp(self.work().generation()) {
            Ordering::Less => false,
            Ordering::Equal => true,
            Ordering::Greater => self.playback.frame().population != BigUint::ZERO,
        }
    }
}

/// The mouse and the keyboard's cursor.
impl Board {
    /// Returns whether there is anything new to see.
    pub(crate) fn mouse_moved(&mut self, pixel: Option<Pixel>) -> bool {
        if pixel == self.view.mouse() {
            return false;
        }
        let pointer = self.view.pointer().cloned();
        self.move_view(|view| view.move_mouse(pixel));
        if pixel.is_none() && !self.editor.hand.has_gesture() && !self.view.is_dragged() {
            self.view.point_at(None);
        }
        self.view.is_dragged() || self.view.pointer() != pointer.as_ref()
    }

    pub(crate) fn mouse_pressed(&mut self, button: Button) -> Result<Click, Problem> {
        let Some(cell) = self.view.cell_under_mouse().filter(|_| !self.view.is_dragged()) else {
            return Ok(Click::Done);
        };
        if button == Button::Left {
            return self.use_tool(cell);
        }
        self.flush_stroke()?;
        self.editor.hand.abandon_drag();
        self.view.grab();
        Ok(Click::Done)
    }

    fn use_tool(&mut self, cell: Cell) -> Result<Click, Problem> {
        self.release()?;
        self.view.point_at(Some(cell.clone()));
        let life = self.playback.life();
        match self.editor.hand.tool() {
            _ if self.editor.hand.is_carrying() => self.edit_if(|editor, life| editor.place(life, &cell))?,
            Tool::Draw if self.editor.selector.has_paste_at(&cell) => self.editor.start_selecting(life, cell),
            Tool::Draw | Tool::Erase => self.editor.start_stroke(life, cell, self.view.viewport())?,
            Tool::Select => self.editor.start_selecting(life, cell),
            Tool::Pan => self.view.grab(),
            Tool::Explain => return Ok(Click::Explain(cell)),
        }
        Ok(Click::Done)
    }

    pub(crate) fn release(&mut self) -> Result<(), Problem> {
        self.view.let_go();
        self.flush_stroke()?;
        let pointer = self.view.pointer().cloned();
        let version = self.editor.edits.version();
        let had_grabbed_paste = self.editor.hand.is_selecting() && self.editor.hand.tool() == Tool::Draw;
        self.edit_if(|editor, life| editor.release(life, pointer.as_ref()))?;
        // With the pencil, a drag moves what was pasted, but a click still draws.
        if let Some(cell) = pointer.filter(|_| had_grabbed_paste && self.editor.edits.version() == version) {
            self.editor.start_stroke(self.playback.life(), cell, self.view.viewport())?;
            self.flush_stroke()?;
            self.editor.hand.abandon_drag();
        }
        Ok(())
    }

    /// A whole click for drawing and placing; for selecting and moving, the press or the release.
    pub(crate) fn click_at_cursor(&mut self) -> Result<Click, Problem> {
        if self.editor.hand.is_selecting() {
            return self.release().map(|()| Click::Done);
        }
        let click = self.use_tool(self.view.cursor())?;
        self.point_at(self.view.cursor());
        if self.editor.hand.tool() != Tool::Select {
            self.release()?;
        }
        Ok(click)
    }

    /// An arrow moves the cursor after Tab, or else the selection or the paste, or else the view.
    pub(crate) fn arrow(&mut self, direction: Direction) -> Result<(), Problem> {
        match self.view.arrows() {
            Arrows::MoveCursor => self.move_cursor(direction.step()),
            Arrows::Pan if self.has_piece() && !self.editor.hand.is_selecting() => self.nudge(direction)?,
            Arrows::Pan => self.move_view(|view| view.pan(direction)),
        }
        Ok(())
    }

    pub(crate) fn move_cursor(&mut self, step: (i32, i32)) {
        let cell = self.view.step_from_cursor(step);
        self.point_at(cell);
    }

    pub(crate) fn switch_arrows(&mut self) {
        self.view.switch_arrows();
        if self.view.arrows() == Arrows::MoveCursor {
            // This makes the cursor show.
            self.move_cursor((0, 0));
        }
    }

    fn point_at(&mut self, cell: Cell) {
        self.editor.drag_to(&cell, self.playback.life().topology(), self.view.viewport());
        self.view.point_at(Some(cell));
    }
}

/// The view.
impl Board {
    pub(crate) fn fit(&mut self) {
        self.view.fit(self.playback.frame());
        self.follow_mouse();
    }

    pub(crate) fn is_fitted(&self) -> bool {
        self.view.is_fitted(self.playback.frame())
    }

    pub(crate) fn resize(&mut self, size: [u16; 2]) {
        let fits_again = self.on_resize == OnResize::Fit && self.is_fitted();
        self.view.resize(size);
        if fits_again {
            self.fit();
        }
    }

    pub(crate) fn move_view(&mut self, movement: impl FnOnce(&mut View)) {
        movement(&mut self.view);
        self.follow_mouse();
    }

    /// When the mouse or the view has moved, another cell is under the mouse.
    fn follow_mouse(&mut self) {
        if let Some(cell) = self.view.cell_under_mouse() {
            self.point_at(cell);
        }
    }
}
