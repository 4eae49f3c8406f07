//! The task that owns the running world. It takes requests and publishes frames.

use std::sync::Arc;
use std::time::Duration;

use life_core::{Life, View, Watch};

use super::frame::{Frame, Graph};
use super::mailbox::{Mailbox, Request};
use super::speed::Speed;
use super::timeline::{Progress, Route, Timeline, Trip};
use crate::host::{Next, Task, Time, Turn};
use crate::memory::Share;
use crate::problem::Problem;

/// No screen shows frames faster than this.
const FRAME_TIME: Duration = Duration::from_millis(10);

pub(super) struct Runner {
    mailbox: Mailbox,
    timeline: Timeline,
    graph: Graph,
    foresees: bool,
    run: Option<Run>,
    /// Requests wait until this is over.
    journey: Option<Journey>,
    handled: u64,
    /// When the work on the next frame began. A frame may be slow to make, so this is set in the
    /// turn after the last one was published.
    frame_began: Option<Time>,
    /// Steps have been made since the last frame.
    owes_frame: bool,
}

/// Steps that are made one after another, with no request for each.
struct Run {
    speed: Speed,
    steps_left: Option<u64>,
    due: Time,
    watch: Arc<Watch>,
}

struct Journey {
    route: Route,
    cause: Cause,
    watch: Arc<Watch>,
}

#[derive(Clone, Copy)]
enum Cause {
    Request,
    StepOfRun,
}

impl Task for Runner {
    fn resume(&mut self, turn: Turn) -> Next {
        self.frame_began.get_or_insert(turn.now);
        if self.mailbox.open().is_closed {
            return Next::Never;
        }
        if let Some(journey) = self.journey.take() {
            self.travel(journey, turn.budget);
            return Next::Now;
        }
        if self.handle_requests(turn.now) > 0 {
            return Next::Now;
        }
        self.keep_running(turn.now)
    }
}

impl Runner {
    pub(super) fn new(life: &Life, mailbox: Mailbox) -> Runner {
        Runner {
            mailbox,
            timeline: Timeline::new(life),
            graph: Graph::default(),
            foresees: false,
            run: None,
            journey: None,
            handled: 0,
            frame_began: None,
            owes_frame: false,
        }
    }

    /// Takes all that come before the next trip, and says how many. One a turn would fall behind a
    /// stroke, which sends two a tick.
    fn handle_requests(&mut self, now: Time) -> usize {
        let mut count = 0;
        while self.journey.is_none() {
            let Some((request, watch)) = self.mailbox.open().requests.pop_front() else { break };
            self.handle(request, watch, now);
            count += 1;
        }
        count
    }

    fn handle(&mut self, request: Request, watch: Arc<Watch>, now: Time) {
        match request {
            Request::Travel(trip) => {
                self.journey =
                    Some(Journey { route: self.timeline.set_out(trip), cause: Cause::Request, watch });
                return;
            }
            Request::Open(life) => {
                self.timeline = Timeline::new(&life);
                self.graph = Graph::default();
            }
            Request::Edit(life) => self.timeline.edit(&life),
            Request::Run { speed, steps } => {
                // A change of speed does not start the count of steps again.
                let steps_left = self.run.as_ref().map_or(steps, |run| run.steps_left);
                self.run = Some(Run { due: now + speed.delay, speed, steps_left, watch });
            }
            Request::Pause => self.run = None,
            Request::Foresee(foresees) => self.foresees = foresees,
        }
        self.handled += 1;
        self.publish(None);
    }

    /// Shows the steps made, or starts the next, if it is time to.
    fn keep_running(&mut self, now: Time) -> Next {
        if self.owes_frame && self.frame_began.is_some_and(|began| now >= began + FRAME_TIME) {
            self.publish(None);
            return Next::Now;
        }
        // A stopped run waits for the request that stopped it.
        let Some(run) = self.run.as_mut().filter(|run| !run.watch.is_stopped()) else {
            return Next::WhenWoken;
        };
        if now < run.due {
            return Next::At(run.due);
        }
        // A run that has fallen behind does not hurry to catch up.
        run.due = (run.due + run.speed.delay).max(now);
        let route = self.timeline.set_out(Trip::Forward(run.speed.step.clone()));
        self.journey = Some(Journey { route, cause: Cause::StepOfRun, watch: run.watch.clone() });
        Next::Now
    }

    fn travel(&mut self, mut journey: Journey, budget: u64) {
        let outcome = self.timeline.follow(&mut journey.route, budget, &journey.watch);
        if matches!(outcome, Ok(Progress::OnTheWay)) {
            self.journey = Some(journey);
            return;
        }
        let cause = journey.cause;
        // The way back holds a whole world, whose memory the next frame may need.
        drop(journey);
        match cause {
            Cause::StepOfRun if outcome.is_ok() => return self.count_step(),
            Cause::StepOfRun => {}
            Cause::Request => self.handled += 1,
        }
        // The user knows of a stop that they asked for.
        self.publish(outcome.err().filter(|problem| !problem.is_interruption()));
    }

    fn count_step(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.steps_left = run.steps_left.map(|steps| steps - 1);
        if run.speed.delay < FRAME_TIME && run.steps_left != Some(0) {
            self.owes_frame = true;
        } else {
            self.publish(None);
        }
    }

    /// Sends the world as it stands. A problem, or the last of its steps, ends the run.
    fn publish(&mut self, problem: Option<Problem>) {
        let finished = self.run.as_ref().is_some_and(|run| run.steps_left == Some(0));
        if finished || problem.is_some() {
            self.run = None;
        }
        self.timeline.remember();
        let frame = self.frame();
        self.owes_frame = false;
        self.frame_began = None;

        let news = &mut self.mailbox.open().news;
        news.frame = Some(frame);
        news.problem = problem.or(news.problem.take());
        news.finished |= finished;
        news.handled = self.handled;
    }

    fn frame(&mut self) -> Frame {
        let mut frame = Frame::counted(self.timeline.present(), self.timeline.population());
        if !frame.life.has_grid() {
            // The first distant view of a pattern is the slow one, so it is taken here.
            frame.life.sample_states(&View::new(0, 0, 1, 1, u16::MAX));
        }
        if self.foresees {
            frame.next = Some(next_generation(&frame.life));
        }
        self.graph.record(&frame);
        frame.graph = self.graph.populations();
        frame
    }
}

fn next_generation(life: &Life) -> Result<Life, Problem> {
    let allowance = Share::NextGeneration.beside(life);
    let mut next = allowance.copy_to_run(life);
    next.evolve().map_err(|error| allowance.explain(error))?;
    Ok(allowance.copy_to_keep(&next))
}
