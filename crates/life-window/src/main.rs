//! The `life-window` program.

mod app;
mod keyboard;
mod mouse;

use std::io::Write;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use life_core::{Lang, tr};
use life_native::arguments::{self, option, value};
use life_native::options::{WorldOptions, playback, playback_arguments};
use life_workbench::Setup;
use life_workbench::{Problem, Soup, values};

fn definition(lang: Lang) -> Command {
    let scale = lang.pick(
        "Enlarges text and buttons, from 1 to 4, for a dense screen",
        "Agrandit le texte et les boutons, de 1 à 4, pour un écran dense",
    );
    Command::new("life-window")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.pick(
            "Conway's Game of Life in a window; h lists the keys.",
            "Le jeu de la vie de Conway dans une fenêtre ; h affiche les touches.",
        ))
        .args(playback_arguments(lang))
        .arg(option("scale", "N", scale))
        .args(WorldOptions::arguments(lang))
}

fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Problem> {
    let scale =
        value(matches, "scale", |scale| values::choice(scale, &[("1", 1), ("2", 2), ("3", 3), ("4", 4)]))?
            .unwrap_or(1);
    let options = WorldOptions::read(matches)?;
    let setup = Setup {
        lang,
        largest_cell: 48,
        advance: options.generations.clone().unwrap_or_default(),
        ..Setup::default()
    };
    let setup = playback(matches, setup)?;
    let world = options.build(Soup::SIZE)?;
    for warning in &world.notes.warnings {
        note(&tr!(lang, "warning: {}", "attention : {}", warning.get(lang)));
    }
    app::run(world, setup, scale)
}

fn note(line: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(std::io::stderr(), "{line}");
}

/// minifb crashes if `XMODIFIERS` names an input method that is not running, and makes no use of
/// one that is. Changing the environment in place is unsafe, so the program starts again without it.
#[cfg(all(unix, not(target_os = "macos")))]
fn restart_without_input_method() {
    use std::os::unix::process::CommandExt;
    const NONE: &str = "@im=none";
    let names_one = std::env::var_os("XMODIFIERS").is_some_and(|value| !value.is_empty() && value != NONE);
    if let (true, Ok(program)) = (names_one, std::env::current_exe()) {
        // This returns only if it fails, and then the input method may yet be there.
        let _ = std::process::Command::new(program)
            .args(std::env::args_os().skip(1))
            .env("XMODIFIERS", NONE)
            .exec();
    }
}

fn main() -> ExitCode {
    #[cfg(all(unix, not(target_os = "macos")))]
    restart_without_input_method();
    let (lang, arguments) = arguments::language(std::env::args_os());
    let matches = arguments.and_then(|arguments| arguments::parse(definition(lang), arguments, lang));
    match matches.and_then(|matches| matches.map_or(Ok(()), |matches| run(&matches, lang))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            note(&problem.report(lang));
            ExitCode::from(2)
        }
    }
}
