//! `life` with no subcommand: the workbench on a terminal, and frames through a pipe.

use std::io::IsTerminal;
use std::time::Duration;

use clap::Command;
use life_core::Lang;
use life_native::arguments::{Choice, Given};
use life_native::options::WorldOptions;
use life_native::playback::PlaybackOptions;
use life_workbench::{OnResize, Problem, Setup, Speed};

use super::subcommand::{NoReport, Outcome, Subcommand};
use super::work;
use crate::console::Console;
use crate::ending::Ending;
use crate::frame::frame;
use crate::terminal::{self, Style};

const STYLE: Choice<Style> = Choice { name: "style", choices: || Style::NAMED.into() };

const DELAY_ON_A_TERMINAL: Duration = Duration::from_millis(100);
/// Nobody can press q in a pipe.
const STEPS_IN_A_PIPE: u64 = 100;

pub(super) struct Play {
    style: Style,
    playback: PlaybackOptions,
    world: WorldOptions,
}

impl Subcommand for Play {
    type Report = NoReport;

    fn define(command: Command, lang: Lang) -> Command {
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
            .args(PlaybackOptions::arguments(lang))
            .arg(STYLE.define(lang, "STYLE", t("The look", "L'aspect")))
            .args(WorldOptions::arguments(lang))
    }

    fn read(given: &Given) -> Result<Play, Problem> {
        Ok(Play {
            style: STYLE.read(given)?.unwrap_or(Style::Ascii),
            playback: PlaybackOptions::read(given)?,
            world: WorldOptions::read(given)?,
        })
    }

    fn run(self, console: Console) -> Result<Outcome<NoReport>, Problem> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let has_screen = std::io::stdout().is_terminal() && !is_dumb;
        let ending = if has_screen { self.interact(console)? } else { self.print_frames(console)? };
        Ok(Outcome::unreported(ending))
    }
}

impl Play {
    fn interact(self, console: Console) -> Result<Ending, Problem> {
        let size = terminal::canvas_size(self.style)?;
        let [columns, rows] = size.map(|pixels| u32::from(pixels).max(1));
        let world = self.world.build((columns, rows))?;
        console.warn(&world.notes.warnings);
        let setup = self.playback.over(Setup {
            lang: console.lang,
            size,
            largest_cell: 1,
            on_resize: OnResize::KeepZoom,
            opened_as: self.world.pattern_name(),
            advance: self.world.generations.clone().unwrap_or_default(),
            speed: one_generation_every(DELAY_ON_A_TERMINAL),
            ..Setup::default()
        });
        let host = life_native::host(self.world.rule_folders());
        let (ending, last_opened) = terminal::run(world, setup, host, self.style, console)?;
        work::show_seed(&last_opened, &self.world, console);
        Ok(ending)
    }

    fn print_frames(self, console: Console) -> Result<Ending, Problem> {
        let defaults = Setup {
            speed: one_generation_every(Duration::ZERO),
            steps: Some(STEPS_IN_A_PIPE),
            ..Setup::default()
        };
        let Setup { speed, steps, .. } = self.playback.over(defaults);
        let mut world = work::world(&self.world, console)?;
        console.print(&frame(&world.life, self.style)?)?;
        for _ in 0..steps.unwrap_or(u64::MAX) {
            std::thread::sleep(speed.delay);
            let advanced = world.life.advance_watched(&speed.step, &life_core::Watch::new());
            advanced.map_err(|error| work::stopped(error, &world, console))?;
            console.print(&frame(&world.life, self.style)?)?;
        }
        Ok(Ending::Success)
    }
}

fn one_generation_every(delay: Duration) -> Speed {
    Speed { delay, step: 1u32.into() }
}
