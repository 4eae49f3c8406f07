//! The `life` program.

mod child;
mod columns;
mod commands;
mod console;
mod ending;
mod frame;
mod grading;
mod output;
mod sheet;
mod signals;
mod terminal;
mod trial;

use std::ffi::OsString;
use std::process::ExitCode;

use life_native::arguments;
use life_workbench::Problem;

use crate::console::Console;
use crate::ending::Ending;

/// `life help run` is `life run --help`. clap's own subcommand for it has no French.
fn with_help_as_flag(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    arguments
}

fn run(arguments: Vec<OsString>, console: Console) -> Result<Ending, Problem> {
    match arguments::parse(commands::definition, with_help_as_flag(arguments), console.lang)? {
        Some(given) => commands::run(&given, console),
        None => Ok(Ending::Success),
    }
}

fn main() -> ExitCode {
    signals::install();
    life_native::cap_instructions();
    let (lang, arguments) = arguments::language(std::env::args_os());
    let console = Console { lang };
    let ending = match arguments.and_then(|arguments| run(arguments, console)) {
        Ok(ending) => ending,
        Err(problem) if problem.is_interruption() => Ending::Interrupted,
        Err(problem) => {
            console.note(&problem.report(lang));
            Ending::Failure
        }
    };
    ending.into()
}
