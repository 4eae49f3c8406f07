//! The tools, and what one of them has in progress between one event and the next.

use life_core::{BigInt, Life, Pattern, Rule, State, Text, Topology, View, text};

use super::clip::Carried;
use super::piece::Patch;
use super::undo::Step;
use crate::input::Pointing;
use crate::view::{Cell, near};

/// In cells. No hand moves further between two events: the view has jumped.
const LONGEST_LINE: i64 = 1 << 14;

/// What the left button does on the cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Tool {
    #[default]
    Draw,
    Erase,
    Select,
    Pan,
    Explain,
}

impl Tool {
    pub(crate) fn instructions(self, pointing: Pointing) -> Text {
        match pointing {
            Pointing::Mouse => self.for_a_mouse(),
            Pointing::Finger => self.for_a_finger(),
        }
    }

    fn for_a_finger(self) -> Text {
        match self {
            Tool::Draw => text!(
                "One finger draws; two fingers move the view and zoom",
                "Un doigt dessine ; deux doigts déplacent la vue et zooment"
            ),
            Tool::Erase => text!("Touch cells to erase them", "Touchez des cellules pour les effacer"),
            Tool::Select => text!("Drag to select", "Faites glisser pour sélectionner"),
            Tool::Pan => self.for_a_mouse(),
            Tool::Explain => {
                text!("Touch a cell to have it explained", "Touchez une cellule pour obtenir une explication")
            }
        }
    }

    fn for_a_mouse(self) -> Text {
        match self {
            Tool::Draw => text!(
                "Click or drag to draw and erase; or Tab, arrows and m",
                "Cliquez ou glissez pour dessiner et effacer (au clavier : Tab, flèches, m)"
            ),
            Tool::Erase => text!("Click or drag to erase", "Cliquez ou glissez pour effacer"),
            Tool::Select => text!(
                "Drag to select; or Tab, arrows and m at two corners",
                "Glissez pour sélectionner (au clavier : Tab, flèches, m à deux coins)"
            ),
            Tool::Pan => text!("Drag to move the view", "Glissez pour déplacer la vue"),
            Tool::Explain => {
                text!("Click a cell to have it explained", "Cliquez sur une cellule pour l'expliquer")
            }
        }
    }
}

pub(super) enum Gesture {
    Stroke(Stroke),
    Selecting { corner: Cell },
    Moving { patch: Box<Patch>, grabbed_at: Cell },
    Placing(Box<Carried>),
}

impl Gesture {
    /// What a click or a release would put down, and how far from where it is.
    pub(super) fn held(&self, (x, y): &Cell) -> Option<(&Patch, Cell)> {
        match self {
            Gesture::Moving { patch, grabbed_at } => Some((patch, (x - &grabbed_at.0, y - &grabbed_at.1))),
            Gesture::Placing(carried) => Some((carried.piece.patch(), (x.clone(), y.clone()))),
            Gesture::Stroke(_) | Gesture::Selecting { .. } => None,
        }
    }
}

/// The state that the user has chosen to draw with. Under any other rule, it is 1.
#[derive(Default)]
pub(super) struct Pen(Option<(Rule, State)>);

impl Pen {
    pub(super) fn choose(&mut self, rule: &Rule, state: State) {
        self.0 = Some((rule.clone(), state));
    }

    pub(super) fn state(&self, rule: &Rule) -> State {
        self.0.as_ref().filter(|(its, _)| its == rule).map_or(1, |&(_, state)| state)
    }

    /// What a stroke from this cell draws. From one that has the pen's state, it erases.
    pub(super) fn stroke_from(&self, life: &Life, (x, y): &Cell) -> State {
        let state = self.state(life.full_rule());
        let there = life.sample_states(&View::new(x.clone(), y.clone(), 1, 1, 0))[0];
        if there == state { 0 } else { state }
    }
}

pub(super) struct Stroke {
    /// What it leaves behind. 0 erases.
    pub(super) state: State,
    last: Cell,
    /// Applied once a frame, however many events there are.
    pending: Vec<Cell>,
    /// How its next cells count for undo.
    step: Step,
}

impl Stroke {
    pub(super) fn start(state: State, cell: Cell) -> Stroke {
        Stroke { state, pending: vec![cell.clone()], last: cell, step: Step::New }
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
