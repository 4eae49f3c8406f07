//! The project's own commands, run as `cargo xtask`.

mod bench;
mod ci;
mod dist;
mod fetch;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};

fn main() -> ExitCode {
    let matches = clap::Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([bench::definition(), fetch::definition(), dist::definition(), ci::definition()])
        .get_matches();
    let outcome = match matches.subcommand() {
        Some(("bench", matches)) => bench::run(matches),
        Some(("fetch", matches)) => fetch::run(matches),
        Some(("dist", _)) => dist::run(),
        _ => ci::run(),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The workspace's folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new("."))
}

fn target_folder() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn release_program(name: &str) -> PathBuf {
    target_folder().join("release").join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(root()).args(arguments.split_whitespace());
    // What cargo sets for this program would make build scripts that read it run again.
    let own = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    std::env::vars_os()
        .filter(|(name, _)| name.to_str().is_some_and(own))
        .for_each(|(name, _)| _ = command.env_remove(name));
    command
}

fn execute(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(
        status.success(),
        "{:?} {:?} failed ({status})",
        command.get_program(),
        command.get_args().collect::<Vec<_>>()
    );
    Ok(())
}
