//! The whole. It owns the parts, routes each event to one of them, and passes on what comes back.

use life_core::{BigUint, Lang, Life, Pattern, Rect, Transform, text};
use life_formats::Document;

use crate::command::{Command, Effect};
use crate::dialogs::{Decision, Dialogs, Panel, Question, Risk};
use crate::editor::{Editor, Tool};
use crate::host::{Host, Occupant, Time};
use crate::input::{Button, Direction, Key, Pixel, Wheel};
use crate::inspector::{self, Finding, Inspector};
use crate::playback::{Event, Playback, Speed, Trip};
use crate::problem::Problem;
use crate::scene::{self, Scene, Status};
use crate::setup::Setup;
use crate::storage::Storage;
use crate::view::{Arrows, Cell, Colours, Look, View, Zoom};
use crate::world::{World, empty_like, other_rule};
use crate::{keys, library, wording};

/// In characters. No path or rule is longer.
const LONGEST_PASTED_LINE: usize = 1000;

/// A world being watched and edited.
pub struct Workbench {
    playback: Playback,
    editor: Editor,
    view: View,
    look: Look,
    inspector: Inspector,
    storage: Storage,
    dialogs: Dialogs,
    lang: Lang,
    effects: Vec<Effect>,
    changed: bool,
    /// Dropped last, since its executor waits for a save.
    host: Host,
}

/// What a front end reads.
impl Workbench {
    /// Hands the world to the host's executor.
    pub fn new(world: World, setup: Setup, mut host: Host) -> Workbench {
        let mut bench = Workbench {
            playback: Playback::new(&world.life, setup.speed, setup.steps, &mut *host.executor),
            editor: Editor::default(),
            view: View::new(setup.size, setup.largest_cell),
            look: Look::default(),
            inspector: Inspector::default(),
            storage: Storage::new(world),
            dialogs: Dialogs::new(setup.lang, host.files.clone()),
            lang: setup.lang,
            effects: Vec::new(),
            changed: true,
            host,
        };
        bench.introduce_world();
        if setup.advance != BigUint::ZERO {
            bench.view.await_start();
        }
        bench.playback.travel(Trip::Forward(setup.advance));
        if setup.running {
            bench.playback.run();
        }
        bench
    }

    /// The world on screen.
    pub fn life(&self) -> &Life {
        self.playback.life()
    }

    /// The world as it was opened.
    pub fn world(&self) -> &World {
        self.storage.start()
    }

    /// Whether something that was asked for is not done yet. Merely running is not being busy.
    pub fn is_busy(&self) -> bool {
        self.playback.is_busy() || self.inspector.is_busy() || self.storage.is_busy()
    }

    /// Whether anything will change without the user.
    pub fn is_active(&self) -> bool {
        self.playback.is_running() || self.is_busy()
    }

    /// Whether quitting now would lose something that the user drew.
    pub fn has_unsaved_drawing(&self) -> bool {
        self.editor.is_unsaved()
    }

    /// Whether the mode that a command switches on is on, for its button.
    pub fn is_on(&self, command: Command) -> bool {
        match command {
            Command::RunOrPause => self.playback.is_running(),
            Command::Draw => self.editor.tool() == Tool::Draw,
            Command::Select => self.editor.tool() == Tool::Select,
            Command::Explain => self.editor.tool() == Tool::Explain,
            Command::KeepFitting => self.view.keeps_fitting(),
            Command::Labels => self.inspector.shows_labels(),
            Command::GridLines => self.look.grid_lines,
            Command::Colours => self.look.colours() != Colours::Plain,
            Command::Graph => self.look.graph,
            _ => false,
        }
    }

    /// What the front end must now do.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// What to draw now.
    pub fn scene(&mut self) -> Scene {
        let frame = self.playback.frame();
        let viewport = self.view.viewport();
        let mut raster = self.look.raster(frame, viewport);
        let pointer = self.view.pointer();
        if let Some(preview) =
            pointer.filter(|_| !self.view.is_dragged()).and_then(|cell| self.editor.preview(cell))
        {
            raster.overlay(&preview, viewport);
        }
        let labels = self.inspector.sightings().iter().map(|object| {
            (viewport.outline(&object.bounds), library::label(&object.apgcode, frame.life.rule(), self.lang))
        });
        let (message, tone) = self.dialogs.message();
        Scene {
            raster,
            grid_lines: self.look.grid_lines,
            selection: self.editor.selection().map(|area| viewport.outline(area)),
            pointer: pointer.cloned().map(|(x, y)| viewport.outline(&Rect::new(x, y, 1, 1))),
            labels: labels.collect(),
            graph: self.look.graph.then(|| frame.graph.clone()),
            status: Status::of(&self.playback, &self.view, self.lang),
            hint: scene::hint(&self.editor, &self.view, self.lang),
            message,
            tone,
        }
    }

    /// The open dialog.
    pub fn panel(&self) -> Option<Panel> {
        self.dialogs.panel()
    }
}

/// Time passing.
impl Workbench {
    /// Takes in what the executor has done, and says whether the scene has changed.
    pub fn tick(&mut self, now: Time) -> bool {
        self.flush_stroke();
        self.host.executor.tick(now);
        self.take_in_frames();
        self.take_in_files();
        self.take_in_findings();
        std::mem::take(&mut self.changed)
    }

    fn take_in_frames(&mut self) {
        for event in self.playback.catch_up() {
            self.changed = true;
            match event {
                Event::NewFrame if self.view.fits_each_frame() => self.fit(),
                Event::NewFrame => {}
                Event::Failed(problem) => self.dialogs.complain(problem),
                Event::Finished => self.effects.push(Effect::Finished),
            }
        }
        if !self.playback.is_busy() {
            self.view.start_reached();
        }
    }

    fn take_in_files(&mut self) {
        while let Some(loaded) = self.storage.next_loaded() {
            self.changed = true;
            // What was drawn while the file loaded was not part of the user's yes.
            let would_lose_work = loaded.replaces != self.editor.version() && self.editor.is_unsaved();
            match loaded.world {
                _ if would_lose_work => {}
                Ok(world) => self.begin_world(world),
                Err(problem) => self.dialogs.complain(problem),
            }
        }
        while let Some(saved) = self.storage.next_saved() {
            self.changed = true;
            self.dialogs.clear_message();
            match saved {
                Ok(saved) => {
                    self.editor.mark_saved(saved.version);
                    self.dialogs.say(saved.message);
                }
                Err(problem) => self.dialogs.complain(problem),
            }
        }
    }

    fn take_in_findings(&mut self) {
        while let Some(finding) = self.inspector.next_finding() {
            self.changed = true;
            match finding {
                Finding::Identity(report) => {
                    self.dialogs.clear_message();
                    match report {
                        Ok(report) if !self.dialogs.is_open() => {
                            self.dialogs.show(report.title, report.lines)
                        }
                        Ok(_) => {}
                        Err(problem) => self.dialogs.complain(problem),
                    }
                }
                Finding::Labels => {}
                Finding::TooManyCellsToLabel => {
                    self.dialogs.say(text!("Zoom in to see labels", "Zoomez pour voir les étiquettes"));
                }
            }
        }
        // Labels can wait, and would take memory from other work.
        if self.inspector.shows_labels() && !self.inspector.is_busy() && !self.storage.is_busy() {
            let in_view = self.view.viewport().area();
            self.inspector.refresh_labels(
                self.playback.life(),
                self.editor.version(),
                in_view,
                &mut *self.host.executor,
            );
        }
    }
}

/// Keys and commands.
impl Workbench {
    /// Handles a key.
    pub fn press(&mut self, key: Key) {
        self.changed = true;
        if self.dialogs.is_open() {
            if let Err(problem) = self.press_in_dialog(key) {
                self.dialogs.refuse(problem);
            }
        } else if let Some(command) = keys::command(key) {
            self.perform(command);
        }
    }

    /// Handles a command, from a key or a button.
    pub fn perform(&mut self, command: Command) {
        self.flush_stroke();
        self.dialogs.close();
        self.dialogs.clear_message();
        self.attempt(|bench| bench.route(command));
    }

    /// A click on a line of the open panel.
    pub fn choose(&mut self, line: usize) {
        self.changed = true;
        self.dialogs.choose(line);
    }

    /// Takes pasted text: into the prompt if one is open, and otherwise as a pattern to place.
    /// With no text, it places what was last copied here.
    pub fn paste(&mut self, text: Option<&str>) {
        self.attempt(|bench| bench.take_pasted(text));
    }

    fn take_pasted(&mut self, text: Option<&str>) -> Result<(), Problem> {
        match text.filter(|text| !text.trim().is_empty()) {
            Some(text) if self.dialogs.takes_text() => {
                let line = text.trim().lines().next().unwrap_or_default();
                for c in line.chars().take(LONGEST_PASTED_LINE) {
                    self.press(Key::Char(c));
                }
            }
            Some(text) => self.stamp(&Document::parse(text.as_bytes())?),
            None => {
                let Some(copied) = self.editor.clipboard().cloned() else {
                    return Err(text!("The clipboard is empty", "Le presse-papiers est vide").into());
                };
                self.carry(&copied);
            }
        }
        Ok(())
    }

    /// Shows an error of the front end's own.
    pub fn complain(&mut self, problem: Problem) {
        self.changed = true;
        self.dialogs.complain(problem);
    }

    fn attempt(&mut self, action: impl FnOnce(&mut Workbench) -> Result<(), Problem>) {
        self.changed = true;
        if let Err(problem) = action(self) {
            self.dialogs.complain(problem);
        }
    }

    fn route(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::RunOrPause => self.playback.run_or_pause(),
            Command::Step => self.playback.step(),
            Command::StepBack => self.playback.step_back(),
            Command::Faster => self.playback.change_speed(Speed::faster),
            Command::Slower => self.playback.change_speed(Speed::slower),
            Command::GoTo => self.ask(Question::Generation),

            Command::Pan(direction) if self.view.arrows() == Arrows::Pan => {
                self.move_view(|view| view.pan(direction))
            }
            Command::Pan(direction) | Command::MoveCursor(direction) => self.move_cursor(direction.step()),
            Command::ZoomIn => self.move_view(|view| view.zoom(Zoom::In)),
            Command::ZoomOut => self.move_view(|view| view.zoom(Zoom::Out)),
            Command::Fit => self.fit(),
            Command::KeepFitting => {
                self.view.toggle_keep_fitting();
                self.fit();
            }
            Command::ArrowsMoveCursor => self.switch_arrows(),
            Command::GridLines => self.look.grid_lines ^= true,
            Command::Colours => self.next_colours(),
            Command::Graph => self.look.graph ^= true,
            Command::Style => self.effects.push(Effect::NextStyle),

            Command::Draw => self.choose_tool(Tool::Draw),
            Command::Select => self.choose_tool(Tool::Select),
            Command::ClickAtCursor => self.click_at_cursor()?,
            Command::Transform(transform) => self.transform(transform)?,
            Command::Undo => self.edit(|editor, _| editor.undo())?,
            Command::Redo => self.edit(|editor, _| editor.redo())?,
            Command::Cut => self.copy().and_then(|()| self.edit(Editor::clear))?,
            Command::Copy => self.copy()?,
            Command::Paste => self.effects.push(Effect::Paste),
            Command::SelectAll => self.editor.select(self.playback.frame().extent()),
            Command::Clear => self.edit(Editor::clear)?,
            Command::FillAtRandom => {
                let density = self.world().density();
                self.edit(|editor, life| editor.fill_at_random(life, density))?;
            }
            Command::ChangeRule => self.ask(Question::Rule),
            Command::ChangeGrid => self.ask(Question::Grid),

            Command::Identify => self.identify(),
            Command::Explain => self.explain()?,
            Command::Labels => self.inspector.toggle_labels(),

            Command::Reset => self.weigh(Risk::Reset)?,
            Command::NewSoup => self.weigh(Risk::NewSoup)?,
            Command::NewWorld => self.weigh(Risk::NewWorld)?,
            Command::Library => self.dialogs.browse(),
            Command::Open => self.ask(Question::Open),
            Command::Save => self.ask(Question::save(self.storage.saved_path(), self.lang)),

            Command::Help => self.dialogs.show(text!("Keys", "Touches"), keys::help(self.lang)),
            Command::Cancel => self.cancel(),
            Command::Quit => self.weigh(Risk::Quit)?,
        }
        Ok(())
    }

    fn ask(&mut self, question: Question) {
        self.dialogs.ask(question, self.playback.life());
    }

    fn press_in_dialog(&mut self, key: Key) -> Result<(), Problem> {
        let Some(decision) = self.dialogs.press(key, self.playback.life())? else { return Ok(()) };
        match decision {
            Decision::Ask(risk) => self.weigh(risk)?,
            Decision::Accept(risk) => self.accept(risk)?,
            Decision::Travel(trip) => {
                self.playback.pause();
                self.playback.travel(trip);
            }
            Decision::Reshape(rule, topology) => {
                self.edit(|editor, life| editor.reshape(life, rule, topology))?
            }
            Decision::Stamp(document) => self.stamp(&document),
            Decision::Paste => self.effects.push(Effect::Paste),
        }
        Ok(())
    }

    fn cancel(&mut self) {
        if self.playback.is_busy() {
            self.playback.pause();
        }
        self.inspector.cancel();
        self.storage.cancel_loads();
        // Escape drops one thing: the gesture if there is one, or else the selection.
        if self.editor.has_gesture() || self.view.is_dragged() {
            self.view.let_go();
            self.editor.drop_gesture();
        } else {
            self.editor.deselect();
        }
    }

    fn next_colours(&mut self) {
        self.look.next_colours();
        self.playback.foresee(self.look.colours() == Colours::Changes);
        self.dialogs.say(self.look.colours().description());
    }

    fn identify(&mut self) {
        self.dialogs
            .say(text!("Identifying; Esc cancels", "Identification en cours ; Échap pour abandonner"));
        // Otherwise the report could be of a world that has gone.
        self.storage.cancel_loads();
        self.inspector.identify(
            self.playback.life(),
            self.editor.selection(),
            self.lang,
            &mut *self.host.executor,
        );
    }

    fn explain(&mut self) -> Result<(), Problem> {
        let Some(cell) = self.view.pointer() else {
            self.choose_tool(Tool::Explain);
            return Ok(());
        };
        let report = inspector::explain(self.life(), cell, self.lang)?;
        self.playback.pause_if_running();
        self.dialogs.show(report.title, report.lines);
        Ok(())
    }
}

/// Replacing and saving the world.
impl Workbench {
    /// Goes ahead, or asks first if work would be lost.
    fn weigh(&mut self, risk: Risk) -> Result<(), Problem> {
        let would_lose_work = match &risk {
            Risk::Save(path) => self.host.files.occupant(path)? != Occupant::Nothing,
            Risk::Reset => {
                self.editor.is_unsaved() && self.editor.has_edits_after(self.world().life.generation())
            }
            Risk::Quit | Risk::NewSoup | Risk::NewWorld | Risk::Open(_) => self.editor.is_unsaved(),
        };
        if !would_lose_work {
            return self.accept(risk);
        }
        self.dialogs.confirm(risk);
        Ok(())
    }

    fn accept(&mut self, risk: Risk) -> Result<(), Problem> {
        let version = self.editor.version();
        match risk {
            Risk::Quit => self.effects.push(Effect::Quit),
            Risk::Reset => {
                let start = &self.storage.start().life;
                self.editor.reset_to(start.generation());
                self.playback.pause();
                self.playback.open(start);
            }
            Risk::NewSoup => self.storage.new_soup(self.playback.life(), version, &mut self.host),
            Risk::NewWorld => {
                self.playback.pause();
                self.begin_world(empty_like(self.life(), self.life().topology())?.into());
                self.choose_tool(Tool::Draw);
            }
            Risk::Open(source) => {
                self.playback.pause();
                self.storage.open(source, self.playback.life(), version, &mut self.host);
            }
            Risk::Save(path) => {
                let meanwhile = self.storage.save(path, self.playback.life(), version, &mut self.host)?;
                self.dialogs.say(meanwhile);
            }
        }
        Ok(())
    }

    fn begin_world(&mut self, world: World) {
        self.playback.open(&world.life);
        self.storage.begin(world);
        self.editor.start_afresh();
        self.introduce_world();
    }

    fn introduce_world(&mut self) {
        self.fit();
        match self.storage.announcement(self.lang) {
            Some(announcement) => self.dialogs.say(announcement),
            None => self.dialogs.clear_message(),
        }
    }
}

/// Editing.
impl Workbench {
    fn edit(
        &mut self,
        change: impl FnOnce(&mut Editor, &Life) -> Result<Life, Problem>,
    ) -> Result<(), Problem> {
        let edited = change(&mut self.editor, self.playback.life())?;
        self.adopt(edited);
        Ok(())
    }

    fn adopt(&mut self, edited: Life) {
        let is_reshaped = edited.topology() != self.life().topology();
        self.changed = true;
        self.storage.note_edit(&edited);
        self.playback.edit(edited);
        if is_reshaped {
            self.fit();
        }
    }

    fn flush_stroke(&mut self) {
        match self.editor.flush_stroke(self.playback.life()) {
            Ok(Some(drawn)) => self.adopt(drawn),
            Ok(None) => {}
            Err(problem) => self.complain(problem),
        }
    }

    fn choose_tool(&mut self, tool: Tool) {
        self.editor.choose(tool);
        self.dialogs.say(tool.instructions());
    }

    fn transform(&mut self, transform: Transform) -> Result<(), Problem> {
        let Some(carried) = self.editor.carried() else {
            return self.edit(|editor, life| editor.transform(life, transform));
        };
        self.carry(&carried.transformed(transform));
        Ok(())
    }

    fn copy(&mut self) -> Result<(), Problem> {
        let copied = self.editor.copy(self.playback.life())?;
        let count = wording::short(copied.population);
        self.effects.push(Effect::Copy(copied.rle));
        self.dialogs.say(text!("Cells copied: {count}", "Cellules copiées : {count}"));
        Ok(())
    }

    fn stamp(&mut self, document: &Document) {
        self.carry(&document.pattern);
        if let Some(warning) = other_rule(document, self.life().rule()).or(document.warnings.first().cloned())
        {
            self.dialogs.say(warning);
        }
    }

    fn carry(&mut self, pattern: &Pattern) {
        self.editor.carry(pattern);
        self.view.point_somewhere();
        self.dialogs.close();
        self.dialogs.say(text!(
            "Click or m places it; x y < > turn it; Esc cancels",
            "Clic ou m pour poser ; x y < > pour tourner ; Échap pour abandonner"
        ));
    }
}

/// The canvas, the mouse and the keyboard's cursor.
impl Workbench {
    /// The canvas has this many pixels now.
    pub fn resize(&mut self, size: [u16; 2]) {
        if size == self.view.viewport().size {
            return;
        }
        let was_fitted = self.view.is_fitted(self.playback.frame());
        self.changed = true;
        self.view.resize(size);
        if was_fitted {
            self.fit();
        }
    }

    /// The mouse is at this pixel, or off the canvas.
    pub fn mouse_moved(&mut self, pixel: Option<Pixel>) {
        if pixel == self.view.mouse() {
            return;
        }
        self.changed |= self.view.is_dragged();
        self.move_view(|view| view.move_mouse(pixel));
        if pixel.is_none() && !self.editor.has_gesture() && !self.view.is_dragged() {
            self.changed = true;
            self.view.point_at(None);
        }
    }

    /// A button goes down where the mouse is.
    pub fn mouse_pressed(&mut self, button: Button) {
        let Some(cell) = self.view.cell_under_mouse() else { return };
        if self.dialogs.is_open() || self.view.is_dragged() {
            return;
        }
        self.changed = true;
        match button {
            Button::Left => self.attempt(|bench| bench.use_tool(cell)),
            Button::Other => {
                self.flush_stroke();
                self.editor.abandon_drag();
                self.view.grab();
            }
        }
    }

    /// The buttons are released.
    pub fn mouse_released(&mut self) {
        self.attempt(Workbench::release);
    }

    /// The wheel scrolls the open dialog, or else zooms.
    pub fn wheel(&mut self, wheel: Wheel) {
        self.changed = true;
        match (wheel, self.dialogs.is_open()) {
            (Wheel::Up, true) => self.press(Key::Arrow(Direction::Up)),
            (Wheel::Down, true) => self.press(Key::Arrow(Direction::Down)),
            (Wheel::Up, false) => self.move_view(|view| view.zoom(Zoom::In)),
            (Wheel::Down, false) => self.move_view(|view| view.zoom(Zoom::Out)),
        }
    }

    fn use_tool(&mut self, cell: Cell) -> Result<(), Problem> {
        self.release()?;
        self.view.point_at(Some(cell.clone()));
        self.dialogs.clear_message();
        if self.editor.carried().is_some() {
            return self.edit(|editor, life| editor.place(life, &cell));
        }
        match self.editor.tool() {
            Tool::Draw => self.editor.start_stroke(self.playback.life(), cell, self.view.viewport())?,
            Tool::Select => self.editor.start_selecting(self.playback.life(), cell),
            Tool::Explain => self.explain()?,
        }
        Ok(())
    }

    fn release(&mut self) -> Result<(), Problem> {
        self.view.let_go();
        self.flush_stroke();
        if let Some(moved) = self.editor.release(self.playback.life(), self.view.pointer())? {
            self.adopt(moved);
        }
        Ok(())
    }

    /// A whole click for drawing and placing; for selecting and moving, the press or the release.
    fn click_at_cursor(&mut self) -> Result<(), Problem> {
        if self.editor.is_selecting() {
            return self.release();
        }
        self.use_tool(self.view.cursor())?;
        self.point_at(self.view.cursor());
        if self.editor.tool() == Tool::Draw { self.release() } else { Ok(()) }
    }

    fn fit(&mut self) {
        self.view.fit(self.playback.frame());
        self.follow_mouse();
    }

    fn move_view(&mut self, movement: impl FnOnce(&mut View)) {
        movement(&mut self.view);
        self.follow_mouse();
    }

    /// When the mouse or the view has moved, another cell is under the mouse.
    fn follow_mouse(&mut self) {
        if let Some(cell) = self.view.cell_under_mouse() {
            self.point_at(cell);
        }
    }

    fn point_at(&mut self, cell: Cell) {
        self.changed |= self.view.pointer() != Some(&cell);
        self.editor.drag_to(&cell, self.playback.life().topology(), self.view.viewport());
        self.view.point_at(Some(cell));
    }

    fn move_cursor(&mut self, step: (i32, i32)) {
        let cell = self.view.step_from_cursor(step);
        self.point_at(cell);
    }

    fn switch_arrows(&mut self) {
        self.view.switch_arrows();
        if self.view.arrows() == Arrows::MoveCursor {
            // This makes the cursor show.
            self.move_cursor((0, 0));
        }
        self.dialogs.say(self.view.arrows().description());
    }
}
