//! Makes clap's help speak the user's language.

use clap::{Arg, ArgAction, Command, Id};
use life_core::Lang;

use super::language::LANG;

/// Gives a command, and those under it, its usage line and built-in options in `lang`.
pub fn localized(command: Command, lang: Lang) -> Command {
    let t = |english, french| lang.pick(english, french);
    let language = LANG.define(
        lang,
        "LANG",
        t("Language; by default the locale's", "Langue ; par défaut celle du système"),
    );
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let version = command.get_version().map(|_| version.help(t("Show the version", "Affiche la version")));
    let usage = t("Usage:", "Utilisation :");
    command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .next_help_heading(None)
        .args([language, help.help(t("Show this help", "Affiche cette aide"))])
        .args(version)
        .max_term_width(100)
        .args_override_self(true)
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_value_name(t("COMMAND", "COMMANDE"))
        .mut_subcommands(|subcommand| localized(subcommand, lang))
}

/// Gives every heading of the help in `lang`. clap puts a colon after each, so a French one ends in a space.
pub(super) fn with_headings(mut command: Command, lang: Lang) -> Command {
    let heading = |words: &str| format!("{words}{}", lang.pick("", " "));
    // clap lists headings in the order of their first arguments, and `mut_arg` moves one to the end.
    let mut arguments: Vec<&Arg> = command.get_arguments().collect();
    arguments.sort_by_key(|arg| (!arg.is_positional(), arg.get_help_heading().is_some()));
    let in_order: Vec<Id> = arguments.into_iter().map(|arg| arg.get_id().clone()).collect();
    for (place, id) in in_order.into_iter().enumerate() {
        command = command.mut_arg(id, |arg| {
            // These two words are the same in French.
            let default = if arg.is_positional() { "Arguments" } else { "Options" };
            let title = heading(arg.get_help_heading().unwrap_or(default));
            // Under a heading of ours, positional arguments would be sorted by name.
            arg.help_heading(title).display_order(place)
        });
    }
    command
        .subcommand_help_heading(heading(lang.pick("Commands", "Commandes")))
        .mut_subcommands(|subcommand| with_headings(subcommand, lang))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn french_headings_have_their_space_and_keep_their_order() {
        let command = Command::new("life")
            .arg(Arg::new("seed").long("seed").help_heading("Monde"))
            .args([Arg::new("json").long("json"), Arg::new("before"), Arg::new("after")])
            .subcommand(Command::new("run"));
        let help = with_headings(localized(command, Lang::Fr), Lang::Fr).render_help().to_string();
        let landmarks =
            ["\nCommandes :\n", "\nArguments :\n", "  [before]", "  [after]", "\nOptions :\n", "\nMonde :\n"];
        let places = landmarks.map(|landmark| help.find(landmark));
        assert!(places[0].is_some() && places.is_sorted(), "{help}");
    }
}
