//! The project's own commands, run as `cargo xtask`.

mod archive;
mod bench;
mod ci;
mod cross;
mod dist;
mod fetch;
mod licences;
mod targets;
mod web;
mod workspace;

use std::process::ExitCode;

fn main() -> ExitCode {
    let matches = clap::Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            bench::definition(),
            fetch::definition(),
            web::definition(),
            dist::definition(),
            cross::definition(),
            ci::definition(),
        ])
        .get_matches();
    let outcome = match matches.subcommand() {
        Some(("bench", matches)) => bench::run(matches),
        Some(("fetch", matches)) => fetch::run(matches),
        Some(("web", matches)) => web::run(matches),
        Some(("dist", matches)) => dist::run(matches),
        Some(("cross", _)) => cross::run(),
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
