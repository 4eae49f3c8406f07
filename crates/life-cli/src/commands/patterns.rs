//! `life patterns`: lists and searches the library.

use clap::{Arg, ArgMatches, Command};
use life_core::{Lang, excerpt, tr};
use life_native::library;
use life_patterns::Entry;
use serde_json::{Value, json};

use crate::console::Console;
use crate::{Ending, Outcome};

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let help = lang.pick(
        "Words of a name, a kind, a discoverer or a description",
        "Des mots d'un nom, d'un type, d'un découvreur ou d'une description",
    );
    command
        .about(
            lang.pick("Lists and searches the built-in patterns", "Affiche et cherche les motifs intégrés"),
        )
        .args([
            Arg::new("query").value_name(lang.pick("WORDS", "MOTS")).num_args(0..).help(help),
            super::json_flag(lang),
        ])
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let query =
        matches.get_many::<String>("query").into_iter().flatten().cloned().collect::<Vec<_>>().join(" ");
    let (lang, found) = (console.lang, life_patterns::search(&query, console.lang));
    // There may be thousands of these, so they show only in a search.
    let downloads = if query.is_empty() { Vec::new() } else { library::downloads(&query) };
    if matches.get_flag("json") {
        let describe = |entry: &&Entry| {
            let kind = entry.kind(Lang::En).replace(' ', "-");
            json!({"id": entry.id(), "name": entry.name(lang), "kind": kind, "discoverer": entry.discoverer(), "description": entry.description(lang)})
        };
        let patterns: Vec<Value> = found.iter().map(describe).collect();
        return console
            .print_json(&json!({"patterns": patterns, "downloads": downloads}))
            .map(|()| Ending::Success);
    }
    let describe = |entry: &&Entry| {
        let period = entry
            .fact("period")
            .filter(|&period| period != "1")
            .map(|period| tr!(lang, "period {period}", "période {period}"));
        let lifespan =
            entry.fact("lifespan").map(|span| tr!(lang, "{span} generations", "{span} générations"));
        let facts = [
            Some(entry.kind(lang)),
            period.as_deref(),
            entry.fact("speed"),
            lifespan.as_deref(),
            entry.discoverer(),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        format!("{:<18} {} ({facts})\n{:<18} {}", entry.id(), entry.name(lang), "", entry.description(lang))
    };
    let mut lines: Vec<String> = found.iter().map(describe).collect();
    lines
        .extend(downloads.iter().map(|name| tr!(lang, "{name:<18} (downloaded)", "{name:<18} (téléchargé)")));
    if lines.is_empty() {
        console.note(&tr!(
            lang,
            "No pattern matches \"{}\".",
            "Aucun motif ne correspond à « {} ».",
            excerpt(&query)
        ));
    }
    console.print_lines(&lines).map(|()| Ending::Success)
}
