//! `life convert`: changes a file's format.

use clap::{ArgMatches, Command};
use life_core::{Lang, text};
use life_native::library;
use life_native::options::{WorldOptions, format, format_option, path_argument};

use crate::console::Console;
use crate::output::Output;
use crate::{Ending, Outcome};

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let t = |english, french| lang.pick(english, french);
    let shared = WorldOptions::arguments(lang)
        .into_iter()
        .filter(|arg| ["from", "rule"].contains(&arg.get_id().as_str()));
    command
        .about(t(
            "Changes a file's format, keeping all that the new one can hold",
            "Change le format d'un fichier, en gardant tout ce que le nouveau peut contenir",
        ))
        .arg(
            path_argument(
                "pattern",
                t("IN", "ENTRÉE"),
                t("A file, a library name, or -", "Un fichier, un nom de la bibliothèque, ou -"),
            )
            .required(true),
        )
        .arg(
            path_argument(
                "output",
                t("OUT", "SORTIE"),
                t(
                    "A file whose extension gives the format, or -",
                    "Un fichier dont l'extension donne le format, ou -",
                ),
            )
            .required(true),
        )
        .arg(format_option(
            "to",
            t(
                "The format to write, whatever the extension",
                "Le format à écrire, quelle que soit l'extension",
            ),
        ))
        .args(shared.map(|arg| arg.help_heading(None)))
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let options = WorldOptions::read(matches)?;
    let output = super::output(matches, "output")?.unwrap_or(Output::Printed);
    let format = format(matches, "to")?.map_or_else(|| output.format(), Ok)?;
    if options.grid.is_some() {
        return Err(text!(
            "convert keeps the file's grid; `life run -o` can change it",
            "convert garde la grille du fichier ; `life run -o` peut la changer"
        )
        .into());
    }
    let document = library::open(&options.pattern.clone().unwrap_or_default(), &options.read_options())?;
    console.warn(&document.warnings);
    output.write(&document, format, &options.settings, console).map(|()| Ending::Success)
}
