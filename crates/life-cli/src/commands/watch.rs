//! `life` with no subcommand: the workbench on a terminal, and frames through a pipe.

use std::io::IsTerminal;
use std::time::Duration;

use clap::{ArgMatches, Command};
use life_core::{BigUint, Lang, Life, View};
use life_formats::{Document, Format};
use life_native::arguments::{choice_option, value};
use life_native::options::{WorldOptions, playback, playback_arguments};
use life_workbench::{Problem, World, values};
use life_workbench::{Setup, Speed};

use crate::console::Console;
use crate::terminal::{self, Style};
use crate::{Ending, Outcome};

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let t = |english, french| lang.pick(english, french);
    command
        .about(t(
            "Conway's Game of Life. With no command, shows a world generation by generation; h lists the keys.",
            "Le jeu de la vie de Conway. Sans commande, montre un monde génération par génération ; h affiche les touches.",
        ))
        .after_help(t(
            "Examples:\n  life --random 0.3\n  life gun\n  life run acorn -g 1e6\n  life check -- python3 my_life.py",
            "Exemples :\n  life --random 0.3\n  life canon\n  life run gland -g 1e6\n  life check -- python3 ma_vie.py",
        ))
        .args(playback_arguments(lang))
        .arg(choice_option("style", "STYLE", t("The look", "L'aspect"), Style::NAMED.map(|pair| pair.0).into()))
        .args(WorldOptions::arguments(lang))
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let style = value(matches, "style", |name| values::choice(name, &Style::NAMED))?.unwrap_or(Style::Ascii);
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let defaults = |delay, steps| Setup {
        lang: console.lang,
        speed: Speed { delay, step: 1u32.into() },
        steps,
        ..Setup::default()
    };
    if !std::io::stdout().is_terminal() || is_dumb {
        let setup = playback(matches, defaults(Duration::ZERO, Some(100)))?;
        return print_frames(super::world(matches, console)?, &setup, style, console);
    }
    let (options, setup) =
        (WorldOptions::read(matches)?, playback(matches, defaults(Duration::from_millis(100), None))?);
    let size = terminal::canvas_size(style)?;
    let world = options.build((size[0].max(1).into(), size[1].max(1).into()))?;
    console.warn(&world.notes.warnings);
    let setup =
        Setup { size, largest_cell: 1, advance: options.generations.clone().unwrap_or_default(), ..setup };
    let (ending, world) = terminal::run(world, setup, style, console)?;
    super::show_seed(&world, &options, console);
    Ok(ending)
}

fn print_frames(mut world: World, setup: &Setup, style: Style, console: Console) -> Outcome {
    let watch = life_core::Watch::new();
    for step in 0..=setup.steps.unwrap_or(u64::MAX) {
        if step > 0 {
            std::thread::sleep(setup.speed.delay);
            world
                .life
                .advance_watched(&setup.speed.step, &watch)
                .map_err(|error| super::stopped(error, &world, console))?;
        }
        // Scripts read this heading, so it is the same in every language.
        let life = &world.life;
        console.print(&format!(
            "generation {}, population {}\n{}\n",
            life.generation(),
            life.population(),
            rows(life, style)?
        ))?;
    }
    Ok(Ending::Success)
}

fn rows(life: &Life, style: Style) -> Result<String, Problem> {
    let frame = life.frame();
    let sides = u16::try_from(&frame.width).ok().zip(u16::try_from(&frame.height).ok());
    Ok(match (style, sides.filter(|_| &frame.width * &frame.height <= BigUint::from(1u32 << 28))) {
        (Style::Blocks | Style::Braille, Some((width, height))) if width > 0 && height > 0 => {
            style.draw(&life.sample(&View::new(frame.x, frame.y, width, height, 0)), width.into())
        }
        (Style::Table, _) => Document::from(life).to_text(Format::Table)?,
        _ => Document::from(life).to_text(Format::Ascii)?,
    })
}
