//! The report of `life check`.

use life_core::{Lang, printable, tr};
use life_workbench::{Problem, wording};
use serde::Serialize;

use super::comparison::Comparison;
use crate::commands::subcommand::{Integer, Report};
use crate::console::Console;
use crate::trial::{Counterexample, Failure, Fault, Verdict};

/// How much of a failed program's output is shown.
const LAST_LINES: usize = 15;
const LONGEST_LINE: usize = 200;

#[derive(Serialize)]
pub(in crate::commands) struct Marks {
    correct: bool,
    /// Null if there was no grid to compare.
    wrong_cells: Option<Integer>,
    first: Option<Cell>,
    /// The first of `diagnoses`.
    diagnosis: Option<&'static str>,
    diagnoses: Vec<&'static str>,
    /// Only for a program.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<VerdictName>,
    /// The grid on which a program failed, as it was sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
    #[serde(skip)]
    story: Story,
}

#[derive(Serialize)]
struct Cell {
    x: Integer,
    y: Integer,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum VerdictName {
    Correct,
    Wrong,
    Timeout,
    Flood,
    Crash,
    Unreadable,
}

/// What is told in words.
enum Story {
    Grids(Comparison),
    RightProgram { grids: usize, unread: usize, marks: Option<[char; 2]> },
    WrongProgram(Comparison),
    FailedProgram(Failure),
}

impl Marks {
    pub(super) fn of_grids(comparison: Comparison) -> Marks {
        Marks::of_comparison(comparison, Story::Grids)
    }

    pub(super) fn of_program(verdict: Verdict) -> Marks {
        match verdict {
            Verdict::Correct { grids, unread, marks } => Marks {
                correct: true,
                wrong_cells: Some(Integer::of(0)),
                ..Marks::uncompared(VerdictName::Correct, Story::RightProgram { grids, unread, marks })
            },
            Verdict::Wrong(smallest) => {
                let Counterexample { grid, input, answer, result, edges_could_explain } = *smallest;
                let comparison = Comparison {
                    question_frame: Some(grid.frame()),
                    answer_frame: answer.frame,
                    before: grid,
                    answer: answer.pattern,
                    result,
                    edges_could_explain,
                };
                let marks = Marks::of_comparison(comparison, Story::WrongProgram);
                Marks { verdict: Some(VerdictName::Wrong), input: Some(input), ..marks }
            }
            Verdict::Failed(failure) => {
                let name = match failure.fault {
                    Fault::Timeout => VerdictName::Timeout,
                    Fault::Flood => VerdictName::Flood,
                    Fault::Crash => VerdictName::Crash,
                    Fault::Unreadable => VerdictName::Unreadable,
                };
                Marks {
                    input: Some(failure.input.clone()),
                    ..Marks::uncompared(name, Story::FailedProgram(failure))
                }
            }
        }
    }

    fn of_comparison(comparison: Comparison, story: fn(Comparison) -> Story) -> Marks {
        let result = &comparison.result;
        let diagnoses: Vec<&str> =
            result.diagnoses.iter().map(|diagnosis| diagnosis.mistake.name()).collect();
        Marks {
            correct: result.wrong.is_empty(),
            wrong_cells: Some(Integer::of(result.wrong.population())),
            first: comparison.first_wrong().map(|(x, y)| Cell { x: Integer::of(x), y: Integer::of(y) }),
            diagnosis: diagnoses.first().copied(),
            diagnoses,
            verdict: None,
            input: None,
            story: story(comparison),
        }
    }

    fn uncompared(verdict: VerdictName, story: Story) -> Marks {
        Marks {
            correct: false,
            wrong_cells: None,
            first: None,
            diagnosis: None,
            diagnoses: Vec::new(),
            verdict: Some(verdict),
            input: None,
            story,
        }
    }

    pub(super) fn is_correct(&self) -> bool {
        self.correct
    }
}

impl Report for Marks {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        let lang = console.lang;
        match &self.story {
            Story::Grids(comparison) if self.correct => tell_of_a_right_grid(comparison, console),
            Story::Grids(comparison) => console.print_lines(&comparison.differences(lang)?),
            Story::RightProgram { grids, unread, marks } => {
                console.print_lines(&praise(*grids, *unread, *marks, lang))
            }
            Story::WrongProgram(comparison) => {
                let mut lines =
                    vec![tr!(lang, "The smallest grid that fails:", "La plus petite grille qui échoue :")];
                lines.extend(comparison.differences(lang)?);
                console.print_lines(&lines)
            }
            Story::FailedProgram(failure) => console.print_lines(&account(failure, lang)),
        }
    }
}

fn tell_of_a_right_grid(comparison: &Comparison, console: Console) -> Result<(), Problem> {
    let rule = comparison.before.rule();
    let grid = wording::topology(comparison.before.topology(), console.lang);
    console.print_lines(&[tr!(
        console.lang,
        "Correct ({rule}, {grid}).",
        "C'est juste ({rule}, {grid})."
    )])?;
    if let Some(note) = comparison.size_note(console.lang) {
        console.note(&note);
    }
    Ok(())
}

fn praise(grids: usize, unread: usize, marks: Option<[char; 2]>, lang: Lang) -> Vec<String> {
    let mut lines = vec![tr!(lang, "Correct on all {grids} grids.", "C'est juste sur les {grids} grilles.")];
    if let Some([live, dead]) = marks.map(|marks| marks.map(|mark| printable(&mark.to_string()))) {
        lines.push(tr!(
            lang,
            "It draws a live cell with '{live}' and a dead one with '{dead}'.",
            "Il dessine une cellule vivante avec « {live} » et une morte avec « {dead} »."
        ));
    }
    if unread > 0 {
        lines.push(tr!(
            lang,
            "Answers to grids one or two cells across that could not be read, and are not counted: {unread}.",
            "Réponses illisibles, et non comptées, pour des grilles d'une ou deux cellules de côté : {unread}."
        ));
    }
    lines
}

fn account(failure: &Failure, lang: Lang) -> Vec<String> {
    let mut lines = vec![
        failure.cause.get(lang).to_owned(),
        tr!(lang, "\nIt was sent (--style changes the form):", "\nIl a reçu (--style change la forme) :"),
        failure.input.clone(),
    ];
    let output = String::from_utf8_lossy(&failure.output);
    let printed: Vec<&str> = output.lines().collect();
    if !printed.is_empty() {
        lines.push(tr!(lang, "\nIt printed:", "\nIl a affiché :"));
    }
    for line in &printed[printed.len().saturating_sub(LAST_LINES)..] {
        lines.push(printable(&line.chars().take(LONGEST_LINE).collect::<String>()));
    }
    lines
}
