//! Timing. A shared machine's speed drifts, so two things are only ever compared in alternation.

use std::ffi::OsString;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// How much is measured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Length {
    /// About a minute, with no peer but the yardstick.
    Short,
    Long,
}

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

/// The first argument that makes this program a [`relay`].
pub(crate) const RELAY: &str = "--relay";

pub(crate) fn finish(command: &mut Command) -> Result<Finished> {
    let mut relay = Command::new(std::env::current_exe()?);
    relay.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    let output = relay.arg(RELAY).arg(command.get_program()).args(command.get_args()).output()?;
    let report = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {report}");
    let (seconds, bytes) = report.trim().split_once(' ').context("the relay gave no figures")?;
    Ok(Finished {
        seconds: seconds.parse()?,
        megabytes: bytes.parse::<f64>()? / 1e6,
        stdout: String::from_utf8_lossy(&output.stdout).into(),
    })
}

/// Runs a program and reports its seconds and peak bytes. A process inherits its parent's peak, so
/// the parent must be one that has done nothing else.
pub(crate) fn relay(mut arguments: impl Iterator<Item = OsString>) -> Result<()> {
    let mut command = Command::new(arguments.next().context("no program")?);
    command.args(arguments).stderr(Stdio::null());
    let (seconds, usage) = timed(|| command.spawn()?.wait4());
    let usage = usage?;
    ensure!(usage.status.success(), "{}", usage.status);
    eprintln!("{seconds} {}", usage.rusage.maxrss);
    Ok(())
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
