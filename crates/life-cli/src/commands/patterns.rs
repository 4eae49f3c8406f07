//! `life patterns`: lists and searches the library.

use clap::Command;
use life_core::{Lang, excerpt, tr};
use life_native::arguments::{Given, Verbatim};
use life_native::library;
use life_patterns::Entry;
use life_workbench::Problem;
use serde::Serialize;

use super::arguments::json_flag;
use super::subcommand::{Outcome, Report, Subcommand};
use crate::console::Console;

const QUERY: Verbatim<String> = Verbatim::new("query");

pub(super) struct Patterns {
    query: String,
}

#[derive(Serialize)]
pub(super) struct Found {
    patterns: Vec<Builtin>,
    downloads: Vec<String>,
    #[serde(skip)]
    query: String,
}

#[derive(Serialize)]
struct Builtin {
    id: &'static str,
    name: &'static str,
    /// The same in every language.
    kind: String,
    discoverer: Option<&'static str>,
    description: &'static str,
    #[serde(skip)]
    facts: String,
}

impl Subcommand for Patterns {
    type Report = Found;

    fn define(command: Command, lang: Lang) -> Command {
        let t = |english, french| lang.pick(english, french);
        let query = t(
            "Words of a name, a kind, a discoverer or a description",
            "Des mots d'un nom, d'un type, d'un découvreur ou d'une description",
        );
        command
            .about(t("Lists and searches the built-in patterns", "Affiche et cherche les motifs intégrés"))
            .arg(QUERY.define(t("WORDS", "MOTS"), query).num_args(0..))
            .arg(json_flag(lang))
    }

    fn read(given: &Given) -> Result<Patterns, Problem> {
        Ok(Patterns { query: QUERY.read_all(given).join(" ") })
    }

    fn run(self, console: Console) -> Result<Outcome<Found>, Problem> {
        let entries = life_patterns::search(&self.query, console.lang);
        let patterns = entries.into_iter().map(|entry| Builtin::of(entry, console.lang)).collect();
        // There may be thousands of these, so they show only in a search.
        let downloads = if self.query.is_empty() { Vec::new() } else { library::downloads(&self.query) };
        Ok(Outcome::success(Found { patterns, downloads, query: self.query }))
    }
}

impl Builtin {
    fn of(entry: &Entry, lang: Lang) -> Builtin {
        let mut facts = vec![entry.kind(lang).to_owned()];
        let period = entry.fact("period").filter(|&period| period != "1");
        facts.extend(period.map(|period| tr!(lang, "period {period}", "période {period}")));
        facts.extend(entry.fact("speed").map(String::from));
        facts
            .extend(entry.fact("lifespan").map(|span| tr!(lang, "{span} generations", "{span} générations")));
        facts.extend(entry.discoverer().map(String::from));
        Builtin {
            id: entry.id(),
            name: entry.name(lang),
            kind: entry.kind(Lang::En).replace(' ', "-"),
            discoverer: entry.discoverer(),
            description: entry.description(lang),
            facts: facts.join(", "),
        }
    }
}

impl Report for Found {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        let lang = console.lang;
        let mut lines = Vec::new();
        for Builtin { id, name, facts, description, .. } in &self.patterns {
            lines.push(format!("{id:<18} {name} ({facts})"));
            lines.push(format!("{:<18} {description}", ""));
        }
        for name in &self.downloads {
            lines.push(tr!(lang, "{name:<18} (downloaded)", "{name:<18} (téléchargé)"));
        }
        if lines.is_empty() {
            let query = excerpt(&self.query);
            console.note(&tr!(
                lang,
                "No pattern matches \"{query}\".",
                "Aucun motif ne correspond à « {query} »."
            ));
        }
        console.print_lines(&lines)
    }
}
