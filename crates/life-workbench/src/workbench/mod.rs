//! The behaviour of both viewers, with no screen.
//!
//! A front end passes keys and pointer events in, calls [`Workbench::tick`] each frame, performs
//! the [`Effect`]s, and draws the [`Scene`] when something has changed.

mod dialog;
mod editing;
mod files;
mod inspect;
mod jobs;
mod keys;
mod pointer;
mod prompt;
mod raster;
mod scene;
mod viewport;

use std::time::Duration;

use life_core::{BigUint, Lang, Life, Pattern, Rect, Text, text};

pub use self::dialog::Panel;
use self::dialog::{Dialog, Loss};
use self::editing::Edits;
use self::inspect::Labels;
use self::jobs::Jobs;
pub use self::keys::{Command, Direction, Key, help};
pub use self::pointer::Button;
use self::pointer::{Gesture, Tool};
use self::prompt::Question;
use self::raster::{Ages, Colours};
pub use self::raster::{Ink, Raster};
pub use self::scene::{Outline, Scene};
pub use self::viewport::Pixel;
use self::viewport::{Cell, Viewport};
use crate::host::{Host, Time};
use crate::playback::{Frame, Request, Simulation, Speed, Trip};
use crate::{Problem, World};

/// How a workbench starts.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The language of its text.
    pub lang: Lang,
    /// The canvas, in pixels.
    pub size: [u16; 2],
    /// The largest cell that fitting chooses, in pixels.
    pub largest_cell: u32,
    /// The generations to advance first.
    pub advance: BigUint,
    /// Whether it then runs.
    pub running: bool,
    /// How fast.
    pub speed: Speed,
    /// The steps after which it ends.
    pub steps: Option<u64>,
}

impl Default for Setup {
    fn default() -> Setup {
        let speed = Speed { delay: Duration::from_millis(50), step: 1u32.into() };
        Setup {
            lang: Lang::En,
            size: [800, 800],
            largest_cell: 24,
            advance: BigUint::ZERO,
            running: true,
            speed,
            steps: None,
        }
    }
}

/// What only a front end can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Put this RLE on the system clipboard.
    Copy(String),
    /// Pass the system clipboard's text to [`Workbench::paste`].
    Paste,
    /// Change the look.
    NextStyle,
    /// The steps of [`Setup::steps`] are done.
    Finished,
    /// End the program.
    Quit,
}

struct Message {
    text: Text,
    is_error: bool,
}

/// A world being watched and edited.
pub struct Workbench {
    setup: Setup,
    /// As it was opened, with any edits made at its first generation.
    start: World,
    frame: Frame,
    simulation: Simulation,
    jobs: Jobs,
    viewport: Viewport,
    keep_fitting: bool,
    /// The view fits once the simulation has caught up.
    fit_when_ready: bool,
    tool: Tool,
    gesture: Gesture,
    /// The cell under the mouse or the keyboard's cursor.
    pointer: Option<Cell>,
    mouse: Option<Pixel>,
    arrows_move_cursor: bool,
    selection: Option<Rect>,
    clipboard: Option<Pattern>,
    edits: Edits,
    dialog: Option<Dialog>,
    message: Option<Message>,
    saved_path: Option<String>,
    colours: Colours,
    ages: Ages,
    grid_lines: bool,
    graph: bool,
    labels: Option<Labels>,
    effects: Vec<Effect>,
    changed: bool,
    /// Dropped last, since its executor waits for a save.
    host: Host,
}

impl Workbench {
    /// Hands the world to the host's executor.
    pub fn new(world: World, setup: Setup, mut host: Host) -> Workbench {
        let mut bench = Workbench {
            frame: Frame::of(&world.life),
            simulation: Simulation::start(world.life.clone(), &mut *host.executor),
            jobs: Jobs::default(),
            viewport: Viewport::new(setup.size),
            keep_fitting: false,
            fit_when_ready: setup.advance != BigUint::ZERO,
            tool: Tool::Draw,
            gesture: Gesture::None,
            pointer: None,
            mouse: None,
            arrows_move_cursor: false,
            selection: None,
            clipboard: None,
            edits: Edits::default(),
            dialog: None,
            message: None,
            saved_path: None,
            colours: Colours::Plain,
            ages: Ages::default(),
            grid_lines: true,
            graph: false,
            labels: None,
            effects: Vec::new(),
            changed: true,
            start: world,
            setup,
            host,
        };
        bench.fit();
        bench.announce_world();
        bench.simulation.queue(Request::Travel(Trip::Forward(bench.setup.advance.clone())));
        if bench.setup.running {
            bench.simulation.queue(bench.run_request());
        }
        bench
    }

    /// The world on screen.
    pub fn life(&self) -> &Life {
        &self.frame.life
    }

    /// The world as it was opened.
    pub fn world(&self) -> &World {
        &self.start
    }

    /// Whether anything will change without the user.
    pub fn is_active(&self) -> bool {
        self.setup.running || self.is_busy()
    }

    /// Takes in what the executor has done, and says whether the scene has changed.
    pub fn tick(&mut self, now: Time) -> bool {
        self.host.executor.tick(now);
        self.flush_stroke();
        let news = self.simulation.news();
        if let Some(frame) = news.frame {
            (self.frame, self.changed) = (frame, true);
            if self.keep_fitting || self.fit_when_ready {
                self.fit();
            }
            self.fit_when_ready &= self.simulation.is_busy();
        }
        if let Some(problem) = news.problem {
            self.setup.running = false;
            self.complain(problem);
        }
        if news.finished {
            (self.setup.running, self.setup.steps) = (false, None);
            self.effects.push(Effect::Finished);
        }
        while let Some(finish) = self.jobs.next_finished() {
            self.changed = true;
            self.attempt(finish);
        }
        self.refresh_labels();
        std::mem::take(&mut self.changed)
    }

    /// Whether something that was asked for is not done yet. Merely running is not being busy.
    pub fn is_busy(&self) -> bool {
        self.simulation.is_busy() || self.jobs.is_busy()
    }

    /// What the front end must now do.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The canvas has this many pixels now.
    pub fn resize(&mut self, size: [u16; 2]) {
        if size != self.viewport.size {
            let was_fitted = self.fitted() == self.viewport;
            self.viewport.resize(size);
            if was_fitted {
                self.fit();
            }
            self.changed = true;
        }
    }

    /// Handles a key.
    pub fn press(&mut self, key: Key) {
        self.changed = true;
        match (self.dialog.take(), keys::command(key)) {
            (Some(dialog), _) => self.attempt(|bench| bench.press_in_dialog(dialog, key)),
            (None, Some(command)) => self.perform(command),
            (None, None) => {}
        }
    }

    /// Handles a command, from a key or a button.
    pub fn perform(&mut self, command: Command) {
        self.flush_stroke();
        (self.changed, self.dialog, self.message) = (true, None, None);
        self.attempt(|bench| bench.dispatch(command));
    }

    fn attempt(&mut self, action: impl FnOnce(&mut Workbench) -> Result<(), Problem>) {
        if let Err(problem) = action(self) {
            self.complain(problem);
        }
    }

    fn dispatch(&mut self, command: Command) -> Result<(), Problem> {
        match command {
            Command::RunOrPause if self.setup.running => self.pause(),
            Command::RunOrPause => {
                self.setup.running = true;
                self.simulation.queue(self.run_request());
            }
            Command::Step if self.setup.running => self.pause(),
            Command::Step => {
                self.simulation.queue(Request::Travel(Trip::Forward(self.setup.speed.step.clone())))
            }
            Command::StepBack => {
                if self.setup.running {
                    self.pause();
                }
                self.simulation.queue(Request::Travel(Trip::Back(self.setup.speed.step.clone())));
            }
            Command::Faster => self.change_speed(Speed::faster),
            Command::Slower => self.change_speed(Speed::slower),
            Command::GoTo => self.ask(Question::Generation),
            Command::Reset => self.unless_drawing_is_lost(Loss::Reset)?,
            Command::NewSoup => self.unless_drawing_is_lost(Loss::NewSoup)?,
            Command::NewWorld => self.unless_drawing_is_lost(Loss::NewWorld)?,
            Command::Quit => self.unless_drawing_is_lost(Loss::Quit)?,
            Command::Pan(direction) if self.arrows_move_cursor => self.move_cursor(direction),
            Command::Pan((dx, dy)) => {
                let [across, down] = self.viewport.size.map(|pixels| i32::from(pixels / 10).max(1));
                self.pan((i32::from(dx) * across, i32::from(dy) * down));
            }
            Command::ZoomIn | Command::ZoomOut => self.zoom(command == Command::ZoomIn),
            Command::Fit => self.fit(),
            Command::KeepFitting => {
                self.keep_fitting ^= true;
                self.fit();
            }
            Command::Draw => self.choose_tool(Tool::Draw),
            Command::Select => self.choose_tool(Tool::Select),
            Command::MoveCursor(direction) => self.move_cursor(direction),
            Command::ArrowsMoveCursor => self.toggle_cursor(),
            Command::ClickAtCursor => self.click_at_cursor()?,
            Command::Transform(transform) => self.transform(transform)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Cut => self.copy().and_then(|()| self.clear())?,
            Command::Copy => self.copy()?,
            Command::Paste => self.effects.push(Effect::Paste),
            Command::SelectAll => self.select_all(),
            Command::Clear => self.clear()?,
            Command::FillAtRandom => self.fill_at_random()?,
            Command::Library => self.browse(),
            Command::Open => self.ask(Question::Open),
            Command::Save => self.ask(Question::Save),
            Command::ChangeRule => self.ask(Question::Rule),
            Command::ChangeGrid => self.ask(Question::Grid),
            Command::Identify => self.identify()?,
            Command::Explain => self.explain()?,
            Command::Labels => self.labels = self.labels.is_none().then(Labels::default),
            Command::GridLines => self.grid_lines ^= true,
            Command::Colours => self.next_colours(),
            Command::Graph => self.graph ^= true,
            Command::Style => self.effects.push(Effect::NextStyle),
            Command::Help => self.show(text!("Keys", "Touches"), help(self.setup.lang)),
            Command::Cancel => self.cancel(),
        }
        Ok(())
    }

    /// Whether the mode that a command switches on is on, for its button.
    pub fn is_on(&self, command: Command) -> bool {
        match command {
            Command::RunOrPause => self.setup.running,
            Command::Draw => self.tool == Tool::Draw,
            Command::Select => self.tool == Tool::Select,
            Command::Explain => self.tool == Tool::Explain,
            Command::KeepFitting => self.keep_fitting,
            Command::Labels => self.labels.is_some(),
            Command::GridLines => self.grid_lines,
            Command::Colours => self.colours != Colours::Plain,
            Command::Graph => self.graph,
            _ => false,
        }
    }

    fn run_request(&self) -> Request {
        Request::Run { speed: self.setup.speed.clone(), steps: self.setup.steps }
    }

    fn pause(&mut self) {
        self.setup.running = false;
        self.simulation.interrupt(Request::Pause);
    }

    fn change_speed(&mut self, change: fn(&mut Speed)) {
        change(&mut self.setup.speed);
        if self.setup.running {
            self.simulation.interrupt(self.run_request());
        }
    }

    fn cancel(&mut self) {
        if self.simulation.is_busy() {
            self.pause();
        }
        self.jobs.cancel();
        if matches!(std::mem::replace(&mut self.gesture, Gesture::None), Gesture::None) {
            self.selection = None;
        }
    }

    fn fitted(&self) -> Viewport {
        let (topology, mut viewport) = (self.life().topology(), self.viewport.clone());
        let area = self.frame.extent();
        viewport.fit(&area, 100, self.setup.largest_cell.max(1));
        // On the plane, large cells can spare some room for the pattern to grow into.
        if topology.size().is_none() && viewport.cell > 2 {
            viewport.fit(&area, 70, self.setup.largest_cell);
        }
        viewport
    }

    fn fit(&mut self) {
        self.viewport = self.fitted();
        self.follow_mouse();
    }

    fn next_colours(&mut self) {
        let message;
        (self.colours, message) = match self.colours {
            Colours::Plain => (
                Colours::Age,
                text!(
                    "Colours by age: yellow is newborn, then orange, pink and blue",
                    "Couleurs selon l'âge : jaune à la naissance, puis orange, rose et bleu"
                ),
            ),
            Colours::Age => (
                Colours::Changes,
                text!(
                    "Next generation: blue will be born, orange will die",
                    "Prochaine génération : le bleu va naître, l'orange va mourir"
                ),
            ),
            Colours::Changes => (Colours::Plain, text!("Plain colours", "Couleurs simples")),
        };
        self.ages = Ages::default();
        self.simulation.queue(Request::Foresee(self.colours == Colours::Changes));
        self.say(message);
    }

    fn say(&mut self, text: Text) {
        (self.message, self.changed) = (Some(Message { text, is_error: false }), true);
    }

    /// Shows an error in place: in the prompt that caused it, on the message line, or in a panel if it is long.
    pub fn complain(&mut self, problem: Problem) {
        let lines: Vec<String> = problem.message.get(self.setup.lang).lines().map(String::from).collect();
        self.changed = true;
        match &mut self.dialog {
            _ if problem.interrupted => {}
            Some(Dialog::Prompt(prompt)) => prompt.error = lines,
            None if lines.concat().chars().count() > 76 => self.show(text!("Error", "Erreur"), lines),
            _ => self.message = Some(Message { text: problem.message, is_error: true }),
        }
    }
}
