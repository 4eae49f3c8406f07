//! Playback: the frame on screen, and whether and how fast the world runs.
//!
//! The world itself is advanced by a task, so that no computation holds up the interface.
//!
//! ```text
//!  Playback -- Simulation --- requests -->  Runner -- Timeline -- History
//!   the frame on screen   <--- frames ---    the task that advances
//!                              Mailbox
//! ```

mod chart;
mod frame;
mod history;
mod mailbox;
mod runner;
mod simulation;
mod speed;
mod timeline;

use life_core::{BigUint, Life};

use self::chart::Chart;
pub use self::chart::Course;
pub(crate) use self::frame::Frame;
use self::mailbox::Request;
use self::simulation::Simulation;
pub use self::speed::Speed;
pub(crate) use self::timeline::Trip;
use crate::host::Executor;
use crate::problem::Problem;

pub(crate) struct Playback {
    frame: Frame,
    /// The run's first generation, with any edits made there.
    start: Life,
    /// From here on, the run follows from its rule alone.
    last_edit: Life,
    chart: Chart,
    simulation: Simulation,
    speed: Speed,
    /// The steps after which a run ends by itself.
    steps: Option<u64>,
    is_running: bool,
}

/// A change to the run, which pauses it.
pub(crate) enum Revision {
    /// Another run begins with this world.
    Start(Life),
    /// This world is the truth at its generation, and the future is forgotten.
    Edit(Life),
    GoTo(BigUint),
}

/// Something that the running world has done.
pub(crate) enum Event {
    NewFrame,
    /// It has paused because of this.
    Failed(Problem),
    /// There is no memory for the generation after the frame's.
    CannotForesee(Problem),
    /// It has made the steps that it was asked for.
    Finished,
}

impl Playback {
    /// It starts paused.
    pub(crate) fn new(
        life: &Life,
        speed: Speed,
        steps: Option<u64>,
        executor: &mut dyn Executor,
    ) -> Playback {
        let mut playback = Playback {
            frame: Frame::of(life),
            start: life.clone(),
            last_edit: life.clone(),
            chart: Chart::default(),
            simulation: Simulation::start(life, executor),
            speed,
            steps,
            is_running: false,
        };
        playback.chart.record(&playback.frame);
        playback
    }

    pub(crate) fn frame(&self) -> &Frame {
        &self.frame
    }

    pub(crate) fn life(&self) -> &Life {
        &self.frame.life
    }

    pub(crate) fn start(&self) -> &Life {
        &self.start
    }

    pub(crate) fn last_edit(&self) -> &Life {
        &self.last_edit
    }

    pub(crate) fn course(&self) -> Course {
        Course { edited: self.last_edit.generation().clone(), ..self.chart.course() }
    }

    pub(crate) fn speed(&self) -> &Speed {
        &self.speed
    }

    pub(crate) fn is_running(&self) -> bool {
        self.is_running
    }

    /// Whether the frame on screen is behind what was asked for.
    pub(crate) fn is_busy(&self) -> bool {
        self.simulation.is_busy()
    }

    /// Takes in what has happened since the last call.
    pub(crate) fn catch_up(&mut self) -> Vec<Event> {
        let news = self.simulation.news();
        let mut events = Vec::new();
        if let Some(frame) = news.frame {
            events.extend(frame.lack_of_memory().map(Event::CannotForesee));
            self.show(frame);
            events.push(Event::NewFrame);
        }
        if let Some(problem) = news.problem {
            self.is_running = false;
            events.push(Event::Failed(problem));
        }
        if news.finished {
            self.is_running = false;
            self.steps = None;
            events.push(Event::Finished);
        }
        events
    }

    fn show(&mut self, frame: Frame) {
        self.chart.record(&frame);
        self.frame = frame;
    }

    pub(crate) fn run(&mut self) {
        self.is_running = true;
        self.simulation.queue(self.run_request());
    }

    /// Also gives up any trip that is under way.
    pub(crate) fn pause(&mut self) {
        self.is_running = false;
        self.simulation.interrupt(Request::Pause);
    }

    /// Unlike [`Playback::pause`], it lets a trip go on.
    pub(crate) fn pause_if_running(&mut self) {
        if self.is_running {
            self.pause();
        }
    }

    pub(crate) fn run_or_pause(&mut self) {
        if self.is_running { self.pause() } else { self.run() }
    }

    /// A running world is only paused.
    pub(crate) fn step(&mut self) {
        if self.is_running { self.pause() } else { self.travel(Trip::Forward(self.speed.step.clone())) }
    }

    pub(crate) fn step_back(&mut self) {
        self.pause_if_running();
        self.travel(Trip::Back(self.speed.step.clone()));
    }

    pub(crate) fn travel(&mut self, trip: Trip) {
        self.simulation.queue(Request::Travel(trip));
    }

    pub(crate) fn change_speed(&mut self, change: impl FnOnce(&mut Speed)) {
        change(&mut self.speed);
        if self.is_running {
            self.simulation.interrupt(self.run_request());
        }
    }

    /// Sets whether frames carry the generation after theirs.
    pub(crate) fn foresee(&mut self, foresees: bool) {
        self.simulation.queue(Request::Foresee(foresees));
    }

    /// Starts another run, which is running if this one was.
    pub(crate) fn open(&mut self, life: &Life) {
        self.start = life.clone();
        self.last_edit = life.clone();
        self.chart = Chart::default();
        self.show(Frame::of(life));
        self.simulation.interrupt(Request::Open(life.clone()));
        if self.is_running {
            self.run();
        }
    }

    /// The world that it gives is shown at once.
    pub(crate) fn revise(&mut self, revision: Revision) {
        self.pause();
        match revision {
            Revision::Start(life) => self.open(&life),
            Revision::Edit(life) => self.edit(life),
            Revision::GoTo(generation) => self.travel(Trip::To(generation)),
        }
    }

    /// Goes to a world that is known to be in the run, and so shows it at once.
    pub(crate) fn revisit(&mut self, life: &Life) {
        self.revise(Revision::GoTo(life.generation().clone()));
        self.simulation.drop_earlier_frames();
        self.show_with_graph(life);
    }

    fn show_with_graph(&mut self, life: &Life) {
        let graph = std::mem::take(&mut self.frame.graph);
        self.show(Frame { graph, ..Frame::of(life) });
    }

    fn edit(&mut self, life: Life) {
        // What is drawn before the run has moved on is part of its start.
        if life.generation() <= self.start.generation() {
            self.start = life.clone();
        }
        self.last_edit = life.clone();
        self.chart.forget_from(life.generation());
        self.show_with_graph(&life);
        self.simulation.queue(Request::Edit(life));
    }

    fn run_request(&self) -> Request {
        Request::Run { speed: self.speed.clone(), steps: self.steps }
    }
}
