//! `cargo xtask ci`: every check that gates a change.

use anyhow::Result;

use crate::{cargo, execute};

pub(crate) fn definition() -> clap::Command {
    clap::Command::new("ci")
        .about("Runs the lints and all tests, including those that need Golly, Xvfb and tmux")
}

pub(crate) fn run() -> Result<()> {
    for step in [
        "fmt --all --check",
        "check --workspace --locked",
        "clippy --workspace --all-targets -- --deny warnings",
        "doc --workspace --no-deps",
        "test --workspace",
        "test --workspace --tests -- --ignored --test-threads 1",
    ] {
        eprintln!("cargo {step}");
        execute(cargo(step).env("RUSTDOCFLAGS", "--deny warnings"))?;
    }
    Ok(())
}
