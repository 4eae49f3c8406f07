//! `life man`: one manual page, with a section for each subcommand and one for the keys.

use clap::Command;
use life_core::Lang;
use life_native::arguments::{Given, localized};
use life_native::options::world_heading;
use life_workbench::Problem;

use super::subcommand::{NoReport, Outcome, Subcommand};
use crate::console::Console;
use crate::ending::Ending;

pub(super) struct Man {
    program: fn(Lang) -> Command,
}

impl Subcommand for Man {
    type Report = NoReport;

    fn define(command: Command, lang: Lang) -> Command {
        command.about(
            lang.pick("Prints the manual page, for man -l -", "Affiche la page de manuel, pour man -l -"),
        )
    }

    fn read(given: &Given) -> Result<Man, Problem> {
        Ok(Man { program: given.definition() })
    }

    fn run(self, console: Console) -> Result<Outcome<NoReport>, Problem> {
        let lang = console.lang;
        let mut program = localized((self.program)(lang), lang).after_help(None);
        program.build();
        let mut page = opening(&program)?;
        for subcommand in program.get_subcommands() {
            let title = format!("LIFE {}", subcommand.get_name().to_uppercase());
            page += &verbatim_section(&title, &own_help(subcommand, lang));
        }
        page += &verbatim_section(lang.pick("KEYS", "TOUCHES"), &life_workbench::help(lang).join("\n"));
        console.print(&page)?;
        Ok(Outcome::unreported(Ending::Success))
    }
}

fn opening(program: &Command) -> Result<String, Problem> {
    let man = clap_mangen::Man::new(program.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    Ok(String::from_utf8_lossy(&page).into_owned())
}

/// Without the world options, which are the same as the main command's.
fn own_help(subcommand: &Command, lang: Lang) -> String {
    let own = subcommand.clone().mut_args(|arg| {
        let is_of_the_world = arg.get_help_heading() == Some(world_heading(lang));
        arg.hide(is_of_the_world)
    });
    own.term_width(72).render_help().to_string()
}

fn verbatim_section(title: &str, text: &str) -> String {
    // `\&` keeps roff from taking the start of a line for a request.
    let escaped = text.trim_end().replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
    format!(".SH {title}\n.nf\n\\&{escaped}\n.fi\n")
}
