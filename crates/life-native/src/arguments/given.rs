//! A command line that has been parsed.

use clap::{ArgMatches, Command};
use life_core::Lang;

/// What the user typed. It is read only through the typed arguments, such as [`Valued`](super::Valued).
pub struct Given {
    /// Those of the subcommand, if there is one.
    pub(super) matches: ArgMatches,
    pub(super) subcommand: Option<String>,
    pub(super) definition: fn(Lang) -> Command,
}

impl Given {
    /// The name of the subcommand.
    pub fn subcommand(&self) -> Option<&str> {
        self.subcommand.as_deref()
    }

    /// What defines the whole program, for the commands that describe it.
    pub fn definition(&self) -> fn(Lang) -> Command {
        self.definition
    }
}
