//! `--soups`: checks a search, and starts it or takes it up again.

use std::path::PathBuf;

use life_core::analysis::{Limit, SoupSearch, Soups, Symmetry};
use life_core::{Life, Text, Topology, text, tr};
use life_native::arguments::Given;
use life_native::options::WorldOptions;
use life_workbench::{Problem, Soup};

use super::arguments::{FIRST, GENERATION_LIMIT, HAUL, ROOT, SAVE, SOUPS};
use super::findings::Findings;
use super::haul::Haul;
use super::run::Run;
use super::saving::SaveFile;
use super::terms::{Terms, Wanted};
use crate::console::{Console, OnStop, Progress};
use crate::ending::Ending;
use crate::output::Output;

pub(in crate::commands) struct Search {
    terms: Terms,
    wanted: Wanted,
    search: SoupSearch,
    warnings: Vec<Text>,
    save: Option<PathBuf>,
    haul: Option<Haul>,
}

impl Search {
    pub(super) fn read(given: &Given) -> Result<Option<Search>, Problem> {
        let root = ROOT.read(given)?;
        let first = FIRST.read(given)?;
        let (save, haul) = (SAVE.read(given), HAUL.read(given));
        let Some(count) = SOUPS.read(given)? else {
            if root.is_some() || first.is_some() || save.is_some() || haul.is_some() {
                return Err(text!(
                    "--root, --first, --save and --haul are for a search: add --soups N",
                    "--root, --first, --save et --haul servent à une recherche : ajoutez --soups N"
                )
                .into());
            }
            return Ok(None);
        };
        let world = WorldOptions::read(given)?;
        let soups = match root {
            Some(root) => Soups::Catagolue { root, symmetry: world.symmetry.unwrap_or(Symmetry::C1) },
            None if first.is_none() && haul.is_none() && world.symmetry.is_none() => {
                Soups::Seeded { density: world.random.unwrap_or(Soup::DENSITY) }
            }
            None => Err(text!(
                "--symmetry, --first and --haul are for Catagolue's soups: add --root TEXT",
                "--symmetry, --first et --haul servent aux soupes de Catagolue : ajoutez --root TEXTE"
            ))?,
        };
        let haul = haul.as_deref().map(Haul::new).transpose()?;
        save.as_deref()
            .map(Output::new)
            .transpose()?
            .iter()
            .try_for_each(|save| check_save(save, haul.as_ref()))?;

        let first = match soups {
            Soups::Seeded { .. } => world.seed,
            Soups::Catagolue { .. } => first.or(Some(0)),
        };
        if first.is_some_and(|first| first.checked_add(count).is_none()) && world.seed.is_none() {
            return Err(text!(
                "--first plus --soups must be below 2^64",
                "la somme de --first et de --soups doit être inférieure à 2^64"
            )
            .into());
        }
        let generations = GENERATION_LIMIT.read(given)?;
        let limit = generations.map(Limit::generations).unwrap_or_default();
        let search = SoupSearch::new(&plane_of(&world)?, soups.clone(), limit)?;
        let terms = Terms { rule: search.rule().clone(), soups, generations };
        let warnings = Vec::from_iter(world.rule_warning);
        Ok(Some(Search { terms, wanted: Wanted { first, count }, search, warnings, save, haul }))
    }

    pub(super) fn run(self, console: Console) -> Result<(Findings, Ending), Problem> {
        console.warn(&self.warnings);
        let search = &self.search;
        let file = SaveFile::new(self.save.clone(), &self.terms, self.wanted);
        let saved = file.load(&self.terms, self.wanted)?;
        match &saved {
            Some(saved) => console.note(&tr!(
                console.lang,
                "going on from {}, which holds {} of the soups",
                "reprise à partir de {}, qui contient {} des soupes",
                file.name(),
                saved.soups()
            )),
            None => self.check_rule(console)?,
        }
        let findings = match saved {
            Some(saved) => saved,
            None => Findings::new(self.terms.clone(), self.wanted.first.map_or_else(random_seed, Ok)?),
        };
        let done = findings.soups();
        let rest = findings.span().end..findings.span().start.saturating_add(self.wanted.count);
        let mut run = Run::new(search, findings, file, self.haul.as_ref(), console);
        let total = self.wanted.count.into();
        let progress = Progress { unit: console.lang.pick("soups", "soupes"), total: Some(&total) };
        let ending = console.watched(OnStop::Finish, Some(progress), |watch| {
            watch.add_progress(&done.into());
            search.run(rest.clone(), watch, |harvest| run.gather(harvest, watch));
            run.finish(rest.end, watch)
        });
        Ok((run.findings, ending))
    }

    fn check_rule(&self, console: Console) -> Result<(), Problem> {
        if self.terms.generations.is_some()
            || !console.watched(OnStop::Abandon, None, |watch| self.search.explodes(watch))?
        {
            return Ok(());
        }
        let rule = &self.terms.rule;
        let message = text!(
            "soups do not settle under {rule}: the first ones explode. --limit N counts only those that settle within N generations",
            "les soupes ne se stabilisent pas avec {rule} : les premières explosent. --limit N ne compte que celles qui se stabilisent en N générations"
        );
        match self.terms.soups {
            Soups::Catagolue { .. } => return Err(message.into()),
            // Scripts rely on getting a report.
            Soups::Seeded { .. } => console.warn(&[message]),
        }
        Ok(())
    }
}

fn check_save(save: &Output, haul: Option<&Haul>) -> Result<(), Text> {
    if save.file().is_none_or(|file| file.is_packed()) {
        return Err(text!(
            "--save needs a plain file, which it can read back",
            "--save demande un fichier ordinaire, qu'il puisse relire"
        ));
    }
    if haul.is_some_and(|haul| haul.0.clashes_with(save)) {
        return Err(text!(
            "--save and --haul name the same file",
            "--save et --haul désignent le même fichier"
        ));
    }
    Ok(())
}

fn plane_of(world: &WorldOptions) -> Result<Life, Problem> {
    if world.grid.is_some_and(|grid| grid != Topology::PLANE) {
        return Err(text!(
            "soups are searched on the plane: drop the suffix of --rule",
            "les soupes sont explorées sur le plan : retirez le suffixe de --rule"
        )
        .into());
    }
    let mut life = Life::with_settings(Topology::PLANE, world.settings.clone())?;
    life.set_rule(world.rule.clone().unwrap_or_default());
    Ok(life)
}

fn random_seed() -> Result<u64, Problem> {
    Ok(Life::new(1, 1)?.init_random(Soup::DENSITY)?)
}
