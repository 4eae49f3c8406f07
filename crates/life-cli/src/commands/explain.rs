//! `life explain`: says why one cell lives or dies.

use clap::Command;
use life_core::analysis::{Explanation, explain};
use life_core::{Lang, State};
use life_native::arguments::{Given, Valued};
use life_native::options::WorldOptions;
use life_workbench::{Diagram, Problem, values};
use serde::Serialize;

use super::arguments::json_flag;
use super::subcommand::{Outcome, Report, Subcommand};
use super::work;
use crate::console::Console;

const AT: Valued<(i64, i64)> = Valued { name: "at", parse: values::cell };

pub(super) struct Explain {
    at: (i64, i64),
    world: WorldOptions,
}

#[derive(Serialize)]
pub(super) struct Fate {
    alive: bool,
    neighbours: u32,
    next: bool,
    state: State,
    next_state: State,
    #[serde(skip)]
    explanation: Explanation,
    #[serde(skip)]
    diagram: Diagram,
}

impl Subcommand for Explain {
    type Report = Fate;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let at = t("The cell: column, then row, from 0", "La cellule : colonne, puis ligne, à partir de 0");
        command
            .about(t(
                "Shows a cell's neighbours and the rule that decides its fate",
                "Montre les voisines d'une cellule et la règle qui décide de son sort",
            ))
            .arg(AT.define("X,Y", at).required(true).allow_hyphen_values(true))
            .arg(json_flag(lang))
            .args(WorldOptions::arguments(lang))
    }

    fn read(given: &Given) -> Result<Explain, Problem> {
        Ok(Explain { at: AT.read(given)?.unwrap_or_default(), world: WorldOptions::read(given)? })
    }

    fn run(self, console: Console) -> Result<Outcome<Fate>, Problem> {
        let (x, y) = self.at;
        let life = work::world(&self.world, console)?.life;
        let explanation = explain(&life, x, y)?;
        Ok(Outcome::success(Fate {
            alive: explanation.alive,
            neighbours: explanation.live_neighbors,
            next: explanation.next,
            state: explanation.state,
            next_state: explanation.next_state,
            diagram: Diagram::of(&life, self.at, &explanation),
            explanation,
        }))
    }
}

impl Report for Fate {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        console.print_lines(&self.diagram.with_reason(&self.explanation, console.lang))
    }
}
