//! `life explain`: says why one cell lives or dies.

use clap::{ArgMatches, Command};
use life_core::Lang;
use life_core::analysis::explain;
use life_native::arguments::{option, value};
use life_native::options::WorldOptions;
use life_workbench::{values, wording};
use serde_json::json;

use crate::console::Console;
use crate::{Ending, Outcome};

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    command
        .about(lang.pick(
            "Shows a cell's neighbours and the rule that decides its fate",
            "Montre les voisines d'une cellule et la règle qui décide de son sort",
        ))
        .arg(
            option(
                "at",
                "X,Y",
                lang.pick(
                    "The cell: column, then row, from 0",
                    "La cellule : colonne, puis ligne, à partir de 0",
                ),
            )
            .required(true)
            .allow_hyphen_values(true),
        )
        .arg(super::json_flag(lang))
        .args(WorldOptions::arguments(lang))
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let (x, y) = value(matches, "at", values::cell)?.unwrap_or_default();
    let explanation = explain(&super::world(matches, console)?.life, x, y)?;
    if matches.get_flag("json") {
        console.print_json(&json!({"alive": explanation.alive, "neighbours": explanation.live_neighbors, "next": explanation.next}))?;
    } else {
        console.print_lines(&wording::explanation(&explanation, console.lang))?;
    }
    Ok(Ending::Success)
}
