//! Changes to the world, and undoing them.
//!
//! An edit pauses the run and applies to the frame on screen, so it shows at once and lands where
//! the user saw it. The simulation then goes on from the result.

use life_core::{BigInt, Life, Pattern, Rect, Rule, Topology, Transform, text};
use life_formats::{Document, Format};

use super::pointer::{Gesture, Tool};
use super::{Effect, Workbench};
use crate::Problem;
use crate::playback::{Frame, Request, memory_share};
use crate::world::{empty_like, other_rule};

/// A larger selection is copied within the program only.
const MAX_SHARED_CELLS: u32 = 2_000_000;

#[derive(Clone)]
struct State {
    life: Life,
    selection: Option<Rect>,
    /// Tells this state from others, to know whether it has been saved.
    version: u64,
}

#[derive(Default)]
pub(super) struct Edits {
    /// The states before and after each edit.
    done: Vec<[State; 2]>,
    undone: Vec<[State; 2]>,
    pub(super) version: u64,
    pub(super) saved_version: u64,
    last_version: u64,
}

impl Edits {
    pub(super) fn is_unsaved(&self) -> bool {
        self.version != self.saved_version
    }

    /// Whether an edit was made after the run's first generation.
    pub(super) fn any_after(&self, start: &Life) -> bool {
        self.done.iter().any(|[_, after]| after.life.generation() > start.generation())
    }

    /// Forgets the edits made after the run's first generation.
    pub(super) fn reset_to(&mut self, start: &Life) {
        if let Some(first) =
            self.done.iter().position(|[_, after]| after.life.generation() > start.generation())
        {
            self.version = self.done[first][0].version;
            self.done.truncate(first);
        }
        self.undone.clear();
    }

    /// Forgets everything, for another world. Versions are never used twice.
    pub(super) fn clear(&mut self) {
        let version = self.last_version + 1;
        *self = Edits { version, saved_version: version, last_version: version, ..Edits::default() };
    }
}

impl Workbench {
    fn state(&self) -> State {
        State { life: self.life().clone(), selection: self.selection.clone(), version: self.edits.version }
    }

    fn restore(&mut self, State { life, selection, version }: State) {
        self.pause();
        if life.generation() <= self.start.life.generation() {
            self.start.life = life.clone();
        }
        let reshaped = life.topology() != self.life().topology();
        self.frame.graph = std::mem::replace(&mut self.frame, Frame::of(&life)).graph;
        (self.selection, self.edits.version, self.changed) = (selection, version, true);
        self.simulation.queue(Request::Edit(life));
        if reshaped {
            self.fit();
        }
    }

    /// Applies `change` as one step of undo, or as more of the last one. If it fails, nothing changes.
    pub(super) fn edit(
        &mut self,
        extends_last: bool,
        change: impl FnOnce(&mut Life, &mut Option<Rect>) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let (before, mut after) = (self.state(), self.state());
        change(&mut after.life, &mut after.selection)?;
        self.edits.last_version += 1;
        after.version = self.edits.last_version;
        let Edits { done, undone, .. } = &mut self.edits;
        let before = done.pop_if(|_| extends_last).map_or(before, |[first, _]| first);
        done.push([before, after.clone()]);
        undone.clear();
        let mut bytes: usize = done.iter().flatten().map(|state| state.life.footprint()).sum();
        while done.len() > 1 && bytes > memory_share(&after.life) {
            bytes -= done.remove(0).iter().map(|state| state.life.footprint()).sum::<usize>();
        }
        self.restore(after);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Problem> {
        let edit = self.edits.done.pop().ok_or_else(|| text!("Nothing to undo", "Rien à annuler"))?;
        self.gesture = Gesture::None;
        self.restore(edit[0].clone());
        self.edits.undone.push(edit);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), Problem> {
        let edit = self.edits.undone.pop().ok_or_else(|| text!("Nothing to redo", "Rien à rétablir"))?;
        self.gesture = Gesture::None;
        self.restore(edit[1].clone());
        self.edits.done.push(edit);
        Ok(())
    }

    fn selected(&self) -> Result<Rect, Problem> {
        let advice = || {
            text!(
                "Select some cells first: s and drag, or Ctrl+A",
                "Sélectionnez d'abord des cellules : s puis glisser, ou Ctrl+A"
            )
        };
        Ok(self.selection.clone().ok_or_else(advice)?)
    }

    pub(super) fn select_all(&mut self) {
        self.tool = Tool::Select;
        self.selection = Some(self.frame.extent());
    }

    pub(super) fn clear(&mut self) -> Result<(), Problem> {
        let area = self.selected()?;
        self.edit(false, |life, _| Ok(lift(life, &area).map(drop)?))
    }

    pub(super) fn fill_at_random(&mut self) -> Result<(), Problem> {
        let (area, density) = (self.selected()?, self.start.density());
        self.edit(false, |life, _| {
            let [width, height] = [&area.width, &area.height].map(|side| side.try_into().unwrap_or(u32::MAX));
            let mut soup = Life::with_settings(Topology::torus(width, height)?, life.settings().clone())?;
            soup.init_random(density)?;
            lift(life, &area)?;
            Ok(life.insert(&soup.pattern(), area.x, area.y)?)
        })
    }

    pub(super) fn copy(&mut self) -> Result<(), Problem> {
        let cells = self.life().region(&self.selected()?).at_origin();
        let mut document = Document::from(cells.clone());
        document.rule = self.life().rule().clone();
        let rle = (cells.population() <= MAX_SHARED_CELLS.into())
            .then(|| document.to_text(Format::Rle).ok())
            .flatten();
        self.effects.push(Effect::Copy(rle.unwrap_or_default()));
        let count = crate::wording::short(cells.population());
        self.say(text!("Cells copied: {count}", "Cellules copiées : {count}"));
        self.clipboard = Some(cells);
        Ok(())
    }

    /// Takes pasted text: into the prompt if one is open, and otherwise as a pattern to place.
    /// With no text, it places what was last copied here.
    pub fn paste(&mut self, text: Option<&str>) {
        self.changed = true;
        match (text.filter(|text| !text.trim().is_empty()), self.clipboard.clone()) {
            (Some(text), _) if self.dialog.as_ref().is_some_and(|dialog| dialog.takes_text()) => {
                let line = text.trim().lines().next().unwrap_or_default();
                line.chars().take(1000).for_each(|c| self.press(super::Key::Char(c)));
            }
            (Some(text), _) => self
                .attempt(|bench| Ok(Document::parse(text.as_bytes()).map(|document| bench.hold(&document))?)),
            (None, Some(pattern)) => self.carry(pattern),
            (None, None) => {
                self.complain(text!("The clipboard is empty", "Le presse-papiers est vide").into())
            }
        }
    }

    pub(super) fn hold(&mut self, document: &Document) {
        self.carry(document.pattern.at_origin());
        if let Some(warning) = other_rule(document, self.life().rule()).or(document.warnings.first().cloned())
        {
            self.say(warning);
        }
    }

    fn carry(&mut self, pattern: Pattern) {
        (self.gesture, self.dialog) = (Gesture::Placing(pattern), None);
        self.pointer.get_or_insert_with(|| self.viewport.cell_at(self.viewport.middle()));
        self.say(text!(
            "Click or m places it; x y < > turn it; Esc cancels",
            "Clic ou m pour poser ; x y < > pour tourner ; Échap pour abandonner"
        ));
    }

    pub(super) fn transform(&mut self, transform: Transform) -> Result<(), Problem> {
        if let Gesture::Placing(pattern) = &self.gesture {
            self.carry(pattern.transformed(transform).at_origin());
            return Ok(());
        }
        let area = self.selected()?;
        self.edit(false, |life, selection| {
            let [width, height] = [&area.width, &area.height].map(|side| BigInt::from(side.clone()));
            // Rounding towards zero lets four turns bring the selection back to where it was.
            let shift: BigInt = (&width - &height) / 2;
            let turned = Rect {
                x: &area.x + &shift,
                y: &area.y - &shift,
                width: area.height.clone(),
                height: area.width.clone(),
            };
            let (target, dx, dy) = match transform {
                Transform::FlipX => (area.clone(), width, BigInt::ZERO),
                Transform::Clockwise => (turned, height, BigInt::ZERO),
                Transform::Anticlockwise => (turned, BigInt::ZERO, width),
                _ => (area.clone(), BigInt::ZERO, height),
            };
            let cells = lift(life, &area)?.translated(-&area.x, -&area.y).transformed(transform);
            life.insert(&cells, &target.x + dx, &target.y + dy)?;
            *selection = on_grid(target, life.topology());
            Ok(())
        })
    }

    pub(super) fn move_selection(&mut self, dx: BigInt, dy: BigInt) -> Result<(), Problem> {
        let area = self.selected()?;
        self.edit(false, |life, selection| {
            let cells = lift(life, &area)?;
            *selection = on_grid(Rect { x: &area.x + &dx, y: &area.y + &dy, ..area }, life.topology());
            Ok(life.insert(&cells, dx, dy)?)
        })
    }

    /// Changes the rule, the grid or both. Cells stay where they are if they fit, and are centred otherwise.
    pub(super) fn reshape(&mut self, rule: Rule, topology: Topology) -> Result<(), Problem> {
        self.edit(false, |life, selection| {
            if topology != life.topology() {
                let mut reshaped = empty_like(life, topology)?;
                reshaped.set_generation(life.generation().clone());
                if let Some(live) = life.bounds() {
                    let stays = on_grid(live.clone(), topology).as_ref() == Some(&live)
                        && life.topology().size() == topology.size();
                    let (dx, dy) = if stays { Default::default() } else { topology.centring(&live)? };
                    reshaped.insert(&life.pattern(), dx, dy)?;
                }
                (*life, *selection) = (reshaped, None);
            }
            life.set_rule(rule);
            Ok(())
        })
    }
}

/// Takes the cells of `area` out of the world.
fn lift(life: &mut Life, area: &Rect) -> Result<Pattern, life_core::Error> {
    let cells = life.region(area);
    life.erase(&cells, 0, 0).map(|()| cells)
}

/// The part of `area` that is on the grid.
pub(super) fn on_grid(area: Rect, topology: Topology) -> Option<Rect> {
    let grid = topology.frame(area.clone());
    let last: (BigInt, BigInt) = (area.right().min(grid.right()) - 1, area.bottom().min(grid.bottom()) - 1);
    let first = (area.x.max(grid.x), area.y.max(grid.y));
    (first.0 <= last.0 && first.1 <= last.1).then(|| Rect::spanning(first, last))
}
