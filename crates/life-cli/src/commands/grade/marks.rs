//! The report of `life grade`.

use std::collections::BTreeMap;

use life_workbench::Problem;
use serde::Serialize;

use super::{pupil, teacher};
use crate::commands::subcommand::Report;
use crate::console::Console;
use crate::grading::{Exercise, Marked, Question, Response, Syllabus, Verdict};

#[derive(Serialize)]
pub(in crate::commands) struct Marks {
    submissions: BTreeMap<String, SubmissionMarks>,
    #[serde(skip)]
    marked: Vec<Marked>,
    #[serde(skip)]
    syllabus: Syllabus,
}

#[derive(Serialize)]
struct SubmissionMarks {
    exercise: Option<Exercise>,
    correct: bool,
    score: usize,
    out_of: usize,
    questions: BTreeMap<String, QuestionMarks>,
    /// The line of each.
    syntax_errors: Vec<u32>,
}

#[derive(Serialize)]
struct QuestionMarks {
    verdict: Verdict,
    diagnoses: Vec<&'static str>,
    /// Where it crashed or went round for ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
}

impl Marks {
    pub(super) fn new(marked: Vec<Marked>, syllabus: Syllabus) -> Marks {
        let submissions =
            marked.iter().map(|it| (it.name.clone(), SubmissionMarks::of(it, &syllabus))).collect();
        Marks { submissions, marked, syllabus }
    }
}

impl SubmissionMarks {
    fn of(marked: &Marked, syllabus: &Syllabus) -> SubmissionMarks {
        let named = |question: &Question| (syllabus.name(question.role).into(), QuestionMarks::of(question));
        SubmissionMarks {
            exercise: marked.exercise,
            correct: marked.is_correct(),
            score: marked.score(),
            out_of: marked.out_of(),
            questions: marked.questions.iter().map(named).collect(),
            syntax_errors: marked
                .contents
                .syntax_errors
                .iter()
                .filter_map(|error| Some(error.place.as_ref()?.line))
                .collect(),
        }
    }
}

impl QuestionMarks {
    fn of(question: &Question) -> QuestionMarks {
        let line = match question.example.as_ref().map(|example| &example.response) {
            Some(Response::Raised(raised)) => raised.place.as_ref().map(|place| place.line),
            _ => None,
        };
        let diagnoses = question.diagnoses.iter().map(|diagnosis| diagnosis.mistake.name()).collect();
        QuestionMarks { verdict: question.verdict, diagnoses, line }
    }
}

impl Report for Marks {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        console.print_lines(&match &self.marked[..] {
            [only] => pupil::report(only, &self.syllabus, console.lang),
            class => teacher::summary(class, &self.syllabus, console.lang),
        })
    }
}
