//! `life check -- PROGRAM`: tries a program on grids that expose the classic mistakes.

mod blank_grid;
mod doubts;
mod examinee;
mod judge;
mod narrow;
mod screen;
mod style;

use std::ffi::OsString;
use std::time::Duration;

use clap::ArgMatches;
use life_core::analysis::trial_grids;
use life_core::{Lang, printable, text, tr};
use life_native::arguments::value;
use life_native::options::WorldOptions;
use life_workbench::Edges;
use life_workbench::values;
use serde_json::json;

use self::judge::{Counterexample, Failure, Trial, Verdict};
pub(super) use self::style::STYLES;
use super::check::{differences, report, size_note};
use crate::console::{Console, OnStop};
use crate::{Ending, Outcome};

pub(super) fn run(
    program: Vec<OsString>,
    options: &WorldOptions,
    generations: u64,
    matches: &ArgMatches,
    console: Console,
) -> Outcome {
    let (edges, lang) = (options.edges.unwrap_or(Edges::Torus), console.lang);
    if edges == Edges::Plane || options.grid.is_some() {
        return Err(text!(
            "a program is tested with --topology torus or bounded",
            "un programme se teste avec --topology torus ou bounded"
        )
        .into());
    }
    let shape = |width, height| edges.topology(width, height);
    let rule = options.rule.clone().unwrap_or_default();
    let grids = trial_grids(shape, &rule)?;
    let narrow = narrow::grids(shape, &rule)?;
    let style = value(matches, "style", |name| values::choice(name, &STYLES))?.unwrap_or(STYLES[0].1);
    let timeout = value(matches, "timeout", values::duration)?.unwrap_or(Duration::from_secs(5));
    let verdict = console.watched(OnStop::Abandon, None, |watch| {
        Trial { program, style, timeout, generations, from: options.from, watch }.judge(&grids, &narrow)
    })?;
    let (json, lines) = match &verdict {
        Verdict::Correct { grids, unread } => (
            json!({"correct": true, "wrong_cells": 0, "first": null, "diagnosis": null, "verdict": "correct"}),
            praise(*grids, *unread, lang),
        ),
        Verdict::Wrong(found) => {
            let Counterexample { grid, answer, result } = &**found;
            let mut json = report(result);
            (json["verdict"], json["input"]) = ("wrong".into(), style.write(grid)?.into());
            let heading = tr!(lang, "The smallest grid that fails:", "La plus petite grille qui échoue :");
            (
                json,
                [
                    vec![heading],
                    differences(
                        grid,
                        &answer.pattern,
                        size_note(&Some(grid.frame()), answer, lang),
                        result,
                        lang,
                    )?,
                ]
                .concat(),
            )
        }
        Verdict::Failed(failure) => (
            json!({"correct": false, "wrong_cells": null, "first": null, "diagnosis": null, "verdict": failure.verdict, "input": failure.input}),
            failure.lines(lang),
        ),
    };
    if matches.get_flag("json") { console.print_json(&json) } else { console.print_lines(&lines) }?;
    Ok(if matches!(verdict, Verdict::Correct { .. }) { Ending::Success } else { Ending::Difference })
}

fn praise(grids: usize, unread: usize, lang: Lang) -> Vec<String> {
    let mut lines = vec![tr!(lang, "Correct on all {grids} grids.", "C'est juste sur les {grids} grilles.")];
    if unread > 0 {
        lines.push(tr!(
            lang,
            "Answers to grids one or two cells across that could not be read, and are not counted: {unread}.",
            "Réponses illisibles, et non comptées, pour des grilles d'une ou deux cellules de côté : {unread}."
        ));
    }
    lines
}

impl Failure {
    fn lines(&self, lang: Lang) -> Vec<String> {
        let mut lines = vec![
            self.cause.get(lang).to_owned(),
            tr!(lang, "\nIt was sent (--style changes the form):", "\nIl a reçu (--style change la forme) :"),
            self.input.clone(),
        ];
        let output = String::from_utf8_lossy(&self.output);
        let mut tail: Vec<String> = output
            .lines()
            .rev()
            .take(15)
            .map(|line| printable(&line.chars().take(200).collect::<String>()))
            .collect();
        if !tail.is_empty() {
            tail.push(tr!(lang, "\nIt printed:", "\nIl a affiché :"));
        }
        lines.extend(tail.into_iter().rev());
        lines
    }
}
