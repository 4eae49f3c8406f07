//! `life convert`: changes a file's format.

use clap::Command;
use life_core::{Lang, text};
use life_formats::Format;
use life_native::arguments::Given;
use life_native::library;
use life_native::options::{FROM, LIVE, PATTERN, RULE, RULES, WorldOptions};
use life_workbench::Problem;

use super::arguments::{OUTPUT, TO};
use super::subcommand::{NoReport, Outcome, Subcommand};
use crate::console::Console;
use crate::ending::Ending;
use crate::output::Output;

pub(super) struct Convert {
    input: WorldOptions,
    output: Output,
    format: Format,
}

impl Subcommand for Convert {
    type Report = NoReport;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let input = t("A file, a library name, or -", "Un fichier, un nom de la bibliothèque, ou -");
        let output = t(
            "A file whose extension gives the format, or -",
            "Un fichier dont l'extension donne le format, ou -",
        );
        let to = t(
            "The format to write, whatever the extension",
            "Le format à écrire, quelle que soit l'extension",
        );
        let for_reading = WorldOptions::arguments(lang)
            .into_iter()
            .filter(|arg| [FROM.name, LIVE.name, RULE.name, RULES.name].contains(&arg.get_id().as_str()));
        command
            .about(t(
                "Changes a file's format, keeping all that the new one can hold",
                "Change le format d'un fichier, en gardant tout ce que le nouveau peut contenir",
            ))
            .arg(PATTERN.define_file(t("IN", "ENTRÉE"), input).required(true))
            .arg(OUTPUT.define_file(t("OUT", "SORTIE"), output).required(true))
            .arg(TO.define(lang, "FORMAT", to))
            .args(for_reading.map(|arg| arg.help_heading(None)))
    }

    fn read(given: &Given) -> Result<Convert, Problem> {
        let input = WorldOptions::read(given)?;
        let output = Output::new(&OUTPUT.read(given).unwrap_or_default())?;
        let format = TO.read(given)?.map_or_else(|| output.format(), Ok)?;
        if input.grid.is_some() {
            return Err(text!(
                "convert keeps the file's grid; `life run -o` can change it",
                "convert garde la grille du fichier ; `life run -o` peut la changer"
            )
            .into());
        }
        Ok(Convert { input, output, format })
    }

    fn run(self, console: Console) -> Result<Outcome<NoReport>, Problem> {
        let name = self.input.pattern.clone().unwrap_or_default();
        let document = library::open(&name, &self.input.read_options())?;
        console.warn(self.input.rule_warning.as_slice());
        console.warn(&document.warnings);
        self.output.write(&document, self.format, &self.input.settings, console)?;
        Ok(Outcome::unreported(Ending::Success))
    }
}
