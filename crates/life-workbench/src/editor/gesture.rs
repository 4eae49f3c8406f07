//! The tools, and what one of them has in progress between one event and the next.

use life_core::{BigInt, Life, Pattern, Rect, Text, Topology, View, text};

use super::undo::Step;
use crate::view::{Cell, near};

/// In cells. No hand moves further between two events: the view has jumped.
const LONGEST_LINE: i64 = 1 << 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Draw,
    Select,
    Explain,
}

impl Tool {
    pub(crate) fn instructions(self) -> Text {
        match self {
            Tool::Draw => text!(
                "Click or drag to draw and erase; or Tab, arrows and m",
                "Cliquez ou glissez pour dessiner et effacer ; ou Tab, flèches et m"
            ),
            Tool::Select => text!(
                "Drag to select; or Tab, arrows and m at two corners",
                "Glissez pour sélectionner ; ou Tab, flèches et m à deux coins"
            ),
            Tool::Explain => {
                text!("Click a cell to have it explained", "Cliquez sur une cellule pour l'expliquer")
            }
        }
    }
}

pub(super) enum Gesture {
    Stroke(Stroke),
    Selecting {
        corner: Cell,
    },
    Moving {
        cells: Pattern,
        grabbed_at: Cell,
    },
    /// A pattern at 0,0 that follows the pointer.
    Placing(Pattern),
}

impl Gesture {
    /// The cells that a click or a release would put down.
    pub(super) fn preview(&self, (x, y): &Cell) -> Option<Pattern> {
        match self {
            Gesture::Moving { cells, grabbed_at } => {
                Some(cells.translated(x - &grabbed_at.0, y - &grabbed_at.1))
            }
            Gesture::Placing(pattern) => {
                let size = pattern.bounds().unwrap_or(Rect::new(0, 0, 0, 0));
                let left = x - BigInt::from(size.width / 2u32);
                let top = y - BigInt::from(size.height / 2u32);
                Some(pattern.translated(left, top))
            }
            Gesture::Stroke(_) | Gesture::Selecting { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pen {
    Draws,
    Erases,
}

pub(super) struct Stroke {
    pub(super) pen: Pen,
    last: Cell,
    /// Applied once a frame, however many events there are.
    pending: Vec<Cell>,
    /// How its next cells count for undo.
    step: Step,
}

impl Stroke {
    /// A stroke that starts on a live cell erases.
    pub(super) fn start(life: &Life, cell: Cell) -> Stroke {
        let is_alive = life.sample(&View::new(cell.0.clone(), cell.1.clone(), 1, 1, 0))[0];
        let pen = if is_alive { Pen::Erases } else { Pen::Draws };
        Stroke { pen, pending: vec![cell.clone()], last: cell, step: Step::New }
    }

    /// Adds the straight line to `cell`, so that a fast stroke has no gaps.
    pub(super) fn extend_to(&mut self, cell: &Cell) {
        let (x, y) = std::mem::replace(&mut self.last, cell.clone());
        let (dx, dy) = offset(cell, (&x, &y));
        let length = dx.abs().max(dy.abs());
        if length < LONGEST_LINE {
            let rounded = |distance: i64, step: i64| (2 * distance * step + length).div_euclid(2 * length);
            self.pending.extend((1..=length).map(|step| (&x + rounded(dx, step), &y + rounded(dy, step))));
        }
    }

    /// The cells on the grid that have been passed over since the last call, if there are any.
    pub(super) fn take_pending(&mut self, topology: Topology) -> Option<(Pattern, Step)> {
        // The cells may be anywhere on the plane, but they are near each other.
        let (x, y) = self.pending.first()?.clone();
        let offsets = self.pending.drain(..).map(|cell| offset(&cell, (&x, &y)));
        let cells = Pattern::from_cells(offsets).translated(x.clone(), y.clone());
        let inside = cells.cropped(&topology.frame(cells.bounds()?));
        (!inside.is_empty()).then(|| (inside, std::mem::replace(&mut self.step, Step::Continued)))
    }
}

fn offset(cell: &Cell, (x, y): (&BigInt, &BigInt)) -> (i64, i64) {
    (near(&(&cell.0 - x)).into(), near(&(&cell.1 - y)).into())
}
