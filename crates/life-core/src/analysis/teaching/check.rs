//! Checks someone's answer.

use super::mistakes::{Diagnosis, Flaw};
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
    /// A classic mistake that gives exactly this wrong answer.
    pub diagnosis: Option<Diagnosis>,
}

/// Checks that `answer` is `before`, `generations` later.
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
    let mut expected = before.clone();
    expected.advance_watched(&generations.into(), watch)?;
    let right = expected.pattern();
    let wrong = right.difference(answer).union(&answer.difference(&right));
    let diagnosis = if wrong.is_empty() { None } else { first_fit(&[(before, answer)], generations, watch) };
    watch.check()?;
    Ok(Check { expected, wrong, diagnosis })
}

/// The likeliest classic mistake that reproduces every answer exactly. Give it at least one wrong
/// answer. Worlds of more than about 500,000 cell updates get no diagnosis.
pub fn diagnose<'a>(
    answers: impl IntoIterator<Item = (&'a Life, &'a Pattern)>,
    generations: u64,
) -> Option<Diagnosis> {
    first_fit(&Vec::from_iter(answers), generations, &Watch::new())
}

fn first_fit(answers: &[(&Life, &Pattern)], generations: u64, watch: &Watch) -> Option<Diagnosis> {
    let fits = |flaw: &Flaw| {
        answers.iter().all(|&(before, answer)| flaw.answer(before, generations).as_ref() == Some(answer))
    };
    let flaws = Flaw::all(answers.first()?.0.rule()).into_iter();
    flaws.take_while(|_| !watch.is_stopped()).find(fits).map(|flaw| flaw.diagnosis())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::trial_grids;
    use crate::{Rule, Topology};

    #[test]
    fn the_trial_grids_expose_every_flaw_as_what_it_is() {
        for shape in [Topology::torus, Topology::bounded] {
            let grids = trial_grids(shape, &Rule::LIFE).unwrap();
            let right: Vec<Pattern> =
                grids.iter().map(|life| life.next_generation().unwrap().pattern()).collect();
            let mut harmless = Vec::new();
            for flaw in Flaw::all(&Rule::LIFE) {
                let answers: Vec<Pattern> = grids.iter().map(|life| flaw.answer(life, 1).unwrap()).collect();
                if answers == right {
                    harmless.push(format!("{flaw:?}"));
                } else if !matches!(&flaw, Flaw::Rule(rule) if rule.to_string() == "B3/S12") {
                    assert_eq!(diagnose(grids.iter().zip(&answers), 1), Some(flaw.diagnosis()));
                }
            }
            harmless.dedup();
            let own_edges =
                if shape(1, 1).unwrap().wraps_straight() { "Edges(Wrapped)" } else { "Edges(Dead)" };
            assert_eq!(harmless, [own_edges, "Rule(Rule(B3/S23))"]);
        }
    }
}
