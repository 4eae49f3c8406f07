//! The whole. It owns the parts, routes each event to one of them, and passes on what comes back.

use life_core::{BigUint, Lang, Life, Rule, State, Text, Topology, text};
use life_formats::Document;

use crate::board::{Board, Click};
use crate::command::{Command, Effect, next};
use crate::controls::Controls;
use crate::dialogs::{Decision, Dialogs, Panel, Question, Risk};
use crate::edition::Edition;
use crate::editor::{Clip, Editor, Excess, PasteMode, Rework, Tool};
use crate::foresight::Foresight;
use crate::host::{Host, Time};
use crate::input::{Button, Direction, Key, Pixel, Pointing, Wheel};
use crate::inspector::{Finding, Inspector, Survey};
use crate::library::{self, Shelf, Source};
use crate::notes::Notes;
use crate::outlook::{AtTheEnd, News, Outlook};
use crate::playback::{Event, Revision, Speed};
use crate::problem::Problem;
use crate::reasons::{Explainer, explainable};
use crate::scene::{self, Scene};
use crate::setup::Setup;
use crate::stakes::Stakes;
use crate::storage::Storage;
use crate::view::{Cell, Colours, Look, Raster, View, Zoom};
use crate::work::Work;
use crate::world::{World, empty_like, is_rule_alone};
use crate::{keys, paths, states};

/// A world being watched and edited.
pub struct Workbench {
    board: Board,
    look: Look,
    inspector: Inspector,
    explainer: Explainer,
    foresight: Foresight,
    outlook: Outlook,
    storage: Storage,
    dialogs: Dialogs,
    pointing: Pointing,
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
            board: Board::new(&world.life, &setup, &mut *host.executor),
            look: Look::default(),
            inspector: Inspector::default(),
            explainer: Explainer::default(),
            foresight: Foresight::default(),
            outlook: Outlook::default(),
            storage: Storage::new(world, setup.opened_as, setup.lang),
            dialogs: Dialogs::new(setup.lang, host.files.clone()),
            pointing: Pointing::default(),
            effects: Vec::new(),
            changed: true,
            host,
        };
        bench.introduce_world();
        bench
    }

    /// The language of its text.
    pub fn lang(&self) -> Lang {
        self.dialogs.lang
    }

    /// The world on screen.
    pub fn life(&self) -> &Life {
        self.board.life()
    }

    /// Its generation and its population, in words.
    pub fn counts(&self) -> String {
        scene::counts(&self.board.playback, self.lang())
    }

    /// The world as it was opened.
    pub fn world(&self) -> &World {
        self.storage.opened()
    }

    /// Where it was last saved, or else the path or the name that it was opened by.
    pub fn path(&self) -> Option<&str> {
        self.storage.path()
    }

    /// Its name, author and comments, as they are now.
    pub fn notes(&self) -> &Notes {
        &self.storage.notes
    }

    /// Whether something that was asked for is not done yet. Merely running is not being busy.
    pub fn is_busy(&self) -> bool {
        self.board.playback.is_busy() || self.inspector.is_busy() || self.storage.is_busy()
    }

    /// Whether anything will change without the user.
    pub fn is_active(&self) -> bool {
        self.board.playback.is_running()
            || self.is_busy()
            || self.foresight.is_busy()
            || self.outlook.is_busy()
    }

    /// Whether quitting now would lose something that the user drew or wrote.
    pub fn has_unsaved_work(&self) -> bool {
        self.stakes().has_unsaved_work()
    }

    fn stakes(&self) -> Stakes<'_> {
        Stakes { board: &self.board, storage: &self.storage }
    }

    /// The generation that holds the user's work as they made it.
    pub fn worked_at(&self) -> &BigUint {
        self.board.work().generation()
    }

    /// The world on screen with its notes, as a save would write it.
    pub fn document(&self) -> Document {
        self.notes().document(self.life())
    }

    /// What it takes to bring this run back. See [`Workbench::take_up`].
    pub fn work(&self) -> Work {
        self.board.work_to_keep(self.stakes().has_unsaved_drawing())
    }

    /// Tells whether [`Workbench::work`] has changed, and costs less.
    pub fn edition(&self) -> Edition {
        self.stakes().edition()
    }

    /// What the user points with.
    pub fn pointing(&self) -> Pointing {
        self.pointing
    }

    /// The pixels that a cell's side takes. Zoomed out, it is less than 1.
    pub fn magnification(&self) -> f64 {
        self.board.view.viewport().magnification()
    }

    /// Whether the view is as [`Command::Fit`] would leave it.
    pub fn is_fitted(&self) -> bool {
        self.board.is_fitted()
    }

    /// Whether a command can act now.
    pub fn can(&self, command: Command) -> bool {
        self.controls().can(command)
    }

    /// Whether the mode that a command switches on is on.
    pub fn is_on(&self, command: Command) -> bool {
        self.controls().is_on(command)
    }

    fn controls(&self) -> Controls<'_> {
        let Workbench { board, look, inspector, foresight, outlook, storage, .. } = self;
        Controls { board, look, inspector, foresight, outlook, storage }
    }

    /// What the front end must now do.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The cells to draw now.
    pub fn raster(&mut self) -> Raster {
        scene::raster(&self.board, &mut self.look, &self.foresight)
    }

    /// What to draw with them.
    pub fn scene(&self) -> Scene {
        let lang = self.lang();
        let mut scene = Scene::of(&self.board, lang);
        scene.explained = self.dialogs.explained().and_then(|cell| self.explainer.explain(&self.board, cell));
        scene.labels = self.inspector.labels(self.board.view.viewport(), self.life().rule(), lang);
        scene.reach = self.foresight.reach();
        scene.prospect = self.foresight.prospect().map(|prospect| prospect.in_words(lang));
        scene.graph = self.look.graph.then(|| self.board.playback.frame().graph.clone());
        scene.status.ending = self.outlook.ending(&self.board).map(|ending| ending.get(lang).into());
        scene.status.is_working |= self.inspector.is_identifying() && !self.board.playback.is_running();
        (scene.message, scene.tone) = self.dialogs.message();
        scene
    }

    /// The open dialog.
    pub fn panel(&self) -> Option<Panel> {
        self.dialogs.panel(|cell| self.explainer.lines(&self.board, cell, self.lang()).unwrap_or_default())
    }

    /// What the world is and what it holds, as far as is known. See [`Workbench::keep_surveying`].
    pub fn survey(&self) -> Survey {
        self.inspector.survey(self.outlook.report(&self.board, self.lang()), self.life().rule(), self.lang())
    }

    /// The patterns on offer that match `query`.
    pub fn shelves(&self, query: &str) -> Vec<Shelf> {
        library::shelves(query, self.lang(), &*self.host.files)
    }

    /// The file of a pattern on a shelf.
    pub fn preview(&self, name: &str) -> Option<Document> {
        Source::Library(name.into()).read(&*self.host.files).ok()
    }
}

/// Time passing.
impl Workbench {
    /// Takes in what the executor has done, and says whether the scene has changed.
    pub fn tick(&mut self, now: Time) -> bool {
        let version = self.board.editor.edits.version();
        self.flush_stroke();
        if let Some(warning) = self.board.editor.edits.take_warning() {
            self.changed = true;
            self.dialogs.say(warning);
        }
        self.host.executor.tick(now);
        self.take_in_frames();
        self.take_in_files();
        self.take_in_findings();
        self.take_in_outlook(now);
        self.changed |= self.foresight.follow(&self.board, &mut *self.host.executor);
        std::mem::take(&mut self.changed) || self.board.editor.edits.version() != version
    }

    fn take_in_frames(&mut self) {
        for event in self.board.catch_up() {
            self.changed = true;
            match event {
                Event::NewFrame => {}
                Event::Failed(problem) => self.dialogs.complain(problem),
                Event::CannotForesee(problem) if self.look.colours() == Colours::Changes => {
                    self.set_colours(Colours::Plain);
                    self.dialogs.complain(problem);
                }
                Event::CannotForesee(_) => {}
                Event::Finished => self.effects.push(Effect::Finished),
            }
        }
    }

    fn take_in_files(&mut self) {
        while let Some(loaded) = self.storage.next_loaded() {
            self.changed = true;
            match loaded.world {
                _ if self.stakes().have_risen_during(&loaded) => {}
                Ok(world) => self.begin_world(world, loaded.opened_as),
                Err(problem) => self.dialogs.complain(problem),
            }
        }
        while let Some(saved) = self.storage.next_saved() {
            self.changed = true;
            self.dialogs.clear_message();
            match saved {
                Ok(mut saved) => {
                    if let Some(version) = saved.version() {
                        self.board.editor.edits.mark_saved(version);
                    }
                    self.stakes().add_reminder(&mut saved);
                    self.dialogs.warn(saved.message, saved.losses);
                    if let Some(risk) = self.dialogs.take_postponed() {
                        self.attempt(|bench| bench.weigh(risk));
                    }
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
                Finding::Objects => {}
                Finding::TooManyCellsToLabel => {
                    self.dialogs.say(text!("Zoom in to see labels", "Zoomez pour voir les étiquettes"));
                }
                Finding::NoLabels(reason) => self.dialogs.complain(reason.into()),
            }
        }
        // Objects can wait, and would take memory from other work.
        if !self.inspector.is_busy() && !self.storage.is_busy() {
            self.inspector.refresh_objects(&self.board, &mut *self.host.executor);
        }
    }

    fn take_in_outlook(&mut self, now: Time) {
        // A load is about to replace the world.
        let news = (!self.storage.is_busy())
            .then(|| self.outlook.follow(&self.board, now, &mut *self.host.executor));
        let Some(news) = news.flatten() else { return };
        self.changed = true;
        match news {
            News::Forecast => {}
            // A dialog is about the world that it was opened on.
            News::TimeForSoup if self.dialogs.is_open() => {}
            News::Ended(ending) => {
                self.dialogs.say(ending);
                if self.outlook.at_the_end == AtTheEnd::Pause {
                    self.board.playback.pause_if_running();
                }
            }
            News::TimeForSoup if self.stakes().has_unsaved_drawing() => {
                self.board.playback.pause();
                self.dialogs.say(text!(
                    "Paused: a new soup would replace your unsaved work",
                    "En pause : une nouvelle soupe remplacerait votre travail non enregistré"
                ));
            }
            News::TimeForSoup => self.attempt(|bench| bench.accept(Risk::NewSoup)),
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
        let explained = self.dialogs.explained().filter(|_| command.keeps_explanation()).cloned();
        self.act(|bench| bench.route(command));
        if let Some(cell) = explained {
            self.dialogs.explain(cell);
        }
    }

    /// Shows an error of the front end's own.
    pub fn complain(&mut self, problem: Problem) {
        self.attempt(|_| Err(problem));
    }

    /// Puts something of the front end's own on the message line.
    pub fn say(&mut self, text: Text) {
        self.changed = true;
        self.dialogs.say(text);
    }

    /// Opens a report of the front end's own, with a sentence to a line.
    pub fn report(&mut self, title: Text, lines: &[Text]) {
        self.changed = true;
        self.dialogs.show(title, lines.iter().map(|line| line.get(self.lang()).into()).collect());
    }

    /// Does something new, which ends whatever was being said or asked.
    fn act(&mut self, action: impl FnOnce(&mut Workbench) -> Result<(), Problem>) {
        self.flush_stroke();
        self.dialogs.close();
        self.dialogs.clear_message();
        self.attempt(action);
    }

    fn attempt(&mut self, action: impl FnOnce(&mut Workbench) -> Result<(), Problem>) {
        self.changed = true;
        if let Err(problem) = action(self) {
            self.dialogs.complain(problem);
        }
    }

    fn flush_stroke(&mut self) {
        if let Err(problem) = self.board.flush_stroke() {
            self.complain(problem);
        }
    }

    fn route(&mut self, command: Command) -> Result<(), Problem> {
        let board = &mut self.board;
        match command {
            Command::RunOrPause => board.playback.run_or_pause(),
            Command::Step => board.playback.step(),
            Command::StepBack => board.playback.step_back(),
            Command::Faster => board.playback.change_speed(Speed::faster),
            Command::Slower => board.playback.change_speed(Speed::slower),
            Command::Speed(notch) => board.playback.change_speed(|speed| *speed = Speed::at_notch(notch)),
            Command::GoTo => self.ask(Question::Generation),
            Command::Reset => self.weigh(Risk::Reset)?,
            Command::MakeStart => {
                board.make_start()?;
                self.dialogs.say(text!("The run now starts here", "La simulation commence désormais ici"));
            }
            Command::NewSoup => self.weigh(Risk::NewSoup)?,
            Command::NewWorld => self.weigh(Risk::NewWorld)?,
            Command::AtTheEnd(choice) => self.set_at_the_end(choice),
            Command::NextAtTheEnd => self.set_at_the_end(next(AtTheEnd::ALL, self.outlook.at_the_end)),

            Command::Arrow(direction) => board.arrow(direction)?,
            Command::Pan(direction) => board.move_view(|view| view.pan(direction)),
            Command::Nudge(direction) => board.nudge(direction)?,
            Command::MoveCursor(direction) => board.move_cursor(direction.step()),
            Command::ArrowsMoveCursor => {
                board.switch_arrows();
                self.dialogs.say(board.view.arrows().description());
            }
            Command::ClickAtCursor => self.click(Board::click_at_cursor)?,
            Command::ZoomIn => board.move_view(|view| view.zoom(Zoom::In)),
            Command::ZoomOut => board.move_view(|view| view.zoom(Zoom::Out)),
            Command::Fit => board.fit(),
            Command::KeepFitting => {
                board.view.toggle_keep_fitting();
                board.fit();
            }

            Command::Choose(tool) => self.choose_tool(tool),
            Command::State(state) => self.choose_state(|_| state.into())?,
            Command::PreviousState => self.choose_state(|state| isize::from(state) - 1)?,
            Command::NextState => self.choose_state(|state| isize::from(state) + 1)?,
            Command::ChooseState => {
                let rule = board.life().full_rule().clone();
                states::check_choice(&rule)?;
                self.ask(Question::State(rule));
            }
            Command::Transform(transform) => board.rework(Rework::Transform(transform))?,
            Command::Advance => board.rework(Rework::Advance)?,
            Command::Rewind => board.rework(Rework::Rewind)?,
            Command::Shrink => board.editor.selector.shrink(board.playback.life())?,
            Command::Undo => board.edit_if(|editor, life| editor.undo(life.generation()))?,
            Command::Redo => board.edit_if(|editor, _| editor.redo())?,
            Command::Cut => self.copy().and_then(|()| self.board.edit(Editor::clear))?,
            Command::Copy => self.copy()?,
            Command::Paste => self.effects.push(Effect::Paste),
            Command::PasteMode(mode) => self.set_paste_mode(mode)?,
            Command::NextPasteMode => {
                self.set_paste_mode(next(PasteMode::ALL, self.board.editor.paste_mode()))?
            }
            Command::LookAhead => self.look_ahead(|foresight| foresight.is_on ^= true),
            Command::LookFurther => self.look_ahead(Foresight::look_further),
            Command::LookNearer => self.look_ahead(Foresight::look_nearer),
            Command::Reach(generations) => self.foresight.set_reach(generations),
            Command::SelectAll => board.editor.select(board.playback.frame().extent()),
            Command::Clear => board.edit(Editor::clear)?,
            Command::Fill => board.edit(Editor::fill)?,
            Command::FillAtRandom => {
                let density = self.storage.opened().density();
                board.edit(|editor, life| editor.fill_at_random(life, density))?;
            }

            Command::Library => self.dialogs.browse(),
            Command::Open => self.ask(Question::Open { current: self.storage.path_to_offer(self.lang()) }),
            Command::Save => self.ask(Question::Save { offered: self.storage.path_to_offer(self.lang()) }),
            Command::SavePicture(subject) => {
                subject.area(board)?;
                self.ask(Question::Picture { offered: self.storage.picture_to_offer(self.lang()), subject });
            }
            Command::EditNotes => self.dialogs.edit_notes(&self.storage.notes),
            Command::ChangeRule => {
                let known = self.storage.known_rules().into();
                self.ask(Question::Rule { pattern: self.path().map(String::from), known });
            }
            Command::ChangeGrid => self.ask(Question::Grid),
            Command::History => match states::lost_with_history(board.life(), board.playback.start()) {
                Some(loss) => self.dialogs.confirm(Risk::HideHistory(loss)),
                None => self.switch_history()?,
            },

            Command::Identify => self.identify(),
            Command::Explain => match board.view.pointer().cloned() {
                Some(cell) => self.explain(cell)?,
                None => self.choose_tool(Tool::Explain),
            },
            Command::Labels => self.inspector.toggle_labels(),
            Command::GridLines => self.look.grid_lines ^= true,
            Command::Colours(colours) => self.set_colours(colours),
            Command::NextColours => self.set_colours(next(Colours::ALL, self.look.colours())),
            Command::Graph => self.look.graph ^= true,
            Command::Style => self.effects.push(Effect::NextStyle),
            Command::Help => self.dialogs.help(),
            Command::Cancel => self.cancel(),
            Command::Quit => self.weigh(Risk::Quit)?,
        }
        Ok(())
    }

    fn cancel(&mut self) {
        self.inspector.cancel();
        self.storage.cancel_loads();
        self.board.cancel();
    }

    fn choose_tool(&mut self, tool: Tool) {
        self.board.editor.choose(tool);
        self.dialogs.say(tool.instructions(self.pointing));
    }

    fn choose_state(&mut self, pick: impl FnOnce(State) -> isize) -> Result<(), Problem> {
        self.dialogs.say(self.board.editor.choose_state(pick, self.board.playback.life())?);
        Ok(())
    }

    fn switch_history(&mut self) -> Result<(), Problem> {
        self.board.switch_history()?;
        self.dialogs.say(states::history_description(self.board.life().full_rule()));
        Ok(())
    }

    fn set_at_the_end(&mut self, choice: AtTheEnd) {
        self.outlook.at_the_end = choice;
        self.dialogs.say(choice.description());
    }

    fn set_paste_mode(&mut self, mode: PasteMode) -> Result<(), Problem> {
        self.dialogs.say(mode.description());
        self.board.edit_if(|editor, life| editor.set_paste_mode(mode, life))
    }

    fn look_ahead(&mut self, change: fn(&mut Foresight)) {
        change(&mut self.foresight);
        self.dialogs.say(self.foresight.description());
    }

    fn set_colours(&mut self, colours: Colours) {
        self.look.set_colours(colours);
        self.board.playback.foresee(colours == Colours::Changes);
        self.dialogs.say(colours.description());
    }

    fn identify(&mut self) {
        self.dialogs.say(Inspector::meanwhile(self.pointing));
        // Otherwise the report could be of a world that has gone.
        self.storage.cancel_loads();
        self.inspector.identify(&self.board, self.dialogs.lang, &mut *self.host.executor);
    }

    fn explain(&mut self, cell: Cell) -> Result<(), Problem> {
        explainable(self.life(), &cell)?;
        self.board.playback.pause_if_running();
        self.dialogs.explain(cell);
        Ok(())
    }
}

/// What a front end with widgets of its own asks for, with no dialog.
impl Workbench {
    /// Pauses, and goes to a generation.
    pub fn seek(&mut self, generation: BigUint) {
        self.changed = true;
        self.board.playback.revise(Revision::GoTo(generation));
    }

    /// Changes the rule, the grid or both. A smaller grid keeps the middle of the cells.
    pub fn reshape(&mut self, rule: Rule, topology: Topology) {
        self.act(|bench| bench.change_to(rule, topology, Excess::Crop));
    }

    fn change_to(&mut self, rule: Rule, topology: Topology, excess: Excess) -> Result<(), Problem> {
        self.storage.learn(&rule);
        if let Some(loss) = self.board.reshape(rule, topology, excess)? {
            self.dialogs.say(loss);
        }
        Ok(())
    }

    /// Replaces the name, the author and the comments.
    pub fn annotate(&mut self, notes: Notes) {
        self.changed = true;
        self.storage.notes = notes;
    }

    /// Picks up a pattern from a shelf, to place it.
    pub fn pick_up(&mut self, name: &str) {
        self.act(|bench| bench.decide(Source::Library(name.into()).read(&*bench.host.files)?.into()));
    }

    /// Opens a pattern from a shelf, in place of the world.
    pub fn open_from_shelf(&mut self, name: &str) {
        self.act(|bench| bench.weigh(Risk::Open(Source::Library(name.into()))));
    }

    /// Opens a pattern file in place of the world, or a rule file in place of its rule.
    pub fn open(&mut self, path: &str) {
        self.act(|bench| bench.weigh(Risk::Open(Source::Path(path.into()))));
    }

    /// Brings back the run of an earlier visit, and goes to a generation of it.
    pub fn take_up(&mut self, work: Work, generation: BigUint) {
        self.changed = true;
        self.board.take_up(work, generation);
    }

    /// Words the instructions for a mouse or for a finger.
    pub fn set_pointing(&mut self, pointing: Pointing) {
        self.pointing = pointing;
    }

    /// Sets whether [`Workbench::survey`] is kept up to date, which takes some work.
    pub fn keep_surveying(&mut self, is_read: bool) {
        self.outlook.is_read = is_read;
        self.inspector.is_surveyed = is_read;
    }

    /// Sets the colours of saved pictures, as red, green and blue.
    pub fn set_picture_colours(&mut self, alive: [u8; 3], dead: [u8; 3]) {
        self.look.picture.alive = alive;
        self.look.picture.dead = dead;
    }

    /// Changes the language.
    pub fn set_lang(&mut self, lang: Lang) {
        self.changed = true;
        self.dialogs.lang = lang;
        self.storage.translate_notes(lang);
    }
}

/// Dialogs and the clipboard.
impl Workbench {
    fn ask(&mut self, question: Question) {
        self.dialogs.ask(question, self.board.life());
    }

    fn press_in_dialog(&mut self, key: Key) -> Result<(), Problem> {
        self.dialogs.press(key, self.board.life())?.map_or(Ok(()), |decision| self.decide(decision))
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Problem> {
        match decision {
            Decision::Ask(risk) => self.weigh(risk)?,
            Decision::Accept(risk) => self.accept(risk)?,
            Decision::SaveFirst => {
                self.board.return_to_work();
                self.route(Command::Save)?;
            }
            Decision::Travel(trip) => {
                self.board.playback.pause();
                self.board.playback.travel(trip);
            }
            Decision::Reshape(rule, topology) => self.change_to(rule, topology, Excess::Refuse)?,
            Decision::DrawWith(state) => self.route(Command::State(state))?,
            Decision::Stamp(document) => self.stamp(&document, true)?,
            Decision::Annotate(notes) => self.annotate(notes),
            Decision::Paste => self.effects.push(Effect::Paste),
        }
        Ok(())
    }

    /// A click on a line of the open panel.
    pub fn choose(&mut self, line: usize) {
        self.changed = true;
        self.dialogs.choose(line);
    }

    /// Replaces what has been typed in the open panel.
    pub fn retype(&mut self, text: &str) {
        self.changed = true;
        self.dialogs.retype(text);
    }

    /// Takes the open file dialog to a folder.
    pub fn go_to_folder(&mut self, folder: &str) {
        self.changed = true;
        self.dialogs.go_to_folder(folder);
    }

    /// Takes pasted text: into the prompt if one is open, and otherwise as a pattern to place.
    /// With no text, it places what was last copied here.
    pub fn paste(&mut self, text: Option<&str>) {
        self.attempt(|bench| bench.take_pasted(text));
    }

    fn take_pasted(&mut self, text: Option<&str>) -> Result<(), Problem> {
        match text.filter(|text| !text.trim().is_empty()) {
            Some(text) if self.dialogs.takes_text() => {
                Key::typing(text).for_each(|key| self.press(key));
            }
            Some(text) => {
                let document = match states::read_bare_rle(text, self.life().full_rule()) {
                    Some(read) => read?,
                    None => self.host.files.parse(text, self.storage.known_rules())?,
                };
                if is_rule_alone(&document) {
                    return self.take_rule(document.full_rule());
                }
                let names_rule = document.rule != Rule::LIFE || text.contains("rule");
                self.stamp(&document, names_rule)?;
            }
            None => self.carry(&self.board.editor.clipboard()?, None)?,
        }
        Ok(())
    }

    fn copy(&mut self) -> Result<(), Problem> {
        let copied = self.board.editor.copy(self.board.playback.life())?;
        self.effects.push(Effect::Copy(copied.rle));
        self.dialogs.say(copied.message);
        Ok(())
    }

    fn stamp(&mut self, document: &Document, names_rule: bool) -> Result<(), Problem> {
        let clip = Clip::of(document, names_rule);
        self.storage.learn(&clip.rule);
        self.carry(&clip, clip.warning(document, self.life()))
    }

    fn carry(&mut self, clip: &Clip, warning: Option<Text>) -> Result<(), Problem> {
        self.board.carry(clip, self.pointing)?;
        self.dialogs.close();
        self.dialogs.say(warning.unwrap_or_else(|| Clip::instructions(self.pointing)));
        Ok(())
    }
}

/// Replacing and saving the world.
impl Workbench {
    /// Goes ahead, or asks first if work would be lost.
    fn weigh(&mut self, risk: Risk) -> Result<(), Problem> {
        if let Risk::Open(Source::Path(path)) = &risk
            && paths::is_rule_file(path)
        {
            return self.open_rule(path);
        }
        if !self.stakes().needs_consent(&risk, &*self.host.files)? {
            return self.accept(risk);
        }
        self.dialogs.confirm(risk);
        Ok(())
    }

    fn accept(&mut self, risk: Risk) -> Result<(), Problem> {
        let version = self.board.editor.edits.version();
        match risk {
            Risk::Quit => self.effects.push(Effect::Quit),
            Risk::Reset => self.board.reset()?,
            Risk::HideHistory(_) if self.is_on(Command::History) => self.switch_history()?,
            // Saving first went back to before it was shown.
            Risk::HideHistory(_) => {}
            Risk::NewSoup => self.storage.new_soup(self.board.life(), version, &mut self.host),
            Risk::NewWorld => {
                self.board.playback.pause();
                self.begin_world(empty_like(self.life(), self.life().topology())?.into(), None);
                self.choose_tool(Tool::Draw);
                if self.pointing == Pointing::Finger {
                    self.board.move_view(View::zoom_to_draw);
                }
            }
            Risk::Open(source) => {
                self.board.playback.pause();
                self.storage.open(source, self.board.life(), version, &mut self.host);
            }
            Risk::Save(path) => {
                let held = self.board.shows_work().then_some(version);
                let meanwhile = self.storage.save(path, self.board.life(), held, &mut self.host)?;
                self.dialogs.say(meanwhile);
            }
            Risk::SavePicture(path, subject) => {
                let picture = subject.picture(&self.board, &self.look)?;
                let meanwhile =
                    self.storage.save_picture(path, picture, self.board.life(), &mut self.host)?;
                self.dialogs.say(meanwhile);
            }
        }
        Ok(())
    }

    /// Nothing is lost: a pattern that shares the file is only offered for placing.
    fn open_rule(&mut self, path: &str) -> Result<(), Problem> {
        let document = self.host.files.open(path, self.storage.known_rules())?;
        self.take_rule(document.full_rule())?;
        if document.states().is_empty() { Ok(()) } else { self.stamp(&document, true) }
    }

    /// The cells stay, and follow this rule.
    fn take_rule(&mut self, rule: Rule) -> Result<(), Problem> {
        rule.check_grid(self.life().topology())?;
        self.dialogs.say(text!("The rule is now {rule}", "La règle est désormais {rule}"));
        self.change_to(rule, self.life().topology(), Excess::Refuse)
    }

    fn begin_world(&mut self, world: World, opened_as: Option<String>) {
        self.board.open(&world.life);
        self.storage.begin(world, opened_as, self.dialogs.lang);
        self.introduce_world();
    }

    fn introduce_world(&mut self) {
        match self.storage.announcement() {
            Some(announcement) => self.dialogs.say(announcement),
            None => self.dialogs.clear_message(),
        }
    }
}

/// The canvas and the mouse.
impl Workbench {
    /// The canvas has this many pixels now.
    pub fn resize(&mut self, size: [u16; 2]) {
        if size != self.board.view.viewport().size {
            self.changed = true;
            self.board.resize(size);
        }
    }

    /// The mouse is at this pixel, or off the canvas.
    pub fn mouse_moved(&mut self, pixel: Option<Pixel>) {
        self.changed |= self.board.mouse_moved(pixel);
    }

    /// A button goes down where the mouse is.
    pub fn mouse_pressed(&mut self, button: Button) {
        if self.dialogs.is_modal() || self.board.view.mouse().is_none() {
            return;
        }
        if button == Button::Left {
            self.dialogs.clear_message();
            // A click that only dismisses an explanation must not draw.
            let dismisses = self.dialogs.is_open() && self.board.editor.hand.tool() != Tool::Explain;
            self.dialogs.close();
            if dismisses {
                self.changed = true;
                return;
            }
        }
        self.attempt(|bench| bench.click(|board| board.mouse_pressed(button)));
    }

    /// The buttons are released.
    pub fn mouse_released(&mut self) {
        self.attempt(|bench| bench.board.release());
    }

    /// The wheel scrolls the open dialog, or else zooms.
    pub fn wheel(&mut self, wheel: Wheel) {
        self.changed = true;
        match (wheel, self.dialogs.is_modal()) {
            (Wheel::Up, true) => self.press(Key::Arrow(Direction::Up)),
            (Wheel::Down, true) => self.press(Key::Arrow(Direction::Down)),
            (Wheel::Up, false) => self.board.move_view(|view| view.zoom(Zoom::In)),
            (Wheel::Down, false) => self.board.move_view(|view| view.zoom(Zoom::Out)),
        }
    }

    /// Zooms about the mouse, as near to a [`Workbench::magnification`] as whole pixels allow.
    pub fn magnify(&mut self, magnification: f64) {
        self.changed = true;
        self.board.move_view(|view| view.zoom(Zoom::To(magnification)));
    }

    /// Zooms in on the live cells, if the whole grid leaves them too small to count.
    pub fn close_in(&mut self) {
        self.changed = true;
        self.board.view.close_in(self.board.playback.frame());
    }

    fn click(&mut self, press: impl FnOnce(&mut Board) -> Result<Click, Problem>) -> Result<(), Problem> {
        match press(&mut self.board)? {
            Click::Done => Ok(()),
            Click::Explain(cell) => self.explain(cell),
        }
    }
}
