//! Gives each function of a submission its verdict.
//!
//! Every function is first tried as it is written. One that fails is tried again, with right
//! functions standing in for all the others that failed. What it does then is its own.

use std::collections::BTreeMap;
use std::rc::Rc;

use life_core::Watch;
use life_workbench::Problem;

use super::exercise::{Exercise, Order, Role, Syllabus};
use super::marked::{Example, Marked, Question, Verdict};
use super::python::{Contents, Python, Raised, Session};
use super::questions::{Call, Trial, diagnose, papers};
use super::submissions::Submission;

/// The most calls spent on making a failing grid simpler.
const SHRINKING_CALLS: usize = 40;

pub(crate) fn mark(
    submission: &Submission,
    syllabus: &Syllabus,
    python: &Python,
    watch: &Watch,
) -> Result<Marked, Problem> {
    let roles: Vec<Role> =
        submission.exercise.into_iter().flat_map(|exercise| syllabus.roles(exercise)).collect();
    let mut marked = Marked {
        name: submission.name.clone(),
        file: submission.file(),
        passed_over: submission.passed_over.clone(),
        exercise: submission.exercise,
        order: Order::ColumnFirst,
        questions: roles.iter().map(|&role| Question::plain(role, Verdict::Missing)).collect(),
        contents: Contents::default(),
    };
    let Some((exercise, file)) = submission.exercise.zip(submission.file()) else { return Ok(marked) };
    let scratch = submission.scratch_copy()?;
    let mut session = Session::new(python, (scratch.folder(), &file), exercise, syllabus, watch);
    let contents = match session.start()? {
        Ok(contents) => contents,
        Err(stop) => {
            let needed = marked.questions.iter_mut().filter(|question| !question.role.is_optional());
            needed.for_each(|question| question.verdict = verdict_of(Some(&stop)));
            return Ok(marked);
        }
    };
    let is_written = |role: &Role| contents.roles.iter().any(|name| name == role.usual_name());
    let written = roles.iter().copied().filter(is_written);
    let mut marker = Marker { session, written: written.collect(), roles, sat: BTreeMap::new(), watch };
    (marked.order, marked.questions) = marker.in_best_order(exercise)?;
    Ok(Marked { contents, ..marked })
}

fn verdict_of(raised: Option<&Raised>) -> Verdict {
    match raised {
        None => Verdict::Wrong,
        Some(raised) if raised.is_endless() => Verdict::Timeout,
        Some(_) => Verdict::Crash,
    }
}

/// How a function is tried.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Sitting {
    role: Role,
    stand_ins: Vec<Role>,
    order: Order,
}

struct Marker<'a> {
    session: Session<'a>,
    roles: Vec<Role>,
    written: Vec<Role>,
    sat: BTreeMap<Sitting, Rc<[Trial]>>,
    watch: &'a Watch,
}

impl Marker<'_> {
    /// The order that leaves the fewest functions at fault is the one that the pupil meant.
    fn in_best_order(&mut self, exercise: Exercise) -> Result<(Order, Vec<Question>), Problem> {
        let [likelier, other] = exercise.orders();
        let mut best = (likelier, self.at_fault(likelier)?);
        if !best.1.is_empty() {
            let faults = self.at_fault(other)?;
            if self.blame(&faults)? < self.blame(&best.1)? {
                best = (other, faults);
            }
        }
        let (order, faults) = best;
        let failing = self.failing(order)?;
        let mut questions = Vec::new();
        for role in self.roles.clone() {
            questions.push(match faults.iter().find(|sitting| sitting.role == role) {
                Some(sitting) => self.wrong_question(sitting)?,
                None if !self.written.contains(&role) => Question::plain(role, Verdict::Missing),
                None if failing.contains(&role) => Question::plain(role, Verdict::Inherited),
                None => Question::plain(role, Verdict::Correct),
            });
        }
        Ok((order, questions))
    }

    /// The functions at fault, and then the calls that they get wrong.
    fn blame(&mut self, faults: &[Sitting]) -> Result<(usize, usize), Problem> {
        let mut wrong_calls = 0;
        for sitting in faults {
            wrong_calls += self.sit(sitting)?.iter().filter(|trial| !trial.is_right()).count();
        }
        Ok((faults.len(), wrong_calls))
    }

    /// The roles that are missing, or wrong as they are written.
    fn failing(&mut self, order: Order) -> Result<Vec<Role>, Problem> {
        let mut failing = Vec::new();
        for role in self.roles.clone() {
            if !self.written.contains(&role)
                || !self.passes(&Sitting { role, stand_ins: Vec::new(), order })?
            {
                failing.push(role);
            }
        }
        Ok(failing)
    }

    /// The functions that are still wrong when all that they call is right.
    fn at_fault(&mut self, order: Order) -> Result<Vec<Sitting>, Problem> {
        let failing = self.failing(order)?;
        let mut faults = Vec::new();
        for &role in &failing {
            let others = || failing.iter().copied().filter(|&other| other != role);
            let sitting = Sitting { role, stand_ins: others().collect(), order };
            // A pupil who swaps the width and the height everywhere needs the functions that do so too.
            let is_replaced = |other: &Role| !other.is_about_size() || !self.written.contains(other);
            let with_own_sizes = Sitting { role, stand_ins: others().filter(is_replaced).collect(), order };
            if self.written.contains(&role) && !self.passes(&sitting)? && !self.passes(&with_own_sizes)? {
                faults.push(sitting);
            }
        }
        Ok(faults)
    }

    fn passes(&mut self, sitting: &Sitting) -> Result<bool, Problem> {
        Ok(self.sit(sitting)?.iter().all(Trial::is_right))
    }

    /// The trials of a paper that the function passes, or else those of the first.
    fn sit(&mut self, sitting: &Sitting) -> Result<Rc<[Trial]>, Problem> {
        let heeds_order =
            sitting.role.takes_a_cell() || sitting.stand_ins.iter().any(|role| role.takes_a_cell());
        let key = Sitting {
            order: if heeds_order { sitting.order } else { Order::ColumnFirst },
            ..sitting.clone()
        };
        if let Some(trials) = self.sat.get(&key) {
            return Ok(trials.clone());
        }
        let mut kept: Option<Rc<[Trial]>> = None;
        for paper in papers(sitting.role)? {
            let trials = self.ask(sitting, paper)?;
            if trials.iter().all(Trial::is_right) {
                kept = Some(trials.into());
                break;
            }
            kept.get_or_insert(trials.into());
        }
        Ok(self.sat.entry(key).or_insert(kept.unwrap_or_default()).clone())
    }

    fn ask(&mut self, sitting: &Sitting, calls: Vec<Call>) -> Result<Vec<Trial>, Problem> {
        let Sitting { role, ref stand_ins, order } = *sitting;
        let sent: Vec<_> = calls.iter().map(|call| call.sent(order)).collect();
        let outcomes = self.session.call(role, stand_ins, order, &sent)?;
        let trials = calls.into_iter().zip(outcomes).map(|(call, outcome)| Trial::new(call, outcome, order));
        Ok(trials.collect::<Result<_, _>>()?)
    }

    fn wrong_question(&mut self, sitting: &Sitting) -> Result<Question, Problem> {
        let trials = self.sit(sitting)?;
        // One call says more than several in a row, an exception more than a wrong value, and that more than a side effect.
        let wrong = trials.iter().filter(|trial| !trial.is_right());
        let Some(first) =
            wrong.min_by_key(|trial| (trial.call.repeats, trial.raised().is_none(), trial.has_right_value()))
        else {
            return Ok(Question::plain(sitting.role, Verdict::Wrong));
        };
        let Trial { call, expected, response } = self.shrunk(sitting, first.clone())?;
        let as_written = Sitting { stand_ins: Vec::new(), ..sitting.clone() };
        let differs_as_written = !sitting.stand_ins.is_empty()
            && self.ask(&as_written, vec![call.clone()])?.iter().any(|trial| trial.response != response);
        let never_writes = trials.iter().all(Trial::leaves_grid_as_it_was);
        let runs_on_squares =
            trials.iter().filter(|trial| trial.is_square()).all(|trial| trial.raised().is_none());
        Ok(Question {
            role: sitting.role,
            verdict: verdict_of(first.raised()),
            diagnoses: diagnose(&trials, self.watch)?,
            example: Some(Example {
                call,
                expected,
                response,
                runs_on_squares,
                never_writes,
                differs_as_written,
            }),
        })
    }

    /// Takes away each live cell that a wrong answer does not need.
    fn shrunk(&mut self, sitting: &Sitting, mut smallest: Trial) -> Result<Trial, Problem> {
        let is_film = matches!(sitting.role, Role::Animate | Role::Show);
        let Some(grid) = smallest.call.grid.clone().filter(|_| smallest.raised().is_none() && !is_film)
        else {
            return Ok(smallest);
        };
        for cell in grid.live_cells().into_iter().take(SHRINKING_CALLS) {
            let simpler = Call {
                grid: smallest.call.grid.as_ref().map(|grid| grid.without(cell)),
                ..smallest.call.clone()
            };
            let trial = self.ask(sitting, vec![simpler])?.pop();
            let is_alike = |trial: &Trial| {
                trial.raised().is_none()
                    && !trial.is_right()
                    && trial.has_right_value() == smallest.has_right_value()
            };
            smallest = trial.filter(is_alike).unwrap_or(smallest);
        }
        Ok(smallest)
    }
}
