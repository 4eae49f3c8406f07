//! Finds reasons to think that answers which read as wrong have been misread.

use life_core::{BigInt, Life, Pattern, Rect, Text, Transform, text};
use life_formats::Document;

use super::printout::Printout;
use super::reader::Reader;

/// A grid, what the program printed for it, and the right answer.
pub(super) struct Exchange {
    pub(super) grid: Life,
    pub(super) printout: Printout,
    pub(super) expected: Pattern,
}

/// Why a reading cannot be trusted, and the exchange that shows it.
pub(super) struct Doubt {
    pub(super) cause: Text,
    pub(super) index: usize,
}

type Reading<'a> = [(&'a Exchange, &'a Document)];

/// `is_explained` says that a classic mistake gives exactly these answers.
pub(super) fn find(
    exchanges: &[Exchange],
    reader: Reader,
    answers: &[Document],
    is_explained: bool,
) -> Option<Doubt> {
    let reading: Vec<(&Exchange, &Document)> = exchanges.iter().zip(answers).collect();
    let mut doubts: Vec<fn(&Reading<'_>) -> Option<Doubt>> =
        vec![drawn_with_the_cursor, unseen_marks, inverted, other_axes];
    if matches!(reader, Reader::File(_)) {
        doubts.extend([several_marks, guessed_look]);
    }
    let is_echo = reading.iter().all(|(exchange, answer)| answer.pattern == exchange.grid.pattern());
    if !is_explained || is_echo {
        doubts.extend([other_size, text_that_grows]);
    }
    if !is_explained && matches!(reader, Reader::Learnt(_)) {
        doubts.push(first_row_astray);
    }
    let beside_an_echo = || cells_left_out(&reading, reader.marks().filter(|_| is_echo || !is_explained)?);
    doubts.into_iter().find_map(|doubt| doubt(&reading)).or_else(beside_an_echo)
}

/// The place of two grids of one size whose answers differ.
fn first_difference(reading: &Reading<'_>) -> Option<usize> {
    reading.windows(2).position(|pair| {
        let (a, b) = (&pair[0].0.printout, &pair[1].0.printout);
        a.size == b.size && a.bytes != b.bytes
    })
}

fn unclear_lines(index: usize) -> Doubt {
    let cause = text!(
        "It is not clear which lines are the answer. Print only the next generation, in # and . if you can.",
        "On ne sait pas quelles lignes forment la réponse. N'affichez que la génération suivante, si possible avec # et des points."
    );
    Doubt { cause, index }
}

/// The answer may be printed beside the question. There are then more live marks than the cells account for.
fn cells_left_out(reading: &Reading<'_>, [live, _]: [char; 2]) -> Option<Doubt> {
    const MAX_MARKS_IN_CELL: u32 = 3;
    let spare = |(exchange, answer): &(&Exchange, &Document), marks_in_cell: u32| {
        let in_titles = answer.comments.concat().matches(live).count();
        let printed = exchange.printout.text.matches(live).count();
        BigInt::from(printed) - in_titles - BigInt::from(answer.pattern.population() * marks_in_cell)
    };
    let are_all_read = |marks_in_cell: u32| {
        let mut alike = reading.windows(2).filter(|pair| pair[0].0.printout.size == pair[1].0.printout.size);
        alike.all(|pair| spare(&pair[0], marks_in_cell) == spare(&pair[1], marks_in_cell))
    };
    (live != ' ' && !(1..=MAX_MARKS_IN_CELL).any(are_all_read)).then(|| unclear_lines(0))
}

fn unclear_marks(index: usize) -> Doubt {
    let cause = text!(
        "It is not clear which marks or colours mean a live cell. Print live cells as # and dead ones as . to be sure.",
        "On ne sait pas quels signes ou quelles couleurs désignent une cellule vivante. Affichez les cellules vivantes avec # et les mortes avec un point."
    );
    Doubt { cause, index }
}

/// Dead cells may be skipped and not printed.
fn drawn_with_the_cursor(reading: &Reading<'_>) -> Option<Doubt> {
    let moves_cursor = |printout: &Printout| {
        let codes = printout.bytes.split(|&byte| byte == 0x1b).skip(1);
        let endings =
            codes.filter_map(|code| code.strip_prefix(b"[")?.iter().find(|c| c.is_ascii_alphabetic()));
        endings.filter(|ending| b"CGHf".contains(ending)).count() > 2
    };
    let index = reading.iter().position(|(exchange, _)| moves_cursor(&exchange.printout))?;
    let cause = text!(
        "The cells seem to be drawn by moving the cursor. Print them as # and . instead.",
        "Les cellules semblent dessinées en déplaçant le curseur. Affichez-les plutôt avec # et des points."
    );
    Some(Doubt { cause, index })
}

/// No cell ever reads as alive, yet two answers of one size differ: by a colour, or a mark such as `0`.
fn unseen_marks(reading: &Reading<'_>) -> Option<Doubt> {
    let all_dead = reading.iter().all(|(_, answer)| answer.pattern.is_empty());
    first_difference(reading).filter(|_| all_dead).map(unclear_marks)
}

/// White on black, or one mark in two colours. Not if every grid gets the same answer.
fn inverted(reading: &Reading<'_>) -> Option<Doubt> {
    first_difference(reading)?;
    let fills_an_empty_grid = |(exchange, answer): &(&Exchange, &Document)| {
        let (width, height) = exchange.printout.size;
        exchange.grid.pattern().is_empty() && answer.pattern.population() == (width * height).into()
    };
    reading.iter().position(fills_an_empty_grid).map(unclear_marks)
}

/// A file's reader guesses anew for each grid whether it is white on black, or two characters a cell.
fn guessed_look(reading: &Reading<'_>) -> Option<Doubt> {
    let is_guessed =
        |answer: &Document| answer.warnings.iter().any(|warning| warning.to_string().contains("--live"));
    reading.iter().position(|(_, answer)| is_guessed(answer)).map(unclear_marks)
}

/// One of them may stand for a cell that has just died.
fn several_marks(reading: &Reading<'_>) -> Option<Doubt> {
    const LIVE_MARKS: &str = "#*XxOo@1█■●";
    let has_several = |(exchange, answer): &(&Exchange, &Document)| {
        let is_row = |line: &&str| !answer.comments.iter().any(|comment| comment.trim() == line.trim());
        let is_drawn = |line: &&str| !line.contains(|c: char| c.is_alphanumeric() && !"XxOo01".contains(c));
        let rows = exchange.printout.text.lines().filter(is_drawn).filter(is_row);
        let mut marks = rows.flat_map(str::chars).filter(|&c| LIVE_MARKS.contains(c));
        marks.next().is_some_and(|first| marks.any(|other| other != first))
    };
    reading.iter().position(has_several).map(unclear_marks)
}

/// Coordinates may give the row first, or count from 1.
fn other_axes(reading: &Reading<'_>) -> Option<Doubt> {
    let transposed = |cells: &Pattern| cells.transformed(Transform::Clockwise).transformed(Transform::FlipX);
    let all_right = |reread: &dyn Fn(&Pattern) -> Pattern| {
        reading.iter().all(|(it, answer)| answer.frame.is_none() && reread(&answer.pattern) == it.expected)
    };
    let would_be_right = all_right(&transposed)
        || all_right(&|cells| cells.translated(-1, -1))
        || all_right(&|cells| transposed(cells).translated(-1, -1));
    let index = reading.iter().position(|(it, answer)| would_be_right && answer.pattern != it.expected)?;
    let cause = text!(
        "These cells are right if the row comes first or counting starts at 1. Print x,y from 0,0, or a grid, to be sure.",
        "Ces cellules sont justes si la ligne vient en premier ou si l'on compte à partir de 1. Affichez x,y à partir de 0,0, ou une grille."
    );
    Some(Doubt { cause, index })
}

/// A box, or cells two characters wide. Only a bare grid that always lacks as much is sure.
fn other_size(reading: &Reading<'_>) -> Option<Doubt> {
    let lack = |(exchange, answer): &(&Exchange, &Document)| {
        let frame = answer.frame.clone()?;
        let (width, height) = exchange.printout.size;
        let lack = [width - BigInt::from(frame.width), height - BigInt::from(frame.height)];
        Some(lack).filter(|lack| answer.comments.is_empty() && lack.iter().all(|side| *side >= BigInt::ZERO))
    };
    let index = reading.iter().position(|(exchange, answer)| !exchange.printout.fits(answer))?;
    let (exchange, answer) = reading[index];
    if lack(&reading[index])
        .is_some_and(|first| reading.iter().all(|other| lack(other).as_ref() == Some(&first)))
    {
        return None;
    }
    let frame = answer.frame.as_ref()?;
    let found = format!("{}x{}", frame.width, frame.height);
    let wanted = format!("{}x{}", exchange.printout.size.0, exchange.printout.size.1);
    let cause = text!(
        "The output reads as a grid of {found}, not {wanted}. Print one row a line, with # for a live cell and . for a dead one.",
        "La sortie se lit comme une grille de {found}, et non de {wanted}. Affichez une rangée par ligne, avec # pour une cellule vivante et un point pour une morte."
    );
    Some(Doubt { cause, index })
}

/// Text that grows with the grid may be the real answer, in marks that we do not know.
fn text_that_grows(reading: &Reading<'_>) -> Option<Doubt> {
    let fewest = reading.iter().map(|(_, answer)| answer.comments.len()).min()?;
    reading.iter().position(|(_, answer)| answer.comments.len() > fewest + 2).map(unclear_lines)
}

/// Stripping the output, or a prompt, takes the blanks before the first live cell. The rest is then right.
fn first_row_astray(reading: &Reading<'_>) -> Option<Doubt> {
    let rest_is_right = |(exchange, answer): &(&Exchange, &Document)| {
        let Some(live) = exchange.expected.bounds() else { return answer.pattern.is_empty() };
        let lowered = answer.pattern.bounds().map_or(BigInt::ZERO, |given| live.bottom() - given.bottom());
        let rest = Rect { y: live.y + 1, ..exchange.grid.frame() };
        answer.pattern.translated(0, lowered).cropped(&rest) == exchange.expected.cropped(&rest)
    };
    let index = reading.iter().position(|(exchange, answer)| answer.pattern != exchange.expected)?;
    reading.iter().all(rest_is_right).then(|| unclear_start(index))
}

pub(super) fn unclear_start(index: usize) -> Doubt {
    let cause = text!(
        "The blanks leave it unclear where the grid starts. Print dead cells as . to be sure.",
        "Les blancs ne permettent pas de savoir où commence la grille. Affichez les cellules mortes avec un point."
    );
    Doubt { cause, index }
}
