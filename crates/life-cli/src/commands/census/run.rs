//! A search under way: it gathers the harvests, tells the news and saves as it goes.

use std::time::{Duration, Instant};

use life_core::analysis::{Harvest, SoupSearch};
use life_core::{Text, Watch, tr};

use super::findings::Findings;
use super::haul::Haul;
use super::news;
use super::saving::SaveFile;
use crate::console::Console;
use crate::ending::Ending;
use crate::signals;

/// The most work that a kill can cost.
const SAVE_GAP: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    NotYet,
    Working,
    Failing,
}

pub(super) struct Run<'a> {
    search: &'a SoupSearch,
    file: SaveFile,
    haul: Option<&'a Haul>,
    console: Console,
    pub(super) findings: Findings,
    saved_at: Instant,
    saving: Saving,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        search: &'a SoupSearch,
        findings: Findings,
        file: SaveFile,
        haul: Option<&'a Haul>,
        console: Console,
    ) -> Run<'a> {
        Run { search, file, haul, console, findings, saved_at: Instant::now(), saving: Saving::NotYet }
    }

    pub(super) fn gather(&mut self, harvest: Harvest, watch: &Watch) {
        for line in news::lines(&harvest, &self.findings, self.console.lang) {
            self.console.note(&line);
        }
        self.findings.gather(harvest);
        if self.saved_at.elapsed() >= SAVE_GAP {
            self.findings.measure(self.search, watch);
            self.save();
            self.saved_at = Instant::now();
        }
    }

    /// The search is worth more than its file, so a failure is only told, and once.
    fn save(&mut self) {
        let (lang, name) = (self.console.lang, self.file.name());
        let mut hauls = self.haul.iter().filter(|haul| haul.0.file().is_some());
        let saved = self.file.write(&self.findings);
        let saved = saved.and(hauls.try_for_each(|haul| haul.write(&self.findings, self.console)));
        match (&saved, self.saving) {
            (Ok(()), Saving::NotYet) if !self.file.is_chosen => self.console.note(&tr!(
                lang,
                "saving to {name} until the end: if the search stops, the same command goes on from there",
                "enregistrement dans {name} jusqu'à la fin : si la recherche s'arrête, la même commande la reprend"
            )),
            (Err(problem), Saving::NotYet | Saving::Working) => self.console.warn(&[Text::new(|lang| {
                let cause = problem.message.get(lang);
                tr!(lang, "the search is not being saved: {cause}", "la recherche n'est pas enregistrée : {cause}")
            })]),
            _ => {}
        }
        self.saving = if saved.is_ok() { Saving::Working } else { Saving::Failing };
    }

    /// `end` is the soup after the last one that was asked for.
    pub(super) fn finish(&mut self, end: u64, watch: &Watch) -> Ending {
        self.findings.measure(self.search, watch);
        let next = self.findings.span().end;
        let is_unfinished = next < end || !self.findings.unmeasured.is_empty();
        let is_kept = self.file.is_chosen || is_unfinished;
        let saved = if is_kept { self.file.write(&self.findings) } else { Ok(()) };
        if is_unfinished && saved.is_ok() {
            self.console.note(&tr!(
                self.console.lang,
                "stopped before soup {next}, and saved in {}: the same command goes on from there",
                "arrêt avant la soupe {next}, enregistré dans {} : la même commande reprend à cet endroit",
                self.file.name()
            ));
        }
        let hauled = self.haul.iter().try_for_each(|haul| haul.write(&self.findings, self.console));
        // The report is printed all the same.
        let problems = Vec::from_iter(saved.err().into_iter().chain(hauled.err()));
        problems.iter().for_each(|problem| self.console.note(&problem.report(self.console.lang)));
        if !is_kept && problems.is_empty() {
            self.file.remove();
        }
        match (signals::received(), problems.is_empty()) {
            (true, _) => Ending::Interrupted,
            (false, true) => Ending::Success,
            (false, false) => Ending::Failure,
        }
    }
}
