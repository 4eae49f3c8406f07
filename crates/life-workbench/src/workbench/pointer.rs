//! What the mouse and the keyboard's cursor do.

use life_core::{BigInt, Pattern, Rect, View, text};

use super::editing::on_grid;
use super::viewport::{Cell, Pixel, near};
use super::{Direction, Workbench};
use crate::Problem;

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Uses the tool.
    Left,
    /// The right or the middle, which pans.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Draw,
    Select,
    Explain,
}

/// What is in progress between one event and the next.
pub(super) enum Gesture {
    None,
    Stroke(Stroke),
    /// From this corner.
    Selecting(Cell),
    /// The selection's cells, grabbed at this cell.
    Moving(Pattern, Cell),
    /// A pattern at 0,0 that follows the pointer.
    Placing(Pattern),
    /// From this pixel, while another gesture waits.
    Panning(Pixel, Box<Gesture>),
}

pub(super) struct Stroke {
    alive: bool,
    last: Cell,
    /// Applied once a frame, however many events there are.
    pending: Vec<Cell>,
    started: bool,
}

impl Workbench {
    /// The mouse is at this pixel, or off the canvas.
    pub fn mouse_moved(&mut self, pixel: Option<Pixel>) {
        if std::mem::replace(&mut self.mouse, pixel) == pixel {
            return;
        }
        match (pixel, &mut self.gesture) {
            (Some(to), Gesture::Panning(from, _)) => {
                let from = std::mem::replace(from, to);
                self.pan((from.0 - to.0, from.1 - to.1));
            }
            (None, Gesture::None) => (self.pointer, self.changed) = (None, true),
            _ => self.follow_mouse(),
        }
    }

    pub(super) fn follow_mouse(&mut self) {
        if let Some(pixel) = self.mouse {
            self.point_at(self.viewport.cell_at(pixel));
        }
    }

    fn point_at(&mut self, cell: Cell) {
        self.changed |= self.pointer.as_ref() != Some(&cell);
        match &mut self.gesture {
            Gesture::Stroke(stroke) if self.viewport.shrink == 0 => stroke.extend_to(&cell),
            Gesture::Selecting(corner) => {
                self.selection =
                    on_grid(Rect::spanning(corner.clone(), cell.clone()), self.frame.life.topology());
            }
            _ => {}
        }
        self.pointer = Some(cell);
    }

    /// A button goes down where the mouse is.
    pub fn mouse_pressed(&mut self, button: Button) {
        let Some(pixel) = self.mouse.filter(|_| self.dialog.is_none()) else { return };
        self.changed = true;
        match button {
            _ if matches!(self.gesture, Gesture::Panning(..)) => {}
            Button::Left => self.attempt(|bench| bench.begin(bench.viewport.cell_at(pixel))),
            Button::Other => {
                self.flush_stroke();
                self.gesture =
                    Gesture::Panning(pixel, Box::new(std::mem::replace(&mut self.gesture, Gesture::None)));
            }
        }
    }

    /// The buttons are released.
    pub fn mouse_released(&mut self) {
        self.changed = true;
        self.attempt(Workbench::finish);
    }

    /// The wheel turns one notch, away from the user if `up`.
    pub fn wheel(&mut self, up: bool) {
        self.changed = true;
        if self.dialog.is_some() {
            self.press(super::Key::Arrow((0, if up { -1 } else { 1 })))
        } else {
            self.zoom(up)
        }
    }

    fn begin(&mut self, cell: Cell) -> Result<(), Problem> {
        self.finish()?;
        (self.pointer, self.message) = (Some(cell.clone()), None);
        if let (Gesture::Placing(_), Some(pattern)) = (&self.gesture, self.preview()) {
            self.edit(false, |life, _| Ok(life.insert(&pattern, 0, 0)?))?;
            self.gesture = Gesture::None;
            return Ok(());
        }
        let holds = |area: &&Rect| area.union(&Rect::spanning(cell.clone(), cell.clone())) == **area;
        self.gesture = match (self.tool, self.selection.as_ref().filter(holds)) {
            (Tool::Explain, _) => return self.explain(),
            (Tool::Select, Some(area)) => Gesture::Moving(self.life().region(area), cell),
            (Tool::Select, None) => {
                self.selection = None;
                Gesture::Selecting(cell)
            }
            (Tool::Draw, _) if self.viewport.shrink > 0 => {
                return Err(text!("Zoom in to draw", "Zoomez pour dessiner").into());
            }
            (Tool::Draw, _) => {
                let alive = !self.life().sample(&View::new(cell.0.clone(), cell.1.clone(), 1, 1, 0))[0];
                Gesture::Stroke(Stroke { alive, pending: vec![cell.clone()], last: cell, started: false })
            }
        };
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Problem> {
        self.flush_stroke();
        match (std::mem::replace(&mut self.gesture, Gesture::None), self.pointer.clone()) {
            (Gesture::Moving(_, from), Some(to)) if from != to => {
                self.move_selection(to.0 - from.0, to.1 - from.1)?
            }
            (Gesture::Moving(..), _) => self.selection = None,
            (Gesture::Panning(_, waiting), _) if matches!(*waiting, Gesture::Placing(_)) => {
                self.gesture = *waiting
            }
            (placing @ Gesture::Placing(_), _) => self.gesture = placing,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn flush_stroke(&mut self) {
        let Gesture::Stroke(stroke) = &mut self.gesture else { return };
        let (Some((x, y)), topology) = (stroke.pending.first().cloned(), self.frame.life.topology()) else {
            return;
        };
        let offsets =
            stroke.pending.drain(..).map(|cell| (near(&(cell.0 - &x)).into(), near(&(cell.1 - &y)).into()));
        let cells = Pattern::from_cells(offsets).translated(x.clone(), y.clone());
        let Some(inside) =
            cells.bounds().map(|live| cells.cropped(&topology.frame(live))).filter(|cells| !cells.is_empty())
        else {
            return;
        };
        let (alive, started) = (stroke.alive, std::mem::replace(&mut stroke.started, true));
        self.attempt(|bench| {
            bench.edit(started, |life, _| {
                Ok(if alive { life.insert(&inside, 0, 0) } else { life.erase(&inside, 0, 0) }?)
            })
        });
    }

    /// The cells that a click or a release would put down.
    pub(super) fn preview(&self) -> Option<Pattern> {
        let (x, y) = self.pointer.as_ref()?;
        match &self.gesture {
            Gesture::Moving(cells, from) => Some(cells.translated(x - &from.0, y - &from.1)),
            Gesture::Placing(pattern) => {
                let size = pattern.bounds().unwrap_or(Rect::new(0, 0, 0, 0));
                Some(
                    pattern.translated(
                        x - BigInt::from(size.width / 2u32),
                        y - BigInt::from(size.height / 2u32),
                    ),
                )
            }
            _ => None,
        }
    }

    pub(super) fn choose_tool(&mut self, tool: Tool) {
        (self.tool, self.gesture) = (tool, Gesture::None);
        self.say(match tool {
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
        });
    }

    pub(super) fn toggle_cursor(&mut self) {
        self.arrows_move_cursor ^= true;
        if self.arrows_move_cursor {
            self.move_cursor((0, 0));
            self.say(text!(
                "Arrows move the cursor, and m clicks there",
                "Les flèches déplacent le curseur, et m clique à cet endroit"
            ));
        } else {
            self.say(text!("Arrows pan the view", "Les flèches déplacent la vue"));
        }
    }

    fn cursor(&self) -> Cell {
        self.pointer
            .clone()
            .filter(|cell| self.shows(cell))
            .unwrap_or_else(|| self.viewport.cell_at(self.viewport.middle()))
    }

    fn shows(&self, cell: &Cell) -> bool {
        let ((x, y), before) = (self.viewport.pixel_of(cell), 1 - self.viewport.cell as i32);
        (before..self.viewport.size[0].into()).contains(&x)
            && (before..self.viewport.size[1].into()).contains(&y)
    }

    pub(super) fn move_cursor(&mut self, (dx, dy): Direction) {
        let ((x, y), shrink) = (self.cursor(), self.viewport.shrink);
        let cell = (x + (BigInt::from(dx) << shrink), y + (BigInt::from(dy) << shrink));
        self.mouse = None;
        self.viewport.reveal(&cell);
        self.point_at(cell);
    }

    /// A whole click for drawing and placing; for selecting and moving, the press or the release.
    pub(super) fn click_at_cursor(&mut self) -> Result<(), Problem> {
        if matches!(self.gesture, Gesture::Selecting(_) | Gesture::Moving(..)) {
            return self.finish();
        }
        self.begin(self.cursor())?;
        self.point_at(self.cursor());
        if self.tool == Tool::Draw { self.finish() } else { Ok(()) }
    }

    pub(super) fn pan(&mut self, distance: Pixel) {
        self.viewport.pan(distance);
        (self.keep_fitting, self.changed) = (false, true);
        self.follow_mouse();
    }

    pub(super) fn zoom(&mut self, closer: bool) {
        let half = self.viewport.cell as i32 / 2;
        let cursor =
            self.pointer.as_ref().filter(|cell| self.shows(cell)).map(|cell| self.viewport.pixel_of(cell));
        let pivot =
            self.mouse.or(cursor.map(|(x, y)| (x + half, y + half))).unwrap_or(self.viewport.middle());
        self.viewport.zoom(closer, pivot);
        self.keep_fitting = false;
        self.follow_mouse();
    }
}

impl Stroke {
    /// Adds the straight line to `cell`, so that a fast stroke has no gaps.
    fn extend_to(&mut self, cell: &Cell) {
        let (dx, dy) =
            (i64::from(near(&(&cell.0 - &self.last.0))), i64::from(near(&(&cell.1 - &self.last.1))));
        let steps = dx.abs().max(dy.abs());
        // No hand moves further than this; the view has jumped.
        if steps < 1 << 14 {
            let along = |distance: i64, step: i64| (2 * distance * step + steps).div_euclid(2 * steps);
            self.pending.extend(
                (1..=steps).map(|step| (&self.last.0 + along(dx, step), &self.last.1 + along(dy, step))),
            );
        }
        self.last = cell.clone();
    }
}
