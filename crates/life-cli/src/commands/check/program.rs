//! `life check -- PROGRAM`.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use life_core::analysis::{Mistake, trial_grids};
use life_core::{Text, printable, text, tr};
use life_native::options::WorldOptions;
use life_workbench::{Edges, Problem};

use crate::console::{Console, OnStop};
use crate::grading::{Source, Syllabus};
use crate::trial::{Failure, Fault, Style, Trial, Verdict, narrow_grids};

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
        let rule = world.rule.unwrap_or_default();
        let judge_with = |edges: Edges| {
            let shape = |width, height| edges.topology(width, height);
            let (grids, narrow) = (trial_grids(shape, &rule)?, narrow_grids(shape, &rule)?);
            console.watched(OnStop::Abandon, None, |watch| {
                Trial { program: command.clone(), style, timeout, generations, from: world.from, watch }
                    .judge(&grids, &narrow)
            })
        };
        let verdict = judge_with(edges)?;
        let found = mistakes(&verdict);
        // No edges were asked for, so dead ones must not hide a real mistake.
        if world.edges.is_none() && found.len() > 1 && found.contains(&Mistake::WrongEdges) {
            let bounded = judge_with(Edges::Bounded)?;
            if mistakes(&bounded) == found[..found.len() - 1] {
                console.note(&tr!(
                    console.lang,
                    "This program has dead edges, so it is checked as with --topology bounded.",
                    "Ce programme a des bords morts : il est donc vérifié comme avec --topology bounded."
                ));
                return Ok(bounded);
            }
        }
        if let Verdict::Failed(failure) = &verdict
            && let Some(advice) = command.iter().find_map(|word| advice_after(failure, word.as_ref()))
        {
            console.note(advice.get(console.lang));
        }
        Ok(verdict)
    }
}

fn mistakes(verdict: &Verdict) -> Vec<Mistake> {
    let Verdict::Wrong(smallest) = verdict else { return Vec::new() };
    smallest.result.diagnoses.iter().map(|diagnosis| diagnosis.mistake).collect()
}

/// A module that has other names than the exercises' shows itself by printing nothing.
fn advice_after(failure: &Failure, path: &Path) -> Option<Text> {
    let is_silent = matches!(failure.fault, Fault::Unreadable) && failure.output.is_empty();
    let name = printable(&path.to_string_lossy());
    advice_for_a_module(path).or_else(|| {
        (is_silent && Source::is_python(path)).then(|| {
            text!(
                "If {name} only defines functions, test them with life grade, whose --name takes your own names.",
                "Si {name} ne fait que définir des fonctions, testez-les avec life grade, dont l'option --name accepte vos propres noms."
            )
        })
    })
}

/// For a file that defines the functions of an exercise.
pub(super) fn advice_for_a_module(path: &Path) -> Option<Text> {
    let source = (Source::is_python(path) && path.is_file()).then(|| Source::read(path).ok())??;
    let name = printable(&path.to_string_lossy());
    source.exercise(&Syllabus::default()).map(|_| {
        text!(
            "{name} defines the functions of an exercise. To test them, run: life grade {name}",
            "{name} définit les fonctions d'un exercice. Pour les tester, lancez : life grade {name}"
        )
    })
}
