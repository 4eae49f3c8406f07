//! The file in which a search keeps its findings, so that it can go on after it was stopped or killed.
//!
//! It always holds whole soups from the first on, with no gap, and is replaced in one go.

use std::path::PathBuf;

use life_core::{Text, printable, text, tr};
use life_workbench::Problem;

use super::findings::Findings;
use super::record::{self, Record};
use super::terms::{Terms, Wanted, soup_options};
use crate::signals;

pub(super) struct SaveFile {
    path: PathBuf,
    /// The user chose it, so it outlasts the search.
    pub(super) is_chosen: bool,
}

impl SaveFile {
    /// Without a chosen path, it has a name that the same search finds again and no other does.
    pub(super) fn new(chosen: Option<PathBuf>, terms: &Terms, wanted: Wanted) -> SaveFile {
        let is_chosen = chosen.is_some();
        let limit = terms.generations.unwrap_or(0);
        let first = wanted.first.map_or("any".into(), |first| first.to_string());
        let search =
            format!("{} {} {limit} {first} {}", terms.rule, soup_options(&terms.soups), wanted.count);
        let own_name = || format!("life-census-{}.json", &format!("{:x}", md5::compute(search))[..12]).into();
        SaveFile { path: chosen.unwrap_or_else(own_name), is_chosen }
    }

    pub(super) fn name(&self) -> String {
        printable(&self.path.to_string_lossy())
    }

    /// What an earlier run of this search had found. Any other file is an error, and is left alone.
    pub(super) fn load(&self, terms: &Terms, wanted: Wanted) -> Result<Option<Findings>, Problem> {
        let bytes = match std::fs::read(&self.path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|error| life_formats::Error::from(error).in_file(&self.path))?,
        };
        // As `mktemp` leaves it.
        if bytes.is_empty() {
            return Ok(None);
        }
        let advice = || {
            text!(
                "Remove it, or give --save another file",
                "Supprimez-le, ou donnez un autre fichier à --save"
            )
        };
        let reports = record::parse(&bytes, &self.path).map_err(|problem| problem.advising(advice()))?;
        let saved = only_report(reports, terms, wanted).map_err(|cause| {
            let name = self.name();
            Problem::from(Text::new(|lang| {
                let cause = cause.get(lang);
                tr!(
                    lang,
                    "{name} holds another search: {cause}",
                    "{name} contient une autre recherche : {cause}"
                )
            }))
        });
        let saved = saved.map_err(|problem| problem.advising(advice()))?;
        if saved.soups() > wanted.count {
            let (name, count) = (self.name(), saved.soups());
            return Err(text!(
                "{name} already holds {count} soups of this search: ask for at least that many",
                "{name} contient déjà {count} soupes de cette recherche : demandez-en au moins autant"
            )
            .into());
        }
        Ok(Some(saved))
    }

    pub(super) fn write(&self, findings: &Findings) -> Result<(), Problem> {
        let json = serde_json::to_string(&Record::of(findings)).map_err(std::io::Error::from)? + "\n";
        Ok(signals::deferred(|| life_formats::write_atomically(&self.path, json.as_bytes()))?)
    }

    /// A short search has never written it.
    pub(super) fn remove(&self) {
        let _ = std::fs::remove_file(&self.path);
    }
}

fn only_report(reports: Vec<Findings>, terms: &Terms, wanted: Wanted) -> Result<Findings, Text> {
    let Ok([saved]) = <[Findings; 1]>::try_from(reports) else {
        return Err(text!("it has several reports", "il compte plusieurs rapports"));
    };
    if let Some(difference) = saved.terms.difference(terms) {
        return Err(difference);
    }
    let span = saved.span();
    if saved.ranges.len() > 1 || wanted.first.is_some_and(|first| first != span.start) {
        let (count, first) = (saved.soups(), span.start);
        return Err(text!(
            "its {count} soups from number {first} are not the start of this one",
            "ses {count} soupes à partir du numéro {first} ne sont pas le début de celle-ci"
        ));
    }
    Ok(saved)
}
