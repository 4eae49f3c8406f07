//! Checks someone's answer.

use super::answer::Answer;
use super::mistakes::Diagnosis;
use super::scope::check_life_like;
use super::search::diagnoses;
use crate::analysis::shared::plain::plain;
use crate::error::Result;
use crate::{Life, Pattern, Watch};

/// How an answer compares with the truth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// The right answer.
    pub expected: Life,
    /// The cells that are alive in one and not in the other.
    pub wrong: Pattern,
    /// A classic mistake that gives exactly this wrong answer, alone or with others.
    pub diagnosis: Option<Diagnosis>,
    /// That mistake and those others.
    #[doc(hidden)]
    pub diagnoses: Vec<Diagnosis>,
}

/// Checks that `answer` is `before`, `generations` later. Fails unless the rule has two states, the
/// eight neighbours and no B0.
///
/// ```
/// use life_core::analysis::{Mistake, check};
/// use life_core::{Life, Pattern, Watch};
///
/// let blinker = Pattern::from_cells([(0, 0), (1, 0), (2, 0)]);
/// let result = check(&Life::plane(&blinker), &blinker, 1, &Watch::new())?;
/// assert_eq!(result.wrong.population(), 4u32.into());
/// assert_eq!(result.diagnosis.unwrap().mistake, Mistake::WrongGeneration);
/// # Ok::<(), life_core::Error>(())
/// ```
pub fn check(before: &Life, answer: &Pattern, generations: u64, watch: &Watch) -> Result<Check> {
    let plain = plain(before);
    let before = plain.as_deref().unwrap_or(before);
    check_life_like(before.full_rule())?;
    let mut expected = before.clone();
    expected.advance_watched(&generations.into(), watch)?;
    let right = expected.pattern();
    let wrong = right.difference(answer).union(&answer.difference(&right));
    let answers = [(before, Answer::World(answer.clone()))];
    let diagnoses = if wrong.is_empty() { Vec::new() } else { diagnoses(&answers, generations, watch) };
    watch.check()?;
    Ok(Check { expected, wrong, diagnosis: diagnoses.first().cloned(), diagnoses })
}

/// The likeliest classic mistake that reproduces every answer exactly, or the first of several that
/// do so together. Give it at least one wrong answer. Worlds of more than about 500,000 cell updates
/// get no diagnosis.
pub fn diagnose<'a>(
    answers: impl IntoIterator<Item = (&'a Life, &'a Pattern)>,
    generations: u64,
) -> Option<Diagnosis> {
    let answers = answers.into_iter().map(|(before, answer)| (before, Answer::World(answer.clone())));
    diagnoses(&Vec::from_iter(answers), generations, &Watch::new()).into_iter().next()
}
