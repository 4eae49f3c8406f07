//! Why one cell changes as it does: its neighbours, and the rule's verdict on them.

use std::cell::RefCell;
use std::sync::Arc;

use life_core::analysis::{self, Explanation};
use life_core::{BigUint, Lang, Life, Neighbourhood, Rect, State, Text, text};

use crate::board::Board;
use crate::diagram::Diagram;
use crate::editor::Version;
use crate::states;
use crate::view::{Cell, Outline};

/// Nobody reads more figures than these on the cells.
const MAX_FIGURES: usize = 99;

/// A cell, its neighbours and its fate.
#[derive(Clone, Debug)]
pub struct Explained {
    /// The cell.
    pub cell: Outline,
    /// How many cells away its furthest neighbours are.
    pub range: u32,
    /// Its neighbours by rows, unless they are the usual eight.
    pub neighbourhood: Vec<Outline>,
    /// What to write on cells. Across a joined edge, they are on the other side of the grid.
    pub figures: Vec<Figure<Outline>>,
    /// What becomes of it.
    pub explanation: Explanation,
}

/// A number on a cell: its turn among the live neighbours, or its state where the rule goes by states.
#[derive(Clone, Debug)]
pub struct Figure<Place> {
    /// The cell.
    pub place: Place,
    /// What it holds.
    pub state: State,
    /// What to write.
    pub number: usize,
}

struct Reasons {
    cell: Rect,
    neighbourhood: Vec<Rect>,
    figures: Vec<Figure<Rect>>,
    diagram: Diagram,
    explanation: Explanation,
}

/// The reasons hold until one of these changes.
type Subject = (Cell, BigUint, Version);

/// Keeps its last answer, since each frame asks, and a cell may have a million neighbours.
#[derive(Default)]
pub(crate) struct Explainer(RefCell<Option<(Subject, Arc<Reasons>)>>);

impl Explainer {
    pub(crate) fn explain(&self, board: &Board, cell: &Cell) -> Option<Explained> {
        let reasons = self.reasons(board, cell)?;
        let outline = |area: &Rect| board.view.viewport().outline(area);
        let placed = |&Figure { ref place, state, number }| Figure { place: outline(place), state, number };
        Some(Explained {
            cell: outline(&reasons.cell),
            range: board.life().full_rule().range(),
            neighbourhood: reasons.neighbourhood.iter().map(outline).collect(),
            figures: reasons.figures.iter().map(placed).collect(),
            explanation: reasons.explanation.clone(),
        })
    }

    /// The same in characters, for a panel.
    pub(crate) fn lines(&self, board: &Board, cell: &Cell, lang: Lang) -> Option<Vec<String>> {
        let reasons = self.reasons(board, cell)?;
        Some(reasons.diagram.with_reason(&reasons.explanation, lang))
    }

    fn reasons(&self, board: &Board, cell: &Cell) -> Option<Arc<Reasons>> {
        let life = board.life();
        let subject = (cell.clone(), life.generation().clone(), board.editor.edits.version());
        let known = self.0.take().filter(|(last, _)| *last == subject).map(|(_, reasons)| reasons);
        let reasons = known.or_else(|| Reasons::of(life, cell).map(Arc::new))?;
        self.0.replace(Some((subject, reasons.clone())));
        Some(reasons)
    }
}

impl Reasons {
    fn of(life: &Life, cell: &Cell) -> Option<Reasons> {
        let (x, y) = explainable(life, cell).ok()?;
        let rule = life.full_rule();
        let is_usual = rule.neighbourhood() == Neighbourhood::Moore && rule.range() == 1;
        let explanation = analysis::explain(life, x, y).ok()?;
        Some(Reasons {
            cell: Rect::new(x, y, 1, 1),
            neighbourhood: if is_usual { Vec::new() } else { rows(life.neighbors(x, y)) },
            figures: figures(life, x, y),
            diagram: Diagram::of(life, (x, y), &explanation),
            explanation,
        })
    }
}

/// Joins the cells that follow one another along a row.
fn rows(cells: impl Iterator<Item = (i64, i64)>) -> Vec<Rect> {
    let cells: Vec<(i64, i64)> = cells.collect();
    let runs = cells.chunk_by(|left, right| left.1 == right.1 && left.0.checked_add(1) == Some(right.0));
    runs.map(|run| Rect::new(run[0].0, run[0].1, run.len() as u64, 1)).collect()
}

fn figures(life: &Life, x: i64, y: i64) -> Vec<Figure<Rect>> {
    let rule = life.full_rule();
    let figure = |(x, y), number| Figure { place: Rect::new(x, y, 1, 1), state: life.state(x, y), number };
    let figures: Vec<_> = if states::has_many(rule) && !states::shows_history(rule) {
        let cells = life.neighbors(x, y).chain([(x, y)]).map(|(x, y)| ((x, y), life.state(x, y)));
        let occupied = cells.filter(|&(_, state)| state != 0).take(MAX_FIGURES + 1);
        occupied.map(|(cell, state)| figure(cell, state.into())).collect()
    } else {
        life.live_neighbors(x, y).zip(1..=MAX_FIGURES + 1).map(|(cell, turn)| figure(cell, turn)).collect()
    };
    if figures.len() > MAX_FIGURES { Vec::new() } else { figures }
}

/// The cell's coordinates, if it can be explained.
pub(crate) fn explainable(life: &Life, (x, y): &Cell) -> Result<(i64, i64), Text> {
    let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) else {
        return Err(text!(
            "This cell is too far away to explain",
            "Cette cellule est trop loin pour être expliquée"
        ));
    };
    if !life.contains(x, y) {
        return Err(text!("Point at a cell of the grid", "Pointez une cellule de la grille"));
    }
    Ok((x, y))
}
