//! `life completions`: a script for a shell, made from the definition of the arguments.

use clap::{Command, ValueEnum};
use clap_complete::Shell;
use life_core::Lang;
use life_native::arguments::{Given, Verbatim, localized};
use life_workbench::{Problem, values};

use super::subcommand::{NoReport, Outcome, Subcommand};
use crate::console::Console;
use crate::ending::Ending;

const SHELL: Verbatim<String> = Verbatim::new("shell");

pub(super) struct Completions {
    shell: Shell,
    program: fn(Lang) -> Command,
}

impl Subcommand for Completions {
    type Report = NoReport;

    fn define(command: Command, lang: Lang) -> Command {
        let shells =
            lang.pick("bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell ou elvish");
        command
            .about(lang.pick("Prints completions for a shell", "Affiche la complétion pour un shell"))
            .arg(SHELL.define("SHELL", shells).required(true))
    }

    fn read(given: &Given) -> Result<Completions, Problem> {
        let shells = Shell::value_variants();
        let names: Vec<String> = shells.iter().map(Shell::to_string).collect();
        let choices: Vec<(&str, Shell)> =
            names.iter().map(String::as_str).zip(shells.iter().copied()).collect();
        let shell = values::choice(&SHELL.read(given).unwrap_or_default(), &choices)?;
        Ok(Completions { shell, program: given.definition() })
    }

    fn run(self, console: Console) -> Result<Outcome<NoReport>, Problem> {
        let mut program = localized((self.program)(console.lang), console.lang);
        // The generator panics if a write fails, as one to a closed pipe does.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "life", &mut script);
        console.print_with(|out| out.write_all(&script))?;
        Ok(Outcome::unreported(Ending::Success))
    }
}
