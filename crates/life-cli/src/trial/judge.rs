//! Runs a program on each grid, finds how it prints, and decides whether it is right.

use std::ffi::OsString;
use std::time::Duration;

use life_core::analysis::{Answer, Check, Diagnosis, check, diagnoses};
use life_core::{Life, Text, Watch, text};
use life_formats::{Document, Format};
use life_workbench::Problem;

use super::doubts::{self, Doubt, Exchange};
use super::edges::could_explain;
use super::examinee::{self, End, MAX_OUTPUT};
use super::narrow;
use super::printout::Printout;
use super::reader::Reader;
use super::style::Style;

/// The most runs spent on making a failing grid simpler.
const SHRINKING_RUNS: usize = 40;

pub(crate) enum Verdict {
    Correct {
        grids: usize,
        /// The narrow grids whose answers could not be read, and are not counted.
        unread: usize,
        /// The characters of a live cell and of a dead one, if they had to be learnt.
        marks: Option<[char; 2]>,
    },
    Wrong(Box<Counterexample>),
    Failed(Failure),
}

pub(crate) struct Counterexample {
    pub(crate) grid: Life,
    /// The grid as it was sent.
    pub(crate) input: String,
    pub(crate) answer: Document,
    pub(crate) result: Check,
    /// On this grid, and on every other that the program got wrong.
    pub(crate) edges_could_explain: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Fault {
    Timeout,
    Flood,
    Crash,
    Unreadable,
}

/// A run that gave no grid to compare.
pub(crate) struct Failure {
    pub(crate) fault: Fault,
    pub(crate) cause: Text,
    pub(crate) input: String,
    /// The end of what it printed, to show.
    pub(crate) output: Vec<u8>,
}

/// All of a program's answers, as one reader sees them.
struct Reading {
    reader: Reader,
    answers: Vec<Document>,
}

pub(crate) struct Trial<'a> {
    pub(crate) program: Vec<OsString>,
    pub(crate) style: Style,
    pub(crate) timeout: Duration,
    pub(crate) generations: u64,
    pub(crate) from: Option<Format>,
    pub(crate) watch: &'a Watch,
}

impl Trial<'_> {
    /// The `narrow` grids come last: they are too small to show how a program prints.
    pub(crate) fn judge(&self, grids: &[Life], narrow: &[Life]) -> Result<Verdict, Problem> {
        let mut exchanges = Vec::new();
        let mut failure = None;
        for grid in grids {
            match self.ask(grid)? {
                Ok(exchange) => exchanges.push(exchange),
                Err(failed) if exchanges.is_empty() => return Ok(Verdict::Failed(failed)),
                Err(failed) => {
                    failure = Some(failed);
                    break;
                }
            }
        }
        let printouts: Vec<&Printout> = exchanges.iter().map(|exchange| &exchange.printout).collect();
        let read = |reader| read_all(reader, &printouts);
        let readings: Vec<_> = Reader::candidates(&printouts, self.from).into_iter().map(read).collect();
        if let Some(right) = readings.iter().flatten().find(|reading| is_right(reading, &exchanges)) {
            return match failure {
                Some(failure) => Ok(Verdict::Failed(failure)),
                None => self.judge_narrow(narrow, right),
            };
        }
        match (self.trusted(readings, &exchanges), failure) {
            (Ok((reading, diagnoses)), _) => {
                let is_at_edges = |(exchange, answer): (&Exchange, &Document)| {
                    let (given, right) = (&answer.pattern, &exchange.expected);
                    let wrong = given.difference(right).union(&right.difference(given));
                    could_explain(&exchange.grid, &wrong, self.generations)
                };
                let are_all_at_edges = exchanges.iter().zip(&reading.answers).all(is_at_edges);
                let mut smallest = self.first_wrong(reading.answers, &exchanges)?;
                smallest = self.shrunk(smallest, reading.reader)?;
                // One small grid may fit several mistakes; all of them together fit only the real ones.
                smallest.result.diagnoses = diagnoses;
                smallest.edges_could_explain = are_all_at_edges;
                Ok(Verdict::Wrong(Box::new(smallest)))
            }
            (Err(_), Some(failure)) => Ok(Verdict::Failed(failure)),
            (Err(Doubt { cause, index }), None) => self.unreadable(cause, &exchanges[index]),
        }
    }

    fn unreadable(&self, cause: Text, exchange: &Exchange) -> Result<Verdict, Problem> {
        let input = self.style.write(&exchange.grid)?;
        let output = exchange.printout.text.clone().into();
        Ok(Verdict::Failed(Failure { fault: Fault::Unreadable, cause, input, output }))
    }

    fn ask(&self, grid: &Life) -> Result<Result<Exchange, Failure>, Problem> {
        let input = self.style.write(grid)?;
        let attempt = examinee::attempt(&self.program, input.clone(), self.timeout, self.watch)?;
        let seconds = self.timeout.as_secs_f64();
        let megabytes = MAX_OUTPUT >> 20;
        let (fault, cause, output) = match attempt.end {
            End::TimedOut => (
                Fault::Timeout,
                text!(
                    "The program did not finish in {seconds} s, and was stopped. It must read one grid to the end of its input, print the next and exit.",
                    "Le programme n'a pas terminé en {seconds} s et a été arrêté. Il doit lire une grille jusqu'à la fin de son entrée, afficher la suivante, puis s'arrêter."
                ),
                attempt.stderr,
            ),
            End::Flooded => (
                Fault::Flood,
                text!(
                    "The program printed more than {megabytes} MiB, and was stopped. It must print one generation and exit.",
                    "Le programme a affiché plus de {megabytes} Mio et a été arrêté. Il doit afficher une seule génération, puis s'arrêter."
                ),
                Vec::new(),
            ),
            End::Exited(status) if !status.success() => {
                let status = status.code().map_or(status.to_string(), |code| format!("code {code}"));
                (
                    Fault::Crash,
                    text!("The program crashed ({status}).", "Le programme a planté ({status})."),
                    attempt.stderr,
                )
            }
            End::Exited(_) => {
                let printout = Printout::new(attempt.stdout, grid.topology().size().unwrap_or_default());
                let mut later = grid.clone();
                later.advance_watched(&self.generations.into(), self.watch)?;
                return Ok(Ok(Exchange { grid: grid.clone(), printout, expected: later.pattern() }));
            }
        };
        Ok(Err(Failure { fault, cause, input, output }))
    }

    /// Of readings that are all wrong, the one that is beyond doubt, with the mistakes that explain it.
    fn trusted(
        &self,
        readings: Vec<Result<Reading, Doubt>>,
        exchanges: &[Exchange],
    ) -> Result<(Reading, Vec<Diagnosis>), Doubt> {
        let mut first_doubt = None;
        let mut trusted: Vec<Reading> = Vec::new();
        for reading in readings {
            let reading = match reading {
                Ok(reading) if trusted.iter().any(|other| has_same_cells(other, &reading)) => continue,
                Ok(reading) => reading,
                Err(doubt) => {
                    first_doubt.get_or_insert(doubt);
                    continue;
                }
            };
            let answers = reading.answers.iter().map(|answer| Answer::World(answer.pattern.clone()));
            let answers: Vec<_> = exchanges.iter().map(|exchange| &exchange.grid).zip(answers).collect();
            let diagnoses = diagnoses(&answers, self.generations, self.watch);
            match doubts::find(exchanges, reading.reader, &reading.answers, !diagnoses.is_empty()) {
                Some(doubt) => _ = first_doubt.get_or_insert(doubt),
                None if !diagnoses.is_empty() => return Ok((reading, diagnoses)),
                None => trusted.push(reading),
            }
        }
        match (trusted.pop(), first_doubt) {
            (Some(only), _) if trusted.is_empty() => Ok((only, Vec::new())),
            (None, Some(doubt)) => Err(doubt),
            _ => Err(doubts::unclear_start(0)),
        }
    }

    fn first_wrong(&self, answers: Vec<Document>, exchanges: &[Exchange]) -> Result<Counterexample, Problem> {
        let wrong =
            exchanges.iter().zip(answers).find(|(exchange, answer)| answer.pattern != exchange.expected);
        let (exchange, answer) = wrong.expect("a reading that is not right has a wrong answer");
        self.counterexample(exchange.grid.clone(), answer)
    }

    fn counterexample(&self, grid: Life, answer: Document) -> Result<Counterexample, Problem> {
        let result = check(&grid, &answer.pattern, self.generations, self.watch)?;
        let edges_could_explain = could_explain(&grid, &result.wrong, self.generations);
        Ok(Counterexample { input: self.style.write(&grid)?, grid, answer, result, edges_could_explain })
    }

    /// Takes away each cell that the failure does not need.
    fn shrunk(&self, mut smallest: Counterexample, reader: Reader) -> Result<Counterexample, Problem> {
        for (x, y) in smallest.grid.pattern().cells()?.into_iter().take(SHRINKING_RUNS) {
            let mut simpler = smallest.grid.clone();
            simpler.set(x, y, false)?;
            let Ok(exchange) = self.ask(&simpler)? else { continue };
            if let Some(answer) =
                reader.read(&exchange.printout).ok().filter(|it| it.pattern != exchange.expected)
            {
                smallest = self.counterexample(simpler, answer)?;
            }
        }
        Ok(smallest)
    }

    /// `right` is how the answers to the other grids were read.
    fn judge_narrow(&self, grids: &[Life], right: &Reading) -> Result<Verdict, Problem> {
        let reader = right.reader;
        // A numbered column of digits reads as a list of cells.
        let prints_lists = right.answers.iter().any(|answer| answer.frame.is_none());
        let mut unread = 0;
        for grid in grids {
            let exchange = match self.ask(grid)? {
                Ok(exchange) => exchange,
                Err(failure) => return Ok(Verdict::Failed(failure)),
            };
            let printout = &exchange.printout;
            let has_the_size = |answer: &Document| match answer.frame {
                Some(_) => printout.fits(answer) || printout.fits_turned(answer),
                None => prints_lists,
            };
            let answer = match reader.read(printout) {
                Ok(answer) if has_the_size(&answer) => answer,
                Err(cause) if printout.text.trim().is_empty() => return self.unreadable(cause, &exchange),
                // A lone mark or a thin column may not read as a grid, which is no fault of the program.
                _ => {
                    unread += 1;
                    continue;
                }
            };
            if answer.pattern != exchange.expected
                && !narrow::is_fair(grid, &answer.pattern, self.generations)?
            {
                let mut found = self.counterexample(grid.clone(), answer)?;
                // Each classic mistake would have shown on a larger grid.
                found.result.diagnoses.clear();
                found.edges_could_explain = false;
                return Ok(Verdict::Wrong(Box::new(found)));
            }
        }
        let grids = right.answers.len() + grids.len() - unread;
        Ok(Verdict::Correct { grids, unread, marks: reader.marks() })
    }
}

fn read_all(reader: Reader, printouts: &[&Printout]) -> Result<Reading, Doubt> {
    let read = |(index, printout): (usize, &&Printout)| {
        reader.read(printout).map_err(|cause| Doubt { cause, index })
    };
    Ok(Reading { reader, answers: printouts.iter().enumerate().map(read).collect::<Result<_, _>>()? })
}

fn is_right(reading: &Reading, exchanges: &[Exchange]) -> bool {
    reading.answers.iter().zip(exchanges).all(|(answer, exchange)| answer.pattern == exchange.expected)
}

fn has_same_cells(a: &Reading, b: &Reading) -> bool {
    a.answers.iter().zip(&b.answers).all(|(a, b)| a.pattern == b.pattern)
}
