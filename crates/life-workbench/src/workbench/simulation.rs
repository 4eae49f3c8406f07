//! The thread that owns the running world. It takes requests and publishes frames.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use life_core::{BigUint, Life, Rect, View, Watch};
use num_traits::{CheckedSub, ToPrimitive};

use super::history::History;
use super::speed::Speed;
use crate::Problem;

const GRAPH_POINTS: usize = 240;
/// No screen shows frames faster than this.
const FRAME_TIME: Duration = Duration::from_millis(10);

pub(super) enum Request {
    /// Another world, with a history of its own.
    Open(Life),
    /// The same run, changed at this generation.
    Edit(Life),
    Run {
        speed: Speed,
        steps: Option<u64>,
    },
    Pause,
    Forward(BigUint),
    Back(BigUint),
    GoTo(BigUint),
    /// Whether frames carry the generation after theirs.
    Foresee(bool),
}

/// A world with what is slow to work out about it.
#[derive(Clone)]
pub(super) struct Frame {
    pub(super) life: Life,
    pub(super) population: BigUint,
    pub(super) bounds: Option<Rect>,
    pub(super) next: Option<Life>,
    pub(super) graph: Vec<f64>,
}

impl Frame {
    pub(super) fn of(life: &Life) -> Frame {
        let bounds = life.topology().size().is_none().then(|| life.bounds()).flatten();
        Frame { life: life.clone(), population: life.population(), bounds, next: None, graph: Vec::new() }
    }
}

/// What has happened since the interface last looked.
#[derive(Default)]
pub(super) struct News {
    pub(super) frame: Option<Frame>,
    pub(super) problem: Option<Problem>,
    /// The run has made the steps that it was asked for.
    pub(super) finished: bool,
    /// The requests that had been carried out by then.
    handled: u64,
}

pub(super) struct Simulation {
    requests: Sender<(Request, Arc<Watch>)>,
    news: Arc<Mutex<News>>,
    watch: Arc<Watch>,
    sent: u64,
    handled: u64,
    /// Frames from before this request show a world that has been replaced.
    replaced_at: u64,
}

impl Simulation {
    pub(super) fn start(life: Life) -> Simulation {
        let ((requests, inbox), news) = (channel(), Arc::<Mutex<News>>::default());
        let history = History::new(&life, budget(&life));
        let worker =
            Worker { life, history, graph: VecDeque::new(), foresee: false, news: news.clone(), handled: 0 };
        std::thread::spawn(move || worker.serve(&inbox));
        Simulation { requests, news, watch: Arc::default(), sent: 0, handled: 0, replaced_at: 0 }
    }

    /// Carries out `request` after those before it.
    pub(super) fn queue(&mut self, request: Request) {
        self.sent += 1;
        if matches!(request, Request::Open(_) | Request::Edit(_)) {
            self.replaced_at = self.sent;
        }
        // The worker ends only when this side is dropped.
        let _ = self.requests.send((request, self.watch.clone()));
    }

    /// Cuts short whatever is being computed, and carries out `request`.
    pub(super) fn interrupt(&mut self, request: Request) {
        std::mem::take(&mut self.watch).stop();
        self.queue(request);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.handled < self.sent
    }

    pub(super) fn news(&mut self) -> News {
        let news = std::mem::take(&mut *self.news.lock().unwrap_or_else(PoisonError::into_inner));
        self.handled = self.handled.max(news.handled);
        if news.handled < self.replaced_at { News::default() } else { news }
    }
}

impl Drop for Simulation {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

/// The memory for checkpoints, and as much again for undo.
pub(super) fn budget(life: &Life) -> usize {
    (life.settings().memory_limit() / 8).min(512 << 20)
}

struct Worker {
    life: Life,
    history: History,
    graph: VecDeque<(BigUint, f64)>,
    foresee: bool,
    news: Arc<Mutex<News>>,
    handled: u64,
}

struct Run {
    speed: Speed,
    steps: Option<u64>,
    watch: Arc<Watch>,
    due: Instant,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<(Request, Arc<Watch>)>) {
        let (mut run, mut published) = (None::<Run>, Instant::now());
        loop {
            let received = match &run {
                Some(run) if !run.watch.is_stopped() => {
                    inbox.recv_timeout(run.due.saturating_duration_since(Instant::now()))
                }
                _ => inbox.recv().map_err(|_| RecvTimeoutError::Disconnected),
            };
            let mut finished = false;
            let outcome = match (received, &mut run) {
                (Ok((request, watch)), _) => {
                    let outcome = self.handle(request, &watch, &mut run);
                    self.handled += 1;
                    outcome
                }
                (Err(RecvTimeoutError::Timeout), Some(run)) => {
                    run.due = (run.due + run.speed.delay).max(Instant::now());
                    let outcome = self.go_to(&(self.life.generation() + &run.speed.step), &run.watch);
                    run.steps = run.steps.map(|steps| steps - u64::from(outcome.is_ok()));
                    finished = run.steps == Some(0);
                    if outcome.is_ok()
                        && !finished
                        && run.speed.delay < FRAME_TIME
                        && published.elapsed() < FRAME_TIME
                    {
                        continue;
                    }
                    outcome
                }
                _ => return,
            };
            let problem = outcome.err().map(Problem::from).filter(|problem| !problem.interrupted);
            run.take_if(|_| finished || problem.is_some());
            self.publish(problem, finished);
            published = Instant::now();
        }
    }

    fn handle(
        &mut self,
        request: Request,
        watch: &Arc<Watch>,
        run: &mut Option<Run>,
    ) -> Result<(), life_core::Error> {
        match request {
            Request::Open(life) => {
                (self.history, self.life) = (History::new(&life, budget(&life)), life);
                self.graph.clear();
            }
            Request::Edit(life) => {
                self.history.edit(&life);
                self.life = life;
            }
            Request::Run { speed, steps } => {
                // A change of speed does not start the count of steps again.
                let steps = run.as_ref().map_or(steps, |run| run.steps);
                *run = Some(Run { due: Instant::now() + speed.delay, speed, steps, watch: watch.clone() });
            }
            Request::Pause => *run = None,
            Request::Forward(step) => self.go_to(&(self.life.generation() + step), watch)?,
            Request::Back(step) => {
                self.go_to(&self.life.generation().checked_sub(&step).unwrap_or_default(), watch)?
            }
            Request::GoTo(generation) => self.go_to(&generation, watch)?,
            Request::Foresee(foresee) => self.foresee = foresee,
        }
        Ok(())
    }

    fn go_to(&mut self, target: &BigUint, watch: &Watch) -> Result<(), life_core::Error> {
        if target >= self.life.generation() {
            // Going forward again passes through the edits that were made on the way.
            if let Some(edited) = self.history.edit_between(self.life.generation(), target) {
                self.life = edited.clone();
            }
            return self.life.advance_watched(&(target - self.life.generation()), watch);
        }
        let Some(mut life) = self.history.before(target).cloned() else { return Ok(()) };
        // Checkpoints ever nearer the target make the next step back quick.
        for halvings_left in (0..8).rev() {
            let Some(left) = target.checked_sub(life.generation()) else { break };
            life.advance_watched(&(if halvings_left > 0 { &left - &left / 4u32 } else { left }), watch)?;
            self.history.record(&life);
        }
        self.life = life;
        Ok(())
    }

    fn publish(&mut self, problem: Option<Problem>, finished: bool) {
        let mut frame = Frame::of(&self.life);
        self.history.record(&self.life);
        if frame.bounds.is_some() {
            // The first distant view of a pattern is the slow one, so it is taken here.
            frame.life.sample(&View::new(0, 0, 1, 1, u16::MAX));
        }
        frame.next = self.foresee.then(|| self.life.next_generation().ok()).flatten();
        self.graph.retain(|point| point.0 < *self.life.generation());
        self.graph.push_back((
            self.life.generation().clone(),
            frame.population.to_f64().unwrap_or(f64::MAX).min(f64::MAX),
        ));
        self.graph.drain(..self.graph.len().saturating_sub(GRAPH_POINTS));
        frame.graph = self.graph.iter().map(|point| point.1).collect();
        let mut news = self.news.lock().unwrap_or_else(PoisonError::into_inner);
        let problem = problem.or(news.problem.take());
        *news =
            News { frame: Some(frame), problem, finished: finished || news.finished, handled: self.handled };
    }
}
