//! The `life-window` program.

mod app;
mod desktop;
mod keyboard;
mod mouse;
mod placement;
mod surface;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::Command;
use life_core::{Lang, tr};
use life_native::arguments::{self, Given, Valued};
use life_native::options::WorldOptions;
use life_native::playback::PlaybackOptions;
use life_workbench::{Problem, Setup, Soup, values};

const SCALE: Valued<u8> =
    Valued { name: "scale", parse: |scale| values::choice(scale, &[("1", 1), ("2", 2), ("3", 3), ("4", 4)]) };

struct Arguments {
    scale: Option<u8>,
    world: WorldOptions,
    playback: PlaybackOptions,
}

impl Arguments {
    fn read(given: &Given) -> Result<Arguments, Problem> {
        Ok(Arguments {
            scale: SCALE.read(given)?,
            world: WorldOptions::read(given)?,
            playback: PlaybackOptions::read(given)?,
        })
    }
}

fn definition(lang: Lang) -> Command {
    let scale = lang.pick(
        "Enlarges text and buttons, from 1 to 4; by default, to suit the screen",
        "Agrandit le texte et les boutons, de 1 à 4 ; par défaut selon l'écran",
    );
    Command::new("life-window")
        .version(env!("CARGO_PKG_VERSION"))
        .about(lang.pick(
            "Conway's Game of Life in a window; h lists the keys.",
            "Le jeu de la vie de Conway dans une fenêtre ; h affiche les touches.",
        ))
        .args(PlaybackOptions::arguments(lang))
        .arg(SCALE.define("N", scale))
        .args(WorldOptions::arguments(lang))
}

fn run(arguments: Vec<OsString>, lang: Lang) -> Result<(), Problem> {
    let Some(given) = arguments::parse(definition, arguments, lang)? else { return Ok(()) };
    let Arguments { scale, world, playback } = Arguments::read(&given)?;
    let advance = world.generations.clone().unwrap_or_default();
    let setup = playback.over(Setup { lang, opened_as: world.pattern_name(), advance, ..Setup::default() });
    let host = life_native::host(world.rule_folders());
    let world = world.build(Soup::SIZE)?;
    for warning in &world.notes.warnings {
        note(&tr!(lang, "warning: {}", "attention : {}", warning.get(lang)));
    }
    app::run(world, setup, host, scale.map(f32::from))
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
    match arguments.and_then(|arguments| run(arguments, lang)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            note(&problem.report(lang));
            ExitCode::from(2)
        }
    }
}
