//! Parses a command line, and puts clap's errors into our words.

use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, ErrorKind};
use life_core::{Lang, Text, printable, text, tr};
use life_workbench::Problem;

use super::given::Given;
use super::help::{localized, with_headings};

/// The parsed arguments, or `None` once help or the version has been printed.
pub fn parse(
    definition: fn(Lang) -> Command,
    arguments: Vec<OsString>,
    lang: Lang,
) -> Result<Option<Given>, Problem> {
    let command = || localized(definition(lang), lang);
    match command().try_get_matches_from(&arguments) {
        Ok(mut matches) => Ok(Some(match matches.remove_subcommand() {
            Some((name, matches)) => Given { matches, subcommand: Some(name), definition },
            None => Given { matches, subcommand: None, definition },
        })),
        Err(page) if matches!(page.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            // Setting the headings takes as long as all the rest of a short run, so only the help does it.
            let page = with_headings(command(), lang).try_get_matches_from(&arguments).err().unwrap_or(page);
            // A closed pipe is a quiet exit.
            let _ = page.print();
            Ok(None)
        }
        Err(error) => Err(message(&error).into()),
    }
}

fn message(error: &clap::Error) -> Text {
    let cause = cause(error);
    let meant =
        detail(error, ContextKind::SuggestedArg).or_else(|| detail(error, ContextKind::SuggestedSubcommand));
    Text::new(|lang| {
        let cause = cause.get(lang);
        match &meant {
            Some(meant) => {
                tr!(lang, "{cause}. Did you mean {meant}?", "{cause}. Vouliez-vous dire {meant} ?")
            }
            None => tr!(lang, "{cause}. See --help", "{cause}. Voir --help"),
        }
    })
}

fn cause(error: &clap::Error) -> Text {
    let subject =
        detail(error, ContextKind::InvalidArg).or_else(|| detail(error, ContextKind::InvalidSubcommand));
    let subject = subject.unwrap_or_default();
    match error.kind() {
        ErrorKind::MissingRequiredArgument => text!("{subject} is required", "il manque {subject}"),
        ErrorKind::InvalidValue | ErrorKind::TooFewValues => {
            text!("{subject} needs a value", "{subject} demande une valeur")
        }
        ErrorKind::TooManyValues => text!("{subject} takes no value", "{subject} ne prend pas de valeur"),
        ErrorKind::ArgumentConflict => {
            let other = detail(error, ContextKind::PriorArg).unwrap_or_default();
            text!("{subject} cannot be used with {other}", "{subject} ne peut pas s'utiliser avec {other}")
        }
        ErrorKind::InvalidUtf8 => {
            text!("an argument is not valid UTF-8", "un argument n'est pas en UTF-8 valide")
        }
        _ => text!("unexpected argument '{subject}'", "argument inattendu : « {subject} »"),
    }
}

fn detail(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty())
}
