//! What every subcommand is: typed arguments in, a typed report out.

use clap::Command;
use life_core::{BigInt, Lang};
use life_native::arguments::Given;
use life_workbench::Problem;
use serde::ser::Error;
use serde::{Serialize, Serializer};

use crate::console::Console;
use crate::ending::Ending;

/// Implemented by the struct that holds a subcommand's arguments.
pub(super) trait Subcommand: Sized {
    type Report: Report;

    /// Adds its description and its arguments.
    fn define(command: Command, lang: Lang) -> Command;

    /// Checks every argument, before any work is done.
    fn read(given: &Given) -> Result<Self, Problem>;

    /// Does the work. The console is for progress, warnings, and output that is no report.
    fn run(self, console: Console) -> Result<Outcome<Self::Report>, Problem>;
}

/// What a subcommand found. Its serialised fields are the keys of `--json`, and so are kept for good.
pub(super) trait Report: Serialize {
    /// Says it in words.
    fn tell(&self, console: Console) -> Result<(), Problem>;
}

pub(super) struct Outcome<R> {
    pub(super) report: Option<R>,
    pub(super) ending: Ending,
}

impl<R> Outcome<R> {
    pub(super) fn success(report: R) -> Outcome<R> {
        Outcome { report: Some(report), ending: Ending::Success }
    }

    pub(super) fn unreported(ending: Ending) -> Outcome<R> {
        Outcome { report: None, ending }
    }
}

/// For a subcommand whose output is a file or a picture, and never a report.
#[derive(Serialize)]
pub(super) enum NoReport {}

impl Report for NoReport {
    fn tell(&self, _: Console) -> Result<(), Problem> {
        match *self {}
    }
}

/// An integer of any size, which JSON gets exactly.
pub(super) struct Integer(BigInt);

impl Integer {
    pub(super) fn of(integer: impl Into<BigInt>) -> Integer {
        Integer(integer.into())
    }
}

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number: serde_json::Number = self.0.to_string().parse().map_err(S::Error::custom)?;
        number.serialize(serializer)
    }
}

impl std::fmt::Display for Integer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
