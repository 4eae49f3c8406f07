//! `--merge`: adds up the parts of a search.

use std::io::Read;
use std::path::{Path, PathBuf};

use life_core::{Text, printable, text, tr};
use life_native::arguments::Given;
use life_workbench::Problem;

use super::arguments::{HAUL, MERGE};
use super::findings::Findings;
use super::haul::Haul;
use super::record;
use crate::console::Console;

pub(in crate::commands) struct Merge {
    files: Vec<PathBuf>,
    haul: Option<Haul>,
}

impl Merge {
    pub(super) fn read(given: &Given) -> Result<Option<Merge>, Problem> {
        let files = MERGE.read_all(given);
        if files.is_empty() {
            return Ok(None);
        }
        let haul = HAUL.read(given).as_deref().map(Haul::new).transpose()?;
        if haul.as_ref().is_some_and(|haul| files.iter().any(|file| haul.0.replaces(file))) {
            return Err(text!(
                "--haul would replace one of the reports: give it another name",
                "--haul remplacerait l'un des rapports : donnez-lui un autre nom"
            )
            .into());
        }
        Ok(Some(Merge { files, haul }))
    }

    pub(super) fn run(self, console: Console) -> Result<Findings, Problem> {
        let mut parts: Vec<(&Path, Findings)> = Vec::new();
        for file in &self.files {
            let bytes = contents(file).map_err(|error| life_formats::Error::from(error).in_file(file))?;
            for part in record::parse(&bytes, file)? {
                parts
                    .iter()
                    .try_for_each(|(other_file, other)| check_fit([other_file, file], other, &part))?;
                parts.push((file, part));
            }
        }
        let mut parts = parts.into_iter().map(|(_, part)| part);
        let mut whole = parts.next().expect("a file holds at least one report");
        parts.for_each(|part| whole.add(part));
        console.warn(&Vec::from_iter(gaps(&whole)));
        self.haul.iter().try_for_each(|haul| haul.write(&whole, console))?;
        Ok(whole)
    }
}

fn contents(file: &Path) -> std::io::Result<Vec<u8>> {
    if file != Path::new("-") {
        return std::fs::read(file);
    }
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).map(|_| bytes)
}

fn check_fit(files: [&Path; 2], earlier: &Findings, later: &Findings) -> Result<(), Text> {
    let overlap = || {
        let both = earlier.overlap(later)?;
        let (first, last) = (both.start, both.end - 1);
        Some(text!(
            "they overlap, and soups {first} to {last} would be counted twice",
            "ils se chevauchent, et les soupes {first} à {last} seraient comptées deux fois"
        ))
    };
    let Some(cause) = earlier.terms.difference(&later.terms).or_else(overlap) else { return Ok(()) };
    let [a, b] = files.map(|file| printable(&file.to_string_lossy()));
    Err(Text::new(|lang| {
        let cause = cause.get(lang);
        tr!(lang, "cannot merge {a} and {b}: {cause}", "impossible de réunir {a} et {b} : {cause}")
    }))
}

/// A gap is most often a job that failed.
fn gaps(whole: &Findings) -> Option<Text> {
    let [before, after, ..] = &whole.ranges[..] else { return None };
    let missing = whole.span().end - whole.span().start - whole.soups();
    let (first, last) = (before.end, after.start - 1);
    Some(text!(
        "the parts leave a gap from soup {first} to {last}. Soups missing in all: {missing}",
        "il manque les soupes de {first} à {last}. Soupes manquantes en tout : {missing}"
    ))
}
