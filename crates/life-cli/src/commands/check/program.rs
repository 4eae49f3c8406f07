//! `life check -- PROGRAM`.

use std::ffi::OsString;
use std::time::Duration;

use life_core::analysis::trial_grids;
use life_core::text;
use life_native::options::WorldOptions;
use life_workbench::{Edges, Problem};

use crate::console::{Console, OnStop};
use crate::trial::{Style, Trial, Verdict, narrow_grids};

pub(in crate::commands) struct Program {
    pub(super) command: Vec<OsString>,
    pub(super) style: Style,
    pub(super) timeout: Duration,
    pub(super) generations: u64,
    pub(super) world: WorldOptions,
}

impl Program {
    pub(super) fn judge(self, console: Console) -> Result<Verdict, Problem> {
        let Program { command, style, timeout, generations, world } = self;
        let edges = world.edges.unwrap_or(Edges::Torus);
        if edges == Edges::Plane || world.grid.is_some() {
            return Err(text!(
                "a program is tested with --topology torus or bounded",
                "un programme se teste avec --topology torus ou bounded"
            )
            .into());
        }
        let shape = |width, height| edges.topology(width, height);
        let rule = world.rule.unwrap_or_default();
        let grids = trial_grids(shape, &rule)?;
        let narrow = narrow_grids(shape, &rule)?;
        console.watched(OnStop::Abandon, None, |watch| {
            Trial { program: command, style, timeout, generations, from: world.from, watch }
                .judge(&grids, &narrow)
        })
    }
}
