//! Checks someone's answer.

use super::mistakes::{Diagnosis, Flaw};
use crate::analysis::shared::cells::Cell;
use crate::error::Result;
use crate::{Life, Pattern, Rule, Topology, Watch};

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

/// Grids that expose the classic mistakes, smallest first. `shape` makes a grid of a width and a
/// height, like [`Topology::torus`].
pub fn trial_grids(shape: impl Fn(u32, u32) -> Result<Topology>, rule: &Rule) -> Result<Vec<Life>> {
    let drawn: [(u32, u32, &[Cell]); 9] = [
        (4, 4, &[(1, 1), (2, 1), (1, 2), (2, 2)]),
        (4, 4, &[(0, 0), (3, 0), (0, 3)]),
        (5, 4, &[(1, 0), (2, 0), (3, 0)]),
        (4, 5, &[(3, 1), (3, 2), (3, 3)]),
        (5, 5, &[]),
        (5, 5, &[(2, 2)]),
        (5, 5, &[(1, 2), (2, 2), (3, 2)]),
        (6, 5, &[(4, 4), (5, 3), (5, 4), (0, 2)]),
        (7, 5, &[(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)]),
    ];
    let random = [
        (6, 6, 0.4),
        (8, 5, 0.5),
        (5, 9, 0.4),
        (7, 7, 1.0),
        (12, 7, 0.7),
        (10, 10, 0.3),
        (9, 14, 0.5),
        (23, 17, 0.8),
        (31, 20, 0.45),
    ];
    let mut grids = Vec::new();
    for (width, height, cells) in drawn {
        let mut life = Life::with_topology(shape(width, height)?)?;
        life.insert(&Pattern::from_cells(cells.iter().copied()), 0, 0)?;
        grids.push(life);
    }
    for (seed, (width, height, density)) in (0..).zip(random) {
        let mut life = Life::with_topology(shape(width, height)?)?;
        life.init_random_seeded(density, seed)?;
        grids.push(life);
    }
    grids.iter_mut().for_each(|life| life.set_rule(rule.clone()));
    Ok(grids)
}

#[cfg(test)]
mod tests {
    use super::*;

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
