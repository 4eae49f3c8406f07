//! The census of one world.

use std::collections::BTreeMap;

use life_core::analysis::{Limit, census_with_growth};
use life_core::{ErrorKind, Lang, Rule, text, tr};
use life_native::arguments::Given;
use life_native::options::WorldOptions;
use life_workbench::{Problem, library};
use serde::Serialize;

use super::table;
use crate::commands::arguments::LIMIT;
use crate::commands::work;
use crate::console::Console;

pub(in crate::commands) struct OneWorld {
    limit: Limit,
    world: WorldOptions,
}

#[derive(Serialize)]
pub(in crate::commands) struct WorldCounts {
    objects: BTreeMap<String, u64>,
    unidentified: u64,
    #[serde(skip)]
    rule: Rule,
}

impl OneWorld {
    pub(super) fn read(given: &Given) -> Result<OneWorld, Problem> {
        Ok(OneWorld { limit: LIMIT.read(given)?.unwrap_or_default(), world: WorldOptions::read(given)? })
    }

    pub(super) fn count(self, console: Console) -> Result<WorldCounts, Problem> {
        let life = work::world(&self.world, console)?.life;
        let found = work::analyse(console, |watch| census_with_growth(&life, self.limit, watch));
        let found = found.map_err(|error| match error.kind() {
            ErrorKind::TooLarge => {
                Problem::from(error).advising(text!("--limit searches further", "--limit cherche plus loin"))
            }
            _ => error.into(),
        })?;
        Ok(WorldCounts {
            objects: found.objects,
            unidentified: found.unidentified,
            rule: life.rule().clone(),
        })
    }
}

impl WorldCounts {
    pub(super) fn lines(&self, lang: Lang) -> Vec<String> {
        let rows =
            self.objects.iter().map(|(code, &count)| table::Row { code, count, remark: String::new() });
        let mut lines = table::lines(rows.collect(), &self.rule, lang);
        let others = self.unidentified;
        if others > 0 {
            lines.push(tr!(
                lang,
                "{others:>10}  without an apgcode, held by the grid's edges",
                "{others:>10}  sans apgcode, à cause des bords de la grille"
            ));
        }
        let total = self.objects.values().sum::<u64>() + others;
        lines.push(tr!(lang, "{total:>10}  in all", "{total:>10}  en tout"));
        let growing = self.objects.keys().filter(|code| library::grows(code)).count();
        if (1..self.objects.len()).contains(&growing) {
            lines.push(tr!(
                lang,
                "It grows for ever. The other objects are those that it had left when that became clear.",
                "Ce motif croît sans fin. Les autres objets sont ceux qu'il avait laissés quand c'est devenu clair."
            ));
        }
        lines
    }
}
