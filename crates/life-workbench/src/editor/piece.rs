//! Some cells that are handled as one: what is being pasted, or what was lifted from a selection.

use life_core::{BigInt, BigUint, Error, Life, Rect, StatePattern, Transform, text};

use super::phase::{advanced, predecessor};
use crate::memory::Share;
use crate::problem::Problem;

/// Advancing holds up the interface, and cannot be stopped.
const MAX_ADVANCED_CELLS: u32 = 1_000_000;

/// Cells, and the rectangle that goes with them.
#[derive(Clone)]
pub(crate) struct Patch {
    pub(crate) cells: StatePattern,
    pub(crate) frame: Rect,
}

impl Patch {
    pub(super) fn shifted(&self, dx: &BigInt, dy: &BigInt) -> Patch {
        Patch { cells: self.cells.translated(dx.clone(), dy.clone()), frame: self.shifted_frame(dx, dy) }
    }

    pub(super) fn shifted_frame(&self, dx: &BigInt, dy: &BigInt) -> Rect {
        Rect { x: &self.frame.x + dx, y: &self.frame.y + dy, ..self.frame.clone() }
    }

    /// Flipped or turned about 0,0.
    fn transformed(&self, transform: Transform) -> Patch {
        let area = &self.frame;
        let sideways = |x, y| Rect { x, y, width: area.height.clone(), height: area.width.clone() };
        let frame = match transform {
            Transform::FlipX => Rect { x: -area.right(), ..area.clone() },
            Transform::Clockwise => sideways(-area.bottom(), area.x.clone()),
            Transform::Anticlockwise => sideways(area.y.clone(), -area.right()),
            _ => Rect { y: -area.bottom(), ..area.clone() },
        };
        Patch { cells: self.cells.transformed(transform), frame }
    }

    /// With other cells. A frame that was tight stays tight, and any other grows if it must.
    fn holding(&self, cells: StatePattern) -> Patch {
        let is_tight = self.cells.bounds().as_ref() == Some(&self.frame);
        let frame = match cells.bounds() {
            Some(live) if is_tight => live,
            Some(live) => live.union(&self.frame),
            None => self.frame.clone(),
        };
        Patch { cells, frame }
    }
}

/// A patch that remembers what it was before it was advanced, since Life cannot run backwards.
#[derive(Clone)]
pub(crate) struct Piece {
    now: Patch,
    first: Patch,
    /// The generations from `first` to `now`.
    age: u32,
    /// The generations that it has been advanced by, less those that it has been rewound by.
    pub(super) phase: i64,
}

/// What the user can do to a piece.
#[derive(Clone)]
pub(crate) enum Rework {
    Shift(BigInt, BigInt),
    Transform(Transform),
    Advance,
    Rewind,
}

impl From<Patch> for Piece {
    fn from(patch: Patch) -> Piece {
        Piece { first: patch.clone(), now: patch, age: 0, phase: 0 }
    }
}

impl Piece {
    /// The pattern with its middle at 0,0.
    pub(super) fn centred(pattern: &StatePattern) -> Piece {
        let frame = pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
        let middle = |start: &BigInt, length: &BigUint| start + BigInt::from(length / 2u32);
        let dx = -middle(&frame.x, &frame.width);
        let dy = -middle(&frame.y, &frame.height);
        Patch { cells: pattern.clone(), frame }.shifted(&dx, &dy).into()
    }

    pub(super) fn patch(&self) -> &Patch {
        &self.now
    }

    /// It evolves alone on the plane, in the rule of `like`.
    pub(super) fn reworked(&self, rework: &Rework, like: &Life) -> Result<Piece, Problem> {
        let allowance = Share::Request.beside(like);
        self.changed(rework, &allowance.copy_to_run(like)).map_err(|problem| allowance.explain(problem))
    }

    fn changed(&self, rework: &Rework, like: &Life) -> Result<Piece, Problem> {
        Ok(match rework {
            Rework::Shift(dx, dy) => self.shifted(dx, dy),
            Rework::Transform(transform) => self.transformed(*transform),
            Rework::Advance | Rework::Rewind if like.full_rule().alternates() => {
                return Err(text!(
                    "Odd and even generations differ in this rule: a piece cannot move apart in time",
                    "Dans cette règle, les générations paires et impaires diffèrent : un motif ne peut pas évoluer à part"
                )
                .into());
            }
            Rework::Advance | Rework::Rewind if like.full_rule().is_triangular() => {
                return Err(text!(
                    "On triangles, what a piece becomes depends on its place: it cannot move apart in time",
                    "Sur des triangles, l'avenir d'un motif dépend de sa place : il ne peut pas évoluer à part"
                )
                .into());
            }
            Rework::Advance if self.now.cells.occupied().population() > MAX_ADVANCED_CELLS.into() => {
                return Err(text!(
                    "Too many cells to advance apart",
                    "Trop de cellules pour les faire avancer à part"
                )
                .into());
            }
            Rework::Advance => self.at_age(self.age + 1, advanced(&self.now.cells, 1, like)?),
            Rework::Rewind => self.rewound(like)?.ok_or_else(|| {
                text!(
                    "Only what repeats, or what you have advanced, can be rewound",
                    "Seul un motif périodique, ou que vous avez avancé, peut reculer"
                )
            })?,
        })
    }

    pub(super) fn shifted(&self, dx: &BigInt, dy: &BigInt) -> Piece {
        self.map(|patch| patch.shifted(dx, dy))
    }

    /// With other states in the same places. It forgets what it was advanced from.
    pub(super) fn recast(&self, cells: StatePattern) -> Piece {
        Piece { phase: self.phase, ..Patch { cells, frame: self.now.frame.clone() }.into() }
    }

    fn map(&self, change: impl Fn(&Patch) -> Patch) -> Piece {
        let now = change(&self.now);
        let first = if self.age == 0 { now.clone() } else { change(&self.first) };
        Piece { now, first, ..*self }
    }

    /// Flipped or turned about its middle.
    fn transformed(&self, transform: Transform) -> Piece {
        let turned = self.map(|patch| patch.transformed(transform));
        let before = &self.now.frame;
        let after = &turned.now.frame;
        // Rounding towards zero lets four turns bring it back to where it was.
        let margin: BigInt = (BigInt::from(before.width.clone()) - BigInt::from(after.width.clone())) / 2;
        turned.shifted(&(&before.x + &margin - &after.x), &(&before.y - &margin - &after.y))
    }

    fn at_age(&self, age: u32, cells: StatePattern) -> Piece {
        let phase = self.phase + i64::from(age) - i64::from(self.age);
        Piece { now: self.first.holding(cells), first: self.first.clone(), age, phase }
    }

    fn rewound(&self, like: &Life) -> Result<Option<Piece>, Error> {
        if let Some(age) = self.age.checked_sub(1) {
            return Ok(Some(self.at_age(age, advanced(&self.first.cells, age, like)?)));
        }
        Ok(predecessor(&self.now.cells, like)?
            .map(|cells| Piece { phase: self.phase - 1, ..self.now.holding(cells).into() }))
    }
}
