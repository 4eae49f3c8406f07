//! `cargo xtask bench`: builds the benchmark and the program in release mode, and runs it.

use std::process::Command;

use anyhow::Result;
use clap::{Arg, ArgMatches};

use crate::workspace::{cargo, execute, release_program};

pub(crate) fn definition() -> clap::Command {
    let options = Arg::new("options").num_args(0..).allow_hyphen_values(true).trailing_var_arg(true);
    clap::Command::new("bench")
        .about("Measures speed against the peers that are installed")
        .disable_help_flag(true)
        .arg(options)
}

pub(crate) fn run(matches: &ArgMatches) -> Result<()> {
    execute(&mut cargo("build --release --package life-cli --package life-bench"))?;
    execute(
        Command::new(release_program("life-bench"))
            .args(matches.get_many::<String>("options").into_iter().flatten()),
    )
}
