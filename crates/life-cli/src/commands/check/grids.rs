//! `life check BEFORE AFTER`.

use std::path::PathBuf;

use life_core::Topology;
use life_core::analysis::check;
use life_native::library;
use life_native::options::WorldOptions;
use life_workbench::{Edges, Problem, Soup, World};

use super::comparison::Comparison;
use crate::commands::work;
use crate::console::Console;
use crate::trial::edges_could_explain;

pub(in crate::commands) struct Grids {
    pub(super) before: PathBuf,
    pub(super) after: PathBuf,
    pub(super) generations: u64,
    pub(super) world: WorldOptions,
}

impl Grids {
    pub(super) fn compare(mut self, console: Console) -> Result<Comparison, Problem> {
        let before = library::open(&self.before, &self.world.read_options())?;
        let after = library::open(&self.after, &self.world.read_options())?;
        // A list of coordinates draws no frame to make a torus of.
        if before.frame.is_some() && before.topology == Topology::PLANE && self.world.grid.is_none() {
            self.world.edges.get_or_insert(Edges::Torus);
        }
        let World { life, notes, .. } = self.world.build_around(before.clone(), Soup::SIZE)?;
        console.warn(&notes.warnings);
        console.warn(&after.warnings);
        // The answer moves onto the grid as the question did, unless it names that grid itself.
        let answer = match before.pattern.bounds().zip(life.bounds()) {
            Some((file, world)) if after.topology != life.topology() => {
                after.pattern.translated(world.x - file.x, world.y - file.y)
            }
            _ => after.pattern,
        };
        let result = work::analyse(console, |watch| check(&life, &answer, self.generations, watch))?;
        Ok(Comparison {
            edges_could_explain: edges_could_explain(&life, &result.wrong, self.generations),
            before: life,
            answer,
            result,
            question_frame: before.frame,
            answer_frame: after.frame,
        })
    }
}
