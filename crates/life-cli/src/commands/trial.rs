//! `life check -- PROGRAM`: tries a program on grids that expose the classic mistakes.

use std::ffi::OsString;
use std::time::Duration;

use clap::ArgMatches;
use life_core::analysis::{Check, check, diagnose, trial_grids};
use life_core::{Lang, Life, Pattern, Text, Watch, printable, text, tr};
use life_formats::{Document, Format, ReadOptions};
use life_player::arguments::value;
use life_player::options::{Edges, WorldOptions};
use life_player::{Problem, values};
use serde_json::json;

use super::check::{differences, report, size_note};
use super::examinee::{self, End, MAX_OUTPUT};
use super::screen;
use crate::console::Console;
use crate::{Ending, Outcome};

/// The most runs spent on making a failing grid simpler.
const SHRINKING_RUNS: usize = 40;

/// How a grid is sent.
#[derive(Clone, Copy)]
pub(super) enum Style {
    File(Format),
    /// The words for a dead and a live cell, apart by spaces.
    Words([&'static str; 2]),
    Lists,
}

pub(super) const STYLES: [(&str, Style); 8] = [
    ("ascii", Style::File(Format::Ascii)),
    ("table", Style::File(Format::Table)),
    ("csv", Style::File(Format::Csv)),
    ("digits", Style::Words(["0", "1"])),
    ("booleans", Style::Words(["False", "True"])),
    ("lists", Style::Lists),
    ("cells", Style::File(Format::Cells)),
    ("rle", Style::File(Format::Rle)),
];

impl Style {
    fn write(self, life: &Life) -> Result<String, Problem> {
        // The bare grid: a beginner's parser does not expect a comment.
        let mut document = Document::from(life.pattern());
        (document.frame, document.rule) = (
            Some(life.frame()),
            if let Style::File(Format::Rle) = self { life.rule().clone() } else { Default::default() },
        );
        let text = document.to_text(if let Style::File(format) = self { format } else { Format::Csv })?;
        Ok(match self {
            Style::File(_) => text,
            Style::Words([dead, alive]) => text.replace(',', " ").replace('0', dead).replace('1', alive),
            Style::Lists => format!("[[{}]]\n", text.trim_end().replace(',', ", ").replace('\n', "], [")),
        })
    }
}

/// A run that gave no grid to compare.
struct Failure {
    verdict: &'static str,
    cause: Text,
    input: String,
    /// The end of what it printed, to show.
    output: Vec<u8>,
}

struct Trial<'a> {
    program: Vec<OsString>,
    style: Style,
    timeout: Duration,
    generations: u64,
    from: Option<Format>,
    /// It has answered with coordinates, so printing nothing means no live cell.
    lists_cells: bool,
    watch: &'a Watch,
}

enum Verdict {
    Correct(usize),
    Wrong(Box<(Life, Document, Check)>),
    Failed(Failure),
}

impl Trial<'_> {
    fn answer(&mut self, grid: &Life) -> Result<Result<Document, Failure>, Problem> {
        let input = self.style.write(grid)?;
        let attempt = examinee::attempt(&self.program, input.clone(), self.timeout, self.watch)?;
        let (seconds, megabytes) = (self.timeout.as_secs_f64(), MAX_OUTPUT >> 20);
        let (verdict, cause, output) = match attempt.end {
            End::TimedOut => (
                "timeout",
                text!(
                    "The program did not finish in {seconds} s, and was stopped. It must read one grid to the end of its input, print the next and exit.",
                    "Le programme n'a pas terminé en {seconds} s et a été arrêté. Il doit lire une grille jusqu'à la fin de son entrée, afficher la suivante, puis s'arrêter."
                ),
                attempt.stderr,
            ),
            End::Flooded => (
                "flood",
                text!(
                    "The program printed more than {megabytes} MiB, and was stopped. It must print one generation and exit.",
                    "Le programme a affiché plus de {megabytes} Mio et a été arrêté. Il doit afficher une seule génération, puis s'arrêter."
                ),
                Vec::new(),
            ),
            End::Exited(status) if !status.success() => {
                let status = status.code().map_or(status.to_string(), |code| format!("code {code}"));
                (
                    "crash",
                    text!("The program crashed ({status}).", "Le programme a planté ({status})."),
                    attempt.stderr,
                )
            }
            End::Exited(_) => match self.read(&attempt.stdout, grid) {
                Ok(document) => return Ok(Ok(document)),
                Err(cause) => ("unreadable", cause, attempt.stdout),
            },
        };
        Ok(Err(Failure { verdict, cause, input, output }))
    }

    fn read(&mut self, output: &[u8], grid: &Life) -> Result<Document, Text> {
        let bare = output.trim_ascii();
        let is_blank = bare.is_empty() && output.len() > 2;
        if is_blank || (self.lists_cells && [&b""[..], b"set()", b"[]"].contains(&bare)) {
            return Ok(Pattern::new().into());
        }
        if bare.is_empty() {
            return Err(text!("The program printed nothing.", "Le programme n'a rien affiché."));
        }
        let document = screen::grid(output, grid.topology().size().unwrap_or_default(), |output| {
            let read = |format| {
                let mut options = ReadOptions::default();
                options.format = format;
                Document::parse_with(output, &options)
            };
            // The grids sent are more than two cells wide, which settles what a file leaves ambiguous.
            let spaced = || output.contains(&b' ').then(|| read(Some(Format::Ascii)).ok()).flatten();
            read(self.from).or_else(|error| read(Some(Format::Coords)).ok().or_else(spaced).ok_or(error))
        });
        self.lists_cells |= document.as_ref().is_ok_and(|document| document.frame.is_none());
        document.map_err(|error| {
            Text::new(|lang| {
                tr!(
                    lang,
                    "The program's output is not a grid: {}",
                    "La sortie du programme n'est pas une grille : {}",
                    error.message().get(lang)
                )
            })
        })
    }

    fn judge(&mut self, grids: Vec<Life>) -> Result<Verdict, Problem> {
        let (mut answers, mut smallest) = (Vec::new(), None);
        for grid in &grids {
            let answer = match self.answer(grid)? {
                Ok(answer) => answer,
                Err(failure) if smallest.is_none() => return Ok(Verdict::Failed(failure)),
                Err(_) => break,
            };
            let result = check(grid, &answer.pattern, self.generations, self.watch)?;
            answers.push(answer.pattern.clone());
            if !result.wrong.is_empty() && smallest.is_none() {
                smallest = Some((grid.clone(), answer, result));
            }
        }
        let Some(mut smallest) = smallest else { return Ok(Verdict::Correct(grids.len())) };
        for (x, y) in smallest.0.pattern().cells()?.into_iter().take(SHRINKING_RUNS) {
            let mut simpler = smallest.0.clone();
            simpler.set(x, y, false)?;
            let Ok(answer) = self.answer(&simpler)? else { continue };
            let result = check(&simpler, &answer.pattern, self.generations, self.watch)?;
            if !result.wrong.is_empty() {
                smallest = (simpler, answer, result);
            }
        }
        // One small grid may fit several mistakes; all of them together fit only the real one.
        smallest.2.diagnosis = diagnose(grids.iter().zip(&answers), self.generations);
        Ok(Verdict::Wrong(Box::new(smallest)))
    }
}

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
    let grids = trial_grids(
        |width, height| edges.topology(width, height),
        &options.rule.clone().unwrap_or_default(),
    )?;
    let style = value(matches, "style", |name| values::choice(name, &STYLES))?.unwrap_or(STYLES[0].1);
    let timeout = value(matches, "timeout", values::duration)?.unwrap_or(Duration::from_secs(5));
    let verdict = console.watched(lang.pick("grids", "grilles"), None, |watch| {
        Trial {
            program,
            style,
            timeout,
            generations,
            from: options.from,
            lists_cells: options.from == Some(Format::Coords),
            watch,
        }
        .judge(grids)
    })?;
    let (json, lines) = match &verdict {
        Verdict::Correct(count) => (
            json!({"correct": true, "wrong_cells": 0, "first": null, "diagnosis": null, "verdict": "correct"}),
            vec![tr!(lang, "Correct on all {count} grids.", "C'est juste sur les {count} grilles.")],
        ),
        Verdict::Wrong(found) => {
            let (grid, answer, result) = &**found;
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
    Ok(if matches!(verdict, Verdict::Correct(_)) { Ending::Success } else { Ending::Difference })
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
