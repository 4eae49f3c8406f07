//! The table of subcommands. Each has a module, and is a [`Subcommand`].

mod arguments;
mod census;
mod check;
mod completions;
mod convert;
mod explain;
mod grade;
mod info;
mod man;
mod notes;
mod patterns;
mod play;
mod render;
mod run;
mod subcommand;
mod work;

use clap::Command;
use life_core::Lang;
use life_native::arguments::Given;
use life_workbench::Problem;

use self::arguments::JSON;
use self::play::Play;
use self::subcommand::{Report, Subcommand};
use crate::console::Console;
use crate::ending::Ending;

/// In the order of the help.
const SUBCOMMANDS: &[Entry] = &[
    entry::<run::Run>("run"),
    entry::<convert::Convert>("convert"),
    entry::<info::Info>("info"),
    entry::<census::Census>("census"),
    entry::<explain::Explain>("explain"),
    entry::<check::Check>("check"),
    entry::<grade::Grade>("grade"),
    entry::<render::Render>("render"),
    entry::<patterns::Patterns>("patterns"),
    entry::<completions::Completions>("completions"),
    entry::<man::Man>("man"),
];

struct Entry {
    name: &'static str,
    define: fn(Command, Lang) -> Command,
    execute: fn(&Given, Console) -> Result<Ending, Problem>,
}

const fn entry<S: Subcommand>(name: &'static str) -> Entry {
    Entry { name, define: S::define, execute: execute::<S> }
}

pub(crate) fn definition(lang: Lang) -> Command {
    let program = Command::new("life").bin_name("life").version(env!("CARGO_PKG_VERSION"));
    let subcommands = SUBCOMMANDS.iter().map(|entry| (entry.define)(Command::new(entry.name), lang));
    Play::define(program, lang).args_conflicts_with_subcommands(true).subcommands(subcommands)
}

pub(crate) fn run(given: &Given, console: Console) -> Result<Ending, Problem> {
    match SUBCOMMANDS.iter().find(|entry| Some(entry.name) == given.subcommand()) {
        Some(entry) => (entry.execute)(given, console),
        None => execute::<Play>(given, console),
    }
}

fn execute<S: Subcommand>(given: &Given, console: Console) -> Result<Ending, Problem> {
    let outcome = S::read(given)?.run(console)?;
    match outcome.report {
        Some(report) if JSON.read(given) => console.print_json(&report)?,
        Some(report) => report.tell(console)?,
        None => {}
    }
    Ok(outcome.ending)
}

#[cfg(test)]
mod tests {
    use life_native::arguments::localized;

    use super::*;

    /// Every text of the help, by its command and argument.
    fn texts(command: &Command) -> Vec<(String, String)> {
        let own = command
            .get_arguments()
            .map(|arg| (arg.get_id().as_str(), arg.get_help()))
            .chain([("about", command.get_about())]);
        let own = own.map(|(id, help)| {
            (format!("{} {id}", command.get_name()), help.map(ToString::to_string).unwrap_or_default())
        });
        own.chain(command.get_subcommands().flat_map(texts)).collect()
    }

    #[test]
    fn all_help_is_in_both_languages() {
        let [english, french] = [Lang::En, Lang::Fr].map(|lang| localized(definition(lang), lang));
        french.clone().debug_assert();
        assert_eq!(texts(&english).len(), texts(&french).len());
        for ((place, english), (_, french)) in texts(&english).into_iter().zip(texts(&french)) {
            assert!(!english.is_empty() && !french.is_empty() && english != french, "{place}");
        }
    }
}
