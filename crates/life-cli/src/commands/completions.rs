//! `life completions` and `life man`: files that are made from the definition of the arguments.

use clap::{Arg, ArgMatches, Command, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;
use life_core::Lang;
use life_native::arguments::localized;
use life_workbench::values;

use crate::console::Console;
use crate::{Ending, Outcome};

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let help = lang.pick("bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell ou elvish");
    command
        .about(lang.pick("Prints completions for a shell", "Affiche la complétion pour un shell"))
        .arg(Arg::new("shell").value_name("SHELL").required(true).help(help))
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let names: Vec<String> = Shell::value_variants().iter().map(Shell::to_string).collect();
    let shells: Vec<(&str, Shell)> =
        names.iter().map(String::as_str).zip(Shell::value_variants().iter().copied()).collect();
    let shell = values::choice(matches.get_one::<String>("shell").map_or("", String::as_str), &shells)?;
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut localized(super::definition(console.lang), console.lang),
        "life",
        &mut script,
    );
    console.print(&String::from_utf8_lossy(&script)).map(|()| Ending::Success)
}

pub(super) fn man_definition(command: Command, lang: Lang) -> Command {
    command
        .about(lang.pick("Prints the manual page, for man -l -", "Affiche la page de manuel, pour man -l -"))
}

/// One page, with a section for each subcommand and one for the keys.
pub(super) fn man(_: &ArgMatches, console: Console) -> Outcome {
    let (lang, mut page) = (console.lang, Vec::new());
    let mut command = localized(super::definition(lang), lang).after_help(None);
    command.build();
    let main = Man::new(command.clone());
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        render(&main, &mut page)?;
    }
    let mut page = String::from_utf8_lossy(&page).into_owned();
    let verbatim = |title: &str, text: &str| {
        format!(
            ".SH {title}\n.nf\n\\&{}\n.fi\n",
            text.trim_end().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&")
        )
    };
    for subcommand in command.get_subcommands() {
        let help = subcommand.clone().term_width(72).render_help().to_string();
        // The world options are the same as the main command's.
        let own = help.split(lang.pick("\nWorld:", "\nMonde:")).next().unwrap_or_default();
        page += &verbatim(&format!("LIFE {}", subcommand.get_name().to_uppercase()), own);
    }
    page += &verbatim(lang.pick("KEYS", "TOUCHES"), &life_workbench::help(lang).join("\n"));
    console.print(&page).map(|()| Ending::Success)
}
