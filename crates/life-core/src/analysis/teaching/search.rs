//! Finds the fewest flaws that give a program's answers exactly.
//!
//! There are so many sets of flaws that one of them fits almost any slip of the pen on a small grid.
//! The less likely a set is, the more wrong cells it must therefore account for.

use super::answer::Answer;
use super::board::{Board, Program};
use super::flaws::Flaw;
use super::mistakes::Diagnosis;
use crate::{Life, Rule, Watch};

/// The wrong cells needed to name a flaw that is not classic, or two usual ones.
const SOME_EVIDENCE: u64 = 4;
/// Those needed to name any other set.
const STRONG_EVIDENCE: u64 = 24;
const MAX_FLAWS: usize = 4;
/// The cell updates that may go into what is not a classic flaw alone.
const MAX_WORK: u64 = 1 << 24;

/// The mistakes that together reproduce every answer, each about its own grid. There are none if no
/// set does. Give it at least one wrong answer.
pub fn diagnoses(answers: &[(&Life, Answer)], generations: u64, watch: &Watch) -> Vec<Diagnosis> {
    if !answers.iter().all(|(life, _)| life.rule().is_life_like()) {
        return Vec::new();
    }
    let Some(mut search) = Search::new(answers, generations, watch) else { return Vec::new() };
    let mut flaws = search.fewest_flaws(answers[0].0.rule()).unwrap_or_default();
    flaws.sort_by_key(Flaw::part);
    let mut diagnoses: Vec<Diagnosis> = flaws.iter().map(Flaw::diagnosis).collect();
    diagnoses.dedup_by_key(|diagnosis| diagnosis.mistake);
    diagnoses
}

struct Search<'a> {
    /// The wrong answers come first, since they rule out most sets at once.
    answers: Vec<(Board, &'a Answer)>,
    generations: u64,
    wrong_cells: u64,
    work: u64,
    watch: &'a Watch,
}

impl<'a> Search<'a> {
    fn new(answers: &'a [(&Life, Answer)], generations: u64, watch: &'a Watch) -> Option<Search<'a>> {
        let mut wrong = Vec::new();
        let mut right = Vec::new();
        let mut wrong_cells = 0u64;
        for same_grid in answers.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
            let board = Board::of(same_grid[0].0, generations)?;
            for (_, answer) in same_grid {
                let errors = errors(answer, &Program::default().answer(&board, answer, generations)?);
                wrong_cells = wrong_cells.saturating_add(errors);
                if errors > 0 { &mut wrong } else { &mut right }.push((board.clone(), answer));
            }
        }
        wrong.append(&mut right);
        (!wrong.is_empty()).then_some(Search { answers: wrong, generations, wrong_cells, work: 0, watch })
    }

    fn fewest_flaws(&mut self, rule: &Rule) -> Option<Vec<Flaw>> {
        let classic = Flaw::classic(rule);
        if let Some(flaw) = classic.iter().find(|flaw| self.fits(&[flaw])) {
            return Some(vec![flaw.clone()]);
        }
        if self.wrong_cells < SOME_EVIDENCE || self.answers.iter().all(|(_, answer)| is_blank(answer)) {
            return None;
        }
        self.work = 0;
        let usual = Flaw::usual(rule);
        let all = [&usual[..], &classic, &Flaw::rare()].concat();
        let is_strong = self.wrong_cells >= STRONG_EVIDENCE;
        // A set is any one flaw, with others that are usual.
        for count in 1..=if is_strong { MAX_FLAWS } else { 2 } {
            let leading = if is_strong || count == 1 { &all } else { &usual };
            for flaw in leading {
                let mut set = vec![flaw];
                if self.complete(&mut set, &usual, count) {
                    return Some(set.into_iter().cloned().collect());
                }
            }
        }
        None
    }

    /// Adds some of `others` until `set` has `count` flaws and fits. If it cannot, `set` is as it was.
    fn complete<'f>(&mut self, set: &mut Vec<&'f Flaw>, others: &'f [Flaw], count: usize) -> bool {
        if set.len() == count {
            return self.work < MAX_WORK && self.fits(set);
        }
        for (index, flaw) in others.iter().enumerate() {
            if set.iter().all(|taken| taken.part() != flaw.part()) {
                set.push(flaw);
                if self.complete(set, &others[index + 1..], count) {
                    return true;
                }
                set.pop();
            }
        }
        false
    }

    fn fits(&mut self, flaws: &[&Flaw]) -> bool {
        let program = Program::with(flaws);
        !self.watch.is_stopped()
            && self.answers.iter().all(|(board, answer)| {
                let is_world = matches!(answer, Answer::World(_));
                self.work += if is_world { board.area() * self.generations.max(1) } else { 1 };
                program.answer(board, answer, self.generations).as_ref() == Some(answer)
            })
    }
}

fn errors(given: &Answer, right: &Answer) -> u64 {
    match (given, right) {
        (Answer::World(given), Answer::World(right)) => {
            let cells = given.difference(right).population() + right.difference(given).population();
            cells.try_into().unwrap_or(u64::MAX)
        }
        _ => u64::from(given != right),
    }
}

/// Many flaws leave nothing alive, and so does a program that is not written yet.
fn is_blank(answer: &Answer) -> bool {
    match answer {
        Answer::World(cells) => cells.is_empty(),
        Answer::IsOnGrid(_, said) | Answer::IsAlive(_, said) | Answer::WillLive(_, said) => !said,
        Answer::Neighbours(_, cells) | Answer::LiveNeighbours(_, cells) => cells.is_empty(),
        Answer::Count(_, count) => *count == 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{Mistake, trial_grids};
    use crate::{Pattern, Topology};

    fn answers<'a>(grids: &'a [Life], flaws: &[&Flaw]) -> Vec<(&'a Life, Answer)> {
        let question = Answer::World(Pattern::new());
        let answer = |life| Program::with(flaws).answer(&Board::of(life, 1).unwrap(), &question, 1).unwrap();
        grids.iter().map(|life| (life, answer(life))).collect()
    }

    fn mistakes(answers: &[(&Life, Answer)]) -> Vec<Mistake> {
        diagnoses(answers, 1, &Watch::new()).iter().map(|diagnosis| diagnosis.mistake).collect()
    }

    #[test]
    fn the_trial_grids_expose_every_classic_flaw_as_what_it_is() {
        for shape in [Topology::torus, Topology::bounded] {
            let grids = trial_grids(shape, &Rule::LIFE).unwrap();
            let next = |life| (life, Answer::World(Life::next_generation(life).unwrap().pattern()));
            let right: Vec<_> = grids.iter().map(next).collect();
            assert!(answers(&grids, &[]) == right);
            let mut harmless = Vec::new();
            for flaw in Flaw::classic(&Rule::LIFE) {
                let answers = answers(&grids, &[&flaw]);
                if answers == right {
                    harmless.push(flaw.diagnosis().mistake);
                } else if !matches!(&flaw, Flaw::Rule(rule) if rule.to_string() == "B3/S12") {
                    assert_eq!(diagnoses(&answers, 1, &Watch::new()), [flaw.diagnosis()]);
                }
            }
            harmless.dedup();
            // The grid's own edges, and Conway's rule.
            assert_eq!(harmless, [Mistake::WrongEdges, Mistake::WrongRule]);
        }
    }

    #[test]
    fn two_usual_flaws_get_two_diagnoses() {
        let grids = trial_grids(Topology::bounded, &Rule::LIFE).unwrap();
        let right = answers(&grids, &[]);
        let mut usual = Flaw::usual(&Rule::LIFE);
        usual.retain(|flaw| answers(&grids, &[flaw]) != right);
        for first in &usual {
            for second in usual.iter().filter(|second| second.part() > first.part()) {
                let both = answers(&grids, &[first, second]);
                // One flaw may hide the other, and two may leave nothing alive to go by.
                let hides = [first, second].iter().any(|flaw| answers(&grids, &[flaw]) == both)
                    || both.iter().all(|(_, answer)| is_blank(answer));
                let expected = [first, second].map(|flaw| flaw.diagnosis().mistake);
                assert!(hides || mistakes(&both) == expected, "{first:?} {second:?}");
            }
        }
    }

    #[test]
    fn a_program_that_leaves_nothing_alive_gets_no_diagnosis() {
        let grids = trial_grids(Topology::torus, &Rule::LIFE).unwrap();
        let blank: Vec<_> = grids.iter().map(|life| (life, Answer::World(Pattern::new()))).collect();
        assert_eq!(mistakes(&blank), []);
    }
}
