//! Makes clap speak the user's language.

use std::ffi::OsString;
use std::io::Write;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use life_core::{Lang, Text, printable, tr};
use life_workbench::{Problem, values};

/// As for other programs, the list in `LANGUAGE` comes before the locale, except under `LC_ALL=C`.
fn locale_language(variable: impl Fn(&str) -> Option<String>) -> Lang {
    let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
    let known = |locale: &str| match locale.to_lowercase().split(['_', '-', '.', '@']).next() {
        Some("en") => Some(Lang::En),
        Some("fr" | "french") => Some(Lang::Fr),
        _ => None,
    };
    let is_untranslated = variable("LC_ALL").is_some_and(|locale| locale == "C" || locale == "POSIX");
    let preferred = variable("LANGUAGE").filter(|_| !is_untranslated).unwrap_or_default();
    let locale =
        || ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale);
    preferred.split(':').find_map(known).or_else(|| known(&locale()?)).unwrap_or_default()
}

/// The language of `--lang`, or else of the locale, and the other arguments. It is needed before
/// they are parsed, to write the help.
pub fn language(arguments: impl IntoIterator<Item = OsString>) -> (Lang, Result<Vec<OsString>, Problem>) {
    let mut lang = locale_language(|name| std::env::var(name).ok());
    let (mut arguments, mut rest) = (arguments.into_iter(), Vec::new());
    while let Some(argument) = arguments.next() {
        let value = match argument.to_str() {
            Some("--lang") => arguments.next().unwrap_or_default().to_string_lossy().into_owned(),
            Some(joined) if joined.starts_with("--lang=") => joined["--lang=".len()..].to_owned(),
            other => {
                let ends_options = other == Some("--");
                rest.push(argument);
                rest.extend(arguments.by_ref().take(if ends_options { usize::MAX } else { 0 }));
                continue;
            }
        };
        match values::choice(&value, &[("en", Lang::En), ("fr", Lang::Fr)]) {
            Ok(chosen) => lang = chosen,
            Err(problem) => return (lang, Err(about("lang", problem))),
        }
    }
    (lang, Ok(rest))
}

/// An option that takes a value.
pub fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).allow_negative_numbers(true)
}

/// An option that takes none.
pub fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

/// An option whose values shells can complete. [`value`] checks them, in the user's language.
pub fn choice_option(
    name: &'static str,
    value: &'static str,
    help: &'static str,
    names: Vec<&'static str>,
) -> Arg {
    #[derive(Clone)]
    struct Suggested(Vec<&'static str>);

    impl TypedValueParser for Suggested {
        type Value = String;

        fn parse_ref(
            &self,
            command: &Command,
            arg: Option<&Arg>,
            value: &std::ffi::OsStr,
        ) -> Result<String, clap::Error> {
            StringValueParser::new().parse_ref(command, arg, value)
        }

        fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
            Some(Box::new(self.0.iter().map(PossibleValue::new)))
        }
    }

    let help = format!("{help} [{}]", names.join(", "));
    option(name, value, "").help(help).value_parser(Suggested(names)).hide_possible_values(true)
}

/// Reads an option, if it was given.
pub fn value<T>(
    matches: &ArgMatches,
    name: &str,
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    let given = matches.try_get_one::<String>(name).ok().flatten();
    given.map(|value| read(value).map_err(|problem| about(name, problem))).transpose()
}

/// Names the option that a problem is with.
pub fn about(name: &str, problem: Problem) -> Problem {
    Text::new(|lang| tr!(lang, "--{name}: {}", "--{name} : {}", problem.message.get(lang))).into()
}

/// Gives a command, and those under it, headings and built-in options in `lang`.
pub fn localized(command: Command, lang: Lang) -> Command {
    let usage = lang.pick("Usage:", "Utilisation :");
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help(lang.pick("Show this help", "Affiche cette aide"));
    let language = choice_option(
        "lang",
        "LANG",
        lang.pick("Language; by default the locale's", "Langue ; par défaut celle du système"),
        vec!["en", "fr"],
    );
    let mut command =
        command.disable_help_flag(true).disable_version_flag(true).disable_help_subcommand(true);
    command =
        command.next_help_heading(None).args([language, help]).max_term_width(100).args_override_self(true);
    if command.get_version().is_some() {
        let help = lang.pick("Show the version", "Affiche la version");
        command =
            command.arg(Arg::new("version").short('V').long("version").action(ArgAction::Version).help(help));
    }
    command
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(lang.pick("Commands", "Commandes"))
        .subcommand_value_name(lang.pick("COMMAND", "COMMANDE"))
        .mut_subcommands(|subcommand| localized(subcommand, lang))
}

/// The parsed arguments, or `None` once help or the version has been printed.
pub fn parse(command: Command, arguments: Vec<OsString>, lang: Lang) -> Result<Option<ArgMatches>, Problem> {
    let error = match localized(command, lang).try_get_matches_from(arguments) {
        Ok(matches) => return Ok(Some(matches)),
        Err(error) => error,
    };
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        // A closed pipe is a quiet exit.
        let _ = match lang {
            Lang::Fr => write!(
                std::io::stdout(),
                "{}",
                error.to_string().replace("s:\n", "s :\n").replace("e:\n", "e :\n")
            ),
            _ => error.print(),
        };
        return Ok(None);
    }
    let context =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty());
    let subject = context(ContextKind::InvalidArg)
        .or_else(|| context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let other = context(ContextKind::PriorArg).unwrap_or_default();
    let suggestion = context(ContextKind::SuggestedArg).or_else(|| context(ContextKind::SuggestedSubcommand));
    Err(Text::new(|lang| {
        let cause = match error.kind() {
            ErrorKind::MissingRequiredArgument => tr!(lang, "{subject} is required", "il manque {subject}"),
            ErrorKind::InvalidValue | ErrorKind::TooFewValues => {
                tr!(lang, "{subject} needs a value", "{subject} demande une valeur")
            }
            ErrorKind::TooManyValues => {
                tr!(lang, "{subject} takes no value", "{subject} ne prend pas de valeur")
            }
            ErrorKind::ArgumentConflict => tr!(
                lang,
                "{subject} cannot be used with {other}",
                "{subject} ne peut pas s'utiliser avec {other}"
            ),
            ErrorKind::InvalidUtf8 => {
                tr!(lang, "an argument is not valid UTF-8", "un argument n'est pas en UTF-8 valide")
            }
            _ => tr!(lang, "unexpected argument '{subject}'", "argument inattendu : « {subject} »"),
        };
        match &suggestion {
            Some(meant) => {
                tr!(lang, "{cause}. Did you mean {meant}?", "{cause}. Vouliez-vous dire {meant} ?")
            }
            None => tr!(lang, "{cause}. See --help", "{cause}. Voir --help"),
        }
    })
    .into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_list_comes_before_the_locale() {
        for (environment, expected) in [
            ("LANGUAGE=fr LANG=en_US.UTF-8", Lang::Fr),
            ("LANGUAGE=fr_CA:en LC_ALL=en_US.UTF-8", Lang::Fr),
            ("LANGUAGE=de:fr LANG=C.UTF-8", Lang::Fr),
            ("LANGUAGE=en:fr LANG=fr_FR.UTF-8", Lang::En),
            ("LANGUAGE=de LANG=fr_BE", Lang::Fr),
            ("LANGUAGE= LC_MESSAGES=fr_FR LANG=en_GB", Lang::Fr),
            ("LANGUAGE=fr LC_ALL=C", Lang::En),
            ("LC_ALL=de_DE LANG=fr_FR", Lang::En),
            ("LANG=frr_DE", Lang::En),
        ] {
            let variable = |name: &str| {
                environment
                    .split(' ')
                    .find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
            };
            assert_eq!(locale_language(variable), expected, "{environment}");
        }
    }
}
