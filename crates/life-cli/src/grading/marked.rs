//! A submission's marks.

use life_core::analysis::Diagnosis;
use serde::Serialize;

use super::exercise::{Exercise, Order, Role};
use super::python::Contents;
use super::questions::{Call, Response, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Correct,
    Wrong,
    /// Wrong only because of what it calls.
    Inherited,
    Crash,
    Timeout,
    Missing,
}

pub(crate) struct Question {
    pub(crate) role: Role,
    pub(crate) verdict: Verdict,
    pub(crate) diagnoses: Vec<Diagnosis>,
    pub(crate) example: Option<Example>,
}

/// The smallest call that fails.
pub(crate) struct Example {
    pub(crate) call: Call,
    pub(crate) expected: Value,
    pub(crate) response: Response,
    /// No square grid makes it raise an exception.
    pub(crate) runs_on_squares: bool,
    /// Every call gives the grid that it started from.
    pub(crate) never_writes: bool,
    /// The response came with right functions standing in, and the pupil would get another.
    pub(crate) differs_as_written: bool,
}

pub(crate) struct Marked {
    pub(crate) name: String,
    /// `None` if no Python file was handed in.
    pub(crate) file: Option<String>,
    /// The files of its folder that could be taken for the work, and are not marked.
    pub(crate) passed_over: Vec<String>,
    /// `None` if no submission of the class shows which it is.
    pub(crate) exercise: Option<Exercise>,
    pub(crate) order: Order,
    pub(crate) questions: Vec<Question>,
    /// Empty if it did not load.
    pub(crate) contents: Contents,
}

impl Verdict {
    pub(crate) fn is_own_fault(self) -> bool {
        matches!(self, Verdict::Wrong | Verdict::Crash | Verdict::Timeout)
    }
}

impl Question {
    pub(super) fn plain(role: Role, verdict: Verdict) -> Question {
        Question { role, verdict, diagnoses: Vec::new(), example: None }
    }

    pub(crate) fn loses_its_point(&self) -> bool {
        self.counts() && !matches!(self.verdict, Verdict::Correct | Verdict::Inherited)
    }

    pub(crate) fn counts(&self) -> bool {
        self.verdict != Verdict::Missing || !self.role.is_optional()
    }
}

impl Marked {
    /// A mistake costs its point once, in the function that has it.
    pub(crate) fn score(&self) -> usize {
        self.out_of() - self.questions.iter().filter(|question| question.loses_its_point()).count()
    }

    /// Those that are asked for, and not written.
    pub(crate) fn missing(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| question.verdict == Verdict::Missing && question.counts())
    }

    /// Those that could not be imported, if a function crashes.
    pub(crate) fn modules_to_blame(&self) -> &[String] {
        let has_crashed = self.questions.iter().any(|question| question.verdict == Verdict::Crash);
        if has_crashed { &self.contents.missing_modules } else { &[] }
    }

    pub(crate) fn out_of(&self) -> usize {
        self.questions.iter().filter(|question| question.counts()).count()
    }

    pub(crate) fn is_correct(&self) -> bool {
        let is_right = |question: &Question| question.verdict == Verdict::Correct || !question.counts();
        self.exercise.is_some()
            && self.contents.syntax_errors.is_empty()
            && self.questions.iter().all(is_right)
    }
}
