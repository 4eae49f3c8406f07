//! The `life` program.

mod commands;
mod console;
mod output;
mod signals;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use life_native::arguments;
use life_workbench::Problem;

use crate::console::Console;

/// How a command that did its work ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Success,
    /// `check` found the answer wrong.
    Difference,
    Interrupted,
    /// Something went wrong, and has been reported.
    Failure,
}

type Outcome = Result<Ending, Problem>;

/// `life help run` is `life run --help`. clap's own subcommand for it has no French.
fn with_help_as_flag(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    arguments
}

fn main() -> ExitCode {
    signals::install();
    let (lang, arguments) = arguments::language(std::env::args_os());
    let console = Console { lang };
    let matches = arguments.and_then(|arguments| {
        arguments::parse(commands::definition(lang), with_help_as_flag(arguments), lang)
    });
    match matches
        .and_then(|matches| matches.map_or(Ok(Ending::Success), |matches| commands::run(&matches, console)))
    {
        Ok(Ending::Success) => ExitCode::SUCCESS,
        Ok(Ending::Difference) => ExitCode::from(1),
        Ok(Ending::Failure) => ExitCode::from(2),
        Ok(Ending::Interrupted) | Err(Problem { interrupted: true, .. }) => {
            ExitCode::from(signals::exit_status())
        }
        Err(problem) => {
            console.note(&problem.report(lang));
            ExitCode::from(2)
        }
    }
}
