//! Runs someone's program once, within limits of time and output, and never through a shell.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use life_core::Watch;
use life_workbench::Problem;

use crate::child::{Group, interrupted};

pub(super) const MAX_OUTPUT: usize = 1 << 20;
/// How long its pipes may stay open once it has ended.
const GRACE: Duration = Duration::from_millis(500);

pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(super) struct Attempt {
    pub(super) end: End,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
}

/// Collects a stream on a thread of its own, up to just past the limit.
struct Collector {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Collector {
    fn start(stream: Option<impl Read + Send + 'static>) -> Collector {
        let (sender, chunks) = channel();
        if let Some(mut stream) = stream {
            std::thread::spawn(move || {
                let mut buffer = [0; 8192];
                let mut total = 0;
                while let Ok(length @ 1..) = stream.read(&mut buffer) {
                    total += length;
                    if sender.send(buffer[..length].to_vec()).is_err() || total > MAX_OUTPUT {
                        break;
                    }
                }
            });
        }
        Collector { chunks, bytes: Vec::new() }
    }

    fn is_flooded(&mut self) -> bool {
        self.bytes.extend(self.chunks.try_iter().flatten());
        self.bytes.len() > MAX_OUTPUT
    }

    fn finish(&mut self, deadline: Instant) {
        while let Ok(chunk) = self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            self.bytes.extend(chunk);
        }
    }
}

pub(super) fn attempt(
    program: &[OsString],
    input: String,
    timeout: Duration,
    watch: &Watch,
) -> Result<Attempt, Problem> {
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::spawn(&mut command).map_err(|error| {
        Problem::from(life_formats::Error::from(error).in_file(&program[0])).advising(life_core::text!(
            "Write the command without quotes, as in: life check -- python3 my_life.py",
            "Écrivez la commande sans guillemets, comme : life check -- python3 ma_vie.py"
        ))
    })?;
    let stdin = group.child.stdin.take();
    // A program need not read its input, so a failed write is no verdict.
    std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let mut stdout = Collector::start(group.child.stdout.take());
    let mut stderr = Collector::start(group.child.stderr.take());
    let started = Instant::now();
    let end = loop {
        match group.child.try_wait() {
            _ if stdout.is_flooded() || stderr.is_flooded() => break End::Flooded,
            Ok(Some(status)) => break End::Exited(status),
            _ if started.elapsed() > timeout || watch.is_stopped() => break End::TimedOut,
            _ => std::thread::sleep(Duration::from_millis(1)),
        }
    };
    drop(group);
    if watch.is_stopped() {
        return Err(interrupted());
    }
    let deadline = Instant::now() + GRACE;
    stdout.finish(deadline);
    stderr.finish(deadline);
    let end = if stdout.is_flooded() || stderr.is_flooded() { End::Flooded } else { end };
    Ok(Attempt { end, stdout: stdout.bytes, stderr: stderr.bytes })
}
