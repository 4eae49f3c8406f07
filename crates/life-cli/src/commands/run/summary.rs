//! The report of a run.

use std::collections::BTreeMap;

use life_core::{Lang, State, Topology, Variant, tr};
use life_workbench::{Problem, World, wording};
use serde::Serialize;

use crate::commands::subcommand::{Integer, Report};
use crate::console::Console;

#[derive(Serialize)]
pub(in crate::commands) struct Summary {
    generation: Integer,
    population: Integer,
    bounds: Option<Bounds>,
    rule: String,
    topology: &'static str,
    size: Option<Size>,
    engine: &'static str,
    seed: Option<u64>,
    states: BTreeMap<State, Integer>,
    variant: Option<&'static str>,
    #[serde(skip)]
    state_count: usize,
    #[serde(skip)]
    grid: Topology,
}

#[derive(Serialize)]
struct Bounds {
    x: Integer,
    y: Integer,
    width: Integer,
    height: Integer,
}

/// An infinite side is null.
#[derive(Serialize)]
struct Size {
    width: Option<u32>,
    height: Option<u32>,
}

impl Summary {
    pub(super) fn of(World { life, soup, .. }: &World) -> Summary {
        let grid = life.topology();
        let bounds = life.bounds().map(|live| Bounds {
            x: Integer::of(live.x),
            y: Integer::of(live.y),
            width: Integer::of(live.width),
            height: Integer::of(live.height),
        });
        Summary {
            generation: Integer::of(life.generation().clone()),
            population: Integer::of(life.population()),
            bounds,
            rule: life.rule().to_string(),
            topology: grid.name(),
            size: (grid != Topology::PLANE).then(|| Size { width: grid.width(), height: grid.height() }),
            engine: life.engine().name(),
            seed: soup.map(|soup| soup.seed),
            states: life
                .state_counts()
                .into_iter()
                .map(|(state, count)| (state, Integer::of(count)))
                .collect(),
            variant: life.full_rule().variant().map(Variant::name),
            state_count: life.full_rule().state_count(),
            grid,
        }
    }

    /// Nothing in a rule with two states, where the population says it all.
    fn states_line(&self, lang: Lang) -> Option<String> {
        let counts = self
            .states
            .iter()
            .map(|(state, count)| tr!(lang, "{count} in state {state}", "{count} à l'état {state}"));
        let counts = Vec::from_iter(counts).join(", ");
        let is_useful = self.state_count > 2 && !counts.is_empty();
        is_useful.then(|| match self.variant {
            Some(variant) => tr!(lang, "{variant} cells: {counts}", "cellules {variant} : {counts}"),
            None => tr!(lang, "cells: {counts}", "cellules : {counts}"),
        })
    }
}

impl Report for Summary {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        let lang = console.lang;
        let Summary { generation, population, rule, .. } = self;
        let mut lines = vec![tr!(
            lang,
            "generation {generation}, population {population}",
            "génération {generation}, population {population}"
        )];
        if let Some(Bounds { x, y, width, height }) = &self.bounds {
            lines.push(tr!(
                lang,
                "live cells span {width}x{height} from {x},{y}",
                "les cellules vivantes couvrent {width}x{height} à partir de {x},{y}"
            ));
        }
        let grid = wording::topology(self.grid, lang);
        lines.push(tr!(lang, "rule {rule}, {grid}", "règle {rule}, {grid}"));
        lines.extend(self.states_line(lang));
        console.print_lines(&lines)
    }
}
