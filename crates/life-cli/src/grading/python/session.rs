//! One submission's process, which is started again whenever it hangs or dies.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};

use life_core::{Watch, text};
use life_workbench::Problem;
use serde::Serialize;

use super::interpreter::Python;
use super::protocol::{Contents, Load, Outcome, Raised, Reply, Request, Sent};
use crate::child::{Group, interrupted};
use crate::grading::exercise::{Exercise, Order, Role, Syllabus};

const MAX_REPLY: u64 = 1 << 22;
/// After this many statements that hang or kill Python, the file counts as one that cannot be loaded.
const MAX_SKIPPED: usize = 4;
/// Python's own start is no fault of a submission, however short the timeout.
const STARTING_TIME: Duration = Duration::from_secs(30);
const TICK: Duration = Duration::from_millis(50);

pub(crate) struct Session<'a> {
    python: &'a Python,
    load: Load<'a>,
    watch: &'a Watch,
    process: Option<Process>,
}

struct Process {
    requests: Sender<Vec<u8>>,
    replies: Receiver<Reply>,
    _group: Group,
}

impl<'a> Session<'a> {
    pub(crate) fn new(
        python: &'a Python,
        (folder, file): (&'a Path, &'a str),
        exercise: Exercise,
        syllabus: &'a Syllabus,
        watch: &'a Watch,
    ) -> Session<'a> {
        let load = Load { folder, file, names: syllabus.names(exercise), skipped: Vec::new() };
        Session { python, load, watch, process: None }
    }

    /// What the submission defines, or else why it cannot be loaded.
    pub(crate) fn start(&mut self) -> Result<Result<Contents, Raised>, Problem> {
        loop {
            let process = Process::start(self.python)?;
            process.send(&self.load)?;
            if process.receive(STARTING_TIME, self.watch)?.is_err() {
                return Err(text!(
                    "Python stops before it has read any submission: try another with --python",
                    "Python s'arrête avant d'avoir lu la moindre copie : essayez-en un autre avec --python"
                )
                .into());
            }
            let mut running = None;
            let stop = loop {
                match process.receive(self.python.timeout, self.watch)? {
                    Ok(Reply::Running(place)) => running = Some(place),
                    Ok(Reply::Loaded(contents)) => {
                        self.process = Some(process);
                        return Ok(Ok(contents));
                    }
                    Ok(Reply::Ready | Reply::Outcome(_) | Reply::Done) => break Raised::exit(),
                    Err(stop) => break stop,
                }
            };
            match running {
                Some(place) if self.load.skipped.len() < MAX_SKIPPED => self.load.skipped.push(place),
                _ => return Ok(Err(stop)),
            }
        }
    }

    /// An outcome for each call, up to one that hangs or runs out of memory.
    pub(crate) fn call(
        &mut self,
        role: Role,
        stand_ins: &[Role],
        order: Order,
        calls: &[Sent],
    ) -> Result<Vec<Outcome>, Problem> {
        let stopped = |stop: Raised| Outcome { error: Some(stop), ..Outcome::default() };
        if self.process.is_none()
            && let Err(stop) = self.start()?
        {
            return Ok(vec![stopped(stop)]);
        }
        let mut outcomes = Vec::new();
        let Some(process) = self.process.take() else { return Ok(vec![stopped(Raised::exit())]) };
        let stand_ins = stand_ins.iter().map(|role| role.usual_name()).collect();
        process.send(&Request {
            role: role.usual_name(),
            stand_ins,
            row_first: order == Order::RowFirst,
            calls,
        })?;
        loop {
            match process.receive(self.python.timeout, self.watch)? {
                Ok(Reply::Outcome(outcome)) if outcomes.len() < calls.len() => outcomes.push(*outcome),
                Ok(Reply::Done) if !outcomes.is_empty() => {
                    self.process = Some(process);
                    return Ok(outcomes);
                }
                reply => {
                    outcomes.push(stopped(reply.err().unwrap_or_else(Raised::exit)));
                    return Ok(outcomes);
                }
            }
        }
    }
}

impl Process {
    /// Threads do the writing and the reading, so that neither can hold up the one that keeps the time.
    fn start(python: &Python) -> Result<Process, Problem> {
        let mut group = Group::spawn(&mut python.command())?;
        let (requests, unsent) = channel::<Vec<u8>>();
        let (received, replies) = sync_channel(1 << 10);
        if let Some((mut stdin, stdout)) = group.child.stdin.take().zip(group.child.stdout.take()) {
            std::thread::Builder::new()
                .spawn(move || unsent.iter().try_for_each(|line| stdin.write_all(&line)))?;
            std::thread::Builder::new().spawn(move || {
                let mut stdout = BufReader::new(stdout);
                std::iter::from_fn(|| next_reply(&mut stdout)).try_for_each(|reply| received.send(reply).ok())
            })?;
        }
        Ok(Process { requests, replies, _group: group })
    }

    /// If the process has died, `receive` says so.
    fn send(&self, request: &impl Serialize) -> Result<(), Problem> {
        let mut line = serde_json::to_vec(request).map_err(std::io::Error::from)?;
        line.push(b'\n');
        let _ = self.requests.send(line);
        Ok(())
    }

    fn receive(&self, timeout: Duration, watch: &Watch) -> Result<Result<Reply, Raised>, Problem> {
        let started = Instant::now();
        while !watch.is_stopped() {
            match self.replies.recv_timeout(TICK) {
                Ok(reply) => return Ok(Ok(reply)),
                Err(RecvTimeoutError::Disconnected) => return Ok(Err(Raised::exit())),
                Err(RecvTimeoutError::Timeout) if started.elapsed() > timeout => {
                    return Ok(Err(Raised::endless()));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(interrupted())
    }
}

fn next_reply(stdout: &mut impl BufRead) -> Option<Reply> {
    let mut line = Vec::new();
    stdout.take(MAX_REPLY).read_until(b'\n', &mut line).ok()?;
    serde_json::from_slice(&line).ok()
}
