//! `cargo xtask ci`: every check that gates a change.

use std::process::Command;

use anyhow::Result;

use crate::workspace::{cargo, execute, root};

pub(crate) fn definition() -> clap::Command {
    clap::Command::new("ci")
        .about("Runs the lints and all tests, including those that need Golly, Xvfb, tmux and GNU parallel")
}

pub(crate) fn run() -> Result<()> {
    let lint = "-fsyntax-only -Wall -Wextra -Werror -Wno-psabi xtask/bench/yardstick.c";
    execute(Command::new("cc").args(lint.split(' ')).current_dir(root()))?;
    for step in [
        "fmt --all --check",
        "check --workspace --locked",
        "clippy --workspace --all-targets -- --deny warnings",
        "doc --workspace --no-deps",
        "fmt --manifest-path fuzz/Cargo.toml --check",
        "clippy --manifest-path fuzz/Cargo.toml --all-targets -- --deny warnings",
        "build --manifest-path fuzz/Cargo.toml",
        "test --workspace",
        "test --workspace --tests -- --ignored --test-threads 1",
    ] {
        eprintln!("cargo {step}");
        execute(cargo(step).env("RUSTDOCFLAGS", "--deny warnings"))?;
    }
    Ok(())
}
