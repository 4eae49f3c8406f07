//! Timing. A shared machine's speed drifts, so two things are only ever compared in alternation.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let outcome = work();
    (start.elapsed().as_secs_f64(), outcome)
}

/// The medians of `first`, of `second`, and of the one over the other.
pub(crate) fn alternate(
    rounds: usize,
    mut first: impl FnMut() -> Result<f64>,
    mut second: impl FnMut() -> Result<f64>,
) -> Result<[f64; 3]> {
    let pairs = (0..rounds).map(|_| Ok((first()?, second()?))).collect::<Result<Vec<(f64, f64)>>>()?;
    let column = |pick: fn(&(f64, f64)) -> f64| median(pairs.iter().map(pick).collect());
    Ok([column(|pair| pair.0), column(|pair| pair.1), column(|pair| pair.0 / pair.1)])
}

/// A program that has run to its end.
pub(crate) struct Finished {
    pub(crate) seconds: f64,
    pub(crate) megabytes: f64,
    pub(crate) stdout: String,
}

pub(crate) fn finish(command: &mut Command) -> Result<Finished> {
    let (start, mut stdout) = (Instant::now(), String::new());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .with_context(|| format!("cannot run {command:?}"))?;
    child.stdout.take().context("no output")?.read_to_string(&mut stdout)?;
    let usage = child.wait4()?;
    ensure!(usage.status.success(), "{command:?} failed");
    Ok(Finished {
        seconds: start.elapsed().as_secs_f64(),
        megabytes: usage.rusage.maxrss as f64 / 1e6,
        stdout,
    })
}

/// The `life` program that was built beside this one.
pub(crate) fn life(arguments: &str) -> Result<Command> {
    let mut command = Command::new(
        std::env::current_exe()?.with_file_name("life").with_extension(std::env::consts::EXE_EXTENSION),
    );
    command.args(arguments.split_whitespace());
    Ok(command)
}

impl Finished {
    pub(crate) fn json(&self) -> Result<serde_json::Value> {
        Ok(serde_json::from_str(&self.stdout)?)
    }

    pub(crate) fn population(&self) -> Result<u128> {
        Ok(self.json()?["population"].to_string().parse()?)
    }
}
